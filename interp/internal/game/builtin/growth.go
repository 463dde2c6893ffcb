package builtin

import (
	"math"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/traits"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// The budget of work bounds one action. These bound what rules can add to a game over all its actions.
const (
	maxTokens       = 2000
	maxReservations = 10_000
	maxCopies       = 10_000 // of a train or a tile that is unlimited
	maxLogLines     = 1_000_000
	maxLogBytes     = 20_000_000
	maxAutomatic    = 200_000 // no record can hold more
)

// objectSize is what a Bundle, a Lay, a Run or a Network adds to a Size, where an item of a list adds 1.
const objectSize = 100

// Size counts the items, the entries and the bytes of text in a value, at every depth. Parts of a
// value can be shared, so that it is far larger than its memory: the count stops once it passes a limit.
func Size(v value.Value, limit int) (size int) {
	switch v := v.(type) {
	case value.Ref, types.Int, types.Bool, types.Null:
	case types.String:
		size = len(v)
	case *value.List:
		size = len(v.Items)
		for i := 0; i < len(v.Items) && size <= limit; i++ {
			size += Size(v.Items[i], limit-size)
		}
	case traits.Mapper:
		for keys := v.Iterator(); size <= limit && value.AsBool(keys.HasNext()); {
			key := keys.Next()
			size += 1 + Size(key, limit-size) + Size(v.Get(key), limit-size)
		}
	case *Network:
		for _, o := range v.origins {
			size += objectSize + len(o.from.Items) + len(o.through.Items) + len(o.barred.Items) + len(o.hexes.Items)
		}
	default:
		size = objectSize
	}
	return size
}

// countLine counts a line of the log with some bytes of its own text. The line that ends a game always has room.
func (w *World) countLine(bytes int) {
	totals := &w.State.Totals
	totals.LogLines++
	totals.LogBytes += bytes
	switch {
	case w.State.Ended != "":
	case totals.LogLines > maxLogLines:
		value.Failf("the log is over the limit of %d lines", maxLogLines)
	case totals.LogBytes > maxLogBytes:
		value.Failf("the log is over the limit of %d bytes of text, by %d", maxLogBytes, totals.LogBytes-maxLogBytes)
	}
}

func (w *World) countAutomatic() {
	w.State.Totals.Automatic++
	if w.State.Totals.Automatic > maxAutomatic {
		value.Failf("the game is over the limit of %d automatic actions", maxAutomatic)
	}
}

// arrival numbers the next arrival of a price marker or a train.
func (w *World) arrival() int32 {
	if w.State.Clock == math.MaxInt32 {
		value.Failf("the game is over the limit of %d moves of trains and price markers", math.MaxInt32)
	}
	w.State.Clock++
	return w.State.Clock
}
