package server

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// findBotsEvery is how soon the bot takes up a game that a stopped server or a failed write left waiting.
const findBotsEvery = 5 * time.Second

// botQueue holds the games that wait for the bot, each once, in order of arrival.
type botQueue struct {
	mu     sync.Mutex
	order  []string
	queued map[string]bool
	wake   chan struct{}
}

func (q *botQueue) add(id string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.queued[id] {
		q.order, q.queued[id] = append(q.order, id), true
	}
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

func (q *botQueue) next() (id string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.order) > 0 {
		id, q.order = q.order[0], q.order[1:]
		delete(q.queued, id)
	}
	return id
}

func (s *Server) findBots(ctx context.Context) {
	every(ctx, findBotsEvery, func() {
		due, _ := s.config.Store.BotsDue(ctx) // requests report a failed database, and this tries again
		for _, g := range due {
			s.bots.add(g.ID)
		}
	})
}

// playBots makes one action at a time, for each waiting game in turn. So the bot takes one
// processor at most, however many seats it has.
func (s *Server) playBots(ctx context.Context) {
	for ctx.Err() == nil {
		id := s.bots.next()
		if id == "" {
			select {
			case <-ctx.Done():
			case <-s.bots.wake:
			}
			continue
		}
		if err := s.botTurn(ctx, id); err != nil && !errors.Is(err, store.ErrStale) && ctx.Err() == nil {
			s.config.Log.Error("the bot could not move", "game", id, "error", err)
		}
	}
}

func (s *Server) botTurn(ctx context.Context, id string) error {
	g, err := s.config.Store.Game(ctx, id)
	if errors.Is(err, store.ErrMissing) {
		return nil
	}
	if err != nil || !g.BotDue {
		return err
	}
	attempt := g
	attempt.Seats = slices.Clone(g.Seats) // so that a failure leaves no trace
	err = s.botMove(ctx, attempt)
	if err == nil || ctx.Err() != nil || errors.Is(err, store.ErrStale) || errors.Is(err, store.ErrFailed) ||
		errors.Is(err, store.ErrFull) {
		return err
	}
	// It would fail again in this position, so it waits for some other change to the game.
	g.Revision, g.Updated, g.BotDue, g.BotError = g.Revision+1, clock(), false, err.Error()
	if errors.As(err, new(*interp.Bug)) {
		g.BotError = "a bug in Trestle; the server's log says more"
	} else if errors.As(err, new(secretError)) {
		g.BotError = "the reason could give a secret away, and is in the server's log"
	}
	if err := s.config.Store.Change(ctx, g, nil); err != nil {
		return err
	}
	s.broker.publish(g.ID, g.Revision)
	return err
}

func (s *Server) botMove(ctx context.Context, g store.Game) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &interp.Bug{Cause: fmt.Sprint(cause), Stack: string(debug.Stack())}
		}
	}()
	seat := seatIndex(g, g.Decider)
	byOrder := seat != anySeat && !g.Seats[seat].Bot
	t, err := s.tableOf(ctx, visit{Game: g}, detailLevel(!byOrder))
	if err != nil {
		return err
	}
	err = t.game.Within(ctx, func() error {
		if byOrder {
			return s.followOrder(ctx, t, seat)
		}
		a, err := botAction(g, t.game)
		if err != nil {
			return err
		}
		return s.play(ctx, t, a, store.ByBot)
	})
	if err == nil {
		_, err = s.commit(ctx, t)
	} else if t.game.Title().HasSecrets() {
		err = secretError{err}
	}
	return err
}

// secretError is one whose words are for the server's log alone.
type secretError struct{ error }

func (e secretError) Unwrap() error { return e.error }

// botAction is the bot's choice. The bot chooses among all the legal moves, and some may be for other seats to make
// out of turn, or to agree to. In place of one of those it passes, or makes its first own move. It makes no offer to a person.
func botAction(g store.Game, game *interp.Game) (interp.Action, error) {
	waiting, bot := seatIndex(g, g.Decider), interp.NewBot(g.Seed+int64(g.Actions), 0)
	foreign := func(a interp.Action) bool {
		seat, err := seatFor(g, game, a)
		if err != nil || seat != waiting && !g.Seats[seat].Bot {
			return true
		}
		player, err := game.Consent(a)
		if other := seatIndex(g, player); other != anySeat && other != seat {
			accepts, err := bot.Accepts(game, player, a)
			return err != nil || !accepts || !g.Seats[other].Bot
		}
		return err != nil
	}
	a, err := bot.Choose(game)
	if err != nil || !foreign(a) {
		return a, err
	}
	moves, err := game.Moves()
	if err != nil {
		return a, err
	}
	moves = slices.DeleteFunc(moves, func(m interp.Move) bool { return foreign(m.Action) })
	if len(moves) == 0 {
		return a, errors.New("every legal move is for another seat to make or agree to")
	}
	return moves[max(0, slices.IndexFunc(moves, func(m interp.Move) bool { return m.Action.Type == "pass" }))].Action, nil
}
