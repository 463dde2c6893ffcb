package draw

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// Sizes on paper. A page fits both A4 and US Letter, inside margins of 10 mm, so one layout serves both.
const (
	hexAcross = 38.1 // mm from side to side: the hobby's inch and a half
	// mm is a millimetre, in the units of a picture.
	mm         = 2 * apothem / hexAcross
	pageWidth  = 190.0 // mm
	pageHeight = 257.0 // mm
	footer     = 10 * mm
	// markRoom is the margin that cut marks take, on each side of a page.
	markRoom = 3 * mm
	// unlimitedCopies is how many are printed of a tile or a train that never runs out, and mostCopies of any.
	unlimitedCopies = 12
	mostCopies      = 100
)

// window is the part of a page above its footer.
var window = point{pageWidth * mm, pageHeight*mm - footer}

// A page is what goes in the window of one sheet of paper.
type page struct {
	canvas
	// of has the subjects that are on it, and note says in its footer what to do with it.
	of   []Subject
	note string
}

// A press makes the pages of a set, from the rules that are in force.
type press struct {
	*Scene
	book *interp.Rulebook
}

func copies(count int) int {
	if count < 0 {
		return unlimitedCopies
	}
	return min(count, mostCopies)
}

// Pages draws a subject at true size, as one SVG document for each page. The error is for a title that has none of it.
func (s *Scene) Pages(what Subject) (documents [][]byte, err error) {
	pages := s.pages(what)
	if len(pages) == 0 {
		return nil, fmt.Errorf("%s has no %s to print", s.name, what)
	}
	for i, p := range pages {
		var names []string
		for _, subject := range p.of {
			names = append(names, subjectName(subject))
		}
		words := fmt.Sprintf("%s: %s, page %d of %d", s.name, strings.Join(names, ", "), i+1, len(pages))
		var c canvas
		c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%vmm" height="%vmm" viewBox="0 0 %v %v" `+
			`role="img" aria-label="%v" `+typeface+">\n", pageWidth, pageHeight, window.x, pageHeight*mm, words)
		c.Write(p.Bytes())
		f, room := font{2.8 * mm, muted, false}, window.x-62*mm
		c.textFrom(point{markRoom, window.y + 3.5*mm}, words, font{f.size, ink, true}.within(words, room))
		c.textFrom(point{markRoom, window.y + 7.5*mm}, p.note, f.within(p.note, room))
		bar := point{window.x - markRoom - 50*mm, window.y + 6.5*mm}
		c.add(`<path data-scale="" d="M%vv8h%vv-8" fill="none" stroke="%v"/>`, bar, 50*mm, ink)
		c.text(bar.plus(point{25 * mm, -mm}), "50 mm", f)
		c.add("</svg>\n")
		documents = append(documents, c.Bytes())
	}
	return documents, nil
}

func (s *Scene) pages(what Subject) (pages []*page) {
	p := press{new(*s), s.title.Rulebook()}
	p.box = p.book.Components()
	wanted := func(subject Subject) bool { return what == subject || what == Set }
	if wanted(Aid) {
		pages = append(pages, p.aid())
	}
	var board *jigsaw
	if wanted(Map) {
		board = p.mapJigsaw()
		pages = append(pages, board.pages(Map)...)
	}
	if wanted(Market) {
		pages = append(pages, p.marketJigsaw().pages(Market)...)
	}
	if wanted(Tiles) {
		pages = append(pages, p.tilePages()...)
	}
	var pieces []piece
	for _, kind := range []struct {
		Subject
		make func() []piece
	}{{Charters, p.charters}, {Privates, p.privateCards}, {Trains, p.trainCards}, {Certificates, p.certificates}, {Tokens, p.tokens}} {
		if wanted(kind.Subject) {
			pieces = append(pieces, kind.make()...)
		}
	}
	pages = append(pages, shelve(pieces)...)
	if what == Set {
		pages = slices.Insert(pages, 0, p.cover(pages, board))
	}
	return pages
}

// Booklet is the Pages of a subject as one HTML document, which a browser prints a page to a sheet.
func (s *Scene) Booklet(what Subject, pages [][]byte) []byte {
	var c canvas
	c.add(`<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><title>%v: %v</title>`, s.name, string(what))
	c.add("<style>@page{margin:10mm}body{margin:0}body>svg{display:block;margin:auto}body>svg+svg{break-before:page}" +
		"@media screen{body{background:#888}body>svg{background:#fff;padding:10mm;margin:5mm auto}}</style><body>\n")
	for _, page := range pages {
		c.Write(page)
	}
	c.add("</body></html>\n")
	return c.Bytes()
}

// cutLine draws a line to cut along.
func (c *canvas) cutLine(from, to point) {
	c.add(`<path data-cut="" d="M%vL%v" stroke="%v" stroke-width="0.7"/>`, from, to, muted)
}

// tilePages lays the tiles corner to corner, with each row half a tile along. That is a trihexagonal tiling, in which every side of
// every tile lies on a straight line that crosses no other tile.
func (p press) tilePages() (pages []*page) {
	const across, down = 4, 6
	var places []point
	corner := window.minus(point{2 * radius * across, 2 * apothem * down}).times(0.5)
	for row := range down {
		for column := range across - row%2 {
			places = append(places, corner.plus(point{radius * float64(2*column+1+row%2), apothem * float64(2*row+1)}))
		}
	}
	var all [][]byte
	for _, d := range p.designs() {
		var tile canvas
		if p.box.Pointy {
			tile.add(`<g transform="rotate(30)">`)
		} else {
			tile.add(`<g>`)
		}
		p.loose(d, 0).paintLoose(&tile, point{})
		tile.add(`</g>`)
		all = append(all, slices.Repeat([][]byte{tile.Bytes()}, p.tileCopies(d))...)
	}
	for _, tiles := range evenly(all, len(places)) {
		sheet := &page{of: []Subject{Tiles}, note: "Every line is one straight cut."}
		paintLattice(&sheet.canvas, corner, places[len(tiles)-1].y+apothem)
		for i, tile := range tiles {
			sheet.add(`<g transform="translate(%v)">`, places[i])
			sheet.Write(tile)
			sheet.add("</g>\n")
		}
		pages = append(pages, sheet)
	}
	return pages
}

// tileCopies goes, for a yellow tile that never runs out, by how many hexes of the map have its stops.
func (p press) tileCopies(d interp.Design) int {
	if d.Count >= 0 || d.Color != "yellow" {
		return copies(d.Count)
	}
	sort := func(t interp.Tile) (kinds []string) {
		for _, stop := range t.Stops {
			kinds = append(kinds, stop.Kind)
		}
		return slices.Sorted(slices.Values(kinds))
	}
	places := 0
	for _, h := range p.box.Hexes {
		labelled := len(h.Printed.Labels) > 0 || h.Printed.FutureLabel != ""
		if h.Printed.Color == "white" && slices.Equal(sort(h.Printed), sort(d.Tile)) && (labelled || len(d.Labels) == 0) {
			places++
		}
	}
	if len(d.Stops) == 0 { // a large map takes much plain track
		return min(max(places/4, unlimitedCopies), mostCopies)
	}
	return min(max(places, 2), unlimitedCopies)
}

// evenly deals items to the fewest pages, so that the last is as full as the others.
func evenly[T any](items []T, most int) (parts [][]T) {
	for left := (len(items) + most - 1) / most; left > 0; left-- {
		n := (len(items) + left - 1) / left
		parts, items = append(parts, items[:n]), items[n:]
	}
	return parts
}

// paintLattice draws the three families of cuts, a little beyond the tiles on each side.
func paintLattice(c *canvas, corner point, bottom float64) {
	top, slope := corner.y-markRoom, radius/2/apothem
	height := bottom + markRoom - top
	c.add(`<svg x="0" y="%v" width="%v" height="%v" viewBox="0 %v %v %v">`, top, window.x, height, top, window.x, height)
	for y := corner.y; y < bottom+1; y += 2 * apothem {
		c.cutLine(point{0, y}, point{window.x, y})
	}
	reach := slope * window.y
	for x := corner.x + radius - 8*radius; x < window.x+reach; x += 2 * radius {
		for _, side := range []float64{-1, 1} {
			from := point{x + side*radius/2 - side*slope*markRoom, top}
			c.cutLine(from, from.plus(point{side * reach, window.y}))
		}
	}
	c.add(`</svg>`)
}
