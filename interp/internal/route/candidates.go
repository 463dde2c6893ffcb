package route

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// subsidyScale makes a score in which any difference of revenue outweighs subsidies.
const subsidyScale = 1 << 24

// candidate is a legal route: a leaf of the tree of everything that the listing tried.
type candidate struct {
	score int64
	leaf  int32
	wins  uint32 // a bit for each run bonus that it qualifies for
}

// twig is one arc of a route. A root has a negative parent, and holds the pivot stop in place of an arc.
type twig struct {
	parent, arc int32
}

// stopState is what the listing knows about one stop, for one train.
type stopState struct {
	visit
	cost, pays    int
	words         []int32
	known, barred bool
	onRoute       bool
	passable      bool
	mayEnd        bool
}

// tally is the running total of a partial route.
type tally struct {
	counts         [3]int
	hexes          int
	value, subsidy int
	touches        uint64
	leaf           int32
}

// listing finds every legal route of one train. Each route is grown in two arms from a pivot, a
// stop of the scarcest sort that it must visit, so the rest of the map is never looked at.
type listing struct {
	*graph
	train      *Train
	room       capacity
	choosy     bool
	prizes     []prize
	runPrizes  []prize
	counted    uint32 // the Count rules
	tagged     [MaxRules]int
	states     []stopState
	words      map[Word]int32
	wordTaken  []bool
	taken      []bool // by thing used
	route      []int32
	pivot      int32
	twigs      []twig
	candidates []candidate
}

func (l *listing) state(id int32) *stopState {
	for int(id) >= len(l.states) {
		l.states = append(l.states, stopState{})
	}
	s := &l.states[id]
	if !s.known {
		l.learn(s, l.stops[id].place)
	}
	return s
}

func (l *listing) learn(s *stopState, place track.Place) {
	stop := l.stop(place)
	*s = stopState{visit: visit{l.train.Terms(place), stop.Kind}, known: true, mayEnd: true,
		cost: l.train.Distance.cost(stop), passable: stop.Kind != track.Offboard}
	if l.train.Distance.room(1<<stop.Kind, true) > 0 {
		s.pays = 1
	}
	for i, rule := range l.train.Rules {
		tagged := s.Tags>>i&1 != 0
		s.mayEnd = s.mayEnd && (rule.Kind != Ends || tagged)
		s.passable = s.passable && (rule.Kind != OnlyEnds || !tagged)
	}
	for _, w := range s.Words {
		if _, ok := l.words[w]; !ok {
			l.words[w] = int32(len(l.wordTaken))
			l.wordTaken = append(l.wordTaken, false)
		}
		s.words = append(s.words, l.words[w])
	}
}

// list fills candidates, best first.
func (l *listing) list() {
	l.room, l.choosy, l.words = l.train.Distance.capacity(false), l.train.Distance.choosesStops(), map[Word]int32{}
	for i, rule := range l.train.Rules {
		if rule.Kind == Count {
			l.counted |= 1 << i
		}
	}
	for _, l.pivot = range l.pivots() {
		l.twigs = append(l.twigs, twig{-1, l.pivot})
		t := tally{leaf: int32(len(l.twigs) - 1), touches: l.stops[l.pivot].touches}
		if l.enter(l.pivot, &t) {
			l.emit(&t, l.pivot, l.pivot)
			l.grow(l.pivot, t, -1, -1)
			l.exit(l.pivot)
		}
		l.states[l.pivot].barred = true // every route through it has been listed
	}
	slices.SortFunc(l.candidates, func(a, b candidate) int {
		if a.score != b.score {
			return int(b.score - a.score)
		}
		return int(a.leaf - b.leaf)
	})
}

func (l *listing) pivots() (best []int32) {
	var all []int32
	for hex, face := range l.Layout {
		for i := range face.Tile.Stops {
			if len(face.Pieces) > 0 || face.Tile.Stops[i].Kind == track.City {
				all = append(all, l.node(track.Place{Hex: hex, Stop: i}))
			}
		}
	}
	best = all
	for i, rule := range l.train.Rules {
		if rule.Kind == Count && rule.Min > 0 {
			if tagged := slices.DeleteFunc(slices.Clone(all), func(id int32) bool { return l.state(id).Tags>>i&1 == 0 }); len(tagged) < len(best) {
				best = tagged
			}
		}
	}
	return best
}

// enter adds a stop to the route, if the limits allow.
func (l *listing) enter(id int32, t *tally) bool {
	s := l.state(id)
	if t.counts[s.kind] += s.cost; s.onRoute || s.barred || !l.room.holds(t.counts) {
		return false
	}
	for rules := s.Tags & l.counted; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); l.tagged[i] >= l.train.Rules[i].Max {
			return false
		}
	}
	for _, w := range s.words {
		if l.wordTaken[w] {
			return false
		}
	}
	l.mark(s, 1)
	l.route = append(l.route, id)
	t.value, t.subsidy = t.value+s.Value*s.pays, t.subsidy+s.Subsidy*s.pays
	return true
}

func (l *listing) exit(id int32) {
	l.mark(&l.states[id], -1)
	l.route = l.route[:len(l.route)-1]
}

func (l *listing) mark(s *stopState, by int) {
	s.onRoute = by > 0
	for rules := s.Tags & l.counted; rules != 0; rules &= rules - 1 {
		l.tagged[bits.TrailingZeros32(rules)] += by
	}
	for _, w := range s.words {
		l.wordTaken[w] = by > 0
	}
}

// grow extends an arm from a stop. opening is the first arc of the first arm, and farEnd is that
// arm's last stop once the second arm has begun; each is -1 before then. The second arm leaves
// the pivot by a later arc than the first, so that no route is listed in both directions.
func (l *listing) grow(from int32, before tally, opening, farEnd int32) {
	first, end := l.arcsOf(from)
	for len(l.taken) < len(l.usedAt) {
		l.taken = append(l.taken, false)
	}
	if from == l.pivot && farEnd >= 0 {
		first = opening + 1
	}
	for i := first; i < end && *l.work > 0; i++ {
		*l.work--
		a, t := &l.arcs[i], before
		t.hexes += len(a.Hexes) - 1
		if a.Gauges&l.train.Gauge == 0 || t.hexes > l.train.Distance.Hexes || a.Terminal[0] && opening >= 0 || !l.free(a.uses) || !l.enter(a.to, &t) {
			continue
		}
		to, uses := a.to, a.uses // growing may move the arcs
		l.take(uses, true)
		l.twigs = append(l.twigs, twig{t.leaf, i})
		t.leaf, t.touches = int32(len(l.twigs)-1), t.touches|a.touches
		if opening < 0 {
			l.reach(to, t, i, farEnd, !a.Terminal[1])
		} else {
			l.reach(to, t, opening, farEnd, !a.Terminal[1])
		}
		l.take(uses, false)
		l.exit(to)
	}
}

// reach tries everything that can follow the arrival at a stop.
func (l *listing) reach(at int32, t tally, opening, farEnd int32, mayGoOn bool) {
	if farEnd >= 0 {
		l.emit(&t, farEnd, at)
	} else {
		l.emit(&t, l.pivot, at)
		if l.states[at].mayEnd && l.states[l.pivot].passable && !l.arcs[opening].Terminal[0] {
			l.grow(l.pivot, t, opening, at)
		}
	}
	if mayGoOn && l.states[at].passable {
		l.grow(at, t, opening, farEnd)
	}
}

func (l *listing) free(uses []int32) bool {
	for _, u := range uses {
		if l.taken[u] {
			return false
		}
	}
	return true
}

func (l *listing) take(uses []int32, taken bool) {
	for _, u := range uses {
		l.taken[u] = taken
	}
}

func (l *listing) emit(t *tally, a, b int32) {
	if !l.states[a].mayEnd || !l.states[b].mayEnd {
		return
	}
	for rules := l.counted; rules != 0; rules &= rules - 1 {
		if i := bits.TrailingZeros32(rules); l.tagged[i] < l.train.Rules[i].Min {
			return
		}
	}
	sum := Earnings{t.value, t.subsidy}
	if l.choosy {
		visits := make([]visit, len(l.route))
		for i, id := range l.route {
			visits[i] = l.states[id].visit
		}
		sum = l.train.Distance.paid(visits)
	}
	sum.Revenue = sum.Revenue * l.train.Percent / 100
	for _, p := range l.prizes {
		if t.touches&p.needs == p.needs {
			sum.Revenue += p.amount
		}
	}
	c := candidate{score: int64(sum.Revenue)*subsidyScale + int64(sum.Subsidy), leaf: t.leaf}
	for i, p := range l.runPrizes {
		if t.touches&p.needs == p.needs {
			c.wins |= 1 << i
		}
	}
	if c.score > 0 || c.wins != 0 {
		l.candidates = append(l.candidates, c)
	}
}

// eachUse calls f for everything that a candidate uses.
func (l *listing) eachUse(c candidate, f func(int32)) {
	for t := l.twigs[c.leaf]; t.parent >= 0; t = l.twigs[t.parent] {
		for _, u := range l.arcs[t.arc].uses {
			f(u)
		}
	}
}

// path lays a candidate's two arms end to end.
func (l *listing) path(c candidate) Path {
	var legs []*Leg
	t := l.twigs[c.leaf]
	for ; t.parent >= 0; t = l.twigs[t.parent] {
		legs = append(legs, l.arcs[t.arc].Leg)
	}
	slices.Reverse(legs)
	pivot := l.stops[t.arc].place
	for i := 1; i < len(legs); i++ {
		if legs[i].From == pivot {
			slices.Reverse(legs[:i])
			for j := range i {
				legs[j] = legs[j].reversed()
			}
			break
		}
	}
	p := Path{Legs: legs, Stops: []track.Place{pivot}}
	for i, leg := range legs {
		p.Stops = append(p.Stops[:i], leg.From, leg.To)
	}
	return p
}
