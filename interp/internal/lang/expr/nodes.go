package expr

import (
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

type node = interpreter.InterpretableV2

func evaluator(f *interpreter.ExecutionFrame) *Evaluator { return f.Activation.(*Evaluator) }

// planned is the part of a node that all of ours share. One that can fault first charges that to its site.
type planned struct{ site Site }

func (p *planned) ID() int64 { return int64(p.site) }

// Eval is the older half of cel-go's interface, which its own operators do not use.
func (p *planned) Eval(interpreter.Activation) value.Value {
	return types.NewErr("a rule runs only in the frame of an Evaluator")
}

// operand is an argument. Most are a slot, which needs no call to evaluate.
type operand struct {
	node node
	slot int
}

func (e *Evaluator) push(args []operand) {
	for i := range args {
		var v value.Value
		if arg := &args[i]; arg.node == nil {
			v = e.slots[arg.slot]
		} else {
			v = arg.node.Exec(&e.frame)
		}
		e.stack = append(e.stack, v)
	}
}

type slotNode struct {
	planned
	slot int
}

func (n *slotNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	return evaluator(f).slots[n.slot]
}

// pureNode applies a function that needs no game, and pays for the size of what it builds.
type pureNode struct {
	planned
	apply func(args []value.Value, zero value.Value) value.Value
	zero  value.Value
	args  []operand
}

func (n *pureNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	mark := len(e.stack)
	e.push(n.args)
	e.At = n.site
	result := n.apply(e.stack[mark:], n.zero)
	e.Spend(weight(e.stack[mark]) + weight(result))
	e.stack = e.stack[:mark]
	return result
}

// someNode is `some`, which is the commonest function by far, or its reverse.
type someNode struct {
	planned
	want bool
	arg  operand
}

func (n *someNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	if n.arg.node != nil {
		return value.Bool(value.Some(n.arg.node.Exec(f)) == n.want)
	}
	return value.Bool(value.Some(evaluator(f).slots[n.arg.slot]) == n.want)
}

// tableNode reads what was worked out beforehand for a component.
type tableNode struct {
	planned
	owner  operand
	table  Table
	afresh node
}

func (n *tableNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	var owner value.Value
	if n.owner.node == nil {
		owner = evaluator(f).slots[n.owner.slot]
	} else {
		owner = n.owner.node.Exec(f)
	}
	if at := n.table.position(owner.(value.Ref)); at >= 0 && n.table.Values[at] != nil {
		return n.table.Values[at]
	}
	return n.afresh.Exec(f)
}

type conditionalNode struct {
	planned
	condition, yes, no node
}

func (n *conditionalNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	if value.AsBool(n.condition.Exec(f)) {
		return n.yes.Exec(f)
	}
	return n.no.Exec(f)
}

type bindNode struct {
	planned
	slot        int
	bound, body node
}

func (n *bindNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e, v := evaluator(f), n.bound.Exec(f)
	e.slots[n.slot] = v
	return n.body.Exec(f)
}

type markNode struct {
	planned
	mark int
	body node
}

func (n *markNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	evaluator(f).Marks[n.mark] = true
	return n.body.Exec(f)
}

// guardNode makes a fault of an error from cel-go's operators.
type guardNode struct {
	planned
	body node
}

func (n *guardNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	v := n.body.Exec(f)
	if _, failed := v.(*types.Err); failed {
		evaluator(f).At = n.site
		checked(v)
	}
	return v
}
