package expr

import (
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/value"
)

// Table answers a symbol without a call to the Host: a constant or a variable, alone or as a field
// of some components. Where it has no entry, the Host is asked after all.
type Table struct {
	// Values holds a constant's entries. A variable's lie among the Host's Variables, from Offset.
	Values []value.Value
	Offset int
	Part   Parts
	// A component's entry is at its index, under Mask, less From. There are Count of them.
	From, Count, Mask int
}

func (e *Evaluator) entry(t *Table, at int) value.Value {
	if uint(at) >= uint(t.Count) {
		return nil
	}
	if t.Values != nil {
		return t.Values[at]
	}
	e.memo.read |= t.Part
	return (*e.vars)[t.Offset+at]
}

// operand is an argument. Most are a name or a literal, which need no call to evaluate.
type operand struct {
	sort  operandSort
	slot  int
	value value.Value
	node  node
}

type operandSort uint8

const (
	computed operandSort = iota
	local
	item
	literal
)

func operandOf(n node) operand {
	switch n := n.(type) {
	case *localNode:
		return operand{sort: local, slot: n.slot}
	case *itemNode:
		return operand{sort: item, slot: n.slot}
	case interpreter.InterpretableConst:
		return operand{sort: literal, value: n.Value()}
	}
	return operand{node: n}
}

func operands(nodes []node) []operand {
	all := make([]operand, len(nodes))
	for i, n := range nodes {
		all[i] = operandOf(n)
	}
	return all
}

func (e *Evaluator) operand(o *operand) value.Value {
	switch o.sort {
	case local:
		return e.locals[o.slot]
	case item:
		return e.stack[e.base+o.slot]
	case literal:
		return o.value
	}
	return checked(o.node.Exec(&e.frame))
}

type callNode struct {
	planned
	symbol Symbol
	recall bool
	args   []operand
}

func (n *callNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	mark := len(e.stack)
	switch t := &e.tables[n.symbol]; {
	case e.Observer != nil:
		return n.observed(e, t)
	case len(n.args) > 1:
		e.push(n.args)
	case len(n.args) == 0:
		if t.Count > 0 {
			return e.entry(t, 0)
		}
	default:
		arg := e.operand(&n.args[0])
		if owner, ok := arg.(value.Ref); ok && t.Count > 0 && owner.Index() != value.None {
			if v := e.entry(t, owner.Index()&t.Mask-t.From); v != nil {
				return v
			}
		}
		e.stack = append(e.stack, arg)
	}
	var result value.Value
	if n.recall {
		result = e.Recall(n.symbol, e.stack[mark:])
	} else {
		result = e.host.Call(n.symbol, e.stack[mark:])
	}
	e.stack = e.stack[:mark]
	return result
}

func (n *callNode) observed(e *Evaluator, t *Table) (result value.Value) {
	mark := len(e.stack)
	args := e.push(n.args)
	if t.Count > 0 && len(args) == 0 {
		result = e.entry(t, 0)
	} else if t.Count > 0 && value.Some(args[0]) {
		result = e.entry(t, value.Index(args[0])&t.Mask-t.From)
	}
	if result == nil {
		result = e.host.Call(n.symbol, args)
	}
	e.Observer(n.symbol, args, result)
	e.stack = e.stack[:mark]
	return result
}

// someNode is `some`, which is the commonest function by far.
type someNode struct {
	planned
	arg operand
}

func (n *someNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	return value.Bool(value.Some(evaluator(f).operand(&n.arg)))
}
