package route

import "context"

// SearchByRelaxation is Search as it treats a large position.
func (m Map) SearchByRelaxation(ctx context.Context, p Problem) Best { return m.search(ctx, p, 0) }

// SearchByEnumeration is Search as it treats a small position: with no bounds on a partial route.
func (m Map) SearchByEnumeration(ctx context.Context, p Problem) Best {
	return m.search(ctx, p, p.Budget)
}
