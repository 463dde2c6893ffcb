package rules

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// This file sorts companies and hexes into classes that the rules of a lay cannot tell apart. The search for upgrades tries one of each.

// readBy is the set of all that judging a move can read.
func (f *Force) readBy(m *Move) map[Ref]bool {
	reads := map[Ref]bool{}
	var visit func(r Ref)
	visit = func(r Ref) {
		if !reads[r] && r.Table != "triggers" && r.Table != "events" && r.Table != "steps" {
			reads[r] = true
			for _, next := range slices.Concat(f.Parts[r], f.Needs[r]) {
				visit(next)
			}
		}
	}
	visit(m.ref())
	return reads
}

// dataIn is as much of a component's data as is read.
func dataIn(reads map[Ref]bool, data *def.Node) *def.Node {
	unread := func(f def.Field) bool { return !reads[Ref{"constants", f.Key}] }
	return &def.Node{Kind: def.Struct, Fields: slices.DeleteFunc(slices.Clone(data.Entries()), unread)}
}

// actors has one of each class of company, and if the move says who may make it, of private. Those of a class are of one kind,
// and have the same data as far as the move reads it. A private that the move's rules name is a class by itself.
func (f *Force) actors(m *Move, reads map[Ref]bool) (actors []value.Value) {
	t, classes, named := f.book.Title, map[string]bool{}, f.named(reads)
	for i, e := range t.Entities {
		class := fmt.Sprint(t.Companies.Has(i), e.Kind, dataIn(reads, e.Data))
		if named[e.ID] && t.Privates.Has(i) {
			class = e.ID
		}
		if (t.Companies.Has(i) || t.Privates.Has(i) && m.By != nil) && !classes[class] {
			actors, classes[class] = append(actors, value.Entity.Of(i)), true
		}
	}
	return actors
}

// named is the set of the ids that some rules and data mention.
func (f *Force) named(among map[Ref]bool) map[string]bool {
	named := map[string]bool{}
	for _, x := range f.book.sites {
		for i := 0; x.Program != nil && i < len(x.Literals) && among[x.Rule.ref()]; i++ {
			named[x.Literals[i].Text] = true
		}
	}
	for _, e := range f.book.written {
		for _, datum := range dataIn(among, e.Value.Get("data")).Fields {
			noteWords(datum.Value, named)
		}
		if e.Table == "constants" && among[Ref{e.Table, e.Key}] {
			noteWords(e.Value.Get("value"), named)
		}
	}
	return named
}

// A site is a hex to build on. Hexes that no rule of a lay names, itself or through data, have one class if they differ only in
// what a tile covers.
type site struct {
	hex   int
	open  track.Edges
	class string
}

// sites has every hex, each before those that are open on only some of its sides.
func (f *Force) sites(reads map[Ref]bool) (all []site) {
	t, named := f.book.Title, f.named(reads)
	for i, h := range t.Grid.Hexes {
		s, own := site{hex: i, class: h.ID}, t.Hexes[i]
		for edge, next := range h.Neighbor {
			if next >= 0 {
				s.open |= 1 << edge
			}
		}
		if !named[h.ID] && (own.Name == "" || !named[own.Name]) && len(dataIn(reads, own.Data).Fields) == 0 {
			s.class = fmt.Sprint(h.Printed.FutureLabel, h.Printed.FutureColor, h.Printed.Stubs, h.Printed.Icons)
		}
		all = append(all, s)
	}
	slices.SortStableFunc(all, func(a, b site) int { return int(b.open) - int(a.open) })
	return all
}

func noteWords(n *def.Node, into map[string]bool) {
	if n == nil {
		return
	}
	into[n.Text] = true
	for _, item := range n.Items {
		noteWords(item, into)
	}
	for _, f := range n.Fields {
		into[f.Key] = true
		noteWords(f.Value, into)
	}
}
