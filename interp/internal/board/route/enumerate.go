package route

import "math/bits"

// totals holds the running totals of a partial route.
type totals struct {
	value, subsidy int
	touches        uint64
	gain           int64 // the most that it scores, net of multipliers
	left           int32
	unmet          uint32 // the rules whose minimum it has yet to meet
	opening        int32  // the place in `order` of its first arc, or -1
	secondArm      bool
}

// enumerator finds the routes of one fleet whose net score reaches a floor, by depth-first search.
// Each route is grown in two arms from a pivot.
//
// With a bounder, the methods that grow a route return the most that it could gain that way,
// and add to a set of obstacles those on which that figure rests. See noGood.
type enumerator struct {
	fleet  *fleet
	search *search
	// bounder is nil until pruning is turned on.
	bounder     *bounder
	multipliers []int64     // summed, by arc
	occupies    []obstacles // by arc: what a route occupies by taking it
	order       []int32     // the arcs of each stop, the most promising first

	floor     int64
	improving bool // each route found lifts the floor above itself

	occupancy
	occupied obstacles // the same as a set, where there is a bounder
	counts   [3]int    // by kind of stop
	tight    bool      // the train's reach alone does not keep those within its allowances
	tagged   [MaxRules]int
	pivot    int32
	route    []int32  // arcs
	stack    []totals // after each of them
	visits   []visit
	path     Path // a buffer for judge, which leaves its legs out of order
}

func newEnumerator(f *fleet, s *search) *enumerator {
	e := &enumerator{
		fleet:       f,
		search:      s,
		multipliers: make([]int64, len(f.arcs)),
		order:       make([]int32, len(f.arcs)),
		route:       make([]int32, 0, len(f.stops)),
		stack:       make([]totals, len(f.stops)+1),
		occupancy:   newOccupancy(f),
	}
	for i := range e.order {
		e.order[i] = int32(i)
	}
	for kind := range 3 {
		room := f.room[1<<kind]
		e.tight = e.tight || room < Unlimited && (f.byHexes || room < int(f.reach))
	}
	return e
}

// setMultipliers sums the multipliers of what each arc uses, and turns pruning on.
func (e *enumerator) setMultipliers(multipliers []int64) {
	if e.bounder == nil {
		e.bounder, e.occupies = newBounder(e.fleet, e.search), e.occupiedBy(e.fleet)
	}
	for i := range e.fleet.arcs {
		e.multipliers[i] = penalty(e.fleet.arcs[i].uses, multipliers)
	}
}

// list returns the routes that reach the floor, or with improving set, ever better ones. They last until
// the next call.
func (e *enumerator) list(floor int64, improving bool) []candidate {
	e.floor, e.improving, e.search.found = floor, improving, e.search.found[:0]
	e.eachPivot(e.fromPivot)
	return e.search.found
}

// eachPivot calls a function with the enumerator made ready for each pivot from which a route might
// reach the floor.
func (e *enumerator) eachPivot(do func()) {
	for _, e.pivot = range e.fleet.pivots {
		if e.bounder == nil || e.search.work > 0 && e.prepare() {
			do()
		}
		e.closed[e.pivot] = true // every route through it has been listed
	}
	clear(e.closed)
}

// prepare works the bounds out for the pivot, unless it soon shows that the floor is out of reach.
func (e *enumerator) prepare() bool {
	s, o := e.search, e.bounder
	var ignored obstacles
	if e.fleet.intricate {
		s.spend(o.weigh(s, e.closed))
	}
	s.spend(o.prepare(e.pivot, e.multipliers, &e.occupancy) + o.floodFill(e.pivot))
	if t := e.start(); t.gain+o.richest(t.left, 2, o.unseen, &ignored) < e.floor {
		return false
	}
	if o.walks != nil {
		s.spend(o.walks.tabulate(e.pivot))
	}
	o.sort(e.order)
	s.noGoods.reset(len(e.fleet.stops))
	return true
}

func (e *enumerator) start() totals {
	s := &e.fleet.stops[e.pivot]
	t := totals{touches: s.touches, left: e.fleet.reach - s.spend, unmet: e.fleet.wanted, opening: -1}
	if o := e.bounder; o != nil {
		t.gain = o.worth[e.pivot] + o.extra + e.search.premiumOf(e.fleet)
	}
	return t
}

func (e *enumerator) fromPivot() {
	var ignored obstacles
	start, t := e.start(), &e.stack[0]
	*t = start
	if e.enter(e.pivot, t, &ignored) {
		if e.bounder != nil {
			e.occupied = e.asObstacles()
		}
		e.emit(t, e.pivot)
		e.grow(e.pivot, t, &ignored)
		e.leave(e.pivot, &start)
	}
}

// enter adds a stop to the route if the limits allow, and otherwise notes what is in the way.
func (e *enumerator) enter(stop int32, t *totals, in *obstacles) bool {
	s := &e.fleet.stops[stop]
	for rules := s.tags & e.fleet.capped; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); e.tagged[i] >= e.fleet.train.Rules[i].Max {
			in.add(unnamed)
			return false
		}
	}
	if word := firstTaken(s.words, e.wordTaken); word >= 0 {
		in.add(e.word(word))
		return false
	}
	e.counts[s.kind] += int(s.cost)
	if e.tight && !e.fleet.room.holds(e.counts) {
		e.counts[s.kind] -= int(s.cost)
		in.add(unnamed)
		return false
	}
	for rules := s.tags & (e.fleet.capped | t.unmet); rules != 0; rules &= rules - 1 {
		i := bits.TrailingZeros32(rules)
		e.tagged[i]++
		if e.tagged[i] >= e.fleet.train.Rules[i].Min {
			t.unmet &^= 1 << i
		}
	}
	take(s.words, e.wordTaken, true)
	e.closed[stop], t.value, t.subsidy = true, t.value+s.value, t.subsidy+s.subsidy
	return true
}

// leave undoes enter, given the totals from before it.
func (e *enumerator) leave(stop int32, before *totals) {
	s := &e.fleet.stops[stop]
	for rules := s.tags & (e.fleet.capped | before.unmet); rules != 0; rules &= rules - 1 {
		e.tagged[bits.TrailingZeros32(rules)]--
	}
	take(s.words, e.wordTaken, false)
	e.counts[s.kind] -= int(s.cost)
	e.closed[stop] = false
}

// extend calls grow, unless a no-good shows that the floor cannot be reached.
func (e *enumerator) extend(from int32, t *totals, in *obstacles) int64 {
	const worthLearning = 4 // steps
	if e.bounder == nil || t.unmet != 0 {
		return e.grow(from, t, in)
	}
	s, at := e.search, branchState{from, t.left, t.opening}
	if t.secondArm && from != e.pivot {
		at.opening = -1
	}
	if known := s.noGoods.find(at, e.floor-t.gain, &e.occupied); known != nil {
		in.join(&known.obstacles)
		return known.gain
	}
	var met obstacles
	began := s.used
	gain := e.grow(from, t, &met)
	if s.used-began >= worthLearning && met.allNamed() {
		s.noGoods.add(at, gain, &met)
	}
	in.join(&met)
	return gain
}

// grow tries each arc from a stop. The second arm leaves the pivot by a later arc than the first, so
// that no route is listed in both directions.
func (e *enumerator) grow(from int32, before *totals, in *obstacles) int64 {
	first, end, shift, opens := e.fleet.stops[from].first, e.fleet.stops[from].end, int32(0), before.opening < 0
	if opens {
		shift = e.fleet.stops[from].opening
	} else if from == e.pivot {
		first = before.opening + 1
	}
	s, o := e.search, e.bounder
	most := int64(impossible)
	for i := first; i < end && s.work > 0; i++ {
		arc := e.order[i] + shift
		a := &e.fleet.arcs[arc]
		if a.spend > before.left || a.terminal[0] && !opens {
			continue
		}
		estimate := int64(unbounded)
		if o != nil {
			if opens {
				s.spend(o.boundSecondArm(a, e.order[i+1:end]))
			}
			estimate = o.fromWalks(arc, before)
			if before.gain+estimate < e.floor {
				s.spend(1)
				most = max(most, estimate)
				continue
			}
		}
		if e.closed[a.to] {
			in.add(a.to)
		} else if u := firstTaken(a.uses, e.taken); u >= 0 {
			in.add(e.resource(u))
		} else {
			most = max(most, e.step(arc, i, before, estimate, in))
		}
	}
	return most
}

// step takes a free arc, from a place in `order`, and takes it back. estimate is the most that it was known
// to gain.
func (e *enumerator) step(arc, place int32, before *totals, estimate int64, in *obstacles) int64 {
	a, o, t := &e.fleet.arcs[arc], e.bounder, &e.stack[len(e.route)+1]
	e.search.spend(1)
	*t = *before
	if !e.enter(a.to, t, in) {
		return impossible
	}
	t.left, t.touches = t.left-a.spend, t.touches|a.touches
	if t.opening < 0 {
		t.opening = place
	}
	take(a.uses, e.taken, true)
	e.route = append(e.route, arc)
	var met obstacles
	rest := int64(unbounded)
	if o != nil {
		t.gain += o.gain[arc]
		e.occupied.join(&e.occupies[arc])
		rest = e.fromStops(arc, t, &met)
	}
	if t.gain+rest >= e.floor {
		met = obstacles{}
		rest = e.arrive(a, before, t, &met)
	}
	e.route = e.route[:len(e.route)-1]
	take(a.uses, e.taken, false)
	e.leave(a.to, before)
	if o == nil {
		return estimate
	}
	e.occupied.remove(&e.occupies[arc])
	if o.gain[arc]+rest >= estimate {
		return estimate
	}
	met.remove(&e.occupies[arc]) // any route that takes the arc has these
	in.join(&met)
	return o.gain[arc] + rest
}

// fromStops is the most that the stops left could add to a route that has just taken an arc. The table
// of walks does better, unless it lets a walk earn by going round and round.
func (e *enumerator) fromStops(arc int32, t *totals, in *obstacles) int64 {
	o, short := e.bounder, e.floor-t.gain
	if short <= 0 || o.walks != nil && (!o.walks.cyclic || o.freeGains == 0) {
		return unbounded
	}
	ends := 0
	if len(o.next(arc)) > 0 {
		ends++
	}
	if !t.secondArm && o.through[e.pivot] {
		ends++
	}
	e.search.spend(len(o.ranked) / 16)
	return o.richest(t.left, ends, e.closed, in)
}

// arrive tries everything that can follow the arrival at a stop.
func (e *enumerator) arrive(by *arc, before, t *totals, in *obstacles) int64 {
	at, most := &e.fleet.stops[by.to], int64(impossible)
	if !by.terminal[1] && at.passable {
		most = e.extend(by.to, t, in)
	}
	if !at.mayEnd || e.dominated(by, before) {
		return most
	}
	e.emit(t, by.to)
	if !t.secondArm && e.fleet.stops[e.pivot].passable && !e.fleet.arcs[e.order[t.opening]].terminal[0] {
		t.secondArm = true
		most = max(most, e.extend(e.pivot, t, in))
	}
	return max(most, 0)
}

// dominated reports whether a route that ended with an arc would be as good without it.
func (e *enumerator) dominated(last *arc, before *totals) bool {
	s := &e.fleet.stops[last.to]
	return s.value <= 0 && s.subsidy <= 0 && !e.fleet.choosesStops && !e.fleet.intricate && last.touches == 0 &&
		e.fleet.stops[last.from].mayEnd && s.tags&before.unmet == 0
}
