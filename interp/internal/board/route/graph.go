package route

import (
	"math"
	"slices"
	"sync"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// graph is the map reduced to stops, the legs between them, and the resources that only one route
// may use. It knows nothing of companies or trains, but has only the legs of the stops that some fleet has asked for.
type graph struct {
	Map
	nodes     []node
	firstNode []int32 // by hex
	arcs      []arc   // one for each leg. Those that leave one stop are together
	// partial says that the map has too many legs to find, and the longer ones are missing.
	partial bool
	// resources counts what arcs use. A stretch of track counts once, however many edges it crosses.
	resources int

	walk   legWalk // the buffers of legsFrom
	work   int     // the steps that are left for finding legs
	claims numbering

	// legs has the hexes of each arc, if some fleet is intricate.
	legs      []Leg
	keepsLegs bool

	lists     Touches  // those of all bonuses, as far as a mask has bits for them
	unmasked  bool     // there were more, which makes every fleet intricate
	listsAt   []uint64 // for each hex, a bit for each list that has it
	touchable uint64   // the lists that a route could touch
	enRoute   uint64   // those that it could touch without a stop
}

type node struct {
	place      track.Place
	touches    uint64      // a bit for each bonus list that has it or its hex
	first, end int32       // its arcs
	gauges     track.Gauge // those that can leave it
	hasTrack   bool
	hasArcs    bool // they have been looked for
	bottleneck bool // the last resource that each of its arcs uses is the way through it
}

// arc is a leg in one direction.
type arc struct {
	uses     []int32
	touches  uint64 // a bit for each bonus list that has one of its hexes, or the stop that it leads to
	leg      int32  // its place among the legs that leave its stop
	from, to int32
	spend    int32 // what it takes of a train's reach. In the graph, the edges that it crosses
	gauges   track.Gauge
	terminal [2]bool
}

// graphs lends the memory of earlier graphs to later ones. Most searches are so small that it would be much of their cost.
var graphs = sync.Pool{New: func() any { return new(graph) }}

// newGraph has no arcs yet.
func newGraph(m Map, p Problem) *graph {
	g := graphs.Get().(*graph)
	*g = graph{Map: m, lists: listsOf(nil, p.Bonuses), nodes: g.nodes[:0], firstNode: g.firstNode[:0], arcs: g.arcs, legs: g.legs,
		listsAt: g.listsAt, claims: g.claims, walk: legWalk{found: g.walk.found, hexes: g.walk.hexes, uses: g.walk.uses}}
	for _, t := range p.Trains {
		g.lists, g.keepsLegs = listsOf(g.lists, t.Bonuses), g.keepsLegs || t.intricate()
	}
	if len(g.lists) > MaxRunLists {
		g.lists, g.unmasked, g.keepsLegs = g.lists[:MaxRunLists], true, true
	}
	for hex, face := range g.Layout.All {
		g.firstNode = append(g.firstNode, int32(len(g.nodes)))
		for i := range face.Tile.Stops {
			g.nodes = append(g.nodes, node{place: track.Place{Hex: hex, Stop: i}, hasTrack: face.At(track.StopPort(i)) != 0})
		}
	}
	g.markLists()
	return g
}

// release gives its memory back. A Path shares none of it.
func (g *graph) release() { graphs.Put(g) }

func (g *graph) nodeAt(p track.Place) int32 { return g.firstNode[p.Hex] + int32(p.Stop) }

// graphWork limits the steps spent on finding legs.
const graphWork = 1 << 19

// forgetArcs starts again, with some steps for finding legs. Unless longest is 0, it leaves out those with more hexes.
func (g *graph) forgetArcs(work, longest int) {
	g.arcs, g.legs, g.work, g.walk.longest = g.arcs[:0], g.legs[:0], work, longest
	g.claims.reset(g.Map)
	for i := range g.nodes {
		n := &g.nodes[i]
		n.first, n.end, n.hasArcs = 0, 0, false
	}
	if longest > 0 {
		g.partial, g.touchable, g.enRoute = true, math.MaxUint64, math.MaxUint64
	}
}

// addArcs gives a node an arc for each leg that leaves it, once. Their uses are claims, until numberResources.
func (g *graph) addArcs(from int32) {
	n := &g.nodes[from]
	if n.hasArcs {
		return
	}
	legs := g.legsFrom(n, &g.work)
	n.first, n.end, n.hasArcs = int32(len(g.arcs)), int32(len(g.arcs)+len(legs)), true
	for j := range legs {
		leg := &legs[j]
		a := arc{
			uses:     g.claims.of(leg),
			touches:  g.touched(leg.Hexes) | g.nodes[g.nodeAt(leg.To)].touches,
			leg:      int32(j),
			from:     from,
			to:       g.nodeAt(leg.To),
			spend:    int32(len(leg.Hexes) - 1),
			gauges:   leg.Gauges,
			terminal: leg.Terminal,
		}
		g.arcs = append(g.arcs, a)
		if g.keepsLegs {
			g.legs = slices.Grow(g.legs, 1)[:len(g.arcs)]
			kept := &g.legs[len(g.legs)-1]
			kept.Hexes = append(kept.Hexes[:0], leg.Hexes...)
		}
		n.gauges |= a.gauges
		g.touchable, g.enRoute = g.touchable|a.touches, g.enRoute|a.touches&^(n.touches|g.nodes[a.to].touches)
	}
}

// legsFrom lists the legs that leave a node, in buffers that the next call overwrites.
func (g *graph) legsFrom(n *node, work *int) []Leg {
	if !n.hasTrack {
		return nil
	}
	w := &g.walk
	w.Map, w.work, w.found, w.hexes, w.uses = g.Map, work, w.found[:0], w.hexes[:0], w.uses[:0]
	w.from(n.place)
	return w.found
}

// leg finds one of a node's legs again. Only those of the best run are ever needed whole.
func (g *graph) leg(node, index int32) *Leg {
	work := graphWork
	leg := g.legsFrom(&g.nodes[node], &work)[index]
	leg.Hexes, leg.Uses = slices.Clone(leg.Hexes), slices.Clone(leg.Uses)
	return &leg
}
