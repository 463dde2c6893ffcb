package importer

import (
	"cmp"
	"slices"
)

// joinAreas makes one place of the hexes of an off-board area. Maker prints its values once, and hides the lines between them.
func (im *importer) joinAreas() {
	b := &im.board
	sew := func(h *hex, edge int) {
		h.borders[edge], b.beyond(h, edge).borders[opposite(edge)] = &border{}, &border{}
	}
	sewn := func(h *hex, edge int) bool {
		return h.color == b.beyond(h, edge).color && h.borders[edge] != nil && h.borders[edge].kind == ""
	}
	for _, e := range b.edges() {
		next := b.beyond(e.hex, e.edge)
		if next != nil && e.color != "white" && next.color != "white" && e.borders[e.edge] == nil && slices.Contains(e.seams, e.edge) {
			sew(e.hex, e.edge)
		}
	}
	// A red hex that is left with no value joins a neighbour that has one, which may then pass it on.
	for grown := true; grown; {
		grown = false
		valued := map[*hex]bool{}
		for _, area := range b.regions(sewn) {
			pays := slices.ContainsFunc(area, func(h *hex) bool { return h.revenue() != "" })
			for _, h := range area {
				valued[h] = pays
			}
		}
		for _, e := range b.edges() {
			next := b.beyond(e.hex, e.edge)
			if e.color == "red" && len(e.stops) > 0 && !valued[e.hex] && valued[next] && next.color == "red" && e.borders[e.edge] == nil {
				im.assume(e.id, "A red hex that has no value is part of the area beside it.")
				sew(e.hex, e.edge)
				valued[e.hex], grown = true, true
			}
		}
	}
	for _, area := range b.regions(sewn) {
		im.shareValues(area)
	}
}

// revenue is what the hex is printed as paying, if anything.
func (p *printed) revenue() string {
	switch {
	case p.box != nil && p.box.revenue != "":
		return p.box.revenue
	case len(p.stops) > 0:
		return p.stops[0].revenue
	}
	return ""
}

func (im *importer) shareValues(area []*hex) {
	var revenues []string
	var stops []*stop
	var name string
	for _, h := range area {
		revenues, stops, name = appendNew(revenues, h.revenue()), append(stops, h.stops...), cmp.Or(name, h.name)
	}
	if len(stops) == 0 && len(revenues) > 0 {
		im.toWrite(area[0].id, "No track leads to its off-board values (%s).", revenues[0])
	}
	if len(area) == 1 || len(revenues) != 1 || len(stops) == 0 || area[0].color != "red" && !slices.ContainsFunc(area, hasBox) {
		return
	}
	for _, h := range area {
		im.assume(h.id, "The hexes of an off-board area have the same values, and a route visits only one of them.")
	}
	shown := slices.ContainsFunc(stops, func(s *stop) bool { return s.revenue != "" && !s.hidden })
	for _, s := range stops {
		if s.revenue == "" {
			s.revenue, s.hidden, shown = revenues[0], shown, true
		}
		if len(stops) > 1 && len(s.groups) == 0 {
			s.groups = []string{cmp.Or(word(name), area[0].id)}
		}
	}
}

func hasBox(h *hex) bool { return h.box != nil }
