package draw

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// steps has the change in coordinates across each edge.
func steps(pointy bool) [6][2]int {
	if pointy {
		return [6][2]int{{-1, 1}, {-2, 0}, {-1, -1}, {1, -1}, {2, 0}, {1, 1}}
	}
	return [6][2]int{{0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}, {1, 1}}
}

// trace marks the paths that each route uses. Parts of a route that are not on the map are left out.
func (s *Scene) trace(faces map[string]*face) {
	hexes := map[string]interp.Hex{}
	for _, h := range s.box.Hexes {
		hexes[h.ID] = h
	}
	for n, route := range s.Routes {
		for _, leg := range route.Connections {
			if len(leg) == 2 && leg[0] == "local" {
				if f, stops := faces[leg[1]], s.visited(route, leg[1]); f != nil && len(f.stops) > 0 {
					f.locals = append(f.locals, local{n, append(stops, 0)[0]}) // a record may not say which stop
				}
				continue
			}
			for i, written := range leg {
				id, _, _ := strings.Cut(written, " ")
				f := faces[id]
				if f == nil {
					continue
				}
				var edges []int
				for _, j := range []int{i - 1, i + 1} {
					if j >= 0 && j < len(leg) {
						other, _, _ := strings.Cut(leg[j], " ")
						across := steps(s.box.Pointy)
						side := slices.Index(across[:], [2]int{hexes[other].X - hexes[id].X, hexes[other].Y - hexes[id].Y})
						edges = append(edges, (side+6-f.rotation)%6)
						if side < 0 {
							edges[len(edges)-1] = -1
						}
					}
				}
				f.markTrack(n, edges, s.visited(route, id))
			}
		}
	}
}

func (f *face) paintRoutes(c *canvas) {
	for i, r := range f.runs {
		s, course, width := routeStrokes[r.route%len(routeStrokes)], f.course(f.tile.Paths[r.path]), 13
		if slices.ContainsFunc(f.runs[:i], func(earlier run) bool { return earlier.path == r.path }) {
			width = 6 // so that the route beneath still shows
		}
		c.add(`<path d="%v" fill="none" stroke="#fff" stroke-width="%v"/>`, course, width+4)
		c.add(`<path data-route="%v" d="%v" fill="none" stroke="%v" stroke-width="%v" stroke-dasharray="%v"/>`,
			r.route, course, s.color, width, s.dashes)
	}
	for _, l := range f.locals {
		for _, spot := range f.footprint(l.stop) {
			c.add(`<circle data-route="%v" transform="translate(%v)" r="%v" fill="%v"/>`,
				l.route, spot.centre, spot.round+9, routeStrokes[l.route%len(routeStrokes)].color)
		}
	}
}

// visited lists the stops of a hex that a route names.
func (s *Scene) visited(route interp.Route, hex string) (stops []int) {
	for _, node := range s.network {
		if node.Hex == hex && slices.Contains(route.Nodes, node.ID) {
			stops = append(stops, node.Stop)
		}
	}
	return stops
}

// markTrack marks the track that takes a route between two edges, from one edge to a stop, or with no
// edges, between two stops.
func (f *face) markTrack(route int, edges, stops []int) {
	onEdge := func(e interp.End) bool { return isEdge(e) && slices.Contains(edges, e.Index) }
	named := func(e interp.End) bool {
		return e.Kind == "stop" && (len(stops) == 0 || slices.Contains(stops, e.Index))
	}
	mark := func(fits func(a, b interp.End) bool) bool {
		// Another route's track is the last resort, for a train that may share it.
		for _, shared := range []bool{false, true} {
			for i, path := range f.tile.Paths {
				taken := func(r run) bool { return r.path == i && (!shared || r.route == route) }
				if fits(edgeFirst(path)) && !slices.ContainsFunc(f.runs, taken) {
					f.runs = append(f.runs, run{route, i})
					return true
				}
			}
		}
		return false
	}
	direct := mark(func(a, b interp.End) bool {
		return (onEdge(a) || len(edges) == 0 && named(a)) && (onEdge(b) || len(edges) < 2 && named(b))
	})
	if direct {
		return
	}
	for _, edge := range edges {
		mark(func(a, b interp.End) bool { return isEdge(a) && a.Index == edge && b.Kind == "junction" })
	}
}
