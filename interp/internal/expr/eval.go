package expr

import (
	"slices"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/value"
)

// Host answers the calls that programs make. It must not keep args.
type Host interface {
	Call(s Symbol, args []value.Value) value.Value
	// Tables has an entry for each symbol, and Variables holds what some of those refer to.
	Tables() []Table
	Variables() *[]value.Value
}

// Evaluator runs programs for one goroutine. Anything that goes wrong is a panic with a
// value.Fault, after which the Evaluator must be Reset.
type Evaluator struct {
	// Observer, if set, is told of every answer that a program gets from its Host.
	Observer func(s Symbol, args []value.Value, result value.Value)

	host   Host
	tables []Table
	vars   *[]value.Value
	fuel   int
	frame  interpreter.ExecutionFrame
	locals []value.Value
	stack  []value.Value
	base   int // of the running program's loop variables
	depth  int
	memo   memo
}

const maxDepth = 200

// Reset prepares the Evaluator for one piece of work, with a budget of steps.
func (e *Evaluator) Reset(host Host, fuel int) {
	e.host, e.fuel, e.stack, e.depth = host, fuel, e.stack[:0], 0
	e.frame.Activation, e.tables, e.vars = e, host.Tables(), host.Variables()
}

// ResolveName implements interpreter.Activation. No name is left for cel-go to resolve.
func (e *Evaluator) ResolveName(string) (any, bool) { return nil, false }

// Parent implements interpreter.Activation.
func (e *Evaluator) Parent() interpreter.Activation { return nil }

// Spend takes steps from the budget.
func (e *Evaluator) Spend(steps int) {
	if e.fuel -= steps; e.fuel < 0 {
		value.Failf("the rules ran past the limit of work for one action")
	}
}

// Mark returns the height of the scratch stack, for Release.
func (e *Evaluator) Mark() int { return len(e.stack) }

// Release frees everything allocated since a Mark.
func (e *Evaluator) Release(mark int) { e.stack = e.stack[:mark] }

// Alloc returns room for n values on the scratch stack. Its contents are unspecified.
func (e *Evaluator) Alloc(n int) []value.Value {
	top := len(e.stack)
	e.stack = slices.Grow(e.stack, n)[:top+n]
	return e.stack[top : top+n : top+n]
}

// Eval runs a program with the values of its scope.
func (e *Evaluator) Eval(p *Program, locals []value.Value) value.Value {
	if p.only.sort == local {
		return locals[p.only.slot]
	}
	if p.only.sort == literal {
		return p.only.value
	}
	outerLocals, outerBase := e.enter(p, locals)
	result := checked(p.root.Exec(&e.frame))
	e.stack = e.stack[:e.base]
	e.locals, e.base, e.depth = outerLocals, outerBase, e.depth-1
	return result
}

// Args evaluates the arguments of a program that has a Head. They stay on the scratch stack.
func (e *Evaluator) Args(p *Program, locals []value.Value) []value.Value {
	outerLocals, outerBase := e.enter(p, locals)
	args := e.push(p.root.(*callNode).args)
	e.locals, e.base, e.depth = outerLocals, outerBase, e.depth-1
	return args
}

func (e *Evaluator) enter(p *Program, locals []value.Value) (outerLocals []value.Value, outerBase int) {
	e.depth++
	e.fuel--
	outerLocals, outerBase = e.locals, e.base
	e.locals, e.base = locals, len(e.stack)
	if p.loopDepth > 0 || e.depth > maxDepth || e.fuel < 0 {
		e.makeRoom(p)
	}
	return outerLocals, outerBase
}

func (e *Evaluator) makeRoom(p *Program) {
	if e.depth > maxDepth {
		value.Failf("expressions call each other more than %d deep", maxDepth)
	}
	e.Spend(0)
	e.Alloc(p.loopDepth)
}

func (e *Evaluator) push(args []operand) []value.Value {
	mark := len(e.stack)
	for i := range args {
		v := e.operand(&args[i])
		e.stack = append(e.stack, v)
	}
	return e.stack[mark:]
}

// checked turns one of cel-go's error values, such as a division by zero, into a Fault.
func checked(v value.Value) value.Value {
	if err, failed := v.(*types.Err); failed {
		panic(value.Fault(err.Error()))
	}
	return v
}

type node = interpreter.InterpretableV2

func evaluator(f *interpreter.ExecutionFrame) *Evaluator { return f.Activation.(*Evaluator) }

// planned is the part of an interpreter node that all of ours share.
type planned struct {
	id   int64
	self node
}

func (p *planned) ID() int64 { return p.id }

func (p *planned) Eval(a interpreter.Activation) value.Value {
	return p.self.Exec(interpreter.AsFrame(a))
}

func (p *planned) bind(id int64, self node) { p.id, p.self = id, self }

type localNode struct {
	planned
	slot int
}

func (n *localNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	return evaluator(f).locals[n.slot]
}

type itemNode struct {
	planned
	slot int
}

func (n *itemNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e := evaluator(f)
	return e.stack[e.base+n.slot]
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
	args := e.push(n.args)
	result := n.apply(args, n.zero)
	if len(args) > 0 {
		e.Spend(weight(args[0]) + weight(result))
	}
	e.stack = e.stack[:mark]
	return result
}

func weight(v value.Value) int {
	switch v := v.(type) {
	case *value.List:
		return len(v.Items)
	case types.String:
		return len(v)
	}
	return 0
}

func makeList(args []value.Value, _ value.Value) value.Value { return value.CopyList(args) }

func add(args []value.Value, _ value.Value) value.Value { return args[0].(traits.Adder).Add(args[1]) }

func index(args []value.Value, _ value.Value) value.Value {
	if table, ok := args[0].(traits.Mapper); ok {
		if found, ok := table.Find(args[1]); ok {
			return found
		}
		if _, isRef := args[1].(value.Ref); isRef {
			value.Failf("no such key: the table has no entry for this %s", args[1].Type().TypeName())
		}
	}
	return checked(args[0].(traits.Indexer).Get(args[1]))
}

type conditionalNode struct {
	planned
	condition, yes, no node
}

func (n *conditionalNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	if value.AsBool(checked(n.condition.Exec(f))) {
		return n.yes.Exec(f)
	}
	return n.no.Exec(f)
}
