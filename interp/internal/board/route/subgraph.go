package route

import (
	"math"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// stopState is what one stop means to a fleet.
type stopState struct {
	value, subsidy int     // 0 where the train is not paid for it
	words          []int32 // those that it shares with another stop
	touches        uint64
	tags           uint32
	node           int32
	first, end     int32 // its arcs
	opening        int32 // how far beyond them lie those with which a route from it opens
	cost           int32 // what it counts for among the stops of its kind
	spend          int32 // what it takes of the train's reach
	left           int32 // the most reach that a route can have left on arriving
	kind           track.StopKind
	passable       bool
	mayEnd         bool
}

// buildSubgraph gives the fleet the stops and arcs that have been found.
func (found *scout) buildSubgraph() {
	f, g, pivots, nodes, left := found.fleet, found.fleet.graph, found.pivots, found.nodes, found.left
	stopAt, arcs := make([]int32, len(g.nodes)), 0
	f.stops = make([]stopState, len(nodes))
	for i, id := range nodes {
		f.describeStop(&f.stops[i], id)
		f.stops[i].left, stopAt[id] = left[id], int32(i)
		arcs += int(g.nodes[id].end - g.nodes[id].first)
	}
	isPivot := make([]bool, len(nodes))
	f.pivots = make([]int32, 0, len(pivots))
	for _, id := range pivots {
		f.pivots, isPivot[stopAt[id]] = append(f.pivots, stopAt[id]), true
		arcs += int(g.nodes[id].end - g.nodes[id].first)
	}
	f.arcs = make([]arc, 0, arcs)
	for i := range f.stops {
		s := &f.stops[i]
		n := &g.nodes[s.node]
		s.first = int32(len(f.arcs))
		for j := n.first; j < n.end && (s.passable || isPivot[i]); j++ {
			if spend := f.spendOn(&g.arcs[j]); spend <= s.left && left[g.arcs[j].to] >= 0 {
				f.arcs = append(f.arcs, g.arcs[j])
				a := &f.arcs[len(f.arcs)-1]
				a.from, a.to, a.spend = int32(i), stopAt[a.to], spend
			}
		}
		// A route that opens at a bottleneck stop leaves the way through it free.
		s.end = int32(len(f.arcs))
		if n.bottleneck && isPivot[i] {
			s.opening = s.end - s.first
			for _, a := range f.arcs[s.first:s.end] {
				a.uses = a.uses[:len(a.uses)-1]
				f.arcs = append(f.arcs, a)
			}
		}
	}
	f.shareWords()
}

// spendOn is what an arc of the graph takes of the train's reach. One that it cannot use takes more than all.
func (f *fleet) spendOn(a *arc) int32 {
	switch {
	case a.gauges&f.train.Gauge == 0 || f.known[a.to] && !f.usable[a.to]:
		return math.MaxInt32
	case f.byHexes:
		return a.spend
	}
	return f.spendAt(a.to)
}

func (f *fleet) spendAt(node int32) int32 {
	if stop := f.graph.stop(f.graph.nodes[node].place); f.byStops && f.room[1<<stop.Kind] < Unlimited {
		return int32(f.train.Distance.cost(stop))
	}
	return 0
}

func (f *fleet) passes(node int32) bool {
	for i, rule := range f.train.Rules {
		if rule.binds(OnlyEnds) && f.terms[node].Tags>>i&1 != 0 {
			return false
		}
	}
	return f.graph.stop(f.graph.nodes[node].place).Kind != track.Offboard
}

func (f *fleet) describeStop(s *stopState, node int32) {
	place, terms := f.graph.nodes[node].place, &f.terms[node]
	stop, distance := f.graph.stop(place), &f.train.Distance
	s.node, s.kind, s.tags, s.touches = node, stop.Kind, terms.Tags, f.graph.nodes[node].touches
	s.cost, s.spend, s.passable, s.mayEnd = int32(distance.cost(stop)), f.spendAt(node), f.passes(node), true
	if distance.room(1<<stop.Kind, true) > 0 {
		s.value, s.subsidy = terms.Value, terms.Subsidy
	}
	for i, rule := range f.train.Rules {
		s.mayEnd = s.mayEnd && (!rule.binds(Ends) || s.tags>>i&1 != 0)
	}
}

// shareWords numbers the words that more than one stop has.
func (f *fleet) shareWords() {
	type holder struct {
		*Word
		first  *stopState
		number int32
	}
	holders := make([]holder, 0, 64)
	for i := range f.stops {
		s := &f.stops[i]
		words := f.terms[s.node].Words
		s.words = make([]int32, 0, len(words))
		for j := range words {
			if f.train.Rules[words[j].Rule].conditional() {
				continue
			}
			at := slices.IndexFunc(holders, func(h holder) bool { return *h.Word == words[j] })
			if at < 0 {
				holders = append(holders, holder{&words[j], s, -1})
				continue
			}
			h := &holders[at]
			if h.number < 0 {
				h.number = int32(f.words)
				h.first.words = append(h.first.words, h.number)
				f.words++
			}
			s.words = append(s.words, h.number)
		}
	}
}
