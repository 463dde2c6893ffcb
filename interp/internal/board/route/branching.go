package route

import (
	"math"
	"slices"
)

// branching solves a model by branch and cut, always in the branch with the best bound.
type branching struct {
	*model
	paths []Path // the best run, whose score is the search's best
	open  []branch
	// losses has what narrowing each variable down, and up, has cost the bound so far: its pseudocosts.
	losses [][2]average
}

// branch is the solutions within some narrower bounds.
type branch struct {
	bounds []narrowing
	most   int64 // that they gain
	start  basis
	// The bound of the branch that it was split from, and how far its last narrowing moved the solution: up if positive.
	parent, moved float64
}

type average struct{ sum, count float64 }

type narrowing struct {
	of        int32
	low, high float64
}

func newBranching(s *search) *branching {
	const operationsPerStep = 24
	s.best = -1
	b := &branching{model: newModel(s), open: []branch{{most: s.trivialBound(s.hopeful()) / unit}}}
	b.losses = make([][2]average, len(b.gains))
	b.spend = func(operations int) bool {
		s.spend(operations/operationsPerStep + 1)
		return s.work > 0
	}
	return b
}

// byLinks searches for some more steps, to improve on an earlier result.
func (b *branching) byLinks(work int, earlier Best) Best {
	s := b.search
	s.used, s.work = 0, work
	s.poll()
	b.keep(earlier.Paths)
	for i := range b.open {
		b.open[i].most = min(b.open[i].most, (s.score(Earnings{Revenue: earlier.Bound})+s.revenueWeight)/unit-1)
	}
	for b.prune(); len(b.open) > 0 && b.spend(8*len(b.open)); b.prune() {
		b.explore(b.next())
	}
	s.bound = max(s.best, b.top()*unit)
	return s.result(b.paths)
}

func (b *branching) prune() {
	b.open = slices.DeleteFunc(b.open, func(node branch) bool { return node.most*unit <= b.search.best })
}

// top is the best bound of the open branches.
func (b *branching) top() (most int64) {
	for i := range b.open {
		most = max(most, b.open[i].most)
	}
	return most
}

// next takes the branch with the best bound, and of those the newest.
func (b *branching) next() branch {
	at := 0
	for i := range b.open {
		if b.open[i].most >= b.open[at].most {
			at = i
		}
	}
	node := b.open[at]
	b.open = slices.Delete(b.open, at, at+1)
	return node
}

// floor is the least that a better run gains.
func (b *branching) floor() float64 { return float64(b.search.best/unit + 1) }

// explore bounds a branch, and splits it unless it can hold no better run. It is put off as soon as another promises more
// revenue, since a run found there may spare it.
func (b *branching) explore(node branch) {
	b.enter(node)
	top := b.top()
	level := max(b.floor(), float64(top-top%(b.search.revenueWeight/unit)))
	bound := b.tighten(level)
	b.learn(node, max(bound, b.floor()-1))
	if bound < b.floor() {
		return
	}
	node.most, node.start, node.moved = int64(min(float64(node.most), bound)), b.save(), 0
	if bound < level || !b.spend(0) {
		b.open = append(b.open, node)
		return
	}
	if b.keep(b.run()); bound >= b.floor() {
		b.split(node, bound)
	}
}

func (b *branching) enter(node branch) {
	clear(b.low[:len(b.gains)])
	copy(b.high, b.limits)
	for _, n := range node.bounds {
		b.low[n.of], b.high[n.of] = n.low, n.high
	}
	b.restore(node.start)
}

// tighten cuts loops off until there are none, or the bound is below a level. It returns the bound.
func (b *branching) tighten(level float64) float64 {
	for {
		bound := b.optimise(level)
		if bound < level || !b.spend(0) {
			return bound
		}
		for _, r := range b.routes {
			r.cutLoops()
		}
		if !b.wakeBroken() {
			return bound
		}
		b.retire()
	}
}

// split opens the two halves of a branch. A variable stays at its bound if moving it would cost more than there is to spare.
//
// Trains that are alike, and that the branch has not told apart, can swap routes. So what is fixed for one is fixed for all,
// and one half is that in which none of them has the variable high: orbital branching.
func (b *branching) split(node branch, bound float64) {
	orbit, spare := b.orbits(), bound-b.floor()
	node.bounds = slices.Clip(node.bounds)
	for v, margin := range b.margins {
		if to := b.low[v]; to < b.high[v] && math.Abs(margin) > spare {
			if margin > 0 {
				to = b.high[v]
			}
			for _, twin := range orbit(int32(v)) {
				node.bounds = append(node.bounds, narrowing{twin, to, to})
				b.low[twin], b.high[twin] = to, to
			}
		}
	}
	v := b.choose()
	if v < 0 { // one solution is left, which the pivots may not have reached
		copy(b.value, b.low[:len(b.gains)])
		if b.keep(b.run()); !b.spend(0) {
			b.open = append(b.open, node)
		}
		return
	}
	split := min(max(b.low[v], math.Floor(b.value[v]+tolerance)), b.high[v]-1)
	open := func(half narrowing, twins []int32) {
		bounds := slices.Clip(node.bounds)
		for _, twin := range twins {
			bounds = append(bounds, narrowing{twin, half.low, half.high})
		}
		moved := min(max(b.value[v], half.low), half.high) - b.value[v]
		b.open = append(b.open, branch{append(bounds, half), node.most, node.start, bound, moved})
	}
	open(narrowing{v, b.low[v], split}, orbit(v))
	open(narrowing{v, split + 1, b.high[v]}, nil)
}

// orbits gives a function that lists a variable and the same one of each train that the present bounds treat alike.
func (b *branching) orbits() func(v int32) []int32 {
	twins := make([][]*routeModel, len(b.routes))
	for i, r := range b.routes {
		for _, other := range b.routes {
			same := func(bounds []float64) bool { return slices.Equal(bounds[r.runs:r.end], bounds[other.runs:other.end]) }
			if r.fleet == other.fleet && same(b.low) && same(b.high) {
				twins[i] = append(twins[i], other)
			}
		}
	}
	return func(v int32) (orbit []int32) {
		i := slices.IndexFunc(b.routes, func(r *routeModel) bool { return v < r.end })
		for _, twin := range twins[i] {
			orbit = append(orbit, v-b.routes[i].runs+twin.runs)
		}
		return orbit
	}
}

// learn notes how far the last narrowing of a branch has brought its bound down.
func (b *branching) learn(node branch, bound float64) {
	if math.Abs(node.moved) > 0.01 {
		side := 0
		if node.moved > 0 {
			side = 1
		}
		loss := &b.losses[node.bounds[len(node.bounds)-1].of][side]
		loss.sum, loss.count = loss.sum+max(0, node.parent-bound)/math.Abs(node.moved), loss.count+1
	}
}

// choose gives the variable to split on, or -1 if all are fixed. It is the one that should bring the bounds of both halves
// down most. Until that is known from earlier splits, it is guessed from what is at stake.
func (b *branching) choose() int32 {
	best, most := int32(-1), -1.0
	consider := func(v int32, stake float64) {
		if b.low[v] == b.high[v] {
			return
		}
		loss := func(side int) float64 { return (b.losses[v][side].sum+stake/100)/(b.losses[v][side].count+0.1) + 0.02 }
		score := 1e-15 * b.value[v]
		if part := b.fraction(v); part > 1e-4 {
			score = part * (1 - part) * loss(0) * loss(1)
		}
		if score > most {
			best, most = v, score
		}
	}
	for v, gain := range b.gains {
		consider(int32(v), 0.01+math.Abs(gain))
	}
	for _, r := range b.routes {
		fewEnds := r.fleet.train.rulesOf(Ends) != 0
		for i, end := range r.ends {
			if consider(r.visits[i], 0.1); fewEnds {
				consider(end, 10)
			}
		}
	}
	b.spend(8 * len(b.gains))
	return best
}

func (b *branching) fraction(v int32) float64 { return math.Abs(b.value[v] - math.Round(b.value[v])) }

// keep keeps a run if it is legal, and the best yet.
func (b *branching) keep(paths []Path) {
	const judgingWork = 200
	b.search.spend(judgingWork * len(paths))
	if sum, legal := b.search.graph.earningsOf(b.search.problem, paths); legal && b.search.score(sum) > b.search.best {
		b.search.best, b.paths = b.search.score(sum), paths
	}
}
