package route

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// branchLine runs from a town on hex 0 through a city there, and across hex 1 to a city on hex 2.
func branchLine(t *testing.T) Map {
	var tiles []*track.Tile
	var faces []*track.Face
	for _, hex := range [][2]string{
		{"A1", "town=revenue:10;city=revenue:20;path=a:_0,b:_1;path=a:0,b:_1"}, {"A3", "path=a:0,b:3"},
		{"A5", "city=revenue:20;path=a:3,b:_0"},
	} {
		tile, err := track.Parse(hex[0], track.Yellow, hex[1])
		require.NoError(t, err)
		tiles, faces = append(tiles, tile), append(faces, tile.Face(0))
	}
	return Map{track.NewGrid(track.Axes{}, tiles), track.NewLayout(faces)}
}

func legsOf(c Course) (legs []Leg) {
	for leg := range c.Legs {
		legs = append(legs, Leg{From: leg.From, To: leg.To, Hexes: slices.Clone(leg.Hexes)})
	}
	return legs
}

func TestLegsAreReadInEitherDirection(t *testing.T) {
	m, courses := branchLine(t), []Course{}
	for _, written := range [][]WrittenLeg{{{Hexes: []int{0}}, {Hexes: []int{2, 1, 0}}}, {{Hexes: []int{0, 1, 2}}, {Hexes: []int{0}}}} {
		paths, _ := m.Readings(written)
		require.NotEmpty(t, paths)
		courses = append(courses, paths[0].AppendCourse(nil))
		assert.Len(t, courses[len(courses)-1], paths[0].Waypoints())
	}
	town, near, far := track.Place{}, track.Place{Stop: 1}, track.Place{Hex: 2}
	assert.Equal(t, []track.Place{town, near, far}, slices.Collect(courses[0].Stops))
	assert.Equal(t, []Leg{{From: town, To: near, Hexes: []int{0}}, {From: near, To: far, Hexes: []int{0, 1, 2}}}, legsOf(courses[0]))
	assert.Equal(t, []Leg{{From: far, To: near, Hexes: []int{2, 1, 0}}, {From: near, To: town, Hexes: []int{0}}}, legsOf(courses[1]))
}
