package track

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// randomMap is a small map of random forks, junctions and cities, with a city on its first hex.
func randomMap(t *testing.T, random *rand.Rand) (*Grid, Layout) {
	var tiles []*Tile
	var faces []*Face
	for i := range 9 {
		edges := random.Perm(6)
		notation := fmt.Sprintf("path=a:%d,b:%d;path=a:%[1]d,b:%[3]d;path=a:%d,b:%d",
			edges[0], edges[1], edges[2], edges[3], edges[random.IntN(3)])
		if sort := random.IntN(4); i == 0 || sort < 2 {
			notation = []string{"city=revenue:10", "junction"}[min(i, sort)]
			for _, edge := range edges[:3+random.IntN(2)] {
				notation += fmt.Sprintf(";path=a:%d,b:_0", edge)
			}
		}
		n := (i + 4) % 9 // so that the first is in the middle
		tile, err := Parse(fmt.Sprintf("%c%d", 'A'+n/3, 2*(n%3)+1+n/3%2), Yellow, notation)
		require.NoError(t, err)
		tiles, faces = append(tiles, tile), append(faces, tile.Face(0))
	}
	return NewGrid(Axes{Pointy: true, LetteredRows: true}, tiles), NewLayout(faces)
}

// everyWalk marks the pieces that some walk follows, by trying them all.
func everyWalk(g *Grid, layout Layout, at Gate, used map[Gate]bool, pieces []uint32) {
	for i, piece := range layout.On(at.Hex).Pieces {
		if piece.A != at.Port && piece.B != at.Port {
			continue
		}
		pieces[at.Hex] |= 1 << i
		end := Gate{at.Hex, piece.Other(at.Port)}
		next, goesOn := end, true
		if end.Port.IsEdge() {
			next.Hex, next.Port, goesOn = g.Cross(layout, at.Hex, end.Port)
		}
		if goesOn && !used[end] {
			used[end], used[next] = true, true
			everyWalk(g, layout, next, used, pieces)
			used[end], used[next] = false, false
		}
	}
}

func TestTraceEqualsEveryWalk(t *testing.T) {
	var tracer Tracer
	for seed := range uint64(2000) {
		grid, layout := randomMap(t, rand.New(rand.NewPCG(seed, 0)))
		start, want, reached := Gate{0, StopPort(0)}, make([]uint32, layout.Len()), make([]Reached, layout.Len())
		everyWalk(grid, layout, start, map[Gate]bool{start: true}, want)
		tracer.Trace(grid, layout, Walk{Stops: []Place{{}}, Gauge: Dual, Blocked: make([]uint8, layout.Len())}, reached)
		for hex := range layout.Len() {
			require.Equal(t, want[hex], reached[hex].Pieces, "seed %d, hex %d", seed, hex)
		}
	}
}
