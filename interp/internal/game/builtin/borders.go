package builtin

import (
	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Border is a marked edge of a hex.
type Border struct {
	value.Opaque
	hex int
	track.Border
}

// Type implements ref.Val.
func (*Border) Type() ref.Type { return value.BorderType }

// Equal implements ref.Val.
func (b *Border) Equal(other value.Value) value.Value {
	o, ok := other.(*Border)
	return value.Bool(ok && *b == *o)
}

// Crossing is the place that a route includes by crossing it. One at the rim of the map leads to its own hex, so none does.
func (b *Border) Crossing(t *component.Title) track.Place {
	if beyond := t.Grid.Hexes[b.hex].Adjacent[b.Edge]; beyond >= 0 {
		return route.Crossing(b.hex, beyond)
	}
	return route.Crossing(b.hex, b.hex)
}

// bordersOf leaves out those that only hide a line.
func bordersOf(t *component.Title, hex int) (all []*Border) {
	for _, b := range t.Grid.Hexes[hex].Printed.Borders {
		if b.Type != "" || b.Cost > 0 {
			all = append(all, &Border{hex: hex, Border: b})
		}
	}
	return all
}

// crossed lists the borders across which a lay makes track meet for the first time.
func (w *World) crossed(l *Lay) (all []*Border) {
	for _, b := range bordersOf(w.Title, l.Hex) {
		next := w.Title.Grid.Hexes[l.Hex].Neighbor[b.Edge]
		if next >= 0 && l.New.Exits.Has(b.Edge) && !l.Old.Exits.Has(b.Edge) &&
			w.State.Board.Layout.On(next).Exits.Has(track.Opposite(b.Edge)) {
			all = append(all, b)
		}
	}
	return all
}

func borderList(all []*Border) value.Value {
	return value.MapList(all, func(b *Border) value.Value { return b })
}

func borderField(signature, doc string, f func(w *World, b *Border) value.Value) Query {
	return ask("Border."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, object[*Border](a[0])) })
}

var borderQueries = []Query{
	fixed("Hex.borders: list(Border)", "Its printed borders.",
		func(t *component.Title, hex int) value.Value { return borderList(bordersOf(t, hex)) }).yielding(),
	layField("borders: list(Border)", "The borders across which it makes track meet for the first time.",
		func(w *World, l *Lay) value.Value { return borderList(w.crossed(l)) }),
	borderField("hex: Hex", "The hex that it is printed on.", func(_ *World, b *Border) value.Value { return value.Hex.Of(b.hex) }),
	borderField("edge: int", "Its edge of that hex.", func(_ *World, b *Border) value.Value { return value.Int(b.Edge) }),
	borderField("beyond: Hex", "The hex on its other side, or none.",
		func(w *World, b *Border) value.Value { return value.Hex.Of(w.Title.Grid.Hexes[b.hex].Adjacent[b.Edge]) }),
	borderField("type: string", "'impassable', 'water', 'mountain', 'province' or 'divider'.",
		func(_ *World, b *Border) value.Value { return value.String(b.Border.Type) }).in(DomainBorder),
	borderField("cost: int", "What it costs to cross.", func(_ *World, b *Border) value.Value { return value.Int(b.Cost) }),
	borderField("color: string", "The colour that it is drawn in, if the map gives one.",
		func(_ *World, b *Border) value.Value { return value.String(b.Color) }),
}
