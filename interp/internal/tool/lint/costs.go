package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

var (
	oddTokens  = warning("odd-tokens")
	oddTerrain = warning("odd-terrain")
)

// unanimous is the figure that all of some have, if there are enough of them.
func unanimous(figures []int, enough int) (int, bool) {
	if len(figures) < enough || slices.Min(figures) != slices.Max(figures) {
		return 0, false
	}
	return figures[0], true
}

// checkTokens compares each company's tokens with those of its kind.
func checkTokens(p *pass) {
	all := filter(p.companies(), func(e component.Entity) bool { return e.Tokens != nil })
	for _, e := range all {
		peers := filter(all, func(o component.Entity) bool { return o.Kind == e.Kind && o.ID != e.ID })
		pos := p.at("companies", e.ID, "tokens")
		if n, ok := unanimous(mapped(peers, func(o component.Entity) int { return len(o.Tokens) }), 4); ok && n != len(e.Tokens) {
			p.report(oddTokens, e.ID, pos, "%s has the tokens %v, and every other company of its kind has %d", e.ID, e.Tokens, n)
		}
		for i, price := range e.Tokens {
			peers = filter(peers, func(o component.Entity) bool { return len(o.Tokens) > i })
			if usual, ok := unanimous(mapped(peers, func(o component.Entity) int { return o.Tokens[i] }), 2); ok && usual != price {
				p.report(oddTokens, e.ID, pos, "token %d of %s costs %d, and that of every other company of its kind %d",
					i+1, e.ID, price, usual)
			} else if i > 0 && price == 0 && e.Tokens[i-1] > 0 {
				p.report(oddTokens, e.ID, pos, "token %d of %s is free, though the one before it costs %d", i+1, e.ID, e.Tokens[i-1])
			}
		}
	}
}

// checkTerrain finds the one hex whose cost is unlike all the others of its terrain.
func checkTerrain(p *pass) {
	hexes, costs := map[string][]int{}, map[string][]int{}
	for i, h := range p.Title.Grid.Hexes {
		for _, t := range h.Printed.Terrain {
			if name := strings.Join(t.Types, " and "); name != "" {
				hexes[name], costs[name] = append(hexes[name], i), append(costs[name], t.Cost)
			}
		}
	}
	for _, name := range sortedKeys(costs) {
		for n, cost := range costs[name] {
			others, rest := slices.Delete(slices.Clone(costs[name]), n, n+1), ""
			if usual, ok := unanimous(others, 4); ok && usual != cost {
				rest = itoa(usual)
			} else if len(others) > 1 && (cost > 3*slices.Max(others) || 3*cost < slices.Min(others)) {
				rest = fmt.Sprintf("from %d to %d", slices.Min(others), slices.Max(others))
			} else {
				continue
			}
			id := p.Title.Grid.Hexes[hexes[name][n]].ID
			p.report(oddTerrain, id, p.inHex(hexes[name][n], `upgrade`), "the %s on %s costs %d, and everywhere else %s",
				name, id, cost, rest)
		}
	}
}
