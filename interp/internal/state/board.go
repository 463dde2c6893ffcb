package state

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/title"
	"github.com/trestle18xx/trestle/interp/internal/track"
	"github.com/trestle18xx/trestle/interp/internal/value"
)

// Board is the map with its tiles and tokens. It is never changed: each method that would change
// it returns a new one, so its address identifies its contents.
type Board struct {
	Layout track.Layout
	Laid   []Laid // for each hex
	// Supply has a stack for each design.
	Supply []*Stack
	Tokens []Token // those of one company are in order of use
	// Reservations are in the order in which they were made.
	Reservations []Reservation
	// Full has, for each hex, a bit for each city whose slots all hold tokens.
	Full []uint8
}

// Stack is the copies of one design.
type Stack struct {
	Left []int16 // those off the map, in the order in which they will be used
	Made int16   // how many exist
}

// Laid is the tile copy on a hex. Design is value.None while the hex is as printed.
type Laid struct {
	Design, Copy int16
}

// Token is a station token.
type Token struct {
	ID      int16 // stays with it when its place in Tokens changes
	Company int16 // value.None once it has left play
	Hex     int16 // value.None while it is off the map
	Stop    int8
	Slot    int8
	Extra   bool // it sits in a slot of its own, until an upgrade makes room
	Price   int32
}

// Place is the city that the token is in.
func (t Token) Place() track.Place { return track.Place{Hex: int(t.Hex), Stop: int(t.Stop)} }

// Reservation keeps a slot for an entity. A Stop of -1 is any city of the hex.
type Reservation struct {
	By int
	track.Place
}

func newBoard(t *title.Title) *Board {
	b := &Board{}
	for _, hex := range t.Grid.Hexes {
		b.Layout, b.Laid = append(b.Layout, hex.Printed.Face(0)), append(b.Laid, Laid{Design: value.None})
	}
	for _, d := range t.Designs {
		copies := make([]int16, max(d.Copies, 1))
		for i := range copies {
			copies[i] = int16(i)
		}
		b.Supply = append(b.Supply, &Stack{copies, int16(len(copies))})
	}
	for i, e := range t.Entities {
		for _, price := range e.Tokens {
			b.Tokens = append(b.Tokens, Token{ID: int16(len(b.Tokens)), Company: int16(i), Hex: value.None, Price: int32(price)})
		}
		// Where privates share a city, records give the lowest slot to the last of them.
		at := len(b.Reservations)
		if t.Privates.Has(i) {
			at = 0
		}
		for n, place := range e.Reserves {
			b.Reservations = slices.Insert(b.Reservations, at+n, Reservation{i, place})
		}
	}
	b.Full = make([]uint8, len(b.Layout))
	return b
}

// Stop returns the stop at a place.
func (b *Board) Stop(p track.Place) *track.Stop { return &b.Layout[p.Hex].Tile.Stops[p.Stop] }

// Find returns the position of a token in Tokens.
func (b *Board) Find(id int) int {
	if id < len(b.Tokens) && int(b.Tokens[id].ID) == id {
		return id
	}
	return slices.IndexFunc(b.Tokens, func(t Token) bool { return int(t.ID) == id })
}

// Vacant is the number of a city's slots that hold no token.
func (b *Board) Vacant(p track.Place) int {
	vacant := b.Stop(p).Slots
	for _, t := range b.Tokens {
		if t.Place() == p && !t.Extra {
			vacant--
		}
	}
	return vacant
}

// HasStation reports whether a company has a token in a city.
func (b *Board) HasStation(company int, p track.Place) bool {
	for _, t := range b.Tokens {
		if int(t.Company) == company && t.Place() == p {
			return true
		}
	}
	return false
}

// FreeSlot picks the slot that an entity's token would take: the one reserved for it, or else the
// lowest unreserved one, or else any. Reservations hold the lowest empty slots, in their order.
func (b *Board) FreeSlot(p track.Place, entity int) int {
	var empty []int
	for slot := range b.Stop(p).Slots {
		if !slices.ContainsFunc(b.Tokens, func(t Token) bool { return t.Place() == p && int(t.Slot) == slot }) {
			empty = append(empty, slot)
		}
	}
	if len(empty) == 0 {
		return b.Stop(p).Slots
	}
	held := 0
	for _, r := range b.Reservations {
		if r.Place == p {
			if r.By == entity {
				break
			}
			held++
		}
	}
	return empty[min(held, len(empty)-1)]
}

// WithTokens returns the board with other tokens.
func (b *Board) WithTokens(tokens []Token) *Board {
	next := *b
	next.Tokens, next.Full = tokens, make([]uint8, len(b.Layout))
	for _, t := range tokens {
		if t.Hex != value.None && next.Vacant(t.Place()) <= 0 {
			next.Full[t.Hex] |= 1 << t.Stop
		}
	}
	return &next
}

// WithReservations returns the board with other reservations.
func (b *Board) WithReservations(reservations []Reservation) *Board {
	next := *b
	next.Reservations = reservations
	return &next
}

// WithFace returns the board with another face on a hex, and its tokens and reservations carried
// over. A token whose city has no successor goes back to its company. The supply is not touched.
func (b *Board) WithFace(hex int, face *track.Face) *Board {
	next := *b
	next.Layout = slices.Clone(b.Layout)
	next.Layout[hex] = face
	to := track.Upgrade{Old: b.Layout[hex], New: face}.StopMap()
	if slices.ContainsFunc(b.Reservations, func(r Reservation) bool { return r.Hex == hex }) {
		next.Reservations = slices.Clone(b.Reservations)
		for i, r := range next.Reservations {
			if r.Hex == hex && r.Stop >= 0 {
				next.Reservations[i].Stop = to[r.Stop]
			}
		}
	}
	var moving []int
	for i, t := range b.Tokens {
		if int(t.Hex) == hex {
			moving = append(moving, i)
		}
	}
	if moving == nil {
		return &next
	}
	next.Tokens = slices.Clone(b.Tokens)
	for _, i := range moving {
		next.Tokens[i].Hex = value.None
	}
	slices.SortFunc(moving, func(i, j int) int {
		return (int(b.Tokens[i].Stop)-int(b.Tokens[j].Stop))*100 + int(b.Tokens[i].Slot) - int(b.Tokens[j].Slot)
	})
	for _, i := range moving {
		if t := b.Tokens[i]; to[t.Stop] >= 0 {
			place := track.Place{Hex: hex, Stop: to[t.Stop]}
			t.Stop, t.Slot, t.Extra = int8(place.Stop), int8(next.FreeSlot(place, value.None)), next.Vacant(place) <= 0
			next.Tokens[i] = t
		}
	}
	return next.WithTokens(next.Tokens)
}

// WithTile is WithFace for a copy from the supply, or for the printed hex if its Design is
// value.None. The tile that was there goes to the back of the supply.
func (b *Board) WithTile(t *title.Title, hex int, laid Laid, rotation int) *Board {
	face := t.Grid.Hexes[hex].Printed.Face(0)
	if laid.Design != value.None {
		face = t.Designs[laid.Design].Face(rotation)
	}
	next := b.WithFace(hex, face)
	next.Laid, next.Supply = slices.Clone(b.Laid), slices.Clone(b.Supply)
	if d := laid.Design; d != value.None {
		stack := Stack{slices.DeleteFunc(slices.Clone(b.Supply[d].Left), func(n int16) bool { return n == laid.Copy }), b.Supply[d].Made}
		if t.Designs[d].Copies == title.Unlimited {
			stack = Stack{append(stack.Left, stack.Made), stack.Made + 1}
		}
		next.Supply[d] = &stack
	}
	if old := b.Laid[hex]; old.Design != value.None {
		stack := next.Supply[old.Design]
		next.Supply[old.Design] = &Stack{append(slices.Clone(stack.Left), old.Copy), stack.Made}
	}
	next.Laid[hex] = laid
	return next
}
