package draw

import (
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// A face is one hex as it is seen: a tile, and whatever the map and the game add to it.
type face struct {
	*tileLayout
	// ground is the bearing of the hex, which does not turn with the tile.
	ground            bearing
	rotation          int
	hex, name, number string
	share             string // of games, on a heat map
	money             func(int) string
	borders           []interp.Border
	marks             []mark
	tokens            []token
	runs              []run
	locals            []local
}

// A token is on a slot, or has one kept for it.
type token struct {
	company, livery string
	stop, slot      int
	extra, kept     bool
}

// A run is a route's use of one of a tile's paths.
type run struct{ route, path int }

// A local is a route of one stop, which uses no track.
type local struct{ route, stop int }

func (s *Scene) faceOf(tile interp.Tile, rotation int) *face {
	return &face{tileLayout: s.layout(tile, bearingOf(s.box.Pointy, rotation)), ground: bearingOf(s.box.Pointy, 0), rotation: rotation,
		money: s.box.Money}
}

func (f *face) stub(edge int) curve {
	at, inwards := f.entry(interp.End{Index: edge})
	return line(at, at.plus(inwards.times(20)))
}

// layOut finds places for the tokens that have no slot, and then for the captions.
func (f *face) layOut() (spots []hitbox, set []placement, omitted []caption) {
	r := freeSpace{normals: f.ground.normals()}
	for i := range f.stops {
		r.taken = append(r.taken, f.footprint(i)...)
	}
	bodies := slices.Clone(r.taken)
	for _, path := range f.tile.Paths {
		r.taken = append(r.taken, f.course(path).discs(casing/2+1)...)
	}
	for _, edge := range f.tile.Stubs {
		r.taken = append(r.taken, f.stub(edge).discs(casing/2+1)...)
	}
	for _, t := range f.tokens {
		slots := f.slots(t.stop)
		if !t.extra && t.slot < len(slots) {
			spots = append(spots, disc(slots[t.slot], f.slot))
			continue
		}
		beside := freeSpace{r.normals, bodies} // a token may lie on track
		spot, _ := beside.nearest(disc(point{}, 17), f.stops[t.stop])
		spots, bodies, r.taken = append(spots, spot), append(bodies, spot), append(r.taken, spot)
	}
	set, omitted = r.arrange(f.captions())
	return spots, set, omitted
}

// paint draws all but the ground, about the origin.
func (f *face) paint(c *canvas) {
	f.paintTrack(c)
	f.paintRoutes(c)
	for i := range f.stops {
		c.add(`<g data-stop="%v" data-at="%v">`, i, f.stops[i])
		f.paintStop(c, i)
		c.add(`</g>`)
	}
	spots, set, _ := f.layOut()
	for i, t := range f.tokens {
		if t.kept {
			c.text(spots[i].centre, t.company, font{19, muted, true}.within(t.company, 1.7*spots[i].round))
		} else {
			paintToken(c, spots[i], t.company, t.livery)
		}
	}
	for _, s := range set {
		c.add(`<g data-caption="" transform="translate(%v) scale(%v)">`, s.space.centre, s.scale)
		s.paint(c)
		c.add(`</g>`)
	}
}

func (f *face) paintTrack(c *canvas) {
	for _, path := range f.tile.Paths {
		if !f.spike(path) {
			edge := white
			if path.Gauge == "dual" {
				edge = ink
			}
			c.add(`<path data-track="" d="%v" fill="none" stroke="%v" stroke-width="%v"/>`, f.course(path), edge, casing)
		}
	}
	for _, edge := range f.tile.Stubs {
		c.add(`<path d="%v" stroke="%v" stroke-width="%v"/>`, f.stub(edge), ink, trackWidth)
	}
	for _, path := range f.tile.Paths {
		course := f.course(path)
		switch {
		case f.spike(path):
			paintSpike(c, course, path.Gauge)
		case path.Gauge == "dual":
			c.add(`<path d="%v" fill="none" stroke="#fff" stroke-width="%v"/>`, course, trackWidth-2)
		default:
			c.add(`<path d="%v" fill="none" stroke="%v" stroke-width="%v"/>`, course, ink, trackWidth)
			if path.Gauge == "narrow" {
				c.add(`<path d="%v" fill="none" stroke="#fff" stroke-width="%v" stroke-dasharray="9" stroke-dashoffset="13.5"/>`,
					course, trackWidth-3)
			}
		}
	}
}

func paintSpike(c *canvas, course curve, gauge string) {
	side, fill := course[3].minus(course[0]).unit().across().times(6), ink
	if gauge == "dual" {
		fill = white
	}
	c.add(`<path d="%v" fill="%v" stroke="%v" stroke-width="2" stroke-linejoin="round"/>`,
		outline([]point{course[0].plus(side), course[1].plus(side), course[3], course[1].minus(side), course[0].minus(side)}), fill, ink)
	if gauge == "narrow" {
		c.add(`<path d="%v" stroke="#fff" stroke-width="5"/>`, line(course.at(0.15), course.at(0.45)))
	}
}

func (f *face) paintStop(c *canvas, stop int) {
	switch s := f.tile.Stops[stop]; {
	case s.Kind == "offboard":
	case s.Kind == "town" || s.Slots == 0:
		if bar, ok := f.bar(stop); ok {
			c.add(`<path d="%v" stroke="%v" stroke-width="10"/>`, bar, ink)
		} else {
			c.circle(f.stops[stop], townRadius, ink, white, 2.5)
		}
	default:
		slots := f.slots(stop)
		if len(slots) > 1 {
			const hull = `<path d="%v" fill="#fff" stroke="%v" stroke-width="%v" stroke-linejoin="round"/>`
			c.add(hull, outline(slots), ink, 2*f.slot+3)
			c.add(hull, outline(slots), white, 2*f.slot-2)
		}
		for _, at := range slots {
			c.circle(at, f.slot, white, ink, 2.5)
		}
	}
}

// paintToken draws a disc in a company's colour. Its letters are on a white band, so they show on any colour.
func paintToken(c *canvas, spot hitbox, company, livery string) {
	r := spot.round
	c.add(`<g data-token="%v">`, company)
	c.circle(spot.centre, r, livery, ink, 2)
	if company == "bank" { // it only blocks
		c.add(`<path d="M%vl%vm0,%vl%v" stroke="#fff" stroke-width="4"/>`,
			spot.centre.minus(point{r / 2, r / 2}), point{r, r}, -r, point{-r, r})
	} else {
		c.rect(spot.centre, point{1.76 * r, 0.82 * r}, 0.2*r, white, "none")
		c.text(spot.centre, company, font{0.76 * r, ink, true}.within(company, 1.62*r))
	}
	c.add(`</g>`)
}

// paintLoose draws a tile that is not on the map.
func (f *face) paintLoose(c *canvas, at point) {
	c.add(`<g data-tile="%v" transform="translate(%v)">`, f.tile.Name, at)
	c.add(`<path d="%v" fill="%v" stroke="%v" stroke-width="2"/>`, outline(f.ground.corners()), tileColors[f.tile.Color], muted)
	f.paint(c)
	c.add("</g>\n")
}
