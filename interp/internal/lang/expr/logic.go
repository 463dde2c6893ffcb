package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// In CEL, `||`, `&&`, `exists` and `all` are commutative: a part that decides the result does so
// whatever errors the other parts have. Our errors are panics, so they are recovered here.

// faultCost is what an ignored fault takes from the budget, since a panic is slow beside a step.
const faultCost = 50

// logic makes a chain of `||`, for which true is decisive, or of `&&`.
func logic(decisive bool, parts []node) node {
	part := func(e *Evaluator, i int) value.Value { return parts[i](e) }
	return func(e *Evaluator) value.Value { return e.decide(len(parts), decisive, part) }
}

// quantifier makes `exists`, for which true is decisive, or `all`.
func quantifier(decisive bool) func(*loop, *Evaluator, []value.Value) value.Value {
	return func(l *loop, e *Evaluator, items []value.Value) value.Value {
		return e.decide(len(items), decisive, func(e *Evaluator, i int) value.Value { return l.at(e, items[i]) })
	}
}

// decide evaluates parts in order until one has the decisive value. If none has, it raises the first fault among them.
func (e *Evaluator) decide(parts int, decisive bool, part func(*Evaluator, int) value.Value) value.Value {
	site := e.At
	at, first := e.scan(0, parts, decisive, part)
	if first == nil {
		return value.Bool((at < parts) == decisive)
	}
	blamed := e.At
	for fault := first; fault != nil; {
		e.At = site
		e.Spend(faultCost)
		at, fault = e.scan(at+1, parts, decisive, part)
	}
	if at == parts {
		e.At = blamed
		panic(first)
	}
	return value.Bool(decisive)
}

// scan stops at the first part that is decisive or has a fault, or else at the end. After a fault,
// At is its place, and the rest of the Evaluator is as it was before the part began.
func (e *Evaluator) scan(from, parts int, decisive bool, part func(*Evaluator, int) value.Value) (at int, fault value.Fault) {
	height, slots, depth, returned := len(e.stack), e.slots, e.depth, false
	defer func() {
		if !returned {
			fault = value.Ignorable(recover())
			e.stack, e.slots, e.depth = e.stack[:height], slots, depth
		}
	}()
	at = from
	for at < parts && value.AsBool(part(e, at)) != decisive {
		at++
	}
	returned = true
	return at, nil
}
