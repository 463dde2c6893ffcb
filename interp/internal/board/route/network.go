package route

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// network is the track that a fleet can use, as links between points. Where the graph has an arc for each way from
// one stop to the next, which can be millions, this has each stretch of track once.
type network struct {
	fleet  *fleet
	points []point // the fleet's stops, in their order, and then borders
	links  []link
}

// point is a stop, or a border between two hexes at which track forks or that a rule watches.
type point struct {
	hexes [2]int // of a border
	ends  []linkEnd
}

// linkEnd is one end of a link.
type linkEnd struct{ link, end int }

// link is track with no choice along it.
type link struct {
	points [2]int
	// inner says, for an end at a border, whether the link lies in the first of its hexes. A route that comes from one
	// side must leave by the other. Only the link on the first side has the border among its uses.
	inner    [2]bool
	terminal [2]bool
	gauges   track.Gauge
	hexes    []int
	uses     []int32
	forks    []int32 // the hexes with three ends that it passes. See numbering.of
}

// newNetwork keeps a point at each border that some places include.
func newNetwork(f *fleet, watched []track.Place) *network {
	n := &network{fleet: f, points: make([]point, len(f.stops))}
	n.addPassages()
	n.dropDeadEnds()
	for at := len(f.stops); at < len(n.points); at++ {
		if len(n.points[at].ends) == 2 && !n.includes(watched, at) {
			n.join(at)
		}
	}
	n.links = slices.DeleteFunc(n.links, func(l link) bool { return l.hexes == nil || l.points[0] == l.points[1] })
	n.index()
	return n
}

// addPassages adds a link for each way across a hex.
func (n *network) addPassages() {
	g, points := n.fleet.graph, map[int]int{} // by hex and port
	for i := range n.fleet.stops {
		place := n.fleet.place(int32(i))
		points[place.Hex*track.Ports+int(track.StopPort(place.Stop))] = i
	}
	add := func(hex int, ports [2]track.Port, pieces ...int) {
		face := g.Layout.On(hex)
		l := link{hexes: []int{hex}, gauges: track.Dual}
		for _, i := range pieces {
			piece := face.Pieces[i]
			l.gauges &= piece.Gauge
			if !piece.A.IsEdge() && !piece.B.IsEdge() {
				l.uses = append(l.uses, int32(-1-(hex*32+i)))
			}
		}
		for end, port := range ports {
			id := hex*track.Ports + int(port)
			if port.IsEdge() {
				next, beyond, ok := g.Grid.Cross(g.Layout, hex, port)
				if !ok {
					return
				}
				if l.inner[end] = hex < next; l.inner[end] {
					l.uses = append(l.uses, int32(id))
				} else {
					id = next*track.Ports + int(beyond)
				}
				if _, known := points[id]; !known {
					points[id], n.points = len(n.points), append(n.points, point{hexes: [2]int{min(hex, next), max(hex, next)}})
				}
			}
			at, usable := points[id]
			if !usable {
				return
			}
			l.points[end], l.terminal[end] = at, port.IsStop() && face.Pieces[pieces[end*(len(pieces)-1)]].Terminal
		}
		if ports[0].IsEdge() && ports[1].IsEdge() && face.EdgePorts() == 3 {
			l.forks = []int32{int32(g.Layout.Len()*track.Ports + hex)}
		}
		if l.gauges&n.fleet.train.Gauge != 0 {
			n.links = append(n.links, l)
		}
	}
	isJunction := func(p track.Port) bool { return !p.IsEdge() && !p.IsStop() }
	for hex, face := range g.Layout.All {
		for i, piece := range face.Pieces {
			junction := max(piece.A, piece.B)
			if !isJunction(junction) {
				add(hex, [2]track.Port{piece.A, piece.B}, i)
				continue
			}
			for later := face.At(junction) >> i >> 1; later != 0; later &= later - 1 {
				j := i + 1 + bits.TrailingZeros32(later)
				add(hex, [2]track.Port{piece.Other(junction), face.Pieces[j].Other(junction)}, i, j)
			}
		}
	}
}

func (n *network) index() {
	for i := range n.points {
		n.points[i].ends = nil
	}
	for i, l := range n.links {
		for end, at := range l.points {
			n.points[at].ends = append(n.points[at].ends, linkEnd{i, end})
		}
	}
}

func (n *network) isStop(at int) bool { return at < len(n.fleet.stops) }

func (n *network) isInner(e linkEnd) bool { return n.links[e.link].inner[e.end] }

// dropDeadEnds removes the links that end at a border with nothing beyond it.
func (n *network) dropDeadEnds() {
	for before := -1; before != len(n.links); {
		sides := make([][2]bool, len(n.points))
		for _, l := range n.links {
			for end, at := range l.points {
				sides[at] = [2]bool{sides[at][0] || l.inner[end], sides[at][1] || !l.inner[end]}
			}
		}
		dead := func(at int) bool { return !n.isStop(at) && sides[at] != [2]bool{true, true} }
		before = len(n.links)
		n.links = slices.DeleteFunc(n.links, func(l link) bool { return dead(l.points[0]) || dead(l.points[1]) })
	}
	n.index()
}

// join makes one link of the two at a border. The other is left with no hexes.
func (n *network) join(at int) {
	first, second := n.points[at].ends[0], n.points[at].ends[1]
	if first.link == second.link {
		return
	}
	kept, rest, far := &n.links[first.link], &n.links[second.link], 1-second.end
	if first.end == second.end {
		slices.Reverse(rest.hexes)
	}
	if first.end == 0 {
		kept.hexes, rest.hexes = rest.hexes, kept.hexes
	}
	kept.hexes, rest.hexes = append(kept.hexes, rest.hexes...), nil
	kept.uses, kept.forks, kept.gauges = append(kept.uses, rest.uses...), append(kept.forks, rest.forks...), kept.gauges&rest.gauges
	kept.points[first.end], kept.inner[first.end], kept.terminal[first.end] = rest.points[far], rest.inner[far], rest.terminal[far]
	ends := n.points[rest.points[far]].ends
	ends[slices.Index(ends, linkEnd{second.link, far})] = first
}

// includes reports whether a route that passes a point thereby includes one of some places.
func (n *network) includes(places []track.Place, at int) bool {
	return slices.ContainsFunc(places, func(p track.Place) bool {
		if n.isStop(at) {
			return covers(p, n.fleet.place(int32(at)))
		}
		a, b := n.points[at].hexes[0], n.points[at].hexes[1]
		return p.Stop == Anywhere && (p.Hex == a || p.Hex == b) || p == Crossing(a, b) || p == Crossing(b, a)
	})
}

func (e linkEnd) far() linkEnd { return linkEnd{e.link, 1 - e.end} }

func (n *network) at(e linkEnd) int { return n.links[e.link].points[e.end] }

// follows reports whether a route that arrives by one end can leave by another.
func (n *network) follows(in, out linkEnd) bool {
	switch at := n.at(in); {
	case at != n.at(out) || in.link == out.link:
		return false
	case n.isStop(at):
		return n.fleet.stops[at].passable && !n.links[in.link].terminal[in.end] && !n.links[out.link].terminal[out.end]
	}
	return n.isInner(in) != n.isInner(out)
}

// isLine reports whether each link of a route follows the one before, and no point comes twice. The judge takes that
// on trust within a leg.
func (n *network) isLine(route []linkEnd) bool {
	for i, e := range route {
		to := n.at(e.far())
		if i > 0 && !n.follows(route[i-1].far(), e) ||
			slices.ContainsFunc(route[:i], func(earlier linkEnd) bool { return n.at(earlier) == to }) {
			return false
		}
	}
	return true
}

// path lays out a line that begins at a stop, up to its last.
func (n *network) path(route []linkEnd) Path {
	path := Path{Stops: append(make([]track.Place, 0, 12), n.fleet.place(int32(n.at(route[0])))), Legs: make([]*Leg, 0, 12)}
	hexes, uses := make([]int, 0, 2*len(route)), make([]int32, 0, 2*len(route))
	var leg *Leg
	for _, e := range route {
		l := &n.links[e.link]
		if n.isStop(n.at(e)) {
			leg = &Leg{From: path.Stops[len(path.Stops)-1], Gauges: track.Dual, Terminal: [2]bool{l.terminal[e.end]}}
			hexes, uses = hexes[len(hexes):], uses[len(uses):]
		}
		hexes, uses, leg.Gauges = append(hexes, l.hexes...), append(uses, l.uses...), leg.Gauges&l.gauges
		if e.end == 1 {
			slices.Reverse(hexes[len(hexes)-len(l.hexes):])
		}
		if to := n.at(e.far()); n.isStop(to) {
			leg.To, leg.Terminal[1] = n.fleet.place(int32(to)), l.terminal[1-e.end]
			leg.Hexes, leg.Uses, leg.digest = slices.Clip(hexes), slices.Clip(uses), digestOf(uses)
			path.Stops, path.Legs = append(path.Stops, leg.To), append(path.Legs, leg)
		}
	}
	return path
}
