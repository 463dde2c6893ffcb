package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

var (
	badColor = mistake("tile-color")
	oddColor = warning("odd-color")
)

// checkColors compares the colours of tiles, hexes and revenues with those that the phases allow.
func checkColors(p *pass) {
	last := p.Spec.Phases[len(p.Spec.Phases)-1].Key
	l := newLays(p)
	for color := track.Yellow; color <= track.Blue; color++ {
		tiles := filter(p.Title.Designs, func(d component.Design) bool { return d.Color == color })
		names := mapped(filter(tiles, func(d component.Design) bool {
			return color <= track.Gray || !l.special(d)
		}), func(d component.Design) string { return d.Name })
		switch {
		case p.allowed(color):
			p.expect(tiles != nil, oddColor, color.String(), p.at("phases", last, "tiles"),
				"phase %s allows %s tiles, and the supply has none", last, color)
		case len(names) == 0 || !inLibrary(p.entry("checks", "tile_color").Pos):
		case len(names) == 1:
			p.report(badColor, names[0], p.tileAt(names[0]),
				"tile %s is %s, which no phase allows; correct its colour, or add %q to the `tiles` of phase %s",
				names[0], color, color, last)
		default:
			p.report(badColor, color.String(), p.at("phases", last, "tiles"),
				"no phase allows %s, the colour of tiles %s; should phase %s?", color, list(names, "and"), last)
		}
	}
	for i, h := range p.Title.Grid.Hexes {
		t := h.Printed
		if t.Color < track.Gray && t.Count(track.Offboard) > 0 {
			p.report(oddColor, h.ID, p.Spec.Hexes[i].Pos, "%s is an off-board area, but %s, so tiles can be laid on it; should it be red?",
				h.ID, t.Color)
		}
		for _, stop := range t.Stops {
			p.headings(i, stop)
		}
	}
}

func (p *pass) headings(hex int, stop track.Stop) {
	if stop.Revenue[0].When == "" {
		return
	}
	id := p.Title.Grid.Hexes[hex].ID
	for _, r := range stop.Revenue {
		if r.When != "diesel" && !p.allowed(track.ColorNamed(r.When)) {
			// Where tiles have the colour too, the phases are at fault, and that is reported.
			if !slices.ContainsFunc(p.Title.Designs, func(d component.Design) bool { return d.Color.String() == r.When }) {
				p.expect(false, oddColor, id, p.inHex(hex, r.When+"_"),
					"%s has a %s value, which it never pays, because no phase allows that colour", id, r.When)
			}
		}
	}
	first := p.Title.Phases[0]
	paysAtFirst := func(r track.Revenue) bool { return slices.Contains(first.Colors, track.ColorNamed(r.When)) }
	if !slices.ContainsFunc(stop.Revenue, paysAtFirst) && slices.Contains(first.Colors, track.Yellow) {
		p.report(oddColor, id, p.inHex(hex, `revenue`), "%s has no value in phase %s; if it pays nothing then, write yellow_0",
			id, first.Name)
	}
}
