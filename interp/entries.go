package interp

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Entry is one entry of a title's tables, after all its layers have been applied.
type Entry struct {
	Table string `json:"table"`
	Key   string `json:"key"`
	Says  string `json:"says,omitempty"`
	// Layer is the last pack, title, variant or option to touch it.
	Layer string `json:"layer"`
	Pos   Pos    `json:"pos"`
	// Fields are in order of name. An entry that is a single value has one, with no name.
	Fields []Field `json:"fields"`
}

// Field is a field of an Entry, with its value on one line.
type Field struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Entries lists every component and rule that is in force, table by table, with the layer that it came from.
// Tile designs that are not in the supply are left out.
func (t *Title) Entries() (all []Entry) {
	for _, w := range t.spec.All {
		if w.Table == "tiles" && !slices.ContainsFunc(t.spec.Supply, func(f def.Field) bool { return f.Key == w.Key }) {
			continue
		}
		says := strings.Join(strings.Fields(w.Value.Get("says").AsText().S), " ")
		e := Entry{Table: w.Table, Key: w.Key, Says: says, Layer: w.Layer, Pos: Pos(w.Pos), Fields: []Field{{Value: w.Value.String()}}}
		if w.Value.Kind == def.Struct {
			e.Fields = each(w.Value.Without("says").Fields, func(f def.Field) Field { return Field{f.Key, f.Value.String()} })
			slices.SortFunc(e.Fields, func(a, b Field) int { return strings.Compare(a.Name, b.Name) })
		}
		all = append(all, e)
	}
	return all
}
