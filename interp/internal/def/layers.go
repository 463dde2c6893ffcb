package def

import (
	"cmp"
	"maps"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// entry is a keyed value of a table, with the layer that added it.
type entry struct {
	Field
	layer string // the last layer to touch it
	rank  int    // the place of the layer that added it
}

// tables is the result of applying layers: entries by table and key.
type tables struct {
	byName  map[string]map[string]entry
	applied int
	report  *diag.Report
}

// Merge applies the title's layers, then the variants for the player count, then the options.
// The options must be ones that the title has.
func (d *Definition) Merge(players int, options []string, report *diag.Report) *Spec {
	t := d.base(report)
	for _, v := range t.sorted("variants") {
		if slices.ContainsFunc(v.Value.Get("players").Elements(), func(n *Node) bool { return n.AsInt() == players }) {
			t.apply(Layer{Name: "variant " + v.Key, Body: v.Value.Without("says", "players", "order")})
		}
	}
	for _, o := range t.sorted("options") {
		if slices.Contains(options, o.Key) {
			t.apply(Layer{Name: "option " + o.Key, Body: o.Value.Without("says", "players", "order", "excludes", "on_import")})
		}
	}
	return t.spec()
}

// Options lists the title's options in the order in which they apply.
func (d *Definition) Options() []Option {
	return decodeTable[Option](d.base(&diag.Report{}), "options")
}

func (d *Definition) base(report *diag.Report) *tables {
	t := &tables{byName: map[string]map[string]entry{}, report: report}
	for _, l := range d.Layers {
		t.apply(l)
	}
	return t
}

func (t *tables) apply(l Layer) {
	t.applied++
	for _, table := range l.Body.Get("remove").Entries() {
		for _, key := range table.Value.Items {
			if _, ok := t.existing(table.Key, key.AsText(), "remove"); ok {
				delete(t.byName[table.Key], key.Text)
			}
		}
	}
	t.change(l, "replace", func(_, replacement *Node) *Node { return replacement })
	t.change(l, "amend", amended)
	for _, table := range l.Body.Without("remove", "replace", "amend").Fields {
		if t.byName[table.Key] == nil {
			t.byName[table.Key] = map[string]entry{}
		}
		for _, f := range table.Value.Fields {
			if old, ok := t.byName[table.Key][f.Key]; ok {
				t.report.Add(f.Pos, "duplicate", "%s already has %q, from %s (%s); to change it, put it under `replace` or `amend`",
					table.Key, f.Key, old.layer, old.Pos)
				continue
			}
			t.byName[table.Key][f.Key] = entry{Field: f, layer: l.Name, rank: t.applied}
		}
	}
}

// change rewrites existing entries. They keep their place in the order of rules.
func (t *tables) change(l Layer, verb string, rewrite func(old, change *Node) *Node) {
	for _, table := range l.Body.Get(verb).Entries() {
		for _, f := range table.Value.Fields {
			if old, ok := t.existing(table.Key, f.Name(), verb); ok {
				f.Value = rewrite(old.Value, f.Value)
				t.byName[table.Key][f.Key] = entry{Field: f, layer: l.Name, rank: old.rank}
			}
		}
	}
}

// amended gives an entry new values for some fields. Its `data` is amended key by key.
func amended(old, change *Node) *Node {
	result := old.Without()
	for _, f := range change.Fields {
		if before := old.Get(f.Key); f.Key == "data" && before != nil {
			f.Value = amended(before, f.Value)
		}
		result = result.Without(f.Key)
		result.Fields = append(result.Fields, f)
	}
	return result
}

func (t *tables) existing(table string, key diag.Text, verb string) (entry, bool) {
	e, ok := t.byName[table][key.S]
	if !ok {
		known := slices.Collect(maps.Keys(t.byName[table]))
		t.report.Add(key.Pos, "unknown-name", "no earlier layer has %q in %s, so there is nothing to %s%s",
			key.S, table, verb, diag.Suggest(key.S, known))
	}
	return e, ok
}

// sorted lists a table by `order`, then layer, then key.
func (t *tables) sorted(table string) []entry {
	return slices.SortedFunc(maps.Values(t.byName[table]), func(a, b entry) int {
		return cmp.Or(
			cmp.Compare(a.Value.Get("order").AsInt(), b.Value.Get("order").AsInt()),
			cmp.Compare(a.rank, b.rank),
			cmp.Compare(a.Key, b.Key))
	})
}
