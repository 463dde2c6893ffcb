package builtin

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// improves reports whether, after a lay, a network would include a new piece of it, or a piece
// whose stop has changed in value.
func (w *World) improves(n *Network, l *Lay) bool {
	if n.board.Layout.On(l.Hex) != l.Old {
		value.Failf("the network and the lay are from different maps")
	}
	added, to := l.Added(), l.StopMap()
	var revalued, toRevalued uint32 // the new pieces, and the old
	for i := range l.Old.Tile.Stops {
		if to[i] >= 0 && !slices.Equal(l.Old.Tile.Stops[i].Revenue, l.New.Tile.Stops[to[i]].Revenue) {
			revalued, toRevalued = revalued|l.New.At(track.StopPort(to[i])), toRevalued|l.Old.At(track.StopPort(i))
		}
	}
	keeps := l.KeepsTrack(false)
	return n.some(func(o *origin) bool {
		pieces := (added | revalued) & l.New.InGauge(o.gauge)
		if w.Retrace {
			return w.follows(o, l, added|revalued)
		}
		if pieces == 0 || !w.mayReach(o, l.Hex) {
			return false
		}
		t := w.trace(o)
		return t.finds(l.Hex, func(here track.Reached) bool {
			return keeps && here.Pieces&toRevalued != 0 || w.foresee(t, l, pieces, keeps) == yes
		}) || w.foresee(t, l, pieces, keeps) != no && w.follows(o, l, pieces)
	})
}

type forecast uint8

const (
	no forecast = iota
	maybe
	yes
)

// foresee says whether a trace would include one of some new pieces, where that is plain without
// tracing again. It does so if it arrives at one end, and the other is not an edge that it may have crossed.
// Only a yes is certain before the trace has ended.
func (w *World) foresee(t *tracing, l *Lay, pieces uint32, keepsTrack bool) forecast {
	here := t.reached[l.Hex]
	if here.Open == 0 {
		return no
	}
	entered, simple := w.entered(t, l.Hex)
	if !simple || !l.New.SingleLanes() || slices.Contains(t.walk.Hexes, l.Hex) || !keepsTrack {
		return maybe
	}
	result := no
	for ; pieces != 0; pieces &= pieces - 1 {
		piece := l.New.Pieces[bits.TrailingZeros32(pieces)]
		result = max(result, foreseeFrom(piece.A, piece, l, here, entered), foreseeFrom(piece.B, piece, l, here, entered))
	}
	return result
}

func foreseeFrom(from track.Port, piece track.Piece, l *Lay, here track.Reached, entered track.Edges) forecast {
	oneStop := len(l.Old.Tile.Stops) == 1 && len(l.New.Tile.Stops) == 1
	arrives := from.IsEdge() && entered.Has(from.Edge()) || from.IsStop() && oneStop && here.Left != 0 && !piece.Terminal && !piece.Ignored
	switch to := piece.Other(from); {
	case arrives && (!to.IsEdge() || !l.Old.Exits.Has(to.Edge())):
		return yes
	case arrives || !from.IsEdge() && (here.Pieces != 0 || here.Stops != 0 || entered&l.New.Exits != 0):
		return maybe
	}
	return no
}

// entered has the edges at which a trace comes into a hex, or would if track met it there. It is
// not simple if a neighbour has parallel lanes.
func (w *World) entered(t *tracing, hex int) (edges track.Edges, simple bool) {
	board := t.board
	edges = t.reached[hex].Entered
	for edge, next := range w.Title.Grid.Hexes[hex].Neighbor {
		if next < 0 || t.reached[next].Pieces == 0 {
			continue
		}
		if !board.Layout.On(next).SingleLanes() {
			return 0, false
		}
		if !board.Layout.On(hex).Exits.Has(edge) && t.reached[next].Pieces&board.Layout.On(next).AtEdge(track.Opposite(edge)) != 0 {
			edges |= 1 << edge
		}
	}
	return edges, true
}

// follows reports whether, after a lay, some walk includes one of its pieces without crossing an edge twice.
func (w *World) follows(before *origin, l *Lay, pieces uint32) bool {
	o, to, t := *before, l.StopMap(), &w.borrowed().spare
	o.board = o.board.WithFace(l.Hex, l.New)
	t.aim(&o, func(p track.Place) track.Place {
		if p.Hex == l.Hex {
			p.Stop = to[p.Stop]
		}
		return p
	})
	t.walk.Watched = l.Hex
	if t.begin(w.Title.Grid, o.board); t.finds(l.Hex, func(track.Reached) bool { return t.Sure&pieces != 0 }) {
		return true
	}
	for doubtful := t.reached[l.Hex].Pieces & pieces; doubtful != 0; doubtful &= doubtful - 1 {
		i := bits.TrailingZeros32(doubtful)
		for _, end := range []track.Port{l.New.Pieces[i].A, l.New.Pieces[i].B} {
			if !end.IsEdge() {
				continue
			}
			t.walk.Barred = &track.Gate{Hex: l.Hex, Port: end}
			if t.begin(w.Title.Grid, o.board); t.finds(l.Hex, func(r track.Reached) bool { return r.Pieces>>i&1 != 0 }) {
				return true
			}
		}
	}
	return false
}
