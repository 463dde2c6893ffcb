package route

import (
	"math"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// branching solves a model by branch and cut.
type branching struct {
	*model
	paths  []Path    // the best run, whose score is the search's best
	limits []float64 // the upper bounds of the variables, before any branch
	open   []branch
	// losses has what narrowing each variable down, and up, has cost the bound so far: its pseudocosts.
	losses [][2]average

	local               *annealing
	annealed, fruitless int // the steps that it has had, and its turns since it last found a better run
}

// branch is the solutions within some narrower bounds.
type branch struct {
	bounds []narrowing
	most   int64 // that they gain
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
	s.best, s.used = -1, 0
	b := &branching{model: newModel(s), open: []branch{{most: s.trivialBound(s.hopeful()) / unit}}}
	b.limits, b.losses, b.local = slices.Clone(b.high[:len(b.gains)]), make([][2]average, len(b.gains)), newAnnealing(b.model)
	b.spend = func(operations int) bool {
		s.spend(operations/operationsPerStep + 1)
		return s.work > 0
	}
	return b
}

// byLinks searches for some more steps, to improve on an earlier result. Up to a fifth of them go on local search.
func (b *branching) byLinks(work int, earlier Best) Best {
	s, began := b.search, b.search.used
	s.work = work
	s.poll()
	b.keep(earlier.Paths)
	for i := range b.open {
		b.open[i].most = min(b.open[i].most, (s.score(Earnings{Revenue: earlier.Bound})+s.revenueWeight)/unit-1)
	}
	for more := true; more && len(b.open) > 0; more = b.spend(4 * len(b.open)) {
		if used, best := s.used, s.best; b.annealed*(5+b.fruitless/2) <= used {
			b.keep(b.local.cool())
			b.annealed, b.fruitless = b.annealed+s.used-used, b.fruitless+1
			if s.best > best {
				b.fruitless = 0
			}
		} else {
			b.explore(b.next())
		}
		b.open = slices.DeleteFunc(b.open, func(node branch) bool { return node.most*unit <= s.best })
	}
	s.bound = s.best
	for _, node := range b.open {
		s.bound = max(s.bound, node.most*unit)
	}
	best := s.result(b.paths)
	best.Steps -= began
	return best
}

// next takes the branch with the best bound, and of those the newest.
func (b *branching) next() branch {
	at := 0
	for i, node := range b.open {
		if node.most >= b.open[at].most {
			at = i
		}
	}
	node := b.open[at]
	b.open = slices.Delete(b.open, at, at+1)
	return node
}

// explore bounds a branch, and splits it unless it can hold no better run.
func (b *branching) explore(node branch) {
	b.enter(node)
	floor := float64(b.search.best/unit + 1)
	bound := math.Inf(1)
	defer func() { b.learn(node, max(bound, floor-1)) }()
	for stalled := 0; ; {
		before := bound
		if bound = b.optimise(floor); bound < floor {
			return
		}
		node.most = int64(min(float64(node.most), bound))
		if !b.spend(0) {
			b.open, node.moved = append(b.open, node), 0 // there is nothing to learn yet
			return
		}
		// Cuts give less and less. Once they stall it is quicker to split, if there is something to split on.
		const patience = 6
		if stalled++; before-bound > bound/1000 {
			stalled = 0
		}
		if stalled > patience {
			if v := b.choose(); v >= 0 && b.fraction(v) > 0.1 {
				break
			}
		}
		b.retire()
		for _, r := range b.routes {
			r.cutLoops()
		}
		if !b.wakeBroken() {
			break
		}
	}
	b.keep(b.run())
	b.split(node, bound, floor)
}

// split opens the two halves of a branch. A variable stays at its bound if moving it would cost more than there is to spare.
func (b *branching) split(node branch, bound, floor float64) {
	for v, margin := range b.margins {
		if low, high := b.low[v], b.high[v]; low < high && math.Abs(margin) > bound-floor {
			if margin > 0 {
				low = high
			}
			node.bounds = append(node.bounds, narrowing{int32(v), low, low})
			b.low[v], b.high[v] = low, low
		}
	}
	v := b.choose()
	if v < 0 {
		return
	}
	split := min(max(b.low[v], math.Floor(b.value[v]+tolerance)), b.high[v]-1)
	for _, half := range []narrowing{{v, b.low[v], split}, {v, split + 1, b.high[v]}} {
		moved := min(max(b.value[v], half.low), half.high) - b.value[v]
		b.open = append(b.open, branch{append(slices.Clip(node.bounds), half), node.most, bound, moved})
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

func (b *branching) enter(node branch) {
	clear(b.low[:len(b.gains)])
	copy(b.high, b.limits)
	for _, n := range node.bounds {
		b.low[n.of], b.high[n.of] = n.low, n.high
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
		loss := func(side int) float64 { return (b.losses[v][side].sum+stake/100)/(b.losses[v][side].count+0.1) + 1e-3 }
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
		for i, visit := range r.visits {
			if consider(visit, 0.1); fewEnds {
				consider(r.ends[i], 10)
			}
		}
	}
	b.spend(8 * len(b.gains))
	return best
}

func (b *branching) fraction(v int32) float64 { return math.Abs(b.value[v] - math.Round(b.value[v])) }

// run reads a run from the links that the solution mostly takes. It may not be legal.
func (b *branching) run() []Path {
	paths := make([]Path, len(b.routes))
	for _, r := range b.routes {
		if start := slices.IndexFunc(r.ends, b.mostly); start >= 0 {
			paths[r.train] = r.follow(start)
		}
	}
	return paths
}

func (m *model) mostly(v int32) bool { return m.value[v] > 0.5+tolerance }

func (r *routeModel) follow(start int) Path {
	var route []linkEnd
	for at := start; len(route) < len(r.links); at = r.at(route[len(route)-1].far()) {
		ends := r.points[at].ends
		i := slices.IndexFunc(ends, func(e linkEnd) bool {
			return r.mostly(r.takes[e.link]) && (route == nil || r.follows(route[len(route)-1].far(), e))
		})
		if i < 0 {
			break
		}
		route = append(route, ends[i])
	}
	if route == nil || !r.isLine(route) {
		return Path{Stops: []track.Place{r.fleet.place(int32(start))}}
	}
	return r.path(route)
}

// keep keeps a run if it is legal, and the best yet.
func (b *branching) keep(paths []Path) {
	const judgingWork = 200
	b.search.spend(judgingWork * len(paths))
	if sum, legal := b.search.graph.earningsOf(b.search.problem, paths); legal && b.search.score(sum) > b.search.best {
		b.search.best, b.paths = b.search.score(sum), paths
	}
}
