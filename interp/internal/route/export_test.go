package route

import "context"

// SearchByTolls is Search as it treats a large position.
func (m Map) SearchByTolls(ctx context.Context, p Problem) Best { return m.search(ctx, p, 0) }
