package expr

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// In CEL, `||`, `&&`, `exists` and `all` are commutative: a part that decides the result does so
// whatever errors the other parts have. Our errors are panics, so they are recovered here.

// faultCost is what an ignored fault takes from the budget, since a panic is slow beside a step.
const faultCost = 50

// logic plans a chain of `||`, for which true is decisive, or of `&&`.
//
//go:noinline
func logic(decisive bool, parts []node) node {
	return func(e *Evaluator) value.Value {
		site := e.At
		at, fault := e.scan(parts, decisive)
		if fault == nil {
			return value.Bool((at < len(parts)) == decisive)
		}
		return e.goOn(site, fault, parts[at+1:], decisive)
	}
}

// quantifier is the same for `exists` or `all`, whose parts are the body at each item.
func quantifier(decisive bool) func(*loop, *Evaluator, *value.List) value.Value {
	return func(l *loop, e *Evaluator, list *value.List) value.Value {
		site, at := e.At, 0
		_, fault := e.scan([]node{func(e *Evaluator) value.Value {
			for at < len(list.Items) && value.AsBool(l.at(e, list.Items[at])) != decisive {
				at++
			}
			return value.Bool(decisive)
		}}, decisive)
		if fault == nil {
			return value.Bool((at < len(list.Items)) == decisive)
		}
		var rest []node
		for _, item := range list.Items[at+1:] {
			rest = append(rest, func(e *Evaluator) value.Value { return l.at(e, item) })
		}
		return e.goOn(site, fault, rest, decisive)
	}
}

// goOn evaluates the parts after a fault, until one has the decisive value. If none has, it raises that first fault.
func (e *Evaluator) goOn(site Site, first value.Fault, rest []node, decisive bool) value.Value {
	for blamed := e.At; ; {
		e.At = site
		e.Spend(faultCost)
		switch at, fault := e.scan(rest, decisive); {
		case fault != nil:
			rest = rest[at+1:]
		case at < len(rest):
			return value.Bool(decisive)
		default:
			e.At = blamed
			panic(first)
		}
	}
}

// scan stops at the first part that is decisive or has a fault, or else at the end. After a fault,
// At is its place, and the rest of the Evaluator is as it was before the part began.
func (e *Evaluator) scan(parts []node, decisive bool) (at int, fault value.Fault) {
	height, slots, depth, returned := len(e.stack), e.slots, e.depth, false
	defer func() {
		if !returned {
			fault = value.Ignorable(recover())
			e.stack, e.slots, e.depth = e.stack[:height], slots, depth
		}
	}()
	for at < len(parts) && value.AsBool(parts[at](e)) != decisive {
		at++
	}
	returned = true
	return at, nil
}
