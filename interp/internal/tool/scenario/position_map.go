package scenario

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func (b *builder) tiles(laid []diag.Text, supply *def.Node) {
	s := b.State
	for _, text := range laid {
		if hex, tile, rotation, err := b.findLay(text.S); b.check(text.Pos, err) {
			s.Lay(b.Title, hex, tile, rotation)
		}
	}
	for design := range s.Supply {
		s.Supply[design] = sortedStack(b.Title, s, design)
	}
	for _, f := range supply.Entries() {
		if design, ok := b.component(component.DomainTile, f.Name()); ok {
			stack := &state.Stack{Made: s.Supply[design].Made - int16(len(s.Supply[design].Left)-len(f.Value.Items))}
			for _, item := range f.Value.Items {
				stack.Left = append(stack.Left, int16(item.AsInt()))
			}
			s.Supply[design] = stack
		}
	}
}

// sortedStack is the copies of a design that are not on the map, in numerical order. An unlimited one has one past the highest laid.
func sortedStack(t *component.Title, s *state.State, design int) *state.Stack {
	var laid []int16
	for _, tile := range s.Laid {
		if int(tile.Design) == design {
			laid = append(laid, tile.Copy)
		}
	}
	stack := &state.Stack{Made: int16(max(t.Designs[design].Copies, 1))}
	if t.Designs[design].Copies == component.Unlimited && laid != nil {
		stack.Made = slices.Max(laid) + 2
	}
	for number := range stack.Made {
		if !slices.Contains(laid, number) {
			stack.Left = append(stack.Left, number)
		}
	}
	return stack
}

func (b *builder) slots(cities []diag.Text) {
	for _, name := range cities {
		if city, err := b.findStop(name.S); b.check(name.Pos, err) {
			b.State.Board = b.State.Board.WithSlot(city)
		}
	}
}

func (b *builder) tokens(written *def.Node) {
	tokens := slices.Clone(b.State.Board.Tokens)
	for written.Get(b.token(len(tokens))) != nil {
		t, at := def.Decode[placedToken](written.Get(b.token(len(tokens)))), len(tokens)
		if t.Before.Given() {
			var err error
			at, err = b.findToken(t.Before.S, tokens)
			b.check(t.Before.Pos, err)
		}
		tokens = slices.Insert(tokens, at, state.Token{ID: int16(len(tokens)), Company: value.None, Hex: value.None, Price: int32(t.Price)})
	}
	for _, f := range written.Entries() {
		at, err := b.findToken(f.Key, tokens)
		if !b.check(f.Pos, err) {
			continue
		}
		t, token := def.Decode[placedToken](f.Value), &tokens[at]
		if t.Owner.Given() {
			token.Company = int16(b.entity(t.Owner))
		}
		if !t.At.Given() {
			continue
		}
		if city, err := b.findStop(t.At.S); b.check(t.At.Pos, err) {
			token.Hex, token.Stop, token.Slot, token.Extra = int16(city.Hex), int8(city.Stop), int8(t.Slot), t.ExtraSlot
		}
	}
	b.State.Board = b.State.Board.WithTokens(tokens)
}

func (b *builder) reservations(written *def.Node) {
	var all []state.Reservation
	for _, r := range b.State.Board.Reservations {
		if written == nil && !b.State.Entities[r.By].Closed {
			all = append(all, r)
		}
	}
	for _, item := range written.Elements() {
		holder, where := cutLast(item.Text, " ")
		hex, err := b.find(component.DomainHex, where)
		r := state.Reservation{By: b.entity(diag.Text{S: holder, Pos: item.Pos}), Place: track.Place{Hex: hex, Stop: -1}}
		if err != nil {
			r.Place, err = b.findStop(where)
		}
		if b.check(item.Pos, err) && r.By != value.None {
			all = append(all, r)
		}
	}
	b.State.Board = b.State.Board.WithReservations(all)
}
