package route

import (
	"context"
	"math"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Problem is a run to be found.
type Problem struct {
	Trains []*Train
	// Bonuses are earned once, by any route that qualifies. They have only Touches and an Amount, which is not negative.
	Bonuses []Bonus
	// Stations are the company's cities. Only such a stop can be a route by itself without track.
	Stations []track.Place
	// Budget counts steps of work, so the answer is the same on every machine.
	Budget int
}

// Best is the result of a search.
type Best struct {
	// Paths has a route for each train. An idle train's has no stops.
	Paths []Path
	// No run earns more than Bound. It is above Revenue only if the search was cut short.
	Revenue, Bound int
	// Steps is how much of the budget it took.
	Steps  int
	proved bool // of the subsidy too
}

// search is the state of one Search.
type search struct {
	graph   *graph
	problem Problem
	fleets  []*fleet
	scale
	ctx         context.Context
	work, used  int
	smallWork   int // what is spent on listing every route, before turning to relaxation
	nextPoll    int // the value of `used` at which to look at the context
	cancelled   bool
	enumerators []*enumerator // by fleet
	bonuses     []bonusMask
	maxBonus    int64
	premium     int64 // see awarding
	exclusive   bool  // some train has an Exclusive or a OneRoute rule

	noGoods noGoods
	found   []candidate // those of the enumeration in progress
	routes  arena       // the arcs of all candidates

	best, bound int64
	run         []*candidate // by train
}

// Search finds the run that earns most, and among those the largest subsidy. If the budget runs
// out or the context ends, it gives the best that it has found.
func (m Map) Search(ctx context.Context, p Problem) Best {
	smallWork := 8_000
	if len(p.Trains) == 1 {
		smallWork = 300 // a lone train needs no multipliers, so pruning pays much sooner
	}
	byRoutes := func(work int) Best {
		s := newSearch(ctx, m, p, graphWork)
		defer s.graph.release()
		return s.byRoutes(work, smallWork)
	}
	if len(p.Trains) == 0 || slices.ContainsFunc(p.Trains, func(t *Train) bool { return !t.linear() }) {
		return byRoutes(p.Budget)
	}
	s, first := newSearch(ctx, m, p, firstGraphWork), firstWork*len(p.Trains)*len(p.Trains)
	if p.Budget <= first+cuttingWork {
		first = p.Budget
	}
	defer s.graph.release()
	best := s.byRoutes(first, smallWork)
	left := func() int { return p.Budget - best.Steps }
	done := func() bool { return best.proved || s.cancelled || left() <= 0 }
	if done() {
		return best
	}
	if best = best.with(s.byLayers(left())); done() {
		return best
	}
	// From here on branch and cut is nearly always the quicker. Where its model is loose listing may be, so they take turns.
	b, listable := newBranching(s), !s.graph.partial
	for turn := firstTurn; !done(); turn *= 4 {
		if best = best.with(b.byLinks(min(left(), turn), best)); listable && !done() {
			best = best.with(byRoutes(min(left(), turn/4)))
		}
	}
	return best
}

const (
	// firstWork is the steps of the first try, for one train. It lists routes, which is the quickest way for nearly every
	// position, and the more so with many trains, since each makes the integer program larger and looser.
	firstWork = 100_000
	// cuttingWork is the fewest steps with which branch and cut is worth starting, and firstTurn what it has to begin with.
	cuttingWork, firstTurn = 1_000_000, 16_000_000
	// With manyArcs, the work may run out before a fleet's best route is proved.
	manyArcs = 400
	// If the legs take more than firstGraphWork to find, the first try has only the short ones.
	firstGraphWork = 1 << 14
)

// nothing is the result before any search.
func nothing(p Problem) Best { return Best{Paths: make([]Path, len(p.Trains)), Bound: math.MaxInt32} }

// with takes in the result of a later search.
func (b Best) with(later Best) Best {
	if later.proved || later.Revenue > b.Revenue {
		b.Paths, b.Revenue, b.proved = later.Paths, later.Revenue, later.proved
	}
	b.Bound, b.Steps = min(b.Bound, later.Bound), b.Steps+later.Steps
	return b
}

func newSearch(ctx context.Context, m Map, p Problem, legWork int) *search {
	g := newGraph(m, p)
	fleets := g.fleetsOf(p, legWork)
	s := &search{graph: g, problem: p, fleets: fleets, ctx: ctx, nextPoll: pollEvery, bonuses: g.bonuses(p.Bonuses),
		run: make([]*candidate, len(p.Trains))}
	s.scale = scaleOf(s.fleets, s.bonuses)
	s.maxBonus = s.bonusScore(1<<len(s.bonuses) - 1)
	s.exclusive = slices.ContainsFunc(s.fleets, func(f *fleet) bool { return f.train.rulesOf(Exclusive)|f.train.rulesOf(OneRoute) != 0 })
	return s
}

// byRoutes searches by listing routes and packing them.
func (s *search) byRoutes(work, smallWork int) Best {
	s.work, s.smallWork = work, smallWork
	awards := awardsOf(s.fleets)
	if awards == nil {
		s.solveFleets(s.fleets)
	} else {
		s.solveCases(s.fleets, awards)
	}
	paths := make([]Path, len(s.run))
	for _, f := range s.fleets {
		for _, train := range f.members {
			if c := s.run[train]; c != nil {
				paths[train] = f.path(c.pivot, s.arcsOf(c))
			}
		}
	}
	best := s.result(paths)
	if awards != nil && best.Bound > best.Revenue { // the run earns more than its case gave it, if the right case was never searched
		sum, _ := s.graph.earningsOf(s.problem, paths)
		best.Revenue = sum.Revenue
	}
	return best
}

func (s *search) result(paths []Path) Best {
	return Best{Paths: paths, Revenue: s.revenue(s.best), Bound: s.revenue(max(s.best, s.bound)), Steps: s.used,
		proved: s.bound < s.best+unit}
}

// solveFleets looks for a run that beats the best so far, and sets the bound.
func (s *search) solveFleets(fleets []*fleet) {
	s.bound, s.enumerators = math.MaxInt64, make([]*enumerator, len(fleets))
	for i, f := range fleets {
		s.enumerators[i] = newEnumerator(f, s)
	}
	if s.within(s.smallWork, func() { s.enumerateAndPack(nil, 0) }) {
		s.bound = s.best
	} else {
		s.solve()
	}
	if s.graph.partial || s.bound == math.MaxInt64 {
		s.bound = s.trivialBound(fleets)
	}
}

func (s *search) spend(work int) {
	s.work, s.used = s.work-work, s.used+work
	if s.used >= s.nextPoll {
		s.poll()
	}
}

const pollEvery = 1 << 13

// poll ends the search if its context has ended.
func (s *search) poll() {
	s.nextPoll = s.used + pollEvery
	if s.ctx.Err() != nil {
		s.work, s.cancelled = math.MinInt32, true
	}
}

// within does something on a part of the budget, and reports whether that was enough.
func (s *search) within(work int, do func()) bool {
	rest := max(0, s.work-work)
	s.work -= rest
	do()
	enough := s.work > 0
	if !s.cancelled {
		s.work += rest
	}
	return enough
}

// bonusScore is the score of a set of run bonuses.
func (s *search) bonusScore(earned uint32) (score int64) {
	eachBit(earned, func(i int) { score += s.score(Earnings{Revenue: s.bonuses[i].amount}) })
	return score
}

// enumerateAndPack enumerates each fleet's routes down to a floor, or all of them, and packs them.
func (s *search) enumerateAndPack(floors []int64, multipliers int64) {
	sets, onlyBest := make([]*candidateSet, len(s.enumerators)), len(s.run) == 1 && len(s.bonuses) == 0
	for i, e := range s.enumerators {
		floor := int64(impossible)
		if floors != nil {
			floor = floors[i]
		}
		sets[i] = newCandidateSet(e.fleet, e.list(floor, onlyBest))
	}
	s.packAnyway(sets, multipliers)
}

// packAnyway packs what has been listed even if the work has run out, so that there is some run to give.
func (s *search) packAnyway(sets []*candidateSet, multipliers int64) {
	const lastEffort = 2000
	if s.work > 0 {
		s.pack(sets, multipliers)
		return
	}
	s.work = lastEffort
	s.pack(sets, multipliers)
	s.work = 0
}

// settled reports whether the best run is proved, or the budget is spent.
func (s *search) settled() bool { return s.work <= 0 || s.bound < s.best+unit }

// solve solves a large position by Lagrangian relaxation.
func (s *search) solve() {
	r := &relaxation{search: s, columns: make([][]column, len(s.enumerators)), multipliers: make([]int64, s.graph.resources)}
	if slices.ContainsFunc(s.enumerators, func(e *enumerator) bool { return e.fleet.roams() || len(e.fleet.arcs) > manyArcs }) {
		r.warmStart()
	}
	const mostRounds, mostStalls = 60, 6
	for round, stalled := 0, 0; round < mostRounds; round++ {
		before := s.bound
		fresh := r.solveSubproblems()
		r.packColumns()
		if s.settled() {
			return
		}
		fleet := round % len(s.enumerators)
		_, first := r.bestColumn(fleet)
		r.complete(fleet, first)
		r.packColumns()
		if s.settled() {
			return
		}
		stalled++
		if before-s.bound > (s.bound-s.best)/16 {
			stalled = 0
		}
		estimate := r.descend()
		nearlyThere := (s.bound-s.best)/unit == (estimate-s.best)/unit && s.bound-estimate < unit/2
		if nearlyThere || round > 0 && !fresh && stalled > 0 || stalled > mostStalls {
			break
		}
	}
	s.closeGap(r.bestMultipliers, r.bestNets)
}

// closeGap settles the gap between the best run and the bound. A better run can only have routes whose
// net scores fall short of their fleets' best by less than that gap between them. Narrower gaps are
// tried first, because a run found there shrinks the next.
func (s *search) closeGap(multipliers, nets []int64) {
	for _, e := range s.enumerators {
		e.setMultipliers(multipliers)
	}
	top, closed := s.bound, int64(-1)
	for step := int64(0); !s.settled(); step += max(unit, 2*step) {
		gap := top%unit + step // scores are whole units, so only these gaps lower the bound
		if whole := top - s.best - unit; whole-gap < 2*step {
			gap = whole
		}
		if len(s.run) == 2 && len(s.bonuses) == 0 && !s.exclusive {
			s.pair(multipliers, nets, top, closed, gap)
		} else {
			floors := make([]int64, len(nets))
			for i, net := range nets {
				floors[i] = net - gap
			}
			s.enumerateAndPack(floors, total(multipliers))
		}
		if s.work > 0 {
			s.bound, closed = top-gap-1, gap
		}
	}
}

// trivialBound is a bound that needs no search: every train earns every stop.
func (s *search) trivialBound(fleets []*fleet) int64 {
	bound := s.maxBonus
	for _, f := range fleets {
		o := newBounder(f, s)
		bound += (o.extra + o.allHexes + s.premiumOf(f)) * int64(len(f.members))
		for _, worth := range o.worth {
			bound += max(0, worth) * int64(len(f.members))
		}
	}
	return bound
}
