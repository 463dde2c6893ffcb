package route

import (
	"math"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// graph is the map reduced to stops, the legs between them, and the things that only one route
// may use. It knows nothing of companies or trains, so it serves until a tile is laid.
type graph struct {
	Map
	nodes []node
	arcs  []arc // one for each leg. Those that leave one stop are together
	legs  []Leg
	// partial says that the map has too many legs to find, and some are missing.
	partial bool
	// things counts what arcs use. A stretch of track counts once, however many edges it crosses.
	things int

	lists     [][]int  // the hex lists of all bonuses
	listsAt   []uint64 // for each hex, a bit for each list that has it
	touchable uint64   // the lists that a route could touch

	// Memory that serves again when the graph is rebuilt.
	walk      legWalk
	firstNode []int32 // by hex
	numbering numbering
}

type node struct {
	place      track.Place
	first, end int32       // its arcs
	gauges     track.Gauge // those that can leave it
	hasTrack   bool
	narrow     bool // the last thing that each of its arcs uses is the way through it
}

// arc is a leg in one direction.
type arc struct {
	uses     []int32
	touches  uint64 // a bit for each bonus list that has one of its hexes
	leg      int32
	from, to int32
	spend    int32 // what it takes of a train's reach. In the graph, the edges that it crosses
	gauges   track.Gauge
	terminal [2]bool
}

// describe makes the graph that of a map, unless it is already.
func (g *graph) describe(m Map, lists [][]int) {
	if g.Grid == m.Grid && g.Layout.Is(m.Layout) && slices.EqualFunc(g.lists, lists, slices.Equal) {
		return
	}
	g.Grid, g.Layout, g.lists = m.Grid, m.Layout, nil
	g.listsAt = append(g.listsAt[:0], make([]uint64, m.Layout.Len())...)
	for i, list := range lists {
		g.lists = append(g.lists, slices.Clone(list))
		for _, hex := range list {
			g.listsAt[hex] |= 1 << i
		}
	}
	g.findLegs()
	g.makeArcs()
	g.numberThings()
}

func (g *graph) findLegs() {
	const graphWork = 1 << 19
	work, w := graphWork, &g.walk
	w.restart(g.Map, nil, &work)
	g.nodes, g.firstNode = g.nodes[:0], g.firstNode[:0]
	for hex, face := range g.Layout.All {
		g.firstNode = append(g.firstNode, int32(len(g.nodes)))
		for i := range face.Tile.Stops {
			n := node{place: track.Place{Hex: hex, Stop: i}, first: int32(len(w.found)), hasTrack: face.At(track.StopPort(i)) != 0}
			if n.hasTrack {
				w.from(n.place)
			}
			n.end = int32(len(w.found))
			g.nodes = append(g.nodes, n)
		}
	}
	g.legs, g.partial = w.found, work < 0
}

func (g *graph) makeArcs() {
	g.arcs, g.touchable = slices.Grow(g.arcs[:0], len(g.legs))[:len(g.legs)], 0
	for i := range g.nodes {
		n := &g.nodes[i]
		g.touchable |= g.touched(n.place.Hex)
		for j := n.first; j < n.end; j++ {
			leg, a := &g.legs[j], &g.arcs[j]
			a.leg, a.from, a.to = j, int32(i), g.firstNode[leg.To.Hex]+int32(leg.To.Stop)
			a.spend, a.gauges, a.terminal, a.touches = int32(len(leg.Hexes)-1), leg.Gauges, leg.Terminal, g.touched(leg.Hexes...)
			n.gauges |= a.gauges
			g.touchable |= a.touches
		}
	}
	if g.partial {
		g.touchable = math.MaxUint64
	}
}
