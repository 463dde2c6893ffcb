package server

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

type scenarioView struct {
	positionID
	File string `json:"file"`
	Text string `json:"text"`
}

var notInFileName = regexp.MustCompile(`[^\p{L}\p{N}]+`)

func (s *Server) scenario(r *http.Request) (view scenarioView, err error) {
	v, err := s.gameAt(r, withHistory)
	if err != nil {
		return view, err
	}
	game, err := v.view.Whole()
	if err != nil {
		return view, err
	}
	from, err := number(r, "from", 0, 1, max(v.At, 1))
	if err != nil {
		return view, err
	}
	ids, err := s.idsOf(r.Context(), v.Game, v.At)
	if err != nil {
		return view, err
	}
	last := append([]int{0}, ids...)[v.At]
	title := strings.ToLower(notInFileName.ReplaceAllString(v.Title, ""))
	view = scenarioView{positionID: v.positionID, File: fmt.Sprintf("%s-%.4s-%d%s", title, v.ID, last, interp.ScenarioSuffix)}
	err = s.limitCPU(r.Context(), func() error {
		return game.Within(r.Context(), func() error {
			text, err := game.Scenario(interp.ScenarioOptions{Name: fmt.Sprintf("after action %d", last), From: from})
			view.Text = string(text)
			return err
		})
	})
	if errors.Is(err, interp.ErrUnwritable) {
		err = badRequest.with("%v", err)
	}
	return view, err
}
