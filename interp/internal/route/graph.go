package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// graph is the map reduced to stops and legs, built only as far as a search goes. Stops, arcs,
// and the things that routes use are numbered as they are met.
type graph struct {
	Map
	stops   []node
	stopAt  map[track.Place]int32
	arcs    []arc
	usedAt  map[int32]int32
	touches [][]int // the hex lists of all bonuses
	work    *int
}

type node struct {
	place      track.Place
	first, end int32 // its arcs; end is -1 until they are listed
	touches    uint64
}

// arc is a leg in one direction.
type arc struct {
	*Leg
	to      int32
	uses    []int32
	touches uint64 // a bit for each bonus list that has one of its hexes
}

func (g *graph) node(place track.Place) int32 {
	id, ok := g.stopAt[place]
	if !ok {
		id = int32(len(g.stops))
		g.stopAt[place] = id
		g.stops = append(g.stops, node{place: place, end: -1, touches: g.touched([]int{place.Hex})})
	}
	return id
}

func (g *graph) touched(hexes []int) (lists uint64) {
	for i, list := range g.touches {
		if slices.ContainsFunc(hexes, func(h int) bool { return slices.Contains(list, h) }) {
			lists |= 1 << i
		}
	}
	return lists
}

// arcsOf returns the range of arcs that leave a stop.
func (g *graph) arcsOf(id int32) (first, end int32) {
	if g.stops[id].end < 0 {
		first := int32(len(g.arcs))
		for _, leg := range g.legsFrom(g.stops[id].place, nil, g.work) {
			a := arc{Leg: leg, to: g.node(leg.To), touches: g.touched(leg.Hexes), uses: make([]int32, len(leg.Uses))}
			for i, use := range leg.Uses {
				if _, ok := g.usedAt[use]; !ok {
					g.usedAt[use] = int32(len(g.usedAt))
				}
				a.uses[i] = g.usedAt[use]
			}
			g.arcs = append(g.arcs, a)
		}
		g.stops[id].first, g.stops[id].end = first, int32(len(g.arcs))
	}
	return g.stops[id].first, g.stops[id].end
}

// prize is a bonus as the search sees it.
type prize struct {
	needs  uint64
	amount int
}

func (g *graph) prizes(bonuses []Bonus) []prize {
	prizes := make([]prize, len(bonuses))
	for i, b := range bonuses {
		prizes[i].amount = b.Amount
		for _, list := range b.Touches {
			bit := slices.IndexFunc(g.touches, func(known []int) bool { return slices.Equal(known, list) })
			if bit < 0 {
				bit, g.touches = len(g.touches), append(g.touches, list)
			}
			prizes[i].needs |= 1 << bit
		}
	}
	return prizes
}
