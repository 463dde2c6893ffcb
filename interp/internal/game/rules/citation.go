package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// dataRead is one read of a constant, or of what is printed on a component.
type dataRead struct {
	name         string
	owner, value value.Value // the owner is nil for a constant of the whole title
}

// dataReads observes the title's data on its way to a fault. An expression that returns keeps only the reads whose
// value it hands on, so what is left at a fault was read by the expressions still running, or was passed to them.
type dataReads struct {
	book  *Book
	reads []dataRead
}

func (d *dataReads) Evaluating(_ expr.Site, _ []value.Value, evaluate func() value.Value) value.Value {
	from := len(d.reads)
	v := evaluate()
	kept := slices.DeleteFunc(d.reads[from:], func(read dataRead) bool { return !value.Identical(read.value, v) })
	d.reads = append(d.reads[:from], kept[max(0, len(kept)-1):]...)
	return v
}

func (d *dataReads) Answered(s expr.Symbol, args []value.Value, result value.Value) {
	if name := d.book.decls[s].Name; name != "" && d.book.bindings[s].Table.Values != nil {
		read := dataRead{name: name, value: result}
		if len(args) > 0 {
			read.owner = args[0]
		}
		d.reads = append(d.reads, read)
	}
}

// citations ends the message of a fault with where the title gives the values that it lies in.
func (r *Runtime) citations(m value.Misfit, reads []dataRead) (text string) {
	for _, v := range []value.Value{m.Value, m.Key} {
		for _, read := range slices.Backward(reads) {
			if v != nil && value.Identical(read.value, v) {
				text += r.cite(read)
				break
			}
		}
	}
	if entry := r.entryOf(m.Value); entry != nil && m.Key != nil {
		text += fmt.Sprintf("; the %s %s is written at %s", strings.ToLower(m.Value.Type().TypeName()), entry.Key, entry.Pos)
	}
	return text
}

func (r *Runtime) cite(read dataRead) string {
	constant, entry, shown := r.Book.entry("constants", read.name), r.entryOf(read.owner), r.World.Describe(read.value)
	if read.owner == nil && constant != nil {
		if given := constant.Value.Get("value"); given != nil {
			return fmt.Sprintf("; the constant `%s` is %.100s (%s)", read.name, shown, given.Pos)
		}
		return fmt.Sprintf("; the constant `%s` has no `value` (%s)", read.name, constant.Pos)
	}
	if entry == nil {
		return ""
	}
	owner, tables := r.World.Describe(read.owner), []*def.Node{entry.Value}
	if constant != nil && constant.Value.Get("per") != nil {
		kind, i := ownerOf(read.owner)
		tables = owners{kind: kind}.data(r.Book.Title, i)
	}
	for _, table := range tables {
		if given := table.Get(read.name); given != nil {
			return fmt.Sprintf("; the `%s` of %s is %.100s (%s)", read.name, owner, shown, given.Pos)
		}
	}
	if constant != nil && constant.Value.Get("value") != nil {
		shown = fmt.Sprintf("%.100s, the default at %s", shown, constant.Value.Get("value").Pos)
	}
	return fmt.Sprintf("; %s (%s) gives no `%s`, so that is %s", owner, entry.Pos, read.name, shown)
}

// ownerOf unboxes a component. Any copy of a tile stands for its design.
func ownerOf(v value.Value) (value.Kind, int) {
	ref, ok := v.(value.Ref)
	if !ok || ref.Index() == value.None {
		return value.Entity, value.None
	}
	if ref.Kind() == value.Tile {
		design, _ := component.SplitTile(ref.Index())
		return value.Tile, design
	}
	return ref.Kind(), ref.Index()
}

// entryOf finds where a component is written. It is nil for any other value.
func (r *Runtime) entryOf(v value.Value) *def.Written {
	b, t := r.Book, r.Book.Title
	switch kind, i := ownerOf(v); {
	case kind == value.Entity && t.Companies.Has(i):
		return b.entry("companies", t.Entities[i].ID)
	case kind == value.Entity && t.Privates.Has(i):
		return b.entry("privates", t.Entities[i].ID)
	case kind == value.Hex:
		return b.entry("hexes", t.Grid.Hexes[i].ID)
	case kind == value.Tile:
		return b.entry("tiles", t.Designs[i].Name)
	case kind == value.TrainType:
		return b.entry("trains", t.Types[t.Types[i].Card].Name)
	case kind == value.Phase:
		return b.entry("phases", t.Phases[i].Name)
	}
	return nil
}

func (b *Book) entry(table, key string) *def.Written {
	if i := slices.IndexFunc(b.written, func(e def.Written) bool { return e.Table == table && e.Key == key }); i >= 0 {
		return &b.written[i]
	}
	return nil
}
