package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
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
	// UsualLegs is more than most routes have. A list with that capacity can stay on the stack.
	UsualLegs = 16
)

// Readings lists the paths that a written route could mean. If it has none, the second result is
// the index of the leg at which the track fails.
func (m Map) Readings(written []WrittenLeg) ([]Path, int) {
	work, hexes, longest := readingWork, 0, 0
	for _, leg := range written {
		hexes, longest = hexes+len(leg.Hexes), max(longest, len(leg.Hexes))
	}
	w := legWalk{Map: m, work: &work, found: make([]Leg, 0, len(written)),
		hexes: make([]int, 0, hexes+longest), uses: make([]int32, 0, hexes+longest)}
	options := make([][]Leg, 0, UsualLegs)
	for i, leg := range written {
		options = append(options, w.follow(leg))
		if len(options[i]) == 0 || work < 0 {
			return nil, i
		}
	}
	r, taken := reading{work: work}, make([]*Leg, 0, UsualLegs)
	for i := range options[0] {
		r.take(taken, &options[0][i], options[1:])
		from := options[0][i].From
		if len(written) > 1 && slices.ContainsFunc(options[1], func(next Leg) bool { return next.From == from || next.To == from }) {
			r.take(taken, options[0][i].reversed(), options[1:])
		}
	}
	return r.paths, r.furthest
}

// follow finds the legs that a written one could mean.
func (w *legWalk) follow(written WrittenLeg) []Leg {
	before := len(w.found)
	w.along = written.Hexes
	for i := range w.Layout.On(written.Hexes[0]).Tile.Stops {
		w.from(track.Place{Hex: written.Hexes[0], Stop: i})
	}
	return slices.DeleteFunc(w.found[before:], func(leg Leg) bool {
		named := written.Between
		return named != nil && (!slices.Contains(named, w.stop(leg.From).Number) || !slices.Contains(named, w.stop(leg.To).Number))
	})
}

// reading is a depth-first search for a choice of one option for each written leg, such that they join.
type reading struct {
	paths    []Path
	furthest int
	work     int
}

// take reads a written leg as one of its options, and goes on to the options of the rest.
func (r *reading) take(taken []*Leg, leg *Leg, rest [][]Leg) {
	r.work--
	if r.work < 0 || len(r.paths) == maxReadings {
		return
	}
	taken = append(taken, leg)
	if len(rest) == 0 {
		path := Path{Legs: slices.Clone(taken), Stops: make([]track.Place, len(taken)+1)}
		for i, leg := range path.Legs {
			path.Stops[i], path.Stops[i+1] = leg.From, leg.To
		}
		r.paths = append(r.paths, path)
		return
	}
	r.furthest = max(r.furthest, len(taken))
	for i := range rest[0] {
		switch next := &rest[0][i]; leg.To {
		case next.From:
			r.take(taken, next, rest[1:])
		case next.To:
			r.take(taken, next.reversed(), rest[1:])
		}
	}
}

// Write gives a leg's form in a record. The stops are named only where a hex alone is ambiguous.
func (m Map) Write(leg *Leg) WrittenLeg {
	w := WrittenLeg{Hexes: leg.Hexes}
	inner := 0
	for _, piece := range m.Layout.On(leg.From.Hex).Pieces {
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
