package route

import "slices"

// numbering is the working memory of numberThings.
type numbering struct {
	claims []claim
	// index has each claim's place in that list, by its id less the lowest. It is never cleared, so an
	// entry counts only if the claim there has that id.
	index []int32
	uses  []int32 // holds those of all arcs
	sets  []int32 // holds each claim's `always`
}

// claim is something that legs use, and that may become a thing.
type claim struct {
	id, legs, thing int32
	always          []int32 // the other claims of every leg that makes this one
}

// numberThings gives each arc the things that it uses. A claim is left out if every leg that makes
// it also makes one particular other claim, for then it can cause no clash of its own.
func (g *graph) numberThings() {
	n := &g.numbering
	g.gatherClaims()
	n.sets, g.things = n.sets[:0], 0
	for i := range g.arcs {
		uses := g.arcs[i].uses
		for _, use := range uses {
			n.count(use, uses)
		}
	}
	for i := range n.claims {
		c := &n.claims[i]
		c.thing = -1
		if !slices.ContainsFunc(c.always, func(other int32) bool { return n.claims[other].legs > c.legs || int(other) < i }) {
			c.thing = int32(g.things)
			g.things++
		}
	}
	for i := range g.arcs {
		a := &g.arcs[i]
		things := a.uses[:0]
		for _, use := range a.uses {
			if thing := n.claims[use].thing; thing >= 0 {
				things = append(things, thing)
			}
		}
		a.uses = things
	}
	g.narrow()
}

// gatherClaims lists the claims of each arc: what its leg uses, and each hex of plain track with
// three ends that it passes. Any two legs through such a fork share an edge, so that forbids nothing
// new, but it makes bounds tighter.
func (g *graph) gatherClaims() {
	n := &g.numbering
	var lowest, highest int32
	for i := range g.legs {
		for _, id := range g.legs[i].Uses {
			lowest, highest = min(lowest, id), max(highest, id)
		}
	}
	forks := highest - lowest + 1
	if ids := int(forks) + g.Layout.Len(); ids > len(n.index) {
		n.index = make([]int32, 2*ids)
	}
	n.claims, n.uses = n.claims[:0], n.uses[:0]
	for i := range g.legs {
		leg, start := &g.legs[i], len(n.uses)
		for _, id := range leg.Uses {
			n.add(id - lowest)
		}
		for j := 1; j < len(leg.Hexes)-1; j++ {
			if hex := leg.Hexes[j]; g.Layout.On(hex).EdgePorts() == 3 {
				n.add(forks + int32(hex))
			}
		}
		n.uses = append(n.uses, 0) // room for narrow to add one
		g.arcs[i].uses = n.uses[start : len(n.uses)-1 : len(n.uses)]
	}
}

func (n *numbering) add(id int32) {
	if at := n.index[id]; int(at) >= len(n.claims) || n.claims[at].id != id {
		n.index[id], n.claims = int32(len(n.claims)), append(n.claims, claim{id: id})
	}
	n.uses = append(n.uses, n.index[id])
}

// count notes that a leg makes a claim, among others.
func (n *numbering) count(use int32, among []int32) {
	c := &n.claims[use]
	if c.legs++; c.legs == 1 {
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

// narrow makes a thing of the way through each stop that only one route can pass, having just three
// separate ways out. Like a fork, it only tightens bounds. A route passes a stop if it takes an arc
// out of it, unless that is its very first arc.
func (g *graph) narrow() {
	var chosen [4]*arc
	for i := range g.nodes {
		n := &g.nodes[i]
		out := g.arcs[n.first:n.end]
		if n.narrow = separate(out, chosen[:0], 3) && !separate(out, chosen[:0], 4); n.narrow {
			for j := range out {
				out[j].uses = append(out[j].uses, int32(g.things))
			}
			g.things++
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

// firstTaken returns the first of some things that is taken, or -1.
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
