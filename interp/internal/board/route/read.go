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
)

// Reader reads the routes of one game. Companies run over the same legs turn after turn, so it keeps
// those that it has followed for as long as their tiles stay. The zero value is ready for use.
type Reader struct {
	known    []*knownLeg // the latest from each hex
	followed int         // how many hexes went into those

	// The known legs lie in these,
	knownLegs stock[knownLeg]
	legs      stock[Leg]
	faces     stock[*track.Face]
	hexes     stock[int]
	uses      stock[int32]
	// and the paths of the run in hand in these.
	lines stock[*Leg]
	stops stock[track.Place]

	room struct {
		legs  [16]WrittenLeg
		hexes [64]int
	}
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
	earlier *knownLeg // from the same hex
	faces   []*track.Face
	legs    []Leg
	// backwards has each of those the other way, once that is needed.
	backwards []Leg
	work      int // that it took to follow
}

// Forget readies it for another game.
func (r *Reader) Forget() {
	r.known, r.followed = r.known[:0], 0
	r.knownLegs.used, r.legs.used, r.faces.used, r.hexes.used, r.uses.used = 0, 0, 0, 0, 0
}

// BeginRun ends the life of all the paths read so far.
func (r *Reader) BeginRun() {
	const mostFollowed = 4096 // so that refused actions cannot pile up
	if r.lines.used, r.stops.used = 0, 0; r.followed > mostFollowed {
		r.Forget()
	}
}

// Room gives empty lists in which to put a written route of ordinary length.
func (r *Reader) Room() (legs []WrittenLeg, hexes []int) { return r.room.legs[:0], r.room.hexes[:0] }

// Readings lists the paths that a written route could mean. If it has none, the second result is
// the index of the leg at which the track fails. The list is good until the next call, and its paths until BeginRun.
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
	if len(r.known) == 0 {
		r.known = append(r.known, make([]*knownLeg, m.Layout.Len())...)
	}
	link := &r.known[written.Hexes[0]]
	for *link != nil && (!slices.Equal((*link).Hexes, written.Hexes) || !slices.Equal((*link).Between, written.Between)) {
		link = &(*link).earlier
	}
	old := *link
	if old != nil && slices.EqualFunc(old.faces, written.Hexes, func(face *track.Face, hex int) bool { return face == m.Layout.On(hex) }) {
		return old
	}
	if *link = r.trace(m, written); old != nil {
		(*link).earlier = old.earlier
	}
	return *link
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
	known := &r.knownLegs.take(1)[0]
	known.Hexes, known.Between, known.faces = r.hexes.clone(written.Hexes), written.Between, r.faces.take(len(written.Hexes))
	known.legs, known.work = r.legs.clone(w.found), readingWork-r.spare
	for i := range known.legs {
		known.legs[i].Hexes, known.legs[i].Uses = known.Hexes, r.uses.clone(known.legs[i].Uses)
	}
	r.followed += len(written.Hexes)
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
		leg = &r.backwards(known)[option]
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

func (r *Reader) backwards(known *knownLeg) []Leg {
	if known.backwards == nil {
		known.backwards = r.legs.clone(known.legs)
		for i := range known.backwards {
			known.backwards[i].Hexes = r.hexes.clone(known.Hexes)
			known.backwards[i].reverse()
		}
	}
	return known.backwards
}

func (r *Reader) keep() {
	path := Path{Legs: r.lines.clone(r.taken), Stops: r.stops.take(len(r.taken) + 1)}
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
