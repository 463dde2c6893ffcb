package record

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/require"
)

// Whatever is read can be written, and reads back as the same.
func FuzzRead(f *testing.F) {
	f.Add([]byte(`{"id": 7, "title": "T", "players": [{"id": 1, "name": "A"}, {"name": "B"}], "settings": {"seed": -3, "optional_rules": ["x"]},
"result": {"1": "5"}, "trestle": {"format": 1}, "actions": [{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "price": 5.0},
{"id": 2, "type": "choose", "choice": {"a": 1}, "auto_actions": [{"type": "pass"}]}, {"type": "message", "message": "hi"}, {"type": "undo", "action_id": 1},
{"type": "redo"}, {"type": "run_routes", "routes": [{"train": "2-0", "connections": [["A1", "B2"]], "revenue": 20}]}, {"type": "program_x", "price": {}}]}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read(bytes.NewReader(data), MaxActions)
		if err != nil {
			return
		}
		require.GreaterOrEqual(t, r.Seed(), int64(0))
		var first bytes.Buffer
		require.NoError(t, r.Write(&first))
		again, err := Read(&first, MaxActions)
		require.NoError(t, err)
		require.Len(t, again.Actions, len(r.Actions))
	})
}

// What `trestle moves` prints can be pasted into a scenario, and means the same there.
func FuzzShorthand(f *testing.F) {
	f.Add("A bid company=CS price=45")
	f.Add("company:'N 1' run_routes route=2-0:G14-F13,F13-G12-F11 shares=A_1,A_2 choice.from='a b' share_price=67,5,6")
	f.Fuzz(func(t *testing.T, line string) {
		a, err := ParseShorthand(line)
		if err != nil {
			return
		}
		again, err := ParseShorthand("X pass " + a.Fields())
		require.NoError(t, err)
		a.Entity, a.EntityType, a.Type = "X", "", "pass"
		require.Equal(t, a, again)
	})
}
