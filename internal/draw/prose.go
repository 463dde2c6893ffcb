package draw

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// smallestPrint is the size below which text on paper is cut short, and shrinks no more: about five points.
const smallestPrint = 1.8 * mm

const leading = 1.22

// A paragraph is some words, in a size that is relative to that of its passage.
type paragraph struct {
	words string
	size  float64
	bold  bool
}

func plainly(words ...string) (all []paragraph) {
	for _, w := range words {
		if w != "" {
			all = append(all, paragraph{w, 1, false})
		}
	}
	return all
}

// A passage is text that has been broken into lines.
type passage struct {
	lines  []setLine
	height float64
}

type setLine struct {
	words string
	font  font
	y     float64 // of its middle
	// heading says that it is larger than its passage.
	heading bool
}

func typeset(text []paragraph, size, width float64) (p passage) {
	for i, each := range text {
		f := font{size * each.size, ink, each.bold}
		if i > 0 {
			p.height += 0.3 * f.size
		}
		if i > 0 && each.bold && (!text[i-1].bold || each.size > text[i-1].size) {
			p.height += 0.5 * f.size
		}
		for _, words := range f.wrap(each.words, width) {
			p.lines = append(p.lines, setLine{words, f.within(words, width), p.height + f.size*leading/2, each.size > 1})
			p.height += f.size * leading
		}
	}
	return p
}

// fit sets text in a box, as large as it can up to a size. It reports whether all of it is there; if not, it ends in an ellipsis.
func fit(text []paragraph, size float64, box point) (p passage, whole bool) {
	for ; ; size *= 0.95 {
		p = typeset(text, size, box.x)
		if p.height <= box.y {
			return p, true
		}
		if size*0.95 < smallestPrint {
			break
		}
	}
	p.lines, p.height = slices.DeleteFunc(p.lines, func(l setLine) bool { return l.y+l.font.size/2 > box.y }), box.y
	if n := len(p.lines); n > 0 {
		last := &p.lines[n-1]
		last.words += "…"
		last.font = last.font.within(last.words, box.x)
	}
	return p, false
}

// write sets text from the top left of a box, and returns the height that it took.
func (c *canvas) write(text []paragraph, size float64, box hitbox) float64 {
	p, _ := fit(text, size, box.half.times(2))
	c.passage(p, box.low())
	return p.height
}

func (c *canvas) passage(p passage, corner point) {
	for _, l := range p.lines {
		c.textFrom(corner.plus(point{0, l.y}), l.words, l.font)
	}
}

// centred sets text about the middle of a box.
func (c *canvas) centred(text []paragraph, size float64, box hitbox) {
	p, _ := fit(text, size, box.half.times(2))
	for _, l := range p.lines {
		c.text(box.centre.plus(point{0, l.y - p.height/2}), l.words, l.font)
	}
}

// area is a box from its left, top, right and bottom, in millimetres.
func area(left, top, right, bottom float64) hitbox {
	return between(point{left * mm, top * mm}, point{right * mm, bottom * mm})
}

func (c *canvas) fill(box hitbox, color string) {
	c.rect(box.centre, box.half.times(2), 0, color, "none")
}

// A grid is a table whose first row has the headings. Each other row may have a colour.
type grid struct {
	rows   [][]string
	colors []string
}

func (g *grid) add(color string, cells ...string) {
	g.rows, g.colors = append(g.rows, cells), append(g.colors, color)
}

const rowPitch = 1.55

// table draws a grid from the top of a box and as wide as it, without its empty columns. It returns the height that it took.
func (c *canvas) table(g grid, size float64, box hitbox) float64 {
	var widths []float64
	total := 0.0
	for column := range g.rows[0] {
		width := 0.0
		if slices.ContainsFunc(g.rows[1:], func(row []string) bool { return row[column] != "" }) {
			for i, row := range g.rows {
				const longest = 22 // times the size; a longer cell is set smaller
				width = max(width, min(longest, font{1000, ink, i == 0 || column == 0}.width(row[column])/1000)+1)
			}
		}
		widths, total = append(widths, width), total+width
	}
	size = min(size, 2*box.half.x/total, 2*box.half.y/rowPitch/float64(len(g.rows)))
	for i, row := range g.rows {
		at := box.low().plus(point{0, size * rowPitch * float64(i)})
		band := between(at, at.plus(point{2 * box.half.x, size * rowPitch}))
		if g.colors[i] != "" {
			c.add(`<g opacity="0.55">`)
			c.fill(band, g.colors[i])
			c.add(`</g>`)
		}
		c.add(`<path d="M%vh%v" stroke="%v" stroke-width="0.5"/>`, point{at.x, band.high().y}, 2*box.half.x, seam)
		for column, cell := range row {
			if width := widths[column] / total * 2 * box.half.x; width > 0 {
				c.textFrom(point{at.x + size/2, band.centre.y}, cell, font{size, ink, i == 0 || column == 0}.within(cell, width-size*0.9))
				at.x += width
			}
		}
	}
	return size * rowPitch * float64(len(g.rows))
}

// either is a list as it is said: "a, b or c".
func either(items []string) (words string) {
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			words += " or "
		default:
			words += ", "
		}
		words += item
	}
	return words
}

// spoken makes words of a name, with a capital.
func spoken(name string) string {
	first, n := utf8.DecodeRuneInString(name)
	if n == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[n:], "_", " ")
}

var lone = regexp.MustCompile(`\b1 [-a-z/]+`)

// runs is a train's distance as it is said at the table.
func runs(distance string) string {
	distance = lone.ReplaceAllStringFunc(distance, strings.NewReplacer("cities", "city", "hexes", "hex", "towns", "town",
		"off-boards", "off-board", "stops", "stop").Replace)
	return strings.NewReplacer("any stops", "any distance", " + any towns (0 paid)", ", passing towns", ", times ", ", revenue × ").
		Replace(distance)
}
