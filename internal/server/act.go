package server

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// The types of action that are no moves of a title.
const (
	chat    = "message"
	endGame = "end_game"
)

// anySeat stands in for a seat where the decision is nobody's in particular.
const anySeat = -1

func seatIndex(g store.Game, id string) int {
	return slices.IndexFunc(g.Seats, func(seat store.Seat) bool { return seat.ID == id })
}

// seatFor is the seat that may make an action: the one that decides for its entity. For a dummy
// player, or a company that nobody controls, it is the seat that the game waits for, or anySeat.
func seatFor(g store.Game, game *interp.Game, a interp.Action) (int, error) {
	player, err := game.DeciderOf(a)
	if seat := seatIndex(g, player); seat >= 0 || err != nil {
		return seat, err
	}
	player, err = game.Decider()
	return seatIndex(g, player), err
}

// summarise notes in a stored game what its position is waiting for.
func summarise(g *store.Game, game *interp.Game) (err error) {
	g.EndReason, g.BotError = game.EndReason(), ""
	g.Decider, err = game.Decider()
	if seat := seatIndex(*g, g.Decider); seat != anySeat {
		g.BotDue = g.Seats[seat].Bot
	} else {
		g.BotDue = !game.Over() && !slices.ContainsFunc(g.Seats, func(seat store.Seat) bool { return !seat.Bot })
	}
	return err
}

// commit stores a game's next revision, and only then lets anyone see it.
func (s *Server) commit(ctx context.Context, g store.Game, game *interp.Game, added ...store.Action) (gameView, error) {
	g.Revision, g.Updated = g.Revision+1, clock()
	if err := summarise(&g, game); err != nil {
		return gameView{}, err
	}
	if err := s.config.Store.Change(ctx, g, added); err != nil {
		return gameView{}, err
	}
	s.cacheAndPublish(g, game)
	return viewOf(g), nil
}

func (s *Server) cacheAndPublish(g store.Game, game *interp.Game) {
	s.positions.keep(g, g.Actions, game, positionOnly)
	s.broker.publish(g.ID, g.Revision)
	if g.BotDue {
		s.bots.add(g.ID)
	}
}

// authorizeChange loads the game that a request would change, and finds the seat of its token. It fails
// unless the request names the game's latest revision.
func (s *Server) authorizeChange(r *http.Request, revision int64) (g store.Game, seat int, err error) {
	g, err = s.stored(r.Context(), r.PathValue("game"))
	if err != nil {
		return g, 0, err
	}
	seat, err = s.seatOf(r, g)
	if err != nil {
		return g, 0, err
	}
	if revision == 0 {
		return g, 0, badRequest.with("the request needs the `revision` of the position that it answers")
	}
	if revision != g.Revision {
		p := stale.with("the request answers revision %d, and the game is at %d", revision, g.Revision)
		p.Revision = g.Revision
		return g, 0, p
	}
	return g, seat, nil
}

// playable refuses what only a record may hold, and strips what the rules would not look at.
func playable(a interp.Action) (interp.Action, error) {
	switch {
	case a.Type == "":
		return a, badRequest.with("the request needs an `action` with a `type`")
	case a.Type == "log", a.Type == "undo", a.Type == "redo", strings.HasPrefix(a.Type, "program_"):
		return a, badRequest.with("an action of the type %q belongs in records, and cannot be played", a.Type)
	case len(a.AutoActions) > 0:
		return a, badRequest.with("an action cannot bring `auto_actions`; the server makes those")
	case a.Type == endGame:
		return interp.Action{Type: a.Type, Entity: a.Entity, EntityType: a.EntityType}, nil
	case a.Type != chat:
		return a, nil
	case a.Message == "" || utf8.RuneCountInString(string(a.Message)) > maxText:
		return a, badRequest.with("a `message` has from 1 to %d characters", maxText)
	}
	return interp.Action{Type: a.Type, Entity: a.Entity, EntityType: a.EntityType, Message: a.Message}, nil
}

// author is the seat that an action is put down to, if the seat that asks may make it.
func author(g store.Game, game *interp.Game, a interp.Action, asking int) (seat int, err error) {
	switch {
	case a.Type == chat:
		seat = seatIndex(g, string(a.Entity))
		if seat == anySeat || a.EntityType != "player" {
			return 0, badRequest.with("a message comes from a seat: its `entity_type` is player, and its `entity` the seat's id")
		}
	case game.Over():
		return 0, interp.ErrOver
	case a.Type == endGame && asking != store.ByCreator:
		return 0, forbidden.with("only the creator's token ends a game by hand")
	case a.Type == endGame:
		return asking, nil
	default:
		seat, err = seatFor(g, game, a)
		if seat == anySeat || err != nil {
			return asking, err
		}
	}
	if asking != store.ByCreator && asking != seat {
		return 0, notYourTurn.with("that action is for %s to make, and this token is for %s", g.Seats[seat].Name, g.Seats[asking].Name)
	}
	return seat, nil
}

func storable(a interp.Action, seat int) (store.Action, error) {
	text, err := a.MarshalJSON()
	return store.Action{Seat: seat, Body: text}, err
}

// apply makes an action unless the context ends first, since an automatic move may search for routes.
func apply(ctx context.Context, game *interp.Game, a interp.Action) error {
	return game.Within(ctx, func() error { return game.Apply(a) })
}

// play makes an action, and stores it as the game recorded it.
func (s *Server) play(ctx context.Context, g store.Game, game *interp.Game, a interp.Action, seat int) (gameView, error) {
	g.Actions++
	if g.Actions > maxActions {
		return gameView{}, tooLarge.with("the game has reached the limit of %d actions", maxActions)
	}
	if err := apply(ctx, game, a); err != nil {
		return gameView{}, err
	}
	made, err := storable(game.Last(), seat)
	if err != nil {
		return gameView{}, err
	}
	return s.commit(ctx, g, game, made)
}

type actRequest struct {
	Revision int64         `json:"revision"`
	Action   interp.Action `json:"action"`
}

type acted struct {
	Game   gameView      `json:"game"`
	Action interp.Action `json:"action"`
}

func (s *Server) act(r *http.Request) (acted, error) {
	request, err := decode[actRequest](r)
	if err != nil {
		return acted{}, err
	}
	g, asking, err := s.authorizeChange(r, request.Revision)
	if err != nil {
		return acted{}, err
	}
	a, err := playable(request.Action)
	if err != nil {
		return acted{}, err
	}
	game, err := s.open(r.Context(), g, g.Actions, positionOnly)
	if err != nil {
		return acted{}, err
	}
	seat, err := author(g, game, a, asking)
	if err != nil {
		return acted{}, err
	}
	view, err := s.play(r.Context(), g, game, a, seat)
	return acted{view, game.Last()}, err
}

type seatRequest struct {
	Bot *bool `json:"bot"`
}

// setSeat gives a seat to the bot, or takes it back. It names no revision, since it must be able to
// interrupt the bot.
func (s *Server) setSeat(r *http.Request) (gameView, error) {
	request, err := decode[seatRequest](r)
	if err != nil {
		return gameView{}, err
	}
	if request.Bot == nil {
		return gameView{}, badRequest.with("the request needs `bot`, true or false")
	}
	return retryIfStale(r.Context(), func() (gameView, error) {
		g, err := s.stored(r.Context(), r.PathValue("game"))
		if err != nil {
			return gameView{}, err
		}
		asking, err := s.seatOf(r, g)
		seat := seatIndex(g, r.PathValue("seat"))
		switch {
		case err != nil:
			return gameView{}, err
		case seat == anySeat:
			return gameView{}, notFound.with("the game has no seat %q", r.PathValue("seat"))
		case asking != store.ByCreator && asking != seat:
			return gameView{}, forbidden.with("that needs the seat's own token, or the creator's")
		}
		game, err := s.open(r.Context(), g, g.Actions, positionOnly)
		if err != nil {
			return gameView{}, err
		}
		g.Seats[seat].Bot = *request.Bot
		return s.commit(r.Context(), g, game)
	})
}
