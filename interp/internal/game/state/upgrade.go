package state

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// WithFace returns the board with another face on a hex, and its tokens, reservations and added slots carried
// over. A token whose city has no successor goes back to its company.
func (b *Board) WithFace(hex int, face *track.Face) *Board {
	next := *b
	next.Layout = b.Layout.With(hex, face)
	to := track.Upgrade{Old: b.Layout.On(hex), New: face}.StopMap()
	if slices.ContainsFunc(b.Reservations, func(r Reservation) bool { return r.Hex == hex }) {
		next.Reservations = slices.Clone(b.Reservations)
		for i, r := range next.Reservations {
			if r.Hex == hex && r.Stop >= 0 {
				next.Reservations[i].Stop = to[r.Stop]
			}
		}
	}
	next.Added = nil
	for _, p := range b.Added {
		if p.Hex == hex {
			p.Stop = to[p.Stop]
		}
		if p.Stop >= 0 {
			next.Added = append(next.Added, p)
		}
	}
	if b.chain[hex] != 0 {
		next.carryTokens(b.Tokens, hex, to)
	}
	return &next
}

// carryTokens moves the tokens on a hex to the stops that theirs have become.
func (b *Board) carryTokens(before []Token, hex int, to [track.MaxStops]int) {
	var moving []int
	b.Tokens = slices.Clone(before)
	for i, t := range before {
		if int(t.Hex) == hex {
			moving, b.Tokens[i].Hex = append(moving, i), value.None
		}
	}
	slices.SortFunc(moving, func(i, j int) int {
		return (int(before[i].Stop)-int(before[j].Stop))*100 + int(before[i].Slot) - int(before[j].Slot)
	})
	for _, i := range moving {
		if t := before[i]; to[t.Stop] >= 0 {
			place := track.Place{Hex: hex, Stop: to[t.Stop]}
			t.Stop, t.Slot, t.Extra = int8(place.Stop), int8(b.FreeSlot(place, value.None)), b.Vacant(place) <= 0
			b.Tokens[i] = t
		}
	}
	b.indexTokens()
}
