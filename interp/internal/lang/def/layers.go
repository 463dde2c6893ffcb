package def

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// entry is a keyed value of a table, with the layer that added it.
type entry struct {
	Field
	layer string // the last layer to touch it
	rank  int    // the place of the layer that added it
	order int    // its `order` field, once it is sorted
}

// tables is the result of applying layers: entries by table and key.
type tables struct {
	byName  map[string]map[string]entry
	applied int
	report  *diag.Report
	changes []Change
	touched map[string]string // the layers that have made each table, and under "" all layers
	// options are those in force.
	options []string
	// quirks lists those met so far, and absent the entries that are missing only because of them.
	quirks []Field
	absent map[address]bool
}

// address names an entry.
type address struct{ table, key string }

// Merge applies the title's layers, then the variants for the player count, the options, and the
// variants that need options.
// The options must be ones that the title has.
func (d *Definition) Merge(players int, options []string, report *diag.Report) *Spec {
	t := d.base(options, report)
	t.resolveExcludes()
	t.vary(players, false)
	for _, o := range t.sorted("options") {
		if slices.Contains(options, o.Key) {
			t.apply(Layer{Name: "option " + o.Key, Body: o.Value.Without("says", "players", "order", "excludes", "on_import")})
		}
	}
	t.vary(players, true)
	for _, q := range t.quirks {
		for _, option := range q.Value.Get("of").Elements() {
			t.resolveOption(option.AsText())
		}
	}
	return t.spec()
}

func (t *tables) resolveOption(name diag.Text) {
	if _, known := t.byName["options"][name.S]; !known {
		t.report.Unknown(name, "option", slices.Collect(maps.Keys(t.byName["options"])))
	}
}

func (t *tables) resolveExcludes() {
	for key, o := range t.byName["options"] {
		for _, other := range o.Value.Get("excludes").Elements() {
			t.resolveOption(other.AsText())
			if other.Text == key {
				t.report.Add(other.Pos, "cycle", "the option %s excludes itself, so it can never be chosen", key)
			}
		}
	}
}

// vary applies the variants that are in force: those that need options, or those that do not.
func (t *tables) vary(players int, needing bool) {
	for _, v := range t.sorted("variants") {
		needs := Decode[[]diag.Text](v.Value.Get("needs"))
		inForce := len(needs) > 0 == needing && Decode[Option](v.Value).Suits(players)
		for _, option := range needs {
			t.resolveOption(option)
			inForce = inForce && slices.Contains(t.options, option.S)
		}
		if inForce {
			t.apply(Layer{Name: "variant " + v.Key, Body: v.Value.Without("says", "players", "needs", "order")})
		}
	}
}

// Alike reports whether every variant treats two player counts in the same way, so that they merge alike.
func (d *Definition) Alike(players, others int) bool {
	var differs func(n *Node) bool
	differs = func(n *Node) bool {
		for _, v := range n.Get("variants").Entries() {
			if counts := Decode[Option](v.Value); counts.Suits(players) != counts.Suits(others) {
				return true
			}
		}
		return slices.ContainsFunc(n.Entries(), func(f Field) bool { return !slices.Contains(Tables, f.Key) && differs(f.Value) })
	}
	return !slices.ContainsFunc(d.Layers, func(l Layer) bool { return differs(l.Body) })
}

// Options lists the title's options in the order in which they apply.
func (d *Definition) Options() []Option {
	return decodeTable[Option](d.base(nil, &diag.Report{}), "options")
}

// Needs lists the sets of options that the title's variants need.
func (d *Definition) Needs() (sets [][]string) {
	for _, v := range d.base(nil, &diag.Report{}).sorted("variants") {
		if needs := Decode[[]string](v.Value.Get("needs")); len(needs) > 0 {
			sets = append(sets, needs)
		}
	}
	return sets
}

func (d *Definition) base(options []string, report *diag.Report) *tables {
	t := &tables{byName: map[string]map[string]entry{}, report: report, touched: map[string]string{}, options: options, absent: map[address]bool{}}
	for _, l := range d.Layers {
		t.apply(l)
	}
	t.addStandardOptions()
	return t
}

func (t *tables) apply(l Layer) {
	t.applied++
	t.stamp(l)
	for _, table := range l.Body.Get("clear").Elements() {
		clear(t.byName[table.Text])
	}
	for _, table := range l.Body.Get("remove").Entries() {
		for _, key := range table.Value.Items {
			if _, ok := t.existing(table.Key, key.AsText(), "remove"); ok {
				delete(t.byName[table.Key], key.Text)
			}
		}
	}
	t.change(l, "replace", func(_, replacement *Node) *Node { return replacement })
	t.change(l, "amend", amended)
	for _, table := range l.Body.Without("clear", "remove", "replace", "amend", "quirks").Fields {
		if t.byName[table.Key] == nil {
			t.byName[table.Key] = make(map[string]entry, len(table.Value.Fields))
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
	t.applyQuirks(l)
}

// stamp notes the tables that a layer touches.
func (t *tables) stamp(l Layer) {
	names := []string{""}
	for _, f := range l.Body.Fields {
		switch f.Key {
		case "clear":
			for _, table := range f.Value.Items {
				names = append(names, table.Text)
			}
		case "remove", "replace", "amend":
			for _, table := range f.Value.Fields {
				names = append(names, table.Key)
			}
		default:
			names = append(names, f.Key)
		}
	}
	for _, table := range names {
		t.touched[table] += "\x00" + l.Name
	}
}

// change rewrites existing entries. They keep their place in the order of rules.
func (t *tables) change(l Layer, verb string, rewrite func(old, change *Node) *Node) {
	for _, table := range l.Body.Get(verb).Entries() {
		for _, f := range table.Value.Fields {
			if old, ok := t.existing(table.Key, f.Name(), verb); ok {
				t.changes = append(t.changes, Change{Written{f, table.Key, l.Name}, verb, old.Value})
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
	if !ok && !t.absent[address{table, key.S}] {
		known := slices.Collect(maps.Keys(t.byName[table]))
		t.report.Add(key.Pos, "unknown-name", "no earlier layer has %q in %s, so there is nothing to %s%s",
			key.S, table, verb, diag.Suggest(key.S, known))
	}
	return e, ok
}

// sorted lists a table by `order`, then layer, then key.
func (t *tables) sorted(table string) []entry {
	all := make([]entry, 0, len(t.byName[table]))
	for _, e := range t.byName[table] {
		e.order = e.Value.Get("order").AsInt()
		all = append(all, e)
	}
	slices.SortFunc(all, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.rank, b.rank), strings.Compare(a.Key, b.Key))
	})
	return all
}
