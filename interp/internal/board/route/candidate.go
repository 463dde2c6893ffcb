package route

import "math/bits"

// candidate is a legal route.
type candidate struct {
	score  int64
	net    int64 // its score less the multipliers of what it uses
	arcs   span  // in search.routes
	pivot  int32
	earned uint32 // a bit for each run bonus that it qualifies for
	alone  uint32 // a bit for the ID of each OneRoute rule that it meets
}

func (s *search) arcsOf(c *candidate) []int32 { return s.routes.get(c.arcs) }

// emit keeps the route so far, which ends at a stop, if it is legal and reaches the floor.
func (e *enumerator) emit(t *totals, end int32) {
	s := e.search
	if e.bounder != nil && t.gain < e.floor || t.unmet != 0 || !e.fleet.stops[end].mayEnd ||
		!t.secondArm && !e.fleet.stops[e.pivot].mayEnd {
		return
	}
	earnings, legal := e.earnings(t)
	if !legal {
		return
	}
	c := candidate{score: s.score(earnings) + s.premiumOf(e.fleet), pivot: e.pivot}
	for i, p := range s.bonuses {
		if t.touches&p.needs == p.needs {
			c.earned |= 1 << i
		}
	}
	c.net = c.score
	if e.bounder != nil {
		c.net -= penalty(e.route, e.multipliers)
	}
	if c.net < e.floor || c.score <= 0 && c.earned == 0 {
		return
	}
	if s.exclusive && e.fleet.intricate {
		c.alone = e.fleet.train.alone(e.path) // judge has just laid the path out
	}
	c.arcs = s.routes.add(e.route)
	if len(s.found) == cap(s.found) { // append would grow a long list by only a quarter
		s.found = append(make([]candidate, 0, 2*len(s.found)+8), s.found...)
	}
	s.found = append(s.found, c)
	if e.improving {
		e.floor = c.net + 1
	}
	s.spend(keepingWork(s.routes.used))
}

// keepingWork is what keeping a route counts for, when some number of arcs are kept already. It takes
// little time, but beyond a point it is charged for its memory, which the budget thereby bounds.
func keepingWork(kept int) int {
	if kept < 1<<18 {
		return 2
	}
	return 40
}

func (e *enumerator) earnings(t *totals) (sum Earnings, legal bool) {
	const choosingWork = 40
	if e.fleet.intricate {
		return e.judge()
	}
	sum = Earnings{t.value, t.subsidy}
	if e.fleet.choosesStops {
		e.visits = append(e.visits[:0], e.visit(e.pivot))
		for _, a := range e.route {
			e.visits = append(e.visits, e.visit(e.fleet.arcs[a].to))
		}
		e.search.spend(choosingWork)
		sum = e.fleet.train.Distance.paid(e.visits)
	}
	sum.Revenue = sum.Revenue * e.fleet.train.Percent / 100
	for _, p := range e.fleet.bonuses {
		if t.touches&p.needs == p.needs {
			sum.Revenue += p.amount
		}
	}
	return sum, true
}

func (e *enumerator) visit(stop int32) visit {
	return visit{e.fleet.terms[e.fleet.stops[stop].node], e.fleet.stops[stop].kind}
}

// ranked returns a copy of some candidates, with the best net score first and equals in their present
// order. It leaves the original jumbled. It is a radix sort, since there are often thousands.
func ranked(from []candidate) []candidate {
	const digit = 6
	to := make([]candidate, len(from))
	highest, differing := int64(impossible), uint64(0)
	for i := range from {
		highest = max(highest, from[i].net)
	}
	for i := range from {
		differing |= uint64(highest - from[i].net)
	}
	result := to
	for differing != 0 {
		shift := bits.TrailingZeros64(differing)
		differing &^= (1<<digit - 1) << shift
		var starts [1<<digit + 1]int
		for i := range from {
			starts[(highest-from[i].net)>>shift&(1<<digit-1)+1]++
		}
		for d := range 1 << digit {
			starts[d+1] += starts[d]
		}
		for i := range from {
			at := &starts[(highest-from[i].net)>>shift&(1<<digit-1)]
			to[*at] = from[i]
			*at++
		}
		from, to = to, from
	}
	copy(result, from)
	return result
}
