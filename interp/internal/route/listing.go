package route

import (
	"cmp"
	"math/bits"
	"slices"
)

// candidate is a legal route.
type candidate struct {
	score int64
	net   int64 // its score less the tolls of what it uses
	pivot int32
	wins  uint32 // a bit for each run bonus that it qualifies for
	arcs  []int32
}

// tally is the running total of a partial route.
type tally struct {
	counts         [3]int
	hexes          int
	value, subsidy int
	touches        uint64
	toll, gain     int64
	refund         int64 // the deposits of the places not yet visited
	left, lacking  int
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
	found  []candidate

	tagged    [MaxRules]int
	wordTaken []bool
	taken     []bool // by thing
	pivot     int32
	route     []int32 // arcs
	tallies   []tally // after each of them
	room      []int32
}

func newListing(f *fleet, s *search) *listing {
	l := &listing{fleet: f, search: s, tolls: make([]int64, len(f.arcs)), order: make([]int32, len(f.arcs)),
		tallies: make([]tally, len(f.stops)+1), wordTaken: make([]bool, f.words), taken: make([]bool, f.things)}
	for i := range l.order {
		l.order[i] = int32(i)
	}
	return l
}

// charge sets the toll of each thing, and makes later listings prune.
func (l *listing) charge(tolls []int64) {
	if l.outlook == nil {
		l.outlook = newOutlook(l.fleet, l.search.scale)
	}
	for i, a := range l.arcs {
		l.tolls[i] = 0
		for _, u := range a.uses {
			l.tolls[i] += tolls[u]
		}
	}
}

// list returns the routes that reach the floor, or with rising set, ever better ones.
func (l *listing) list(floor int64, rising bool) []candidate {
	l.floor, l.rising, l.found = floor, rising, nil
	for _, l.pivot = range l.pivots {
		t := &l.tallies[0]
		*t = tally{touches: l.graph.stops[l.pivot].touches, lacking: 1}
		if l.outlook != nil && l.search.work > 0 {
			l.prepare(t)
		}
		if l.enter(l.pivot, t) {
			l.emit(t, l.pivot, l.pivot)
			l.grow(l.pivot, t, -1, -1)
			l.mark(&l.stops[l.pivot], -1)
		}
		l.stops[l.pivot].barred = true // every route through it has been listed
	}
	for _, pivot := range l.pivots {
		l.stops[pivot].barred = false
	}
	return l.found
}

func (l *listing) prepare(t *tally) {
	o := l.outlook
	l.search.spend(o.prepare(l.pivot, l.tolls, l.taken, l.floor))
	t.refund = o.walks.refund
	t.gain, t.left = o.worth[l.pivot]+o.extra, o.reach-o.spentAt[l.pivot]
	promise := func(arc int32) int64 {
		if o.reach < 0 {
			return o.gain[arc]
		}
		return o.walks.begin(0, min(o.reach, max(o.reach/2, o.spend[arc])))[arc]
	}
	for _, n := range l.graph.stops {
		slices.SortFunc(l.order[n.first:n.end], func(a, b int32) int { return cmp.Or(cmp.Compare(promise(b), promise(a)), cmp.Compare(a, b)) })
	}
}

// enter adds a stop to the route, if the limits allow.
func (l *listing) enter(id int32, t *tally) bool {
	s := &l.stops[id]
	if t.counts[s.kind] += s.cost; !l.fleet.room.holds(t.counts) {
		return false
	}
	for rules := s.Tags & l.counted; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); l.tagged[i] >= l.train.Rules[i].Max {
			return false
		}
	}
	if !free(s.words, l.wordTaken) {
		return false
	}
	l.mark(s, 1)
	t.value, t.subsidy = t.value+s.Value*s.pays, t.subsidy+s.Subsidy*s.pays
	if l.needed == 0 || s.Tags&l.needed != 0 {
		t.lacking = 0
	}
	return true
}

func (l *listing) mark(s *stopState, by int) {
	s.onRoute = by > 0
	for rules := s.Tags & l.counted; rules != 0; rules &= rules - 1 {
		l.tagged[bits.TrailingZeros32(rules)] += by
	}
	take(s.words, l.wordTaken, by > 0)
}

func take(uses []int32, taken []bool, to bool) {
	for _, u := range uses {
		taken[u] = to
	}
}

// grow extends an arm from a stop. opening is the place in `order` of the first arm's first arc, and
// farEnd is that arm's last stop once the second arm has begun; each is -1 before then. The second
// arm leaves the pivot by a later arc than the first, so that no route is listed in both directions.
func (l *listing) grow(from int32, before *tally, opening, farEnd int32) {
	first, end := l.graph.stops[from].first, l.graph.stops[from].end
	if from == l.pivot && farEnd >= 0 {
		first = opening + 1
	}
	began := l.search.used
	for i := first; i < end && l.search.work > 0; i++ {
		arc := l.order[i]
		if opening < 0 {
			arc += l.graph.stops[from].opening
		}
		a := &l.arcs[arc]
		if to := &l.stops[a.to]; to.onRoute || to.barred || a.Gauges&l.train.Gauge == 0 || a.Terminal[0] && opening >= 0 || !free(a.uses, l.taken) {
			continue
		}
		l.search.spend(1)
		t := &l.tallies[len(l.route)+1]
		*t = *before
		if t.hexes += len(a.Hexes) - 1; t.hexes > l.train.Distance.Hexes || !l.enter(a.to, t) {
			continue
		}
		take(a.uses, l.taken, true)
		l.route, t.touches, t.toll = append(l.route, arc), t.touches|a.touches, t.toll+l.tolls[arc]
		if l.outlook == nil || l.promising(arc, t, farEnd < 0, l.search.used-began) {
			if opening < 0 {
				l.reach(a, t, i, farEnd)
			} else {
				l.reach(a, t, opening, farEnd)
			}
		}
		l.route = l.route[:len(l.route)-1]
		take(a.uses, l.taken, false)
		l.mark(&l.stops[a.to], -1)
	}
}

// promising reports whether a route that has just taken an arc could still reach the floor.
// Finding what is still within its reach is slow, and is worth it where other choices have cost much.
func (l *listing) promising(arc int32, t *tally, armToCome bool, siblingsTook int) bool {
	o, at := l.outlook, l.arcs[arc].to
	t.gain, t.left = t.gain+o.gain[arc], t.left-o.spend[arc]
	short, ends := l.floor-t.gain, 0
	if o.reach >= 0 {
		if t.refund -= o.walks.deposit[o.place[at]]; t.refund+o.walks.after(arc, t.lacking, t.left, armToCome) < short {
			return false
		}
	}
	var open [2]int32
	if len(o.next[arc]) > 0 {
		open[ends], ends = at, ends+1
	}
	if armToCome && o.through[l.pivot] {
		open[ends], ends = l.pivot, ends+1
	}
	switch {
	case short <= 0 || o.byHexes && o.reach >= 0:
		return true
	case o.richest(t.left, ends, false) < short:
		return false
	case o.reach >= 0 && siblingsTook < len(l.arcs)/2:
		return true
	}
	l.search.spend(o.flood(l.taken, open[:ends]...))
	return o.richest(t.left, ends, true) >= short
}

// reach tries everything that can follow the arrival at a stop.
func (l *listing) reach(by *arc, t *tally, opening, farEnd int32) {
	if !by.Terminal[1] && l.stops[by.to].passable {
		l.grow(by.to, t, opening, farEnd)
	}
	if l.pointless(by) {
		return
	}
	if farEnd >= 0 {
		l.emit(t, farEnd, by.to)
		return
	}
	l.emit(t, l.pivot, by.to)
	if l.stops[by.to].mayEnd && l.stops[l.pivot].passable && !l.arcs[l.order[opening]].Terminal[0] {
		l.grow(l.pivot, t, opening, by.to)
	}
}

// pointless reports whether a route that ended with an arc would be as good without it.
func (l *listing) pointless(last *arc) bool {
	s := &l.stops[last.to]
	if s.pays > 0 && (s.Value > 0 || s.Subsidy > 0) || l.choosy || last.touches != 0 || !l.stops[last.from].mayEnd {
		return false
	}
	for rules := s.Tags & l.counted; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); l.tagged[i] <= l.train.Rules[i].Min {
			return false
		}
	}
	return true
}

func (l *listing) emit(t *tally, a, b int32) {
	if l.outlook != nil && t.gain < l.floor || !l.stops[a].mayEnd || !l.stops[b].mayEnd {
		return
	}
	for rules := l.counted; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); l.tagged[i] < l.train.Rules[i].Min {
			return
		}
	}
	c := candidate{score: l.search.score(l.earnings(t)), pivot: l.pivot}
	for i, p := range l.search.prizes {
		if t.touches&p.needs == p.needs {
			c.wins |= 1 << i
		}
	}
	if c.net = c.score - t.toll; c.net < l.floor || c.score <= 0 && c.wins == 0 {
		return
	}
	if cap(l.room)-len(l.room) < len(l.route) {
		l.room = make([]int32, 0, min(max(2*cap(l.room), 256), 1<<16)+len(l.route))
	}
	l.room = append(l.room, l.route...)
	c.arcs = l.room[len(l.room)-len(l.route):]
	l.search.spend(keepingWork)
	if l.found = append(l.found, c); l.rising {
		l.floor = c.net + 1
	}
}

// keepingWork is what keeping a route counts for. It is what bounds the search's memory.
const keepingWork = 40

func (l *listing) earnings(t *tally) Earnings {
	sum := Earnings{t.value, t.subsidy}
	if l.choosy {
		visits := []visit{l.stops[l.pivot].visit}
		for _, a := range l.route {
			visits = append(visits, l.stops[l.arcs[a].to].visit)
		}
		l.search.spend(keepingWork)
		sum = l.train.Distance.paid(visits)
	}
	sum.Revenue = sum.Revenue * l.train.Percent / 100
	for _, p := range l.prizes {
		if t.touches&p.needs == p.needs {
			sum.Revenue += p.amount
		}
	}
	return sum
}
