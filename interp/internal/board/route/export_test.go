package route

import (
	"context"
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
	return newSearch(ctx, m, p, firstGraphWork).byLinks(p.Budget, nothing(p))
}

// Linear reports whether Search would use branch and cut for a train.
func (t *Train) Linear() bool { return t.linear() }

// SearchByLayers is Search as it treats such a position when trains are in several layers.
func (m Map) SearchByLayers(ctx context.Context, p Problem) Best {
	return newSearch(ctx, m, p, firstGraphWork).byLayers(p.Budget)
}

// Proved reports whether no run is better, even by its subsidy.
func (b Best) Proved() bool { return b.proved }
