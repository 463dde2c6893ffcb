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

// emit keeps the route so far, which ends at a stop, if it is legal and reaches the floor.
func (l *listing) emit(t *tally, end int32) {
	s := l.search
	if l.outlook != nil && t.gain < l.floor || t.wanting != 0 || !l.stops[end].mayEnd || !t.secondArm && !l.stops[l.pivot].mayEnd {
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

// ranked returns a copy of some candidates, with the best net score first and equals in their present
// order. It leaves the original jumbled. It is a radix sort, since there are often thousands.
func (w *workspace) ranked(from []candidate) []candidate {
	const digit = 6
	to := w.candidates.take(len(from))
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
