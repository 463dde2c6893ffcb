package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func (c *Compiler) bonusWording(rule *Rule, n *def.Node) *Wording {
	if w := c.wording(rule, n, diag.Text{}, with(companyScope, expr.Var{Name: "amount", Type: value.IntType}), false); w != nil {
		return w
	}
	s := c.newSentence(rule, false)
	s.leave(hole{})
	s.write("'s run includes a bonus of ")
	s.leave(hole{slot: 1, money: true})
	return &Wording{forms: []*Sentence{s}}
}

// TellBonuses adds an event for each bonus of a plain amount that a run has earned. The others depend on how the run was settled.
func (r *Runtime) TellBonuses(company value.Value, run *builtin.Run) {
	if run.Unchecked || len(run.Routes) == 0 {
		return
	}
	for i := range r.Book.bonuses {
		b := &r.Book.bonuses[i]
		if b.percent != nil || b.each != nil || b.shape.Paid || b.shape.Award != 0 {
			continue
		}
		r.Calc.WithLocals(len(trainScope), func(locals []value.Value) bool {
			sum := 0
			locals[0] = company
			if _, ok := r.aside(func() { sum = r.earned(b, run, locals) }); ok && sum > 0 {
				locals[1] = value.Int(sum)
				r.Tell(builtin.Told, b.tells, locals)
			}
			return true
		})
	}
}

func (r *Runtime) earned(b *bonus, run *builtin.Run, locals []value.Value) (sum int) {
	for i := range run.Routes {
		locals[1] = value.Train.Of(run.Routes[i].Train)
		if r.Holds(b.when, locals) && meets(run.Routes[i].Course, r.touches(b.touches, locals)) {
			sum += r.figure(b, b.amount, locals)
			if b.perRun {
				break
			}
		}
	}
	return sum
}

// meets is route.Touches.Met for a Course.
func meets(course route.Course, touches route.Touches) bool {
	included := func(place track.Place) bool {
		if place.Stop == route.Anywhere {
			return slices.ContainsFunc(course, func(w route.Waypoint) bool { return int(w.Hex) == place.Hex })
		}
		return slices.Contains(slices.Collect(course.Stops), place)
	}
	return !slices.ContainsFunc(touches, func(list []track.Place) bool { return !slices.ContainsFunc(list, included) })
}
