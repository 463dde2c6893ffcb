package builtin

import (
	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Lay is a tile in one rotation on one hex. It remembers what it replaces, so that it can be read
// after it has been made.
type Lay struct {
	value.Opaque
	Hex, Tile int
	track.Upgrade
}

// Type implements ref.Val.
func (*Lay) Type() ref.Type { return value.LayType }

// Equal implements ref.Val.
func (l *Lay) Equal(other value.Value) value.Value {
	o, ok := other.(*Lay)
	return value.Bool(ok && *l == *o)
}

func layField(signature, doc string, f func(w *World, l *Lay) value.Value) Query {
	return ask("Lay."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, object[*Lay](a[0])) })
}

var layQueries = []Query{
	ask("Hex.lay(tile: Tile, rotation: int): Lay", "The lay of a tile on it, legal or not.", func(w *World, a []value.Value) value.Value {
		design, _ := component.SplitTile(Index(a[1]))
		rotation := value.AsInt(a[2])
		if rotation < 0 || rotation > 5 {
			value.Failf("a rotation is from 0 to 5, not %d", rotation)
		}
		upgrade := track.Upgrade{Old: w.face(a[0]), New: w.Title.Designs[design].Face(rotation), SameLanes: w.Title.FirstRelease}
		return &Lay{Hex: Index(a[0]), Tile: Index(a[1]), Upgrade: upgrade}
	}),
	layField("hex: Hex", "Its hex.", func(_ *World, l *Lay) value.Value { return value.Hex.Of(l.Hex) }),
	layField("tile: Tile", "Its tile.", func(_ *World, l *Lay) value.Value { return value.Tile.Of(l.Tile) }),
	layField("upgrade: bool", "Whether it replaces anything but white land.", func(_ *World, l *Lay) value.Value {
		return value.Bool(l.Old.Tile.Color != track.White)
	}),
	layField("old_exits: list(int)", "The edges that the track it replaces uses.",
		func(_ *World, l *Lay) value.Value { return edgeList(l.Old.Exits) }),
	layField("exits: list(int)", "The edges that it uses.", func(_ *World, l *Lay) value.Value { return edgeList(l.New.Exits) }),
	layField("keeps_track: bool", "Whether each old piece has a new one with the same ends, in its gauge or dual.",
		func(_ *World, l *Lay) value.Value { return value.Bool(l.KeepsTrack(false)) }),
	layField("keeps_layout: bool", "The same, whatever the gauges.",
		func(_ *World, l *Lay) value.Value { return value.Bool(l.KeepsTrack(true)) }),
	layField("keeps_stops: bool", "Whether the edges of each old stop all belong to one new stop.", func(_ *World, l *Lay) value.Value {
		return value.Bool(l.KeepsStopExits())
	}),
	layField("dead_end: bool", "Whether it uses an edge that leads to no neighbour.", func(w *World, l *Lay) value.Value {
		for edge, next := range w.Title.Grid.Hexes[l.Hex].Neighbor {
			if next < 0 && l.New.Exits.Has(edge) {
				return value.Bool(true)
			}
		}
		return value.Bool(false)
	}),
	layField("added: list(string)", "The gauge of each piece that it adds or changes.", func(w *World, l *Lay) value.Value {
		added := l.Added()
		list := w.newList()
		for i, piece := range l.New.Pieces {
			if added>>i&1 != 0 {
				list.Add(gaugeNames[piece.Gauge])
			}
		}
		return list.List()
	}).in(DomainGauge),
	ask("Lay.border_cost: int", "The cost of the borders across which it makes track meet for the first time.",
		func(w *World, a []value.Value) value.Value {
			cost := 0
			for _, b := range w.crossed(object[*Lay](a[0])) {
				cost += b.Cost
			}
			return value.Int(cost)
		}),
}
