package route_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// ending is what a company can have at the end of a game of some titles.
type ending struct {
	titles   []string
	stations int
	mines    int      // hexes of plain track that stay yellow
	holdings []string // each a list of trains. A Pullman is written as the train that it goes with and a plus
	bonuses  string   // entries that put the title's bonuses in play without the moves that lead to them
}

var endings = []ending{
	{
		titles: []string{"1817", "1817NA"}, stations: 8, mines: 6, holdings: []string{"8 8", "8 7"},
		bonuses: `amend: bonuses: mines: each_hex: "hex.color == 'yellow' && !some(hex.stops)"
			amend: bonuses: bridges: each_stop: "stop in company.stations.take(2)"
			bonuses: modern: {
				says:      "As with modern trains."
				each_stop: "stop.has_station(company)"
				amount:    "train.type.name == '7' ? 10 : 20"
			}`,
	},
	{
		titles: []string{"1867", "1861"}, stations: 3, holdings: []string{"8 8", "8 7", "5+5E 8", "5+5E 5+5E", "5+5E 2+2"},
		bonuses: `amend: bonuses: privates: {
				when:      "true"
				each_stop: "privates.exists(p, stop.hex in p.bonus_hexes)"
				amount:    "10 * privates.count(p, stop.hex in p.bonus_hexes)"
			}`,
	},
	{
		titles: []string{"1822", "1822MRS", "1822NRS"}, stations: 6,
		// A company may have only one of the 2P and the LP, and a second E only by the rules of 18xx.games.
		holdings: []string{"7 7", "E 7", "E 7+ 2P", "E 7+ LP", "7+ 7 2P", "7+ 7 LP", "E E", "E E 2P"},
		bonuses: `amend: bonuses: destination: {
				when: "true"
				touches: ["[company.stations[0]]", "[company.stations[1]]"]
				amount: "company.stations[1].revenue * train.side.multiplier"
			}
			amend: routes: pullman: when: "train == company.trains.find(t, t.side.name == '7') && some(extras(company, 'pullman'))"`,
	},
}

// eachEnding calls a function with a way to make the full boards of each title and holding.
func eachEnding(f func(name string, board func(t testing.TB, seed uint64) *position)) {
	for _, e := range endings {
		for _, title := range e.titles {
			var g *play.Game
			for _, holding := range e.holdings {
				f(title+"/"+holding, func(t testing.TB, seed uint64) *position {
					if g == nil {
						v, err := sample.Extend(t, title, e.bonuses, nil)
						require.NoError(t, err)
						g = v.Game
					}
					return e.board(g, holding, seed)
				})
			}
		}
	}
}

// board is built on until no tile fits, and nothing blocks the company. On even seeds it has the busiest cities, and
// on odd ones any.
func (e ending) board(g *play.Game, holding string, seed uint64) *position {
	p := newPosition(g, seed)
	hexes := p.random.Perm(len(p.World.Title.Hexes))
	mines := 0
	upgraded := slices.DeleteFunc(slices.Clone(hexes), func(hex int) bool {
		mine := mines < e.mines && len(p.World.Title.Grid.Hexes[hex].Printed.Stops) == 0 && p.upgrade(hex)
		if mine {
			mines++
		}
		return mine
	})
	p.build(upgraded, 4*len(hexes))
	cities := p.cities(hexes)
	if seed%2 == 1 {
		p.random.Shuffle(len(cities), func(i, j int) { cities[i], cities[j] = cities[j], cities[i] })
	}
	for _, city := range cities[:e.stations] {
		p.station(p.company, city)
	}
	side := func(name string) int {
		return slices.IndexFunc(p.World.Title.Types, func(t component.TrainType) bool { return t.Name == name })
	}
	for name := range strings.FieldsSeq(holding) {
		name, pullman := strings.CutSuffix(name, "+")
		if side(name) >= 0 { // not every title of a family has every extra train
			p.give(side(name))
		}
		if pullman {
			p.give(side("P+"))
			p.trains = p.trains[:len(p.trains)-1] // it does not run
		}
	}
	return p
}

// Listing routes is not enough for these, which take branch and cut, or a search of each layer of track.
func TestEndingsAreProved(t *testing.T) {
	seeds := map[string]uint64{"1867/5+5E 8": 1, "1867/8 8": 0, "1822/E 7+ 2P": 3, "1817NA/8 8": 2,
		"1817/8 8": 3, "1822MRS/E 7": 3, "1822NRS/7+ 7 2P": 2}
	eachEnding(func(name string, board func(t testing.TB, seed uint64) *position) {
		seed, chosen := seeds[name]
		if !chosen {
			return
		}
		delete(seeds, name)
		board(t, seed).solve(t, func(m route.Map, problem route.Problem) {
			best := m.Search(t.Context(), problem)
			assert.Equal(t, best.Bound, earned(t, m, problem, best).Revenue, name)
			assert.Less(t, best.Steps, 10_000_000, name)
		})
	})
	assert.Empty(t, seeds)
}

// A board of junctions has more legs than can be listed.
func TestADenseBoardCutShort(t *testing.T) {
	eachEnding(func(name string, board func(t testing.TB, seed uint64) *position) {
		if name != "1817/8 8" {
			return
		}
		board(t, 0).solve(t, func(m route.Map, problem route.Problem) {
			ended, cancel := context.WithCancel(t.Context())
			cancel()
			cancelled := m.Search(ended, problem)
			assert.Positive(t, earned(t, m, problem, cancelled).Revenue)
			problem.Budget = 2_000_000
			short := m.Search(t.Context(), problem)
			assert.Equal(t, short, m.Search(t.Context(), problem), "the same budget gives the same answer")
			assert.Greater(t, earned(t, m, problem, short).Revenue, short.Bound*8/10)
			assert.Greater(t, cancelled.Bound, short.Revenue)
		})
	})
}
