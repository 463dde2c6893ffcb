package rules

import (
	"github.com/trestle18xx/trestle/interp/internal/board/route"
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

// plainBonuses adds to a run the bonuses of a plain amount that a route earns for itself.
func plainBonuses(run *builtin.Run, judged *route.Judged) {
	for i := range judged.Train.Bonuses {
		b := &judged.Train.Bonuses[i]
		if b.Amount > 0 && b.Award == 0 && !b.Paid && len(judged.Stops) > 0 && b.Met(judged.Path) {
			run.AddBonus(b.ID, b.Amount)
		}
	}
}

// TellBonuses adds an event for each of the Bonuses of a run.
func (r *Runtime) TellBonuses(company value.Value, run *builtin.Run) {
	for _, b := range run.Bonuses {
		r.Calc.WithLocals(2, func(locals []value.Value) bool {
			locals[0], locals[1] = company, value.Int(b.Amount)
			return r.Tell(builtin.Told, r.Book.bonuses[b.ID].tells, locals)
		})
	}
}
