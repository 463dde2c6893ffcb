package route

import "math/bits"

// candidate is a legal route.
type candidate struct {
	score       int64
	net         int64 // its score less the tolls of what it uses
	first       int   // where its arcs lie in the workspace
	legs, pivot int32
	wins        uint32 // a bit for each run bonus that it qualifies for
}

func (w *workspace) arcsOf(c *candidate) []int32 { return w.routes[c.first : c.first+int(c.legs)] }

// tally is the running total of a partial route.
type tally struct {
	value, subsidy int
	touches        uint64
	gain           int64 // the most that it scores, net of tolls
	refund         int64 // the deposits of the places not yet visited
	left           int32
	wanting        uint32 // the rules whose minimum it has yet to meet
}

// listing finds the routes of one fleet whose net score reaches a floor. Each route is grown in
// two arms from a pivot.
type listing struct {
	*fleet
	search *search
	// outlook is nil until a listing has to prune.
	outlook *outlook
	tolls   []int64 // by arc
	order   []int32 // the arcs of each stop, the most promising first

	floor  int64
	rising bool // each route found lifts the floor above itself

	counts    [3]int // by kind of stop
	tight     bool   // the train's reach alone does not keep those within its allowances
	tagged    [MaxRules]int
	wordTaken []bool
	taken     []bool // by thing
	pivot     int32
	route     []int32 // arcs
	tallies   []tally // after each of them
	visits    []visit
}

func newListing(f *fleet, s *search) *listing {
	l := &listing{fleet: f, search: s, tolls: s.scores.take(len(f.arcs)), order: s.indexes.take(len(f.arcs)), route: s.indexes.empty(len(f.stops)),
		tallies: s.tallies.take(len(f.stops) + 1), wordTaken: s.flags.take(f.words), taken: s.flags.take(f.graph.things)}
	for i := range l.order {
		l.order[i] = int32(i)
	}
	for kind := range 3 {
		room := f.room[1<<kind]
		l.tight = l.tight || room < Unlimited && (f.byHexes || room < int(f.reach))
	}
	return l
}

// charge sets the toll of each thing, and makes later listings prune.
func (l *listing) charge(tolls []int64) {
	if l.outlook == nil {
		l.outlook = newOutlook(l.fleet, l.search)
	}
	for i := range l.arcs {
		l.tolls[i] = tollOn(l.arcs[i].uses, tolls)
	}
}

// list returns the routes that reach the floor, or with rising set, ever better ones. They last until
// the next listing.
func (l *listing) list(floor int64, rising bool) []candidate {
	l.floor, l.rising, l.search.found = floor, rising, l.search.found[:0]
	for _, l.pivot = range l.pivots {
		if l.outlook == nil {
			l.fromPivot()
		} else {
			l.pruneFromPivot()
		}
		l.stops[l.pivot].closed = true // every route through it has been listed
	}
	for _, pivot := range l.pivots {
		l.stops[pivot].closed = false
	}
	return l.search.found
}

// pruneFromPivot lists with the outlook's help. Sharpening the outlook costs more than most
// listings do, so it is left until one from this pivot has proved long.
func (l *listing) pruneFromPivot() {
	s, o := l.search, l.outlook
	if s.work > 0 && o.walks != nil && !o.hard[l.pivot] {
		found := len(s.found)
		if s.within(4*l.prepare(0), l.fromPivot) {
			return
		}
		if o.hard[l.pivot] = true; !l.rising && s.work > 0 {
			s.found = s.found[:found]
		}
	}
	if s.work > 0 {
		l.prepare(3)
		l.fromPivot()
	}
}

func (l *listing) prepare(adjustments int) (work int) {
	o := l.outlook
	work = o.prepare(l.pivot, l.tolls, l.taken, l.floor, adjustments)
	l.search.spend(work)
	if l.rising {
		o.sort(l.order)
	}
	return work
}

func (l *listing) fromPivot() {
	s, t := &l.stops[l.pivot], &l.tallies[0]
	start := tally{touches: s.touches, left: l.reach - s.spend, wanting: l.wanted}
	if o := l.outlook; o != nil {
		if start.gain = o.worth[l.pivot] + o.extra; o.walks != nil {
			start.refund = o.walks.refund
		}
	}
	*t = start
	if l.enter(s, t) {
		l.emit(t, l.pivot, l.pivot)
		l.grow(l.pivot, t, -1, -1)
		l.leave(s, &start)
	}
}

// enter adds a stop to the route, if the limits allow.
func (l *listing) enter(s *stopState, t *tally) bool {
	for rules := s.tags & l.capped; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); l.tagged[i] >= l.train.Rules[i].Max {
			return false
		}
	}
	if !free(s.words, l.wordTaken) {
		return false
	}
	if l.counts[s.kind] += int(s.cost); l.tight && !l.room.holds(l.counts) {
		l.counts[s.kind] -= int(s.cost)
		return false
	}
	for rules := s.tags & (l.capped | t.wanting); rules != 0; rules &= rules - 1 {
		i := bits.TrailingZeros32(rules)
		if l.tagged[i]++; l.tagged[i] >= l.train.Rules[i].Min {
			t.wanting &^= 1 << i
		}
	}
	take(s.words, l.wordTaken, true)
	s.closed, t.value, t.subsidy = true, t.value+s.value, t.subsidy+s.subsidy
	return true
}

// leave undoes enter, given the tally from before it.
func (l *listing) leave(s *stopState, before *tally) {
	for rules := s.tags & (l.capped | before.wanting); rules != 0; rules &= rules - 1 {
		l.tagged[bits.TrailingZeros32(rules)]--
	}
	take(s.words, l.wordTaken, false)
	l.counts[s.kind] -= int(s.cost)
	s.closed = false
}

// grow extends an arm from a stop. opening is the place in `order` of the first arm's first arc, and
// farEnd is that arm's last stop once the second arm has begun; each is -1 before then. The second
// arm leaves the pivot by a later arc than the first, so that no route is listed in both directions.
func (l *listing) grow(from int32, before *tally, opening, farEnd int32) {
	first, end, shift := l.stops[from].first, l.stops[from].end, int32(0)
	if opening < 0 {
		shift = l.stops[from].opening
	} else if from == l.pivot {
		first = opening + 1
	}
	s, o, depth := l.search, l.outlook, len(l.route)
	t, began := &l.tallies[depth+1], s.used
	for i := first; i < end && s.work > 0; i++ {
		arc := l.order[i] + shift
		a := &l.arcs[arc]
		to := &l.stops[a.to]
		if a.spend > before.left || to.closed || a.terminal[0] && opening >= 0 || !free(a.uses, l.taken) {
			continue
		}
		s.spend(1)
		*t = *before
		t.left, t.touches = t.left-a.spend, t.touches|a.touches
		if o != nil && !o.inWalk(arc, t, l.floor, farEnd < 0) || !l.enter(to, t) {
			continue
		}
		take(a.uses, l.taken, true)
		l.route = append(l.route, arc)
		if o == nil || l.promising(arc, t, farEnd < 0, s.used-began) {
			if opening < 0 {
				l.arrive(a, before, t, i, farEnd)
			} else {
				l.arrive(a, before, t, opening, farEnd)
			}
		}
		l.route = l.route[:depth]
		take(a.uses, l.taken, false)
		l.leave(to, before)
	}
}

// promising reports whether the stops left could lift a route that has just taken an arc to the floor.
// Finding which are still within its reach is slow, and is worth it where other choices have cost much.
func (l *listing) promising(arc int32, t *tally, armToCome bool, siblingsTook int) bool {
	o, short := l.outlook, l.floor-t.gain
	if short <= 0 || o.byHexes && o.walks != nil {
		return true
	}
	var open [2]int32
	ends := 0
	if len(o.next(arc)) > 0 {
		open[ends], ends = l.arcs[arc].to, ends+1
	}
	if armToCome && o.through[l.pivot] {
		open[ends], ends = l.pivot, ends+1
	}
	switch {
	case o.richest(t.left, ends, false) < short:
		return false
	case o.walks != nil && siblingsTook < len(l.arcs)/2:
		return true
	}
	l.search.spend(o.flood(l.taken, open[:ends]...))
	return o.richest(t.left, ends, true) >= short
}

// arrive tries everything that can follow the arrival at a stop.
func (l *listing) arrive(by *arc, before, t *tally, opening, farEnd int32) {
	at := &l.stops[by.to]
	if !by.terminal[1] && at.passable {
		l.grow(by.to, t, opening, farEnd)
	}
	if !at.mayEnd || l.pointless(by, before) {
		return
	}
	if farEnd >= 0 {
		l.emit(t, farEnd, by.to)
		return
	}
	l.emit(t, l.pivot, by.to)
	if l.stops[l.pivot].passable && !l.arcs[l.order[opening]].terminal[0] {
		l.grow(l.pivot, t, opening, by.to)
	}
}

// pointless reports whether a route that ended with an arc would be as good without it.
func (l *listing) pointless(last *arc, before *tally) bool {
	s := &l.stops[last.to]
	return s.value <= 0 && s.subsidy <= 0 && !l.choosy && last.touches == 0 && l.stops[last.from].mayEnd && s.tags&before.wanting == 0
}

func (l *listing) emit(t *tally, a, b int32) {
	s := l.search
	if l.outlook != nil && t.gain < l.floor || t.wanting != 0 || !l.stops[a].mayEnd || !l.stops[b].mayEnd {
		return
	}
	c := candidate{score: s.score(l.earnings(t)), pivot: l.pivot, first: len(s.routes), legs: int32(len(l.route))}
	for i, p := range s.prizes {
		if t.touches&p.needs == p.needs {
			c.wins |= 1 << i
		}
	}
	if c.net = c.score; l.outlook != nil {
		c.net -= tollOn(l.route, l.tolls)
	}
	if c.net < l.floor || c.score <= 0 && c.wins == 0 {
		return
	}
	s.routes = append(s.routes, l.route...)
	s.found = append(s.found, c)
	if l.rising {
		l.floor = c.net + 1
	}
	s.spend(keepingWork(len(s.routes)))
}

// keepingWork is what keeping a route counts for, when some number of arcs are kept already. It takes
// little time, but beyond a point it is charged for its memory, which the budget thereby bounds.
func keepingWork(kept int) int {
	if kept < 1<<18 {
		return 2
	}
	return 40
}

func (l *listing) earnings(t *tally) Earnings {
	const choosingWork = 40
	sum := Earnings{t.value, t.subsidy}
	if l.choosy {
		l.visits = append(l.visits[:0], l.visit(l.pivot))
		for _, a := range l.route {
			l.visits = append(l.visits, l.visit(l.arcs[a].to))
		}
		l.search.spend(choosingWork)
		sum = l.train.Distance.paid(l.visits)
	}
	sum.Revenue = sum.Revenue * l.train.Percent / 100
	for _, p := range l.prizes {
		if t.touches&p.needs == p.needs {
			sum.Revenue += p.amount
		}
	}
	return sum
}

func (l *listing) visit(stop int32) visit {
	return visit{l.terms[l.stops[stop].node], l.stops[stop].kind}
}
