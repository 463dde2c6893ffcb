package importer

import (
	"cmp"
	"math/cmplx"
	"regexp"
	"slices"

	"github.com/trestle18xx/trestle/internal/importer/drawing"
)

// Limits of a tile in a title.
const (
	maxStops = 8
	maxPaths = 32
	maxLanes = 4
)

// frame is which way up a hex is drawn, as the angles of Maker's side 1 and of Trestle's edge 0.
type frame struct{ side1, edge0 float64 }

// Tiles are always drawn flat.
var flat, pointy = frame{0, 0}, frame{90, 30}

// edge gives the edge of a side from 1 to 6.
func (f frame) edge(side int) int { return (side - 1 + int(f.side1-f.edge0)/60) % 6 }

// side reads a side from 1 to 6, and leaves anything else unread.
func side(n *node) (int, bool) {
	if text := n.peek(); len(text) != 1 || text < "1" || text > "6" {
		return 1, false
	}
	return int(n.float()), true
}

func position(n *node) drawing.Point {
	return drawing.Polar(n.get("angle").float(), n.get("percent").float()) + complex(n.get("x").float(), n.get("y").float())/drawing.Unit
}

// shape is a type of track, as a part of a curve that is perhaps mirrored or shifted.
type shape struct {
	edges           int
	from, to, shift float64
	mirrored        bool
}

const laneShift = 0.23

var (
	shapes = map[string]shape{
		"": {edges: 3, to: 0.5}, "city": {edges: 3, to: 0.5}, "offboard": {edges: 3, to: 0.3}, "stub": {edges: 3, to: 0.125},
		"stop": {edges: 3, to: 0.25}, "mid": {edges: 3, from: 0.25, to: 0.5}, "straightStop": {edges: 3, to: 0.75},
		"straightGentleHalf": {edges: 3, to: 0.37},
		"gentleStop":         {edges: 2, to: 0.75}, "gentleStopRev": {edges: 2, to: 0.75, mirrored: true},
		"gentleHalf": {edges: 2, to: 0.5}, "gentleHalfRev": {edges: 2, to: 0.5, mirrored: true},
		"sharpStop": {edges: 1, to: 0.5}, "sharpStopRev": {edges: 1, to: 0.5, mirrored: true},
	}
	wholeCurve = regexp.MustCompile(`^(sharp|gentle|straight)(Left|Inner|Right|Outer)?$`)
)

// lines gives a piece of track as it is drawn from the bottom edge.
func (im *importer) lines(n *node, kind, where string) []drawing.Line {
	s, known := shapes[kind]
	switch curve := wholeCurve.FindStringSubmatch(kind); {
	case kind == "bent":
		return []drawing.Line{drawing.Bypass()}
	case kind == "custom":
		return im.customLines(n, where)
	case curve != nil:
		s = shape{edges: 1 + slices.Index([]string{"sharp", "gentle", "straight"}, curve[1]),
			from: n.get("start", "begin").float(), to: cmp.Or(n.get("end", "stop").float(), 1),
			shift: n.get("trackOffset").float() / drawing.Unit}
		if curve[2] != "" {
			s.shift = map[string]float64{"Left": -laneShift, "Inner": -laneShift, "Right": laneShift, "Outer": laneShift}[curve[2]]
		}
	case !known:
		im.assume(where, "Track of the type %q runs to the centre, as Maker draws a type that it does not know.", kind)
		s = shapes[""]
	}
	line := drawing.Curve(s.edges, min(max(s.from, 0), 1), min(max(s.to, 0), 1), s.shift)
	if s.mirrored {
		line = line.Map(func(p drawing.Point) drawing.Point { return -cmplx.Conj(p) })
	}
	return []drawing.Line{line}
}

func (im *importer) customLines(n *node, where string) (lines []drawing.Line) {
	if lines = drawing.Freehand(n.get("path").text()); len(lines) > 0 {
		im.look(n.get("sides"))
		im.assume(where, "Track that is drawn freehand joins the edges and stops that it touches.")
		return lines
	}
	for _, item := range n.get("sides").list() {
		if s, ok := side(item); ok {
			lines = append(lines, drawing.Line{drawing.Polar(60*float64(s-1), 1), 0})
		}
	}
	if len(lines) == 0 {
		im.leaveOut(where, "Track that is drawn freehand cannot be followed.")
	} else {
		im.assume(where, "Track that is drawn freehand joins its `sides` through the centre.")
	}
	return lines
}

func (im *importer) strokes(hex *node, f frame, where string) (all []drawing.Stroke) {
	spikes := hex.get("offBoardTrack").objects()
	for _, n := range slices.Concat(hex.get("track").objects(), spikes) {
		if len(all) > 2*maxPaths {
			break // join reports it
		}
		kind, gauge := n.get("type").text(), n.get("gauge").text()
		if slices.Contains(spikes, n) {
			kind = "offboard"
		}
		switch gauge {
		case "", "narrow", "dual":
		case "line", "dashed":
			n.skip()
			im.toWrite(where, "A thin line is drawn. It is not taken for track.")
			continue
		default:
			im.assume(where, "The gauge %q is taken as the ordinary one.", gauge)
			gauge = ""
		}
		from, _ := side(n.get("side"))
		turn, shift := f.side1+60*float64(from-1)+n.get("rotate", "rotation").float(), position(n)
		for _, line := range im.lines(n, kind, where) {
			line = line.Map(func(p drawing.Point) drawing.Point { return drawing.Turn(p, turn) + shift })
			all = append(all, drawing.Stroke{Line: line, Gauge: gauge, Spike: kind == "offboard"})
		}
	}
	return all
}

// join lays a face's track. On open ground, a spike or a piece that leads nowhere is a stub.
func (im *importer) join(f *face, strokes []drawing.Stroke, fr frame, where string) {
	if len(strokes) > 2*maxPaths {
		im.leaveOut(where, "It has more track than a tile can hold.")
		return
	}
	var stops []drawing.Stop
	for _, s := range f.stops {
		stops = append(stops, s.Stop)
	}
	if f.color == "white" && !slices.ContainsFunc(strokes, isLong) {
		stops = nil
	}
	track := drawing.Join(strokes, stops, fr.edge0)
	if len(track.Paths) > maxPaths ||
		slices.ContainsFunc(track.Paths, func(p drawing.Path) bool { return max(p.A.Lanes, p.B.Lanes) > maxLanes }) {
		im.leaveOut(where, "It has more track than a tile can hold.")
		return
	}
	if f.paths = track.Paths; slices.ContainsFunc(f.paths, f.terminal) {
		im.assume(where, "A route that comes in by a spike ends there.")
	}
	switch {
	case len(track.Stubs) == 0:
	case f.color == "white":
		f.stubs = track.Stubs
		im.assume(where, "A short piece of track is a stub: every tile laid there must reach that edge.")
	default:
		im.leaveOut(where, "A piece of track leads nowhere.")
	}
	switch {
	case track.Stretched:
		im.assume(where, "Track that passes beside a stop is joined to it.")
	case len(stops) > 1 && len(f.paths) > 0:
		im.assume(where, "Each piece of track serves the stop that is drawn on it.")
	}
}

func isLong(s drawing.Stroke) bool { return cmplx.Abs(s.Line[0]-s.Line[len(s.Line)-1]) > 0.65 }
