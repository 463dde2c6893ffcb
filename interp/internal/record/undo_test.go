package record

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestUndoAndRedo(t *testing.T) {
	for _, c := range []struct {
		name, entries string // types, numbered from 1; `undo:N` undoes to N
		live          []Number
	}{
		{"undo takes the last", "par pass undo", []Number{1}},
		{"a message outlives an undo", "par pass message undo", []Number{1, 3}},
		{"undo to an action", "par pass pass undo:1 bid", []Number{1, 5}},
		{"undo to the start", "par pass undo:0", []Number{}},
		{"undo to a dead action", "par pass undo bid undo:2", []Number{1}},
		{"redo brings a batch back", "par pass message pass undo:1 redo undo", []Number{1, 2, 3}},
		{"redos go in turn", "par pass bid undo undo redo", []Number{1, 2}},
		{"an action empties the stack", "par pass undo bid redo", []Number{1, 4}},
		{"a standing order is undone like any other", "par program_share_pass undo", []Number{1}},
		{"there may be nothing to undo or redo", "undo redo par", []Number{3}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var entries []string
			for i, word := range strings.Fields(c.entries) {
				kind, target, aimed := strings.Cut(word, ":")
				if !aimed {
					target = "null"
				}
				entries = append(entries, fmt.Sprintf(`{"id": %d, "type": %q, "action_id": %s}`, i+1, kind, target))
			}
			r, err := Read(strings.NewReader(`{"title": "T", "players": [{"name": "A"}], "actions": [`+strings.Join(entries, ",")+`]}`), MaxActions)
			require.NoError(t, err)
			live := []Number{}
			for _, a := range r.Actions {
				live = append(live, a.ID)
			}
			assert.Equal(t, c.live, live)
		})
	}
}

func TestUndoneActionNeedNotBeWellFormed(t *testing.T) {
	const record = `{"title": "T", "players": [{"name": "A"}], "actions": [{"id": 1, "type": "bid", "price": {}}%s]}`
	_, err := Read(strings.NewReader(fmt.Sprintf(record, "")), MaxActions)
	require.ErrorContains(t, err, "entry 1 of `actions`")
	r, err := Read(strings.NewReader(fmt.Sprintf(record, `, {"id": 2, "type": "undo"}`)), MaxActions)
	require.NoError(t, err)
	assert.Empty(t, r.Actions)
}
