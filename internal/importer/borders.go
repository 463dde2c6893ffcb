package importer

import (
	"cmp"
	"math"
	"math/cmplx"
	"regexp"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/internal/importer/drawing"
)

func drawnBorder(n *node) *border {
	b := &border{kind: "impassable", color: n.get("color").text()}
	if n.get("dashed").flag() {
		b.kind = "province"
	}
	return b
}

var mapPoint = regexp.MustCompile(`^([A-Z]+\d+)([spax])(-?[\d.]+)(?:[py](-?[\d.]+))?$`)

// point reads a place on the map: a hex, and then a side (s), a corner (p), an angle and a share of the way out (a, p), or x and y.
func (b *board) point(n *node) (p drawing.Point, ok bool) {
	parts := mapPoint.FindStringSubmatch(n.peek())
	if parts == nil {
		return 0, false
	}
	c, ok := parseCoordinate(parts[1])
	first, _ := strconv.ParseFloat(parts[3], 64)
	second, _ := strconv.ParseFloat(cmp.Or(parts[4], "1"), 64)
	switch parts[2] {
	case "s":
		p = drawing.Polar(b.frame.side1+60*(first-1), 1)
	case "p":
		p = drawing.Polar(90-b.frame.side1+60*(first-1), cornerDistance)
	case "a":
		p = drawing.Polar(first, second/math.Cos((math.Mod(first, 60)-b.frame.edge0)*math.Pi/180))
	default:
		p = complex(first, second) / drawing.Unit
	}
	n.read = ok
	return b.centre(c) + p, ok
}

const cornerDistance = 1.1547

// hexEdge is one edge of one hex.
type hexEdge struct {
	*hex
	edge   int
	middle drawing.Point
}

func (b *board) edges() (all []hexEdge) {
	for _, h := range b.hexes {
		for edge := range 6 {
			all = append(all, hexEdge{h, edge, b.centre(h.coordinate) + drawing.Polar(b.frame.edge0+60*float64(edge), 1)})
		}
	}
	return all
}

// along reports whether a line runs along the edge, and does not just cross it.
func (b *board) along(e hexEdge, line drawing.Line) bool {
	quarter := drawing.Polar(b.frame.edge0+60*float64(e.edge)+90, 0.35)
	return !slices.ContainsFunc([]drawing.Point{e.middle, e.middle + quarter, e.middle - quarter}, func(p drawing.Point) bool {
		distance, _ := line.Nearest(p)
		return distance > 0.2
	})
}

// maxBorderPoints bounds the work of holding every line against every edge.
const maxBorderPoints = 4000

// readBorders adds the lines that are drawn across the map to the borders of single hexes, and decides what each means.
func (im *importer) readBorders(layers []*node) {
	b, edges, points := &im.board, im.board.edges(), 0
	for _, m := range layers {
		for _, n := range m.get("borders").objects() {
			if points += len(n.get("coords").list()); points > maxBorderPoints {
				break
			}
			var line drawing.Line
			for _, coord := range n.get("coords").list() {
				if p, ok := b.point(coord); ok {
					line = append(line, p)
				}
			}
			drawn, found := drawnBorder(n), false
			for _, e := range edges {
				if b.along(e, line) {
					e.borders[e.edge], found = drawn, true
				}
			}
			if !found {
				im.leaveOut(n.path(), "It follows no edge of a hex.")
			}
		}
		for _, n := range m.get("lines").objects() {
			n.skip()
			im.toWrite("", "A line that is drawn across the map%s has no rule, and is not drawn.", detail(n.get("color").text()))
		}
	}
	for _, m := range layers {
		for _, n := range m.get("borderTexts").objects() {
			im.priceBorder(n, edges)
		}
	}
	im.pairBorders(edges)
	im.openBorders(edges)
	im.reportBorders(edges)
}

func (im *importer) priceBorder(n *node, edges []hexEdge) {
	if len(figures(n.get("cost").peek())) == 0 {
		return
	}
	p, ok := im.board.point(n.get("coord"))
	if !ok || len(edges) == 0 {
		return
	}
	e := slices.MinFunc(edges, func(a, b hexEdge) int { return cmp.Compare(cmplx.Abs(a.middle-p), cmplx.Abs(b.middle-p)) })
	cost, _ := im.number(n.get("cost"), e.id, "The cost", 0, maxMoney)
	if cmplx.Abs(e.middle-p) > 0.45 {
		im.leaveOut(n.path(), "The cost of %d is on no edge of a hex.", cost)
		return
	}
	priced, color := &border{kind: "water", cost: cost}, n.get("bgColor").text()
	if drawn := e.borders[e.edge]; drawn != nil {
		color = drawn.color
	}
	if color == "mountain" || color == "brown" {
		priced.kind = "mountain"
	}
	e.borders[e.edge] = priced
}

// pairBorders gives both sides of an edge the same border. One with a cost comes before one without.
func (im *importer) pairBorders(edges []hexEdge) {
	for _, e := range edges {
		own, next := e.borders[e.edge], im.board.beyond(e.hex, e.edge)
		switch {
		case own == nil:
		case next == nil:
			e.borders[e.edge] = nil
			im.leaveOut(e.id, "A border faces no hex.")
		case next.borders[opposite(e.edge)] == nil || next.borders[opposite(e.edge)].cost <= own.cost:
			next.borders[opposite(e.edge)] = own
		default:
			e.borders[e.edge] = next.borders[opposite(e.edge)]
		}
	}
}

// openBorders takes for a province's border a solid line that cannot be meant as a barrier, because track is printed across it,
// or because the lines of its colour cut the map in two.
func (im *importer) openBorders(edges []hexEdge) {
	b := &im.board
	var colors []string
	for _, e := range edges {
		switch own := e.borders[e.edge]; {
		case own == nil || own.kind != "impassable":
		case e.exits(e.edge) || slices.Contains(e.stubs, e.edge):
			open := &border{kind: "province", color: own.color}
			e.borders[e.edge], b.beyond(e.hex, e.edge).borders[opposite(e.edge)] = open, open
		case !slices.Contains(colors, own.color):
			colors = append(colors, own.color)
		}
	}
	whole := len(b.regions(func(*hex, int) bool { return true }))
	for _, color := range colors {
		barrier := func(x *border) bool { return x != nil && x.kind == "impassable" && x.color == color }
		if parts := b.regions(func(h *hex, edge int) bool { return !barrier(h.borders[edge]) }); len(parts) > whole {
			for _, e := range edges {
				if barrier(e.borders[e.edge]) {
					e.borders[e.edge].kind = "province"
				}
			}
		}
	}
}

func (im *importer) reportBorders(edges []hexEdge) {
	for _, e := range edges {
		switch own := e.borders[e.edge]; {
		case own == nil:
		case own.kind == "impassable":
			im.assume(e.id, "No track may cross a solid border%s that has no cost.", detail(own.color))
		case own.kind == "province":
			im.toWrite("", "A border%s is taken as a province's, which track may cross. It has no rule.", detail(own.color))
		default:
			im.assume(e.id, "A cost on a border is paid by the track that first crosses it.")
		}
	}
}

// regions divides the map into the parts that some edges join.
func (b *board) regions(joins func(h *hex, edge int) bool) (all [][]*hex) {
	seen := map[*hex]bool{}
	for _, first := range b.hexes {
		if seen[first] {
			continue
		}
		region := []*hex{first}
		seen[first] = true
		for i := 0; i < len(region); i++ {
			for edge := range 6 {
				if next := b.beyond(region[i], edge); next != nil && !seen[next] && joins(region[i], edge) {
					seen[next], region = true, append(region, next)
				}
			}
		}
		all = append(all, region)
	}
	return all
}
