package lint

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

var (
	badBorder   = mistake("border")
	looseBorder = warning("loose-border")
)

// checkBorders compares the two sides of each border with each other.
func checkBorders(p *pass) {
	hexes := p.Title.Grid.Hexes
	for i, h := range hexes {
		for n, b := range h.Printed.Borders {
			next, back := h.Adjacent[b.Edge], track.Opposite(b.Edge)
			switch {
			case slices.ContainsFunc(h.Printed.Borders[:n], func(o track.Border) bool { return o.Edge == b.Edge && o.Type == b.Type }):
				p.report(badBorder, h.ID, p.borderAt(i, b), "%s has the border on edge %d twice", h.ID, b.Edge)
			case next < 0 && isSeam(b):
			case next < 0:
				p.report(looseBorder, h.ID, p.borderAt(i, b),
					"%s has a border on edge %d, and no hex lies beyond it; is the edge wrong, or a hex missing?", h.ID, b.Edge)
			case slices.ContainsFunc(hexes[next].Printed.Borders, agreesWith(b)):
			case bordersOn(hexes[next], back) == nil:
				c := badBorder
				if isSeam(b) {
					c = looseBorder
				}
				p.report(c, h.ID+"-"+hexes[next].ID, p.borderAt(i, b),
					"%s has a border towards %s, which has none on its side; give %s `%s`, or correct this edge",
					h.ID, hexes[next].ID, hexes[next].ID, writeBorder(back, b))
			case i < next || slices.ContainsFunc(h.Printed.Borders, agreesWith(bordersOn(hexes[next], back)[0])):
				p.report(badBorder, h.ID+"-"+hexes[next].ID, p.borderAt(i, b),
					"the two sides of a border disagree: %s has `%s`, and %s has `%s` (%s)",
					h.ID, writeBorder(b.Edge, b), hexes[next].ID, writeBorder(back, bordersOn(hexes[next], back)[0]),
					p.Spec.Hexes[next].Pos)
			}
		}
	}
}

func (p *pass) borderAt(hex int, b track.Border) Pos {
	return p.inHex(hex, fmt.Sprintf(`border\s*=[^;]*edge\s*:\s*%d`, b.Edge))
}

// isSeam reports whether a border only joins two hexes in drawings.
func isSeam(b track.Border) bool { return b.Type == "" && b.Cost == 0 }

// agreesWith tests for the other side of a border. Its colour does not matter.
func agreesWith(b track.Border) func(track.Border) bool {
	return func(o track.Border) bool {
		return o.Edge == track.Opposite(b.Edge) && o.Type == b.Type && o.Cost == b.Cost
	}
}

func bordersOn(h track.Hex, edge int) []track.Border {
	return filter(h.Printed.Borders, func(b track.Border) bool { return b.Edge == edge })
}

func writeBorder(edge int, b track.Border) string {
	text := fmt.Sprintf("border=edge:%d", edge)
	if b.Type != "" {
		text += ",type:" + b.Type
	}
	if b.Cost != 0 {
		text += fmt.Sprintf(",cost:%d", b.Cost)
	}
	return text
}
