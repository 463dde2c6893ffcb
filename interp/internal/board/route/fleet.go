package route

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// fleet is the trains of a run that are alike, with the part of the graph that they can reach.
type fleet struct {
	graph        *graph
	train        *Train
	members      []int // their places in the run
	bonuses      []bonusMask
	room         capacity
	choosesStops bool
	// The Count rules that have a minimum, and those that have a maximum.
	wanted, capped uint32

	// intricate says that its routes are judged whole, against its offers. It holds the awards of one case.
	intricate   bool
	offers      []offer
	awards      []int
	judgingWork int // what judging a short route, or one choice of its stops, counts for
	mustRun     bool

	// reach is how many hexes, or else how many stops of the limited kinds, a route may have.
	reach            int32
	byHexes, byStops bool

	// By node of the graph: whether a route could include it, and if so its terms.
	usable []bool
	terms  []Terms

	stops []stopState // those nearest to a pivot first
	arcs  []arc       // in the order of the stops that they leave
	words int
	// pivots has the stops of the scarcest sort that a route must visit. Routes are grown from them,
	// so the rest of the map is never looked at. needed is the rule of the next scarcest sort, as a bit.
	pivots    []int32
	needed    uint32
	stationed bool // every route is paid for a station
}

// fleetsOf sorts trains into fleets.
func (g *graph) fleetsOf(p Problem) (fleets []*fleet) {
	for i, t := range p.Trains {
		f := g.newFleet(t, p.Stations)
		if twin := slices.IndexFunc(fleets, f.alike); twin >= 0 {
			f = fleets[twin]
		} else {
			f.buildSubgraph(f.choosePivots())
			fleets = append(fleets, f)
		}
		f.members = append(f.members, i)
	}
	g.separateLayers(fleets)
	return fleets
}

func (g *graph) newFleet(t *Train, stations []track.Place) *fleet {
	f := &fleet{
		graph:        g,
		train:        t,
		bonuses:      g.bonuses(t.Bonuses),
		room:         t.Distance.capacity(false),
		choosesStops: t.Distance.choosesStops(),
		intricate:    g.unmasked || t.intricate(),
		usable:       make([]bool, len(g.nodes)),
		terms:        make([]Terms, len(g.nodes)),
	}
	f.measureReach()
	var forbidden uint32
	needsLeg := false
	for i, rule := range t.Rules {
		if !rule.binds(Count) {
			continue
		}
		needsLeg = needsLeg || rule.Min > 1
		if rule.Min > 0 {
			f.wanted |= 1 << i
		}
		if rule.Max == 0 {
			forbidden |= 1 << i
		} else if rule.Max < len(g.nodes) {
			f.capped |= 1 << i
		}
	}
	// Terms come from the title's expressions, so they are not asked for where track alone rules a stop out.
	for i := range g.nodes {
		n := &g.nodes[i]
		if !f.leaves(n) && (needsLeg || !n.hasTrack && !slices.Contains(stations, n.place)) {
			continue
		}
		if stop := g.stop(n.place); t.Distance.cost(stop) <= f.room[1<<stop.Kind] {
			f.terms[i] = g.terms(t, n.place)
			f.usable[i] = f.terms[i].Tags&forbidden == 0
		}
	}
	if f.intricate {
		f.tabulateBonuses()
	}
	return f
}

func (f *fleet) place(stop int32) track.Place { return f.graph.nodes[f.stops[stop].node].place }

// leaves reports whether the train may be able to take a leg from a stop.
func (f *fleet) leaves(n *node) bool {
	return n.gauges&f.train.Gauge != 0 || f.graph.partial && n.hasTrack
}

func (f *fleet) measureReach() {
	var limited uint8
	for kind := range 3 {
		if f.room[1<<kind] < Unlimited {
			limited |= 1 << kind
		}
	}
	switch hexes := f.train.Distance.Hexes; {
	case hexes < Unlimited:
		f.reach, f.byHexes = int32(hexes), true
	case limited != 0:
		f.reach, f.byStops = int32(f.room[limited]), true
	default:
		f.reach = Unlimited
	}
}

// choosePivots returns them as nodes of the graph.
func (f *fleet) choosePivots() []int32 {
	tagged := func(rule uint32) []int32 {
		nodes := make([]int32, 0, len(f.usable))
		for i, usable := range f.usable {
			if usable && f.terms[i].Tags&rule == rule {
				nodes = append(nodes, int32(i))
			}
		}
		return nodes
	}
	pivots := tagged(0)
	pivotRule, runnerUp := uint32(0), len(pivots)
	eachBit(f.wanted, func(i int) {
		if nodes := tagged(1 << i); len(nodes) < len(pivots) {
			f.needed, runnerUp, pivotRule, pivots = pivotRule, len(pivots), 1<<i, nodes
		} else if len(nodes) < runnerUp {
			f.needed, runnerUp = 1<<i, len(nodes)
		}
	})
	// The richest first: once its routes are done with, the others need not consider it.
	slices.SortStableFunc(pivots, func(a, b int32) int { return cmp.Compare(f.terms[b].Value, f.terms[a].Value) })
	f.stationed = f.train.Distance.room(1<<track.City, true) > 0 &&
		!slices.ContainsFunc(pivots, func(node int32) bool { return !f.terms[node].Station })
	return f.gatesFirst(pivots, pivotRule)
}

func (f *fleet) alike(other *fleet) bool {
	a, b := f.train, other.train
	return a.Gauge == b.Gauge && a.Percent == b.Percent && slices.EqualFunc(a.Rules, b.Rules, Rule.equal) &&
		slices.Equal(f.bonuses, other.bonuses) && slices.EqualFunc(f.offers, other.offers, offer.equal) &&
		a.Distance.Hexes == b.Distance.Hexes && a.Distance.ByCost == b.Distance.ByCost &&
		slices.Equal(a.Distance.Allowances, b.Distance.Allowances) &&
		slices.EqualFunc(f.terms, other.terms, func(x, y Terms) bool {
			return x.Value == y.Value && x.Subsidy == y.Subsidy && x.Tags == y.Tags && slices.Equal(x.Words, y.Words)
		})
}

// path lays the two arms of a route end to end.
func (f *fleet) path(pivot int32, arcs []int32) Path {
	p := Path{Stops: make([]track.Place, len(arcs)+1)}
	p.Stops[0] = f.place(pivot)
	if len(arcs) == 0 {
		return p
	}
	p.Legs = make([]*Leg, len(arcs))
	for i, a := range arcs {
		if i > 0 && f.arcs[a].from == pivot {
			slices.Reverse(p.Legs[:i])
			for _, leg := range p.Legs[:i] {
				leg.reverse()
			}
		}
		p.Legs[i] = f.graph.leg(f.stops[f.arcs[a].from].node, f.arcs[a].leg)
	}
	for i, leg := range p.Legs {
		p.Stops[i], p.Stops[i+1] = leg.From, leg.To
	}
	return p
}
