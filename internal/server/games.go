package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

func (s *Server) showGame(r *http.Request) (gameView, error) {
	v, err := s.visit(r)
	return v.summary(), err
}

type gamePage struct {
	Games []gameView `json:"games"`
	Next  string     `json:"next,omitempty"`
}

var cursor = regexp.MustCompile(`^([0-9]{1,18})-([a-z0-9]{1,32})$`)

func (s *Server) listGames(r *http.Request) (gamePage, error) {
	page := gamePage{Games: []gameView{}}
	limit, err := number(r, "limit", 50, 1, 200)
	if err != nil {
		return page, err
	}
	var last store.Game
	if text := r.URL.Query().Get("after"); text != "" {
		parts := cursor.FindStringSubmatch(text)
		if parts == nil {
			return page, badRequest.with("`after` must be the `next` of an earlier page, not %q", text)
		}
		created, _ := strconv.ParseInt(parts[1], 10, 64) // 18 digits fit
		last.Created, last.ID = time.UnixMicro(created), parts[2]
	}
	keys := keyringOf(r)
	reader := store.Reader{All: s.config.AdminToken == "" || s.isAdmin(keys), Hashes: keys}
	games, err := s.config.Store.List(r.Context(), reader, last, limit+1)
	if len(games) > limit {
		games, last = games[:limit], games[limit-1]
		page.Next = fmt.Sprintf("%d-%s", last.Created.UnixMicro(), last.ID)
	}
	for _, g := range games {
		if v := s.visitOf(g, keys); v.mayRead() {
			page.Games = append(page.Games, v.summary())
		}
	}
	return page, err
}

type createRequest struct {
	Title string `json:"title"`
	Seats []struct {
		Name string `json:"name"`
		Bot  bool   `json:"bot"`
		Mine *bool  `json:"mine"`
	} `json:"seats"`
	Options []string `json:"options"`
	Seed    *int64   `json:"seed"`
	Public  bool     `json:"public"`
	// Corrections says that the creator may correct the game by hand.
	Corrections bool `json:"corrections"`
}

// created is the only response that holds a game's tokens.
type created struct {
	Game         gameView    `json:"game"`
	CreatorToken string      `json:"creator_token"`
	WatcherToken string      `json:"watcher_token"`
	SeatTokens   []seatToken `json:"seat_tokens"`
}

type seatToken struct {
	Seat  string `json:"seat"`
	Token string `json:"token"`
}

func (s *Server) create(r *http.Request) (created, error) {
	if err := s.Admit(r); err != nil {
		return created{}, err
	}
	request, err := decode[createRequest](r)
	if err != nil {
		return created{}, err
	}
	details := store.Details{RecordFormat: interp.RecordFormat, Corrections: request.Corrections}
	switch {
	case request.Title == "":
		return created{}, badRequest.with("the request has no `title`")
	case len(request.Seats) == 0:
		return created{}, badRequest.with("the request has no `seats`")
	}
	if err := request.seat(&details); err != nil {
		return created{}, err
	}
	d, err := s.Definition(r.Context(), request.Title)
	if err != nil {
		return created{}, err
	}
	t, err := setUp(d, interp.Setup{Players: len(details.Seats), Options: request.Options}, badRequest)
	if err != nil {
		return created{}, err
	}
	details.Seed = *cmp.Or(request.Seed, new(mathrand.Int64N(t.Seeds())))
	if details.Seed < 0 || details.Seed >= t.Seeds() {
		return created{}, badRequest.with("`seed` must be from 0 to %d", t.Seeds()-1)
	}
	var notices []string
	if request.Seed != nil && t.HasSecrets() {
		notices = append(notices, "The creator chose the seed, and so can know how anything is shuffled")
	}
	return s.begin(r.Context(), t, store.Game{Public: request.Public, Details: details}, nil, notices)
}

func (c createRequest) seat(details *store.Details) error {
	for _, seat := range c.Seats {
		details.Declared = details.Declared || seat.Mine != nil
	}
	for i, seat := range c.Seats {
		id := strconv.Itoa(i + 1)
		name := strings.TrimSpace(seat.Name)
		if looks(name) == "" {
			name = "Player " + id
		}
		if err := checkName(i, name, maxName); err != nil {
			return err
		}
		if isTaken([]store.Seat{{Name: "The bot"}, {Name: "The creator"}}, name) ||
			c.Corrections && isTaken([]store.Seat{{Name: "The referee"}}, name) {
			return badRequest.with("the log uses the name %q for something else; choose another", name)
		}
		if isTaken(details.Seats, name) {
			return badRequest.with("two players are called %q; each needs a name of their own", name)
		}
		mine := !details.Declared && !seat.Bot || seat.Mine != nil && *seat.Mine
		details.Seats = append(details.Seats, store.Seat{ID: id, Name: name, Bot: seat.Bot, Creators: mine})
	}
	return nil
}

func checkName(seat int, name string, most int) error {
	if utf8.RuneCountInString(name) > most || strings.ContainsFunc(name, unicode.IsControl) {
		return badRequest.with("the name of player %d must be one line of at most %d characters", seat+1, most)
	}
	return nil
}

// looks is a name without its spacing or its invisible characters.
func looks(name string) string {
	unseen := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }
	return strings.Join(strings.FieldsFunc(norm.NFKC.String(name), unseen), "")
}

// isTaken reports whether a seat has a name that looks the same, in any case.
func isTaken(seats []store.Seat, name string) bool {
	return slices.ContainsFunc(seats, func(seat store.Seat) bool { return strings.EqualFold(looks(seat.Name), looks(name)) })
}

// begin stores a new game. It is played from its stored form first, so what is stored will reopen.
func (s *Server) begin(
	ctx context.Context, title *interp.Title, g store.Game, actions []store.Action, alerts []string,
) (c created, err error) {
	const idLength = 12
	d, now := title.Definition(), clock()
	g.ID, g.Digest, g.Title, g.Options = strings.ToLower(rand.Text()[:idLength]), d.Digest(), d.Info().Name, title.Setup().Options
	g.Revision, g.Rewritten, g.Actions, g.Created, g.Updated = 1, 1, len(actions), now, now
	c.CreatorToken, g.Creator = newToken()
	c.WatcherToken, g.Watcher = newToken()
	for i, seat := range g.Seats {
		if err := cmp.Or(checkName(i, seat.ID, maxImportedName), checkName(i, seat.Name, maxImportedName)); err != nil {
			return c, err
		}
		c.SeatTokens = append(c.SeatTokens, seatToken{Seat: seat.ID})
		c.SeatTokens[i].Token, g.Seats[i].Token = newToken()
	}
	record, err := recordOf(g, actions)
	if err != nil {
		return c, err
	}
	replay, err := s.replay(ctx, title, record, len(actions))
	if err != nil {
		return c, err
	}
	t := &table{visit: s.visitOf(g, keyring{g.Creator}), game: replay.Game}
	if g.Corrections {
		t.note("The creator is the referee, and may correct this game by hand")
	}
	for _, says := range alerts {
		t.alert("%s", says)
	}
	if err := t.summarise(); err != nil {
		return c, err
	}
	if err := s.pin(ctx, d); err != nil {
		return c, err
	}
	if err := s.config.Store.Create(ctx, t.Game, actions, t.notices...); err != nil {
		return c, err
	}
	s.positions.keep(g, g.Actions, replay.Game, withHistory)
	s.announce(t)
	c.Game = t.summary()
	return c, nil
}

func (s *Server) deleteGame(w http.ResponseWriter, r *http.Request) error {
	v, err := s.visit(r)
	if err != nil {
		return err
	}
	if err := v.mayRun("deletes a game"); err != nil {
		return err
	}
	if err := s.config.Store.Delete(r.Context(), v.ID); err != nil {
		return err
	}
	s.positions.remove(v.ID)
	s.broker.publish(v.ID, v.Revision+1)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// clock is the time, as exactly as the store keeps it.
func clock() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }
