package route_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// variation adds to a problem the forms of rule that the shipped titles lack.
type variation struct {
	*position
	*route.Problem
	// What the best run includes without them. Rules about other places would seldom matter.
	stops, hexes []track.Place
	number       int // of the form being added, which tells its rules and awards from others
}

// forms has a way to add each form, with random figures.
var forms = map[string]func(v *variation){
	"stop lists": func(v *variation) {
		v.offer(route.Bonus{Touches: v.touches(1), Amount: v.amount(-4, 12)})
		v.Bonuses = append(v.Bonuses, route.Bonus{Touches: v.touches(1), Amount: v.amount(0, 12)})
	},
	"many lists": func(v *variation) {
		for i := range route.MaxRunLists + 4 {
			list := append(v.list(), track.Place{Hex: i % len(v.World.Title.Hexes), Stop: route.Anywhere}) // so that they differ
			b := route.Bonus{Touches: route.Touches{list}, Amount: v.amount(0, 1+i/route.MaxRunLists*20)}
			v.Trains[0].Bonuses = append(v.Trains[0].Bonuses, b)
		}
	},
	"share": func(v *variation) {
		v.offer(route.Bonus{Touches: v.touches(0), Percent: v.of(50, 50, 100, 33, -50, -100), RoundDown: v.of(0, 10)})
	},
	"each stop": func(v *variation) { v.offer(route.Bonus{Touches: v.touches(0), Each: v.each(v.amount(-2, 8))}) },
	"each hex": func(v *variation) {
		v.offer(route.Bonus{Touches: v.touches(0), Each: v.each(v.amount(-2, 8)), ByHex: true})
	},
	"paid": func(v *variation) {
		v.choosy()
		v.offer(route.Bonus{Paid: true, Touches: v.touches(1), Amount: v.amount(1, 12)})
		v.offer(route.Bonus{Paid: true, Touches: v.touches(0), Each: v.each(v.amount(1, 8))})
		v.offer(route.Bonus{Paid: true, Touches: v.touches(1), Percent: v.of(0, 50), RoundDown: 10})
	},
	"paid first": func(v *variation) {
		v.choosy()
		v.rule(route.Rule{Kind: route.PaidFirst})
	},
	"award": func(v *variation) {
		b := []route.Bonus{
			{Amount: v.amount(1, 12)}, {Each: v.each(10)}, {Each: v.each(5), ByHex: true}, {Percent: 50, RoundDown: 10},
		}[v.of(0, 1, 2, 3)]
		b.Award, b.Touches = v.number, v.touches(0)
		v.offer(b)
	},
	"penalty": func(v *variation) {
		b := []route.Bonus{{Percent: -100}, {Percent: -50, RoundDown: 10}, {Amount: v.amount(-12, -1)}}[v.of(0, 0, 1, 2)]
		b.Award = v.number
		v.offer(b)
	},
	"conditional rule": func(v *variation) {
		rule := []route.Rule{
			{Min: 2, Max: route.Unlimited}, {Max: 1}, {Kind: route.Ends}, {Kind: route.OnlyEnds}, {Kind: route.Distinct},
		}[v.of(0, 1, 2, 3, 4)]
		rule.Touches = v.touches(1)
		v.rule(rule)
	},
	"multiplier": func(v *variation) {
		v.Trains[0].Distance = route.Distance{Hexes: route.Unlimited, Allowances: []route.Allowance{
			{Kinds: cities, Visit: 3, Pay: v.of(2, 3), Multiplier: 2}, {Kinds: towns, Visit: 2, Pay: 2, Multiplier: v.of(0, 3)}}}
	},
	"one route": func(v *variation) { v.rule(route.Rule{Kind: route.OneRoute, Touches: v.touches(1)}) },
	"one crossing": func(v *variation) {
		var edges []track.Place
		for i := 1; i < len(v.hexes); i += v.of(1, 2, 3) {
			edges = append(edges, route.Crossing(v.hexes[i].Hex, v.hexes[i-1].Hex))
		}
		v.rule(route.Rule{Kind: route.OneRoute, Touches: route.Touches{edges}})
	},
	"separate track": func(v *variation) { v.rule(route.Rule{Kind: route.SeparateTrack}) },
	"exclusive":      func(v *variation) { v.rule(route.Rule{Kind: route.Exclusive}) },
}

var formNames = slices.Sorted(maps.Keys(forms))

// pick gives each form in turn, and in every other round one or two more.
func (p *position) pick(seed uint64) []string {
	names := []string{formNames[int(seed)%len(forms)]}
	for range int(seed) / len(forms) % 2 * (1 + p.random.IntN(2)) {
		names = append(names, formNames[p.random.IntN(len(forms))])
	}
	return names
}

// vary adds some forms to a problem, unless it has no run.
func (p *position) vary(t testing.TB, m route.Map, problem route.Problem, names ...string) route.Problem {
	v := &variation{position: p, Problem: &problem}
	for _, path := range m.Search(t.Context(), problem).Paths {
		v.stops = append(v.stops, path.Stops...)
		for _, leg := range path.Legs {
			for _, hex := range leg.Hexes {
				v.hexes = append(v.hexes, track.Place{Hex: hex, Stop: route.Anywhere})
			}
			for _, beyond := range m.LegsFrom(leg.To) {
				v.stops = append(v.stops, beyond.To)
			}
		}
	}
	for i := 0; i < len(names) && v.hexes != nil; i++ {
		v.number = i + 1
		forms[names[i]](v)
	}
	return problem
}

func (v *variation) of(choices ...int) int { return choices[v.random.IntN(len(choices))] }

func (v *variation) amount(least, most int) int { return 5 * (least + v.random.IntN(most-least+1)) }

func (v *variation) list() (list []track.Place) {
	from := [][]track.Place{v.stops, v.hexes}[v.of(0, 1)]
	for range v.of(1, 1, 2, 3) {
		list = append(list, from[v.random.IntN(len(from))])
	}
	return list
}

func (v *variation) touches(least int) (lists route.Touches) {
	for range max(least, v.of(0, 1, 1, 2)) {
		lists = append(lists, v.list())
	}
	return lists
}

// each gives an amount for every place, or for one in two or three.
func (v *variation) each(amount int) func(track.Place) int {
	every := v.of(1, 2, 3)
	return func(p track.Place) int {
		if (p.Hex+p.Stop+1)%every == 0 {
			return amount
		}
		return 0
	}
}

// some picks all the trains, or all but one.
func (v *variation) some() []*route.Train {
	if len(v.Trains) > 1 && v.of(0, 1, 1) == 0 {
		return v.Trains[1:]
	}
	return v.Trains
}

// offer gives some trains a bonus, and perhaps doubles it for one.
func (v *variation) offer(b route.Bonus) {
	for i, t := range v.some() {
		own := b
		if i == 0 {
			own.Amount *= v.of(1, 1, 2)
		}
		t.Bonuses = append(t.Bonuses, own)
	}
}

// rule gives some trains a rule that tags some stops.
func (v *variation) rule(rule route.Rule) {
	rule.ID = uint8(route.MaxRules - v.number)
	tagged := v.each(1)
	for _, t := range v.some() {
		index, plain := len(t.Rules), t.Terms
		t.Rules = append(t.Rules, rule)
		t.Terms = func(p track.Place) route.Terms {
			terms := plain(p)
			if tagged(p) > 0 && rule.Kind == route.Distinct {
				terms.Words = append(terms.Words, route.Word{Rule: index})
			} else if tagged(p) > 0 {
				terms.Tags |= 1 << index
			}
			return terms
		}
	}
}

// choosy makes some trains visit more stops than they are paid for.
func (v *variation) choosy() {
	allowances := [][]route.Allowance{
		{{Kinds: cities | towns, Visit: 4, Pay: 2}},
		{{Kinds: cities | towns, Visit: 5, Pay: 3}},
		{{Kinds: cities | towns, Visit: 3, Pay: 3}, {Kinds: towns, Visit: route.Unlimited}},
		{{Kinds: cities, Visit: 3, Pay: 2}, {Kinds: towns, Visit: 2, Pay: 1}},
	}[v.of(0, 1, 2, 3)]
	if v.small && v.of(0, 1) == 0 {
		allowances = []route.Allowance{{Kinds: cities | towns, Visit: route.Unlimited, Pay: v.of(1, 2, 3)}}
	}
	for _, t := range v.some() {
		t.Distance = route.Distance{Hexes: route.Unlimited, Allowances: allowances}
	}
}

func TestEveryFormIsSearchedExactly(t *testing.T) {
	check := func(t *testing.T, p *position, seed uint64, m route.Map, problem route.Problem) bool {
		names := p.pick(seed)
		return equalsExhaustive(t, m, p.vary(t, m, problem, names...), seed, names)
	}
	eachPosition(t, 4*len(forms), smallPosition, check)
}

func TestPruningLosesNoRunOfAnyForm(t *testing.T) {
	check := func(t *testing.T, p *position, seed uint64, m route.Map, problem route.Problem) bool {
		for _, train := range problem.Trains { // so that every route can be listed
			train.Distance.Hexes = min(train.Distance.Hexes, 9)
		}
		names := p.pick(seed)
		return equalsListing(t, m, p.vary(t, m, problem, names...), seed, names)
	}
	eachPosition(t, len(forms), largePosition, check)
}

// The search and the judge share the code that chooses stops, so this holds it against trying every choice.
func TestATrainIsPaidForItsBestStops(t *testing.T) {
	check := func(t *testing.T, p *position, seed uint64, m route.Map, problem route.Problem) (compared bool) {
		names := [][]string{{"paid"}, {"paid first"}, {"paid", "paid first"}, {"paid", "each hex", "each stop", "multiplier"}}[seed%4]
		for _, train := range p.vary(t, m, problem, names...).Trains {
			for _, r := range everyRoute(m, train) {
				require.Equal(t, bestChoice(m, train, r.Path), r.Revenue, "seed %d, %v, %v", seed, names, r.Stops)
				compared = true
			}
		}
		return compared
	}
	eachPosition(t, 16, smallPosition, check)
}

// bestChoice is the revenue of a path, by trying each set of stops that could be paid.
func bestChoice(m route.Map, train *route.Train, p route.Path) (revenue int) {
	var best []int
	for set := range 1 << len(p.Stops) {
		var paid []track.Place
		var kinds []track.StopKind
		var station, firsts, value int
		for i, stop := range p.Stops {
			if set>>i&1 == 0 {
				continue
			}
			terms, kind := train.Terms(stop), m.Layout.On(stop.Hex).Tile.Stops[stop.Stop].Kind
			paid, kinds, value = append(paid, stop), append(kinds, kind), value+terms.Value*train.Distance.Multiplier(kind)
			if terms.Station {
				station = 1
			}
			for j, rule := range train.Rules {
				if rule.Kind == route.PaidFirst && terms.Tags>>j&1 != 0 {
					firsts++
					break
				}
			}
		}
		if fits(kinds, slices.Clone(train.Distance.Allowances)) {
			if rank := []int{station, firsts, len(paid), withItsBonuses(train, p, paid, value)}; slices.Compare(rank, best) > 0 {
				best = rank
			}
		}
	}
	return best[3]
}

// fits tries each way to share some stops out among allowances.
func fits(kinds []track.StopKind, allowances []route.Allowance) bool {
	for i := 0; len(kinds) > 0 && i < len(allowances); i++ {
		if a := &allowances[i]; a.Kinds>>kinds[0]&1 != 0 && a.Pay > 0 {
			a.Pay--
			if fits(kinds[1:], allowances) {
				return true
			}
			a.Pay++
		}
	}
	return len(kinds) == 0
}

func withItsBonuses(train *route.Train, whole route.Path, paid []track.Place, value int) int {
	revenue, shares := value*train.Percent/100, []route.Bonus{}
	for _, b := range train.Bonuses {
		p := whole
		if b.Paid {
			p = route.Path{Stops: paid}
		}
		if b.Award != 0 || !b.Met(p) {
			continue
		}
		revenue, shares = revenue+b.Amount, append(shares, b)
		places := map[track.Place]bool{}
		for i, stop := range p.Stops {
			if !b.ByHex {
				places[stop] = true
				continue
			}
			places[track.Place{Hex: stop.Hex, Stop: route.Anywhere}] = true
			for j := 0; i > 0 && j < len(p.Legs[i-1].Hexes); j++ {
				places[track.Place{Hex: p.Legs[i-1].Hexes[j], Stop: route.Anywhere}] = true
			}
		}
		for place := range places {
			if b.Each != nil {
				revenue += b.Each(place)
			}
		}
	}
	sum := revenue
	for _, b := range shares {
		sum += max(0, revenue) * b.Percent / 100 / max(1, b.RoundDown) * max(1, b.RoundDown)
	}
	return sum
}

// BenchmarkForms searches four full boards with each form, and reports how many of its runs were proved best.
func BenchmarkForms(b *testing.B) {
	for _, title := range []string{"1830", "1858"} {
		g := sample.Game(b, title)
		for _, name := range formNames {
			b.Run(title+"/"+name, func(b *testing.B) {
				proved := 0
				for b.Loop() {
					for seed := range uint64(4) {
						p := fullBoard(g, seed)
						p.solve(b, func(m route.Map, problem route.Problem) {
							if best := m.Search(b.Context(), p.vary(b, m, problem, name)); best.Revenue == best.Bound {
								proved++
							}
						})
					}
				}
				b.ReportMetric(float64(proved)/float64(b.N), "proved")
			})
		}
	}
}
