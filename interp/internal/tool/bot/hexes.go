package bot

import (
	"math"
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

// hexCache caches what the bot works out about each hex, whoever builds. An entry lasts until its tile or the phase changes.
type hexCache struct {
	title  *component.Title
	phase  int
	colors []track.Color
	layout track.Layout
	hexes  []hexInfo // by hex
}

type hexInfo struct {
	face       *track.Face
	upgradable bool
	buildCost  int
	richest    int // the greatest likely value among its stops

	// These are worked out when first needed.
	successors  lazy[[]successor]
	improved    lazy[int]
	ways        [6]way
	waysFor     track.Gauge // or 0, if they are not known
	waysBlocked uint8
}

// way is where a hex's track leads from one edge.
type way struct {
	richest int
	exits   track.Edges
}

// noStop is the greatest value among no stops. It is below every floor.
const noStop = math.MinInt

func (l *hexCache) update(t *component.Title, phase int, layout track.Layout) {
	l.layout = layout
	if l.title != t || l.phase != phase {
		l.title, l.phase, l.colors = t, phase, t.Phases[phase].Colors
		l.hexes = append(l.hexes[:0], make([]hexInfo, layout.Len())...)
	}
	for hex, face := range layout.All {
		if l.hexes[hex].face != face {
			l.hexes[hex] = l.infoOf(face)
		}
	}
}

func (l *hexCache) infoOf(face *track.Face) hexInfo {
	tile := face.Tile
	p := hexInfo{face: face, buildCost: layCost, richest: richest(tile, every(tile), l.colors),
		upgradable: tile.Color < track.Gray && slices.Contains(l.colors, tile.Color+1)}
	for _, terrain := range tile.Terrain {
		p.buildCost += terrain.Cost / moneyPerPoint
	}
	if tile.Color != track.White {
		p.buildCost += upgradeCost
	}
	return p
}

// every is the set of all a tile's stops.
func every(tile *track.Tile) uint8 { return 1<<len(tile.Stops) - 1 }

// likelyValue is what a stop pays. One with no tile yet will pay something.
func likelyValue(stop *track.Stop, colors []track.Color) int {
	const plainCity, plainTown = 25, 10
	worth := stop.ValueIn(colors)
	switch {
	case worth > 0 || stop.Kind == track.Offboard:
		return worth
	case stop.Kind == track.City:
		return plainCity
	}
	return plainTown
}

// richest is the greatest likely value among some stops of a tile.
func richest(tile *track.Tile, stops uint8, colors []track.Color) int {
	most := noStop
	for ; stops != 0; stops &= stops - 1 {
		most = max(most, likelyValue(&tile.Stops[bits.TrailingZeros8(stops)], colors))
	}
	return most
}

// meanValue is what a run earns on a tile. Of several cities it usually visits one.
func (l *hexCache) meanValue(tile *track.Tile) int {
	total := 0
	for i := range tile.Stops {
		total += tile.Stops[i].ValueIn(l.colors)
	}
	return total / max(1, len(tile.Stops))
}

// improved is the greatest mean value that a hex could have with a tile of the next colour.
func (l *hexCache) improved(hex int) int {
	p := &l.hexes[hex]
	return p.improved.get(func() int {
		old, most := p.face.Tile, l.meanValue(p.face.Tile)
		for _, d := range l.title.Designs {
			if d.Color == old.Color+1 && len(d.Stops) > 0 && len(d.Stops) <= len(old.Stops) &&
				(d.Stops[0].Kind == old.Stops[0].Kind || len(old.Stops) > 1) &&
				(slices.Equal(d.Labels, old.Labels) || d.Color == old.FutureColor ||
					l.title.Grid.Hexes[hex].Printed.FutureColor != track.White) {
				most = max(most, l.meanValue(d.Tile))
			}
		}
		return most
	})
}

// waysThrough has a way for each exit of a hex.
func (l *hexCache) waysThrough(hex int, gauge track.Gauge, blocked uint8) *[6]way {
	p := &l.hexes[hex]
	if p.waysFor != gauge || p.waysBlocked != blocked {
		p.waysFor, p.waysBlocked = gauge, blocked
		for edges := p.face.Exits; edges != 0; edges &= edges - 1 {
			stops, exits := follow(p.face, gauge, edges&-edges, 0, blocked)
			p.ways[bits.TrailingZeros8(uint8(edges))] = way{richest(p.face.Tile, stops, l.colors), exits}
		}
	}
	return &p.ways
}

// follow finds the stops and the exits of a face that trains get to from some edges and stops.
func follow(face *track.Face, gauge track.Gauge, edges track.Edges, from, blocked uint8) (stops uint8, exits track.Edges) {
	var inside uint64 // the ports that trains go on from, other than edges
	for stop := range face.Tile.Stops {
		inside |= uint64(from>>stop&1) << track.StopPort(stop)
	}
	stops = from
	for grew := true; grew; {
		before := inside
		for _, piece := range face.Pieces {
			for _, end := range [2]track.Port{piece.A, piece.B} {
				if piece.Gauge&gauge == 0 || inside>>end&1 == 0 && (!end.IsEdge() || !edges.Has(end.Edge())) {
					continue
				}
				to := piece.Other(end)
				if to.IsEdge() {
					exits |= 1 << to.Edge()
					continue
				}
				if to.IsStop() {
					stops |= 1 << to.Stop()
					if piece.Terminal || blocked>>to.Stop()&1 != 0 || face.Tile.Stops[to.Stop()].Kind == track.Offboard {
						continue
					}
				}
				inside |= 1 << to
			}
		}
		grew = inside != before
	}
	return stops, exits &^ edges
}
