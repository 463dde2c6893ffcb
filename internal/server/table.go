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

// table is one change to a game, while it is being made. Nothing is stored until it is committed.
type table struct {
	visit
	game *interp.Game
	// added has the game's new last actions, and notices its new notices.
	added   []store.Action
	notices []store.Notice
	// awaited has those whom the game waited for before.
	awaited []int
}

func (s *Server) tableOf(ctx context.Context, v visit, need detailLevel) (*table, error) {
	game, err := s.open(ctx, v.Game, v.Actions, need)
	if !v.Declared && !v.creator {
		for _, seat := range v.linked {
			v.Seats[seat].Creators = false
		}
	}
	return &table{visit: v, game: game, awaited: awaited(v.Game)}, err
}

// atRevision starts a change that answers a revision, which must be the latest.
func (s *Server) atRevision(r *http.Request, revision int64) (*table, error) {
	v, err := s.visit(r)
	if err != nil {
		return nil, err
	}
	if err := v.mayChange(); err != nil {
		return nil, err
	}
	if revision == 0 {
		return nil, badRequest.with("the request needs the `revision` of the position that it answers")
	}
	if revision != v.Revision {
		p := stale.with("the request answers revision %d, and the game is at %d", revision, v.Revision)
		p.Revision = v.Revision
		return nil, p
	}
	return s.tableOf(r.Context(), v, positionOnly)
}

// errUnchanged ends a change that has nothing to do, and so is not stored.
var errUnchanged = errors.New("nothing has changed")

// change makes one that names no revision, and repeats it until no other comes first.
func (s *Server) change(r *http.Request, work func(*table) error) (gameView, error) {
	for {
		view, err := s.changeOnce(r, work)
		if !errors.Is(err, store.ErrStale) || r.Context().Err() != nil {
			return view, err
		}
	}
}

func (s *Server) changeOnce(r *http.Request, work func(*table) error) (gameView, error) {
	v, err := s.visit(r)
	if err != nil {
		return gameView{}, err
	}
	if err := v.mayChange(); err != nil {
		return gameView{}, err
	}
	t, err := s.tableOf(r.Context(), v, positionOnly)
	if err != nil {
		return gameView{}, err
	}
	if err := work(t); errors.Is(err, errUnchanged) {
		return v.summary(), nil
	} else if err != nil {
		return gameView{}, err
	}
	return s.commit(r.Context(), t)
}

// note adds a line to the log, after the actions so far.
func (t *table) note(format string, args ...any) *store.Notice {
	t.Notices++
	t.notices = append(t.notices, store.Notice{Number: t.Notices, Follows: t.Actions, Says: fmt.Sprintf(format, args...)})
	return &t.notices[len(t.notices)-1]
}

// alert is note, for what every seat should see.
func (t *table) alert(format string, args ...any) { t.note(format, args...).Alert = true }

// summarise notes what the position is waiting for, and ends what was to last only so long.
func (t *table) summarise() (err error) {
	t.EndReason, t.BotError = t.game.EndReason(), ""
	t.Decider, err = t.game.Decider()
	t.returnSeats()
	t.expireOrders()
	switch seat := seatIndex(t.Game, t.Decider); {
	case t.Proposals != nil:
		t.BotDue = false // a move would make them lapse
	case seat != anySeat:
		t.BotDue = t.Seats[seat].Bot || t.Seats[seat].Order != nil
	default:
		t.BotDue = !t.game.Over() && !slices.ContainsFunc(t.Seats, func(seat store.Seat) bool { return !seat.Bot })
	}
	return err
}

// awaited lists the people whose move or answer a game waits for.
func awaited(g store.Game) (seats []int) {
	for _, p := range g.Proposals {
		seats = append(seats, p.Waiting...)
	}
	decider := seatIndex(g, g.Decider)
	for i, seat := range g.Seats {
		hasTurn := g.EndReason == "" && !seat.Bot && (i == decider && seat.Order == nil || decider == anySeat)
		if hasTurn && !slices.ContainsFunc(g.Proposals, func(p store.Proposal) bool { return p.By == i }) {
			seats = append(seats, i)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(seats)))
}

// commit stores a game's next revision, and only then lets anyone see it.
func (s *Server) commit(ctx context.Context, t *table) (gameView, error) {
	t.Revision, t.Updated = t.Revision+1, clock()
	if err := t.summarise(); err != nil {
		return gameView{}, err
	}
	if err := s.config.Store.Change(ctx, t.Game, t.added, t.notices...); err != nil {
		return gameView{}, err
	}
	s.announce(t)
	return t.summary(), nil
}

// announce caches a stored change, and tells the streams, the bot and the webhook.
func (s *Server) announce(t *table) {
	s.positions.keep(t.Game, t.Actions, t.game, positionOnly)
	s.broker.publish(t.ID, t.Revision)
	if t.BotDue {
		s.bots.add(t.ID)
	}
	s.remind(t)
}
