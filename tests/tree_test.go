package tests

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// tree is an expected JSON value: an object with its fields, or anything else as text. A patched
// tree shares its unchanged branches with the original.
type tree struct {
	fields map[string]*tree
	text   string
	// matched caches the JSON that was last found equal. An action changes little, so most branches need no decoding.
	matched json.RawMessage
}

func (n *tree) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return json.Unmarshal(data, &n.fields)
	}
	n.text = canonical(data)
	return nil
}

// canonical spells a value that is no object in one way, however it was escaped or spaced. Null is empty.
func canonical(data []byte) (text string) {
	var list []string
	switch {
	case data[0] == '[' && json.Unmarshal(data, &list) == nil:
		return fmt.Sprintf("%q", list)
	case (data[0] == '"' || data[0] == 'n') && json.Unmarshal(data, &text) == nil:
		return text
	}
	return string(data)
}

func stateOf(t testing.TB, g *interp.Game) json.RawMessage {
	t.Helper()
	state, err := g.State()
	require.NoError(t, err)
	text, err := json.Marshal(state)
	require.NoError(t, err)
	return text
}

// patched applies an RFC 7386 merge patch.
func (n *tree) patched(patch *tree) *tree {
	if patch.fields == nil {
		return patch
	}
	out := &tree{fields: map[string]*tree{}}
	if n != nil {
		maps.Copy(out.fields, n.fields)
	}
	for key, change := range patch.fields {
		if change == nil {
			delete(out.fields, key)
		} else {
			out.fields[key] = out.fields[key].patched(change)
		}
	}
	return out
}

// differences lists where some JSON departs from the tree. An absent key equals an empty list or object.
// If partial is set, keys that the tree lacks are ignored, except among shares.
func (n *tree) differences(got json.RawMessage, partial bool, where string) (found []string) {
	want := cmp.Or(n, &tree{})
	if want.matched != nil && bytes.Equal(want.matched, got) {
		return nil
	}
	var fields map[string]json.RawMessage
	var text string
	if bytes.HasPrefix(got, []byte("{")) {
		if err := json.Unmarshal(got, &fields); err != nil {
			return []string{fmt.Sprintf("%s: %v", where, err)}
		}
	} else if got != nil {
		text = canonical(got)
	}
	if a, b := cmp.Or(want.text, "[]"), cmp.Or(text, "[]"); a != b {
		return []string{fmt.Sprintf("%s is %s, expected %s", where, b, a)}
	}
	for key, field := range want.fields {
		found = append(found, field.differences(fields[key], partial && key != "shares", where+"."+key)...)
	}
	for key, field := range fields {
		if _, expected := want.fields[key]; !expected && !partial {
			found = append(found, new(tree).differences(field, false, where+"."+key)...)
		}
	}
	if found == nil && !partial {
		want.matched = got
	}
	slices.Sort(found)
	return found
}

func TestAStateMismatchNamesItsField(t *testing.T) {
	const state = `{"bank":5,"players":{"1":{"cash":7,"shares":{"A":10},"privates":["P&Q"]}}}`
	for _, c := range []struct {
		patch   string
		partial bool
		want    []string
	}{
		{`{}`, false, nil},
		{`{"tiles":{},"players":{"1":{"trains":[],"privates":["P\u0026Q"]}}}`, false, nil},
		{`{"bank":6,"players":{"1":{"cash":0}}}`, false, []string{"s.bank is 5, expected 6", "s.players.1.cash is 7, expected 0"}},
		{`{"players":{"1":{"privates":["R"]}}}`, false, []string{`s.players.1.privates is ["P&Q"], expected ["R"]`}},
		{`{"players":{"2":{"cash":0}}}`, false, []string{"s.players.2.cash is [], expected 0"}},
		{`{"bank":null}`, false, []string{"s.bank is 5, expected []"}},
		{`{"bank":null}`, true, nil},
		{`{"players":{"1":{"shares":{"A":null}}}}`, true, []string{"s.players.1.shares.A is 10, expected []"}},
	} {
		var before, patch tree
		require.NoError(t, json.Unmarshal([]byte(state), &before))
		require.NoError(t, json.Unmarshal([]byte(c.patch), &patch))
		require.Empty(t, before.differences([]byte(state), false, "s"), "this fills the cache")
		assert.Equal(t, c.want, before.patched(&patch).differences([]byte(state), c.partial, "s"), c.patch)
		assert.NotEmpty(t, before.differences([]byte(`{"bank":5}`), false, "s"))
	}
}
