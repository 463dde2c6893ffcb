package expr

import (
	"math/bits"
	"slices"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Observer is told how expressions get their values.
type Observer interface {
	// Evaluating must call evaluate, and return its value.
	Evaluating(site Site, locals []value.Value, evaluate func() value.Value) value.Value
	Answered(s Symbol, args []value.Value, result value.Value)
}

// Evaluator runs Code for one goroutine. Anything that goes wrong is a panic with a
// value.Fault, after which the Evaluator must be Reset.
type Evaluator struct {
	// At is the place to which a fault is charged.
	At Site
	// Marks has the Mark of each Override that has applied.
	Marks []bool

	frame    interpreter.ExecutionFrame
	stack    []value.Value
	slots    []value.Value // of the running plan
	vars     *[]value.Value
	host     Host
	fuel     int
	depth    int
	plain    bool
	observer Observer
	linker   *Linker
	args     [2]value.Value // of a query that evaluates nothing
	lists    *value.Lists
	memo     memo
}

const maxDepth = 200

// Reset prepares the Evaluator for one piece of work, with a budget of steps.
func (e *Evaluator) Reset(host Host, linker *Linker, fuel int) {
	e.host, e.linker, e.fuel, e.stack, e.depth = host, linker, fuel, e.stack[:0], 0
	e.frame.Activation, e.vars, e.lists = e, host.Variables(), host.Lists()
	if e.memo.table == nil {
		e.memo.table = idleTables.Get().(*memoTable)
	}
}

// Refuel starts a new budget.
func (e *Evaluator) Refuel(fuel int) { e.fuel = fuel }

// Plainly stops or resumes all short cuts: the folding of expressions, and the reuse of results.
// Only while they are stopped can there be an Observer.
func (e *Evaluator) Plainly(plain bool, observer Observer) { e.plain, e.observer = plain, observer }

// Remembers reports whether results are being reused.
func (e *Evaluator) Remembers() bool { return !e.plain }

// ResolveName implements interpreter.Activation. No name is left for cel-go to resolve.
func (e *Evaluator) ResolveName(string) (any, bool) { return nil, false }

// Parent implements interpreter.Activation.
func (e *Evaluator) Parent() interpreter.Activation { return nil }

// Spend takes steps from the budget.
func (e *Evaluator) Spend(steps int) { e.charge(e.At, steps) }

func (e *Evaluator) charge(site Site, steps int) {
	if e.fuel -= steps; e.fuel < 0 {
		e.overrun(site)
	}
}

func (e *Evaluator) overrun(site Site) {
	if e.At = site; e.depth > maxDepth {
		value.Abortf("expressions call each other more than %d deep", maxDepth)
	}
	value.Abortf("the rules ran past the limit of work for one action")
}

// Mark returns the height of the scratch stack, for Release.
func (e *Evaluator) Mark() int { return len(e.stack) }

// Release frees everything allocated since a Mark.
func (e *Evaluator) Release(mark int) { e.stack = e.stack[:mark] }

// Alloc returns room for n values on the scratch stack. Its contents are unspecified.
func (e *Evaluator) Alloc(n int) []value.Value {
	top := len(e.stack)
	e.raise(top + n)
	return e.stack[top : top+n : top+n]
}

func (e *Evaluator) raise(height int) {
	if height > cap(e.stack) {
		e.stack = slices.Grow(e.stack, height+64)
	}
	e.stack = e.stack[:height]
}

// Eval runs an expression with the values of its scope.
func (e *Evaluator) Eval(c *Code, locals []value.Value) value.Value {
	p := &c.quick
	switch {
	case e.plain || !c.ready.Load():
		return e.evalSlowly(c, locals)
	case p.only >= 0:
		return locals[p.only]
	case p.constant != nil:
		return p.constant
	case p.slots > 0:
		return e.run(p, locals)
	}
	outer := e.At
	e.fuel--
	e.use(locals)
	result := p.root.Exec(&e.frame)
	e.At = outer
	return result
}

// use makes some values the slots. They often are already, and while the collector runs, to write them is dear.
func (e *Evaluator) use(slots []value.Value) {
	if len(slots) > 0 && (len(e.slots) != len(slots) || &e.slots[0] != &slots[0]) {
		e.slots = slots
	}
}

// Needs has a bit for each name in scope on which an expression's value can depend. Once it has been linked, they may be fewer than it mentions.
func (e *Evaluator) Needs(c *Code) uint64 {
	if e.plain || !c.ready.Load() {
		return c.Reads
	}
	return c.quick.reads
}

// EvalWith is Eval for values that are not in a list that lasts.
func (e *Evaluator) EvalWith(c *Code, locals ...value.Value) value.Value {
	mark := len(e.stack)
	e.stack = append(e.stack, locals...)
	result := e.Eval(c, e.stack[mark:])
	e.stack = e.stack[:mark]
	return result
}

// run gives a plan slots of its own, if it needs more than its scope has.
func (e *Evaluator) run(p *plan, locals []value.Value) value.Value {
	mark, outer := len(e.stack), e.At
	if e.slots, e.fuel = locals, e.fuel-1; p.slots > 0 {
		e.slots = e.Alloc(int(p.slots))
		for reads := p.reads; reads != 0; reads &= reads - 1 {
			slot := bits.TrailingZeros64(reads)
			e.slots[slot] = locals[slot]
		}
	}
	result := p.root.Exec(&e.frame)
	e.stack, e.At = e.stack[:mark], outer
	return result
}

func (e *Evaluator) evalSlowly(c *Code, locals []value.Value) value.Value {
	p := e.linker.planned(c, e.plain)
	if e.observer == nil || c.quiet {
		return e.run(p, locals)
	}
	return e.observer.Evaluating(c.Site, locals, func() value.Value { return e.run(p, locals) })
}

// descend is the start of a call that can run other plans. It returns the slots that ascend puts back.
func (e *Evaluator) descend(site Site) []value.Value {
	if e.depth, e.fuel = e.depth+1, e.fuel-1; e.depth > maxDepth || e.fuel < 0 {
		e.overrun(site)
	}
	return e.slots
}

func (e *Evaluator) ascend(slots []value.Value) { e.slots, e.depth = slots, e.depth-1 }

// checked turns one of cel-go's error values, such as a division by zero, into a Fault.
func checked(v value.Value) value.Value {
	if err, failed := v.(*types.Err); failed {
		value.Failf("%s", err.Error())
	}
	return v
}
