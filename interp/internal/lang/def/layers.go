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
	applied []string // the names of the layers so far
	report  *diag.Report
	changes []Change
	// options are those in force.
	options []string
	// quirks lists those met so far, and absent the entries that are missing only because of them.
	quirks []Field
	absent map[address]bool
}

// Catalogue is the pack of standard tiles, any of which a later layer may give again.
const Catalogue = "catalogue"

// verbs are the fields of a layer that are not tables.
var verbs = []string{"clear", "remove", "replace", "amend", "quirks"}

// AsLayer returns the fields of a title, pack, option, variant or quirk that make up its layer, and
// leaves out those that describe it.
func (n *Node) AsLayer() *Node {
	fields := slices.DeleteFunc(slices.Clone(n.Fields), func(f Field) bool {
		return !slices.Contains(Tables, f.Key) && !slices.Contains(metaTables, f.Key) && !slices.Contains(verbs, f.Key)
	})
	return &Node{Kind: Struct, Fields: fields, Pos: n.Pos}
}

// address names an entry.
type address struct{ table, key string }

// Merge applies the title's layers, then the variants for the player count, the options, and the
// variants that need options.
// The options must be ones that the title has.
func (d *Definition) Merge(players int, options []string, report *diag.Report) *Spec {
	t := d.base(options, report)
	t.resolveExcludes()
	t.applyVariants(players, false)
	for _, o := range t.sorted("options") {
		if slices.Contains(options, o.Key) {
			t.apply(Layer{Name: "option " + o.Key, Body: o.Value.AsLayer()})
		}
	}
	t.applyVariants(players, true)
	for _, q := range t.quirks {
		for _, option := range q.Value.Get("of").Elements() {
			t.resolveOption(option.AsText())
		}
	}
	spec := t.spec()
	spec.FirstRelease = d.Format < 2 || slices.Contains(options, FirstRelease)
	return spec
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

// applyVariants applies the variants that are in force: those that need options, or those that do not.
func (t *tables) applyVariants(players int, needing bool) {
	for _, v := range t.sorted("variants") {
		variant := Decode[Variant](v.Value)
		inForce := len(variant.Needs) > 0 == needing && suits(variant.Players, players)
		for _, option := range variant.Needs {
			t.resolveOption(option)
			inForce = inForce && slices.Contains(t.options, option.S)
		}
		if inForce {
			t.apply(Layer{Name: "variant " + v.Key, Body: v.Value.AsLayer()})
		}
	}
}

// Alike reports whether every variant treats two player counts in the same way, so that they merge alike.
func (d *Definition) Alike(players, others int) bool {
	var differs func(n *Node) bool
	differs = func(n *Node) bool {
		for _, v := range n.Get("variants").Entries() {
			if counts := Decode[Variant](v.Value).Players; suits(counts, players) != suits(counts, others) {
				return true
			}
		}
		return slices.ContainsFunc(n.Entries(), func(f Field) bool { return !slices.Contains(Tables, f.Key) && differs(f.Value) })
	}
	return !slices.ContainsFunc(d.Layers, func(l Layer) bool { return differs(l.Body) })
}

// Options lists the title's options in the order in which they apply.
func (d *Definition) Options() []Option {
	return decodeTable[Option](d.base(nil, &diag.Report{}).sorted("options"))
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
	t := &tables{byName: map[string]map[string]entry{}, report: report, options: options, absent: map[address]bool{}}
	for _, l := range d.Layers {
		t.apply(l)
	}
	t.addStandardOptions()
	return t
}

func (t *tables) apply(l Layer) {
	t.applied = append(t.applied, l.Name)
	for _, table := range l.Body.Get("clear").Elements() {
		clear(t.byName[table.Text])
	}
	for _, table := range l.Body.Get("remove").Entries() {
		for _, key := range table.Value.Items {
			if _, ok := t.existing(l, table.Key, key.AsText(), "remove"); ok {
				t.unplace(table.Key, key.Text)
				delete(t.byName[table.Key], key.Text)
			}
		}
	}
	t.change(l, "replace", func(_, replacement *Node) *Node { return replacement })
	t.change(l, "amend", amended)
	for _, table := range l.Body.Without(verbs...).Fields {
		if t.byName[table.Key] == nil {
			t.byName[table.Key] = make(map[string]entry, len(table.Value.Fields))
		}
		for _, f := range table.Value.Fields {
			if old, ok := t.byName[table.Key][f.Key]; ok && !givesWay(table.Key, old, l) {
				t.report.Add(f.Pos, "duplicate", "%s already has %q, from %s (%s); to change it, put it under `replace` or `amend`",
					table.Key, f.Key, old.layer, old.Pos)
				continue
			}
			t.byName[table.Key][f.Key] = entry{Field: f, layer: l.Name, rank: len(t.applied)}
		}
	}
	t.placeSteps(l)
	t.applyQuirks(l)
}

// givesWay reports whether a layer may give an entry again: a standard tile, or the waiver of a board that it has left out.
func givesWay(table string, old entry, l Layer) bool {
	return old.layer != l.Name && (old.layer == Catalogue || table == "waivers")
}

// change rewrites existing entries. They keep their place in the order of rules.
func (t *tables) change(l Layer, verb string, rewrite func(old, change *Node) *Node) {
	for _, table := range l.Body.Get(verb).Entries() {
		for _, f := range table.Value.Fields {
			if old, ok := t.existing(l, table.Key, f.Name(), verb); ok {
				t.changes = append(t.changes, Change{Written{f, table.Key, l.Name}, verb, old.Value})
				if Decode[Placement](f.Value) != (Placement{}) {
					t.unplace(table.Key, f.Key)
				}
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
		if f.Key == "before" || f.Key == "after" && old.Get("before") != nil { // a step has one or the other
			result = result.Without("before", "after")
		}
		result = result.Without(f.Key)
		result.Fields = append(result.Fields, f)
	}
	return result
}

func (t *tables) existing(l Layer, table string, key diag.Text, verb string) (entry, bool) {
	e, ok := t.byName[table][key.S]
	switch own := l.Body.Get(table).Get(key.S); {
	case ok || t.absent[address{table, key.S}]:
	case own != nil:
		t.report.Add(key.Pos, "unknown-name",
			"%s gives %q in %s itself (%s), so change it there; `%s` is for what a pack or a base title gives",
			l.Name, key.S, table, own.Pos, verb)
	default:
		known := slices.Collect(maps.Keys(t.byName[table]))
		t.report.Add(key.Pos, "unknown-name", "no earlier layer has %q in %s, so there is nothing to %s%s",
			key.S, table, verb, diag.Suggest(key.S, known))
	}
	return e, ok
}

// sorted lists a table by `order`, then layer, then key.
func (t *tables) sorted(table string) []*entry {
	entries := slices.AppendSeq(make([]entry, 0, len(t.byName[table])), maps.Values(t.byName[table]))
	all := make([]*entry, len(entries))
	for i := range entries {
		all[i], entries[i].order = &entries[i], entries[i].Value.Get("order").AsInt()
	}
	slices.SortFunc(all, func(a, b *entry) int {
		if a.order != b.order || a.rank != b.rank {
			return cmp.Or(a.order-b.order, a.rank-b.rank)
		}
		return strings.Compare(a.Key, b.Key)
	})
	return all
}
