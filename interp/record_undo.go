package interp

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// entryHeader is as much of an entry as undo needs. An undone action need not be well formed.
type entryHeader struct {
	Type   ID      `json:"type"`
	ID     Number  `json:"id"`
	Target *Number `json:"action_id"`
}

// undoStack tracks which entries of a record are live.
type undoStack struct {
	live    []int          // positions, in order, without messages
	undone  [][]int        // batches that a redo can bring back
	firstAt map[Number]int // the position of the first entry with each id
}

func (h *undoStack) undo(entry entryHeader) error {
	keep := len(h.live) - 1
	if entry.Target != nil {
		at, known := h.firstAt[*entry.Target]
		if *entry.Target == 0 {
			at = -1
		} else if !known {
			return fmt.Errorf("action %d undoes to action %d, which does not come before it", entry.ID, *entry.Target)
		}
		keep, _ = slices.BinarySearch(h.live, at+1)
	}
	keep = max(keep, 0)
	h.undone = append(h.undone, h.live[keep:])
	h.live = h.live[:keep]
	return nil
}

// redo brings back a batch. It still lies just past the end of live, since anything that could
// have overwritten it would also have emptied the stack.
func (h *undoStack) redo() {
	if last := len(h.undone) - 1; last >= 0 {
		h.live, h.undone = h.live[:len(h.live)+len(h.undone[last])], h.undone[:last]
	}
}

// automaticPerAction is how many automatic actions a record may have for each action that it may have.
const automaticPerAction = 2

// liveActions resolves undo and redo, and parses the entries that are left, unless they are too many.
func liveActions(entries []json.RawMessage, most int) ([]Action, error) {
	h := undoStack{firstAt: map[Number]int{}}
	alive, messages := make([]bool, len(entries)), 0
	for i, raw := range entries {
		var entry entryHeader
		err := json.Unmarshal(raw, &entry)
		if _, seen := h.firstAt[entry.ID]; !seen {
			h.firstAt[entry.ID] = i
		}
		switch entry.Type {
		case "undo":
			if err == nil {
				err = h.undo(entry)
			}
			if err != nil {
				return nil, describeJSONError(err, raw)
			}
		case "redo":
			h.redo()
		case "message":
			alive[i] = true
			messages++
		default:
			h.live, h.undone = append(h.live, i), nil
		}
	}
	for _, i := range h.live {
		alive[i] = true
	}
	count := len(h.live) + messages
	if count > most {
		return nil, fmt.Errorf("%w: it has %d actions, and the limit is %d", ErrTooLong, count, most)
	}
	limit := min((1+automaticPerAction)*most, maxActions)
	actions, total := make([]Action, 0, count), 0
	for i, raw := range entries {
		if alive[i] {
			a, err := parseAction(raw)
			if err != nil {
				return nil, fmt.Errorf("entry %d of `actions` (id %d): %w", i+1, a.ID, describeJSONError(err, raw))
			}
			total += a.count()
			if total > limit {
				return nil, fmt.Errorf("%w: with its automatic actions, it is over the limit of %d", ErrTooLong, limit)
			}
			actions = append(actions, a)
		}
	}
	return actions, nil
}

// count is the number of actions, with the automatic ones.
func (a *Action) count() int {
	n := 1
	for i := range a.AutoActions {
		n += a.AutoActions[i].count()
	}
	return n
}

func parseAction(raw json.RawMessage) (Action, error) {
	var a Action
	if len(raw) > maxActionSize {
		return a, fmt.Errorf("it is over the limit of %d KB for one action", maxActionSize>>10)
	}
	if bytes.Count(raw, []byte("{")) > maxActionParts {
		return a, fmt.Errorf("it has more than %d routes or automatic actions", maxActionParts)
	}
	err := json.Unmarshal(raw, &a)
	if err != nil {
		// A standing order has fields of its own, which may have the name of one of ours.
		var note struct {
			entryHeader
			Entity      ID       `json:"entity"`
			EntityType  string   `json:"entity_type"`
			AutoActions []Action `json:"auto_actions"`
		}
		noteErr := json.Unmarshal(raw, &note)
		a = Action{Type: string(note.Type), ID: note.ID, Entity: note.Entity, EntityType: note.EntityType, AutoActions: note.AutoActions}
		if a.IsNote() {
			err = noteErr
		}
	}
	switch {
	case err != nil:
	case a.Type == "":
		err = errors.New("it has no `type`")
	case slices.ContainsFunc(a.Routes, func(r Route) bool { return r.Train == "" }):
		err = errors.New("one of its routes has no `train`")
	}
	return a, err
}
