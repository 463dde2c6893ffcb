package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

func (s *Scene) centre(h interp.Hex) point {
	if s.box.Pointy {
		return point{float64(h.X) * apothem, float64(h.Y) * 1.5 * radius}
	}
	return point{float64(h.X) * 1.5 * radius, float64(h.Y) * apothem}
}

// faces has what lies on each hex of the map.
func (s *Scene) faces() map[string]*face {
	faces := map[string]*face{}
	for _, h := range s.box.Hexes {
		f := s.groundOrTile(h)
		f.hex, f.name = h.ID, h.Name
		faces[h.ID] = f
	}
	for _, t := range s.position.Tokens {
		if f := faces[t.Hex]; t.Stop >= 0 && t.Stop < len(f.stops) {
			f.tokens = append(f.tokens, token{company: t.Company, livery: s.livery(t.Company), stop: t.Stop, slot: t.Slot, extra: t.Extra})
		}
	}
	for _, r := range s.position.Reservations {
		if f := faces[r.Hex]; !f.reserve(r.For, r.Stop) {
			m := mark{owner: r.For, why: "a slot is kept for it"}
			if livery := s.livery(r.For); livery != muted {
				m.livery = livery
			}
			f.marks = append(f.marks, m)
		}
	}
	s.markReferences(faces)
	s.trace(faces)
	return faces
}

func (s *Scene) groundOrTile(h interp.Hex) *face {
	i := slices.IndexFunc(s.position.Laid, func(l interp.Laid) bool { return l.Hex == h.ID })
	if i < 0 {
		f := s.faceOf(s.withAddedSlots(h.ID, h.Printed), 0)
		f.borders = h.Printed.Borders
		return f
	}
	d, _ := s.design(s.position.Laid[i].Tile)
	d.Icons = slices.Concat(d.Icons, slices.DeleteFunc(slices.Clone(h.Printed.Icons), func(i interp.Icon) bool { return !i.Sticky }))
	if p := h.Printed; d.FutureColor == "" && d.Color != p.FutureColor && !slices.Contains(d.Labels, p.FutureLabel) {
		d.FutureLabel, d.FutureColor = p.FutureLabel, p.FutureColor
	}
	f := s.faceOf(s.withAddedSlots(h.ID, d.Tile), s.position.Laid[i].Rotation)
	f.number, f.borders = "#"+d.Name, h.Printed.Borders
	return f
}

func (s *Scene) withAddedSlots(hex string, tile interp.Tile) interp.Tile {
	for _, added := range s.position.AddedSlots {
		if added.Hex == hex && added.Stop >= 0 && added.Stop < len(tile.Stops) {
			tile.Stops = slices.Clone(tile.Stops)
			tile.Stops[added.Stop].Slots++
		}
	}
	return tile
}

// reserve writes a name in the first free slot of a city, if there is one.
func (f *face) reserve(company string, stop int) bool {
	if stop < 0 && len(f.stops) == 1 {
		stop = 0
	}
	if stop < 0 || stop >= len(f.stops) {
		return false
	}
	for slot := range f.tile.Stops[stop].Slots {
		if !slices.ContainsFunc(f.tokens, func(t token) bool { return t.stop == stop && t.slot == slot && !t.extra }) {
			f.tokens = append(f.tokens, token{company: company, stop: stop, slot: slot, kept: true})
			return true
		}
	}
	return false
}

// A hexReference is a hex that the data of a company or a private names.
type hexReference struct {
	mark
	hexes []string
}

// hexReferences lists those of the companies and privates that have not closed.
func (s *Scene) hexReferences() (all []hexReference) {
	add := func(owner, livery string, data []interp.Datum) {
		for _, d := range data {
			if len(d.Hexes) > 0 {
				all = append(all, hexReference{mark{owner, strings.ReplaceAll(d.Name, "_", " "), livery}, d.Hexes})
			}
		}
	}
	open := map[string]bool{}
	for _, c := range s.position.Charters {
		open["company "+c.ID] = true
	}
	for _, p := range s.position.Privates {
		open["private "+p.ID] = true
	}
	for _, c := range s.box.Companies {
		if !s.inPlay && c.Home != "" {
			all = append(all, hexReference{mark{c.ID, "home", s.livery(c.ID)}, []string{c.Home}})
		}
		if !s.inPlay || open["company "+c.ID] {
			add(c.ID, s.livery(c.ID), c.Data)
		}
	}
	for _, p := range s.box.Privates {
		if !s.inPlay || open["private "+p.ID] {
			add(p.ID, "", p.Data)
		}
	}
	return all
}

func (s *Scene) markReferences(faces map[string]*face) {
	for _, in := range s.hexReferences() {
		for _, hex := range in.hexes {
			f := faces[hex]
			if f != nil && !slices.ContainsFunc(f.marks, func(m mark) bool { return m.owner == in.owner }) &&
				!slices.ContainsFunc(f.tokens, func(t token) bool { return t.company == in.owner }) {
				f.marks = append(f.marks, in.mark)
			}
		}
	}
}

// describe says in words what is on a hex.
func (f *face) describe(data []interp.Datum) string {
	parts := []string{strings.TrimSpace(f.hex + " " + f.name), strings.TrimSpace(f.tile.Color + " " + f.number)}
	for _, s := range f.tile.Stops {
		parts = append(parts, s.Kind+" "+worth(s.Revenue))
	}
	for _, t := range f.tile.Terrain {
		parts = append(parts, strings.TrimSpace(strings.Join(t.Types, " and ")+" "+f.money(t.Cost)))
	}
	for _, t := range f.tokens {
		if t.kept {
			parts = append(parts, "kept for "+t.company)
		} else {
			parts = append(parts, "token of "+t.company)
		}
	}
	for _, m := range f.marks {
		parts = append(parts, m.owner+": "+m.why)
	}
	for _, d := range data {
		parts = append(parts, d.Name+": "+d.Value)
	}
	return strings.Join(parts, "; ")
}

func (s *Scene) board() *picture {
	p := &picture{name: "The map of " + s.name}
	s.paintHexes(p, s.box.Hexes, s.faces())
	p.onPaper(func() { s.paintRulers(p) })
	if !s.inPlay && s.Heat == nil {
		p.onPaper(func() { s.paintKey(p) })
	}
	return p
}

func (s *Scene) paintHexes(p *picture, hexes []interp.Hex, faces map[string]*face) {
	ground := bearingOf(s.box.Pointy, 0)
	shape := outline(ground.corners())
	for _, h := range hexes {
		color := faces[h.ID].tile.Color
		fill := tileColors[color]
		p.add(`<path data-ground="%v" transform="translate(%v)" d="%v" fill="%v" stroke="%v"/>`+"\n", color, s.centre(h), shape, fill, fill)
		if heat := s.Heat[h.ID]; heat > 0 {
			p.add(`<path transform="translate(%v)" d="%v" fill="#ff5a00" fill-opacity="%v"/>`, s.centre(h), shape, 0.85*min(heat, 1))
			faces[h.ID].share = fmt.Sprintf("%.0f%%", 100*heat)
		}
	}
	s.paintEdges(p, hexes, faces)
	for _, h := range hexes {
		var hex canvas
		hex.add(`<g data-hex="%v" transform="translate(%v)"><title>%v</title><path data-outline="" d="%v" fill="#fff" fill-opacity="0"/>`,
			h.ID, s.centre(h), faces[h.ID].describe(h.Data), shape)
		s.paint(faces[h.ID], &hex)
		hex.add("</g>\n")
		s.addUnlessHeld(&p.canvas, hex.Bytes())
	}
}

// paintEdges draws the seams between hexes, and then the borders, each once.
func (s *Scene) paintEdges(p *picture, hexes []interp.Hex, faces map[string]*face) {
	type edge struct {
		course string
		border *interp.Border
	}
	var edges []*edge
	byMiddle := map[[2]int]*edge{}
	for _, h := range hexes {
		f, at := faces[h.ID], s.centre(h)
		for side := range 6 {
			from, to := f.ground.side(side)
			step := steps(s.box.Pointy)[side]
			key := [2]int{2*h.X + step[0], 2*h.Y + step[1]}
			if byMiddle[key] == nil {
				byMiddle[key] = &edge{course: fmt.Sprintf("M%vL%v", at.plus(from), at.plus(to))}
				edges = append(edges, byMiddle[key])
			}
			if i := slices.IndexFunc(f.borders, func(b interp.Border) bool { return b.Edge == side }); i >= 0 {
				byMiddle[key].border = &f.borders[i]
			}
		}
	}
	var seams strings.Builder
	for _, e := range edges {
		if e.border == nil || e.border.Type != "" {
			seams.WriteString(e.course)
		}
	}
	p.add(`<path d="%v" stroke="%v" stroke-width="2" stroke-linecap="round"/>`+"\n", seams.String(), seam)
	for _, e := range edges {
		if e.border != nil && e.border.Type != "" {
			s := borderStrokes[e.border.Type]
			p.add(`<path data-border="%v" d="%v" stroke="%v" stroke-width="8" stroke-dasharray="%v"/>`,
				e.border.Type, e.course, cmp.Or(e.border.Color, s.color), s.dashes)
		}
	}
}

// paintRulers writes the letters and numbers of the coordinates round the map, and sets its bounds.
func (s *Scene) paintRulers(p *picture) {
	if len(s.box.Hexes) == 0 {
		p.size = point{2 * radius, 2 * radius}
		return
	}
	low := s.centre(s.box.Hexes[0])
	high := low
	for _, h := range s.box.Hexes {
		at := s.centre(h)
		low, high = point{min(low.x, at.x), min(low.y, at.y)}, point{max(high.x, at.x), max(high.y, at.y)}
	}
	const out, rim = radius + 22, 26
	f, done := font{28, muted, false}, map[string]bool{}
	for _, h := range s.box.Hexes {
		column := strings.TrimRight(h.ID, "0123456789")
		row, at := h.ID[len(column):], s.centre(h)
		if s.box.LetteredRows {
			column, row = row, column
		}
		if !done[column] {
			p.text(point{at.x, low.y - out}, column, f)
			p.text(point{at.x, high.y + out}, column, f)
		}
		if !done[row] {
			p.text(point{low.x - out, at.y}, row, f)
			p.text(point{high.x + out, at.y}, row, f)
		}
		done[column], done[row] = true, true
	}
	p.corner = low.minus(point{out + rim, out + rim})
	p.size = high.minus(low).plus(point{2 * (out + rim), 2 * (out + rim)})
}

// key says what the marks of companies and privates mean.
func (s *Scene) key() (paragraphs []string) {
	var kinds []string
	entries := map[string][]string{}
	for _, in := range s.hexReferences() {
		if entries[in.why] == nil {
			kinds = append(kinds, in.why)
		}
		entries[in.why] = append(entries[in.why], in.owner+"\u00a0"+strings.Join(in.hexes, ", "))
	}
	for _, kind := range kinds {
		paragraphs = append(paragraphs, kind+": "+strings.Join(entries[kind], "; "))
	}
	return paragraphs
}

// paintKey writes the key under the map.
func (s *Scene) paintKey(p *picture) {
	f := font{24, muted, false}
	for _, paragraph := range s.key() {
		for _, row := range f.wrap(paragraph, p.size.x-60) {
			at := p.corner.plus(point{30, p.size.y + 14})
			p.textFrom(at, row, f)
			p.size.y += 32
		}
		p.size.y += 10
	}
}
