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
}

// branch is the solutions within some narrower bounds.
type branch struct {
	bounds []narrowing
	most   int64 // that they gain
}

type narrowing struct {
	of        int32
	low, high float64
}

// byLinks searches by branch and cut, to improve on an earlier result. It takes the branch with the best bound, and of
// those the newest. A third of the work goes on local search, and less while that finds nothing.
func (s *search) byLinks(work int, earlier Best) Best {
	const operationsPerStep = 24
	s.work, s.used, s.nextPoll, s.best = work, 0, 0, -1
	b := &branching{model: newModel(s), open: []branch{{most: (s.score(Earnings{Revenue: earlier.Bound})+s.revenueWeight)/unit - 1}}}
	b.spend = func(operations int) bool {
		s.spend(operations/operationsPerStep + 1)
		return s.work > 0
	}
	b.limits = slices.Clone(b.high[:len(b.gains)])
	b.keep(earlier.Paths)
	local, annealed, fruitless := newAnnealing(b.model), 0, 0
	for len(b.open) > 0 {
		if before := s.used; annealed*(3+fruitless/4) <= s.used {
			best := s.best
			if b.keep(local.cool()); s.best == best {
				fruitless++
			} else {
				fruitless = 0
			}
			annealed += s.used - before
		} else {
			b.explore(b.next())
		}
		b.open = slices.DeleteFunc(b.open, func(node branch) bool { return node.most*unit <= s.best })
		if !b.spend(4 * len(b.open)) {
			break
		}
	}
	s.bound = s.best
	for _, node := range b.open {
		s.bound = max(s.bound, node.most*unit)
	}
	s.bound = min(s.bound, max(s.best, s.trivialBound(s.hopeful())))
	return s.result(b.paths)
}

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
	for stalled := 0; ; {
		before := bound
		if bound = b.optimise(floor); bound < floor {
			return
		}
		node.most = int64(min(float64(node.most), bound))
		if !b.spend(0) {
			b.open = append(b.open, node)
			return
		}
		// Cuts give less and less. Once they stall it is quicker to split, if there is something to split on.
		const patience = 2
		if stalled++; before-bound > bound/1000 {
			stalled = 0
		}
		if v := b.choose(); stalled > patience && v >= 0 && b.fraction(v) > 0.1 {
			break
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
	b.split(node, bound-floor)
}

// split opens the two halves of a branch. A variable stays at its bound if moving it would cost more than there is to spare.
func (b *branching) split(node branch, spare float64) {
	for v, margin := range b.margins {
		if low, high := b.low[v], b.high[v]; low < high && math.Abs(margin) > spare {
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
		b.open = append(b.open, branch{append(slices.Clip(node.bounds), half), node.most})
	}
}

func (b *branching) enter(node branch) {
	clear(b.low[:len(b.gains)])
	copy(b.high, b.limits)
	for _, n := range node.bounds {
		b.low[n.of], b.high[n.of] = n.low, n.high
	}
}

// choose gives the variable to split on, or -1 if all are fixed. It is a fractional one that has much at stake.
func (b *branching) choose() int32 {
	best, most := int32(-1), -1.0
	consider := func(v int32, stake float64) {
		score := float64(b.fraction(v)*stake) + float64(1e-12*b.value[v])
		if b.low[v] < b.high[v] && score > most {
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
	if route == nil {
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
