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
	if n.board().Layout.On(l.Hex) != l.Old {
		value.Failf("the network and the lay are from different maps")
	}
	pieces := l.Added() | revalued(l)
	return slices.ContainsFunc(n.origins, func(o origin) bool {
		if known := w.predict(o, l, pieces); known != maybe {
			return known == yes
		}
		return w.follows(o, l, pieces)
	})
}

// revalued has a bit for each piece of a lay that ends at a stop whose value it changes.
func revalued(l *Lay) (pieces uint32) {
	to := l.StopMap()
	for i := range l.Old.Tile.Stops {
		if to[i] >= 0 && !slices.Equal(l.Old.Tile.Stops[i].Revenue, l.New.Tile.Stops[to[i]].Revenue) {
			pieces |= l.New.At(track.StopPort(to[i]))
		}
	}
	return pieces
}

type prediction uint8

const (
	no prediction = iota
	maybe
	yes
)

// predict uses the cached trace from before a lay to tell whether a new trace would include one of some pieces, which
// saves tracing each candidate lay. It would if it reaches one end of a piece, and the other is no edge that it may have crossed.
func (w *World) predict(o origin, l *Lay, pieces uint32) prediction {
	pieces &= l.New.InGauge(o.gauge)
	if pieces == 0 {
		return no
	}
	reached := w.trace(o)
	here := reached[l.Hex]
	if here.Open == 0 {
		return no
	}
	entered, simple := w.entered(o.board.Layout, reached, l.Hex)
	if !simple || !l.New.SingleLanes() || o.hexes.IndexOf(value.Hex.Of(l.Hex)) >= 0 || !l.KeepsTrack(false) {
		return maybe
	}
	result := no
	for ; pieces != 0; pieces &= pieces - 1 {
		piece := l.New.Pieces[bits.TrailingZeros32(pieces)]
		result = max(result, predictFrom(piece.A, piece, l, here, entered), predictFrom(piece.B, piece, l, here, entered))
	}
	return result
}

func predictFrom(from track.Port, piece track.Piece, l *Lay, here track.Reached, entered track.Edges) prediction {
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
func (w *World) entered(layout track.Layout, reached []track.Reached, hex int) (edges track.Edges, simple bool) {
	edges = reached[hex].Entered
	for edge, next := range w.Title.Grid.Hexes[hex].Neighbor {
		if next < 0 || reached[next].Pieces == 0 {
			continue
		}
		if !layout.On(next).SingleLanes() {
			return 0, false
		}
		if !layout.On(hex).Exits.Has(edge) && reached[next].Pieces&layout.On(next).AtEdge(track.Opposite(edge)) != 0 {
			edges |= 1 << edge
		}
	}
	return edges, true
}

// follows reports whether, after a lay, some walk includes one of its pieces without crossing an edge twice.
func (w *World) follows(o origin, l *Lay, pieces uint32) bool {
	to := l.StopMap()
	o.board = o.board.WithFace(l.Hex, l.New)
	walk := o.walk(func(stop value.Value) track.Place {
		p := placeOf(stop)
		if p.Hex == l.Hex {
			p.Stop = to[p.Stop]
		}
		return p
	})
	walk.Watched = l.Hex
	doubtful := w.piecesReached(o.board, walk, l.Hex) & pieces
	if w.tracer.Sure&pieces != 0 {
		return true
	}
	for ; doubtful != 0; doubtful &= doubtful - 1 {
		i := bits.TrailingZeros32(doubtful)
		for _, end := range []track.Port{l.New.Pieces[i].A, l.New.Pieces[i].B} {
			walk.Barred = &track.Gate{Hex: l.Hex, Port: end}
			if end.IsEdge() && w.piecesReached(o.board, walk, l.Hex)>>i&1 != 0 {
				return true
			}
		}
	}
	return false
}
