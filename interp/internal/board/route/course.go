package route

import "github.com/trestle18xx/trestle/interp/internal/board/track"

// Course is what a game keeps of a Path: each stop, and between them each hex passed.
// It is small, and shares no memory with a search or a Reader.
type Course []Waypoint

// Waypoint is a stop, or a hex that is passed between two.
type Waypoint struct {
	Hex  int16
	stop int8 // or passing
}

const passing = -1

// Waypoints is the length of its Course.
func (p Path) Waypoints() int {
	n := len(p.Stops)
	for _, leg := range p.Legs {
		n += max(len(leg.Hexes)-2, 0)
	}
	return n
}

// AppendCourse adds its waypoints to a list.
func (p Path) AppendCourse(c Course) Course {
	for i, stop := range p.Stops {
		c = append(c, Waypoint{int16(stop.Hex), int8(stop.Stop)})
		if i < len(p.Legs) {
			for hexes, at := p.Legs[i].Hexes, 1; at < len(hexes)-1; at++ {
				c = append(c, Waypoint{int16(hexes[at]), passing})
			}
		}
	}
	return c
}

// Stops yields its stops in order.
func (c Course) Stops(yield func(track.Place) bool) {
	for _, w := range c {
		if w.stop != passing && !yield(w.place()) {
			return
		}
	}
}

func (w Waypoint) place() track.Place { return track.Place{Hex: int(w.Hex), Stop: int(w.stop)} }

// Legs yields its legs in order, with only their ends and hexes. Each is good until the next.
func (c Course) Legs(yield func(*Leg) bool) {
	leg := Leg{Hexes: make([]int, 0, len(c))}
	for from, to := 0, 1; to < len(c); to++ {
		if c[to].stop == passing {
			continue
		}
		leg.From, leg.To, leg.Hexes = c[from].place(), c[to].place(), append(leg.Hexes[:0], int(c[from].Hex))
		for _, w := range c[from+1 : to+1] {
			if int(w.Hex) != leg.Hexes[len(leg.Hexes)-1] { // two stops can share a hex
				leg.Hexes = append(leg.Hexes, int(w.Hex))
			}
		}
		from = to
		if !yield(&leg) {
			return
		}
	}
}
