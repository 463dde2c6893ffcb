package server

import (
	"net/http"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/server/store"
)

// How long the bot has a seat for.
const (
	forTurn  = "turn"
	forRound = "round"
	forGame  = "game"
)

var spans = map[string]string{forTurn: "a turn", forRound: "this round", forGame: "the rest of the game", "": "the rest of the game"}

type seatRequest struct {
	Bot   *bool  `json:"bot"`
	Until string `json:"until"`
}

// setSeat gives a seat to the bot, or takes it back. It names no revision, since it must be able to interrupt the bot.
func (s *Server) setSeat(r *http.Request) (gameView, error) {
	request, err := decode[seatRequest](r)
	switch {
	case err != nil:
		return gameView{}, err
	case request.Bot == nil:
		return gameView{}, badRequest.with("the request needs `bot`, true or false")
	case spans[request.Until] == "":
		return gameView{}, badRequest.with("`until` is turn, round or game, not %q", request.Until)
	}
	return s.change(r, func(t *table) error {
		index, err := t.seatNamed(r.PathValue("seat"))
		switch {
		case err != nil:
			return err
		case !t.creator && !t.plays(index):
			return forbidden.with("that needs the seat's own token, or the creator's")
		case !*request.Bot:
			t.takeFromBot(index)
			return nil
		}
		notice := t.note("%s gives %s seat to the bot, for %s", t.name(t.self()), t.whose(index), spans[request.Until])
		notice.Alert = !t.plays(index)
		seat := &t.Seats[index]
		seat.Lent = isPersons(*seat)
		seat.Bot, seat.Until, seat.Since, seat.Order = true, "", 0, nil
		switch request.Until {
		case forTurn:
			seat.Until = forTurn
		case forRound:
			seat.Until, seat.Since = forRound, t.game.Progress().Round
		}
		return s.answerByBot(r.Context(), t, index)
	})
}

// whose names the owner of a seat, in a sentence about the visitor.
func (t *table) whose(seat int) string {
	if seat == t.self() {
		return "their"
	}
	return t.name(seat) + "'s"
}

func (t *table) takeFromBot(index int) {
	if seat := &t.Seats[index]; seat.Bot {
		seat.Bot, seat.Until, seat.Since = false, "", 0
		t.note("The bot no longer plays for %s", seat.Name)
	}
}

// returnSeats takes from the bot those whose turn or round is over.
func (t *table) returnSeats() {
	progress := t.game.Progress()
	turn := progress.Turn + 1 // so that it is never 0
	for i := range t.Seats {
		switch seat := &t.Seats[i]; {
		case seat.Until == forRound && seat.Since != progress.Round, seat.Until == forTurn && seat.Since != 0 && seat.Since != turn:
			t.takeFromBot(i)
		case seat.Until == forTurn && seat.ID == t.Decider:
			seat.Since = turn
		}
	}
}

type gameChange struct {
	Public *bool     `json:"public"`
	Mine   *[]string `json:"mine"`
}

func (s *Server) changeGame(r *http.Request) (gameView, error) {
	request, err := decode[gameChange](r)
	if err != nil {
		return gameView{}, err
	}
	if request.Public == nil && request.Mine == nil {
		return gameView{}, badRequest.with("the request needs `public` or `mine`")
	}
	return s.change(r, func(t *table) error {
		if err := t.mayRun("changes a game's settings"); err != nil {
			return err
		}
		if request.Public != nil && *request.Public != t.Public {
			t.Public = *request.Public
			t.alert("%s makes the game %s", t.name(t.self()), map[bool]string{true: "public", false: "private"}[t.Public])
		}
		if request.Mine != nil {
			return t.declare(*request.Mine)
		}
		return nil
	})
}

// declare says which seats are the creator's.
func (t *table) declare(ids []string) error {
	for _, id := range ids {
		if _, err := t.seatNamed(id); err != nil {
			return err
		}
	}
	var taken, given []string
	fromOthers := false
	for i := range t.Seats {
		seat := &t.Seats[i]
		mine := slices.Contains(ids, seat.ID)
		if mine && (!seat.Creators || !t.Declared) {
			taken, fromOthers = append(taken, seat.Name), fromOthers || !seat.Creators
		} else if !mine && seat.Creators && t.Declared {
			given = append(given, seat.Name)
		}
		seat.Creators = mine
	}
	if taken != nil {
		t.note("The creator now plays for %s", strings.Join(taken, ", ")).Alert = fromOthers
	}
	if given != nil {
		t.note("The creator no longer plays for %s", strings.Join(given, ", "))
	}
	t.Declared = true
	return nil
}

type linkRequest struct {
	Of   string `json:"of"`
	Seat string `json:"seat,omitempty"`
}

type link struct {
	Game  gameView `json:"game"`
	Token string   `json:"token"`
}

// replaceLink is also for a player who wants a link that the creator has never seen.
func (s *Server) replaceLink(r *http.Request) (l link, err error) {
	request, err := decode[linkRequest](r)
	if err != nil {
		return l, err
	}
	token, hashed := newToken()
	l.Token = token
	l.Game, err = s.change(r, func(t *table) error {
		if seat := seatIndex(t.Game, request.Seat); request.Of != "seat" || !slices.Contains(t.linked, seat) {
			if err := t.mayRun("replaces a link other than its own"); err != nil {
				return err
			}
		}
		return t.relink(request, hashed)
	})
	return l, err
}

func (t *table) relink(request linkRequest, hashed []byte) error {
	switch by := t.name(t.self()); request.Of {
	case "watcher":
		t.Watcher = hashed
		t.note("%s makes a new link for watchers", by)
	case "creator":
		t.Creator = hashed
		t.note("%s makes a new link for the creator", t.name(store.ByCreator))
	case "seat":
		seat, err := t.seatNamed(request.Seat)
		if err != nil {
			return err
		}
		t.Seats[seat].Token = hashed
		t.note("%s replaces %s link", by, t.whose(seat)).Alert = !t.plays(seat)
	default:
		return badRequest.with("`of` is seat, watcher or creator, not %q", request.Of)
	}
	return nil
}
