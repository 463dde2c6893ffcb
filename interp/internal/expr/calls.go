package expr

import (
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/value"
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
	args := e.stack[mark:]
	e.At = n.site
	result := e.answer(&e.linker.Bindings[n.symbol], args)
	if e.observer != nil {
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

// queryNode asks the Host.
type queryNode struct {
	planned
	ask   Ask
	reads Parts
	args  []operand
}

func (n *queryNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	mark := len(e.stack)
	e.push(n.args)
	result := n.answer(e, e.stack[mark:])
	e.stack = e.stack[:mark]
	return result
}

func (n *queryNode) answer(e *Evaluator, args []value.Value) value.Value {
	e.At = n.site
	e.memo.read |= n.reads
	return n.ask(e.host, args)
}

// slotQueryNode is a query whose arguments already lie in order in the slots.
type slotQueryNode struct {
	queryNode
	from, to int
}

func (n *slotQueryNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	e.At = n.site
	e.memo.read |= n.reads
	return n.ask(e.host, e.stack[e.base+n.from:e.base+n.to])
}

// fieldNode reads a component's entry in a table, and asks the Host if it has none.
type fieldNode struct {
	queryNode
	owner operand
	table Table
}

func (n *fieldNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	var owner value.Value
	if n.owner.node == nil {
		owner = e.stack[e.base+n.owner.slot]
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
	return n.answer(e, []value.Value{owner})
}

// recallNode is a query whose last answer for the same arguments is reused while it stands.
type recallNode struct {
	queryNode
	memo uint32
}

func (n *recallNode) Exec(f *interpreter.ExecutionFrame) (result value.Value) {
	e := evaluator(f)
	mark := len(e.stack)
	e.push(n.args)
	if r, key := e.memo.find(n.memo, e.stack[mark:], 1<<len(n.args)-1); r == nil {
		result = n.answer(e, e.stack[mark:])
	} else if key.isNone() {
		result = r.result
	} else {
		outer := e.memo.begin()
		result = e.memo.keep(r, key, outer, n.answer(e, e.stack[mark:]))
	}
	e.stack = e.stack[:mark]
	return result
}

// callNode runs a function that was too long to write out, unless its last value for the same arguments stands.
type callNode struct {
	planned
	callee *plan
	args   []operand
}

func (n *callNode) Exec(f *interpreter.ExecutionFrame) (result value.Value) {
	e := evaluator(f)
	base := len(e.stack)
	e.push(n.args)
	if r, key := e.memo.find(n.callee.memo, e.stack[base:], n.callee.reads); r == nil {
		result = n.call(e, base)
	} else if key.isNone() {
		result = r.result
	} else {
		outer := e.memo.begin()
		result = e.memo.keep(r, key, outer, n.call(e, base))
	}
	e.stack = e.stack[:base]
	return result
}

func (n *callNode) call(e *Evaluator, base int) value.Value {
	e.raise(base + n.callee.slots)
	outer := e.base
	if e.base, e.depth, e.fuel = base, e.depth+1, e.fuel-1; e.depth > maxDepth || e.fuel < 0 {
		e.overrun(n.site)
	}
	result := n.callee.root.Exec(&e.frame)
	e.base, e.depth = outer, e.depth-1
	return result
}

// memoNode reuses the value of a loop.
type memoNode struct {
	planned
	memo  uint32
	reads uint64
	loop  node
}

func (n *memoNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	r, key := e.memo.find(n.memo, e.stack[e.base:], n.reads)
	if r == nil {
		return n.loop.Exec(f)
	}
	if key.isNone() {
		return r.result
	}
	outer := e.memo.begin()
	return e.memo.keep(r, key, outer, n.loop.Exec(f))
}
