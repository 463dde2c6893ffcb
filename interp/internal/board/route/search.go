package route

import (
	"context"
	"math"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Problem is a run to be found.
type Problem struct {
	Trains []*Train
	// Bonuses are earned once, by any route that qualifies.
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
}

// search is the state of one Search.
type search struct {
	*workspace
	scale
	ctx        context.Context
	work, used int
	nextPoll   int // the value of `used` at which to look at the context
	cancelled  bool
	listings   []*listing // by fleet
	prizes     []prize
	winnable   int64

	best, bound int64
	run         []*candidate // by train
}

// Search finds the run that earns most, and among those the largest subsidy. If the budget runs
// out or the context ends, it gives the best that it has found.
//
// A small position is settled by listing every route and packing them. A large one is bounded by
// tolls (see market), after which only routes that come close to a train's best can be part of a
// better run, and those few are listed and packed, or paired.
func (m Map) Search(ctx context.Context, p Problem) Best {
	smallWork := 8_000
	if len(p.Trains) == 1 {
		smallWork = 300 // a lone train needs no tolls, so pruning pays much sooner
	}
	return m.search(ctx, p, smallWork)
}

func (m Map) search(ctx context.Context, p Problem, smallWork int) Best {
	lists := listsOf(nil, p.Bonuses)
	for _, t := range p.Trains {
		lists = listsOf(lists, t.Bonuses)
	}
	w := workspaces.Get().(*workspace)
	w.graph.describe(m, lists)
	fleets := w.fleetsOf(p)
	s := &search{workspace: w, ctx: ctx, nextPoll: pollEvery, work: p.Budget, prizes: w.graph.prizes(p.Bonuses),
		bound: math.MaxInt64, run: make([]*candidate, len(p.Trains))}
	s.scale = scaleOf(fleets, s.prizes)
	s.winnable = s.winnings(1<<len(s.prizes) - 1)
	for _, f := range fleets {
		s.listings = append(s.listings, newListing(f, s))
	}
	if s.within(smallWork, func() { s.exhaust(nil, 0) }) {
		s.bound = s.best
	} else {
		s.solve()
	}
	if w.graph.partial || s.bound == math.MaxInt64 {
		s.bound = s.ceiling()
	}
	best := Best{Paths: make([]Path, len(p.Trains)), Revenue: s.revenue(s.best), Bound: s.revenue(max(s.best, s.bound))}
	for _, f := range fleets {
		for _, train := range f.members {
			if c := s.run[train]; c != nil {
				best.Paths[train] = f.path(c.pivot, w.arcsOf(c))
			}
		}
	}
	w.release()
	return best
}

func (s *search) spend(work int) {
	if s.work, s.used = s.work-work, s.used+work; s.used >= s.nextPoll {
		s.poll()
	}
}

const pollEvery = 1 << 13

// poll ends the search if its context has ended.
func (s *search) poll() {
	if s.nextPoll = s.used + pollEvery; s.ctx.Err() != nil {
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

func (s *search) winnings(wins uint32) (score int64) {
	eachBit(wins, func(i int) { score += s.score(Earnings{Revenue: s.prizes[i].amount}) })
	return score
}

// exhaust lists each fleet's routes down to a floor, or all of them, and packs them.
func (s *search) exhaust(floors []int64, tolls int64) {
	pools, onlyBest := make([]*pool, len(s.listings)), len(s.run) == 1 && len(s.prizes) == 0
	for i, l := range s.listings {
		floor := int64(impossible)
		if floors != nil {
			floor = floors[i]
		}
		pools[i] = s.newPool(l.fleet, l.list(floor, onlyBest))
	}
	s.packAnyway(pools, tolls)
}

// packAnyway packs what has been listed even if the work has run out, so that there is some run to give.
func (s *search) packAnyway(pools []*pool, tolls int64) {
	const lastEffort = 2000
	if s.work > 0 {
		s.pack(pools, tolls)
		return
	}
	s.work = lastEffort
	s.pack(pools, tolls)
	s.work = 0
}

func (s *search) settled() bool { return s.work <= 0 || s.bound < s.best+unit }

func (s *search) solve() {
	m := &market{search: s, known: make([][]known, len(s.listings)), tolls: s.scores.take(s.graph.things)}
	const mostRounds, mostStalls = 60, 6
	for round, stalled := 0, 0; round < mostRounds; round++ {
		before := s.bound
		fresh := m.survey()
		if m.packKnown(); s.settled() {
			return
		}
		fleet := round % len(s.listings)
		_, first := m.bestKnown(fleet)
		m.complete(fleet, first)
		if m.packKnown(); s.settled() {
			return
		}
		if stalled++; before-s.bound > (s.bound-s.best)/16 {
			stalled = 0
		}
		hope := m.adjust()
		nearlyThere := (s.bound-s.best)/unit == (hope-s.best)/unit && s.bound-hope < unit/2
		if nearlyThere || round > 0 && !fresh && stalled > 0 || stalled > mostStalls {
			break
		}
	}
	s.close(m.bestTolls, m.bestNets)
}

// close settles the gap between the best run and the bound. A better run can only have routes whose
// net scores fall short of their fleets' best by less than that gap between them. Narrower gaps are
// tried first, because a run found there shrinks the next.
func (s *search) close(tolls, nets []int64) {
	for _, l := range s.listings {
		l.charge(tolls)
	}
	top, closed := s.bound, int64(-1)
	for step := int64(0); !s.settled(); step += max(unit, 2*step) {
		gap := top%unit + step // scores are whole units, so only these gaps lower the bound
		if whole := top - s.best - unit; whole-gap < 2*step {
			gap = whole
		}
		if len(s.run) == 2 && len(s.prizes) == 0 {
			s.pair(tolls, nets, top, closed, gap)
		} else {
			floors := make([]int64, len(nets))
			for i, net := range nets {
				floors[i] = net - gap
			}
			s.exhaust(floors, total(tolls))
		}
		if s.work > 0 {
			s.bound, closed = top-gap-1, gap
		}
	}
}

// ceiling is a bound that needs no search: every train earns every stop.
func (s *search) ceiling() int64 {
	bound := s.winnable
	for _, l := range s.listings {
		o := newOutlook(l.fleet, s)
		bound += o.extra * int64(len(l.members))
		for _, worth := range o.worth {
			bound += max(0, worth) * int64(len(l.members))
		}
	}
	return bound
}
