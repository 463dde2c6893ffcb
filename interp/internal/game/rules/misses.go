package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Miss is one way of trying to make a move at a place, with what stands against it. With nothing, it is legal.
type Miss struct {
	// Lay is what it would lay, if it got as far as one.
	Lay *builtin.Lay
	// Unfit is the first check that refuses its later choices at this place, after it has Passed some others of that sort.
	Unfit  *Rule
	Passed int
	// Barred has the other rules that refuse it: for the place whatever is chosen, or for a choice wherever it is made.
	Barred []*Rule
}

// PlaceTerm is the position of the move's first choice of a hex or a stop, or -1.
func (m *Move) PlaceTerm() int {
	return slices.IndexFunc(m.Terms, func(t Term) bool {
		return t.Kind == Listed && (t.Type == value.Hex.Type() || t.Type == value.Stop.Type())
	})
}

// Misses tries every way of making a move with some values for its PlaceTerm.
func (r *Runtime) Misses(m *Move, actor value.Value, places []value.Value) []Miss {
	s := missSearch{rules: r, move: m, places: places, place: m.PlaceTerm() + 1, locals: make([]value.Value, len(m.Terms)+1)}
	s.locals[0], s.choices = actor, make([]uint64, len(s.locals))
	for i, t := range m.Terms {
		s.choices[i+1] = 1 << (i + 1)
		if t.Kind == Named {
			s.choices[i+1] = s.behind(reads(t.source))
		}
	}
	s.from(0, Miss{})
	return s.found
}

type missSearch struct {
	rules          *Runtime
	move           *Move
	locals, places []value.Value
	place          int // the slot
	// choices has, for each slot, the chosen slots that its value depends on.
	choices []uint64
	found   []Miss
}

func (s *missSearch) behind(slots uint64) (choices uint64) {
	for slot, each := range s.choices {
		if slots>>slot&1 != 0 {
			choices |= each
		}
	}
	return choices
}

// from goes on from a slot that has just been filled.
func (s *missSearch) from(slot int, miss Miss) {
	r, checks := s.rules, s.move.checks[slot]
	if lay, is := s.locals[slot].(*builtin.Lay); is {
		miss.Lay = lay
	}
	for i := range checks {
		choices := s.behind(reads(checks[i].when, checks[i].require))
		aboutFit, fails := choices>>s.place&1 != 0 && choices>>(s.place+1) != 0, r.failedCheck(checks[i:i+1], s.locals) != nil
		switch {
		case aboutFit && fails:
			miss.Unfit = checks[i].Rule
		case aboutFit:
			miss.Passed++
		case fails:
			miss.Barred = append(slices.Clip(miss.Barred), checks[i].Rule)
		}
		if miss.Unfit != nil || miss.Barred != nil && slot <= s.place {
			s.found = append(s.found, miss)
			return
		}
	}
	if slot == len(s.move.Terms) || s.move.Terms[slot].unsettled {
		s.found = append(s.found, miss)
		return
	}
	t := &s.move.Terms[slot]
	options := []value.Value{r.Eval(t.source, s.locals)}
	if t.Kind == Listed {
		options = value.Items(options[0])
	}
	if slot+1 == s.place {
		options = slices.DeleteFunc(slices.Clone(s.places), func(place value.Value) bool { return !offered(options, place) })
	}
	if len(options) == 0 {
		miss.Barred = append(slices.Clip(miss.Barred), t.rule)
		s.found = append(s.found, miss)
	}
	r.Calc.Spend(len(options))
	for _, option := range options {
		s.locals[slot+1] = option
		s.from(slot+1, miss)
	}
}
