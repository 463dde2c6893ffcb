package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// numbering numbers the claims of a graph's arcs.
type numbering struct {
	board  Map
	claims []claim
	// A claim's number, counting from 1: by the id of an edge and then by the hex of a fork, or by the id of a piece.
	byEdge  []int32
	byPiece map[int32]int32
	uses    []int32 // the backing array of each arc's uses
	sets    []int32 // the backing array of each claim's `always`
}

// claim is something that legs use, and that may become a resource.
type claim struct {
	legs, resource int32
	always         []int32 // the other claims of every leg that makes this one
}

// numberResources gives each arc the resources that it uses. A claim is left out if every leg that makes
// it also makes one particular other claim, for then it can cause no clash of its own.
func (g *graph) numberResources(n *numbering) {
	for i := range g.arcs {
		uses := g.arcs[i].uses
		for _, use := range uses {
			n.count(use, uses)
		}
	}
	for i := range n.claims {
		c := &n.claims[i]
		c.resource = -1
		if !slices.ContainsFunc(c.always, func(other int32) bool { return n.claims[other].legs > c.legs || int(other) < i }) {
			c.resource = int32(g.resources)
			g.resources++
		}
	}
	for i := range g.arcs {
		a := &g.arcs[i]
		resources := a.uses[:0]
		for _, use := range a.uses {
			if resource := n.claims[use].resource; resource >= 0 {
				resources = append(resources, resource)
			}
		}
		a.uses = resources
	}
	g.markBottlenecks()
}

func newNumbering(m Map, ways int) *numbering {
	return &numbering{
		board:   m,
		byEdge:  make([]int32, m.Layout.Len()*(track.Ports+1)),
		byPiece: map[int32]int32{},
		claims:  make([]claim, 0, ways),
		uses:    make([]int32, 0, 4*ways),
		sets:    make([]int32, 0, 2*ways),
	}
}

// of lists the claims of a leg: what it uses, and each hex of plain track with three ends that it
// passes. Any two legs through such a fork share an edge, so that forbids nothing new, but it makes
// bounds tighter.
func (n *numbering) of(leg *Leg) []int32 {
	layout, start := n.board.Layout, len(n.uses)
	for _, id := range leg.Uses {
		if id >= 0 {
			n.byEdge[id] = n.add(n.byEdge[id])
		} else {
			n.byPiece[id] = n.add(n.byPiece[id])
		}
	}
	for j := 1; j < len(leg.Hexes)-1; j++ {
		if hex := leg.Hexes[j]; layout.On(hex).EdgePorts() == 3 {
			fork := layout.Len()*track.Ports + hex
			n.byEdge[fork] = n.add(n.byEdge[fork])
		}
	}
	n.uses = append(n.uses, 0) // room for markBottlenecks to add one
	return n.uses[start : len(n.uses)-1 : len(n.uses)]
}

// add appends a claim to the uses, and returns its number counting from 1. For 0 it makes a new claim.
func (n *numbering) add(number int32) int32 {
	if number == 0 {
		n.claims = append(n.claims, claim{})
		number = int32(len(n.claims))
	}
	n.uses = append(n.uses, number-1)
	return number
}

// count notes that a leg makes a claim, among others.
func (n *numbering) count(use int32, among []int32) {
	c := &n.claims[use]
	c.legs++
	if c.legs == 1 {
		n.sets = append(n.sets, among...)
		c.always = n.sets[len(n.sets)-len(among):]
	}
	kept := 0
	for _, other := range c.always {
		if other != use && (c.legs == 1 || slices.Contains(among, other)) {
			c.always[kept] = other
			kept++
		}
	}
	c.always = c.always[:kept]
}

// markBottlenecks makes a resource of the way through each stop that only one route can pass, having just three
// separate ways out. Like a fork, it only tightens bounds. A route passes a stop if it takes an arc
// out of it, unless that is its very first arc.
func (g *graph) markBottlenecks() {
	var chosen [4]*arc
	for i := range g.nodes {
		n := &g.nodes[i]
		out := g.arcs[n.first:n.end]
		n.bottleneck = separate(out, chosen[:0], 3) && !separate(out, chosen[:0], 4)
		if n.bottleneck {
			for j := range out {
				out[j].uses = append(out[j].uses, int32(g.resources))
			}
			g.resources++
		}
	}
}

// separate reports whether n of some arcs share nothing with each other, or with those chosen.
func separate(arcs []arc, chosen []*arc, n int) bool {
	const mostArcs = 40 // beyond this, assume so
	if n == 0 || len(arcs) > mostArcs {
		return true
	}
	for i := 0; i+n <= len(arcs); i++ {
		if a := &arcs[i]; !slices.ContainsFunc(chosen, a.clashes) && separate(arcs[i+1:], append(chosen, a), n-1) {
			return true
		}
	}
	return false
}

func (a *arc) clashes(other *arc) bool { return shareAny(a.uses, other.uses) }

// firstTaken returns the first of some resources that is taken, or -1.
func firstTaken(uses []int32, taken []bool) int32 {
	for _, u := range uses {
		if taken[u] {
			return u
		}
	}
	return -1
}

func free(uses []int32, taken []bool) bool { return firstTaken(uses, taken) < 0 }

func take(uses []int32, taken []bool, to bool) {
	for _, u := range uses {
		taken[u] = to
	}
}
