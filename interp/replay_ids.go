package interp

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/record"
)

// IDs gives, for each action of the game's [Game.Record], the id that the replayed record has for it. An id is repeated where one
// action has become several: the moves of a standing order, or an action and the passes that are implied before it.
// If the record's ids do not rise from 1 or more, its actions are counted instead.
func (r *Replay) IDs() (ids []int) {
	history, given := r.Game.play.History, r.record.Actions
	rising, previous := true, Number(0)
	for _, a := range given {
		rising, previous = rising && a.ID > previous, a.ID
	}
	next := 0 // the first of the record's actions that is not yet accounted for
	for at, source := range history {
		a, own, copies := r.Game.play.Played(at), min(next, len(given)-1), 1
		if a.IsNote() && a.Message == "" {
			copies = len(slices.DeleteFunc(slices.Clone(a.AutoActions), func(auto record.Action) bool { return auto.IsNote() }))
		}
		id := own + 1
		if rising && own >= 0 {
			id = int(given[own].ID)
		}
		ids = append(ids, slices.Repeat([]int{id}, copies)...)
		if _, fromRecord := source.(*recorded); fromRecord {
			next++
		}
	}
	return ids
}
