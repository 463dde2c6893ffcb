package route

import (
	"math"
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// graph is the map reduced to stops, the legs between them, and the resources that only one route
// may use. It knows nothing of companies or trains.
type graph struct {
	Map
	nodes     []node
	firstNode []int32 // by hex
	arcs      []arc   // one for each leg. Those that leave one stop are together
	// partial says that the map has too many legs to find, and the longer ones are missing.
	partial bool
	// resources counts what arcs use. A stretch of track counts once, however many edges it crosses.
	resources int

	walk legWalk // the buffers of legsFrom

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

// newGraph spends no more than some steps on finding legs.
func newGraph(m Map, p Problem, work int) *graph {
	g := &graph{Map: m, lists: listsOf(nil, p.Bonuses)}
	for _, t := range p.Trains {
		g.lists, g.keepsLegs = listsOf(g.lists, t.Bonuses), g.keepsLegs || t.intricate()
	}
	if len(g.lists) > MaxRunLists {
		g.lists, g.unmasked, g.keepsLegs = g.lists[:MaxRunLists], true, true
	}
	ways := g.addNodes()
	g.markLists()
	var claims *numbering
	for _, longest := range [...]int{0, 6, 3} { // the short legs are enough for a good run
		claims, g.walk.longest = newNumbering(m, ways), longest
		if g.addArcs(ways, claims, work) {
			break
		}
		g.partial, g.touchable, g.enRoute = true, math.MaxUint64, math.MaxUint64
	}
	g.numberResources(claims)
	return g
}

// addNodes returns how many pieces of track leave them, which is about the number of arcs.
func (g *graph) addNodes() (ways int) {
	stops := 0
	for _, face := range g.Layout.All {
		stops += len(face.Tile.Stops)
	}
	g.firstNode, g.nodes = make([]int32, g.Layout.Len()), make([]node, 0, stops)
	for hex, face := range g.Layout.All {
		g.firstNode[hex] = int32(len(g.nodes))
		for i := range face.Tile.Stops {
			pieces := bits.OnesCount32(face.At(track.StopPort(i)))
			g.nodes = append(g.nodes, node{place: track.Place{Hex: hex, Stop: i}, hasTrack: pieces > 0})
			ways += pieces
		}
	}
	return ways
}

func (g *graph) nodeAt(p track.Place) int32 { return g.firstNode[p.Hex] + int32(p.Stop) }

// graphWork limits the steps spent on finding legs.
const graphWork = 1 << 19

// addArcs gives each node an arc for each leg that leaves it. Their uses are claims, until numberResources.
// It reports whether the work was enough.
func (g *graph) addArcs(ways int, claims *numbering, work int) bool {
	g.arcs, g.legs = make([]arc, 0, ways), nil
	if g.keepsLegs {
		g.legs = make([]Leg, 0, ways)
	}
	for i := range g.nodes {
		n := &g.nodes[i]
		legs := g.legsFrom(n, &work)
		n.first = int32(len(g.arcs))
		for j := range legs {
			leg := &legs[j]
			a := arc{
				uses:     claims.of(leg),
				touches:  g.touched(leg.Hexes) | g.nodes[g.nodeAt(leg.To)].touches,
				leg:      int32(j),
				from:     int32(i),
				to:       g.nodeAt(leg.To),
				spend:    int32(len(leg.Hexes) - 1),
				gauges:   leg.Gauges,
				terminal: leg.Terminal,
			}
			g.arcs = append(g.arcs, a)
			if g.keepsLegs {
				g.legs = append(g.legs, Leg{Hexes: slices.Clone(leg.Hexes)})
			}
			n.gauges |= a.gauges
			g.touchable, g.enRoute = g.touchable|a.touches, g.enRoute|a.touches&^(n.touches|g.nodes[a.to].touches)
		}
		n.end = int32(len(g.arcs))
	}
	return work >= 0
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
