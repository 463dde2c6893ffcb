package route_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// junctionMap is three hexes by three, each with a junction or a city that most edges lead to. Some track is narrow.
func junctionMap(t *testing.T, random *rand.Rand) route.Map {
	var tiles []*track.Tile
	var faces []*track.Face
	for _, id := range []string{"A1", "A3", "A5", "B2", "B4", "B6", "C1", "C3", "C5"} {
		notation := []string{"junction", "junction", "city=revenue:10"}[random.IntN(3)]
		for edge := range 6 {
			if random.IntN(8) > 0 {
				notation += fmt.Sprintf(";path=a:%d,b:_0,track:%s", edge, []string{"dual", "dual", "broad", "narrow"}[random.IntN(4)])
			}
		}
		tile, err := track.Parse(id, track.Yellow, notation)
		require.NoError(t, err)
		tiles, faces = append(tiles, tile), append(faces, tile.Face(0))
	}
	return route.Map{Grid: track.NewGrid(track.Axes{}, tiles), Layout: track.NewLayout(faces)}
}

// The titles' small positions seldom give a route a reason to pass a junction twice. Here hexes pay, so it has one.
func TestARouteMayCrossItselfAtAJunction(t *testing.T) {
	const boards = 60
	compared := 0
	for seed := range uint64(boards) {
		random := rand.New(rand.NewPCG(seed, 1))
		m := junctionMap(t, random)
		train := &route.Train{
			Gauge:    []track.Gauge{track.Broad, track.Dual}[seed%2],
			Distance: route.Distance{Hexes: route.Unlimited, Allowances: []route.Allowance{{Kinds: cities, Visit: 3, Pay: 3}}},
			Terms:    func(p track.Place) route.Terms { return route.Terms{Value: 10 + 10*(p.Hex%3)} },
			Percent:  100,
			Bonuses:  []route.Bonus{{ByHex: true, Each: func(p track.Place) int { return 10 * (p.Hex % 4) }}},
		}
		problem := route.Problem{Trains: []*route.Train{train, train}[:1+seed/2%2], Budget: 10_000_000}
		if equalsExhaustive(t, m, problem, seed) {
			compared++
		}
	}
	assert.Greater(t, compared, boards/2)
}
