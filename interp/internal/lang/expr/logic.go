package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// In CEL, `||`, `&&`, `exists` and `all` are commutative: a part that decides the result does so
// whatever errors the other parts have. Our errors are panics, so they are recovered here.

// faultCost is what an ignored fault takes from the budget, since a panic is slow beside a step.
const faultCost = 50

// shortCircuit is a chain of `||` or `exists`, for which true is decisive, or of `&&` or `all`.
type shortCircuit struct {
	decisive bool
	parts    []node
	loop     *loop // if it is a loop, whose parts are its body at each item
}

//go:noinline
func logic(decisive bool, parts []node) node {
	s := shortCircuit{decisive: decisive, parts: parts}
	return func(e *Evaluator) value.Value { return s.decide(e, len(s.parts), nil) }
}

func quantifier(decisive bool) func(*loop, *Evaluator, *value.List) value.Value {
	return func(l *loop, e *Evaluator, list *value.List) value.Value {
		return (&shortCircuit{decisive: decisive, loop: l}).decide(e, len(list.Items), list.Items)
	}
}

// decide evaluates parts in order until one has the decisive value. If none has, it raises the first fault among them.
func (s *shortCircuit) decide(e *Evaluator, parts int, items []value.Value) value.Value {
	site := e.At
	at, first := s.scan(e, 0, parts, items)
	if first == nil {
		return value.Bool((at < parts) == s.decisive)
	}
	blamed := e.At
	for fault := first; fault != nil; {
		e.At = site
		e.Spend(faultCost)
		at, fault = s.scan(e, at+1, parts, items)
	}
	if at == parts {
		e.At = blamed
		panic(first)
	}
	return value.Bool(s.decisive)
}

// scan stops at the first part that is decisive or has a fault, or else at the end. After a fault,
// At is its place, and the rest of the Evaluator is as it was before the part began.
func (s *shortCircuit) scan(e *Evaluator, from, parts int, items []value.Value) (at int, fault value.Fault) {
	height, slots, depth, returned := len(e.stack), e.slots, e.depth, false
	defer func() {
		if !returned {
			fault = value.Ignorable(recover())
			e.stack, e.slots, e.depth = e.stack[:height], slots, depth
		}
	}()
	at = from
	for s.loop == nil && at < parts && value.AsBool(s.parts[at](e)) != s.decisive {
		at++
	}
	for s.loop != nil && at < parts && value.AsBool(s.loop.at(e, items[at])) != s.decisive {
		at++
	}
	returned = true
	return at, nil
}
