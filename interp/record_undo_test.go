package interp

import (
	"bytes"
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
			text := `{"title": "T", "players": [{"name": "A"}], "actions": [` + strings.Join(entries, ",") + `]}`
			r, err := ReadRecord(strings.NewReader(text))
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
	_, err := ReadRecord(strings.NewReader(fmt.Sprintf(record, "")))
	require.ErrorContains(t, err, "entry 1 of `actions`")
	r, err := ReadRecord(strings.NewReader(fmt.Sprintf(record, `, {"id": 2, "type": "undo"}`)))
	require.NoError(t, err)
	assert.Empty(t, r.Actions)
}

// Whatever is read can be written, and reads back as the same.
func FuzzReadRecord(f *testing.F) {
	f.Add([]byte(`{"id": 7, "title": "T", "players": [{"id": 1, "name": "A"}, {"name": "B"}],
"settings": {"seed": -3, "optional_rules": ["x"]},
"result": {"1": "5"}, "trestle": {"format": 1},
"actions": [{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "price": 5.0},
{"id": 2, "type": "choose", "choice": {"a": 1}, "auto_actions": [{"type": "pass"}]},
{"type": "message", "message": "hi"}, {"type": "undo", "action_id": 1},
{"type": "redo"}, {"type": "run_routes", "routes": [{"train": "2-0", "connections": [["A1", "B2"]], "revenue": 20}]},
{"type": "program_x", "price": {}}]}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := ReadRecord(bytes.NewReader(data))
		if err != nil {
			return
		}
		require.GreaterOrEqual(t, r.Seed(), int64(0))
		var first bytes.Buffer
		require.NoError(t, r.Write(&first))
		again, err := ReadRecord(&first)
		require.NoError(t, err)
		require.Len(t, again.Actions, len(r.Actions))
	})
}
