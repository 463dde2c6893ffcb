package trace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/trestle18xx/trestle/interp"
)

// Follower goes through a trace line by line. The zero value is at its start, and a copy goes on by itself.
type Follower struct {
	whole json.RawMessage // the state that the next patch applies to
}

// Compare takes the next line, and lists the fields in which a state differs from it, each with both values.
func (f *Follower) Compare(line Line, state interp.State) ([]string, error) {
	got, err := json.Marshal(state)
	if err != nil {
		return nil, err
	}
	if line.Expect != nil {
		return differences(line.Expect, got, true, ""), nil
	}
	want := line.State
	if line.Patch != nil {
		if f.whole == nil {
			f.whole = json.RawMessage("{}")
		}
		if want, err = jsonpatch.MergePatch(f.whole, line.Patch); err != nil {
			return nil, fmt.Errorf("a patch of the trace cannot be applied: %w", err)
		}
	}
	found := differences(want, got, false, "")
	f.whole = want
	if found == nil {
		f.whole = got // in Trestle's spelling, the branches that the next action leaves alone are equal byte for byte
	}
	return found, nil
}

func isObject(data []byte) bool { return bytes.HasPrefix(data, []byte("{")) }

// differences takes valid JSON, or nil for a key that is absent. If partial is set, keys that want lacks are ignored, except among shares.
func differences(want, got json.RawMessage, partial bool, path string) (found []string) {
	if bytes.Equal(want, got) {
		return nil
	}
	var wanted, fields map[string]json.RawMessage
	if !isObject(want) || !isObject(got) || json.Unmarshal(want, &wanted) != nil || json.Unmarshal(got, &fields) != nil {
		if a, b := spelt(got), spelt(want); a != b {
			return []string{fmt.Sprintf("%s is %.200s, and the trace has %.200s", path, cmp.Or(a, "nothing"), cmp.Or(b, "nothing"))}
		}
		return nil
	}
	keys := slices.Collect(maps.Keys(wanted))
	if !partial {
		keys = slices.AppendSeq(keys, maps.Keys(fields))
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		found = append(found, differences(wanted[key], fields[key], partial && key != "shares", strings.TrimPrefix(path+"."+key, "."))...)
	}
	return found
}

// spelt writes a value in one way, however it was escaped or spaced. Null, and an empty list or object, are like an absent key.
func spelt(data json.RawMessage) string {
	var (
		list    []string
		text    string
		compact bytes.Buffer
	)
	switch {
	case json.Compact(&compact, data) != nil || slices.Contains([]string{"null", "[]", "{}"}, compact.String()):
		return ""
	case json.Unmarshal(data, &list) == nil:
		return fmt.Sprintf("%q", list)
	case json.Unmarshal(data, &text) == nil:
		return fmt.Sprintf("%q", text)
	}
	return compact.String()
}
