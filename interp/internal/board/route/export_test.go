package route

import "context"

// SearchByTolls is Search as it treats a large position.
func (m Map) SearchByTolls(ctx context.Context, p Problem) Best { return m.search(ctx, p, 0) }

// SearchByListing is Search as it treats a small position: with no bounds on a partial route.
func (m Map) SearchByListing(ctx context.Context, p Problem) Best { return m.search(ctx, p, p.Budget) }
