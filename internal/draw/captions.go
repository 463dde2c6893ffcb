package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

var (
	nameFont  = font{20, ink, true}
	labelFont = font{28, ink, true}
	valueFont = font{20, ink, true}
	tagFont   = font{16, ink, true}
	smallFont = font{14, muted, false}
)

func boxed(width, height float64, paint func(*canvas)) form {
	return form{hitbox{half: point{width / 2, height / 2}}, paint}
}

func lines(f font, rows ...string) form {
	width, leading := 0.0, f.size*1.02
	for _, row := range rows {
		width = max(width, f.width(row))
	}
	return boxed(width, leading*float64(len(rows)), func(c *canvas) {
		for i, row := range rows {
			c.text(point{0, (float64(i) - float64(len(rows)-1)/2) * leading}, row, f)
		}
	})
}

func plain(words string, f font, near point) caption {
	return caption{says: words, near: near, forms: []form{lines(f, words)}}
}

func footnote(words string, near point) caption {
	c := plain(words, smallFont, near)
	c.minor = true
	return c
}

func placeName(name string, near point) caption {
	c := plain(name, nameFont, near)
	last := []string{name}
	for _, share := range []float64{0.75, 0.55, 0.35} {
		if rows := nameFont.wrap(name, nameFont.width(name)*share); !slices.Equal(rows, last) {
			c.forms, last = append(c.forms, lines(nameFont, rows...)), rows
		}
	}
	return c
}

// value is what a stop pays: a roundel, or a box for each phase.
func value(stop interp.Stop, near point) caption {
	revenue := stop.Revenue
	figure := func(r interp.Revenue) string {
		return strings.Replace(cmp.Or(stop.Format, "%d"), "%d", strconv.Itoa(r.Amount), 1)
	}
	c := caption{says: worth(revenue), near: near}
	if len(revenue) == 1 && revenue[0].When == "" {
		c.says = figure(revenue[0])
		r := max(16, valueFont.width(c.says)/2+3)
		c.forms = []form{{hitbox{round: r + 1}, func(on *canvas) {
			on.circle(point{}, r, white, ink, 1.5)
			on.text(point{}, c.says, valueFont)
		}}}
		return c
	}
	for _, columns := range slices.Compact([]int{len(revenue), (len(revenue) + 1) / 2, 1}) {
		c.forms = append(c.forms, valueTable(revenue, figure, columns))
	}
	return c
}

func worth(revenue []interp.Revenue) string {
	var parts []string
	for _, r := range revenue {
		parts = append(parts, strings.TrimSpace(r.When+" "+strconv.Itoa(r.Amount)))
	}
	return strings.Join(parts, ", ")
}

func valueTable(revenue []interp.Revenue, figure func(interp.Revenue) string, columns int) form {
	cell, rows := point{0, 34}, (len(revenue)+columns-1)/columns
	for _, r := range revenue {
		cell.x = max(cell.x, valueFont.width(figure(r))+7)
	}
	return boxed(cell.x*float64(columns)+2, cell.y*float64(rows)+2, func(c *canvas) {
		for i, r := range revenue {
			at := point{(float64(i%columns) - float64(columns-1)/2) * cell.x, (float64(i/columns) - float64(rows-1)/2) * cell.y}
			c.rect(at, cell, 0, tileColors[r.When], ink)
			c.text(at.plus(point{0, -10}), initials[r.When], font{10, ink, false})
			c.text(at.plus(point{0, 6}), figure(r), valueFont)
		}
	})
}

// tag is a few letters on a plate.
func tag(words, fill, edge string, round float64, near point) caption {
	size := point{tagFont.width(words) + 8 + round/2, 21}
	return caption{says: words, near: near, forms: []form{boxed(size.x+2, size.y+2, func(c *canvas) {
		c.rect(point{}, size, round, fill, edge)
		c.text(point{}, words, tagFont)
	})}}
}

// futureLabel is the label that a tile of some colour must have here.
func futureLabel(label, color string) caption {
	above := font{11, ink, false}
	size := point{max(tagFont.width(label), above.width(color)) + 7, 31}
	return caption{says: label, near: point{-56, 16}, forms: []form{boxed(size.x+2, size.y+2, func(c *canvas) {
		c.rect(point{}, size, 3, tileColors[color], ink)
		c.text(point{0, -9}, color, above)
		c.text(point{0, 6}, label, tagFont)
	})}}
}

// terrain is a cost with a sign for each kind of ground: a peak, waves, or else its name.
func terrain(t interp.Terrain, cost string, near point) caption {
	const sign = 28.0
	f := font{19, ink, false}
	var signs []string
	for _, kind := range t.Types {
		if slices.Contains([]string{"mountain", "hill", "water", "river", "lake"}, kind) {
			signs = append(signs, kind)
		} else {
			cost = kind + " " + cost
		}
	}
	signsWidth, costWidth := sign*float64(len(signs)), f.width(cost)
	paint := func(signsAt, costAt point) func(*canvas) {
		return func(c *canvas) {
			for i, kind := range signs {
				at := signsAt.plus(point{sign*(float64(i)+0.5) - signsWidth/2, 0})
				if kind == "mountain" || kind == "hill" {
					c.add(`<path d="M%vl9,-18 5,9 3,-5 8,14z" fill="%v"/>`, at.plus(point{-12.5, 9}), rock)
				} else {
					c.add(`<path d="M%vq3,-6 6,0t6,0 6,0 6,0m-24,9q3,-6 6,0t6,0 6,0 6,0" fill="none" stroke="%v" stroke-width="2.5"/>`,
						at.plus(point{-12, -4}), water)
				}
			}
			c.text(costAt, cost, f)
		}
	}
	return caption{says: cost, near: near, forms: []form{
		boxed(signsWidth+costWidth+2, 20, paint(point{-costWidth/2 - 1, 0}, point{signsWidth/2 + 1, 0})),
		boxed(max(signsWidth, costWidth), 40, paint(point{0, -10}, point{0, 10})),
	}}
}

// values has a caption for each stop that pays. Stops that are all alike share one.
func (f *face) values() (all []caption) {
	stops := f.tile.Stops
	alike := !slices.ContainsFunc(stops, func(s interp.Stop) bool {
		return s.Kind != stops[0].Kind || !slices.Equal(s.Revenue, stops[0].Revenue)
	})
	for i, s := range stops {
		if s.Hidden || !slices.ContainsFunc(s.Revenue, func(r interp.Revenue) bool { return r.Amount != 0 }) {
			continue
		}
		near := f.stops[i].times(1.3).plus(point{6, -4})
		if s.Kind == "offboard" || len(s.Revenue) > 1 {
			near = f.stops[i].plus(point{0, 12})
		}
		if alike && len(stops) > 2 {
			return []caption{value(s, point{})}
		}
		all = append(all, value(s, near))
	}
	return all
}

// captions lists all that is written on a face, with what matters most first.
func (f *face) captions() []caption {
	var all []caption
	if f.share != "" {
		all = append(all, plain(f.share, labelFont, point{0, 10}))
	}
	if f.name != "" {
		all = append(all, placeName(f.name, point{0, -36}))
	}
	all = append(all, f.values()...)
	for _, label := range f.tile.Labels {
		all = append(all, plain(label, labelFont, point{-58, 0}))
	}
	for _, t := range f.tile.Terrain {
		all = append(all, terrain(t, f.money(t.Cost), point{0, 32}))
	}
	for _, b := range f.borders {
		if b.Cost > 0 {
			all = append(all, tag(f.money(b.Cost), white, borderStrokes[b.Type].color, 0, f.ground.towards(float64(b.Edge), apothem)))
		}
	}
	if t := f.tile; t.FutureColor != "" {
		all = append(all, futureLabel(cmp.Or(t.FutureLabel, "–"), t.FutureColor))
	}
	for _, m := range f.marks {
		all = append(all, m.caption())
	}
	for _, icon := range f.tile.Icons {
		all = append(all, iconCaption(icon.Name))
	}
	if f.number != "" {
		all = append(all, footnote(f.number, point{35, 85}))
	}
	if f.hex != "" {
		all = append(all, footnote(f.hex, point{-35, -85}))
	}
	return all
}

// iconCaption writes an icon's name, since a title brings no artwork.
func iconCaption(name string) caption {
	c := caption{says: name, near: point{30, 50}}
	f := font{16, "#123f73", true}
	words := strings.ReplaceAll(name, "_", " ")
	c.forms = []form{lines(f, words), lines(f, f.wrap(words, 0)...)}
	return c
}

// A mark shows that a company or a private has an interest in a hex.
type mark struct {
	owner, why string
	// livery is empty for a private.
	livery string
}

func (m mark) caption() caption {
	if m.livery == "" {
		return tag(m.owner, "#fff3f0", danger, 0, point{0, 62})
	}
	c := caption{says: m.owner, near: point{50, 30}}
	size := point{tagFont.width(m.owner) + 28, 22}
	c.forms = []form{boxed(size.x+2, size.y+2, func(on *canvas) {
		on.rect(point{}, size, 11, white, ink)
		on.circle(point{11 - size.x/2, 0}, 7, m.livery, ink, 1)
		on.text(point{8, 0}, m.owner, tagFont)
	})}
	return c
}
