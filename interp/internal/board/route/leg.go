package route

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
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
	// digest has a bit for each of those, so that most legs are told apart at once.
	digest uint64
}

// legWalk follows track from one stop to each next one. It takes its steps out of a budget of work.
type legWalk struct {
	Map
	along   []int // if not nil, the only hexes to follow
	longest int   // if not 0, the most hexes of a leg
	work    *int
	found   []Leg

	// The leg so far, whose hexes and uses lie at the ends of these lists. Those of the legs found
	// lie before them, so that a leg needs no memory of its own.
	leg         Leg
	hexes       []int
	uses        []int32
	hexN, usesN int
}

// LegsFrom lists the legs that leave a stop.
func (m Map) LegsFrom(stop track.Place) []Leg {
	work := readingWork
	w := legWalk{Map: m, work: &work}
	w.from(stop)
	return w.found
}

// from adds the legs that leave a stop to those found.
func (w *legWalk) from(stop track.Place) {
	w.leg, w.hexes, w.hexN = Leg{From: stop, Gauges: track.Dual}, append(w.hexes, stop.Hex), 1
	w.leave(stop.Hex, track.StopPort(stop.Stop), 0)
	w.hexes = w.hexes[:len(w.hexes)-1]
}

// leave tries each piece at a port, other than those in the set `but`.
func (w *legWalk) leave(hex int, from track.Port, but uint32) {
	*w.work--
	if *w.work < 0 {
		return
	}
	face := w.Layout.On(hex)
	gauges, hexN, usesN := w.leg.Gauges, w.hexN, w.usesN
	for pieces := face.At(from) &^ but; pieces != 0; pieces &= pieces - 1 {
		i := bits.TrailingZeros32(pieces)
		piece := face.Pieces[i]
		w.leg.Gauges = gauges & piece.Gauge
		if from.IsStop() {
			w.leg.Terminal[0] = piece.Terminal
		}
		if to := piece.Other(from); from.IsEdge() || to.IsEdge() || w.use(-1-(hex*32+i)) {
			w.arrive(hex, to, i)
		}
		w.hexes, w.uses = w.hexes[:len(w.hexes)-w.hexN+hexN], w.uses[:len(w.uses)-w.usesN+usesN]
		w.hexN, w.usesN = hexN, usesN
	}
}

func (w *legWalk) arrive(hex int, at track.Port, piece int) {
	switch {
	case at.IsStop():
		leg := w.leg
		leg.To, leg.Terminal[1] = track.Place{Hex: hex, Stop: at.Stop()}, w.Layout.On(hex).Pieces[piece].Terminal
		if leg.To != leg.From && (w.along == nil || len(w.along) == w.hexN) {
			leg.Hexes, leg.Uses = slices.Clip(w.hexes[len(w.hexes)-w.hexN:]), slices.Clip(w.uses[len(w.uses)-w.usesN:])
			leg.digest = digestOf(leg.Uses)
			w.found, w.hexes, w.uses = append(w.found, leg), append(w.hexes, leg.Hexes...), append(w.uses, leg.Uses...)
		}
	case at.IsEdge():
		next, port, ok := w.Grid.Cross(w.Layout, hex, at)
		if !ok || w.hexN == w.longest || w.along != nil && (w.hexN == len(w.along) || w.along[w.hexN] != next) {
			return
		}
		if w.use(min(hex*track.Ports+int(at), next*track.Ports+int(port))) {
			w.hexes, w.hexN = append(w.hexes, next), w.hexN+1
			w.leave(next, port, 0)
		}
	default:
		w.leave(hex, at, 1<<piece)
	}
}

func digestOf(uses []int32) (digest uint64) {
	for _, id := range uses {
		digest |= 1 << (uint32(id) * 0x9e3779b1 >> 26)
	}
	return digest
}

func (w *legWalk) use(id int) bool {
	if slices.Contains(w.uses[len(w.uses)-w.usesN:], int32(id)) {
		return false
	}
	w.uses, w.usesN = append(w.uses, int32(id)), w.usesN+1
	return true
}

// reverse makes it run the other way. Its Hexes must be its own.
func (l *Leg) reverse() {
	l.From, l.To, l.Terminal = l.To, l.From, [2]bool{l.Terminal[1], l.Terminal[0]}
	slices.Reverse(l.Hexes)
}

func (l Leg) reversed() *Leg {
	l.Hexes = slices.Clone(l.Hexes)
	l.reverse()
	return &l
}

// Overlaps reports whether two paths use the same track.
func (p Path) Overlaps(other Path) bool {
	for _, a := range p.Legs {
		if a.overlapsAny(other.Legs) {
			return true
		}
	}
	return false
}

func (l *Leg) overlapsAny(others []*Leg) bool {
	for _, other := range others {
		if l.digest&other.digest != 0 && shareAny(l.Uses, other.Uses) {
			return true
		}
	}
	return false
}

func shareAny(uses, others []int32) bool {
	for _, u := range uses {
		if slices.Contains(others, u) {
			return true
		}
	}
	return false
}
