package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// unplayed evaluates rules with no game: a partial evaluation, in which only what the title prints is known. So whatever it
// does decide holds in every game.
type unplayed struct{ Runtime }

// unplayedFuel is the budget of one expression. One that runs past it is unknown.
const unplayedFuel = 100_000

func unknowable(expr.Host, []value.Value) value.Value { panic(expr.Unknown{}) }

func newUnplayed(b *Book) *unplayed {
	masked := *b
	masked.bindings = slices.Clone(b.bindings)
	// A printed field can still have an Ask, for components that are made in play.
	askedInPlay := map[[2]string]bool{}
	for _, q := range builtin.Queries() {
		askedInPlay[[2]string{q.Name, q.Doc}] = q.Ask != nil
	}
	for s := range masked.bindings {
		binding, d := &masked.bindings[s], b.decls[s]
		switch {
		case d.Name == "option" && d.Of == nil:
		case d.Name == "bank_broken" && b.Title.UnlimitedBank:
			*binding = expr.Binding{Table: alone.table([]value.Value{value.Bool(false)})}
		case binding.Table.Values == nil:
			*binding = expr.Binding{Function: binding.Function, Ask: unknowable}
		case askedInPlay[[2]string{d.Name, d.Doc}]:
			binding.Ask = unknowable
		}
	}
	u := &unplayed{Runtime{Book: &masked, World: &builtin.World{Title: b.Title, State: b.Start(0)}}}
	u.Calc.Fired = make([]bool, len(b.Rules))
	return u
}

// eval gives nil for a value that is unknown, or that is a fault in any game. A nil local is unknown.
func (u *unplayed) eval(x *expr.Code, locals []value.Value) (v value.Value, faulty bool) {
	_ = u.Guard(unplayedFuel, func() error { // after an error, v is nil
		var fault value.Fault
		v, fault = u.Calc.Partly(x, locals)
		_, unknown := fault.(expr.Unknown)
		faulty = fault != nil && !unknown
		return nil
	})
	return v, faulty
}

// surely reports whether a condition has a result in every game. An absent one holds.
func (u *unplayed) surely(result bool, x *expr.Code, locals []value.Value) bool {
	if x == nil {
		return result
	}
	v, _ := u.eval(x, locals)
	return v != nil && value.AsBool(v) == result
}

// noLocals has them all unknown. It is never written.
var noLocals = make([]value.Value, expr.MaxScope)

// always is surely, whatever the names in scope stand for.
func (u *unplayed) always(result bool, x *Expr) bool { return u.surely(result, code(x), noLocals) }

// voiding finds the expression for which a check can refuse nothing, if it has one.
func (u *unplayed) voiding(k condition, require *Expr) *Expr {
	if u.always(false, k.when) {
		return k.when
	}
	for _, x := range append(slices.Clip(k.exceptions), require) {
		if x != nil && u.always(true, x) {
			return x
		}
	}
	return nil
}

func (u *unplayed) uses(x *Expr) []expr.Symbol {
	live := x.Uses
	_ = u.Guard(unplayedFuel, func() error { // after an error, all of them count
		live = u.Calc.LiveUses(&x.Code)
		return nil
	})
	return live
}

// reachable says which instructions of a routine can run.
func (u *unplayed) reachable(routine *Routine) []bool {
	reached := make([]bool, len(routine.Ops)+1)
	reached[0] = true
	for i, op := range routine.Ops { // only the end of a loop jumps back
		goesOn, jumps := true, false
		switch {
		case !reached[i]:
			continue
		case op.Code == OpUnless:
			goesOn, jumps = !u.surely(false, op.Args[0], noLocals), !u.surely(true, op.Args[0], noLocals)
		case op.Code == OpEach:
			items, _ := u.eval(op.Args[0], noLocals)
			goesOn, jumps = items == nil || len(value.Items(items)) > 0, true
		case op.Code == OpJump, op.Code == OpDuring:
			goesOn, jumps = op.Code == OpDuring, true
		}
		reached[i+1] = reached[i+1] || goesOn
		if jumps {
			reached[op.Target] = true
		}
	}
	return reached
}

// answering lists the value rules of a function that can count for some arguments, last first, and reports whether its own answer can.
func (u *unplayed) answering(f *expr.Function, args []value.Value) (overrides []expr.Override, own bool) {
	for _, o := range slices.Backward(f.Overrides) {
		if u.surely(false, o.When, args) {
			continue
		}
		overrides = append(overrides, o)
		base := len(u.Book.sites[o.Value.Site-1].Scope) - 1
		if u.surely(true, o.When, args) && o.Value.Reads>>base == 0 {
			return overrides, false
		}
	}
	return overrides, true
}

// about makes the locals for a function whose first parameter is an entity.
func about(entity int) []value.Value {
	locals := slices.Clone(noLocals)
	locals[0] = value.Entity.Of(entity)
	return locals
}
