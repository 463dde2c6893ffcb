package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// retryIfStale repeats a change until no concurrent write comes first. It is for requests that name no revision.
func retryIfStale(ctx context.Context, change func() (gameView, error)) (gameView, error) {
	for {
		if view, err := change(); !errors.Is(err, store.ErrStale) || ctx.Err() != nil {
			return view, err
		}
	}
}

type undoRequest struct {
	Revision int64 `json:"revision"`
	// To is how many actions stay.
	To *int `json:"to"`
}

func (s *Server) undo(r *http.Request) (gameView, error) {
	request, err := decode[undoRequest](r)
	if err != nil {
		return gameView{}, err
	}
	g, asking, err := s.authorizeChange(r, request.Revision)
	if err != nil {
		return gameView{}, err
	}
	actions, err := s.config.Store.Actions(r.Context(), g, 0)
	if err != nil {
		return gameView{}, err
	}
	record, err := recordOf(g, actions)
	if err != nil {
		return gameView{}, err
	}
	// Taking back only the bot's action would be no use, since it would make it again.
	to := len(actions) - 1
	for to >= 0 && (actions[to].Seat == store.ByBot || record.Actions[to].Type == chat) {
		to--
	}
	switch {
	case request.To == nil && to < 0, len(actions) == 0:
		return gameView{}, refused.with("no player has made an action to take back")
	case request.To != nil && (*request.To < 0 || *request.To >= len(actions)):
		return gameView{}, badRequest.with("`to` must be from 0 to %d", len(actions)-1)
	case request.To != nil:
		to = *request.To
	}
	messages, err := undoable(actions, record, to, asking)
	if err != nil {
		return gameView{}, err
	}
	game, err := s.advance(r.Context(), g, nil, append(actions[:to], messages...))
	if err != nil {
		return gameView{}, err
	}
	g.Actions, g.Rewritten = to+len(messages), g.Revision+1
	return s.commit(r.Context(), g, game, messages...)
}

// undoable checks that a seat may take back the actions from some number on, and returns the messages
// among them, which stay.
func undoable(actions []store.Action, record *interp.Record, from, asking int) (messages []store.Action, err error) {
	own := asking == store.ByCreator
	for i := from; i < len(actions); i++ {
		switch a, seat := record.Actions[i], actions[i].Seat; {
		case a.Type == chat && a.AutoActions == nil:
			a.ID = interp.Number(from + len(messages) + 1)
			message, err := storable(a, seat)
			if err != nil {
				return nil, err
			}
			messages = append(messages, message)
		case seat == asking:
			own = true
		case asking != store.ByCreator && (seat != store.ByBot || !own):
			return nil, forbidden.with("action %d is not this seat's own, so only the creator's token takes it back", i+1)
		}
	}
	return messages, nil
}

func (s *Server) upgrade(r *http.Request) (gameView, error) {
	if err := s.Admit(r); err != nil {
		return gameView{}, err
	}
	var (
		// What has replayed so far, so that a busy game need not start again after each new action.
		tried store.Game
		game  *interp.Game
	)
	return retryIfStale(r.Context(), func() (gameView, error) {
		g, err := s.stored(r.Context(), r.PathValue("game"))
		if err != nil {
			return gameView{}, err
		}
		if asking, err := s.seatOf(r, g); err != nil {
			return gameView{}, err
		} else if asking != store.ByCreator {
			return gameView{}, forbidden.with("only the creator's token upgrades a game")
		}
		d, err := s.Definition(r.Context(), g.Title)
		if err != nil || d.Digest() == g.Digest {
			return viewOf(g), err
		}
		g.Options, err = upgradedOptions(d, g)
		if err != nil {
			return gameView{}, err
		}
		g.Digest = d.Digest()
		if tried.Digest != g.Digest || tried.Rewritten != g.Rewritten {
			tried, game = store.Game{}, nil
		}
		next, err := s.replayOn(r.Context(), d, g, game, tried.Actions)
		if err != nil {
			return gameView{}, err
		}
		tried, game = g, next
		if err := s.pin(r.Context(), d); err != nil {
			return gameView{}, err
		}
		g.Title, g.Rewritten = d.Info().Name, g.Revision+1
		return s.commit(r.Context(), g, game)
	})
}

// upgradedOptions adds to a game's options any that keep its rules on another version of its title.
func upgradedOptions(d *interp.Definition, g store.Game) ([]string, error) {
	record, err := recordOf(g, nil)
	if err != nil {
		return nil, err
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(g.Options, d.SetupOf(record).Options)))), nil
}

// replayOn plays a game's actions on another version of its title, going on from a position there
// after some of them, if there is one.
func (s *Server) replayOn(ctx context.Context, d *interp.Definition, g store.Game, from *interp.Game, done int) (*interp.Game, error) {
	actions, err := s.config.Store.Actions(ctx, g, done)
	if err != nil {
		return nil, err
	}
	if from != nil {
		return s.advance(ctx, g, from, actions)
	}
	t, err := setUp(d, interp.Setup{Players: len(g.Seats), Options: g.Options}, refused)
	if err != nil {
		return nil, err
	}
	record, err := recordOf(g, actions)
	if err != nil {
		return nil, err
	}
	replay, err := s.replay(ctx, t, record, len(actions))
	if err != nil {
		return nil, fmt.Errorf("the game does not replay on the newest version: %w", err)
	}
	return replay.Game, nil
}
