package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// comparison is one record under the edited title and under its baseline, which may be nil.
type comparison struct {
	edited, baseline *interp.Definition
	record           *interp.Record
}

// replay plays the first n actions. Its Replay is nil if the game cannot be set up.
func (c comparison) replay(d *interp.Definition, n int) (*interp.Replay, error) {
	title, err := d.Title(d.SetupOf(c.record))
	if err != nil {
		return nil, err
	}
	replay, err := title.ReplayAnyway(c.record)
	if err != nil {
		return nil, err
	}
	return replay, replay.Through(n)
}

// findings gives how the game differs, if it does, and then the remarks about its record.
func (c comparison) findings() (all []Finding) {
	now, err := c.replay(c.edited, len(c.record.Actions))
	if f, found := c.difference(now, err); found {
		all = append(all, f)
	}
	if now == nil {
		return all
	}
	for _, r := range now.Review() {
		if severity, reported := c.severityOf(r, now); reported {
			all = append(all, findingAt(c.edited, c.edited.Info().Pos, severity, "record-"+r.Code, "has a remark: %s", r.Says))
		}
	}
	return all
}

// severityOf says how bad a remark is. It is not reported if the comparison itself covers it.
func (c comparison) severityOf(r interp.Remark, now *interp.Replay) (_ Severity, reported bool) {
	switch {
	case r.Code == interp.RemarkEnding && r.Finding:
		return Error, false
	case r.Code == interp.RemarkVersion && c.baseline != nil && c.record.Trestle != nil && c.record.Trestle.Digest == c.baseline.Digest():
		return Info, false
	case !r.Finding:
		return Info, true
	case r.Code == interp.RemarkVersion && (c.baseline != nil || now.Game.Over() && len(c.record.Result) > 0):
		return Warning, true // a difference would show
	}
	return Error, true
}

func (c comparison) difference(now *interp.Replay, err error) (Finding, bool) {
	var before *interp.Replay
	var errBefore error
	if c.baseline != nil {
		before, errBefore = c.replay(c.baseline, len(c.record.Actions))
	}
	pos, origin := c.edited.Info().Pos, ""
	if now != nil && before != nil {
		if at, what := c.firstDifference(min(now.Done(), before.Done())); what != "" {
			pos, origin = c.origin(at, what)
		}
	}
	if err != nil {
		f := c.broken(err, pos, origin)
		if errBefore != nil && origin == "" && (now == nil) == (before == nil) && (now == nil || now.Done() == before.Done()) {
			f.Severity, f.Message = Warning, f.Message+"; the baseline stops there too"
		}
		return f, true
	}
	if err := now.Game.Verify(); err != nil {
		return findingAt(c.edited, pos, Error, "invariant", "replays, but %v: %v", errInvariant, err), true
	}
	dispute := now.Game.Disputes(c.record)
	switch {
	case origin == "" && dispute == "":
		return Finding{}, false
	case origin == "" && before != nil && errBefore == nil:
		return findingAt(c.edited, pos, Warning, "record-differs", "replays as under the baseline, but %s", dispute), true
	case origin == "":
		return findingAt(c.edited, pos, Error, "record-differs", "replays, but %s", dispute), true
	}
	end, old := stateOf(now), stateOf(before)
	switch scores := c.differences(end.Result, old.Result); {
	case errBefore != nil && dispute == "":
		return findingAt(c.edited, pos, Warning, "record-differs", "replays, which it does not under the baseline%s", origin), true
	case scores != "":
		return findingAt(c.edited, pos, Error, "record-differs", "scores differently: %s%s", scores, origin), true
	case now.Game.Over():
		return findingAt(c.edited, pos, Warning, "record-differs", "goes differently, to the same result%s", origin), true
	}
	return findingAt(c.edited, pos, Error, "record-differs", "goes differently%s", origin), true
}

func (c comparison) broken(err error, pos interp.Pos, origin string) Finding {
	var (
		refusal *interp.Refusal
		fault   *interp.Fault
	)
	switch {
	case origin != "": // the cause lies before the action that fails
	case errors.As(err, &refusal):
		pos = refusal.Rule.Pos
	case errors.As(err, &fault):
		pos = fault.Pos
	}
	if action := (*interp.ActionError)(nil); !errors.As(err, &action) {
		return findingAt(c.edited, pos, Error, "record-breaks", "breaks at set-up: %v", err)
	}
	return findingAt(c.edited, pos, Error, "record-breaks", "breaks at %v%s", err, origin)
}

// stateOf is a position as far as it can be described: a rule may fail even there.
func stateOf(r *interp.Replay) interp.State {
	state, _ := r.Game.State()
	return state
}

// firstDifference finds after how many actions the two versions' positions first differ, and in
// what. Both are known to replay the first n.
func (c comparison) firstDifference(n int) (int, string) {
	now, _ := c.replay(c.edited, 0)
	before, _ := c.replay(c.baseline, 0)
	for at := 0; at <= n && now.Through(at) == nil && before.Through(at) == nil; at++ {
		if a, b := stateOf(now), stateOf(before); !reflect.DeepEqual(a, b) {
			return at, c.differences(a, b)
		}
	}
	return 0, ""
}

// origin places and words the first difference.
func (c comparison) origin(at int, what string) (interp.Pos, string) {
	pos := c.edited.Info().Pos
	if at == 0 {
		return pos, "; it first differs at set-up, where " + what
	}
	reasons := func(d *interp.Definition) []interp.Reason {
		replay, _ := c.replay(d, at-1)
		all, _ := replay.Explain() // the action is known to replay
		return all
	}
	a := c.record.Actions[at-1]
	words := fmt.Sprintf("; it first differs at action %d (%s), where %s", a.ID, a, what)
	if b, found := blame(reasons(c.edited), reasons(c.baseline)); found {
		words += ", by " + b.words
		if b.pos != (interp.Pos{}) {
			pos = b.pos
		}
		if entry, edited := c.editedEntry(b.figure); edited && isBuiltIn(pos.File) {
			pos = entry
		}
	}
	return pos, words
}

// editedEntry finds the component or the constant that a figure belongs to, if the baseline has it otherwise.
func (c comparison) editedEntry(figure string) (interp.Pos, bool) {
	key, _, _ := strings.Cut(figure, ".")
	entries := func(d *interp.Definition) []interp.Entry {
		title, _ := d.Title(d.SetupOf(c.record)) // it has been replayed
		return slices.DeleteFunc(title.Entries(), func(e interp.Entry) bool { return e.Key != key })
	}
	before := entries(c.baseline)
	for _, e := range entries(c.edited) {
		if !slices.ContainsFunc(before, func(b interp.Entry) bool { return slices.Equal(b.Fields, e.Fields) }) {
			return e.Pos, true
		}
	}
	return interp.Pos{}, false
}

// differences words the first few figures in which two positions or results differ.
func (c comparison) differences(now, before any) string {
	const most = 3
	a, b := map[string]string{}, map[string]string{}
	c.flatten(a, "", reflect.ValueOf(now))
	c.flatten(b, "", reflect.ValueOf(before))
	var found []string
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))))) {
		if a[key] != b[key] && len(found) < most {
			found = append(found, fmt.Sprintf("%s is %s, not %s", key, cmp.Or(a[key], "absent"), cmp.Or(b[key], "absent")))
		}
	}
	return strings.Join(found, ", and ")
}

// flatten names each figure of a value by its path, with players' names for their ids.
func (c comparison) flatten(into map[string]string, path string, v reflect.Value) {
	v = reflect.Indirect(v)
	switch v.Kind() {
	case reflect.Invalid:
	case reflect.Struct:
		for i := range v.NumField() {
			c.flatten(into, path+"."+strings.ToLower(v.Type().Field(i).Name), v.Field(i))
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			name := key.String()
			for _, p := range c.record.Players {
				if string(p.ID) == key.String() && slices.Contains([]string{"", ".players", ".result"}, path) {
					name = string(p.Name)
				}
			}
			c.flatten(into, path+"."+name, v.MapIndex(key))
		}
	default:
		into[strings.TrimPrefix(path, ".")] = fmt.Sprint(v)
	}
}
