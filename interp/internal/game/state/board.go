package state

import (
	"iter"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Board is the map with its tiles and tokens. It is never changed: each method that would change
// it returns a new one, so its address identifies its contents.
type Board struct {
	Layout track.Layout
	// Reservations are in the order in which they were made.
	Reservations []Reservation
	Tokens       []Token // those of one company are in order of use
	// Added has a city for each slot that it has besides the printed ones.
	Added []track.Place
	// Full has, for each hex, a bit for each city whose slots all hold tokens.
	Full []uint8

	// chain links the tokens on each hex. It has an entry for each hex and then for each token:
	// the position of the next token there, plus 1, or 0 after the last.
	chain []int16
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

func newBoard(t *component.Title) *Board {
	faces := make([]*track.Face, len(t.Grid.Hexes))
	for i := range t.Grid.Hexes {
		faces[i] = t.Grid.Hexes[i].Printed.Face(0)
	}
	b := &Board{Layout: track.NewLayout(faces)}
	var tokens []Token
	for i, e := range t.Entities {
		for _, price := range e.Tokens {
			tokens = append(tokens, Token{ID: int16(len(tokens)), Company: int16(i), Hex: value.None, Price: int32(price)})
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
	return b.WithTokens(tokens)
}

// Stop returns the stop at a place.
func (b *Board) Stop(p track.Place) *track.Stop { return &b.Layout.On(p.Hex).Tile.Stops[p.Stop] }

// Find returns the position of a token in Tokens.
func (b *Board) Find(id int) int {
	if id < len(b.Tokens) && int(b.Tokens[id].ID) == id {
		return id
	}
	return slices.IndexFunc(b.Tokens, func(t Token) bool { return int(t.ID) == id })
}

// TokensOn yields the tokens on a hex, in the order of Tokens.
func (b *Board) TokensOn(hex int) iter.Seq[*Token] {
	return func(yield func(*Token) bool) {
		for n := int(b.chain[hex]); n != 0 && yield(&b.Tokens[n-1]); {
			n = int(b.chain[b.Layout.Len()+n-1])
		}
	}
}

// Slots counts a city's slots, printed and added.
func (b *Board) Slots(p track.Place) int {
	slots := b.Stop(p).Slots
	for _, added := range b.Added {
		if added == p {
			slots++
		}
	}
	return slots
}

// WithSlot returns the board with one more slot in a city.
func (b *Board) WithSlot(p track.Place) *Board {
	next := *b
	next.Added = append(slices.Clip(b.Added), p)
	next.indexTokens()
	return &next
}

// Vacant is the number of a city's slots that hold no token.
func (b *Board) Vacant(p track.Place) int {
	vacant := b.Slots(p)
	for t := range b.TokensOn(p.Hex) {
		if t.Place() == p && !t.Extra {
			vacant--
		}
	}
	return vacant
}

// HasStation reports whether a company has a token in a city.
func (b *Board) HasStation(company int, p track.Place) bool {
	for t := range b.TokensOn(p.Hex) {
		if int(t.Company) == company && int(t.Stop) == p.Stop {
			return true
		}
	}
	return false
}

// FreeSlot picks the slot that an entity's token would take: the one reserved for it, or else the
// lowest unreserved one, or else any. Reservations hold the lowest empty slots, in their order.
func (b *Board) FreeSlot(p track.Place, entity int) int {
	var empty []int
	for slot := range b.Slots(p) {
		taken := false
		for t := range b.TokensOn(p.Hex) {
			taken = taken || t.Place() == p && int(t.Slot) == slot
		}
		if !taken {
			empty = append(empty, slot)
		}
	}
	if len(empty) == 0 {
		return b.Slots(p)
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
	next.Tokens = tokens
	next.indexTokens()
	return &next
}

// WithToken returns the board with a token in place of the one that has its ID.
func (b *Board) WithToken(t Token) *Board {
	tokens := slices.Clone(b.Tokens)
	tokens[b.Find(int(t.ID))] = t
	return b.WithTokens(tokens)
}

func (b *Board) indexTokens() {
	b.Full, b.chain = make([]uint8, b.Layout.Len()), make([]int16, b.Layout.Len()+len(b.Tokens))
	for i := len(b.Tokens) - 1; i >= 0; i-- {
		if t := &b.Tokens[i]; t.Hex != value.None {
			b.chain[b.Layout.Len()+i], b.chain[t.Hex] = b.chain[t.Hex], int16(i+1)
			if b.Vacant(t.Place()) <= 0 {
				b.Full[t.Hex] |= 1 << t.Stop
			}
		}
	}
}

// WithReservations returns the board with other reservations.
func (b *Board) WithReservations(reservations []Reservation) *Board {
	next := *b
	next.Reservations = reservations
	return &next
}
