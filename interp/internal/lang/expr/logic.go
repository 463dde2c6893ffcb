package expr

import (
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// In CEL, `||`, `&&`, `exists` and `all` are commutative: a part that decides the result does so
// whatever errors the other parts have. cel-go does that for errors that are values. Ours are
// panics, so they are recovered here.

// faultCost is what an ignored fault takes from the budget, since a panic is slow beside a step.
const faultCost = 50

func (t *term) isLogic() bool {
	return t.isOperator(operators.LogicalOr) || t.isOperator(operators.LogicalAnd)
}

// logicNode is a chain of `||`, for which true is decisive, or of `&&`.
type logicNode struct {
	planned
	decisive bool
	parts    []node
}

func (p planner) logic(t *term) node {
	n := &logicNode{planned: planned{p.site}, decisive: t.isOperator(operators.LogicalOr)}
	for _, arg := range t.args {
		n.parts = append(n.parts, p.node(arg))
	}
	return n
}

func (n *logicNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	return evaluator(f).decide(n.site, len(n.parts), n.decisive, func(i int) value.Value { return n.parts[i].Exec(f) })
}

// quantifier makes `exists`, for which true is decisive, or `all`.
func quantifier(decisive bool) func(*loopNode, *Evaluator, []value.Value) value.Value {
	return func(n *loopNode, e *Evaluator, items []value.Value) value.Value {
		return e.decide(n.site, len(items), decisive, func(i int) value.Value { return n.at(e, items[i]) })
	}
}

// decide evaluates parts in order until one has the decisive value. If none has, it raises the first fault among them.
func (e *Evaluator) decide(site Site, parts int, decisive bool, part func(int) value.Value) value.Value {
	at, first := e.scan(0, parts, decisive, part)
	if first == nil {
		return value.Bool((at < parts) == decisive)
	}
	blamed := e.At
	for fault := first; fault != nil; {
		e.charge(site, faultCost)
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
func (e *Evaluator) scan(from, parts int, decisive bool, part func(int) value.Value) (at int, fault value.Fault) {
	height, slots, depth := len(e.stack), e.slots, e.depth
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		fault = value.Ignorable(cause)
		e.stack, e.slots, e.depth = e.stack[:height], slots, depth
		e.host.Reset()
		e.Read(Everything) // the panic has lost the record of what was read
	}()
	at = from
	for at < parts && value.AsBool(part(at)) != decisive {
		at++
	}
	return at, nil
}
