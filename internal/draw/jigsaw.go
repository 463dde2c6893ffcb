package draw

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// glueFlap is how far a picture goes on past the right and the bottom of a panel, to lie under the next.
const glueFlap = 6 * mm

// largestPanel is the most of a picture that one page gives.
var largestPanel = window.minus(point{2*markRoom + glueFlap, 2*markRoom + glueFlap})

// A jigsaw is a picture cut into panels, one for each page. They lie like bricks: the picture is cut into strips, and each strip
// is shared out evenly, so that no page has only a sliver.
type jigsaw struct {
	// turned says that the picture lies on its side. Parts and panels are then in its turned coordinates.
	turned bool
	parts  []hitbox
	panels []hitbox
	// paint draws at least what is within an area of the upright picture.
	paint func(c *canvas, area hitbox)
}

func (p hitbox) low() point  { return p.centre.minus(p.half) }
func (p hitbox) high() point { return p.centre.plus(p.half) }

func between(low, high point) hitbox {
	return hitbox{centre: low.plus(high).times(0.5), half: high.minus(low).times(0.5)}
}

func bounds(parts []hitbox) hitbox {
	low, high := parts[0].low(), parts[0].high()
	for _, p := range parts {
		low, high = point{min(low.x, p.low().x), min(low.y, p.low().y)}, point{max(high.x, p.high().x), max(high.y, p.high().y)}
	}
	return between(low, high)
}

// shared is the area that two boxes have in common.
func (p hitbox) shared(q hitbox) float64 {
	return max(0, min(p.high().x, q.high().x)-max(p.low().x, q.low().x)) * max(0, min(p.high().y, q.high().y)-max(p.low().y, q.low().y))
}

// quarterTurn turns a box about the origin: clockwise for 1, and back for -1.
func (p hitbox) quarterTurn(way float64) hitbox {
	return hitbox{centre: p.centre.across().times(way), half: point{p.half.y, p.half.x}}
}

func (p press) mapJigsaw() *jigsaw {
	half, faces := point{radius + 2, apothem + 2}, p.faces()
	if p.box.Pointy {
		half = point{half.y, half.x}
	}
	var parts []hitbox
	for _, h := range p.box.Hexes {
		parts = append(parts, hitbox{centre: p.centre(h), half: half})
	}
	return newJigsaw(parts, func(c *canvas, area hitbox) {
		var part picture
		p.paintHexes(&part, slices.DeleteFunc(slices.Clone(p.box.Hexes), func(h interp.Hex) bool {
			return area.gap(disc(p.centre(h), radius)) > 0
		}), faces)
		c.Write(part.Bytes())
	})
}

// marketJigsaw shrinks the market a little if that saves a page. Its cells still hold a marker.
func (p press) marketJigsaw() (best *jigsaw) {
	market := p.market()
	for _, scale := range []float64{1, 0.95, 0.9, 0.85} {
		var parts []hitbox
		for _, part := range market.used {
			parts = append(parts, hitbox{centre: part.centre.times(scale), half: part.half.times(scale)})
		}
		j := newJigsaw(parts, func(c *canvas, _ hitbox) {
			c.add(`<g transform="scale(%v)">`, scale)
			c.Write(market.Bytes())
			c.add(`</g>`)
		})
		if best == nil || len(j.panels) < len(best.panels) {
			best = j
		}
	}
	return best
}

// newJigsaw tries some ways of cutting. It takes the one with the fewest pages, and of those, the one whose emptiest page is fullest.
func newJigsaw(parts []hitbox, paint func(*canvas, hitbox)) *jigsaw {
	if len(parts) == 0 {
		return &jigsaw{}
	}
	var ways []*jigsaw
	for _, turned := range []bool{false, true} {
		if turned {
			parts = slices.Clone(parts)
			for i := range parts {
				parts[i] = parts[i].quarterTurn(1)
			}
		}
		// The first strip is as high as the others, or takes any of the slack.
		whole := bounds(parts)
		height := 2 * whole.half.y
		strips := math.Ceil(height / largestPanel.y)
		least := height - (strips-1)*largestPanel.y
		firsts := []float64{height / strips}
		for i := 0.0; i <= 8 && strips > 1; i++ {
			firsts = append(firsts, least+(largestPanel.y-least)*i/8)
		}
		for _, first := range firsts {
			j := &jigsaw{turned: turned, parts: parts, paint: paint}
			j.cutStrip(whole.low().y, first)
			for i := 1.0; i < strips; i++ {
				each := (height - first) / (strips - 1)
				j.cutStrip(whole.low().y+first+(i-1)*each, each)
			}
			ways = append(ways, j)
		}
	}
	return slices.MinFunc(ways, func(a, b *jigsaw) int {
		return cmp.Or(cmp.Compare(a.cost(), b.cost()), cmp.Compare(b.emptiest(), a.emptiest()))
	})
}

// cost counts the pages. One with less than two hexes' worth on it is worse than two more.
func (j *jigsaw) cost() int {
	if j.emptiest() < 2*4*radius*apothem {
		return len(j.panels) + 3
	}
	return len(j.panels)
}

// emptiest is the least area of the picture that any panel has.
func (j *jigsaw) emptiest() float64 {
	least := math.Inf(1)
	for _, panel := range j.panels {
		least = min(least, j.areaOn(panel))
	}
	return math.Round(least)
}

func (j *jigsaw) areaOn(panel hitbox) (area float64) {
	for _, part := range j.parts {
		area += panel.shared(part)
	}
	return area
}

func (j *jigsaw) cutStrip(top, height float64) {
	within := slices.DeleteFunc(slices.Clone(j.parts), func(p hitbox) bool { return p.high().y <= top || p.low().y >= top+height })
	if len(within) == 0 {
		return
	}
	strip := bounds(within)
	n := math.Ceil(2 * strip.half.x / largestPanel.x)
	for i, width := 0.0, 2*strip.half.x/n; i < n; i++ {
		left := strip.low().x + i*width
		if panel := between(point{left, top}, point{left + width, top + height}); j.areaOn(panel) > 0 {
			j.panels = append(j.panels, panel)
		}
	}
}

// joins has two points on each seam, near its ends. Both of its pages have a cross there.
func (j *jigsaw) joins() (all []point) {
	for i, a := range j.panels {
		for _, b := range j.panels[:i] {
			from := point{max(a.low().x, b.low().x), max(a.low().y, b.low().y)}
			to := point{min(a.high().x, b.high().x), min(a.high().y, b.high().y)}
			if along := to.minus(from); min(along.x, along.y) > -0.01 && along.length() > 20*mm {
				all = append(all, from.plus(along.unit().times(6*mm)), to.minus(along.unit().times(6*mm)))
			}
		}
	}
	return all
}

func (j *jigsaw) pages(of Subject) (pages []*page) {
	for i, panel := range j.panels {
		p, shown := &page{of: []Subject{of}}, between(panel.low(), panel.high().plus(point{glueFlap, glueFlap}))
		size := shown.half.times(2)
		corner := window.minus(size).times(0.5)
		p.add(`<svg x="%v" y="%v" width="%v" height="%v" viewBox="%v %v %v %v">`,
			corner.x, corner.y, size.x, size.y, shown.low().x, shown.low().y, size.x, size.y)
		if j.turned {
			p.add(`<g transform="rotate(90)">`)
			j.paint(&p.canvas, shown.quarterTurn(-1))
			p.add(`</g>`)
		} else {
			j.paint(&p.canvas, shown)
		}
		p.add("</svg>\n")
		if len(j.panels) > 1 {
			p.note = fmt.Sprintf("Part %d of %d. Cut the top and left at the marks, and lay it over the parts before it, cross on cross.",
				i+1, len(j.panels))
			j.paintMarks(&p.canvas, panel, corner)
		}
		pages = append(pages, p)
	}
	return pages
}

// paintMarks draws the cut marks of a panel whose corner is at a place on its page, and its crosses.
func (j *jigsaw) paintMarks(c *canvas, panel hitbox, corner point) {
	far := corner.plus(panel.half.times(2)).plus(point{glueFlap, glueFlap})
	c.cutLine(point{corner.x, corner.y - markRoom}, corner)
	c.cutLine(point{corner.x, far.y}, point{corner.x, far.y + markRoom})
	c.cutLine(point{corner.x - markRoom, corner.y}, corner)
	c.cutLine(point{far.x, corner.y}, point{far.x + markRoom, corner.y})
	for _, join := range j.joins() {
		if panel.gap(disc(join, 0.1)) > 0 {
			continue
		}
		const arm = 2.5 * mm
		at := join.minus(panel.low()).plus(corner)
		c.add(`<path data-align="%v" d="M%vh%vM%vv%v" stroke="%v" stroke-width="0.7"/>`,
			join, at.minus(point{arm, 0}), 2*arm, at.minus(point{0, arm}), 2*arm, ink)
		c.circle(at, arm/2, "none", ink, 0.7)
	}
}

// paintPlan shows in a box how the panels lie, each with the number of its part.
func (j *jigsaw) paintPlan(c *canvas, box hitbox) {
	upright := func(all []hitbox) []hitbox {
		all = slices.Clone(all)
		for i := 0; j.turned && i < len(all); i++ {
			all[i] = all[i].quarterTurn(-1)
		}
		return all
	}
	panels := upright(j.panels)
	whole := bounds(panels)
	scale := min(box.half.x/whole.half.x, box.half.y/whole.half.y)
	place := func(p hitbox) point { return p.centre.minus(whole.centre).times(scale).plus(box.centre) }
	for _, part := range upright(j.parts) {
		c.circle(place(part), apothem*scale, tileColors["white"], "none", 0)
	}
	for i, panel := range panels {
		c.rect(place(panel), panel.half.times(2*scale), 0, "none", muted)
		c.text(place(panel), fmt.Sprint(i+1), font{min(6*mm, panel.half.y*scale), ink, true})
	}
}
