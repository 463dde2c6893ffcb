package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// advice is what a title tells the bot about one move. No rule reads it.
type advice struct {
	when, amount, score *Expr
}

func (c *Compiler) compileAdvice() {
	for _, spec := range c.Spec.Advice {
		if !spec.Score.Given() && !spec.Amount.Given() {
			c.report.Add(spec.Pos, "schema", "advice needs `score` or `amount`")
		}
		var advised []*moveDraft
		for _, name := range spec.Moves {
			var moves []*moveDraft
			c.dispensable(diag.IsBuiltIn(spec.Pos), func() { moves = c.movesLike(name) })
			for _, m := range moves {
				if m.scope != nil && !slices.Contains(advised, m) {
					advised = append(advised, m)
					c.advise(m, spec, m.Name != name.S)
				}
			}
		}
	}
}

// advise adds advice to a move. One that is only like the move that it names may lack what it reads, and then goes without.
func (c *Compiler) advise(m *moveDraft, spec def.Advice, alike bool) {
	var a advice
	rule := c.ruleOf("advice", spec.Entry)
	if c.dispensable(alike || diag.IsBuiltIn(spec.Pos), func() {
		a.when = c.Expr(rule, spec.When, m.scope, value.BoolType)
		a.score = c.Expr(rule, spec.Score, with(m.scope, expr.Var{Name: "base", Type: value.IntType}), value.IntType)
		if m.openSlot() > 0 {
			a.amount = c.Expr(rule, spec.Amount, m.scope, value.IntType)
		} else if spec.Amount.Given() && !spec.Score.Given() {
			c.report.Inside(spec.Amount, 0, "move", "move %s has no open amount", m.Name)
		}
	}) {
		m.advice = append(m.advice, a)
	}
}

// openSlot is the place of a move's open amount in its scope, or 0.
func (m *Move) openSlot() int {
	return 1 + slices.IndexFunc(m.Terms, func(t Term) bool { return t.Kind == Open })
}

// IsAdvised reports whether the title has any advice on the move.
func (m *Move) IsAdvised() bool { return len(m.advice) > 0 }

// IsScoredByAdvice reports whether some advice always gives the move a score, whatever the bot's own. With secrets it may go unheard.
func (b *Book) IsScoredByAdvice(m *Move) bool {
	return !b.HasSecrets() && slices.ContainsFunc(m.advice, func(a advice) bool {
		return a.when == nil && a.score != nil && a.score.Reads>>(len(m.Terms)+1) == 0
	})
}

// At is an option's scope with its open amount, if it has one, at a legal value.
func (r *Runtime) At(o Option, amount int) []value.Value {
	if o.Range == nil || amount == o.Range.Min {
		return o.Values
	}
	locals, open := slices.Clone(o.Values), o.Move.openSlot()
	locals[open] = value.Int(amount)
	for i := open; i < len(o.Move.Terms); i++ {
		if t := &o.Move.Terms[i]; t.Kind == Named {
			locals[i+1] = r.Eval(t.source, locals)
		}
	}
	return locals
}

// Advise gives an option's score and open amount after each piece of advice in turn, but for those that read something hidden.
func (r *Runtime) Advise(o Option, score, amount int, hidden func(read []Cell) bool) (int, int) {
	locals := r.At(o, amount)
	for _, a := range o.Move.advice {
		newScore, newAmount, newLocals := score, amount, locals
		read := r.secretsRead(func() {
			if !r.Holds(a.when, locals) {
				return
			}
			if a.amount != nil {
				newAmount = o.Range.AtMost(value.AsInt(r.Eval(a.amount, locals)))
				newLocals = r.At(o, newAmount)
			}
			if a.score != nil {
				newScore = value.AsInt(r.Eval(a.score, append(slices.Clip(newLocals), value.Int(score))))
			}
		})
		if !hidden(read) {
			score, amount, locals = newScore, newAmount, newLocals
		}
	}
	return score, amount
}
