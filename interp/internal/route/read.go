package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// WrittenLeg is a leg as a record gives it: hexes, in either direction.
type WrittenLeg struct {
	Hexes []int
	// Between holds the numbers of the two stops, where a leg inside one hex names them.
	Between []int
}

const (
	maxReadings = 256
	readingWork = 1 << 16
)

// Readings lists the paths that a written route could mean. If it has none, the second result is
// the index of the leg at which the track fails.
func (m Map) Readings(written []WrittenLeg) ([]Path, int) {
	r := reading{options: make([][]*Leg, len(written)), work: readingWork}
	for i, w := range written {
		if r.options[i] = m.legsAlong(w, &r.work); len(r.options[i]) == 0 {
			return nil, i
		}
	}
	legs := make([]*Leg, 0, len(written))
	for _, first := range r.options[0] {
		r.extend(append(legs, first))
		if len(written) > 1 {
			r.extend(append(legs, first.reversed()))
		}
	}
	return r.paths, r.furthest
}

func (m Map) legsAlong(w WrittenLeg, work *int) (legs []*Leg) {
	for i := range m.Layout[w.Hexes[0]].Tile.Stops {
		for _, leg := range m.legsFrom(track.Place{Hex: w.Hexes[0], Stop: i}, w.Hexes, work) {
			if w.Between == nil || slices.Contains(w.Between, m.stop(leg.From).Number) && slices.Contains(w.Between, m.stop(leg.To).Number) {
				legs = append(legs, leg)
			}
		}
	}
	return legs
}

type reading struct {
	options  [][]*Leg
	paths    []Path
	furthest int
	work     int
}

func (r *reading) extend(legs []*Leg) {
	if r.work--; r.work < 0 || len(r.paths) == maxReadings {
		return
	}
	if len(legs) == len(r.options) {
		path := Path{Legs: slices.Clone(legs), Stops: append(make([]track.Place, 0, len(legs)+1), legs[0].From)}
		for _, leg := range legs {
			path.Stops = append(path.Stops, leg.To)
		}
		r.paths = append(r.paths, path)
		return
	}
	r.furthest = max(r.furthest, len(legs))
	for _, next := range r.options[len(legs)] {
		switch legs[len(legs)-1].To {
		case next.From:
			r.extend(append(legs, next))
		case next.To:
			r.extend(append(legs, next.reversed()))
		}
	}
}

// Write gives a leg's form in a record. The stops are named only where a hex alone is ambiguous.
func (m Map) Write(leg *Leg) WrittenLeg {
	w := WrittenLeg{Hexes: leg.Hexes}
	inner := 0
	for _, piece := range m.Layout[leg.From.Hex].Pieces {
		if piece.A.IsStop() && piece.B.IsStop() {
			inner++
		}
	}
	if len(leg.Hexes) == 1 && inner > 1 {
		a, b := m.stop(leg.From).Number, m.stop(leg.To).Number
		w.Between = []int{min(a, b), max(a, b)}
	}
	return w
}
