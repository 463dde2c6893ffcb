package expr

import (
	"slices"

	"github.com/google/cel-go/common/operators"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// term is a checked expression, in which each name has become a symbol or a slot. It is never changed.
type term struct {
	form form
	// site is the expression that it came from. It is set by linking.
	site Site
	args []*term

	value     value.Value // of a constant; for a loop or a pure function, the zero of its type
	slot      int         // that it reads, or that a loop or a binding fills; for a linked symbol, the first that is free
	symbol    Symbol
	mark      int // that a marking sets
	operator  string
	overloads []string
	apply     func(args []value.Value, zero value.Value) value.Value
	loop      *Loop
	table     *Table
}

type form uint8

const (
	constant    form = iota
	slotted          // a name in scope, or of a loop or a binding
	named            // a declared symbol, of args
	asking           // what the Host says of a symbol, beneath its overrides
	operation        // one of cel-go's operators or functions, of args
	tabular          // a map of alternating keys and values
	listed           // a list of args
	joined           // the items of args[0], and then those of args[1]
	applied          // a pure function of args
	something        // whether args[0] is something
	nothing          // the reverse
	conditional      // args[1] if args[0] holds, or else args[2]
	looping          // args[1] for each item of args[0]
	binding          // args[1], with args[0] in a slot
	tabulated        // the entry of args[0] in a table, or if it has none, args[1]
	marking          // args[0], which notes that a rule has made a difference
	guarded          // args[0], whose error is a fault at once
)

func constantOf(v value.Value) *term { return &term{form: constant, value: v} }

func slotAt(slot int) *term { return &term{form: slotted, slot: slot} }

func (t *term) with(args ...*term) *term {
	changed := *t
	changed.args = args
	return &changed
}

func (t *term) isOperator(name string) bool { return t.form == operation && t.operator == name }

func (t *term) isComputed() bool { return t.form != constant && t.form != slotted }

// reads has a bit for each slot, of those below a limit, that it reads.
func (t *term) reads(limit int) (slots uint64) {
	t.each(func(part *term) {
		if part.form == slotted && part.slot < limit {
			slots |= 1 << part.slot
		}
	})
	return slots
}

// frame is the number of slots that it needs.
func (t *term) frame() (slots int) {
	t.each(func(part *term) {
		if part.form == slotted || part.form == looping || part.form == binding {
			slots = max(slots, part.slot+1)
		}
	})
	return slots
}

func (t *term) each(visit func(*term)) {
	visit(t)
	for _, arg := range t.args {
		arg.each(visit)
	}
}

// neverFail lists the operators that give an error only if they are given one.
var neverFail = []string{operators.LogicalNot, operators.Equals, operators.NotEquals,
	operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals, operators.In}

// mayErr reports whether its value can be one of cel-go's errors. Our own nodes fault instead.
func (t *term) mayErr() bool {
	if t.isLogic() {
		return false
	}
	switch t.form {
	case operation, tabular:
		return !slices.Contains(neverFail, t.operator) || slices.ContainsFunc(t.args, (*term).mayErr)
	case tabulated:
		return t.args[1].mayErr()
	case conditional:
		return t.args[1].mayErr() || t.args[2].mayErr()
	}
	return false
}
