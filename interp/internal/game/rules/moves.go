package rules

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Move is something that an entity can do. Its scope is the actor, then one slot for each term.
type Move struct {
	*Rule
	Action, RecordedAs string
	By                 *Expr
	Terms              []Term
	Do                 *Routine
	Finishes           bool
	consent            *Expr
	// Tells is nil if the log words it as a standard action.
	Tells, label *Wording
	Caution      bool
	heading      string
	advice       []advice
	// fields lists those that its actions may have.
	fields []string
	// derived has, for each slot, the fields that can be worked out as soon as it is filled.
	derived [][]derivedField
	// checks has, for each slot, the checks that can be made as soon as it is filled.
	checks [][]check
}

// condition is when a check applies.
type condition struct {
	*Rule
	when       *Expr
	exceptions []*Expr
}

type check struct {
	condition
	require *Expr
}

type limit struct {
	condition
	min, max, step, except *Expr
}

// moveDraft is a move with what it inherits, and the rules that name it.
type moveDraft struct {
	*Move
	spec      def.Move
	terms     []def.Term
	spelling  def.Spelling
	overloads int      // how many forms of `can` it has been given
	lineage   []string // itself, and the moves that it is like
	waives    []diag.Text
	rules     []*def.Check
	scope     []expr.Var // nil until its terms have compiled
	triggers  []*def.Trigger
}

func (c *Compiler) declareMoves() {
	specs := map[string]def.Move{}
	for _, m := range c.Spec.Moves {
		specs[m.Key] = m
	}
	spellings := c.respell(specs)
	for _, spec := range c.Spec.Moves {
		m := &moveDraft{Move: &Move{Rule: c.ruleOf("move", spec.Entry)}, spec: specs[spec.Key],
			lineage: []string{spec.Key}, waives: spec.Waives}
		if !c.inherit(m, specs) {
			continue
		}
		m.inheritSpelling(specs, spellings)
		m.Action = cmp.Or(m.spec.Action, m.lineage[len(m.lineage)-1])
		m.RecordedAs, m.Finishes = m.spec.RecordedAs, m.spec.Finishes != nil && *m.spec.Finishes
		m.terms = def.Decode[[]def.Term](m.spec.With)
		for i, t := range m.terms {
			m.Terms = append(m.Terms, c.declareTerm(m, t, m.spec.With.Items[i].Pos))
		}
		c.moves[spec.Key], c.Book.Moves = m, append(c.Book.Moves, m.Move)
		c.declareCan(m)
		c.later = append(c.later, func() { c.compileMove(m) })
	}
}

// inherit fills in what a move leaves to the one that it is like.
func (c *Compiler) inherit(m *moveDraft, specs map[string]def.Move) bool {
	for like := m.spec.Like; like.Given(); like = specs[like.S].Like {
		parent, known := specs[like.S]
		if !known {
			c.report.Unknown(like, "move", keys(c.Spec.Moves))
			return false
		}
		if slices.Contains(m.lineage, like.S) {
			c.report.Add(like.Pos, "cycle", "move %s is like itself", like.S)
			return false
		}
		s := &m.spec
		m.lineage, m.waives = append(m.lineage, like.S), slices.Concat(m.waives, parent.Waives)
		s.Action, s.RecordedAs = cmp.Or(s.Action, parent.Action), cmp.Or(s.RecordedAs, parent.RecordedAs)
		s.By, s.When, s.Consent = cmp.Or(s.By, parent.By), cmp.Or(s.When, parent.When), cmp.Or(s.Consent, parent.Consent)
		if s.With == nil && s.Do == nil { // otherwise the words might not be true of it
			s.Heading, s.Caution = cmp.Or(s.Heading, parent.Heading), cmp.Or(s.Caution, parent.Caution)
			s.Label, s.Tells = cmp.Or(s.Label, parent.Label), cmp.Or(s.Tells, parent.Tells)
		}
		s.With, s.Do, s.Finishes = cmp.Or(s.With, parent.With), cmp.Or(s.Do, parent.Do), cmp.Or(s.Finishes, parent.Finishes)
	}
	return true
}

// declareCan lets CEL ask whether a move is legal, with any number of its first choices made.
// It stops at a choice whose type is not known yet, and goes on from there when it is called again.
func (c *Compiler) declareCan(m *moveDraft) {
	params := actorScope
	for _, t := range m.Terms {
		if t.Kind == Listed && t.Type == nil {
			break
		} else if t.Kind == Listed {
			params = with(params, t.Var)
		}
	}
	can := expr.Binding{Ask: asking(func(r *Runtime, a []value.Value) value.Value { return value.Bool(r.Can(m.Move, a)) })}
	for m.overloads < len(params) {
		m.overloads++
		d := expr.Decl{Name: "can." + m.Name, Called: true, Params: params[:m.overloads], Result: value.BoolType, Doc: m.Says}
		if s, ok := c.declare(d, m.Pos, can); ok {
			c.calls.add(s, m.Rule)
		}
	}
}

// movesLike lists the named move and every move that is like it.
func (c *Compiler) movesLike(name diag.Text) (all []*moveDraft) {
	if c.moves[name.S] == nil && c.events[name.S] != nil {
		c.report.Inside(name, 0, "unknown-name", "%s is an event, and not a move; a trigger runs `on` an event", name.S)
	} else if c.moves[name.S] == nil {
		c.report.Unknown(name, "move", slices.Collect(maps.Keys(c.moves)))
	}
	for _, m := range c.Book.Moves {
		if draft := c.moves[m.Name]; slices.Contains(draft.lineage, name.S) {
			all = append(all, draft)
		}
	}
	return all
}

func names(texts []diag.Text, name string) bool {
	return slices.ContainsFunc(texts, func(t diag.Text) bool { return t.S == name })
}

func (c *Compiler) attachChecks() {
	for i := range c.Spec.Checks {
		k := &c.Spec.Checks[i]
		if !c.exactlyOne(k.Pos, "a check", "`require` and `limit`", k.Require.Given(), k.Limit.Given()) {
			continue
		}
		if k.Limit.Given() != (k.Min.Given() || k.Max.Given() || k.Step.Given() || k.Except.Given()) {
			c.report.Add(k.Pos, "schema", "`limit` goes with `min`, `max`, `step` or `except`")
		}
		for _, name := range k.Moves {
			for _, m := range c.movesLike(name) {
				if !names(m.waives, k.Key) && !slices.Contains(m.rules, k) {
					m.rules = append(m.rules, k)
				}
			}
		}
	}
	var cited []diag.Text
	for _, m := range c.Spec.Moves {
		cited = append(cited, m.Waives...)
	}
	for _, e := range c.Spec.Exceptions {
		cited = append(cited, e.Checks...)
	}
	known := keys(c.Spec.Checks)
	for _, name := range cited {
		if !slices.Contains(known, name.S) {
			c.report.Unknown(name, "check", known)
		}
	}
}

func (c *Compiler) compileMove(m *moveDraft) {
	var scope []expr.Var
	c.calls.within(m.Rule, func() {
		m.By = c.Expr(m.Rule, m.spec.By, nil, value.ListOf(entityType))
		var unsettled uint64
		scope, unsettled = c.compileTerms(m)
		if scope == nil {
			return
		}
		c.compileSpelling(m, scope, unsettled)
		m.checks = make([][]check, len(scope))
		if when := c.Expr(m.Rule, m.spec.When, actorScope, value.BoolType); when != nil {
			m.checks[0] = []check{{condition{Rule: m.Rule}, when}}
		}
		for _, k := range m.rules {
			c.compileCheck(m, k, scope, unsettled)
		}
	})
	if scope == nil {
		return
	}
	m.scope = scope
	m.consent = c.Expr(m.Rule, m.spec.Consent, scope, entityType)
	c.compileWords(m, scope)
	m.Do = c.newRoutine(len(scope))
	assembler{c, m.Do, m.Rule}.effects(m.spec.Do, scope)
	for _, t := range m.triggers {
		c.trigger(m.Do, t, scope)
	}
}

func (c *Compiler) compileCheck(m *moveDraft, k *def.Check, scope []expr.Var, unsettled uint64) {
	rule := c.ruleOf("check", k.Entry)
	when := condition{Rule: rule, when: c.Expr(rule, k.When, scope, value.BoolType)}
	for _, e := range c.Spec.Exceptions {
		if names(e.Checks, k.Key) {
			when.exceptions = append(when.exceptions, c.Expr(c.ruleOf("exception", e.Entry), e.When, scope, value.BoolType))
		}
	}
	require := c.Expr(rule, k.Require, scope, value.BoolType)
	number := func(text diag.Text) *Expr { return c.Expr(rule, text, scope, value.IntType) }
	l := limit{when, number(k.Min), number(k.Max), number(k.Step), c.Expr(rule, k.Except, scope, value.ListOf(value.IntType))}
	slots := reads(when.when, require, l.min, l.max, l.step, l.except) | reads(when.exceptions...)
	last := max(bits.Len64(slots)-1, 0)
	bounded := slices.IndexFunc(m.Terms, func(t Term) bool { return t.Kind == Open && t.Name == k.Limit.S })
	switch {
	case slots&unsettled != 0:
		c.report.Add(k.Pos, "move",
			"a check cannot read an open amount or a run of move %s; bound an amount with `limit`, and a route with `routes`", m.Name)
	case !k.Limit.Given():
		m.checks[last] = append(m.checks[last], check{when, require})
	case bounded < 0:
		c.report.Inside(k.Limit, 0, "move", "move %s has no open amount %q", m.Name, k.Limit.S)
	case last > bounded:
		c.report.Add(k.Pos, "move", "a limit can read only what comes before %s in move %s", k.Limit.S, m.Name)
	default:
		m.Terms[bounded].limits = append(m.Terms[bounded].limits, l)
	}
}
