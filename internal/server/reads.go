package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/trestle18xx/trestle/interp"
)

// searchBudget is the most steps that a search for routes may take: a few seconds' work.
const searchBudget = 100_000_000

type stateView struct {
	positionID
	State interp.State `json:"state"`
}

func (s *Server) state(r *http.Request) (view stateView, err error) {
	v, err := s.gameAt(r, positionOnly)
	view.positionID = v.positionID
	if err == nil {
		view.State, err = v.view.State()
	}
	return view, err
}

type positionView struct {
	positionID
	Position interp.Position `json:"position"`
}

func (s *Server) position(r *http.Request) (view positionView, err error) {
	v, err := s.gameAt(r, positionOnly)
	view.positionID = v.positionID
	if err == nil {
		view.Position, err = v.view.Position()
	}
	return view, err
}

type networkView struct {
	positionID
	Nodes []interp.Node `json:"nodes"`
}

func (s *Server) network(r *http.Request) (networkView, error) {
	v, err := s.gameAt(r, positionOnly)
	if err != nil {
		return networkView{}, err
	}
	return networkView{v.positionID, list(v.view.Network())}, nil
}

type logView struct {
	positionID
	Lines []string `json:"lines"`
}

func (s *Server) log(r *http.Request) (logView, error) {
	v, err := s.gameAt(r, withHistory)
	if err != nil {
		return logView{}, err
	}
	lines, err := s.logOf(r.Context(), v)
	view := logView{v.positionID, make([]string, len(lines))}
	for i, line := range lines {
		view.Lines[i] = line.String()
	}
	return view, err
}

type movesView struct {
	positionID
	Moves []moveView `json:"moves"`
}

type moveView struct {
	interp.Move
	// Seat is who may make it. If it is empty, any seat may.
	Seat string             `json:"seat,omitempty"`
	Run  *interp.RunAccount `json:"run,omitempty"`
}

func (s *Server) moves(r *http.Request) (movesView, error) {
	v, err := s.gameAt(r, positionOnly)
	if err != nil {
		return movesView{}, err
	}
	moves, err := s.listMoves(r.Context(), v, v.view.Moves)
	return movesView{v.positionID, moves}, err
}

// listMoves lists some moves, and finds the seat of each.
func (s *Server) listMoves(ctx context.Context, v requested, list func() ([]interp.Move, error)) (views []moveView, err error) {
	var moves []interp.Move
	err = s.limitCPU(ctx, func() error {
		return v.game.Within(ctx, func() error {
			moves, err = list()
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	views = make([]moveView, len(moves))
	for i, m := range moves {
		seat, err := seatFor(v.Game, v.game, m.Action)
		if err != nil {
			return nil, v.view.Redact(err)
		}
		if other := seatIndex(v.Game, m.Consent); other == anySeat || other == seat {
			m.Consent = ""
		}
		views[i].Move = m
		views[i].Run, err = v.view.Account(m.Action)
		if err != nil {
			return nil, err
		}
		if seat != anySeat {
			views[i].Seat = v.Seats[seat].ID
		}
	}
	return views, nil
}

type runView struct {
	positionID
	Run interp.Run `json:"run"`
}

func (s *Server) bestRun(r *http.Request) (view runView, err error) {
	budget, err := number(r, "budget", searchBudget, 1, searchBudget)
	if err != nil {
		return view, err
	}
	v, err := s.gameAt(r, positionOnly)
	view.positionID = v.positionID
	if err != nil {
		return view, err
	}
	err = s.limitCPU(r.Context(), func() error {
		view.Run, err = v.view.BestRun(r.Context(), budget)
		return err
	})
	return view, err
}

type whyNotView struct {
	positionID
	interp.WhyNot
}

func (s *Server) whyNot(r *http.Request) (view whyNotView, err error) {
	const mostStops = 100
	stop, err := number(r, "stop", interp.AnyStop, 0, mostStops)
	if err != nil {
		return view, err
	}
	v, err := s.gameAt(r, positionOnly)
	if err != nil {
		return view, err
	}
	view.positionID = v.positionID
	view.WhyNot, err = v.view.WhyNot(r.URL.Query().Get("hex"), stop)
	if errors.Is(err, interp.ErrNoHex) {
		err = badRequest.with("%v", err)
	}
	return view, err
}

type explanation struct {
	positionID
	Action  interp.Action   `json:"action"`
	Why     interp.Why      `json:"why"`
	Reasons []interp.Reason `json:"reasons"`
}

// explain is about the action that led to a position.
func (s *Server) explain(r *http.Request) (view explanation, err error) {
	v, err := s.visit(r)
	if err != nil {
		return view, err
	}
	latest, err := s.openFor(r.Context(), v, v.Actions, positionOnly)
	if err != nil {
		return view, err
	}
	if _, err := latest.view.Whole(); err != nil {
		return view, err
	}
	brief, err := switched(r, "brief")
	if err != nil {
		return view, err
	}
	g := v.Game
	if g.Actions == 0 {
		return view, badRequest.with("the game has no action to explain")
	}
	g.Actions, err = number(r, "at", g.Actions, 1, g.Actions)
	if err != nil {
		return view, err
	}
	actions, err := s.config.Store.Actions(r.Context(), g, 0)
	if err != nil {
		return view, err
	}
	replay, err := s.rebuild(r.Context(), g, actions, g.Actions-1)
	if err != nil {
		return view, err
	}
	err = s.limitCPU(r.Context(), func() error {
		return replay.Game.Within(r.Context(), func() error {
			var reasons []interp.Reason
			view.Why, err = replay.Why()
			if err == nil && !brief {
				reasons, err = replay.Explain()
			}
			view.Reasons = list(reasons)
			return errors.Join(err, replay.Through(g.Actions))
		})
	})
	view.positionID, view.Action = positionID{g.Revision, g.Actions}, replay.Game.Last()
	return view, err
}

type trialRequest struct {
	Action interp.Action `json:"action"`
}

type trial struct {
	positionID
	interp.Trial
}

// try makes an action on a copy of a game, and stores nothing.
func (s *Server) try(r *http.Request) (trial, error) {
	request, err := decode[trialRequest](r)
	if err != nil {
		return trial{}, err
	}
	a, err := playable(request.Action)
	if err != nil {
		return trial{}, err
	}
	v, err := s.gameAt(r, positionOnly)
	if err != nil {
		return trial{}, err
	}
	return s.trialOf(r.Context(), v, a)
}

func (s *Server) trialOf(ctx context.Context, v requested, a interp.Action) (result trial, err error) {
	result.positionID = v.positionID
	err = s.limitCPU(ctx, func() error {
		return v.game.Within(ctx, func() error {
			result.Trial, err = v.view.Try(a)
			return err
		})
	})
	return result, err
}
