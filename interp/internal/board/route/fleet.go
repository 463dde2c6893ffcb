package route

import (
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

	// By node of the graph: whether it has been looked at, whether a route could then include it, and if so its terms.
	known, usable []bool
	terms         []Terms
	forbidden     uint32 // the rules that keep it from the stops that they tag
	needsLeg      bool   // no stop is a route by itself

	stops []stopState // those nearest to a pivot first
	arcs  []arc       // in the order of the stops that they leave
	words int
	// pivots has the stops of the scarcest sort that a route must visit. Routes are grown from them,
	// so the rest of the map is never looked at. needed is the rule of the next scarcest sort, as a bit.
	pivots    []int32
	needed    uint32
	stationed bool // every route is paid for a station
}

// fleetsOf sorts trains into fleets. It spends no more than some steps on finding legs, and if that is too few, as many on
// finding the short ones, which are enough for a good run.
func (g *graph) fleetsOf(p Problem, work int) (fleets []*fleet) {
	scouts := make([]scout, len(p.Trains))
	for _, longest := range [...]int{0, 6, 3} {
		g.forgetArcs(work, longest)
		for i, t := range p.Trains {
			scouts[i] = g.newFleet(t).scout(p.Stations)
		}
		if g.work >= 0 {
			break
		}
	}
	g.numberResources()
	for i, s := range scouts {
		f := s.fleet
		if f.bonuses = g.bonuses(f.train.Bonuses); f.intricate {
			f.tabulateBonuses()
		}
		if twin := slices.IndexFunc(fleets, f.alike); twin >= 0 {
			f = fleets[twin]
		} else {
			s.gatesFirst()
			s.buildSubgraph()
			fleets = append(fleets, f)
		}
		f.members = append(f.members, i)
	}
	g.separateLayers(fleets)
	return fleets
}

func (g *graph) newFleet(t *Train) *fleet {
	f := &fleet{
		graph:        g,
		train:        t,
		room:         t.Distance.capacity(false),
		choosesStops: t.Distance.choosesStops(),
		intricate:    g.unmasked || t.intricate(),
		known:        make([]bool, len(g.nodes)),
		usable:       make([]bool, len(g.nodes)),
		terms:        make([]Terms, len(g.nodes)),
	}
	f.measureReach()
	for i, rule := range t.Rules {
		if !rule.binds(Count) {
			continue
		}
		f.needsLeg = f.needsLeg || rule.Min > 1
		if rule.Min > 0 {
			f.wanted |= 1 << i
		}
		if rule.Max == 0 {
			f.forbidden |= 1 << i
		} else if rule.Max < len(g.nodes) {
			f.capped |= 1 << i
		}
	}
	return f
}

func (f *fleet) place(stop int32) track.Place { return f.graph.nodes[f.stops[stop].node].place }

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

func (f *fleet) alike(other *fleet) bool {
	a, b := f.train, other.train
	return a.Gauge == b.Gauge && a.Percent == b.Percent && slices.EqualFunc(a.Rules, b.Rules, Rule.equal) &&
		slices.Equal(f.usable, other.usable) && slices.Equal(f.bonuses, other.bonuses) &&
		slices.EqualFunc(f.offers, other.offers, offer.equal) &&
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
