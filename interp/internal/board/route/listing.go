package route

import "math/bits"

// tally is the running total of a partial route.
type tally struct {
	value, subsidy int
	touches        uint64
	gain           int64 // the most that it scores, net of tolls
	left           int32
	wanting        uint32 // the rules whose minimum it has yet to meet
	opening        int32  // the place in `order` of its first arc, or -1
	secondArm      bool
}

// listing finds the routes of one fleet whose net score reaches a floor. Each route is grown in
// two arms from a pivot.
//
// With an outlook, the methods that grow a route return the most that it could gain that way,
// and add to a set of obstacles those on which that figure rests. See lesson.
type listing struct {
	*fleet
	search *search
	// outlook is nil until a listing has to prune.
	outlook *outlook
	tolls   []int64     // by arc
	brings  []obstacles // by arc: what a route occupies by taking it
	order   []int32     // the arcs of each stop, the most promising first

	floor  int64
	rising bool // each route found lifts the floor above itself

	occupancy
	occupied obstacles // the same as a set, where there is an outlook
	counts   [3]int    // by kind of stop
	tight    bool      // the train's reach alone does not keep those within its allowances
	tagged   [MaxRules]int
	pivot    int32
	route    []int32 // arcs
	tallies  []tally // after each of them
	visits   []visit
}

func newListing(f *fleet, s *search) *listing {
	l := &listing{fleet: f, search: s, tolls: s.scores.take(len(f.arcs)), order: s.indexes.take(len(f.arcs)), route: s.indexes.empty(len(f.stops)),
		tallies: s.tallies.take(len(f.stops) + 1), occupancy: newOccupancy(f, s.workspace)}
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
		l.outlook, l.brings = newOutlook(l.fleet, l.search), l.broughtBy(l.fleet, l.search.workspace)
	}
	for i := range l.arcs {
		l.tolls[i] = tollOn(l.arcs[i].uses, tolls)
	}
}

// list returns the routes that reach the floor, or with rising set, ever better ones. They last until
// the next listing.
func (l *listing) list(floor int64, rising bool) []candidate {
	l.floor, l.rising, l.search.found = floor, rising, l.search.found[:0]
	l.eachPivot(l.fromPivot)
	return l.search.found
}

// eachPivot calls a function with the listing made ready for each pivot from which a route might
// reach the floor.
func (l *listing) eachPivot(do func()) {
	for _, l.pivot = range l.pivots {
		if l.outlook == nil || l.search.work > 0 && l.prepare() {
			do()
		}
		l.closed[l.pivot] = true // every route through it has been listed
	}
	clear(l.closed)
}

// prepare works the outlook out for the pivot, unless it soon shows that the floor is out of reach.
func (l *listing) prepare() bool {
	s, o := l.search, l.outlook
	var ignored obstacles
	s.spend(o.prepare(l.pivot, l.tolls, &l.occupancy) + o.flood(&l.occupancy, &ignored, l.pivot))
	if t := l.start(); t.gain+o.richest(t.left, 2, o.unseen, &ignored) < l.floor {
		return false
	}
	if o.walks != nil {
		s.spend(o.walks.tabulate(l.pivot))
	}
	o.sort(l.order)
	s.lessons.forget(len(l.stops))
	return true
}

func (l *listing) start() tally {
	s := &l.stops[l.pivot]
	t := tally{touches: s.touches, left: l.reach - s.spend, wanting: l.wanted, opening: -1}
	if o := l.outlook; o != nil {
		t.gain = o.worth[l.pivot] + o.extra
	}
	return t
}

func (l *listing) fromPivot() {
	var ignored obstacles
	start, t := l.start(), &l.tallies[0]
	if *t = start; l.enter(l.pivot, t, &ignored) {
		if l.outlook != nil {
			l.occupied = l.asObstacles()
		}
		l.emit(t, l.pivot)
		l.grow(l.pivot, t, &ignored)
		l.leave(l.pivot, &start)
	}
}

// enter adds a stop to the route if the limits allow, and otherwise notes what is in the way.
func (l *listing) enter(stop int32, t *tally, in *obstacles) bool {
	s := &l.stops[stop]
	for rules := s.tags & l.capped; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); l.tagged[i] >= l.train.Rules[i].Max {
			in.add(unnamed)
			return false
		}
	}
	if word := firstTaken(s.words, l.wordTaken); word >= 0 {
		in.add(l.word(word))
		return false
	}
	if l.counts[s.kind] += int(s.cost); l.tight && !l.room.holds(l.counts) {
		l.counts[s.kind] -= int(s.cost)
		in.add(unnamed)
		return false
	}
	for rules := s.tags & (l.capped | t.wanting); rules != 0; rules &= rules - 1 {
		i := bits.TrailingZeros32(rules)
		if l.tagged[i]++; l.tagged[i] >= l.train.Rules[i].Min {
			t.wanting &^= 1 << i
		}
	}
	take(s.words, l.wordTaken, true)
	l.closed[stop], t.value, t.subsidy = true, t.value+s.value, t.subsidy+s.subsidy
	return true
}

// leave undoes enter, given the tally from before it.
func (l *listing) leave(stop int32, before *tally) {
	s := &l.stops[stop]
	for rules := s.tags & (l.capped | before.wanting); rules != 0; rules &= rules - 1 {
		l.tagged[bits.TrailingZeros32(rules)]--
	}
	take(s.words, l.wordTaken, false)
	l.counts[s.kind] -= int(s.cost)
	l.closed[stop] = false
}

// extend is grow, but spared where a lesson shows it to be vain.
func (l *listing) extend(from int32, t *tally, in *obstacles) int64 {
	const worthLearning = 4 // steps
	if l.outlook == nil || t.wanting != 0 {
		return l.grow(from, t, in)
	}
	s, at := l.search, situation{from, t.left, t.opening}
	if t.secondArm && from != l.pivot {
		at.opening = -1
	}
	if known := s.lessons.recall(at, l.floor-t.gain, &l.occupied); known != nil {
		in.join(&known.obstacles)
		return known.gain
	}
	var met obstacles
	began := s.used
	gain := l.grow(from, t, &met)
	if s.used-began >= worthLearning && met.allNamed() {
		s.lessons.learn(at, gain, &met)
	}
	in.join(&met)
	return gain
}

// grow tries each arc from a stop. The second arm leaves the pivot by a later arc than the first, so
// that no route is listed in both directions.
func (l *listing) grow(from int32, before *tally, in *obstacles) int64 {
	first, end, shift, opens := l.stops[from].first, l.stops[from].end, int32(0), before.opening < 0
	if opens {
		shift = l.stops[from].opening
	} else if from == l.pivot {
		first = before.opening + 1
	}
	s, o := l.search, l.outlook
	began, most := s.used, int64(impossible)
	for i := first; i < end && s.work > 0; i++ {
		arc := l.order[i] + shift
		a := &l.arcs[arc]
		if a.spend > before.left || a.terminal[0] && !opens {
			continue
		}
		hope := int64(unbounded)
		if o != nil {
			if opens {
				s.spend(o.foresee(a, l.order[i+1:end]))
			}
			if hope = o.fromWalks(arc, before); before.gain+hope < l.floor {
				s.spend(1)
				most = max(most, hope)
				continue
			}
		}
		if l.closed[a.to] {
			in.add(a.to)
		} else if u := firstTaken(a.uses, l.taken); u >= 0 {
			in.add(l.thing(u))
		} else {
			most = max(most, l.step(arc, i, before, hope, s.used-began, in))
		}
	}
	return most
}

// step takes a free arc, from a place in `order`, and takes it back. hope is the most that it was known
// to gain, and siblingsTook the work that the arcs before it took.
func (l *listing) step(arc, place int32, before *tally, hope int64, siblingsTook int, in *obstacles) int64 {
	a, o, t := &l.arcs[arc], l.outlook, &l.tallies[len(l.route)+1]
	l.search.spend(1)
	if *t = *before; !l.enter(a.to, t, in) {
		return impossible
	}
	if t.left, t.touches = t.left-a.spend, t.touches|a.touches; t.opening < 0 {
		t.opening = place
	}
	take(a.uses, l.taken, true)
	l.route = append(l.route, arc)
	var met obstacles
	rest := int64(unbounded)
	if o != nil {
		t.gain += o.gain[arc]
		l.occupied.join(&l.brings[arc])
		rest = l.fromStops(arc, t, siblingsTook, &met)
	}
	if t.gain+rest >= l.floor {
		met = obstacles{}
		rest = l.arrive(a, before, t, &met)
	}
	l.route = l.route[:len(l.route)-1]
	take(a.uses, l.taken, false)
	l.leave(a.to, before)
	if o == nil {
		return hope
	}
	if l.occupied.remove(&l.brings[arc]); o.gain[arc]+rest >= hope {
		return hope
	}
	met.remove(&l.brings[arc]) // any route that takes the arc has these
	in.join(&met)
	return o.gain[arc] + rest
}

// fromStops is the most that the stops left could add to a route that has just taken an arc. The table
// of walks does better, unless it lets a walk earn by going round and round. Finding which stops are
// still within reach is slow, and is worth it only where other choices have cost much.
func (l *listing) fromStops(arc int32, t *tally, siblingsTook int, in *obstacles) int64 {
	o, short := l.outlook, l.floor-t.gain
	if short <= 0 || o.walks != nil && (!o.walks.cyclic || o.freeGains == 0) {
		return unbounded
	}
	var open [2]int32
	ends := 0
	if len(o.next(arc)) > 0 {
		open[ends], ends = l.arcs[arc].to, ends+1
	}
	if !t.secondArm && o.through[l.pivot] {
		open[ends], ends = l.pivot, ends+1
	}
	if gain := o.richest(t.left, ends, l.closed, in); gain < short || siblingsTook < 4*len(l.arcs) {
		return gain
	}
	var ignored obstacles
	*in = obstacles{}
	l.search.spend(o.flood(&l.occupancy, in, open[:ends]...))
	return o.richest(t.left, ends, o.unseen, &ignored)
}

// arrive tries everything that can follow the arrival at a stop.
func (l *listing) arrive(by *arc, before, t *tally, in *obstacles) int64 {
	at, most := &l.stops[by.to], int64(impossible)
	if !by.terminal[1] && at.passable {
		most = l.extend(by.to, t, in)
	}
	if !at.mayEnd || l.pointless(by, before) {
		return most
	}
	l.emit(t, by.to)
	if !t.secondArm && l.stops[l.pivot].passable && !l.arcs[l.order[t.opening]].terminal[0] {
		t.secondArm = true
		most = max(most, l.extend(l.pivot, t, in))
	}
	return max(most, 0)
}

// pointless reports whether a route that ended with an arc would be as good without it.
func (l *listing) pointless(last *arc, before *tally) bool {
	s := &l.stops[last.to]
	return s.value <= 0 && s.subsidy <= 0 && !l.choosy && last.touches == 0 && l.stops[last.from].mayEnd && s.tags&before.wanting == 0
}
