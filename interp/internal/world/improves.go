package world

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/state"
	"github.com/trestle18xx/trestle/interp/internal/track"
	"github.com/trestle18xx/trestle/interp/internal/value"
)

// improves reports whether, after a lay, a network would include a new piece of it, or a piece
// whose stop has changed in value.
func (w *World) improves(n *Network, l *Lay) bool {
	if n.board.Layout[l.Hex] != l.Old {
		value.Failf("the network and the lay are from different maps")
	}
	added, to := l.Added(), l.StopMap()
	var revalued uint32
	for i := range l.Old.Tile.Stops {
		if to[i] >= 0 && !slices.Equal(l.Old.Tile.Stops[i].Revenue, l.New.Tile.Stops[to[i]].Revenue) {
			if revalued |= l.New.At(track.StopPort(to[i])); n.at(l.Hex).Pieces&l.Old.At(track.StopPort(i)) != 0 && l.KeepsTrack(false) && !w.Retrace {
				return true
			}
		}
	}
	var after *state.Board
	for _, t := range n.traces {
		switch w.foresee(n.board, t, l, added|revalued) {
		case yes:
			return true
		case no:
			continue
		}
		if after == nil {
			after = n.board.WithFace(l.Hex, l.New)
		}
		o := t.origin
		if o.from, o.through = carried(o.from, l.Hex, to), carried(o.through, l.Hex, to); w.follows(after, o, l.Hex, added|revalued) {
			return true
		}
	}
	return false
}

type forecast uint8

const (
	no forecast = iota
	maybe
	yes
)

// foresee says whether a trace would include one of some new pieces, where that is plain without
// tracing again. It does so if it arrives at one end, and the other is not an edge that it may have crossed.
func (w *World) foresee(board *state.Board, t *trace, l *Lay, pieces uint32) forecast {
	here := t.reached[l.Hex]
	if w.Retrace {
		return maybe
	}
	if here.Open == 0 {
		return no
	}
	entered, simple := w.entered(board, t, l.Hex)
	if !simple || !l.New.SingleLanes() || slices.Contains(t.hexes, l.Hex) || !l.KeepsTrack(false) {
		return maybe
	}
	result := no
	for ; pieces != 0; pieces &= pieces - 1 {
		if piece := l.New.Pieces[bits.TrailingZeros32(pieces)]; piece.Gauge&t.gauge != 0 {
			result = max(result, foreseeFrom(piece.A, piece, l, here, entered), foreseeFrom(piece.B, piece, l, here, entered))
		}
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
func (w *World) entered(board *state.Board, t *trace, hex int) (edges track.Edges, simple bool) {
	edges = t.reached[hex].Entered
	for edge, next := range w.Title.Grid.Hexes[hex].Neighbor {
		if next < 0 || t.reached[next].Pieces == 0 {
			continue
		}
		if !board.Layout[next].SingleLanes() {
			return 0, false
		}
		if !board.Layout[hex].Exits.Has(edge) && t.reached[next].Pieces&board.Layout[next].AtEdge(track.Opposite(edge)) != 0 {
			edges |= 1 << edge
		}
	}
	return edges, true
}

func carried(places []track.Place, hex int, to [track.MaxStops]int) (moved []track.Place) {
	for _, p := range places {
		if p.Hex == hex {
			p.Stop = to[p.Stop]
		}
		if p.Stop >= 0 {
			moved = append(moved, p)
		}
	}
	return moved
}

// follows reports whether some walk includes one of a hex's pieces, without crossing an edge twice.
func (w *World) follows(board *state.Board, o origin, hex int, pieces uint32) bool {
	o.watched = hex
	doubtful := w.glance(board, o)[hex].Pieces & pieces
	if w.tracer.Sure&pieces != 0 {
		return true
	}
	for ; doubtful != 0; doubtful &= doubtful - 1 {
		i := bits.TrailingZeros32(doubtful)
		piece := board.Layout[hex].Pieces[i]
		for _, end := range []track.Port{piece.A, piece.B} {
			if o.barred = (&track.Gate{Hex: hex, Port: end}); end.IsEdge() && w.glance(board, o)[hex].Pieces>>i&1 != 0 {
				return true
			}
		}
	}
	return false
}
