package expr

import (
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// A list that is only joined to another, or used as the keys of a sort, need never be built.
// It is spread instead: its node pushes its items on the scratch stack, and has no value.

// spread plans a term that is a list.
func (p planner) spread(t *term) node {
	p.site = p.siteOf(t)
	at := planned{p.site}
	switch t.form {
	case listed:
		return &spreadItemsNode{at, p.operands(t.args)}
	case joined:
		return &spreadBothNode{at, p.spread(t.args[0]), p.spread(t.args[1])}
	case conditional:
		return &conditionalNode{at, p.node(t.args[0]), p.spread(t.args[1]), p.spread(t.args[2])}
	case binding:
		return &bindNode{at, t.slot, p.node(t.args[0]), p.spread(t.args[1])}
	case marking:
		return &markNode{at, t.mark, p.spread(t.args[0])}
	}
	return &spreadListNode{at, p.node(t)}
}

type spreadItemsNode struct {
	planned
	items []operand
}

func (n *spreadItemsNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	e.push(n.items)
	e.charge(n.site, len(n.items))
	return nil
}

type spreadListNode struct {
	planned
	list node
}

func (n *spreadListNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e, items := evaluator(f), value.Items(n.list.Exec(f))
	e.charge(n.site, len(items))
	e.stack = append(e.stack, items...)
	return nil
}

type spreadBothNode struct {
	planned
	first, second node
}

func (n *spreadBothNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	n.first.Exec(f)
	return n.second.Exec(f)
}

// listNode makes a list of what another spreads.
type listNode struct {
	planned
	spread node
}

func (n *listNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	mark := len(e.stack)
	n.spread.Exec(f)
	return e.listSince(mark)
}
