package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// definition is the stored version of a title that has a digest.
func (s *Server) definition(ctx context.Context, digest string) (*interp.Definition, error) {
	if d, kept := s.pinned.Get(digest); kept {
		return d, nil
	}
	d, err, _ := s.restoring.Do(digest, func() (any, error) {
		text, err := s.config.Store.Title(context.WithoutCancel(ctx), digest)
		if err != nil {
			return nil, err
		}
		d, err := interp.Library{}.Restore(text)
		if err == nil {
			s.pinned.Add(digest, d)
		}
		return d, err
	})
	if err != nil {
		return nil, err
	}
	return d.(*interp.Definition), nil
}

// pin stores a version of a title, so that a game can refer to it.
func (s *Server) pin(ctx context.Context, d *interp.Definition) error {
	err := s.config.Store.KeepTitle(ctx, d.Digest(), d)
	if err != nil {
		return err
	}
	// A file that was loaded again may have the same digest, with its rules on other lines.
	if old, kept := s.pinned.Peek(d.Digest()); kept && old != d {
		s.pinned.Remove(d.Digest())
	}
	s.pinned.Add(d.Digest(), d)
	return nil
}

func (s *Server) titleOf(ctx context.Context, g store.Game) (*interp.Title, error) {
	d, err := s.definition(ctx, g.Digest)
	if err != nil {
		return nil, err
	}
	return d.Title(interp.Setup{Players: len(g.Seats), Options: g.Options})
}

// recordOf puts a stored game in the form that replays.
func recordOf(g store.Game, actions []store.Action) (*interp.Record, error) {
	type (
		player struct {
			ID   string `json:"id"`
			Name string `json:"name"`
		}
		origin struct {
			Format           int  `json:"format"`
			UncheckedRevenue bool `json:"unchecked_revenue"`
		}
		settings struct {
			Seed        string `json:"seed"`
			Corrections bool   `json:"corrections"`
		}
	)
	head := struct {
		Players  []player `json:"players"`
		Settings settings `json:"settings"`
		Trestle  origin   `json:"trestle"`
	}{nil, settings{strconv.FormatInt(g.Seed, 10), g.Corrections}, origin{g.RecordFormat, g.UncheckedRevenue}}
	for _, seat := range g.Seats {
		head.Players = append(head.Players, player{seat.ID, seat.Name})
	}
	text, err := json.Marshal(head)
	if err != nil {
		return nil, err
	}
	r := &interp.Record{Actions: make([]interp.Action, len(actions))}
	for i, a := range actions {
		if err := json.Unmarshal(a.Body, &r.Actions[i]); err != nil {
			return nil, fmt.Errorf("a stored action of game %s is damaged: %w", g.ID, err)
		}
	}
	return r, json.Unmarshal(text, r)
}

// replay plays the first n actions of a record, unless the context ends first.
func (s *Server) replay(ctx context.Context, t *interp.Title, r *interp.Record, n int) (replay *interp.Replay, err error) {
	err = s.limitCPU(ctx, func() error {
		replay, err = t.ReplayAnyway(r)
		if err != nil {
			return err
		}
		return replay.Game.Within(ctx, func() error { return replay.Through(n) })
	})
	return replay, err
}

// rebuild plays the first n of some actions, from the start of a game.
func (s *Server) rebuild(ctx context.Context, g store.Game, actions []store.Action, n int) (*interp.Replay, error) {
	t, err := s.titleOf(ctx, g)
	if err != nil {
		return nil, err
	}
	r, err := recordOf(g, actions)
	if err != nil {
		return nil, err
	}
	return s.replay(ctx, t, r, n)
}

// open gives a copy of a game's position after some of its actions.
func (s *Server) open(ctx context.Context, g store.Game, at int, need detailLevel) (*interp.Game, error) {
	const mostCaughtUp = 64
	s.pinned.Get(g.Digest) // which marks it as in use
	if at < g.Actions {
		need = withHistory
	}
	from := s.positions.nearest(g, at, need)
	if from.game != nil && from.at == at {
		return from.game.Clone(), nil
	}
	if at-from.at > mostCaughtUp {
		from = snapshot{}
	}
	part := g
	part.Actions = at
	actions, err := s.config.Store.Actions(ctx, part, from.at)
	// Only a whole record can bring an import's revenues without routes.
	byCreator := func(a store.Action) bool { return a.Seat == store.ByCreator }
	if from.game != nil && g.UncheckedRevenue && slices.ContainsFunc(actions, byCreator) {
		from = snapshot{}
		actions, err = s.config.Store.Actions(ctx, part, 0)
	}
	if err != nil {
		return nil, err
	}
	game, err := s.advance(ctx, g, from.game, actions)
	if err == nil {
		s.positions.keep(g, at, game, need)
	}
	return game, err
}

// advance plays some stored actions on a copy of a position, or without one, from the start.
func (s *Server) advance(ctx context.Context, g store.Game, from *interp.Game, actions []store.Action) (*interp.Game, error) {
	if from == nil {
		replay, err := s.rebuild(ctx, g, actions, len(actions))
		if err != nil {
			return nil, err
		}
		return replay.Game, nil
	}
	r, err := recordOf(g, actions)
	if err != nil {
		return nil, err
	}
	game := from.Clone()
	for _, a := range r.Actions {
		if err := game.ApplyRecorded(a); err != nil {
			return nil, &interp.ActionError{Action: a, Err: err}
		}
	}
	return game, nil
}

// positionID says which position a response describes.
type positionID struct {
	Revision int64 `json:"revision"`
	At       int   `json:"at"`
}

// requested is what a visitor may know of the position that their request names.
type requested struct {
	positionID
	visit
	view *interp.View
	// game is for finding whose a move is, and for bounding work. What is sent comes from the view.
	game *interp.Game
}

func (s *Server) gameAt(r *http.Request, need detailLevel) (v requested, err error) {
	const tries = 3
	for range tries {
		v, err = s.tryGameAt(r, need)
		if !errors.Is(err, store.ErrStale) {
			break
		}
	}
	return v, err
}

func (s *Server) tryGameAt(r *http.Request, need detailLevel) (v requested, err error) {
	v.visit, err = s.visit(r)
	if err != nil {
		return v, err
	}
	at, err := number(r, "at", v.Actions, 0, v.Actions)
	if err != nil {
		return v, err
	}
	return s.openFor(r.Context(), v.visit, at, need)
}

func (s *Server) openFor(ctx context.Context, visit visit, at int, need detailLevel) (v requested, err error) {
	v = requested{positionID: positionID{visit.Revision, at}, visit: visit}
	v.game, err = s.open(ctx, v.Game, at, need)
	if err != nil {
		return v, err
	}
	latest := v.game
	if at < v.Actions && v.game.Title().HasSecrets() { // what may be known of the past depends on the present
		latest, err = s.open(ctx, v.Game, v.Actions, positionOnly)
		if err != nil {
			return v, err
		}
	}
	v.view, err = v.viewOf(latest)
	if err == nil {
		v.view = v.view.Of(v.game)
	}
	return v, err
}

// View is what a request may know of the game that its `{game}` wildcard names: as it is now, or after the
// number of actions in the query's `at`. Its Title is the pinned version.
func (s *Server) View(r *http.Request) (*interp.View, error) {
	v, err := s.gameAt(r, positionOnly)
	return v.view, err
}
