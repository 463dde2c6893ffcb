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
	hexes := 0
	for _, leg := range written {
		hexes += len(leg.Hexes)
	}
	r := reading{ends: make([]int, len(written)+1), work: readingWork}
	w := legWalk{Map: m, work: &r.work, found: make([]Leg, 0, len(written)), hexes: make([]int, 0, hexes+8), uses: make([]int32, 0, hexes+8)}
	for i, leg := range written {
		w.follow(leg)
		if r.ends[i+1] = len(w.found); r.ends[i+1] == r.ends[i] {
			return nil, i
		}
	}
	r.options = w.found
	legs := make([]turned, 0, len(written))
	for i := range r.options[:r.ends[1]] {
		r.extend(append(legs, turned{&r.options[i], false}))
		if len(written) > 1 {
			r.extend(append(legs, turned{&r.options[i], true}))
		}
	}
	return r.paths, r.furthest
}

// follow adds the legs that a written one could mean.
func (w *legWalk) follow(written WrittenLeg) {
	before := len(w.found)
	w.along = written.Hexes
	for i := range w.Layout[written.Hexes[0]].Tile.Stops {
		w.from(track.Place{Hex: written.Hexes[0], Stop: i})
	}
	if named := written.Between; named != nil {
		w.found = w.found[:before+len(slices.DeleteFunc(w.found[before:], func(leg Leg) bool {
			return !slices.Contains(named, w.stop(leg.From).Number) || !slices.Contains(named, w.stop(leg.To).Number)
		}))]
	}
}

// turned is a leg, perhaps to be taken backwards.
type turned struct {
	*Leg
	backwards bool
}

type reading struct {
	options  []Leg
	ends     []int // those of written leg i run from ends[i] to ends[i+1]
	paths    []Path
	furthest int
	work     int
}

func (r *reading) extend(legs []turned) {
	if r.work--; r.work < 0 || len(r.paths) == maxReadings {
		return
	}
	if len(legs) == len(r.ends)-1 {
		r.keep(legs)
		return
	}
	r.furthest = max(r.furthest, len(legs))
	last := legs[len(legs)-1]
	end := last.To
	if last.backwards {
		end = last.From
	}
	for i := r.ends[len(legs)]; i < r.ends[len(legs)+1]; i++ {
		if next := &r.options[i]; end == next.From || end == next.To {
			r.extend(append(legs, turned{next, end == next.To}))
		}
	}
}

func (r *reading) keep(legs []turned) {
	path := Path{Legs: make([]*Leg, len(legs)), Stops: make([]track.Place, len(legs)+1)}
	for i, leg := range legs {
		if path.Legs[i] = leg.Leg; leg.backwards {
			path.Legs[i] = leg.reversed()
		}
		path.Stops[i], path.Stops[i+1] = path.Legs[i].From, path.Legs[i].To
	}
	r.paths = append(r.paths, path)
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
