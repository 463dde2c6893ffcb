package route

import "slices"

// separateLayers gives the fleets of each layer of track a copy of the resources to themselves.
func (g *graph) separateLayers(fleets []*fleet) {
	layers := make([]uint32, 0, 4)
	for _, f := range fleets {
		layer := f.train.layer()
		if !slices.Contains(layers, layer) {
			layers = append(layers, layer)
		}
		offset := int32(slices.Index(layers, layer) * g.resources)
		for i := 0; offset > 0 && i < len(f.arcs); i++ {
			a := &f.arcs[i]
			a.uses = slices.Clone(a.uses)
			for j := range a.uses {
				a.uses[j] += offset
			}
		}
	}
	g.resources *= max(1, len(layers))
}

// exclusiveStop is a stop of a route, with the IDs of the rules that keep other routes from it.
type exclusiveStop struct {
	node  int32
	rules uint32
}

// wholeRoute is the node under which a route holds the OneRoute rules that it meets.
const wholeRoute = -1

// claimStops adds the exclusive stops of a candidate to those of the run, and reports whether they were all free.
// They are no resources, since a route of one stop has no arc to use them, so the relaxation ignores them.
func (p *packing) claimStops(f *fleet, c *candidate) bool {
	hold := func(own exclusiveStop) bool {
		taken := slices.ContainsFunc(p.stops, func(s exclusiveStop) bool { return s.node == own.node && s.rules&own.rules != 0 })
		p.stops = append(p.stops, own)
		return !taken
	}
	claim := func(stop int32) bool {
		return hold(exclusiveStop{f.stops[stop].node, f.train.exclusive(f.stops[stop].tags)})
	}
	return hold(exclusiveStop{wholeRoute, c.alone}) && claim(c.pivot) &&
		!slices.ContainsFunc(p.search.arcsOf(c), func(a int32) bool { return !claim(f.arcs[a].to) })
}
