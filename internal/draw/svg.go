package draw

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A canvas collects SVG elements.
type canvas struct{ bytes.Buffer }

// add writes markup. Every argument is given with %v, and every string among them is escaped, so
// nothing that a title or a player names can become markup.
func (c *canvas) add(format string, args ...any) {
	for i, arg := range args {
		switch v := arg.(type) {
		case string:
			var escaped strings.Builder
			_ = xml.EscapeText(&escaped, []byte(v)) // a Builder cannot fail
			args[i] = escaped.String()
		case float64:
			args[i] = number(v)
		}
	}
	fmt.Fprintf(&c.Buffer, format, args...)
}

func number(v float64) string {
	return strconv.FormatFloat(math.Round(v*100)/100+0, 'f', -1, 64)
}

func (p point) String() string { return number(p.x) + "," + number(p.y) }

func (c curve) String() string { return fmt.Sprintf("M%vC%v %v %v", c[0], c[1], c[2], c[3]) }

func outline(points []point) string {
	parts := make([]string, len(points))
	for i, p := range points {
		parts[i] = p.String()
	}
	return "M" + strings.Join(parts, "L") + "Z"
}

func (c *canvas) circle(at point, r float64, fill, edge string, width float64) {
	c.add(`<circle cx="%v" cy="%v" r="%v" fill="%v" stroke="%v" stroke-width="%v"/>`, at.x, at.y, r, fill, edge, width)
}

func (c *canvas) rect(centre, size point, round float64, fill, edge string) {
	c.add(`<rect x="%v" y="%v" width="%v" height="%v" rx="%v" fill="%v" stroke="%v" stroke-width="1.5"/>`,
		centre.x-size.x/2, centre.y-size.y/2, size.x, size.y, round, fill, edge)
}

// text writes a line about its centre. Its length is fixed, so it keeps to its space in any font.
func (c *canvas) text(at point, words string, f font) {
	if words == "" {
		return
	}
	c.add(`<text x="%v" y="%v" font-size="%v" fill="%v" textLength="%v" lengthAdjust="spacingAndGlyphs"`,
		at.x, at.y+0.35*f.size, f.size, f.color, f.width(words))
	if f.bold {
		c.add(` font-weight="bold"`)
	}
	c.add(`>%v</text>`, words)
}

// textFrom writes a line that begins at a point.
func (c *canvas) textFrom(at point, words string, f font) {
	c.text(at.plus(point{f.width(words) / 2, 0}), words, f)
}

// onPaper draws words that lie straight on the background, and marks them so that a page which darkens that can lighten them.
func (c *canvas) onPaper(write func()) {
	c.add(`<g data-margin="">`)
	write()
	c.add(`</g>`)
}

// A picture is a canvas with a name and bounds.
type picture struct {
	canvas
	name         string
	corner, size point
	// bare says that it has no background.
	bare bool
	// used has the parts that are not blank, where the picture may be cut into pages.
	used []hitbox
}

const typeface = `font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" text-anchor="middle"`

func (p *picture) document() []byte {
	const pixelsPerUnit = 0.6
	var c canvas
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%v %v %v %v" width="%v" height="%v" role="img" aria-label="%v" `+typeface+">\n",
		p.corner.x, p.corner.y, p.size.x, p.size.y, math.Ceil(p.size.x*pixelsPerUnit), math.Ceil(p.size.y*pixelsPerUnit), p.name)
	if !p.bare {
		c.add(`<rect data-paper="" x="%v" y="%v" width="%v" height="%v" fill="%v"/>`, p.corner.x, p.corner.y, p.size.x, p.size.y, paper)
	}
	c.Write(p.Bytes())
	c.add("</svg>\n")
	return c.Bytes()
}
