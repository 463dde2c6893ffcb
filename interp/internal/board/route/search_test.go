package route_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// smallPosition builds on a patch of the map, with a few stations, blockers and trains of any sort.
func smallPosition(g *play.Game, seed uint64) *position {
	p := newPosition(g, seed)
	p.World.State.Phase, p.small = p.random.IntN(len(p.World.Title.Phases)), true
	patch := []int{p.random.IntN(len(p.World.Title.Hexes))}
	for i := 0; i < len(patch) && len(patch) < 18; i++ {
		for _, next := range p.World.Title.Grid.Hexes[patch[i]].Neighbor {
			if next >= 0 && !slices.Contains(patch, next) {
				patch = append(patch, next)
			}
		}
	}
	p.build(patch, 15+p.random.IntN(15))
	for i, city := range p.cities(patch) {
		if i == 0 || p.random.IntN(3) == 0 {
			p.station(p.company, city)
		} else if p.random.IntN(3) == 0 {
			p.station(p.company-1, city)
		}
	}
	for side := p.random.IntN(len(p.World.Title.Types)); len(p.trains) < 3; side = p.random.IntN(len(p.World.Title.Types)) {
		p.give(side)
		if p.random.IntN(3) == 0 {
			p.give(side)
		}
	}
	return p
}

// withBonuses adds what the shipped titles seldom have on so small a patch.
func (p *position) withBonuses(problem route.Problem) route.Problem {
	var built []track.Place
	for hex, face := range p.World.State.Board.Layout.All {
		if len(face.Pieces) > 0 && p.World.State.Laid[hex].Design >= 0 {
			built = append(built, track.Place{Hex: hex, Stop: route.Anywhere})
		}
	}
	bonus := func() route.Bonus {
		return route.Bonus{Amount: 5 * p.random.IntN(20),
			Touches: route.Touches{{built[p.random.IntN(len(built))]}, built[:1+p.random.IntN(len(built))]}}
	}
	if len(built) > 0 && p.random.IntN(2) == 0 {
		problem.Bonuses = append(problem.Bonuses, bonus())
		problem.Trains[0].Bonuses, problem.Trains[1].Percent = append(problem.Trains[0].Bonuses, bonus()), 50
	}
	return problem
}

// everyRoute follows every line of legs from every stop, and keeps those that Judge accepts.
func everyRoute(m route.Map, train *route.Train) (all []route.Judged) {
	var extend func(p route.Path)
	extend = func(p route.Path) {
		first, last := p.Stops[0], p.Stops[len(p.Stops)-1]
		if earnings, breach := m.Judge(train, p); breach == nil && first.Hex*8+first.Stop <= last.Hex*8+last.Stop {
			all = append(all, route.Judged{Train: train, Path: p, Earnings: earnings})
		}
		for _, leg := range m.LegsFrom(last) {
			if !slices.Contains(p.Stops, leg.To) && !p.Overlaps(route.Path{Legs: []*route.Leg{&leg}}) {
				extend(route.Path{Stops: append(slices.Clip(p.Stops), leg.To), Legs: append(slices.Clip(p.Legs), &leg)})
			}
		}
	}
	for hex, face := range m.Layout.All {
		for stop := range face.Tile.Stops {
			extend(route.Path{Stops: []track.Place{{Hex: hex, Stop: stop}}})
		}
	}
	return all
}

func total(run []route.Judged, bonuses []route.Bonus) (sum route.Earnings) {
	for _, r := range run {
		sum.Revenue, sum.Subsidy = sum.Revenue+r.Revenue, sum.Subsidy+r.Subsidy
	}
	route.Settle(run, func(_, _, amount int) { sum.Revenue += amount })
	for _, b := range bonuses {
		if slices.ContainsFunc(run, func(r route.Judged) bool { return b.Met(r.Path) }) {
			sum.Revenue += b.Amount
		}
	}
	return sum
}

// everyRun tries every way to give each train a route or none.
func everyRun(routes [][]route.Judged, run []route.Judged, bonuses []route.Bonus) route.Earnings {
	if len(routes) == 0 {
		return total(run, bonuses)
	}
	best := everyRun(routes[1:], run, bonuses)
	for _, r := range routes[0] {
		if !slices.ContainsFunc(run, func(other route.Judged) bool { return other.Clash(&r) != nil }) {
			if e := everyRun(routes[1:], append(run, r), bonuses); e.Revenue > best.Revenue ||
				e.Revenue == best.Revenue && e.Subsidy > best.Subsidy {
				best = e
			}
		}
	}
	return best
}

func earned(t testing.TB, m route.Map, problem route.Problem, best route.Best) route.Earnings {
	var run []route.Judged
	for i, path := range best.Paths {
		if len(path.Stops) > 0 {
			earnings, breach := m.Judge(problem.Trains[i], path)
			require.Nil(t, breach)
			require.False(t, slices.ContainsFunc(path.Legs, func(leg *route.Leg) bool { return !m.HasLeg(leg) }))
			r := route.Judged{Train: problem.Trains[i], Path: path, Earnings: earnings}
			require.False(t, slices.ContainsFunc(run, func(other route.Judged) bool { return other.Clash(&r) != nil }))
			run = append(run, r)
		}
	}
	sum := total(run, problem.Bonuses)
	require.Equal(t, sum.Revenue, best.Revenue)
	return sum
}

var games sync.Map

// gameOf loads each title once, which would otherwise take as long as the searches.
func gameOf(t testing.TB, name string) *play.Game {
	g, known := games.Load(name)
	if !known {
		g = sample.Game(t, name)
		games.Store(name, g)
	}
	return g.(*play.Game)
}

// eachPosition checks some seeded positions of every title. The check reports whether it could make
// its comparison, which it must for more than a quarter of them.
func eachPosition(t *testing.T, positions int, build func(*play.Game, uint64) *position,
	check func(t *testing.T, p *position, seed uint64, m route.Map, problem route.Problem) bool) {
	for i, name := range sample.Library.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, compared := gameOf(t, name), 0
			for n := range positions {
				seed := uint64(i*positions + n) // so that between them the titles take every form
				p := build(g, seed)
				p.solve(t, func(m route.Map, problem route.Problem) {
					if check(t, p, seed, m, problem) {
						compared++
					}
				})
			}
			assert.Greater(t, compared, positions/4)
		})
	}
}

func isLinear(problem route.Problem) bool {
	return !slices.ContainsFunc(problem.Trains, func(train *route.Train) bool { return !train.Linear() })
}

// agrees holds a search on some budget against the best run. Cut short or not, its run must be legal and its bound true.
func agrees(t *testing.T, m route.Map, problem route.Problem, want route.Earnings,
	search func(context.Context, route.Problem) route.Best, budget int, about ...any) route.Best {
	problem.Budget = budget
	best := search(t.Context(), problem)
	sum := earned(t, m, problem, best)
	require.LessOrEqual(t, sum.Revenue, want.Revenue, "seed %v, budget %d", about, budget)
	require.GreaterOrEqual(t, best.Bound, want.Revenue, "seed %v, budget %d", about, budget)
	if best.Proved() {
		require.Equal(t, want, sum, "seed %v, budget %d", about, budget)
	}
	return best
}

// equalsExhaustive holds all ways of searching against everyRun, and reports whether the position was small enough for that.
func equalsExhaustive(t *testing.T, m route.Map, problem route.Problem, about ...any) (compared bool) {
	const mostRuns = 300_000
	routes, runs := make([][]route.Judged, len(problem.Trains)), 1
	for i, train := range problem.Trains {
		routes[i] = everyRoute(m, train)
		runs *= len(routes[i]) + 1
	}
	want := earned(t, m, problem, m.Search(t.Context(), problem))
	if runs <= mostRuns {
		require.Equal(t, everyRun(routes, nil, problem.Bonuses), want, "seed %v", about)
		compared = want.Revenue > 0
	}
	require.True(t, agrees(t, m, problem, want, m.SearchByRelaxation, problem.Budget, about...).Proved(), "seed %v", about)
	if isLinear(problem) {
		agrees(t, m, problem, want, m.SearchByLayers, 300_000, about...)
		compared = agrees(t, m, problem, want, m.SearchByCuts, 300_000, about...).Proved() && compared
	}
	return compared
}

func TestSearchEqualsExhaustiveSearch(t *testing.T) {
	eachPosition(t, 40, smallPosition, func(t *testing.T, p *position, seed uint64, m route.Map, problem route.Problem) bool {
		return equalsExhaustive(t, m, p.withBonuses(problem), seed)
	})
}

// largePosition builds on the whole map, with a few stations and blockers, and one or two trains of any sort.
func largePosition(g *play.Game, seed uint64) *position {
	p := newPosition(g, seed)
	hexes := p.random.Perm(len(p.World.Title.Hexes))
	p.build(hexes, len(hexes)*(2+p.random.IntN(3))/2)
	for i, city := range p.cities(hexes) {
		if i < 3 {
			p.station(p.company, city)
		} else if p.random.IntN(4) == 0 {
			p.station(p.company-1, city)
		}
	}
	side := p.random.IntN(len(p.World.Title.Types))
	p.give(side)
	switch seed % 4 {
	case 1:
		p.give(side)
	case 2, 3:
		p.give(p.random.IntN(len(p.World.Title.Types)))
	}
	return p
}

// oddDistances are sorts that the shipped titles lack: a choice of paying stops, separate limits for
// towns, and limits on both hexes and stops.
var oddDistances = []route.Distance{
	{Hexes: route.Unlimited, Allowances: []route.Allowance{{Kinds: cities | towns, Visit: 5, Pay: 3}}},
	{Hexes: route.Unlimited, Allowances: []route.Allowance{{Kinds: cities, Visit: 4, Pay: 4}, {Kinds: towns, Visit: 2, Pay: 2}}},
	{Hexes: 9, Allowances: []route.Allowance{{Kinds: cities | towns, Visit: 5, Pay: 5}}},
}

const cities, towns = 1<<track.City | 1<<track.Offboard, 1 << track.Town

// equalsListing holds each search that prunes, also when cut short, against listing every route and against the others.
// It reports whether it had a proof from two of them.
func equalsListing(t *testing.T, m route.Map, problem route.Problem, about ...any) (compared bool) {
	if !isLinear(problem) { // only listing serves these, and on a board of junctions it cannot finish
		problem.Budget = 500_000
	}
	whole := m.Search(t.Context(), problem)
	if !isLinear(problem) && !whole.Proved() {
		return false
	}
	require.True(t, whole.Proved(), "seed %v", about)
	want := earned(t, m, problem, whole)
	listed := agrees(t, m, problem, want, m.SearchByEnumeration, 500_000, about...)
	relaxed := agrees(t, m, problem, want, m.SearchByRelaxation, 500_000, about...)
	for budget := 1; budget < min(relaxed.Steps, 100_000); budget *= 5 {
		agrees(t, m, problem, want, m.SearchByRelaxation, budget, about...)
	}
	cut := isLinear(problem) && agrees(t, m, problem, want, m.SearchByCuts, 300_000, about...).Proved()
	return relaxed.Proved() && (listed.Proved() || cut)
}

// No-goods and pairing come into play only on positions that are too large for everyRun.
func TestPruningLosesNoRun(t *testing.T) {
	const positions = 10
	check := func(t *testing.T, p *position, seed uint64, m route.Map, problem route.Problem) bool {
		if len(problem.Trains) > 1 && seed%3 == 0 {
			problem = p.withBonuses(problem)
		}
		if seed%5 == 0 {
			problem.Trains[0].Distance = oddDistances[p.random.IntN(len(oddDistances))]
		}
		return equalsListing(t, m, problem, seed)
	}
	eachPosition(t, positions, largePosition, check)
}

func TestConcurrentSearchesLeaveEachOtherAlone(t *testing.T) {
	g := gameOf(t, "1858")
	for worker := range uint64(4) {
		own := g.Clone()
		t.Run(fmt.Sprint(worker), func(t *testing.T) {
			t.Parallel()
			search := func(seed uint64) (best route.Best) {
				largePosition(own, seed).solve(t, func(m route.Map, problem route.Problem) { best = m.Search(t.Context(), problem) })
				return best
			}
			first := search(worker)
			written, err := json.Marshal(first)
			require.NoError(t, err)
			for seed := range uint64(4) {
				search(4 + seed)
			}
			kept, err := json.Marshal(first)
			require.NoError(t, err)
			assert.JSONEq(t, string(written), string(kept), "later searches do not overwrite an answer")
			assert.Equal(t, first, search(worker), "earlier searches do not change an answer")
		})
	}
}

// fullBoard is built on until no tile fits. The company has the three busiest cities, nothing blocks
// it, and it has two of the dearest train, or one and the next dearest.
func fullBoard(g *play.Game, seed uint64) *position {
	p := newPosition(g, seed)
	hexes := p.random.Perm(len(p.World.Title.Hexes))
	p.build(hexes, 4*len(hexes))
	for _, city := range p.cities(hexes)[:3] {
		p.station(p.company, city)
	}
	sides := p.random.Perm(len(p.World.Title.Types))
	slices.SortStableFunc(sides, func(a, b int) int { return p.World.Title.Types[b].Price - p.World.Title.Types[a].Price })
	p.give(sides[0])
	p.give(sides[seed%2])
	return p
}

func TestSearchCutShort(t *testing.T) {
	fullBoard(gameOf(t, "1858"), 0).solve(t, func(m route.Map, problem route.Problem) {
		full := m.Search(t.Context(), problem)
		require.Equal(t, full.Revenue, full.Bound)
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		cancelled := m.Search(ended, problem)
		problem.Budget = 20_000
		short := m.Search(t.Context(), problem)
		assert.Equal(t, short, m.Search(t.Context(), problem), "the same budget gives the same answer")
		for _, best := range []route.Best{short, cancelled} {
			assert.Positive(t, earned(t, m, problem, best).Revenue)
			assert.Greater(t, best.Bound, best.Revenue)
			assert.GreaterOrEqual(t, best.Bound, full.Revenue)
		}
	})
}
