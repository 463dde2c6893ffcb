package expr

import (
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// plainNode answers any symbol, with no short cut.
type plainNode struct {
	planned
	symbol Symbol
	args   []operand
}

func (n *plainNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	mark := len(e.stack)
	e.push(n.args)
	args, outer := e.stack[mark:], e.descend(n.site)
	e.At = n.site
	result := e.answer(&e.linker.Bindings[n.symbol], args)
	if e.ascend(outer); e.observer != nil {
		e.observer.Answered(n.symbol, args, result)
	}
	e.stack = e.stack[:mark]
	return result
}

// variableNode reads a variable that has no owner.
type variableNode struct {
	planned
	offset int
	part   Parts
}

func (n *variableNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	e.memo.read |= n.part
	return (*e.vars)[n.offset]
}

// query is the part that all nodes share which ask the Host.
type query struct {
	planned
	ask   Ask
	reads Parts
}

func (q *query) answer(e *Evaluator, args []value.Value) value.Value {
	e.At = q.site
	e.memo.read |= q.reads
	return q.ask(e.host, args)
}

// answerDeeply is answer for a Host that may evaluate expressions in its turn.
func (q *query) answerDeeply(e *Evaluator, args []value.Value) value.Value {
	outer := e.descend(q.site)
	result := q.answer(e, args)
	e.ascend(outer)
	return result
}

// queryNode is any query. The three that follow are short cuts for those that evaluate nothing.
type queryNode struct {
	query
	args []operand
}

func (n *queryNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	mark := len(e.stack)
	e.push(n.args)
	result := n.answerDeeply(e, e.stack[mark:])
	e.stack = e.stack[:mark]
	return result
}

// slotQueryNode is a query whose arguments already lie in order in the slots.
type slotQueryNode struct {
	query
	from, to int
}

func (n *slotQueryNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	return n.answer(e, e.slots[n.from:n.to])
}

type unaryQueryNode struct {
	query
	arg node
}

func (n *unaryQueryNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	e.args[0] = n.arg.Exec(f)
	return n.answer(e, e.args[:1])
}

type binaryQueryNode struct {
	query
	first, second operand
}

func (n *binaryQueryNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	var first, second value.Value
	if n.first.node == nil {
		first = e.slots[n.first.slot]
	} else {
		first = n.first.node.Exec(f)
	}
	if n.second.node == nil {
		second = e.slots[n.second.slot]
	} else {
		second = n.second.node.Exec(f)
	}
	e.args = [2]value.Value{first, second}
	return n.answer(e, e.args[:])
}

// fieldNode reads a component's entry in a table, and asks the Host if it has none.
type fieldNode struct {
	query
	owner operand
	table Table
}

func (n *fieldNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	var owner value.Value
	if n.owner.node == nil {
		owner = e.slots[n.owner.slot]
	} else {
		owner = n.owner.node.Exec(f)
	}
	switch at := n.table.position(owner.(value.Ref)); {
	case at < 0:
	case n.table.Values == nil:
		e.memo.read |= n.reads
		return (*e.vars)[n.table.Offset+at]
	case n.table.Values[at] != nil:
		return n.table.Values[at]
	}
	e.args[0] = owner
	return n.answer(e, e.args[:1])
}

// stackedQueryNode is a query whose arguments are already on top of the stack.
type stackedQueryNode struct {
	query
	args int
}

func (n *stackedQueryNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	return n.answerDeeply(e, e.stack[len(e.stack)-n.args:])
}

// callNode runs a function that was too long to write out. Its first arguments may be on top of the stack already.
type callNode struct {
	planned
	callee  *plan
	stacked int
	args    []operand
}

func (n *callNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	base := len(e.stack) - n.stacked
	if len(n.args) > 0 {
		e.push(n.args)
	}
	e.raise(base + int(n.callee.slots))
	outer := e.descend(n.site)
	e.slots = e.stack[base:]
	result := n.callee.root.Exec(f)
	e.ascend(outer)
	e.stack = e.stack[:base]
	return result
}

// memoNode reuses the value of a loop, a call or a query whose inputs are in slots.
type memoNode struct {
	planned
	inputs
	work node
}

func (n *memoNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	return e.recalled(&n.inputs, e.slots, n.work)
}

// stackedMemoNode is the same for arguments that must be computed. Its work finds them on top of the stack.
type stackedMemoNode struct {
	memoNode
	args []operand
}

func (n *stackedMemoNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	mark := len(e.stack)
	e.push(n.args)
	result := e.recalled(&n.inputs, e.stack[mark:], n.work)
	e.stack = e.stack[:mark]
	return result
}
