package lint

import (
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

var (
	strayHex = warning("stray-hex")
	mapHole  = warning("hole")
)

// checkGrid finds hexes that lie apart from the map, and gaps within it.
func checkGrid(p *pass) {
	hexes := p.Title.Grid.Hexes
	parity, _ := usual(mapped(hexes, func(h track.Hex) int { return (h.X + h.Y) % 2 }))
	lands := p.lands()
	if len(lands) > len(hexes)/2 && len(hexes) > 3 {
		p.report(strayHex, "layout", p.entry("setup", "layout").Pos,
			"most hexes touch no other; their coordinates go in steps of two along a line of hexes, as in A1, A3, A5")
		return
	}
	mainland := slices.MaxFunc(lands, func(a, b []int) int { return len(a) - len(b) })
	for _, land := range lands {
		h, pos := hexes[land[0]], p.Spec.Hexes[land[0]].Pos
		switch {
		case land[0] == mainland[0]:
		case len(land) == 1 && len(h.Printed.Pieces) == 0 && h.Printed.Color >= track.Gray &&
			(p.usage.names(component.DomainHex, h.ID) || p.inData("Hex", h.ID)):
			// a box beside the map that a rule reads
		case (h.X+h.Y)%2 != parity:
			p.report(strayHex, h.ID, pos, "%s lies between the places of the grid; its number should be one more or one less", h.ID)
		default:
			p.report(strayHex, h.ID, pos, "%s is cut off from the rest of the map; is a coordinate wrong, or a hex missing?",
				list(mapped(land, func(i int) string { return hexes[i].ID }), "with"))
		}
	}
	for _, i := range mainland {
		h := hexes[i]
		ways := len(filter(h.Neighbor[:], func(next int) bool { return next >= 0 }))
		if h.Printed.Color == track.White && (ways == 0 || ways == 1 && len(h.Printed.Stops) == 0) && len(hexes) > 12 {
			p.report(strayHex, h.ID, p.Spec.Hexes[i].Pos,
				"no tile fits on %s, because track can leave it by %s; is it stray, or a hex beside it missing?",
				h.ID, []string{"no edge", "only one edge"}[ways])
		}
	}
	p.holes()
}

// lands lists the groups of hexes that touch.
func (p *pass) lands() (lands [][]int) {
	hexes := p.Title.Grid.Hexes
	seen := make([]bool, len(hexes))
	for start := range hexes {
		if seen[start] {
			continue
		}
		land := []int{start}
		seen[start] = true
		for n := 0; n < len(land); n++ {
			for _, next := range hexes[land[n]].Adjacent {
				if next >= 0 && !seen[next] {
					land, seen[next] = append(land, next), true
				}
			}
		}
		lands = append(lands, land)
	}
	return lands
}

// holes reports each missing place that has hexes on five or six sides.
func (p *pass) holes() {
	g := p.Title.Grid
	around := map[[2]int][]int{}
	var gaps [][2]int
	for i, h := range g.Hexes {
		for edge, next := range h.Adjacent {
			if at := g.Beyond(i, edge); next < 0 {
				around[at] = append(around[at], i)
				if len(around[at]) == 5 {
					gaps = append(gaps, at)
				}
			}
		}
	}
	for _, at := range gaps {
		letter, number := at[0], at[1]
		if g.LetteredRows {
			letter, number = number, letter
		}
		id := strconv.Itoa(number)
		for ; letter > 0; letter = (letter - 1) / 26 {
			id = string(rune('A'+(letter-1)%26)) + id
		}
		if slices.Contains(p.Spec.Empty, id) {
			continue
		}
		sides := around[at]
		beside := sides[max(0, slices.IndexFunc(sides, func(i int) bool { return g.Hexes[i].ID[0] == id[0] }))]
		p.report(mapHole, id, p.Spec.Hexes[beside].Pos,
			"the map has no %s, though it has hexes on %d of its sides; for open land, write `%s: {}`", id, len(sides), id)
	}
}
