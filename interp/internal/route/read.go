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

// Reader reads the routes of one game. Companies run over the same legs turn after turn, so it keeps
// those that it has followed for as long as their tiles stay. The zero value is ready for use.
type Reader struct {
	known [][]*knownLeg // by first hex

	room     *room
	walk     legWalk     // kept for its memory
	spare    int         // the work left to it
	options  []*knownLeg // for each written leg
	taken    []*Leg
	paths    []Path
	furthest int
	work     int
}

// knownLeg is what a written leg means on some faces.
type knownLeg struct {
	WrittenLeg
	faces []*track.Face
	legs  []Leg
	// backwards has each of those the other way, once that is needed.
	backwards []*Leg
	work      int // that it took to follow
}

// Room gives empty lists in which to put a written route of ordinary length.
func (r *Reader) Room() (legs []WrittenLeg, hexes []int) {
	if r.room == nil {
		r.room = &room{}
	}
	return r.room.legs[:0], r.room.hexes[:0]
}

type room struct {
	legs  [16]WrittenLeg
	hexes [64]int
}

// Readings lists the paths that a written route could mean. If it has none, the second result is
// the index of the leg at which the track fails. The list is good until the next call, and its paths for ever.
func (r *Reader) Readings(m Map, written []WrittenLeg) ([]Path, int) {
	r.options, r.paths, r.furthest, r.work = r.options[:0], r.paths[:0], 0, readingWork
	for i, leg := range written {
		known := r.follow(m, leg)
		if r.work -= known.work; len(known.legs) == 0 || r.work < 0 {
			return nil, i
		}
		r.options = append(r.options, known)
	}
	for i := range r.options[0].legs {
		r.take(0, i, false)
		if len(written) > 1 {
			r.take(0, i, true)
		}
	}
	return r.paths, r.furthest
}

func (r *Reader) follow(m Map, written WrittenLeg) *knownLeg {
	if r.known == nil {
		r.known = make([][]*knownLeg, m.Layout.Len())
	}
	all := &r.known[written.Hexes[0]]
	at := slices.IndexFunc(*all, func(k *knownLeg) bool {
		return slices.Equal(k.Hexes, written.Hexes) && slices.Equal(k.Between, written.Between)
	})
	if at >= 0 && slices.EqualFunc((*all)[at].faces, written.Hexes, func(face *track.Face, hex int) bool { return face == m.Layout.On(hex) }) {
		return (*all)[at]
	}
	known := r.trace(m, written)
	if at >= 0 {
		(*all)[at] = known
	} else if len(known.legs) > 0 { // so that refused actions leave nothing behind
		*all = append(*all, known)
	}
	return known
}

// trace finds the legs that a written one could mean.
func (r *Reader) trace(m Map, written WrittenLeg) *knownLeg {
	w := &r.walk
	r.spare = readingWork
	w.restart(m, written.Hexes, &r.spare)
	for i := range m.Layout.On(written.Hexes[0]).Tile.Stops {
		w.from(track.Place{Hex: written.Hexes[0], Stop: i})
	}
	if named := written.Between; named != nil {
		w.found = slices.DeleteFunc(w.found, func(leg Leg) bool {
			return !slices.Contains(named, m.stop(leg.From).Number) || !slices.Contains(named, m.stop(leg.To).Number)
		})
	}
	known := &knownLeg{WrittenLeg: WrittenLeg{slices.Clone(written.Hexes), written.Between}, faces: make([]*track.Face, len(written.Hexes)),
		legs: slices.Clone(w.found), work: readingWork - r.spare}
	for i, leg := range known.legs {
		known.legs[i].Hexes, known.legs[i].Uses = known.Hexes, slices.Clone(leg.Uses)
	}
	for i, hex := range written.Hexes {
		known.faces[i] = m.Layout.On(hex)
	}
	return known
}

// take reads a written leg as one of its options, and goes on to the next.
func (r *Reader) take(at, option int, backwards bool) {
	if r.work--; r.work < 0 || len(r.paths) == maxReadings {
		return
	}
	known := r.options[at]
	leg := &known.legs[option]
	if backwards {
		if known.backwards == nil {
			known.backwards = make([]*Leg, len(known.legs))
		}
		if known.backwards[option] == nil {
			known.backwards[option] = leg.reversed()
		}
		leg = known.backwards[option]
	}
	if r.taken = append(r.taken[:at], leg); len(r.taken) == len(r.options) {
		r.keep()
		return
	}
	r.furthest = max(r.furthest, at+1)
	for i := range r.options[at+1].legs {
		if next := &r.options[at+1].legs[i]; leg.To == next.From || leg.To == next.To {
			r.take(at+1, i, leg.To == next.To)
		}
	}
}

func (r *Reader) keep() {
	path := Path{Legs: slices.Clone(r.taken), Stops: make([]track.Place, len(r.taken)+1)}
	for i, leg := range path.Legs {
		path.Stops[i], path.Stops[i+1] = leg.From, leg.To
	}
	r.paths = append(r.paths, path)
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
