package trace

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestADifferenceNamesItsFieldAndBothValues(t *testing.T) {
	const first = `{"phase": "2", "bank": 5, "players": {"1": {"cash": 7, "shares": {"A": 10}, "privates": ["P&Q"]}}}`
	state := interp.State{Phase: "2", Bank: 5,
		Players: map[string]interp.PlayerState{"1": {Cash: 7, Shares: map[string]int{"A": 10}, Privates: []string{"P&Q"}}}}
	patch := func(text string) Line { return Line{Patch: []byte(text)} }
	expect := func(text string) Line { return Line{Expect: []byte(text)} }
	for _, c := range []struct {
		line Line
		want string
	}{
		{patch(`{}`), ""},
		{Line{State: []byte(first)}, ""},
		{patch(`{"tiles": { }, "players": {"1": {"trains": [], "privates": [ "P\u0026Q" ]}}}`), ""},
		{patch(`{"bank": 6, "players": {"1": {"cash": 0}}}`), "bank is 5, and the trace has 6; players.1.cash is 7, and the trace has 0"},
		{patch(`{"players": {"1": {"privates": ["R"]}}}`), `players.1.privates is ["P&Q"], and the trace has ["R"]`},
		{patch(`{"players": {"2": {"cash": 0}}}`), `players.2 is nothing, and the trace has {"cash":0}`},
		{patch(`{"bank": null}`), "bank is 5, and the trace has nothing"},
		{patch(`{"phase": "3"}`), `phase is "2", and the trace has "3"`},
		{expect(`{"players": {"1": {"cash": 7}}}`), ""},
		{expect(`{"players": {"1": {"cash": 8}}}`), "players.1.cash is 7, and the trace has 8"},
		{expect(`{"players": {"1": {"shares": {}}}}`), "players.1.shares.A is 10, and the trace has nothing"},
	} {
		var f Follower
		found, err := f.Compare(patch(first), state)
		require.NoError(t, err)
		require.Empty(t, found)
		found, err = f.Compare(c.line, state)
		require.NoError(t, err)
		assert.Equal(t, c.want, strings.Join(found, "; "), "%s%s", c.line.Patch, c.line.Expect)
	}
}

func TestReadingATrace(t *testing.T) {
	const start, rest = `{"id": 0, "patch": {}}` + "\n", `{"id": 4, "expect": {}, "notes": ["x"]}` + "\n"
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(start + rest))
	require.NoError(t, err)
	require.NoError(t, packer.Close())
	record := &interp.Record{Actions: []interp.Action{{ID: 4}}}
	for _, c := range []struct{ name, text, want string }{
		{"plain", start + rest, ""},
		{"gzipped", packed.String(), ""},
		{"as an editor saves it", "\uFEFF" + strings.ReplaceAll(start+"\n"+rest, "\n", "\r\n"), ""},
		{"empty", "", "has 0 states, and the record needs 2"},
		{"too short", start, "has 1 states, and the record needs 2"},
		{"too long", start + rest + rest, "has 3 states, and the record needs 2"},
		{"of another game", start + `{"id": 5, "patch": {}}`, "state 2 has the id 5, where the record has 4"},
		{"without an id", `{"patch": {}}`, "state 1 needs an `id`"},
		{"without a state", start + `{"id": 4}`, "state 2 needs an `id`, and an object in one of"},
		{"with a list for a patch", start + `{"id": 4, "patch": []}`, "state 2 needs an `id`, and an object in one of"},
		{"cut short", start + rest[:12], "trace:2: this is not a whole JSON object"},
		{"gzipped and cut short", packed.String()[:packed.Len()-6], "cannot be read to its end"},
		{"with a long line", `{"id": "` + strings.Repeat("1", 1<<20) + `"}`, "trace:1: the line has 1048586 bytes; the limit is 1 MB"},
	} {
		path := filepath.Join(t.TempDir(), "trace")
		require.NoError(t, os.WriteFile(path, []byte(c.text), 0o644))
		if lines, err := Read(path, record); c.want == "" {
			assert.NoError(t, err, c.name)
			assert.Len(t, lines, 2, c.name)
		} else {
			assert.ErrorContains(t, err, c.want, c.name)
		}
	}
}
