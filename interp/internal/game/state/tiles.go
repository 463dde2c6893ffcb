package state

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Stack is the copies of one design. It is never changed.
type Stack struct {
	Left []int16 // those off the map, in the order in which they will be used
	Made int16   // how many exist
}

// Laid is the tile copy on a hex. Design is value.None while the hex is as printed.
type Laid struct {
	Design, Copy int16
}

func newSupply(t *component.Title) []*Stack {
	most := 1
	for _, d := range t.Designs {
		most = max(most, d.Copies)
	}
	numbers, stacks, supply := make([]int16, most), make([]Stack, len(t.Designs)), make([]*Stack, len(t.Designs))
	for i := range numbers {
		numbers[i] = int16(i)
	}
	for i, d := range t.Designs {
		copies := max(d.Copies, 1)
		stacks[i], supply[i] = Stack{numbers[:copies:copies], int16(copies)}, &stacks[i]
	}
	return supply
}

// Lay puts a copy from the supply on a hex, or if its Design is value.None, returns the hex to how
// it was printed. The tile that was there goes to the back of the supply.
func (s *State) Lay(t *component.Title, hex int, laid Laid, rotation int) {
	face := t.Grid.Hexes[hex].Printed.Face(0)
	if d := laid.Design; d != value.None {
		face = t.Designs[d].Face(rotation)
		stack := *s.Supply[d]
		if at := slices.Index(stack.Left, laid.Copy); at == 0 {
			stack.Left = stack.Left[1:]
		} else if at > 0 {
			stack.Left = slices.Concat(stack.Left[:at], stack.Left[at+1:])
		}
		if t.Designs[d].Copies == component.Unlimited {
			stack = Stack{append(slices.Clip(stack.Left), stack.Made), stack.Made + 1}
		}
		s.Supply[d] = &stack
	}
	if old := s.Laid[hex]; old.Design != value.None {
		stack := s.Supply[old.Design]
		s.Supply[old.Design] = &Stack{append(slices.Clip(stack.Left), old.Copy), stack.Made}
	}
	s.Board, s.Laid[hex] = s.Board.WithFace(hex, face), laid
}
