package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// Leg is the track between two consecutive stops.
type Leg struct {
	From, To track.Place
	Hexes    []int       // every hex passed, from From to To
	Gauges   track.Gauge // the trains that can use all of it
	// Terminal says, for From and To, whether a route that uses this leg must end there.
	Terminal [2]bool
	// Uses identifies what only one route may use: each edge crossed and each piece that touches no edge.
	Uses []int32
}

// legWalk follows track from one stop to each next one.
type legWalk struct {
	Map
	leg   Leg
	along []int // if not nil, the only hexes to follow
	found []*Leg
	work  *int
}

// legsFrom lists the legs that leave a stop, and takes its steps out of a budget of work.
func (m Map) legsFrom(from track.Place, along []int, work *int) []*Leg {
	var hexes [16]int
	var uses [16]int32
	w := legWalk{Map: m, along: along, work: work, leg: Leg{From: from, Hexes: append(hexes[:0], from.Hex), Uses: uses[:0], Gauges: track.Dual}}
	w.leave(from.Hex, track.StopPort(from.Stop), 0)
	return w.found
}

// leave tries each piece at a port, other than those in the set `but`.
func (w *legWalk) leave(hex int, from track.Port, but uint32) {
	if *w.work--; *w.work < 0 {
		return
	}
	face := w.Layout[hex]
	eachBit(face.At(from)&^but, func(i int) {
		saved, piece := w.leg, face.Pieces[i]
		w.leg.Gauges &= piece.Gauge
		if from.IsStop() {
			w.leg.Terminal[0] = piece.Terminal
		}
		to := piece.Other(from)
		if from.IsEdge() || to.IsEdge() || w.use(-1-(hex*32+i)) {
			w.arrive(hex, to, i)
		}
		w.leg = saved
	})
}

func (w *legWalk) arrive(hex int, at track.Port, piece int) {
	switch {
	case at.IsStop():
		leg := w.leg
		leg.To, leg.Terminal[1] = track.Place{Hex: hex, Stop: at.Stop()}, w.Layout[hex].Pieces[piece].Terminal
		if leg.To != leg.From && (w.along == nil || len(w.along) == len(leg.Hexes)) {
			leg.Hexes, leg.Uses = slices.Clone(leg.Hexes), slices.Clone(leg.Uses)
			w.found = append(w.found, &leg)
		}
	case at.IsEdge():
		next, port, ok := w.Grid.Cross(w.Layout, hex, at)
		if n := len(w.leg.Hexes); !ok || w.along != nil && (n == len(w.along) || w.along[n] != next) {
			return
		}
		if w.use(min(hex*track.Ports+int(at), next*track.Ports+int(port))) {
			w.leg.Hexes = append(w.leg.Hexes, next)
			w.leave(next, port, 0)
		}
	default:
		w.leave(hex, at, 1<<piece)
	}
}

func (w *legWalk) use(id int) bool {
	if slices.Contains(w.leg.Uses, int32(id)) {
		return false
	}
	w.leg.Uses = append(w.leg.Uses, int32(id))
	return true
}

func (l *Leg) reversed() *Leg {
	r := *l
	r.From, r.To, r.Terminal = l.To, l.From, [2]bool{l.Terminal[1], l.Terminal[0]}
	r.Hexes = slices.Clone(l.Hexes)
	slices.Reverse(r.Hexes)
	return &r
}

// Overlaps reports whether two paths use the same track.
func (p Path) Overlaps(other Path) bool {
	for _, a := range p.Legs {
		if slices.ContainsFunc(other.Legs, a.overlaps) {
			return true
		}
	}
	return false
}

func (l *Leg) overlaps(other *Leg) bool {
	return slices.ContainsFunc(l.Uses, func(id int32) bool { return slices.Contains(other.Uses, id) })
}
