package server

import (
	"net/http"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/interp"
)

// mayCorrect refuses anyone but the creator of a game that allows corrections.
func (v *visit) mayCorrect() error {
	if err := v.mayRun("corrects a game"); err != nil || v.Corrections {
		return err
	}
	return forbidden.with("this game was not created with `corrections`, and that cannot be changed")
}

// asReferee opens the latest position, for a visitor who may correct it.
func (s *Server) asReferee(r *http.Request) (requested, error) {
	v, err := s.visit(r)
	if err != nil {
		return requested{}, err
	}
	if err := v.mayCorrect(); err != nil {
		return requested{}, err
	}
	return s.openFor(r.Context(), v, v.Actions, positionOnly)
}

type correctableView struct {
	positionID
	interp.Correctable
}

func (s *Server) correctable(r *http.Request) (correctableView, error) {
	v, err := s.asReferee(r)
	if err != nil {
		return correctableView{}, err
	}
	return correctableView{v.positionID, v.view.Correctable()}, nil
}

type correctionTrial struct {
	Correction interp.Correction `json:"correction"`
}

func (s *Server) tryCorrection(r *http.Request) (trial, error) {
	request, err := decode[correctionTrial](r)
	if err != nil {
		return trial{}, err
	}
	v, err := s.asReferee(r)
	if err != nil {
		return trial{}, err
	}
	return s.trialOf(r.Context(), v, request.Correction.Action())
}

type correctRequest struct {
	Revision   int64             `json:"revision"`
	Correction interp.Correction `json:"correction"`
}

func (s *Server) correct(r *http.Request) (result acted, err error) {
	request, err := decode[correctRequest](r)
	if err != nil {
		return result, err
	}
	t, err := s.atRevision(r, request.Revision)
	if err != nil {
		return result, err
	}
	if err := t.mayCorrect(); err != nil {
		return result, err
	}
	view, err := t.viewOf(t.game)
	if err != nil {
		return result, err
	}
	if err := s.play(r.Context(), t, request.Correction.Action(), store.ByCreator); err != nil {
		return result, view.Redact(err)
	}
	view, err = t.viewOf(t.game)
	if err != nil {
		return result, err
	}
	result.Action = view.Last()
	result.Game, err = s.commit(r.Context(), t)
	return result, err
}
