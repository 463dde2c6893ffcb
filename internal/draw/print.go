package draw

import (
	"fmt"
	"math"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// Sizes on paper, in millimetres. A page fits both A4 and US Letter, inside margins of 10 mm.
const (
	hexAcross  = 38.1 // from side to side: the hobby's inch and a half
	unit       = hexAcross / (2 * apothem)
	pageWidth  = 190.0
	pageHeight = 255.0
	footer     = 10.0
	glueStrip  = 8.0
	// unlimitedCopies is how many are printed of a tile that never runs out, and mostCopies of any.
	unlimitedCopies = 12
	mostCopies      = 100
)

var window = point{pageWidth / unit, (pageHeight - footer) / unit}

// A pageArea is the part of a picture that goes on one page.
type pageArea struct {
	*picture
	from point
	note string
}

// Pages draws a subject at true size, as one SVG document for each page. The map and the market
// overlap from page to page, and the tiles have every copy, to be cut out.
func (s *Scene) Pages(what Subject) (pages [][]byte) {
	var pageAreas []pageArea
	if what == Tiles {
		pageAreas = s.tilePageAreas()
	} else {
		pageAreas = s.picture(what).pageAreas()
	}
	for i, l := range pageAreas {
		var c canvas
		c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%vmm" height="%vmm" viewBox="0 0 %v %v" `+
			`role="img" aria-label="%v" `+typeface+">\n",
			pageWidth, pageHeight, window.x, pageHeight/unit, l.name)
		c.add(`<svg width="%v" height="%v" viewBox="%v %v %v %v">`, window.x, window.y, l.from.x, l.from.y, window.x, window.y)
		c.Write(l.Bytes())
		c.add("</svg>\n")
		y, f := window.y+footer/unit/2, font{14, muted, false}
		words := fmt.Sprintf("%s, page %d of %d%s", l.name, i+1, len(pageAreas), l.note)
		c.textFrom(point{2, y}, words, f.within(words, window.x-70/unit))
		c.add(`<path d="M%vv8h%vv-8" fill="none" stroke="%v"/>`, point{window.x - 50/unit - 2, y}, 50/unit, ink)
		c.text(point{window.x - 25/unit, y - 2}, "50 mm", f)
		c.add("</svg>\n")
		pages = append(pages, c.Bytes())
	}
	return pages
}

// pageAreas cuts a picture into pages, and leaves out the blank ones.
func (p *picture) pageAreas() (all []pageArea) {
	stride := window.minus(point{glueStrip / unit, glueStrip / unit})
	for row := range int(math.Ceil(p.size.y / stride.y)) {
		for column := range int(math.Ceil(p.size.x / stride.x)) {
			from := p.corner.plus(point{stride.x * float64(column), stride.y * float64(row)})
			view := hitbox{centre: from.plus(window.times(0.5)), half: window.times(0.5)}
			if slices.ContainsFunc(p.used, func(part hitbox) bool { return part.gap(view) <= 0 }) {
				all = append(all, pageArea{p, from, fmt.Sprintf(": row %d, column %d, with %v mm of overlap", row+1, column+1, glueStrip)})
			}
		}
	}
	return all
}

func (s *Scene) tilePageAreas() (all []pageArea) {
	var copies []interp.Design
	for _, d := range s.designs() {
		if d.Count < 0 {
			d.Count = unlimitedCopies
		}
		copies = append(copies, slices.Repeat([]interp.Design{d}, min(d.Count, mostCopies))...)
	}
	pitch := point{2*radius + 6, 2*apothem + 6}
	if s.box.Pointy {
		pitch = point{pitch.y, pitch.x}
	}
	columns, rows := int(window.x/pitch.x), int(window.y/pitch.y)
	for page := range slices.Chunk(copies, columns*rows) {
		p := &picture{name: "The tiles of " + s.name}
		for i, d := range page {
			s.loose(d, 0).paintLoose(&p.canvas, point{pitch.x * (float64(i%columns) + 0.5), pitch.y * (float64(i/columns) + 0.5)})
		}
		all = append(all, pageArea{picture: p})
	}
	return all
}

// Booklet is the Pages of a subject as one HTML document, which a browser prints a page to a sheet.
func (s *Scene) Booklet(what Subject) []byte {
	var c canvas
	c.add(`<!doctype html><html lang="en"><meta charset="utf-8"><title>%v: %v</title>`, s.name, string(what))
	c.add("<style>@page{margin:10mm}body{margin:0}body>svg{display:block}svg+svg{break-before:page}</style><body>\n")
	for _, page := range s.Pages(what) {
		c.Write(page)
	}
	c.add("</body></html>\n")
	return c.Bytes()
}
