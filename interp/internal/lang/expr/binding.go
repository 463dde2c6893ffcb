package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// Host is the game that expressions ask about.
type Host interface {
	// Variables holds the values that the Tables of variables refer to.
	Variables() *[]value.Value
	// Version changes whenever the answer of a Versioned Ask can.
	Version() *uint64
}

// Ask answers a symbol from the game. Its args lie on the Evaluator's stack, so it copies any that it keeps.
type Ask func(h Host, args []value.Value) value.Value

// Binding is what a symbol means in one Title. It fits in a cache line.
type Binding struct {
	// Function, if there is one, gives the answer from the title's own expressions.
	Function *Function
	// Table gives the answer where it has an entry.
	Table Table
	// Ask gives the answer otherwise.
	Ask Ask
	// Versioned says that the Host's Version covers all that Ask reads.
	Versioned bool
}

// Table is a constant or a variable, alone or as a field of some components.
type Table struct {
	// Values holds a constant's entries. A variable's lie among the Host's Variables, from Offset.
	Values []value.Value
	Offset int32
	// A component's entry is at its index, under Mask, less From. There are Count of them.
	From, Count, Mask int32
}

// Function is a symbol that a title's own expressions answer.
type Function struct {
	// Base is nil if the Binding's Ask stands in for it.
	Base *Code
	// Overrides see the parameters, and then the value that they replace. The last that applies gives the answer.
	Overrides []Override
}

// Override gives a Function another value when a condition, which may be nil, holds.
type Override struct {
	When, Value *Code
	// Rule is the entry of the Evaluator's Fired that is set when it applies.
	Rule int
}

// answer gives a symbol's value for some arguments.
func (e *Evaluator) answer(s Symbol, args []value.Value) value.Value {
	return e.resolve(s, args, e.Observer != nil)
}

func (e *Evaluator) resolve(s Symbol, args []value.Value, tell bool) value.Value {
	if tell {
		result := e.resolve(s, args, false)
		e.Observer.Answered(s, args, result)
		return result
	}
	b := &e.bindings[s]
	if t := &b.Table; t.Count > 0 {
		switch at := t.entry(args); {
		case uint32(at) >= uint32(t.Count):
		case t.Values == nil:
			e.reads.add(int(t.Offset + at))
			return (*e.vars)[t.Offset+at]
		case t.Values[at] != nil:
			return t.Values[at]
		}
	}
	switch f := b.Function; {
	case f == nil && b.Versioned && e.answers.of == nil:
		return b.Ask(e.host, args)
	case f == nil:
		return e.logged(s, args)
	case f.Base != nil && f.Base.loops > 0:
		return e.cached(s, b, args)
	case f.Base != nil && len(f.Overrides) == 0:
		return e.Eval(f.Base, args)
	}
	return e.call(s, args)
}

func (e *Evaluator) call(s Symbol, args []value.Value) value.Value {
	f := e.bindings[s].Function
	if len(f.Overrides) == 0 && f.Base != nil {
		return e.Eval(f.Base, args)
	}
	base := len(e.stack)
	e.pushValues(args)
	result := e.overridden(s, len(f.Overrides), e.grow(base, 1))
	e.stack = e.stack[:base]
	return result
}

// entry is the position for the first argument. It is out of range if the table has none.
func (t *Table) entry(args []value.Value) int32 {
	if len(args) == 0 {
		return 0
	}
	if owner := value.Index(args[0]); owner != value.None {
		return int32(owner)&t.Mask - t.From
	}
	return -1
}

// overridden gives a function's value under its first n overrides. The last slot of the scope is for `base`,
// which is worked out only if an override reads it.
func (e *Evaluator) overridden(s Symbol, n int, scope []value.Value) value.Value {
	f, last := e.bindings[s].Function, len(scope)-1
	for ; n > 0; n-- {
		o := &f.Overrides[n-1]
		baseKnown := o.When != nil && o.When.reads(last)
		if baseKnown {
			scope[last] = e.overridden(s, n-1, scope)
		}
		if o.When == nil || value.AsBool(e.Eval(o.When, scope)) {
			if !baseKnown && o.Value.reads(last) {
				scope[last] = e.overridden(s, n-1, scope)
			}
			e.Fired[o.Rule] = true
			return e.Eval(o.Value, scope)
		}
		if baseKnown {
			return scope[last]
		}
	}
	if f.Base == nil {
		return e.logged(s, scope[:last])
	}
	return e.Eval(f.Base, scope[:last])
}
