package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// numbering numbers the claims of a graph's arcs.
type numbering struct {
	board  Map
	claims []claim
	// buckets is a chained hash table of the claims by id. It holds their numbers, counting from 1.
	buckets [256]int32
	uses    []int32 // the backing array of each arc's uses
	sets    []int32 // holds each claim's `always`
}

// claim is something that legs use, and that may become a resource.
type claim struct {
	id, next       int32 // next is in its bucket
	legs, resource int32
	always         []int32 // the other claims of every leg that makes this one
}

// numberResources gives each arc the resources that it uses. A claim is left out if every leg that makes
// it also makes one particular other claim, for then it can cause no clash of its own.
func (g *graph) numberResources() {
	n := &g.claims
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

func (n *numbering) reset(m Map) {
	*n = numbering{board: m, claims: n.claims[:0], uses: n.uses[:0], sets: n.sets[:0]}
}

// of lists the claims of a leg: what it uses, and each hex of plain track with three ends that it
// passes. Any two legs through such a fork share an edge, so that forbids nothing new, but it makes
// bounds tighter.
func (n *numbering) of(leg *Leg) []int32 {
	layout, start := n.board.Layout, len(n.uses)
	for _, id := range leg.Uses {
		n.add(id)
	}
	for j := 1; j < len(leg.Hexes)-1; j++ {
		if hex := leg.Hexes[j]; layout.On(hex).EdgePorts() == 3 {
			n.add(int32(layout.Len()*track.Ports + hex)) // above the id of any edge
		}
	}
	n.uses = append(n.uses, 0) // room for markBottlenecks to add one
	return n.uses[start : len(n.uses)-1 : len(n.uses)]
}

// add appends the number of a claim to the uses.
func (n *numbering) add(id int32) {
	bucket := &n.buckets[uint32(id)*0x9e3779b1>>24]
	number := *bucket
	for number != 0 && n.claims[number-1].id != id {
		number = n.claims[number-1].next
	}
	if number == 0 {
		n.claims = append(n.claims, claim{id: id, next: *bucket})
		number = int32(len(n.claims))
		*bucket = number
	}
	n.uses = append(n.uses, number-1)
}

// count notes that a leg makes a claim, among others.
func (n *numbering) count(use int32, among []int32) {
	c := &n.claims[use]
	c.legs++
	if c.legs == 1 {
		n.sets = append(n.sets, among...)
		c.always = n.sets[len(n.sets)-len(among):]
	}
	always, kept := c.always, 0
	for _, other := range always {
		if other != use && (c.legs == 1 || slices.Contains(among, other)) {
			always[kept] = other
			kept++
		}
	}
	c.always = always[:kept]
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
