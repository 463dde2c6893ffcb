package track

import (
	"slices"
	"strconv"
	"strings"
)

// Grid is the printed map: its hexes and how they adjoin.
type Grid struct {
	Axes
	Hexes []Hex
}

// Axes is how a map lies: whether its hexes have a corner at the top, and whether the letters of a coordinate name its row.
type Axes struct{ Pointy, LetteredRows bool }

// Hex is one place of a Grid.
type Hex struct {
	ID      string
	X, Y    int
	Printed *Tile
	// Adjacent is the hex beyond each edge, or -1 off the map.
	Adjacent [6]int
	// Neighbor is the same, but also -1 where track may not cross.
	Neighbor [6]int
}

// Place names a stop by its hex and its index among that tile's stops.
type Place struct {
	Hex, Stop int
}

// Opposite is the edge of the neighbour that an edge touches.
func Opposite(edge int) int {
	if edge >= 3 {
		return edge - 3
	}
	return edge + 3
}

var (
	flatOffsets   = [6][2]int{{0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}, {1, 1}}
	pointyOffsets = [6][2]int{{-1, 1}, {-2, 0}, {-1, -1}, {1, -1}, {2, 0}, {1, 1}}
)

// NewGrid joins printed tiles, each named by its coordinate, into a map.
func NewGrid(axes Axes, printed []*Tile) *Grid {
	g := &Grid{Axes: axes, Hexes: make([]Hex, len(printed))}
	offsets := flatOffsets
	if axes.Pointy {
		offsets = pointyOffsets
	}
	at := make(map[[2]int]int, len(printed))
	for i, t := range printed {
		x, y := coordinates(t.Name)
		if axes.LetteredRows {
			x, y = y, x
		}
		g.Hexes[i] = Hex{ID: t.Name, X: x, Y: y, Printed: t}
		at[[2]int{x, y}] = i
	}
	for i := range g.Hexes {
		h := &g.Hexes[i]
		for edge, offset := range offsets {
			h.Adjacent[edge], h.Neighbor[edge] = -1, -1
			if j, ok := at[[2]int{h.X + offset[0], h.Y + offset[1]}]; ok {
				h.Adjacent[edge] = j
				if !h.Printed.impassable(edge) && printed[j].enterable(Opposite(edge)) {
					h.Neighbor[edge] = j
				}
			}
		}
	}
	return g
}

func coordinates(id string) (letters, number int) {
	digits := strings.TrimLeftFunc(id, func(r rune) bool { return r >= 'A' && r <= 'Z' })
	for _, r := range id[:len(id)-len(digits)] {
		letters = letters*26 + int(r-'A') + 1
	}
	number, _ = strconv.Atoi(digits) // the schema has checked the form
	return letters, number
}

func (t *Tile) impassable(edge int) bool {
	return slices.ContainsFunc(t.Borders, func(b Border) bool { return b.Edge == edge && b.Type == "impassable" })
}

func (t *Tile) enterable(edge int) bool {
	return !t.impassable(edge) && (t.Color < Gray || t.exits.Has(edge))
}

// Cross finds the port that an edge port meets in the next hex, if there is track there.
func (g *Grid) Cross(layout Layout, hex int, p Port) (int, Port, bool) {
	next := g.Hexes[hex].Neighbor[p.Edge()]
	if next < 0 {
		return 0, 0, false
	}
	edge := Opposite(p.Edge())
	here, there := int(layout.On(hex).lanes[p.Edge()]), int(layout.On(next).lanes[edge])
	if here == 1 && there == 1 {
		return next, edgePort(edge, 0), true
	}
	lane := min(here, there) - 1 - p.Lane() + max(here-there, there-here)/2
	return next, edgePort(edge, max(lane, 0)), lane >= 0 && lane < there
}

// Beyond is the X and Y of the place past an edge of a hex, whether or not the map has it.
func (g *Grid) Beyond(hex, edge int) [2]int {
	offset := flatOffsets[edge]
	if g.Pointy {
		offset = pointyOffsets[edge]
	}
	return [2]int{g.Hexes[hex].X + offset[0], g.Hexes[hex].Y + offset[1]}
}

// Distance is the fewest steps from one hex to another, as if the map had no gaps and no borders.
func (g *Grid) Distance(from, to int) int {
	a, b := &g.Hexes[from], &g.Hexes[to]
	// A step changes one coordinate by 2, or both by 1.
	single, double := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	if g.Pointy {
		single, double = double, single
	}
	return single + max(0, double-single)/2
}
