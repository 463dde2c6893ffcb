package route

import (
	"reflect"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// offer is a bonus of an intricate fleet, with what the search needs to know of it.
type offer struct {
	Bonus
	needs   uint64 // those of its lists that have a bit
	amounts []int  // what Each gives, by node or by hex
	// gate, unless it is nil, has nodes of which a route must visit one to earn it.
	gate []int32
}

// intricate reports whether the running totals of a route are too little to say if it is legal, and what it earns.
func (t *Train) intricate() bool {
	return slices.ContainsFunc(t.Rules, func(r Rule) bool { return r.Kind == PaidFirst || r.conditional() }) ||
		slices.ContainsFunc(t.Bonuses, func(b Bonus) bool { return b.Each != nil || b.Percent != 0 || b.Award != 0 || b.Paid })
}

// tabulateBonuses gives a fleet its offers, and a copy of its train whose bonuses read their tables.
func (f *fleet) tabulateBonuses() {
	train := *f.train
	train.Bonuses, f.judgingWork = nil, 10
	for _, b := range f.train.Bonuses {
		o := offer{Bonus: b, needs: f.graph.needs(b.Touches)}
		if o.needs&^f.graph.touchable != 0 {
			continue
		}
		if b.Each != nil {
			o.amounts, o.Each = f.tabulate(b)
		}
		if b.Each != nil || b.Percent > 0 {
			o.gate = f.gate(o.needs)
		}
		f.judgingWork += 2 + len(slices.Concat(b.Touches...))
		f.offers, train.Bonuses = append(f.offers, o), append(train.Bonuses, o.Bonus)
	}
	f.train = &train
}

func (f *fleet) tabulate(b Bonus) (amounts []int, lookup func(track.Place) int) {
	g := f.graph
	if b.ByHex {
		amounts = make([]int, g.Layout.Len())
		for hex, face := range g.Layout.All {
			if len(face.Pieces) > 0 || len(face.Tile.Stops) > 0 {
				amounts[hex] = b.Each(track.Place{Hex: hex, Stop: Anywhere})
			}
		}
		return amounts, func(p track.Place) int { return amounts[p.Hex] }
	}
	amounts = make([]int, len(g.nodes))
	for i, usable := range f.usable {
		if usable {
			amounts[i] = b.Each(g.nodes[i].place)
		}
	}
	return amounts, func(p track.Place) int { return amounts[g.nodeAt(p)] }
}

// gate finds, among some lists, the shortest that a route can touch only at a stop. It returns its nodes, or nil.
func (f *fleet) gate(lists uint64) (gate []int32) {
	g := f.graph
	for lists &^= g.enRoute; lists != 0; lists &= lists - 1 {
		nodes := []int32{}
		for i, usable := range f.usable {
			if usable && g.nodes[i].touches&lists&-lists != 0 {
				nodes = append(nodes, int32(i))
			}
		}
		if gate == nil || len(nodes) < len(gate) {
			gate = nodes
		}
	}
	return gate
}

// gatesFirst puts the gates of the offers in front of the pivots. Once every route through a gate has been
// listed, the bounds need not allow for its bonus. A gate may not meet the rule that the pivots do.
func (s *scout) gatesFirst() {
	var gates []int32
	for _, o := range s.fleet.offers {
		for _, node := range o.gate {
			if !slices.Contains(gates, node) {
				gates = append(gates, node)
			}
		}
	}
	if gates != nil {
		s.pivots = slices.Concat(gates, slices.DeleteFunc(s.pivots, func(node int32) bool { return slices.Contains(gates, node) }))
		s.fleet.needed = s.rule
		s.explore(func(node int32) bool { return s.fleet.usable[node] })
	}
}

func (o offer) equal(other offer) bool {
	o.Each, o.Tie, other.Each, other.Tie = nil, "", nil, ""
	return reflect.DeepEqual(o, other)
}

// judge is what the route so far earns by Judge's own code, with the awards that its fleet holds.
func (e *enumerator) judge() (sum Earnings, legal bool) {
	f, p := e.fleet, &e.path
	e.visits, p.Stops, p.Legs = append(e.visits[:0], e.visit(e.pivot)), append(p.Stops[:0], f.place(e.pivot)), p.Legs[:0]
	for i, index := range e.route {
		a := &f.arcs[index]
		if i > 0 && a.from == e.pivot {
			slices.Reverse(e.visits)
			slices.Reverse(p.Stops)
		}
		e.visits, p.Stops, p.Legs = append(e.visits, e.visit(a.to)), append(p.Stops, f.place(a.to)), append(p.Legs, f.leg(a))
	}
	work := f.judgingWork * (1 + len(p.Stops)/4)
	e.search.spend(work)
	for i, rule := range f.train.Rules {
		if rule.conditional() && rule.Met(*p) {
			if _, broken := rule.brokenBy(i, e.visits); broken {
				return sum, false
			}
		}
	}
	sum, tries := f.train.earn(*p, e.visits)
	e.search.spend(work * tries)
	before := sum.Revenue
	for i := range f.offers {
		if o := &f.offers[i]; slices.Contains(f.awards, o.Award) && o.Met(*p) {
			sum.Revenue += o.pays(*p, before)
		}
	}
	return sum, true
}

// leg has the hexes of an arc.
func (f *fleet) leg(a *arc) *Leg {
	return &f.graph.legs[f.graph.nodes[f.stops[a.from].node].first+a.leg]
}
