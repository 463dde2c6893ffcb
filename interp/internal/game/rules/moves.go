package rules

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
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
	TradesIn           bool // it has a place for a train handed in
	// checks has, for each slot, the checks that can be made as soon as it is filled.
	checks [][]check
}

// TermKind is how a term gets its value.
type TermKind uint8

// The kinds of term.
const (
	Named  TermKind = iota // from an expression
	Listed                 // chosen from a list
	Open                   // a number between bounds
	Routed                 // a run
)

// Term is a choice or a named value of a move.
type Term struct {
	expr.Var
	Kind  TermKind
	Field *codec.Field

	rule        *Rule // what refuses a choice that is not on offer
	source      *Expr // `be` or `from`
	fallback    *Expr // `default`
	informative bool  // its field is written to records, but not compared when one is read
	implied     bool  // its field is compared, but not written
	unsettled   bool  // it depends on an open amount or a run
	limits      []limit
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
	min, max, step *Expr
}

// moveDraft is a move with what it inherits, and the rules that name it.
type moveDraft struct {
	*Move
	spec     def.Move
	terms    []def.Term
	lineage  []string // itself, and the moves that it is like
	waives   []diag.Text
	rules    []def.Check
	triggers []def.Trigger
}

func (c *Compiler) declareMoves() {
	specs := map[string]def.Move{}
	for _, m := range c.Spec.Moves {
		specs[m.Key] = m
	}
	for _, spec := range c.Spec.Moves {
		m := &moveDraft{Move: &Move{Rule: c.ruleOf("move", spec.Entry)}, spec: spec, lineage: []string{spec.Key}, waives: spec.Waives}
		if !c.inherit(m, specs) {
			continue
		}
		m.Action = cmp.Or(m.spec.Action, m.lineage[len(m.lineage)-1])
		m.RecordedAs, m.Finishes = m.spec.RecordedAs, m.spec.Finishes != nil && *m.spec.Finishes
		m.terms = def.Decode[[]def.Term](m.spec.With)
		for i, t := range m.terms {
			m.Terms = append(m.Terms, c.declareTerm(m, t, m.spec.With.Items[i].Pos))
		}
		m.TradesIn = slices.ContainsFunc(m.Terms, func(t Term) bool { return t.Field != nil && t.Field.Name == "exchange" })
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
		s.By, s.When = cmp.Or(s.By, parent.By), cmp.Or(s.When, parent.When)
		s.With, s.Do, s.Finishes = cmp.Or(s.With, parent.With), cmp.Or(s.Do, parent.Do), cmp.Or(s.Finishes, parent.Finishes)
	}
	return true
}

// declareTerm settles what can be known without compiling: a choice's type comes from its field.
func (c *Compiler) declareTerm(m *moveDraft, spec def.Term, pos diag.Pos) Term {
	t := Term{Var: expr.Var{Name: spec.Let.S + spec.Choose.S}, rule: m.Rule,
		informative: spec.Only == "written", implied: spec.Only == "compared"}
	if !c.exactlyOne(pos, "a term", "`choose` and `let`", spec.Choose.Given(), spec.Let.Given()) {
		return t
	}
	if spec.Let.Given() != spec.Be.Given() || spec.Let.Given() && (spec.From.Given() || spec.Default.Given()) {
		c.report.Add(pos, "schema", "`let` goes with `be`, and `choose` with `from` and `default`")
	}
	if spec.Says != "" {
		t.rule = &Rule{Kind: m.Kind, Name: m.Name, Says: spec.Says, Layer: m.Layer, Pos: pos}
	}
	if field := cmp.Or(spec.Field, spec.Choose); field.Given() {
		named, known := codec.Named(field.S)
		t.Field = named
		if !known {
			c.report.Inside(field, 0, "unknown-name", "records have no field %q; `field` must be one of %s",
				field.S, strings.Join(codec.Names(), ", "))
			return t
		}
		t.Type = t.Field.Type
	}
	if spec.Let.Given() {
		if t.Type == value.RunType {
			c.report.Add(pos, "schema", "routes are chosen, and cannot be named with `let`")
		}
		return t
	}
	if t.Type == nil {
		t.Type, _ = c.parseType(cmp.Or(spec.Type, diag.Text{S: "string"}))
	}
	switch {
	case spec.From.Given() && t.Type == value.RunType:
		t.Kind = Routed
	case spec.From.Given():
		t.Kind = Listed
	case t.Field.Type == value.IntType && !slices.ContainsFunc(m.Terms, func(o Term) bool { return o.Kind == Open }):
		t.Kind = Open
	default:
		c.report.Add(pos, "schema", "this choice needs `from`; only one number of a move can be left open")
	}
	return t
}

// declareCan lets CEL ask whether a move is legal, with any number of its first choices made.
func (c *Compiler) declareCan(m *moveDraft) {
	d := expr.Decl{Name: "can." + m.Name, Called: true, Params: actorScope, Result: value.BoolType, Doc: m.Says}
	can := expr.Binding{Ask: asking(func(r *Runtime, a []value.Value) value.Value { return value.Bool(r.Can(m.Move, a)) })}
	declare := func() {
		if s, ok := c.declare(d, m.Pos, can); ok {
			c.calls.add(s, m.Rule)
		}
	}
	declare()
	for _, t := range m.Terms {
		if t.Kind == Listed && t.Type != nil {
			d.Params = with(d.Params, t.Var)
			declare()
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
	for _, k := range c.Spec.Checks {
		if !c.exactlyOne(k.Pos, "a check", "`require` and `limit`", k.Require.Given(), k.Limit.Given()) {
			continue
		}
		if k.Limit.Given() != (k.Min.Given() || k.Max.Given() || k.Step.Given()) {
			c.report.Add(k.Pos, "schema", "`limit` goes with `min`, `max` or `step`")
		}
		for _, name := range k.Moves {
			for _, m := range c.movesLike(name) {
				if !names(m.waives, k.Key) && !slices.ContainsFunc(m.rules, func(o def.Check) bool { return o.Key == k.Key }) {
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
	m.Do = c.newRoutine(len(scope))
	assembler{c, m.Do, m.Rule}.effects(m.spec.Do, scope)
	for _, t := range m.triggers {
		c.trigger(m.Do, t, scope)
	}
}

// compileTerms returns the move's scope, or nil after a mistake, and a bit for each slot that depends on an open amount or a run.
func (c *Compiler) compileTerms(m *moveDraft) (scope []expr.Var, unsettled uint64) {
	scope = actorScope
	for i, spec := range m.terms {
		t := &m.Terms[i]
		switch {
		case t.Kind == Named && t.Type == nil:
			t.source = c.Expr(m.Rule, spec.Be, scope)
		case t.Kind == Named:
			t.source = c.Expr(m.Rule, spec.Be, scope, t.Type)
		case t.Kind == Listed:
			t.source = c.Expr(m.Rule, spec.From, scope, value.ListOf(t.Type))
		case t.Kind == Routed:
			t.source = c.Expr(m.Rule, spec.From, scope, value.ListOf(value.Train.Type()))
		}
		if t.Kind == Named {
			if t.source == nil {
				return nil, 0
			}
			t.Type = t.source.Type
		} else {
			t.fallback = c.Expr(m.Rule, spec.Default, scope, t.Type)
			if reads(t.source)&unsettled != 0 {
				c.report.Inside(spec.From, 0, "move", "options cannot depend on an open amount or a run")
			}
		}
		t.unsettled = t.Kind == Open || t.Kind == Routed || reads(t.source)&unsettled != 0
		if t.unsettled {
			unsettled |= 1 << len(scope)
		}
		scope = with(scope, t.Var)
	}
	return scope, unsettled
}

func (c *Compiler) compileCheck(m *moveDraft, k def.Check, scope []expr.Var, unsettled uint64) {
	rule := c.ruleOf("check", k.Entry)
	when := condition{Rule: rule, when: c.Expr(rule, k.When, scope, value.BoolType)}
	for _, e := range c.Spec.Exceptions {
		if names(e.Checks, k.Key) {
			when.exceptions = append(when.exceptions, c.Expr(c.ruleOf("exception", e.Entry), e.When, scope, value.BoolType))
		}
	}
	require := c.Expr(rule, k.Require, scope, value.BoolType)
	number := func(text diag.Text) *Expr { return c.Expr(rule, text, scope, value.IntType) }
	l := limit{when, number(k.Min), number(k.Max), number(k.Step)}
	slots := reads(when.when, require, l.min, l.max, l.step) | reads(when.exceptions...)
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
