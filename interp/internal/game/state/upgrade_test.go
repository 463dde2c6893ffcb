package state

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// cities is a face with one or two cities of any size, which lead to either of two edges.
func cities(t *testing.T, random *rand.Rand) *track.Face {
	edge := random.IntN(2)
	notation := fmt.Sprintf("city=revenue:10,slots:%d", 1+random.IntN(3))
	if random.IntN(2) == 0 {
		notation += fmt.Sprintf(";city=revenue:10,slots:%d;path=a:%d,b:_1", 1+random.IntN(3), 1-edge)
	}
	tile, err := track.Parse("T", track.Yellow, fmt.Sprintf("%s;path=a:%d,b:_0", notation, edge))
	require.NoError(t, err)
	return tile.Face(0)
}

func TestTokensStayOnlyWhereCarryingWouldLeaveThem(t *testing.T) {
	shared := 0
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		upgrade := track.Upgrade{Old: cities(t, random), New: cities(t, random)}
		board, tokens := &Board{Layout: track.NewLayout([]*track.Face{upgrade.Old})}, []Token{}
		for stop, city := range upgrade.Old.Tile.Stops {
			for _, slot := range random.Perm(city.Slots + 1) {
				if random.IntN(3) == 0 {
					tokens = append(tokens, Token{ID: int16(len(tokens)), Stop: int8(stop), Slot: int8(slot), Extra: slot == city.Slots})
				}
			}
		}
		if random.IntN(4) == 0 {
			board.Reservations = []Reservation{{By: 1}}
		}
		board = board.WithTokens(tokens)

		got := board.WithFace(0, upgrade.New)
		want := *got
		want.Seating = board.Seating
		want.carryTokens(tokens, 0, upgrade.StopMap())
		require.Equal(t, want.Seating, got.Seating, "seed %d", seed)
		if len(tokens) > 0 && got.Seating == board.Seating {
			shared++
		}
	}
	assert.Positive(t, shared)
}
