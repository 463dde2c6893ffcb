package track

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const maxAmount = 1_000_000

var (
	towards = regexp.MustCompile(`^([0-5](\.[0-9]+)?|center)$`)
	paint   = regexp.MustCompile(`^(#[0-9a-fA-F]{6}|[a-z]+)$`)
)

// reader builds a tile from the parts of its notation.
type reader struct {
	tile   *Tile
	nodes  []Port // stops and junctions, as `_N` counts them
	number int    // the position of the part being read
}

// Parse reads a tile written in the one-line notation. An error is a *NotationError, which
// leads to any in later parts.
func Parse(name string, color Color, notation string) (*Tile, error) {
	r := reader{tile: &Tile{Name: name, Color: color}}
	var first *NotationError
	last, lostStop := &first, false
	for _, text := range (word{notation, 0}).trimmed().split(";") {
		if text.text == "" {
			continue
		}
		p := &part{}
		p.kind, p.rest, _ = text.cut("=")
		r.read(p)
		if p.err != nil && (!lostStop || p.kind.text != "path") {
			*last, last = p.err, &p.err.Next
			// A part of no known kind may be a stop, and then the paths' numbers mean nothing.
			lostStop = lostStop || p.err.Offset == p.kind.offset || strings.Contains(p.rest.text, "=")
		}
		r.number++
	}
	if first != nil {
		return nil, first
	}
	r.tile.buildFaces()
	return r.tile, nil
}

func (r *reader) read(p *part) {
	t := r.tile
	kind := p.oneOf(p.kind, "part", "frame", "stripes", "city", "town", "offboard", "junction", "path",
		"label", "future_label", "upgrade", "border", "stub", "icon")
	switch kind {
	case "city", "town", "offboard":
		r.stop(p, StopKind(slices.Index(StopKindNames, kind)))
	case "junction":
		p.keys()
		if slices.Contains(r.nodes, junctionPort) {
			p.fail(p.kind, "a tile can have only one junction")
		}
		r.nodes = append(r.nodes, junctionPort)
	case "path":
		r.path(p)
	case "label":
		if p.rest.text == "" {
			p.fail(p.kind, "a label needs its letters, as in label=OO")
		}
		if i := strings.IndexAny(p.rest.text, "=:,"); i >= 0 {
			p.fail(word{offset: p.rest.offset + i}, "a label is only its letters, as in label=OO; parts are joined by ;")
		}
		t.Labels = append(t.Labels, p.rest.text)
	case "future_label":
		p.keys("label", "color")
		t.FutureLabel = p.values["label"].text
		t.FutureColor = ColorNamed(p.oneOf(p.required("color"), "colour", ColorNames...))
	case "upgrade":
		p.keys("cost", "terrain", "loc", "size")
		t.Terrain = append(t.Terrain, Terrain{p.number(p.required("cost"), 0, maxAmount), p.list("terrain")})
	case "border":
		r.border(p)
	case "stub":
		p.keys("edge")
		t.Stubs = append(t.Stubs, p.number(p.required("edge"), 0, 5))
	case "icon":
		p.keys("image", "name", "sticky", "blocks_lay", "loc", "large")
		name := cmp.Or(p.values["name"].text, p.values["image"].text)
		t.Icons = append(t.Icons, Icon{name[strings.LastIndexByte(name, '/')+1:], p.flag("sticky"), p.flag("blocks_lay")})
	default:
		p.keys("color", "color2")
	}
}

func (r *reader) border(p *part) {
	p.keys("edge", "type", "cost", "color")
	b := Border{Edge: p.number(p.required("edge"), 0, 5), Cost: p.optionalNumber("cost", 0, 0, maxAmount), Color: p.values["color"].text}
	if p.has("color") && !paint.MatchString(b.Color) {
		p.fail(p.values["color"], "a colour is a word such as red, or is written as #c62828, not %q", b.Color)
	}
	if p.has("type") {
		b.Type = p.oneOf(p.values["type"], "border type", BorderTypes...)
	}
	r.tile.Borders = append(r.tile.Borders, b)
}

func (r *reader) stop(p *part, kind StopKind) {
	keys := []string{"revenue", "groups", "visit_cost", "route", "hide", "loc", "style", "format", "rows", "size"}
	if kind == City {
		keys = append(keys, "slots")
	}
	p.keys(keys...)
	if len(r.tile.Stops) == MaxStops {
		p.fail(p.kind, "a tile can have at most %d stops", MaxStops)
	}
	s := Stop{
		Number: r.number, Kind: kind, Groups: p.list("groups"), Hidden: p.flag("hide"), Towards: p.values["loc"].text,
		VisitCost: p.optionalNumber("visit_cost", 1, 0, 99),
		Format:    p.values["format"].text,
	}
	if p.has("route") {
		setting := p.oneOf(p.values["route"], "route setting", "mandatory", "optional", "never")
		s.Optional, s.Never = setting != "mandatory", setting == "never"
	}
	if p.has("format") && strings.Count(s.Format, "%d") != 1 {
		p.fail(p.values["format"], "a format has %%d where the value goes, as in +%%d, not %q", s.Format)
	}
	if p.has("loc") && !towards.MatchString(s.Towards) {
		p.fail(p.values["loc"], "loc is an edge such as 2, a corner such as 2.5, or center, not %q", s.Towards)
	}
	if p.has("style") {
		p.oneOf(p.values["style"], "style", "dot", "rect", "hidden")
	}
	if kind == City {
		s.Slots = p.optionalNumber("slots", 1, 0, 9)
	}
	values := p.required("revenue").split("|")
	if len(values) == 0 {
		p.fail(p.values["revenue"], "the revenue is missing")
	}
	for _, w := range values {
		when, amount, named := w.cut("_")
		if !named && len(values) > 1 {
			p.fail(w, "each of several values is a colour, _ and an amount, as in yellow_30, not %q", w.text)
		}
		if !named && len(values) == 1 {
			s.Revenue = []Revenue{{"", p.number(w, 0, maxAmount), -1}}
			break
		}
		heading := p.oneOf(when, "revenue heading", "yellow", "green", "brown", "gray", "diesel")
		if _, again := s.Value(heading); again {
			p.fail(when, "the %s value is given twice", heading)
		}
		s.Revenue = append(s.Revenue, Revenue{heading, p.number(amount, 0, maxAmount), slices.Index(ColorNames, heading)})
	}
	r.nodes = append(r.nodes, StopPort(len(r.tile.Stops)))
	r.tile.Stops = append(r.tile.Stops, s)
}

func (r *reader) path(p *part) {
	p.keys("a", "b", "track", "terminal", "ignore", "lanes", "a_lane", "b_lane")
	piece := Piece{Gauge: Broad, Terminal: p.flag("terminal"), Ignored: p.flag("ignore")}
	if p.has("track") {
		gauge := p.oneOf(p.values["track"], "track", "broad", "narrow", "dual", "future")
		if gauge == "future" {
			return
		}
		piece.Gauge = Gauge(slices.Index(GaugeNames, gauge))
	}
	copies := p.optionalNumber("lanes", 1, 1, maxLanes)
	for lane := range copies {
		// Lanes run anticlockwise on every edge, so a piece between two edges changes its number.
		piece.A = r.end(p, "a", copies, lane)
		if piece.A.IsEdge() {
			lane = copies - 1 - lane
		}
		piece.B = r.end(p, "b", copies, lane)
		r.add(p, piece)
	}
	r.number += copies - 1
}

func (r *reader) add(p *part, piece Piece) {
	piece.A, piece.B = min(piece.A, piece.B), max(piece.A, piece.B)
	switch {
	case p.err != nil:
	case piece.A == piece.B && piece.A.IsEdge() && piece.Ignored: // only lets neighbouring track point here
	case piece.A == piece.B:
		p.fail(p.kind, "this path joins an end to itself")
	case slices.ContainsFunc(r.tile.Pieces, func(o Piece) bool { return o.A == piece.A && o.B == piece.B && o.Gauge&piece.Gauge != 0 }):
		p.fail(p.kind, "this path is written twice")
	case len(r.tile.Pieces) == maxPieces:
		p.fail(p.kind, "a tile can have at most %d pieces of track", maxPieces)
	default:
		r.tile.Pieces = append(r.tile.Pieces, piece)
	}
}

func (r *reader) end(p *part, key string, lanes, lane int) Port {
	w := p.required(key)
	if strings.HasPrefix(w.text, "_") {
		if len(r.nodes) == 0 {
			p.fail(w, "%s names a stop, but none is written before this path", w.text)
			return 0
		}
		if n, err := strconv.Atoi(w.text[1:]); err == nil && n >= len(r.nodes) {
			p.fail(w, "there is no stop %s: stops count from _0, and the last before this path is _%d", w.text, len(r.nodes)-1)
			return 0
		}
		return r.nodes[p.number(word{w.text[1:], w.offset + 1}, 0, len(r.nodes)-1)]
	}
	if p.has(key + "_lane") {
		width, index, _ := p.values[key+"_lane"].cut(".")
		lanes = p.number(width, 1, maxLanes)
		lane = p.number(index, 0, lanes-1)
	}
	edge := p.number(w, 0, 5)
	if had := int(r.tile.lanes[edge]); had != 0 && had != lanes {
		p.fail(w, "edge %d has %d lanes here and %d in an earlier path", edge, lanes, had)
	}
	r.tile.lanes[edge] = uint8(lanes)
	r.tile.exits |= 1 << edge
	return edgePort(edge, lane)
}
