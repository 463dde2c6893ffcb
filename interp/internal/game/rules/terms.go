package rules

import (
	"cmp"
	"slices"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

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
	Kind TermKind
	// Field is nil for a value that records leave out, and for a choice that derived fields give away.
	Field *codec.Field

	rule        *Rule // what refuses a choice that is not on offer
	source      *Expr // `be` or `from`
	fallback    *Expr // `default`
	best        *Expr // when a run must be the best
	informative bool  // its field is written to records, but not compared when one is read
	implied     bool  // its field is compared, but not written
	unsettled   bool  // it depends on an open amount or a run
	everyTile   bool  // its options are `tiles`, so any tile is among them
	limits      []limit
}

// declareTerm settles what can be known without compiling: a choice's type may come from its field.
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
	if field := cmp.Or(m.fieldFor(t.Name), spec.Field, spec.Choose); field.Given() {
		t.Field = c.field(field)
		if t.Field == nil {
			return t
		}
		t.Type = t.Field.Type
		t.informative = t.informative || spec.Let.Given() && names(m.spelling.Ignores, field.S)
	}
	if spec.Let.Given() {
		if t.Type == value.RunType {
			c.report.Add(pos, "schema", "routes are chosen, and cannot be named with `let`")
		}
		return t
	}
	c.declareChoice(m, &t, spec, pos)
	return t
}

func (c *Compiler) declareChoice(m *moveDraft, t *Term, spec def.Term, pos diag.Pos) {
	if t.Field.Custom && !spec.From.Given() {
		t.Field, t.Type = t.Field.AsAmount(), value.IntType
	} else if t.Type == nil && spec.Type.Given() {
		t.Type, _ = c.parseType(spec.Type)
	}
	switch {
	case spec.From.Given() && t.Type == value.RunType:
		t.Kind = Routed
	case spec.From.Given():
		t.Kind = Listed
	case t.Field.Type == value.IntType && cmp.Or(spec.Type.S, "int") == "int" &&
		!slices.ContainsFunc(m.Terms, func(o Term) bool { return o.Kind == Open }):
		t.Kind = Open
	default:
		c.report.Add(pos, "schema", "this choice needs `from`; only one number of a move can be left open")
	}
}

// inferTypes gives each choice that has no type that of its options, and then lets `can` take it.
func (c *Compiler) inferTypes() {
	untyped := func(t Term) bool { return t.Kind == Listed && t.Type == nil }
	drafts := slices.DeleteFunc(slices.Clone(c.Book.Moves), func(m *Move) bool { return !slices.ContainsFunc(m.Terms, untyped) })
	for _, m := range drafts {
		scope := actorScope
		for i, spec := range c.moves[m.Name].terms {
			t := &m.Terms[i]
			named := t.Var
			if t.Type == nil {
				named.Type = c.typeOfTerm(spec, scope)
			}
			if t.Kind == Listed {
				t.Type = named.Type
			}
			scope = with(scope, named)
		}
	}
	for _, m := range drafts {
		c.declareCan(c.moves[m.Name])
	}
}

// typeOfTerm gives string for a term that has a mistake, which compileTerms will report.
func (c *Compiler) typeOfTerm(spec def.Term, scope []expr.Var) *value.Type {
	switch p, err := c.env.Compile(spec.Be.S+spec.From.S, scope); {
	case err != nil:
	case spec.Be.Given():
		return p.Type
	case p.Type.Kind() == types.ListKind && !p.Fits(value.ListOf(value.StringType)):
		return p.Type.Parameters()[0]
	}
	return value.StringType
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
			t.everyTile = t.source != nil && spec.From.S == "tiles" && t.source.Reads == 0
		case t.Kind == Routed:
			t.source = c.Expr(m.Rule, spec.From, scope, value.ListOf(value.Train.Type()))
			t.best = c.Expr(m.Rule, spec.Best, scope, value.BoolType)
		}
		if t.Kind != Routed && spec.Best.Given() {
			c.report.Inside(spec.Best, 0, "schema", "only a choice of routes can have `best`")
		}
		if t.Kind == Named {
			if t.source == nil {
				return nil, 0
			}
			t.Type = t.source.Type
		} else {
			t.fallback = c.Expr(m.Rule, spec.Default, scope, t.Type)
			if (reads(t.source)|reads(t.best))&unsettled != 0 {
				c.report.Inside(spec.From, 0, "move", "options cannot depend on an open amount or a run")
			}
		}
		t.unsettled = t.Kind == Open || t.Kind == Routed || reads(t.source)&unsettled != 0
		if t.unsettled {
			unsettled |= 1 << len(scope)
		}
		t.Source = t.source.newSource()
		scope = with(scope, t.Var)
	}
	return scope, unsettled
}
