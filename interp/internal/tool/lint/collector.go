package lint

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

// collector merges what is found in each setup.
type collector struct {
	def     *definition
	setups  []*Setup
	pending [][]finding // by setup
	cleared map[topic]bool
	causes  []*cause
	byKey   map[causeKey]*cause
}

// cause is one diagnostic, with the setups that have it.
type cause struct {
	diag.Diagnostic
	key  causeKey
	in   []int
	hint string // how to waive or mend it
}

type causeKey struct {
	pos          diag.Pos
	code, detail string
}

func newCollector(d *definition, setups []*Setup) *collector {
	return &collector{def: d, setups: setups, pending: make([][]finding, len(setups)), cleared: map[topic]bool{},
		byKey: map[causeKey]*cause{}}
}

func (t *collector) clear(topics []topic) {
	for _, c := range topics {
		t.cleared[c] = true
	}
}

// add counts a mistake of loading. Several things can be missing from one place.
func (t *collector) add(d diag.Diagnostic, setup int) {
	key := causeKey{pos: d.Pos, code: d.Code}
	if d.Code == "missing" || d.Code == "schema" {
		key.detail = d.Message
	}
	t.count(key, setup, func() diag.Diagnostic { return d }).hint = t.def.lackedPack(d.Lacks())
}

// lackedPack ends the message for an unknown name, if a pack that the title lacks has it.
func (d *definition) lackedPack(name diag.Name) string {
	if name.Name == "" || !slices.Contains([]string{"", "decision point", "event", "move", "step", "round"}, name.What) {
		return ""
	}
	pack := load.PackWith(name.Name)
	if pack == "" || slices.ContainsFunc(d.title.Layers, func(l def.Layer) bool { return l.Name == pack }) {
		return ""
	}
	return fmt.Sprintf(" (lib.%s has one, and is not among the title's packs)", pack)
}

func (t *collector) count(key causeKey, setup int, build func() diag.Diagnostic) *cause {
	c := t.byKey[key]
	if c == nil {
		c = &cause{Diagnostic: build(), key: key}
		t.byKey[key], t.causes = c, append(t.causes, c)
	}
	if n := len(c.in); n == 0 || c.in[n-1] != setup {
		c.in = append(c.in, setup)
	}
	return c
}

func (t *collector) keep(f finding, setup int) {
	c := t.count(causeKey{f.pos, f.code.name, f.about}, setup, func() diag.Diagnostic {
		d := t.def.title.Sources.Diagnostic(f.pos, f.code.name, f.message)
		d.Severity = f.code.severity
		return d
	})
	if f.code.waivable {
		c.hint = fmt.Sprintf(" (waive as %q)", f.about)
	}
}

// settle makes causes of the findings that stand. What must be judged over all setups needs them all to be complete.
func (t *collector) settle(complete bool) {
	w := waivers{used: map[waived]bool{}}
	for i, found := range t.pending {
		for _, f := range found {
			if (!f.anywhere || complete && !t.cleared[f.topic]) && !w.cover(t.setups[i].Spec, f) {
				t.keep(f, i)
			}
		}
	}
	for _, f := range w.review(t.def, t.setups, complete) {
		for i := range t.setups {
			t.keep(f, i)
		}
	}
}

// describe names some of the setups by what they have in common, and gives "" for all of them.
func (t *collector) describe(in []int) string {
	if len(in) == len(t.setups) {
		return ""
	}
	var counts []int
	chosen := map[string]int{}
	for _, i := range in {
		counts = append(counts, t.setups[i].Players)
		for _, o := range t.setups[i].Options {
			chosen[o]++
		}
	}
	counts = slices.Compact(counts)
	left, parts := t.setups, []string{}
	narrow := func(words string, keep func(*Setup) bool) {
		if kept := filter(left, keep); len(kept) < len(left) {
			left, parts = kept, append(parts, words)
		}
	}
	options := t.setups[0].Spec.Options
	for _, o := range options {
		if chosen[o.Key] == len(in) {
			narrow("the option "+o.Key, func(s *Setup) bool { return slices.Contains(s.Options, o.Key) })
		}
	}
	narrow(list(mapped(counts, strconv.Itoa), "or")+" players", func(s *Setup) bool { return slices.Contains(counts, s.Players) })
	for _, o := range options {
		if chosen[o.Key] == 0 {
			narrow("no "+o.Key, func(s *Setup) bool { return !slices.Contains(s.Options, o.Key) })
		}
	}
	if first := t.setups[in[0]]; len(left) != len(in) {
		return fmt.Sprintf("%d of %d setups, such as %s", len(in), len(t.setups),
			list(append([]string{strconv.Itoa(first.Players) + " players"}, first.Options...), "and"))
	}
	return list(parts, "and")
}
