package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// Host is the game that expressions ask about.
type Host interface {
	// Variables holds what the Tables of variables refer to.
	Variables() *[]value.Value
	// Lists makes the lists of expressions, as it does those of queries.
	Lists() *value.Lists
	// Reset drops the working state of a query that a fault has cut short.
	Reset()
}

// Ask answers a symbol from the game. It must not keep args.
type Ask func(h Host, args []value.Value) value.Value

// Binding is what a symbol means in one Title.
type Binding struct {
	// Table gives the answer where it has an entry.
	Table Table
	// Function, if there is one, gives the answer from the title's own expressions.
	Function *Function
	// Ask gives the answer otherwise, and Reads is the parts of the state that it depends on,
	// besides those of any expressions that it evaluates.
	Ask   Ask
	Reads Parts
	// Costly says that the answers of Ask are worth remembering.
	Costly bool
	// Whole says that they are remembered by the slots from which its arguments are computed.
	Whole bool
	// Evaluates says that Ask can evaluate expressions in its turn.
	Evaluates bool
}

// Table is a constant or a variable, alone or as a field of some components.
type Table struct {
	// Values holds a constant's entries. A variable's lie among the Host's Variables, from Offset.
	Values []value.Value
	Offset int
	// A component's entry is at its index, under Mask, less From. There are Count of them.
	From, Count, Mask int
}

// position finds the entry of a component, or -1.
func (t *Table) position(owner value.Ref) int {
	if at := owner.Index()&t.Mask - t.From; owner.Index() != value.None && uint(at) < uint(t.Count) {
		return at
	}
	return -1
}

// positionOf is position for the arguments of a symbol, which may be none.
func (t *Table) positionOf(args []value.Value) int {
	switch {
	case t.Count == 0:
		return -1
	case len(args) == 0:
		return 0
	}
	return t.position(args[0].(value.Ref))
}

// Function is a symbol that a title's own expressions answer.
type Function struct {
	Site Site
	// Base is nil if the Binding's Ask stands in for it.
	Base *Code
	// Overrides see the parameters, and then the value that they replace. The last that applies gives the answer.
	Overrides []Override
}

// Override gives a Function another value when a condition, which may be nil, holds.
type Override struct {
	When, Value *Code
	// Mark is set among the Evaluator's Marks when it applies.
	Mark int
}

// answer works out a symbol's value step by step, as the title states it. Linking gives the same by a shorter way.
func (e *Evaluator) answer(b *Binding, args []value.Value) value.Value {
	if b.Function != nil {
		return e.overridden(b, len(b.Function.Overrides), args)
	}
	switch at := b.Table.positionOf(args); {
	case at < 0:
	case b.Table.Values == nil:
		return (*e.vars)[b.Table.Offset+at]
	case b.Table.Values[at] != nil:
		return b.Table.Values[at]
	}
	return b.Ask(e.host, args)
}

// overridden uses a function's first n overrides. Earlier ones run only if a later one reads their value.
func (e *Evaluator) overridden(b *Binding, n int, args []value.Value) value.Value {
	if n == 0 && b.Function.Base == nil {
		return b.Ask(e.host, args)
	}
	if n == 0 {
		return e.Eval(b.Function.Base, args)
	}
	o := b.Function.Overrides[n-1]
	var base value.Value
	scopeOf := func(c *Code) []value.Value {
		if c.readsLast() && base == nil {
			base = e.overridden(b, n-1, args)
		}
		return append(args[:len(args):len(args)], base)
	}
	if o.When == nil || value.AsBool(e.Eval(o.When, scopeOf(o.When))) {
		scope := scopeOf(o.Value)
		e.Marks[o.Mark] = true
		return e.Eval(o.Value, scope)
	}
	if base != nil {
		return base
	}
	return e.overridden(b, n-1, args)
}

// readsLast reports whether an expression, which may be nil, reads the last name in its scope.
func (c *Code) readsLast() bool { return c != nil && c.Reads>>(c.scope-1) != 0 }
