package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// checkProvinces finds a province border that stops in open land, as it does when both sides of one
// stretch are left out.
func checkProvinces(p *pass) {
	hexes := p.Title.Grid.Hexes
	marked := func(hex, edge int, fits func(track.Border) bool) bool {
		return slices.ContainsFunc(bordersOn(hexes[hex], edge), fits) ||
			slices.ContainsFunc(bordersOn(hexes[hexes[hex].Adjacent[edge]], track.Opposite(edge)), fits)
	}
	anySort := func(track.Border) bool { return true }
	for i, h := range hexes {
		for _, b := range h.Printed.Borders {
			next := h.Adjacent[b.Edge]
			if b.Type != "province" || next < i || bordersOn(hexes[next], track.Opposite(b.Edge)) == nil {
				continue
			}
			// At each end of the stretch, a third hex meets these two.
			for _, turn := range []int{1, 5} {
				own, theirs := (b.Edge+turn)%6, (b.Edge+2*turn)%6
				third := h.Adjacent[own]
				if third >= 0 && hexes[third].Printed.Color < track.Gray && !marked(i, own, anySort) && !marked(next, theirs, anySort) {
					p.report(looseBorder, h.ID+"-"+hexes[next].ID, p.borderAt(i, b),
						"the province border between %s and %s stops short; it should go on between %s and one of them",
						h.ID, hexes[next].ID, hexes[third].ID)
				}
			}
		}
	}
}
