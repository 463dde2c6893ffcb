package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// Tile draws one tile of the supply in a rotation, with its centre at the origin.
func (s *Scene) Tile(name string, rotation int) ([]byte, error) {
	d, ok := s.design(name)
	if !ok {
		return nil, fmt.Errorf("%s has no tile %q", s.name, name)
	}
	if rotation < 0 || rotation > 5 {
		return nil, fmt.Errorf("a rotation is from 0 to 5, not %d", rotation)
	}
	p := &picture{name: fmt.Sprintf("Tile %s, rotation %d", name, rotation), corner: point{-102, -102}, size: point{204, 204}, bare: true}
	s.loose(d, rotation).paintLoose(&p.canvas, point{})
	return p.document(), nil
}

func (s *Scene) loose(d interp.Design, rotation int) *face {
	f := s.faceOf(d.Tile, rotation)
	f.number = "#" + d.Name
	return f
}

// designs is the supply, by colour and then by number.
func (s *Scene) designs() []interp.Design {
	colors := []string{"white", "yellow", "green", "brown", "gray", "red", "blue"}
	return slices.SortedStableFunc(slices.Values(s.box.Tiles), func(a, b interp.Design) int {
		return cmp.Or(slices.Index(colors, a.Color)-slices.Index(colors, b.Color), byNumber(a.Name, b.Name))
	})
}

func byNumber(a, b string) int {
	const digits = "0123456789"
	return cmp.Or(cmp.Compare(strings.TrimRight(a, digits), strings.TrimRight(b, digits)), len(a)-len(b), cmp.Compare(a, b))
}

func (s *Scene) supplyLabel(d interp.Design) string {
	if d.Count < 0 {
		return "(unlimited)"
	}
	for _, supplyLabel := range s.position.Supply {
		if supplyLabel.Tile == d.Name {
			return fmt.Sprintf("(%d of %d left)", supplyLabel.Left, d.Count)
		}
	}
	return fmt.Sprintf("×%d", d.Count)
}

func (s *Scene) tileSheet() *picture {
	const columns, pitch, rim = 8, 232.0, 30.0
	p, y := &picture{name: "The tiles of " + s.name}, rim
	upgrades := s.title.Upgrades()
	heading, note := font{30, ink, true}, font{19, muted, false}
	for rest := s.designs(); len(rest) > 0; {
		color, n := rest[0].Color, 0
		for n < len(rest) && rest[n].Color == color {
			n++
		}
		p.onPaper(func() { p.textFrom(point{rim, y + 15}, strings.ToUpper(color[:1])+color[1:], heading) })
		y += 44
		for row := range slices.Chunk(rest[:n], columns) {
			tallest := 0
			for i, d := range row {
				x := rim + pitch*(float64(i)+0.5)
				s.loose(d, 0).paintLoose(&p.canvas, point{x, y + radius})
				count := "#" + d.Name + " " + s.supplyLabel(d)
				p.onPaper(func() { p.text(point{x, y + 220}, count, font{22, ink, true}.within(count, pitch-10)) })
				if len(upgrades[d.Name]) == 0 {
					continue
				}
				names := strings.Join(slices.SortedFunc(slices.Values(upgrades[d.Name]), byNumber), ", ")
				rows := note.wrap("to "+names, pitch-24)
				p.add(`<g data-upgrades-of="%v" data-upgrades="%v">`, d.Name, names)
				for j, words := range rows {
					p.onPaper(func() { p.text(point{x, y + 246 + 23*float64(j)}, words, note.within(words, pitch-10)) })
				}
				p.add(`</g>`)
				tallest = max(tallest, len(rows))
			}
			y += 254 + 23*float64(tallest)
		}
		rest = rest[n:]
	}
	const caveat = "Each upgrade is one that this title's rules allow, on some hex and in some phase."
	p.onPaper(func() { p.textFrom(point{rim, y + 10}, caveat, note) })
	p.size = point{2*rim + columns*pitch, y + 10 + rim}
	return p
}
