package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// run reads a run from the links that the solution mostly takes. It may not be legal.
func (m *model) run() []Path {
	paths := make([]Path, len(m.routes))
	for _, r := range m.routes {
		if start := slices.IndexFunc(r.ends, m.mostly); start >= 0 {
			paths[r.train] = r.follow(start)
		}
	}
	return paths
}

func (m *model) mostly(v int32) bool { return m.value[v] > 0.5+tolerance }

// follow finds the longest line from a stop. Where a route passes a junction twice, only some ways of leaving it take in
// all the links, and keep to one gauge between stops.
func (r *routeModel) follow(start int) Path {
	const stepOperations = 50
	var route, longest []linkEnd
	taken := make([]bool, len(r.stated))
	var extend func(at int, gauges track.Gauge)
	extend = func(at int, gauges track.Gauge) {
		if r.isStop(at) {
			if gauges = r.fleet.train.Gauge; len(route) > len(longest) {
				longest = slices.Clone(route)
			}
		}
		for _, e := range r.points[at].ends {
			left := gauges & r.links[e.link].gauges
			if r.mostly(r.takes[e.link]) && left != 0 && free(r.claims[e.link], taken) &&
				(len(route) == 0 || r.follows(route[len(route)-1].far(), e)) && r.spend(stepOperations) {
				route = append(route, e)
				take(r.claims[e.link], taken, true)
				extend(r.at(e.far()), left)
				take(r.claims[e.link], taken, false)
				route = route[:len(route)-1]
			}
		}
	}
	if extend(start, 0); longest == nil {
		return Path{Stops: []track.Place{r.fleet.place(int32(start))}}
	}
	return r.path(longest)
}
