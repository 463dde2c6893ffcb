package rules

import (
	"maps"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Pass is the type of the action that declines.
const Pass = "pass"

const maxSteps = 64

func (c *Compiler) declareSteps() {
	for _, spec := range c.Spec.Steps {
		s := &Step{Rule: c.ruleOf("step", spec.Entry), name: value.String(spec.Key),
			Kind: map[string]StepKind{"interrupt": Interrupt, "side": Side}[spec.Kind]}
		d := expr.Decl{Name: "waits." + spec.Key, Called: true, Params: actorScope, Result: value.BoolType, Doc: spec.Says}
		canAct := func(r *Runtime, a []value.Value) value.Value { return value.Bool(r.canAct(s, a[0])) }
		waits := c.declareFunction(d, s.Rule, asking(canAct))
		c.steps[spec.Key], c.functions[d.Name], s.Waits = s, waits, waits.Function
		c.later = append(c.later, func() { c.compileStep(s, spec) })
	}
	for _, m := range c.Spec.Moves {
		for _, in := range m.In {
			c.step(in)
		}
	}
}

func (c *Compiler) step(name diag.Text) *Step {
	if c.steps[name.S] == nil {
		c.report.Unknown(name, domainStep, slices.Collect(maps.Keys(c.steps)))
	}
	return c.steps[name.S]
}

func (c *Compiler) compileStep(s *Step, spec def.Step) {
	for _, name := range spec.Moves {
		if c.movesLike(name) != nil {
			s.Moves = append(s.Moves, c.moves[name.S].Move)
		}
	}
	for _, m := range c.Spec.Moves {
		if names(m.In, s.Name) && !names(spec.Moves, m.Key) {
			s.Moves = append(s.Moves, c.moves[m.Key].Move)
		}
	}
	c.calls.within(s.Rule, func() { s.Waits.Base = code(c.Expr(s.Rule, spec.Waits, actorScope, value.BoolType)) })
	s.Actor = c.Expr(s.Rule, spec.Actor, actorScope, entityType)
	s.Skip, s.End = c.Effects(s.Rule, spec.Skip, actorScope), c.Effects(s.Rule, spec.End, actorScope)
	nextAction := with(with(actorScope, expr.Var{Name: "maker", Type: entityType}), expr.Var{Name: "action", Type: value.StringType})
	s.Lapses = c.Expr(s.Rule, spec.Lapses, nextAction, value.BoolType)
	if spec.Auto != nil {
		if i := slices.IndexFunc(s.Moves, func(m *Move) bool { return m.Name == spec.Auto.Move.S }); i >= 0 {
			s.Auto, s.AutoWhen = s.Moves[i], c.Expr(s.Rule, spec.Auto.When, actorScope, value.BoolType)
		} else {
			c.report.Inside(spec.Auto.Move, 0, "unknown-name", "step %s does not offer the move %q", s.Name, spec.Auto.Move.S)
		}
	}
}

// sequence adds a list of steps to the Book.
func (c *Compiler) sequence(list []diag.Text, pos diag.Pos) int {
	if len(list) > maxSteps {
		c.report.Add(pos, "limit", "this turn has %d steps; the limit is %d", len(list), maxSteps)
	}
	steps := make([]*Step, len(list))
	for i, name := range list {
		steps[i] = c.step(name)
	}
	c.Book.Sequences = append(c.Book.Sequences, steps)
	return len(c.Book.Sequences) - 1
}

// RoundIndex finds a round by name.
func (c *Compiler) RoundIndex(name diag.Text) int {
	i := slices.Index(keys(c.Spec.Rounds), name.S)
	if i < 0 {
		c.report.Unknown(name, domainRound, keys(c.Spec.Rounds))
	}
	return i
}

func (c *Compiler) compileRounds() {
	for _, spec := range c.Spec.Rounds {
		r := &Round{Rule: c.ruleOf("round", spec.Entry), name: value.String(spec.Key), Sequence: c.sequence(spec.Steps, spec.Pos)}
		r.Shown, r.Actor = c.Expr(r.Rule, spec.Shown, nil, value.StringType), c.Expr(r.Rule, spec.Actor, nil, entityType)
		r.Heading = c.wording(r.Rule, spec.Heading, diag.Text{}, nil, false)
		for _, next := range spec.Next {
			r.Next = append(r.Next, Transition{c.Expr(r.Rule, next.When, nil, value.BoolType), c.RoundIndex(next.Round)})
		}
		c.Book.Rounds = append(c.Book.Rounds, r)
	}
	if first := c.Spec.Setup.FirstRound; first.Given() {
		c.Book.FirstRound = c.RoundIndex(first)
	} else {
		c.report.Add(c.pos, "missing", "setup needs `first_round`, which an auction pack such as lib.waterfall_auction gives")
	}
}
