package draw

import "slices"

// A piece is something to cut out, which is drawn from the origin to its size.
type piece struct {
	of Subject
	// name says which it is, for whoever reads the document.
	name  string
	size  point
	paint func(c *canvas)
}

// shelve packs pieces onto pages in their order, in rows. Pieces of one size share their cuts, and a gap parts them from the next size.
// The last size is not split if it need not be, and takes the first room that holds all of it, so that no page has just its tail.
func shelve(pieces []piece) (pages []*page) {
	var tops []float64 // of the free part of each page
	for len(pieces) > 0 {
		size, alike := pieces[0].size, 1
		for alike < len(pieces) && pieces[alike].size == size {
			alike++
		}
		across := int((window.x - 2*markRoom) / size.x)
		room := func(top float64) int { return across * int((window.y-markRoom-top+0.01)/size.y) }
		at := len(pages) - 1
		if alike == len(pieces) && alike <= room(markRoom) {
			at = slices.IndexFunc(tops, func(top float64) bool { return room(top) >= alike })
			if last := len(pages) - 1; at < 0 && last >= 0 && tops[last] < window.y/3 { // the two pages share it, so neither is bare
				at, alike = last, (alike/across+1)/2*across
			}
		}
		if at < 0 || room(tops[at]) < 1 {
			at, tops = len(pages), append(tops, markRoom)
			pages = append(pages, &page{note: "Cut along the lines, from mark to mark."})
		}
		n, corner := min(alike, room(tops[at])), point{(window.x - float64(across)*size.x) / 2, tops[at]}
		tops[at] = pages[at].addBlock(pieces[:n], corner, across) + 2*markRoom
		pieces = pieces[n:]
	}
	return pages
}

// addBlock draws pieces of one size in a grid, with its cuts, and returns where it ends.
func (p *page) addBlock(pieces []piece, corner point, across int) (bottom float64) {
	size := pieces[0].size
	for i, piece := range pieces {
		at := corner.plus(point{size.x * float64(i%across), size.y * float64(i/across)})
		p.add(`<g data-piece="%v" data-name="%v" transform="translate(%v)">`, string(piece.of), piece.name, at)
		piece.paint(&p.canvas)
		p.add("</g>\n")
		if !slices.Contains(p.of, piece.of) {
			p.of = append(p.of, piece.of)
		}
	}
	across, down := min(across, len(pieces)), (len(pieces)+across-1)/across
	far := corner.plus(point{size.x * float64(across), size.y * float64(down)})
	const beyond = markRoom - 0.5*mm
	for i := range across + 1 {
		x := corner.x + size.x*float64(i)
		p.cutLine(point{x, corner.y - beyond}, point{x, far.y + beyond})
	}
	for i := range down + 1 {
		y := corner.y + size.y*float64(i)
		p.cutLine(point{corner.x - beyond, y}, point{far.x + beyond, y})
	}
	return far.y
}
