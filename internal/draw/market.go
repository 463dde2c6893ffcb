package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// letterOf is how a mark is shown apart from its colour. A title's letters keep their case if it tells two apart.
func (s *Scene) letterOf(mark interp.Mark) string {
	if slices.ContainsFunc(s.box.Marks, func(other interp.Mark) bool { return other.Letter != strings.ToLower(other.Letter) }) {
		return mark.Letter
	}
	return strings.ToUpper(mark.Letter)
}

// foldAt is the most cells in a line of a market that has only one row.
const foldAt = 12

func (s *Scene) market() *picture {
	const rim = 12.0
	p, cell := &picture{name: "The stock market of " + s.name}, point{84, 70}
	oneRow := !slices.ContainsFunc(s.box.Market, func(c interp.Cell) bool { return c.Row > 0 })
	var far point
	for _, c := range s.box.Market {
		column, row := c.Column, c.Row
		if oneRow {
			column, row = c.Column%foldAt, c.Column/foldAt
		}
		at := point{rim + cell.x*(float64(column)+0.5), rim + cell.y*(float64(row)+0.5)}
		if oneRow {
			at.y += rim * float64(row)
		}
		s.paintCell(&p.canvas, c, at, cell)
		p.used = append(p.used, hitbox{centre: at, half: cell.times(0.5)})
		far = point{max(far.x, at.x+cell.x/2), max(far.y, at.y+cell.y/2)}
	}
	at, f := point{rim, far.y + 28}, font{22, ink, false}
	for _, mark := range s.box.Marks {
		if !slices.ContainsFunc(s.box.Market, func(c interp.Cell) bool { return slices.Contains(c.Marks, mark.Name) }) {
			continue
		}
		width := f.width(mark.Says) + 64
		if at.x > rim && at.x+width > far.x {
			at = point{rim, at.y + 36}
		}
		p.rect(at.plus(point{14, 0}), point{28, 28}, 0, cmp.Or(mark.Color, white), muted)
		p.text(at.plus(point{14, 0}), s.letterOf(mark), tagFont)
		p.onPaper(func() { p.textFrom(at.plus(point{36, 0}), mark.Says, f) })
		p.used = append(p.used, hitbox{centre: at.plus(point{width/2 - 12, 0}), half: point{width/2 - 12, 16}})
		at.x += width
		far.x = max(far.x, at.x)
	}
	p.size = point{far.x + rim, at.y + 24}
	return p
}

func (s *Scene) paintCell(c *canvas, cell interp.Cell, at, size point) {
	fill, letters := "", ""
	for _, mark := range s.box.Marks {
		if slices.Contains(cell.Marks, mark.Name) {
			fill, letters = cmp.Or(fill, mark.Color), letters+s.letterOf(mark)
		}
	}
	var here []string
	byArrival := func(a, b interp.Charter) int { return a.Arrival - b.Arrival }
	for _, charter := range slices.SortedStableFunc(slices.Values(s.position.Charters), byArrival) {
		if charter.Cell == cell.ID {
			here = append(here, charter.ID)
		}
	}
	price, corner := strconv.Itoa(cell.Price), at.minus(size.times(0.5))
	c.add(`<g data-cell="%v"><title>%v</title>`,
		cell.ID, strings.Join(slices.Concat([]string{s.box.Money(cell.Price)}, cell.Marks, here), ", "))
	c.rect(at, size, 0, cmp.Or(fill, white), muted)
	c.textFrom(corner.plus(point{5, 16}), price, font{26, ink, true}.within(price, 52))
	f := font{15, ink, false}.within(letters, 22)
	c.textFrom(corner.plus(point{size.x - 4 - f.width(letters), 13}), letters, f)
	s.paintMarkers(c, here, corner.plus(point{2, 29}), size.minus(point{4, 31}))
	c.add("</g>\n")
}

// paintMarkers fills a box with markers in reading order. More than two discs would hide each
// other's letters, so a crowd becomes plates.
func (s *Scene) paintMarkers(c *canvas, companies []string, corner, box point) {
	plate := point{box.x / 2, box.y / float64((len(companies)+1)/2)}
	for i, company := range companies {
		at := corner.plus(point{plate.x * (float64(i%2) + 0.5), plate.y * (float64(i/2) + 0.5)})
		if len(companies) <= 2 {
			paintToken(c, disc(at, box.y/2-0.5), company, s.livery(company))
			continue
		}
		c.add(`<g data-token="%v">`, company)
		c.rect(at, plate, 2, s.livery(company), ink)
		c.rect(at.plus(point{3, 0}), plate.minus(point{9, 2}), 0, white, "none")
		c.text(at.plus(point{3, 0}), company, font{plate.y * 0.8, ink, true}.within(company, plate.x-11))
		c.add(`</g>`)
	}
}
