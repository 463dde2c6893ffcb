package route

import (
	"context"
	"slices"
)

// SearchByRelaxation is Search as it treats a large position.
func (m Map) SearchByRelaxation(ctx context.Context, p Problem) Best {
	return newSearch(ctx, m, p, graphWork).byRoutes(p.Budget, 0)
}

// SearchByEnumeration is Search as it treats a small position: with no bounds on a partial route.
func (m Map) SearchByEnumeration(ctx context.Context, p Problem) Best {
	return newSearch(ctx, m, p, graphWork).byRoutes(p.Budget, p.Budget)
}

// SearchByCuts is Search as it treats a position with too many routes.
func (m Map) SearchByCuts(ctx context.Context, p Problem) Best {
	return newBranching(newSearch(ctx, m, p, firstGraphWork)).byLinks(p.Budget, nothing(p))
}

// Linear reports whether Search would use branch and cut for a train.
func (t *Train) Linear() bool { return t.linear() }

// SearchByLayers is Search as it treats such a position when trains are in several layers.
func (m Map) SearchByLayers(ctx context.Context, p Problem) Best {
	return newSearch(ctx, m, p, firstGraphWork).byLayers(p.Budget)
}

// Proved reports whether no run is better, even by its subsidy.
func (b Best) Proved() bool { return b.proved }

// HasLeg reports whether following the track along a leg's hexes gives that very leg.
func (m Map) HasLeg(leg *Leg) bool {
	work := readingWork
	w := legWalk{Map: m, along: leg.Hexes, work: &work}
	w.from(leg.From)
	return slices.ContainsFunc(w.found, func(l Leg) bool {
		return l.To == leg.To && l.Terminal == leg.Terminal && l.Gauges == leg.Gauges &&
			slices.Equal(slices.Sorted(slices.Values(l.Uses)), slices.Sorted(slices.Values(leg.Uses)))
	})
}
