package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// In CEL, `||`, `&&`, `exists` and `all` are commutative: a part that decides the result does so
// whatever errors the other parts have. Our errors are panics, so they are recovered here.

// faultCost is what an ignored fault takes from the budget, since a panic is slow beside a step.
const faultCost = 50

// junction is a chain of `||` or `exists`, for which true is decisive, or of `&&` or `all`.
type junction struct {
	decisive bool
	parts    []node
	loop     *loop // if it is a loop, whose parts are its body at each item
}

func logic(decisive bool, parts []node) node {
	j := junction{decisive: decisive, parts: parts}
	return func(e *Evaluator) value.Value { return j.decide(e, len(j.parts), nil) }
}

func quantifier(decisive bool) func(*loop, *Evaluator, []value.Value) value.Value {
	return func(l *loop, e *Evaluator, items []value.Value) value.Value {
		return (&junction{decisive: decisive, loop: l}).decide(e, len(items), items)
	}
}

// decide evaluates parts in order until one has the decisive value. If none has, it raises the first fault among them.
func (j *junction) decide(e *Evaluator, parts int, items []value.Value) value.Value {
	site := e.At
	at, first := j.scan(e, 0, parts, items)
	if first == nil {
		return value.Bool((at < parts) == j.decisive)
	}
	blamed := e.At
	for fault := first; fault != nil; {
		e.At = site
		e.Spend(faultCost)
		at, fault = j.scan(e, at+1, parts, items)
	}
	if at == parts {
		e.At = blamed
		panic(first)
	}
	return value.Bool(j.decisive)
}

// scan stops at the first part that is decisive or has a fault, or else at the end. After a fault,
// At is its place, and the rest of the Evaluator is as it was before the part began.
func (j *junction) scan(e *Evaluator, from, parts int, items []value.Value) (at int, fault value.Fault) {
	height, slots, depth, returned := len(e.stack), e.slots, e.depth, false
	defer func() {
		if !returned {
			fault = value.Ignorable(recover())
			e.stack, e.slots, e.depth = e.stack[:height], slots, depth
		}
	}()
	at = from
	for j.loop == nil && at < parts && value.AsBool(j.parts[at](e)) != j.decisive {
		at++
	}
	for j.loop != nil && at < parts && value.AsBool(j.loop.at(e, items[at])) != j.decisive {
		at++
	}
	returned = true
	return at, nil
}
