package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/internal/importer/drawing"
)

// tileColors are in the order of upgrades.
var tileColors = []string{"yellow", "green", "brown", "gray"}

// face is what is printed on a hex or a tile.
type face struct {
	color       string
	stops       []*stop
	paths       []drawing.Path
	stubs       []int
	labels      []string
	futureLabel string
	futureColor string
	terrain     []terrain
	borders     [6]*border
	icons       []string
}

type stop struct {
	drawing.Stop
	kind    string
	slots   int
	homes   int    // how many of those are taken
	revenue string // in the notation, and empty until it is known
	groups  []string
	hidden  bool
	name    string
	holders []string // the labels of the tokens that are printed in it
}

type terrain struct {
	cost  int
	types []string
}

// border is a marked edge. One with no kind is a seam.
type border struct {
	kind  string
	cost  int
	color string // as drawn
}

func (f *face) exits(edge int) bool {
	return slices.ContainsFunc(f.paths, func(p drawing.Path) bool {
		return p.A.Kind == drawing.AtEdge && p.A.Index == edge || p.B.Kind == drawing.AtEdge && p.B.Index == edge
	})
}

// notation writes the face in the one-line notation. Stops come first, so that a stop's number is its index.
func (f *face) notation() string {
	var parts []string
	part := func(format string, args ...any) { parts = append(parts, fmt.Sprintf(format, args...)) }
	for _, s := range f.stops {
		part("%s", s.notation())
	}
	if slices.ContainsFunc(f.paths, func(p drawing.Path) bool { return p.B.Kind == drawing.AtJunction }) {
		part("junction")
	}
	for _, p := range f.paths {
		part("%s", f.path(p))
	}
	for _, label := range f.labels {
		part("label=%s", label)
	}
	if f.futureLabel != "" {
		part("future_label=label:%s,color:%s", f.futureLabel, f.futureColor)
	}
	for _, t := range f.terrain {
		part("upgrade=cost:%d%s", t.cost, option("terrain", strings.Join(t.types, "|")))
	}
	for edge, b := range f.borders {
		if b != nil {
			part("border=edge:%d%s%s", edge, option("type", b.kind), option("cost", nonZero(b.cost)))
		}
	}
	for _, edge := range f.stubs {
		part("stub=edge:%d", edge)
	}
	for _, icon := range f.icons {
		part("icon=name:%s", icon)
	}
	return strings.Join(parts, ";")
}

func (s *stop) notation() string {
	text := s.kind + "=revenue:" + s.revenue
	if s.revenue == "" {
		text += "0"
	}
	if s.slots > 1 {
		text += option("slots", strconv.Itoa(s.slots))
	}
	text += option("groups", strings.Join(s.groups, "|"))
	if s.hidden {
		text += ",hide:1"
	}
	return text
}

func (f *face) path(p drawing.Path) string {
	var ends, lanes string
	for i, end := range []drawing.End{p.A, p.B} {
		key, place := "ab"[i:i+1], strconv.Itoa(end.Index)
		switch {
		case end.Kind == drawing.AtStop:
			place = "_" + place
		case end.Kind == drawing.AtJunction:
			place = "_" + strconv.Itoa(len(f.stops))
		case end.Lanes > 1:
			lanes += option(key+"_lane", fmt.Sprintf("%d.%d", end.Lanes, end.Lane))
		}
		ends += option(key, place)
	}
	text := "path=" + ends[1:] + lanes + option("track", p.Gauge)
	if f.terminal(p) {
		text += ",terminal:1"
	}
	return text
}

// terminal reports whether a path is a spike into a stop that a route could otherwise pass.
func (f *face) terminal(p drawing.Path) bool {
	return p.Spike && p.B.Kind == drawing.AtStop && f.stops[p.B.Index].kind != "offboard"
}

func option(key, value string) string {
	if value == "" {
		return ""
	}
	return "," + key + ":" + value
}

func nonZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
