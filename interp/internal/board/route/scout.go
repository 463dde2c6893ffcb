package route

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// scout finds the nodes that a fleet can reach. That is often a third of the map, and legs and terms are worked out only
// there, since they are most of the cost of a small search.
type scout struct {
	fleet  *fleet
	pivots []int32 // as nodes
	rule   uint32  // the one that they meet, as a bit, or 0
	nodes  []int32 // those that a route from a pivot could visit, nearest first
	left   []int32 // by node, the most reach that can be left there, or -1
}

func (f *fleet) scout(stations []track.Place) scout {
	s := scout{fleet: f}
	s.choosePivots(stations)
	if f.graph.partial { // missing legs could lead anywhere, and a bound has to allow for that
		for i, n := range f.graph.nodes {
			if n.hasTrack {
				f.admits(int32(i))
			}
		}
	}
	s.explore(f.admits)
	fewest := len(s.nodes)
	eachBit(f.wanted&^s.rule, func(rule int) {
		tagged := 0
		for _, node := range s.nodes {
			tagged += int(f.terms[node].Tags >> rule & 1)
		}
		if tagged < fewest {
			f.needed, fewest = 1<<rule, tagged
		}
	})
	return s
}

// admits reports whether a route could include a node. The first time, it looks up its legs and its terms. Those come from
// the title's expressions, so they are not asked for where track alone rules a stop out.
func (f *fleet) admits(node int32) bool {
	g, n := f.graph, &f.graph.nodes[node]
	if f.known[node] {
		return f.usable[node]
	}
	f.known[node] = true
	if stop := g.stop(n.place); f.train.Distance.cost(stop) > f.room[1<<stop.Kind] {
		return false
	}
	if g.addArcs(node); !f.needsLeg || n.gauges&f.train.Gauge != 0 || g.partial && n.hasTrack {
		f.terms[node] = g.terms(f.train, n.place)
		f.usable[node] = f.terms[node].Tags&f.forbidden == 0
	}
	return f.usable[node]
}

// choosePivots takes the stops of the scarcest sort that a route must visit.
func (s *scout) choosePivots(stations []track.Place) {
	f, nodes := s.fleet, s.fleet.graph.nodes
	all := make([]int32, 0, len(nodes))
	for i := range nodes {
		if n := &nodes[i]; n.hasTrack || !f.needsLeg && slices.Contains(stations, n.place) {
			all = append(all, int32(i))
		}
	}
	s.pivots = all
	for rule := len(f.train.Rules) - 1; rule >= 0; rule-- { // later rules tend to be more particular
		if f.wanted>>rule&1 == 0 {
			continue
		}
		tagged := make([]int32, 0, 8)
		for i := 0; i < len(all) && len(tagged) < len(s.pivots); i++ {
			if f.train.counts(rule, nodes[all[i]].place) {
				tagged = append(tagged, all[i])
			}
		}
		if len(tagged) < len(s.pivots) {
			s.pivots, s.rule = tagged, 1<<rule
		}
	}
	s.pivots = slices.DeleteFunc(s.pivots, func(node int32) bool { return !f.admits(node) })
	// The richest first: once its routes are done with, the others need not consider it.
	slices.SortStableFunc(s.pivots, func(a, b int32) int { return cmp.Compare(f.terms[b].Value, f.terms[a].Value) })
	f.stationed = f.train.Distance.room(1<<track.City, true) > 0 &&
		!slices.ContainsFunc(s.pivots, func(node int32) bool { return !f.terms[node].Station })
}

func (t *Train) counts(rule int, stop track.Place) bool {
	if t.Counts != nil {
		return t.Counts(rule, stop)
	}
	return t.Terms(stop).Tags>>rule&1 != 0
}

// explore finds the nodes within reach of the pivots, of those that pass a test.
func (s *scout) explore(admits func(node int32) bool) {
	f, g := s.fleet, s.fleet.graph
	nodes, left := make([]int32, 0, len(g.nodes)), slices.Repeat([]int32{-1}, len(g.nodes))
	// arrive keeps the list in order. No node moves ahead of the one that it is reached from.
	arrive := func(id, rest int32) {
		at := len(nodes)
		if left[id] < 0 {
			nodes = append(nodes, id)
		} else {
			at = slices.Index(nodes, id)
		}
		for left[id] = rest; at > 0 && left[nodes[at-1]] < rest; at-- {
			nodes[at-1], nodes[at] = id, nodes[at-1]
		}
	}
	for i, usable := range f.usable {
		if id := int32(i); usable && (g.partial || slices.Contains(s.pivots, id)) {
			arrive(id, f.reach-f.spendAt(id))
		}
	}
	for i := 0; i < len(nodes); i++ {
		id := nodes[i]
		if !f.passes(id) && !slices.Contains(s.pivots, id) {
			continue
		}
		for j := g.nodes[id].first; j < g.nodes[id].end; j++ {
			if to := g.arcs[j].to; left[to] < left[id] {
				if rest := left[id] - f.spendOn(&g.arcs[j]); rest > left[to] && admits(to) {
					arrive(to, rest)
				}
			}
		}
	}
	s.nodes, s.left = nodes, left
}
