package server

import (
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
		view.State, err = v.game.State()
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
		view.Position, err = v.game.Position()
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
	return networkView{v.positionID, list(v.game.Network())}, nil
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
	return logView{v.positionID, v.game.Log()}, nil
}

type movesView struct {
	positionID
	Moves []moveView `json:"moves"`
}

type moveView struct {
	interp.Move
	// Seat is who may make it. If it is empty, any seat may.
	Seat string `json:"seat,omitempty"`
}

func (s *Server) moves(r *http.Request) (movesView, error) {
	v, err := s.gameAt(r, positionOnly)
	if err != nil {
		return movesView{}, err
	}
	var moves []interp.Move
	err = s.limitCPU(r.Context(), func() error {
		moves, err = v.game.MovesContext(r.Context())
		return err
	})
	if err != nil {
		return movesView{}, err
	}
	view := movesView{v.positionID, make([]moveView, len(moves))}
	for i, m := range moves {
		seat, err := seatFor(v.stored, v.game, m.Action)
		if err != nil {
			return view, err
		}
		view.Moves[i].Move = m
		if seat != anySeat {
			view.Moves[i].Seat = v.stored.Seats[seat].ID
		}
	}
	return view, nil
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
		view.Run, err = v.game.BestRun(r.Context(), budget)
		return err
	})
	return view, err
}

type explanation struct {
	positionID
	Action  interp.Action   `json:"action"`
	Reasons []interp.Reason `json:"reasons"`
}

// explain is about the action that led to a position.
func (s *Server) explain(r *http.Request) (view explanation, err error) {
	g, err := s.stored(r.Context(), r.PathValue("game"))
	if err != nil {
		return view, err
	}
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
		reasons, err := replay.Explain()
		view.Reasons = list(reasons)
		return errors.Join(err, replay.Through(g.Actions))
	})
	view.positionID, view.Action = positionID{g.Revision, g.Actions}, replay.Game.Last()
	return view, err
}

type trialRequest struct {
	Action interp.Action `json:"action"`
}

type trial struct {
	positionID
	Action interp.Action `json:"action"`
	Lines  []string      `json:"lines"`
	State  interp.State  `json:"state"`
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
	before := len(v.game.Log())
	if err := s.limitCPU(r.Context(), func() error { return apply(r.Context(), v.game, a) }); err != nil {
		return trial{}, err
	}
	state, err := v.game.State()
	return trial{v.positionID, v.game.Last(), v.game.Log()[before:], state}, err
}
