package lint

import (
	"maps"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// edit is one thing that a layer does: it clears a table, removes, replaces or adds an entry, or amends a field.
type edit struct {
	// path leads to it through ever smaller parts: its layer, table, key and field. It has only those that apply.
	path []def.Field
	verb string // "" for a new entry
	// layer is an index of the title's layers. An option, a variant or a quirk within that one is nested.
	layer  int
	nested bool
}

// The places in an edit's path.
const (
	byLayer = iota
	byTable
	byKey
)

// part is the step of the path at a depth, or else the last one.
func (e *edit) part(depth int) def.Field { return e.path[min(depth, len(e.path)-1)] }

func (e *edit) node() *def.Node { return e.path[len(e.path)-1].Value }

func (e *edit) takesAway() bool { return e.verb == "clear" || e.verb == "remove" }

// after reports whether one edit builds on the layer of another. Of two options, one that takes an entry away is held to do so.
func (e *edit) after(o *edit) bool {
	return e.layer > o.layer || e.layer == o.layer && e.nested && (!o.nested || e.takesAway() && e.path[0].Key != o.path[0].Key)
}

// editsOf lists all that the layers of a title do, each layer's in the order in which they take effect.
func editsOf(d *def.Definition) (all []*edit) {
	var read func(index int, nested bool, layer def.Field)
	read = func(index int, nested bool, layer def.Field) {
		add := func(verb string, path ...def.Field) {
			all = append(all, &edit{append([]def.Field{layer}, path...), verb, index, nested})
		}
		item := func(n *def.Node) def.Field { return def.Field{Key: n.Text, Pos: n.Pos, Value: n} }
		for _, table := range layer.Value.Get("clear").Elements() {
			add("clear", item(table))
		}
		for _, verb := range []string{"remove", "replace", "amend"} {
			for _, table := range layer.Value.Get(verb).Entries() {
				for _, entry := range slices.Concat(mapped(table.Value.Items, item), table.Value.Fields) {
					if verb != "amend" {
						add(verb, table, entry)
						continue
					}
					for _, field := range entry.Value.Fields {
						add(verb, table, entry, field)
					}
				}
			}
		}
		for _, table := range layer.Value.Fields {
			for _, entry := range table.Value.Fields {
				if slices.Contains(def.Tables, table.Key) {
					add("", table, entry)
				} else if table.Key == "options" || table.Key == "variants" || table.Key == "quirks" {
					entry.Key = strings.TrimSuffix(table.Key, "s") + " " + entry.Key
					read(index, true, entry)
				}
			}
		}
	}
	for i, l := range d.Layers {
		read(i, false, def.Field{Key: l.Name, Pos: l.Body.Pos, Value: l.Body})
	}
	return all
}

// locator makes a function that finds the edit in which a position lies: the one with the last value to start before it, or nil.
func locator(edits []*edit) func(Pos) *edit {
	at := map[Pos]*edit{}
	for _, e := range edits {
		at[e.part(byKey).Pos], at[e.node().Pos] = e, e
		for _, n := range scalars(e.node()) {
			at[n.Pos] = e
		}
	}
	starts := slices.SortedFunc(maps.Keys(at), Pos.Compare)
	return func(pos Pos) *edit {
		i, exact := slices.BinarySearchFunc(starts, pos, Pos.Compare)
		if !exact && i > 0 && starts[i-1].File == pos.File {
			pos = starts[i-1]
		}
		return at[pos]
	}
}

// undone is a title without some of its edits.
func undone(d def.Definition, edits []*edit) *def.Definition {
	dropped := map[*def.Node]bool{}
	for _, e := range edits {
		dropped[e.node()] = true
	}
	var prune func(n def.Node) *def.Node
	prune = func(n def.Node) *def.Node {
		n.Items = filter(n.Items, func(item *def.Node) bool { return !dropped[item] })
		n.Fields = filter(n.Fields, func(f def.Field) bool { return !dropped[f.Value] })
		for i, f := range n.Fields {
			n.Fields[i].Value = prune(*f.Value)
		}
		return &n
	}
	d.Layers = slices.Clone(d.Layers)
	at := edits[0].layer
	d.Layers[at].Body = prune(*d.Layers[at].Body)
	return &d
}
