package expr

import (
	"sync/atomic"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Tuple is some expressions that are always evaluated together, such as the arguments of an effect.
// They are planned as one, so that those which are only a name or a constant cost next to nothing.
type Tuple struct {
	ready    atomic.Bool // operands have been made
	slots    int32
	operands []operand
	// Codes must not change once it has been evaluated.
	Codes []*Code
}

// Constant returns a Code that gives a value.
func Constant(v value.Value) *Code {
	return &Code{Program: &Program{root: constantOf(v)}, quiet: true}
}

// EvalTuple pushes the values of a Tuple on the scratch stack, and returns them. Whatever lies in
// locals beyond the Tuple's scope, up to their capacity, may be overwritten.
func (e *Evaluator) EvalTuple(t *Tuple, locals []value.Value) []value.Value {
	mark, outer := len(e.stack), e.At
	if e.plain || !t.ready.Load() || int(t.slots) > cap(locals) {
		return e.evalTupleSlowly(t, locals)
	}
	e.fuel--
	e.use(locals[:cap(locals)])
	e.push(t.operands)
	e.At = outer
	return e.stack[mark:]
}

func (e *Evaluator) evalTupleSlowly(t *Tuple, locals []value.Value) []value.Value {
	if !e.plain {
		if !t.ready.Load() {
			e.linker.planTuple(t)
		}
		roomy := make([]value.Value, max(len(locals), int(t.slots)))
		copy(roomy, locals)
		return e.EvalTuple(t, roomy)
	}
	mark := len(e.stack)
	for _, c := range t.Codes {
		v := e.Eval(c, locals)
		e.stack = append(e.stack, v)
	}
	return e.stack[mark:]
}

func (l *Linker) planTuple(t *Tuple) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if t.ready.Load() {
		return
	}
	t.operands = make([]operand, len(t.Codes))
	for i, c := range t.Codes {
		linked := l.linked(c)
		t.operands[i], t.slots = planner{l, false, c.Site}.operand(linked), max(t.slots, int32(linked.frame()))
	}
	t.ready.Store(true)
}
