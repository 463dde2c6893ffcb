package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Display is something that a title asks to have shown. No rule reads it.
type Display struct {
	*Rule
	Label, Place, As string
	// InState is its key in its owner's part of a game's state, if it has one.
	InState             string
	owners              []owners
	when, value, urgent *Expr
}

// stateKeys has the keys that the state gives to every company and every player.
var stateKeys = map[string][]string{
	"company": {"cash", "price", "president", "pool", "trains", "tokens", "privates"},
	"player":  {"cash", "debt", "shares", "privates"},
}

// ownerScope names the owners of a variable or a display.
func (c *Compiler) ownerScope(per []string) (all []owners, scope []expr.Var) {
	for i, name := range per {
		all = append(all, ownersNamed(c.Book.Title, name))
		if slices.Contains(per[:i], name) {
			name = "other"
		}
		scope = with(scope, expr.Var{Name: name, Type: all[i].kind.Type()})
	}
	return all, scope
}

func (c *Compiler) compileDisplays() {
	for _, spec := range c.Spec.Displays {
		var d *Display
		if c.dispensable(diag.IsBuiltIn(spec.Pos), func() { d = c.compileDisplay(spec) }) {
			c.Book.Displays = append(c.Book.Displays, d)
		}
	}
}

func (c *Compiler) compileDisplay(spec def.Display) *Display {
	const mostOwners = 2
	d := &Display{Rule: c.ruleOf("display", spec.Entry), Label: spec.Label, Place: spec.Place, As: spec.As, InState: spec.InState.S}
	var scope []expr.Var
	d.owners, scope = c.ownerScope(spec.Per)
	d.when, d.urgent = c.Expr(d.Rule, spec.When, scope, value.BoolType), c.Expr(d.Rule, spec.Urgent, scope, value.BoolType)
	switch {
	case len(spec.Per) > mostOwners:
		c.report.Add(spec.Pos, "schema", "a display has at most %d owners, not %d", mostOwners, len(spec.Per))
	case d.InState != "" && (len(spec.Per) != 1 || stateKeys[spec.Per[0]] == nil):
		c.report.Add(spec.InState.Pos, "schema", "a display that is in the state must be `per` one company or one player")
	case d.InState != "" && slices.Contains(stateKeys[spec.Per[0]], d.InState):
		c.report.Add(spec.InState.Pos, "schema", "a %s already has `%s` in the state", spec.Per[0], d.InState)
	case spec.As != "" || d.InState != "":
		d.value = c.Expr(d.Rule, spec.Value, scope, value.IntType)
	case spec.Place == "order":
		d.value = c.Expr(d.Rule, spec.Value, scope, value.ListOf(entityType))
	default:
		d.value = c.Expr(d.Rule, spec.Value, scope)
	}
	return d
}

// Shown is a display for some owners. Its Value is nil if the label says it all.
type Shown struct {
	Owners []value.Value
	Value  value.Value
	Urgent bool
	// Secrets has those that went into it.
	Secrets []Cell
}

// Show works a display out, for each of its owners that is open and to which it applies.
func (r *Runtime) Show(d *Display) (all []Shown) {
	closed := func(v value.Value) bool {
		return v.Type() == entityType && r.World.State.Entities[value.Index(v)].Closed
	}
	for keys := range combinations(d.owners) {
		if slices.ContainsFunc(keys, closed) {
			continue
		}
		var s Shown
		read := r.secretsRead(func() {
			if !r.Holds(d.when, keys) {
				return
			}
			if d.value != nil {
				s.Value = r.Eval(d.value, keys)
			}
			if d.when != nil || d.value == nil || value.Some(s.Value) {
				s.Owners, s.Urgent = append([]value.Value{}, keys...), d.urgent != nil && r.Holds(d.urgent, keys)
			}
		})
		if s.Owners != nil {
			s.Secrets = read
			all = append(all, s)
		}
	}
	return all
}
