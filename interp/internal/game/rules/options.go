package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Range is the values that an open amount may take: Min, Min+Step and so on, up to Max.
type Range struct {
	Field string `json:"field"`
	Min   int    `json:"min"`
	Max   int    `json:"max"`
	Step  int    `json:"step"`
}

// AtMost is the greatest value that does not pass a target, or else the least of all.
func (r *Range) AtMost(target int) int {
	return r.Min + (max(r.Min, min(r.Max, target))-r.Min)/r.Step*r.Step
}

// largestAmount bounds an open amount that no check bounds.
const largestAmount = 1_000_000

// bounds is a Range with the checks that set it.
type bounds struct {
	Range
	byMin, byMax, byStep *Rule
	gaps                 []gap // in rising order
}

// gap is an amount of a Range that a check refuses all the same.
type gap struct {
	amount int
	by     *Rule
}

// pieces yields the stretches of the Range that lie between its gaps.
func (b bounds) pieces(yield func(Range) bool) {
	rest := b.Range
	for _, g := range b.gaps {
		if g.amount > rest.Min && !yield(Range{b.Field, rest.Min, g.amount - b.Step, b.Step}) {
			return
		}
		rest.Min = g.amount + b.Step
	}
	if rest.Min <= rest.Max {
		yield(rest)
	}
}

func (r *Runtime) applies(c *condition, locals []value.Value) bool {
	return r.Holds(c.when, locals) && !r.excepted(c, locals)
}

func (r *Runtime) excepted(c *condition, locals []value.Value) bool {
	for _, exception := range c.exceptions {
		if r.Holds(exception, locals) {
			r.Fire(exception.Rule)
			return true
		}
	}
	return false
}

// failedCheck returns the first of some checks that refuses a move, or nil.
func (r *Runtime) failedCheck(checks []check, locals []value.Value) *check {
	for i := range checks {
		k := &checks[i]
		if r.Holds(k.when, locals) && !r.Holds(k.require, locals) && !r.excepted(&k.condition, locals) {
			if k.Kind == "check" {
				r.Fire(k.Rule)
			}
			return k
		}
	}
	return nil
}

func (r *Runtime) bounds(t *Term, locals []value.Value) bounds {
	b := bounds{Range{t.Field.Name, 0, largestAmount, 1}, t.rule, t.rule, t.rule, nil}
	for i := range t.limits {
		l := &t.limits[i]
		if !r.applies(&l.condition, locals) {
			continue
		}
		r.Fire(l.Rule)
		if l.min != nil {
			if least := value.AsInt(r.Eval(l.min, locals)); least >= b.Min {
				b.Min, b.byMin = least, l.Rule
			}
		}
		if l.max != nil {
			if most := value.AsInt(r.Eval(l.max, locals)); most < b.Max {
				b.Max, b.byMax = most, l.Rule
			}
		}
		if l.step != nil {
			b.Step, b.byStep = max(1, value.AsInt(r.Eval(l.step, locals))), l.Rule
		}
		if l.except != nil {
			for _, amount := range value.Items(r.Eval(l.except, locals)) {
				b.gaps = append(b.gaps, gap{value.AsInt(amount), l.Rule})
			}
		}
	}
	b.gaps = slices.DeleteFunc(b.gaps, func(g gap) bool { return g.amount < b.Min || g.amount > b.Max || (g.amount-b.Min)%b.Step != 0 })
	slices.SortStableFunc(b.gaps, func(x, y gap) int { return x.amount - y.amount })
	if b.Max > b.Min {
		b.Max -= (b.Max - b.Min) % b.Step
	}
	return b
}

// offered reports whether a list has a value. Any copy of a tile stands for its design.
func offered(options []value.Value, v value.Value) bool {
	if ref, ok := v.(value.Ref); ok && ref.Kind() == value.Tile {
		design, _ := component.SplitTile(ref.Index())
		return slices.ContainsFunc(options, func(o value.Value) bool {
			other, _ := component.SplitTile(value.Index(o))
			return other == design
		})
	}
	return (&value.List{Items: options}).IndexOf(v) >= 0
}

// Option is one legal way to make a move. An open amount is at its least value.
type Option struct {
	Move   *Move
	Values []value.Value // the move's scope
	Range  *Range
}

// Can reports whether a move has a legal option. The arguments are its actor and any first choices.
func (r *Runtime) Can(m *Move, args []value.Value) bool { return r.walk(m, args, nil, nil) }

// Makers lists who may make a move in a step that belongs to an entity.
func (r *Runtime) Makers(m *Move, owner value.Value) []value.Value {
	if m.By == nil {
		return value.CopyList([]value.Value{owner}).Items
	}
	return value.Items(r.Eval(m.By, nil))
}

// Options adds every legal way to make a move, in a step that belongs to an entity, to a list.
func (r *Runtime) Options(m *Move, owner value.Value, found []Option) []Option {
	makers := r.Makers(m, owner)
	for i := range makers {
		r.walk(m, makers[i:i+1], &found, nil)
	}
	return found
}

// OptionsFrom is Options for one actor, with any first choices made. Its arguments are those of Can.
func (r *Runtime) OptionsFrom(m *Move, args []value.Value, found []Option) []Option {
	return r.OptionsWhere(m, args, nil, found)
}

// OptionsWhere is OptionsFrom for a caller that wants only some. It is shown the actor and then the value of each term, before
// any check on that is made, and by refusing one it drops every option that would have had it.
func (r *Runtime) OptionsWhere(m *Move, args []value.Value, wanted func(value.Value) bool, found []Option) []Option {
	r.walk(m, args, &found, wanted)
	return found
}

// Waits reports whether a step of an entity's turn has something to wait for.
func (r *Runtime) Waits(s *Step, owner value.Value) bool {
	return value.AsBool(r.Consult(s.Waits, owner))
}

// canAct is the default wait condition: some move of the step, other than a pass, is legal.
func (r *Runtime) canAct(s *Step, owner value.Value) bool {
	for _, m := range s.Moves {
		if m.Action == Pass {
			continue
		}
		makers := r.Makers(m, owner)
		for i := range makers {
			if r.Can(m, makers[i:i+1]) {
				return true
			}
		}
	}
	return false
}
