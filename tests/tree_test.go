package tests

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// tree is a JSON value: an object with its fields, or anything else as compact text.
type tree struct {
	fields map[string]*tree
	text   string
}

func (n *tree) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return json.Unmarshal(data, &n.fields)
	}
	var list []string
	if json.Unmarshal(data, &list) == nil {
		n.text = fmt.Sprintf("%q", list)
	} else if json.Unmarshal(data, &n.text) != nil {
		n.text = string(data)
	}
	return nil
}

func stateOf(t testing.TB, g *interp.Game) *tree {
	t.Helper()
	state, err := g.State()
	require.NoError(t, err)
	text, err := json.Marshal(state)
	require.NoError(t, err)
	var n tree
	require.NoError(t, json.Unmarshal(text, &n))
	return &n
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

// differences lists where got departs from want. An absent key equals an empty list or object.
func (n *tree) differences(got *tree, partial bool, where string) (found []string) {
	want := cmp.Or(n, &tree{})
	got = cmp.Or(got, &tree{})
	if a, b := cmp.Or(want.text, "[]"), cmp.Or(got.text, "[]"); a != b {
		return []string{fmt.Sprintf("%s is %s, expected %s", where, b, a)}
	}
	keys := slices.Collect(maps.Keys(want.fields))
	if !partial {
		keys = slices.AppendSeq(keys, maps.Keys(got.fields))
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(keys))) {
		found = append(found, want.fields[key].differences(got.fields[key], partial && key != "shares", where+"."+key)...)
	}
	return found
}
