package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/trestle18xx/trestle/internal/server/store"
)

// A game's actions are numbered from 1, but an import's had ids of their own, which the commands and 18xx.games go by.
// A stored action has an `original_id` if its id is not one more than that before it.

// withID notes an action's id in its stored form, which is a JSON object.
func withID(a store.Action, id int) store.Action {
	a.Body = fmt.Appendf(nil, `{"original_id":%d,%s`, id, a.Body[1:])
	return a
}

func originalID(a store.Action) (id int, has bool) {
	var fields struct {
		ID *int `json:"original_id"`
	}
	if json.Unmarshal(a.Body, &fields) != nil || fields.ID == nil {
		return 0, false
	}
	return *fields.ID, true
}

// idsOf gives the ids of a game's first actions.
func (s *Server) idsOf(ctx context.Context, g store.Game, count int) ([]int, error) {
	g.Actions = count
	actions, err := s.config.Store.Actions(ctx, g, 0)
	ids, id := make([]int, len(actions)), 0
	for i, a := range actions {
		id++
		if own, has := originalID(a); has {
			id = own
		}
		ids[i] = id
	}
	return ids, err
}

type idsView struct {
	positionID
	IDs []int `json:"ids"`
}

func (s *Server) actionIDs(r *http.Request) (idsView, error) {
	v, err := s.visit(r)
	if err != nil {
		return idsView{}, err
	}
	ids, err := s.idsOf(r.Context(), v.Game, v.Actions)
	return idsView{positionID{v.Revision, v.Actions}, ids}, err
}
