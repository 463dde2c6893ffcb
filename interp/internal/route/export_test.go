package route

import (
	"context"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// SearchByTolls is Search as it treats a large position.
func (m Map) SearchByTolls(ctx context.Context, p Problem) Best { return m.search(ctx, p, 0) }

// LegsFrom lists the legs that leave a stop.
func (m Map) LegsFrom(stop track.Place) []Leg {
	work := 1 << 20
	w := legWalk{Map: m, work: &work}
	w.from(stop)
	return w.found
}
