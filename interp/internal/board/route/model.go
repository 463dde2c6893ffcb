package route

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// model states a run as an integer program. Every legal run is a solution that gains at least its score, in units.
// The converse is not needed, since the judge has the last word on each solution.
type model struct {
	program
	search *search
	routes []*routeModel
	// stated has the rows, until the variables are complete. shared finds those that sum over trains.
	stated []statedRow
	shared map[sharedThing]int
}

// statedRow says that a sum is at most a limit, or exactly that.
type statedRow struct {
	terms []term
	limit float64
	exact bool
}

// sharedThing is something of which the routes of a run can have only so much between them.
type sharedThing struct {
	what       string
	group, key int
}

// routeModel has the variables of one train. A route is a tour through a depot, to which its two ends are joined.
type routeModel struct {
	*model
	*network
	train  int
	runs   int32     // the first of its variables
	end    int32     // the first of the next train's
	takes  []int32   // by link
	claims [][]int32 // by link, the rows that keep other routes off its track
	visits []int32   // by point: how often it passes a stop or a junction
	// These are by stop. A route of one stop has both its ends there.
	ends, paid []int32
	prizes     []prize
}

// prize is a variable that can be 1 only if the route passes one of some points.
type prize struct {
	of     int32
	points []int
}

// never is a variable that is always 0.
const never = 0

// linear reports whether the model leaves out nothing that would stand in the way of a proof.
func (t *Train) linear() bool {
	return !slices.ContainsFunc(t.Rules, func(r Rule) bool {
		return r.conditional() && r.Kind != OneRoute && (r.Kind != Count || r.Max < Unlimited)
	}) && !slices.ContainsFunc(t.Bonuses, func(b Bonus) bool {
		return b.Percent != 0 || b.IsPenalty() || b.Each != nil && (len(b.Touches) > 0 || b.Award != 0)
	})
}

func newModel(s *search) *model {
	runBonuses := s.problem.Bonuses
	m := &model{search: s, shared: map[sharedThing]int{}}
	m.variable(0)
	for _, f := range s.fleets {
		n := newNetwork(f)
		for _, train := range f.members {
			r := &routeModel{model: m, network: n, train: train, runs: m.variable(1)}
			r.stateTrack()
			r.stateDistance()
			r.stateRules()
			r.statePay()
			for _, b := range f.train.Bonuses {
				r.stateBonus(b, sharedThing{what: "award", key: b.Award})
			}
			for i, b := range runBonuses {
				r.stateBonus(b, sharedThing{what: "run bonus", key: i + 1})
			}
			r.end = int32(len(m.gains))
			m.routes = append(m.routes, r)
		}
	}
	for i := range m.stated {
		m.stated[i].terms = merged(m.stated[i].terms)
	}
	// A link that crosses several borders has the same row for each.
	rows := slices.Clone(m.stated)
	slices.SortStableFunc(rows, statedRow.compare)
	for _, row := range slices.CompactFunc(rows, func(a, b statedRow) bool { return a.compare(b) == 0 && a.exact == b.exact }) {
		m.constrain(row.terms, row.limit, row.exact)
	}
	return m
}

func (a statedRow) compare(b statedRow) int {
	terms := slices.CompareFunc(a.terms, b.terms, func(s, t term) int { return cmp.Or(int(s.of-t.of), int(s.by-t.by)) })
	return cmp.Or(terms, int(a.limit-b.limit))
}

func (f *fleet) payingHexes(b Bonus) (hexes []track.Place) {
	for hex := 0; b.ByHex && b.Each != nil && hex < f.graph.Layout.Len(); hex++ {
		if place := (track.Place{Hex: hex, Stop: Anywhere}); b.Each(place) != 0 {
			hexes = append(hexes, place)
		}
	}
	return hexes
}

// atMost says that a sum is no more than a multiple of a variable.
func (m *model) atMost(terms []term, times int, of int32) {
	m.stated = append(m.stated, statedRow{terms: append(slices.Clip(terms), term{of, -float64(times)})})
}

// atLeast says that it is no less.
func (m *model) atLeast(terms []term, times int, of int32) { m.atMost(negated(terms), -times, of) }

func (m *model) exactly(terms []term, times int, of int32) {
	m.atMost(terms, times, of)
	m.stated[len(m.stated)-1].exact = true
}

func (m *model) share(thing sharedThing, limit int, terms ...term) (row int32) {
	at, known := m.shared[thing]
	if !known {
		at, m.shared[thing], m.stated = len(m.stated), len(m.stated), append(m.stated, statedRow{limit: float64(limit)})
	}
	m.stated[at].terms = append(m.stated[at].terms, terms...)
	return int32(at)
}

func one(v int32) []term { return []term{{v, 1}} }

func negated(terms []term) []term {
	terms = slices.Clone(terms)
	for i := range terms {
		terms[i].by = -terms[i].by
	}
	return terms
}

// over sums a variable of each stop that passes a test.
func (r *routeModel) over(variables []int32, test func(s *stopState) bool) (terms []term) {
	for i, v := range variables[:len(r.fleet.stops)] {
		if v != never && test(&r.fleet.stops[i]) {
			terms = append(terms, term{v, 1})
		}
	}
	return terms
}

// earn adds to what a variable gains.
func (r *routeModel) earn(v int32, value, percent, subsidy int) {
	r.gains[v] += float64(r.search.most(value, percent, subsidy)) / unit
}

// stateTrack makes the route a line of links, and perhaps some loops apart from it, which cutLoops forbids.
func (r *routeModel) stateTrack() {
	layer := int(r.fleet.train.layer())
	for _, l := range r.links {
		v := r.variable(1)
		r.takes = append(r.takes, v)
		r.nudges[v] *= float64(len(l.hexes)) // so that routes are short
		var claims []int32
		for _, use := range slices.Concat(l.uses, l.forks) {
			claims = append(claims, r.share(sharedThing{"track", layer, int(use)}, 1, term{v, 1}))
		}
		r.claims = append(r.claims, claims)
	}
	r.visits = make([]int32, len(r.points))
	for at, p := range r.points {
		var terms []term
		for _, e := range p.ends {
			terms = append(terms, term{r.takes[e.link], 1})
			if r.isInner(e) {
				terms[len(terms)-1].by = -1
			}
		}
		switch {
		case r.isStop(at):
			r.stateStop(at, terms)
		case terms == nil:
		case p.isBorder():
			r.exactly(terms, 0, never)
		default:
			r.visits[at] = r.variable(float64(len(terms) / 2))
			r.statePassage(at, terms, never)
		}
	}
	r.exactly(r.over(r.ends, func(*stopState) bool { return true }), 2, r.runs)
}

func (r *routeModel) stateStop(at int, links []term) {
	f, visit, end := r.fleet, r.variable(1), int32(never)
	stop := &f.stops[at]
	needsLeg := slices.ContainsFunc(f.train.Rules, func(rule Rule) bool { return rule.binds(Count) && rule.Min > 1 })
	switch {
	case !stop.mayEnd:
	case !needsLeg:
		end = r.variable(2)
	case !stop.passable:
		end = visit
	default:
		end = r.variable(1)
		r.atMost(one(end), 1, visit)
	}
	r.visits[at], r.ends, r.prizes = visit, append(r.ends, end), append(r.prizes, prize{visit, []int{at}})
	r.statePassage(at, links, end)
	r.atMost(one(visit), 1, r.runs)
	if !stop.passable {
		r.atMost(one(visit), 1, end)
	}
	for _, e := range r.points[at].ends {
		if r.links[e.link].terminal[e.end] {
			r.atMost(one(r.takes[e.link]), 1, end)
		}
	}
}

// statePassage gives a stop or a junction two links or ends for each visit.
func (r *routeModel) statePassage(at int, links []term, end int32) {
	p, visits := &r.points[at], r.visits[at]
	r.exactly(append(links, term{end, 1}), 2, visits)
	for _, e := range p.ends {
		r.atMost(one(r.takes[e.link]), 1, visits)
	}
	if p.pieces%2 == 1 { // the odd one is of no use to a route that passes
		r.share(sharedThing{"way through", int(r.fleet.train.layer()), p.id}, p.pieces/2, term{visits, 1}, term{end, -1})
	}
}

func (r *routeModel) stateDistance() {
	f := r.fleet
	for kinds, room := range f.room {
		var terms []term
		for i, stop := range f.stops {
			if kinds>>stop.kind&1 != 0 {
				terms = append(terms, term{r.visits[i], float64(stop.cost)})
			}
		}
		if room < Unlimited {
			r.atMost(terms, room, r.runs)
		}
	}
	if f.byHexes {
		var terms []term
		for i, l := range r.links {
			borders := slices.DeleteFunc(slices.Clone(l.uses), func(use int32) bool { return use < 0 })
			terms = append(terms, term{r.takes[i], float64(len(borders))})
		}
		r.atMost(terms, f.train.Distance.Hexes, r.runs)
	}
}

func (r *routeModel) stateRules() {
	for i, rule := range r.fleet.train.Rules {
		tagged := r.over(r.visits, func(s *stopState) bool { return s.tags>>i&1 != 0 })
		switch rule.Kind {
		case Count:
			r.atLeast(tagged, rule.Min, r.meets(rule.Touches, false))
			if rule.Max < Unlimited {
				r.atMost(tagged, rule.Max, r.runs)
			}
		case OneRoute:
			r.share(sharedThing{what: "one route", key: int(rule.ID)}, 1, term{r.meets(rule.Touches, false), 1})
		case Exclusive:
			for at, stop := range r.fleet.stops {
				if stop.tags>>i&1 != 0 {
					r.share(sharedThing{"stop", int(rule.ID), int(stop.node)}, 1, term{r.visits[at], 1})
				}
			}
		}
	}
	for word := range int32(r.fleet.words) {
		r.atMost(r.over(r.visits, func(s *stopState) bool { return slices.Contains(s.words, word) }), 1, r.runs)
	}
}

// statePay lets the train be paid for the stops that it visits, or for as many of them as it may choose.
func (r *routeModel) statePay() {
	f := r.fleet
	room, sure := f.train.Distance.capacity(true), f.surelyPaid()
	r.paid = make([]int32, len(f.stops))
	for i, stop := range f.stops {
		switch {
		case room[1<<stop.kind] == 0:
			continue
		case !f.choosesStops || stop.tags&sure != 0:
			r.paid[i] = r.visits[i]
		default:
			r.paid[i] = r.variable(1)
			r.atMost(one(r.paid[i]), 1, r.visits[i])
		}
		r.earn(r.paid[i], max(0, stop.value), f.train.Percent, max(0, stop.subsidy)) // a loss can be left out of a bound
	}
	if !f.choosesStops {
		return
	}
	for kinds, most := range room {
		if most < Unlimited {
			r.atMost(r.over(r.paid, func(s *stopState) bool { return kinds>>s.kind&1 != 0 }), most, r.runs)
		}
	}
	if f.stationed {
		r.atLeast(r.over(r.paid, func(s *stopState) bool { return f.terms[s.node].Station }), 1, r.runs)
	}
}

// surelyPaid is the tags of the PaidFirst rules, if the train has room for every such stop of any route and a station.
func (f *fleet) surelyPaid() uint32 {
	first, distance := f.train.rulesOf(PaidFirst), f.train.Distance
	var kinds uint8
	passed, ends, station, least := 0, 0, 0, Unlimited
	for _, stop := range f.stops {
		switch {
		case stop.tags&first == 0 && !f.terms[stop.node].Station:
			continue
		case stop.tags&first == 0:
			station = 1
		case stop.cost == 0:
			return 0
		case stop.passable:
			passed, kinds = passed+1, kinds|1<<stop.kind
		default:
			ends, kinds = ends+1, kinds|1<<stop.kind
		}
		least = min(least, distance.room(1<<stop.kind, true))
	}
	if min(passed+min(2, ends), f.room[kinds])+station > least {
		return 0
	}
	return first
}

// stateBonus states a bonus. If the thing has a key, only one route gets it.
func (r *routeModel) stateBonus(b Bonus, thing sharedThing) {
	switch {
	case b.Each == nil && thing.key == 0:
		r.earn(r.meets(b.Touches, b.Paid), b.Amount, 100, 0)
	case b.Each == nil:
		gets := r.variable(1)
		r.atMost(one(gets), 1, r.meets(b.Touches, b.Paid))
		r.earn(gets, b.Amount, 100, 0)
		r.share(thing, 1, term{gets, 1})
	case b.ByHex:
		for _, hex := range r.fleet.payingHexes(b) {
			r.earn(r.touches([]track.Place{hex}, b.Paid), b.Each(hex), 100, 0)
		}
	default:
		for i := range r.fleet.stops {
			r.earn(r.seen(i, b.Paid), b.Each(r.fleet.place(int32(i))), 100, 0)
		}
	}
}

func (r *routeModel) seen(stop int, paid bool) int32 {
	if paid {
		return r.paid[stop]
	}
	return r.visits[stop]
}

// meets gives a variable that says whether the route, or its paid stops, meet a condition.
func (r *routeModel) meets(lists Touches, paid bool) int32 {
	met := r.runs
	for i, list := range lists {
		touched := r.touches(list, paid)
		if i > 0 {
			both := r.variable(1)
			r.atMost(one(both), 1, met)
			r.atMost(one(both), 1, touched)
			r.atMost([]term{{met, 1}, {touched, 1}, {both, -1}}, 1, r.runs)
			touched = both
		}
		met = touched
	}
	return met
}

// touches does that for one list. A hex is passed at a stop or a junction in it, or else along a link.
func (r *routeModel) touches(list []track.Place, paid bool) int32 {
	var passes []term
	var points [2][]int // a route that touches the list passes one of each
	pass := func(v int32, at [2]int) {
		passes, points = append(passes, term{v, 1}), [2][]int{append(points[0], at[0]), append(points[1], at[1])}
	}
	included := make([]bool, len(r.points))
	for at, p := range r.points {
		if included[at] = r.includes(list, at); !included[at] {
			continue
		}
		if r.isStop(at) {
			pass(r.seen(at, paid), [2]int{at, at})
		} else if !paid && r.visits[at] != never {
			pass(r.visits[at], [2]int{at, at})
		}
		for _, e := range p.ends {
			if !paid && r.isInner(e) {
				pass(r.takes[e.link], [2]int{at, at})
			}
		}
	}
	for i, l := range r.links {
		if !paid && !included[l.points[0]] && !included[l.points[1]] && (Path{Legs: []*Leg{{Hexes: l.hexes}}}).includes(list) {
			pass(r.takes[i], l.points)
		}
	}
	if passes == nil {
		return never
	}
	touched := passes[0].of
	if len(passes) > 1 || r.high[touched] > 1 {
		touched = r.variable(1)
		r.atLeast(passes, 1, touched)
		for _, t := range passes {
			r.atMost(one(t.of), int(r.high[t.of]), touched)
		}
	}
	for _, some := range slices.CompactFunc(points[:], slices.Equal) {
		r.prizes = append(r.prizes, prize{touched, some})
	}
	return touched
}
