package importer

import (
	"cmp"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/internal/importer/drawing"
)

// stops reads the cities of a hex, and then its towns.
func (im *importer) stops(hex *node, where string) (all []*stop) {
	for _, key := range []string{"cities", "centerTowns", "towns", "mediumCities", "boomtowns"} {
		for _, n := range hex.get(key).objects() {
			s := &stop{kind: "town", name: n.get("name").or("name").text(), groups: groups(n)}
			s.At, s.Radius = position(n), 0.2
			if key == "cities" || key == "boomtowns" && n.get("city").flag() {
				im.city(s, n, where)
			}
			if key == "mediumCities" || key == "boomtowns" {
				im.toWrite(where, "A stop is drawn as one that can grow. It stays a %s.", s.kind)
			}
			all = append(all, s)
		}
	}
	if len(all) > maxStops {
		im.leaveOut(where, "It has more than %d stops, and keeps the first.", maxStops)
	}
	return all[:min(len(all), maxStops)]
}

func (im *importer) city(s *stop, n *node, where string) {
	s.kind = "city"
	s.slots, _ = im.number(n.get("size"), where, "The size of a city", 1, 9)
	s.Radius = min(0.2+0.16*float64(s.slots), 0.75)
	if n.get("pass").flag() {
		im.toWrite(where, "A city is drawn as a pass. It is an ordinary city.")
	}
	for _, holder := range n.get("companies").list() {
		if label := holder.or("abbrev", "company", "label").text(); label != "" {
			s.holders = append(s.holders, label)
		} else if color := holder.get("color").text(); color != "" {
			im.toWrite(where, "A slot is coloured %s. It is an ordinary slot.", color)
		}
	}
}

func groups(n *node) (all []string) {
	for _, group := range n.get("groups").texts() {
		all = appendNew(all, word(group))
	}
	return all
}

// nearest gives the stop that is nearest to a point, or nil if there is none.
func nearest(stops []*stop, p drawing.Point) *stop {
	if len(stops) == 0 {
		return nil
	}
	return slices.MinFunc(stops, func(a, b *stop) int { return cmp.Compare(cmplx.Abs(a.At-p), cmplx.Abs(b.At-p)) })
}

type value struct {
	at      drawing.Point
	revenue string
}

func (im *importer) values(hex *node, where string) (all []value) {
	for i, n := range hex.get("values").list() {
		at := position(n)
		if i == 0 && n.get("angle", "percent", "x", "y") == nil {
			at = drawing.Polar(210, 0.7) // where Maker puts it
		}
		if amount, ok := im.number(n.or("value"), where, "The value", 0, maxMoney); ok {
			all = append(all, value{at, strconv.Itoa(amount)})
		}
	}
	return all
}

// pay gives the stops their values. Where there is one for each, the nearest pair goes first.
func (im *importer) pay(f *face, values []value, where string) {
	alike := !slices.ContainsFunc(values, func(v value) bool { return v.revenue != values[0].revenue })
	unpaid := slices.DeleteFunc(slices.Clone(f.stops), func(s *stop) bool { return s.revenue != "" })
	switch {
	case len(values) == 0:
		return
	case len(unpaid) == 0:
		im.toWrite(where, "The value %s belongs to no stop.", values[0].revenue)
		return
	case !alike:
		im.assume(where, "Each stop has the value that is drawn nearest to it.")
	case len(values) < len(unpaid):
		im.assume(where, "The one value is that of each of its stops.")
	}
	for len(unpaid) > 0 {
		distance := func(v value) float64 { return cmplx.Abs(nearest(unpaid, v.at).At - v.at) }
		v := slices.MinFunc(values, func(a, b value) int { return cmp.Compare(distance(a), distance(b)) })
		paid := nearest(unpaid, v.at)
		paid.revenue = v.revenue
		if len(values) >= len(unpaid) {
			i := slices.Index(values, v)
			values = slices.Delete(values, i, i+1)
		}
		unpaid = slices.DeleteFunc(unpaid, func(s *stop) bool { return s == paid })
	}
	if !alike && len(values) > 0 {
		im.toWrite(where, "The value %s belongs to no stop.", values[0].revenue)
	}
}

// revenues reads the boxes of an off-board place, as the notation writes them.
func (im *importer) revenues(box *node, where string) string {
	var headings, parts []string
	for _, n := range box.get("revenues").list() {
		figure, color, phase := n.or("value", "revenue", "cost"), n.get("color").text(), n.get("phase").text()
		heading := plainColor(color)
		allowed, begins := im.colorOfPhase(phase)
		if allowed >= 0 && !slices.Contains(tileColors, heading) {
			heading = tileColors[allowed]
		}
		var amount int
		if text := figure.peek(); len(figures(text)) == 1 && strings.Trim(text, "0123456789 ") == "D" {
			heading, amount = "diesel", min(figures(figure.text())[0], maxMoney)
		} else if plain, ok := im.number(figure, where, "The value", 0, maxMoney); ok {
			amount = plain
		} else {
			continue
		}
		if len(box.get("revenues").list()) == 1 && !slices.Contains(tileColors[1:], heading) {
			return strconv.Itoa(amount)
		}
		if heading != "diesel" && !slices.Contains(tileColors, heading) {
			next := 0
			if len(headings) > 0 {
				next = slices.Index(tileColors, headings[len(headings)-1]) + 1
			}
			heading = slices.Concat(tileColors, []string{"diesel"})[next]
			im.assume(where, "The value in a box of the colour %q is taken as the %s one.", color, heading)
		}
		if slices.Contains(headings, heading) {
			im.toWrite(where, "It has a second %s value, of %d.", heading, amount)
			continue
		}
		if phase != "" && heading != "diesel" && (!begins || tileColors[allowed] != heading) {
			im.toWrite(where, "The value for phase %s holds from the first %s phase, since values go by colour.", phase, heading)
		}
		headings, parts = append(headings, heading), append(parts, heading+"_"+strconv.Itoa(amount))
	}
	return strings.Join(parts, "|")
}
