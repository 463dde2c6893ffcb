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
	points []point // the fleet's stops, in their order, and then junctions and borders
	links  []link
}

// point is a stop, a junction, or a border between two hexes at which track forks.
type point struct {
	id     int    // by hex and port, so that it is the same for every fleet
	hexes  [2]int // which differ only for a border
	pieces int    // how many meet at a stop or a junction
	ends   []linkEnd
}

func (p *point) isBorder() bool { return p.hexes[0] != p.hexes[1] }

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

func newNetwork(f *fleet) *network {
	n := &network{fleet: f}
	n.addPieces()
	n.dropDeadEnds()
	for at := len(f.stops); at < len(n.points); at++ {
		ends := n.points[at].ends
		if len(ends) != 2 || ends[0].link == ends[1].link {
			continue
		}
		// A route can come back only to a junction. Such a loop keeps a point, so that its link has two.
		if far := n.at(ends[0].far()); far != n.at(ends[1].far()) || n.isStop(far) || n.points[far].isBorder() {
			n.join(at)
		}
	}
	n.links = slices.DeleteFunc(n.links, func(l link) bool { return l.hexes == nil || l.points[0] == l.points[1] })
	n.index()
	return n
}

// addPieces adds a link for each piece of track.
func (n *network) addPieces() {
	g, points := n.fleet.graph, map[int]int{} // by id
	pointAt := func(hex int, port track.Port, beyond int) int {
		id := hex*track.Ports + int(port)
		if _, known := points[id]; !known {
			pieces := bits.OnesCount32(g.Layout.On(hex).At(port))
			points[id], n.points = len(n.points), append(n.points, point{id: id, hexes: [2]int{hex, beyond}, pieces: pieces})
		}
		return points[id]
	}
	for i := range n.fleet.stops {
		place := n.fleet.place(int32(i))
		pointAt(place.Hex, track.StopPort(place.Stop), place.Hex)
	}
	attach := func(l *link, end int, port track.Port) (ok bool) {
		hex := l.hexes[0]
		id := hex*track.Ports + int(port)
		switch {
		case port.IsStop():
			l.points[end], ok = points[id]
			return ok
		case !port.IsEdge():
			l.points[end] = pointAt(hex, port, hex)
			return true
		}
		next, beyond, ok := g.Grid.Cross(g.Layout, hex, port)
		if ok && hex < next {
			l.points[end], l.inner[end], l.uses = pointAt(hex, port, next), true, append(l.uses, int32(id))
		} else if ok {
			l.points[end] = pointAt(next, beyond, hex)
		}
		return ok
	}
	for hex, face := range g.Layout.All {
		for i, piece := range face.Pieces {
			l := link{hexes: []int{hex}, gauges: piece.Gauge}
			l.terminal = [2]bool{piece.Terminal && piece.A.IsStop(), piece.Terminal && piece.B.IsStop()}
			if !piece.A.IsEdge() && !piece.B.IsEdge() {
				l.uses = []int32{int32(-1 - (hex*32 + i))}
			} else if piece.A.IsEdge() && piece.B.IsEdge() && face.EdgePorts() == 3 {
				l.forks = []int32{int32(g.Layout.Len()*track.Ports + hex)}
			}
			if l.gauges&n.fleet.train.Gauge != 0 && attach(&l, 0, piece.A) && attach(&l, 1, piece.B) && l.points[0] != l.points[1] {
				n.links = append(n.links, l)
			}
		}
	}
}

func (n *network) index() {
	for i := range n.points {
		n.points[i].ends = n.points[i].ends[:0]
	}
	for i, l := range n.links {
		for end, at := range l.points {
			n.points[at].ends = append(n.points[at].ends, linkEnd{i, end})
		}
	}
}

func (n *network) isStop(at int) bool { return at < len(n.fleet.stops) }

func (n *network) isInner(e linkEnd) bool { return n.links[e.link].inner[e.end] }

// dropDeadEnds removes the links that end at a junction or a border with nothing beyond it.
func (n *network) dropDeadEnds() {
	for before := -1; before != len(n.links); {
		n.index()
		dead := make([]bool, len(n.points))
		for at := len(n.fleet.stops); at < len(n.points); at++ {
			ends := n.points[at].ends
			dead[at] = !slices.ContainsFunc(ends, func(e linkEnd) bool { return n.follows(ends[0], e) })
		}
		before = len(n.links)
		n.links = slices.DeleteFunc(n.links, func(l link) bool { return dead[l.points[0]] || dead[l.points[1]] })
	}
}

// join makes one link of the two at a point. The other is left with no hexes.
func (n *network) join(at int) {
	first, second := n.points[at].ends[0], n.points[at].ends[1]
	kept, rest, far := &n.links[first.link], &n.links[second.link], 1-second.end
	if first.end == second.end {
		slices.Reverse(rest.hexes)
	}
	if first.end == 0 {
		kept.hexes, rest.hexes = rest.hexes, kept.hexes
	}
	kept.hexes, rest.hexes = slices.Compact(append(kept.hexes, rest.hexes...)), nil
	kept.uses, kept.forks, kept.gauges = append(kept.uses, rest.uses...), append(kept.forks, rest.forks...), kept.gauges&rest.gauges
	kept.points[first.end], kept.inner[first.end], kept.terminal[first.end] = rest.points[far], rest.inner[far], rest.terminal[far]
	ends := n.points[rest.points[far]].ends
	ends[slices.Index(ends, linkEnd{second.link, far})] = first
}

// includes reports whether a point is one of some places. A border is only a Crossing: its hexes are those of its links.
func (n *network) includes(places []track.Place, at int) bool {
	return slices.ContainsFunc(places, func(p track.Place) bool {
		if n.isStop(at) {
			return covers(p, n.fleet.place(int32(at)))
		}
		a, b := n.points[at].hexes[0], n.points[at].hexes[1]
		if a == b {
			return p == track.Place{Hex: a, Stop: Anywhere}
		}
		return p == Crossing(a, b) || p == Crossing(b, a)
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
	return n.isInner(in) != n.isInner(out) || !n.points[n.at(in)].isBorder()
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
			hexes = slices.Compact(hexes) // a junction's is in the links on both sides
			leg.Hexes, leg.Uses, leg.digest = slices.Clip(hexes), slices.Clip(uses), digestOf(uses)
			path.Stops, path.Legs = append(path.Stops, leg.To), append(path.Legs, leg)
		}
	}
	return path
}
