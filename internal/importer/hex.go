package importer

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/importer/drawing"
)

// printed is a face with the words on it, whose meaning depends on the rest of the game.
type printed struct {
	face
	name     string
	captions []string // labels, until it is known which of them restrict upgrades
	markers  []string // the names of privates
	box      *stop    // the off-board values, even if nothing on this hex earns them
	seams    []int
}

// readFace reads a hex of the map or a tile.
func (im *importer) readFace(n *node, fr frame, where string) *printed {
	p := &printed{face: face{color: im.hexColor(n, where), stops: im.stops(n, where)}}
	strokes, values := im.strokes(n, fr, where), im.values(n, where)
	var names []string
	for _, s := range p.stops {
		names = appendNew(names, s.name)
	}
	if boxes := n.get("offBoardRevenue").objects(); len(boxes) > 0 {
		box := boxes[0]
		p.box = &stop{revenue: im.revenues(box, where), groups: groups(box), hidden: box.get("hidden").flag()}
		names = appendNew(names, box.get("name").or("name").text())
	}
	paying := p.box != nil || p.color == "red" || len(values) > 0
	if len(p.stops) == 0 && p.color != "white" && (paying || p.color == "gray" || p.color == "blue") && leadsOffBoard(strokes, paying) {
		p.stops = []*stop{{kind: "offboard", Stop: drawing.Stop{Radius: 0.1}}}
	}
	if p.box != nil {
		for _, s := range p.stops {
			if len(values) == 0 || s.kind == "offboard" {
				s.revenue, s.hidden, s.groups = p.box.revenue, p.box.hidden, appendNew(s.groups, p.box.groups...)
			}
		}
	}
	im.pay(&p.face, values, where)
	im.join(&p.face, strokes, fr, where)
	for _, name := range n.get("names").list() {
		if text := name.or("name").text(); len(names) < max(1, len(p.stops)) {
			names = appendNew(names, text)
		} else if text != "" {
			im.toWrite(where, "It is marked %q.", text)
		}
	}
	p.name = strings.Join(names, " & ")
	for _, label := range n.get("labels").list() {
		p.captions = appendNew(p.captions, label.or("label").text())
	}
	for _, marker := range n.get("companies").list() {
		p.markers = appendNew(p.markers, marker.or("label").text())
	}
	im.terrain(p, n, fr, where)
	im.edges(p, n, fr)
	im.symbols(p, n, where)
	return p
}

// leadsOffBoard reports whether track ends in a hex that has no city or town.
func leadsOffBoard(strokes []drawing.Stroke, paying bool) bool {
	return slices.ContainsFunc(strokes, func(s drawing.Stroke) bool {
		return s.Spike || paying && cmplx.Abs(s.Line[len(s.Line)-1]) < 0.1
	})
}

func (im *importer) hexColor(n *node, where string) string {
	drawn := n.get("color").text()
	first, _, striped := strings.Cut(drawn, "/")
	color := plainColor(first)
	switch {
	case color == "blue" && n.get("terrain") != nil && n.get("track") == nil:
		im.assume(where, "Water that has a cost is open ground.")
		return "white"
	case color != "" && striped:
		im.toWrite(where, "It is striped %s, and counts as %s.", drawn, color)
		return color
	case color != "":
		return color
	case n.get("offBoardRevenue") != nil:
		color = "red"
	case n.get("track") != nil || drawn == "mountain" && n.get("terrain") == nil:
		color = "gray"
	default:
		color = "white"
	}
	im.assume(where, "The colour %q is taken as %s.", drawn, color)
	return color
}

// terrain reads what building costs. Maker often draws a picture and its cost as two things.
func (im *importer) terrain(p *printed, hex *node, fr frame, where string) {
	var unpriced []string
	for _, key := range []string{"terrain", "water", "mountain", "bridges", "tunnels"} {
		for _, n := range hex.get(key).objects() {
			kind := terrainType(cmp.Or(n.get("type").text(), key))
			cost, priced := im.number(n.get("cost"), where, "The cost", 0, maxMoney)
			switch at := position(n); {
			case !priced:
				unpriced = appendNew(unpriced, kind)
			case (key == "bridges" || key == "tunnels") && cmplx.Abs(at) > 0.8:
				edge := int(math.Round((cmplx.Phase(at)*180/math.Pi-90-fr.edge0)/60)+12) % 6
				p.borders[edge] = &border{kind: kind, cost: cost}
				im.assume(where, "A bridge or a tunnel on an edge is paid for by the track that first crosses it.")
			default:
				p.terrain = append(p.terrain, terrain{cost, appendNew(nil, kind)})
			}
		}
	}
	switch {
	case len(p.terrain) > 1:
		im.assume(where, "Its costs are all paid.")
		fallthrough
	case len(p.terrain) == 1:
		p.terrain[0].types = appendNew(unpriced, p.terrain[0].types...)
	case len(unpriced) > 0:
		p.icons = append(p.icons, unpriced...)
		im.assume(where, "Terrain that has no cost is only an icon.")
	}
}

func terrainType(drawn string) string {
	switch drawn {
	case "terrain":
		return ""
	case "river", "bridges":
		return "water"
	case "tunnels":
		return "mountain"
	}
	return word(drawn)
}

// edges reads the borders and seams that a hex has of its own.
func (im *importer) edges(p *printed, hex *node, fr frame) {
	for _, n := range hex.get("borders").objects() {
		if s, ok := side(n.get("side")); ok || n.get("side") == nil {
			p.borders[fr.edge(s)] = drawnBorder(n)
		}
	}
	seams := hex.get("removeBorders")
	if seams.peek() == "true" && seams.flag() {
		p.seams = []int{0, 1, 2, 3, 4, 5}
	}
	for _, n := range seams.list() {
		if s, ok := side(n); ok {
			p.seams = append(p.seams, fr.edge(s))
		}
	}
}

// symbols reads the pictures on a hex. None has a rule of its own.
func (im *importer) symbols(p *printed, hex *node, where string) {
	for _, n := range hex.get("icons").list() {
		if icon := word(n.or("type").text()); icon != "" {
			p.icons = append(p.icons, icon)
			im.toWrite(where, "The icon %q has no rule.", icon)
		}
	}
	for _, n := range hex.get("tokens").list() {
		label := n.or("company", "label", "text").text()
		cities := slices.DeleteFunc(slices.Clone(p.stops), func(s *stop) bool { return s.kind != "city" })
		switch city := nearest(cities, position(n)); {
		case n.get("destination").flag():
			im.toWrite(where, "It is the destination of %s.", cmp.Or(label, "a company"))
		case city != nil && label != "" && !n.get("reserved").flag() && cmplx.Abs(city.At-position(n)) < city.Radius:
			city.holders = append(city.holders, label)
		default:
			im.toWrite(where, "A token is printed on it%s.", detail(label+n.get("icon", "logo").text()))
		}
		n.skip()
	}
	for _, symbol := range [][2]string{
		{"routeBonuses", "A route bonus"}, {"routeBonus", "A route bonus"}, {"goods", "A good"}, {"industries", "An industry"},
		{"shapes", "A shape"}, {"divides", "A line across the hex"}, {"tunnelEntrances", "A tunnel entrance"},
	} {
		for _, n := range hex.get(symbol[0]).list() {
			text := n.or("value", "text").text()
			if n.get("top", "bottom") != nil {
				text = n.get("top").text() + "/" + n.get("bottom").text()
			}
			im.toWrite(where, "%s%s has no rule, and is not drawn.", symbol[1], detail(text))
			n.skip()
		}
	}
}

func detail(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

// unvalued reports the stops that have track and no value.
func (im *importer) unvalued(f *face, where string) {
	if len(f.paths) > 0 && slices.ContainsFunc(f.stops, func(s *stop) bool { return s.revenue == "" }) {
		im.assume(where, "A stop that has no value pays nothing.")
	}
}
