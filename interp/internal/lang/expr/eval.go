package expr

import (
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Site numbers the places in a Title to which a fault can be charged. No place is 0.
type Site int32

// Code is a Program at one place in one Title.
type Code struct {
	body // a copy of the Program's, to have it at hand
	Site Site
	*Program
}

// At places a Program, which may be nil if the place is only for faults.
func (p *Program) At(site Site) Code {
	if p == nil {
		return Code{Site: site}
	}
	return Code{p.body, site, p}
}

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
	// Fired is set for the Rule of each Override that has applied.
	Fired []bool
	// Observer may be nil.
	Observer Observer

	host     Host
	bindings []Binding // by symbol
	vars     *[]value.Value
	stack    []value.Value // arguments, and the items of lists that are being built
	slots    []value.Value // of the running Program: its scope, and then its loop variables
	fuel     int
	budget   int // the fuel that it began with
	depth    int

	version *uint64
	results *[cachedResults]*cachedResult
	reads   readLog
	answers answerLog
}

// node is a part of a Program, ready to run.
type node func(e *Evaluator) value.Value

const maxDepth = 200

// Reset prepares the Evaluator for one piece of work, with a budget of steps.
func (e *Evaluator) Reset(host Host, bindings []Binding, fuel int) {
	e.host, e.bindings, e.vars, e.version = host, bindings, host.Variables(), host.Version()
	e.At, e.stack, e.depth, e.answers.of = 0, e.stack[:0], 0, nil
	e.Refuel(fuel)
}

// Refuel starts a new budget.
func (e *Evaluator) Refuel(fuel int) { e.fuel, e.budget = fuel, fuel }

// Fuel is what is left of the budget.
func (e *Evaluator) Fuel() int { return e.fuel }

// Spend takes steps from the budget.
func (e *Evaluator) Spend(steps int) {
	e.fuel -= steps
	if e.fuel < 0 {
		e.overrun()
	}
}

// overrun reports the limit that has been passed. It stays out of line, so that Spend is small enough to be inlined.
//
//go:noinline
func (e *Evaluator) overrun() {
	if e.fuel >= 0 {
		value.Abortf("expressions call each other more than %d deep", maxDepth)
	}
	value.Abortf("the rules ran past the limit of work for one action, which is %d steps", e.budget)
}

// Eval runs an expression with the values of its scope.
func (e *Evaluator) Eval(c *Code, locals []value.Value) value.Value {
	return e.run(c, locals, e.Observer != nil)
}

func (e *Evaluator) observe(c *Code, locals []value.Value) value.Value {
	return e.Observer.Evaluating(c.Site, locals, func() value.Value { return e.run(c, locals, false) })
}

func (e *Evaluator) run(c *Code, locals []value.Value, tell bool) value.Value {
	if tell && !c.unwritten {
		return e.observe(c, locals)
	}
	at, slots := e.At, e.slots
	e.At, e.slots = c.Site, locals
	e.fuel--
	e.depth++
	if e.fuel < 0 || e.depth > maxDepth {
		e.overrun()
	}
	result := c.root(e)
	e.depth--
	e.At, e.slots = at, slots
	return result
}

// withLoops gives a whole expression a copy of its scope, with room for the variables of its loops.
//
//go:noinline
func withLoops(whole node, scope, loops int) node {
	if loops == 0 {
		return whole
	}
	return func(e *Evaluator) value.Value {
		height := len(e.stack)
		e.pushValues(e.slots[:scope])
		e.slots = e.grow(height, loops)
		result := whole(e)
		e.stack = e.stack[:height]
		return result
	}
}

// grow puts some empty slots on the stack, and returns what then lies on it from a height.
func (e *Evaluator) grow(height, slots int) []value.Value {
	for range slots {
		e.stack = append(e.stack, nil)
	}
	return e.stack[height:]
}

// Call gives a symbol's value for some arguments.
func (e *Evaluator) Call(s Symbol, site Site, args ...value.Value) value.Value {
	base, at := len(e.stack), e.At
	e.pushValues(args)
	e.At = site
	result := e.answer(s, e.stack[base:])
	e.stack = e.stack[:base]
	e.At = at
	return result
}

// WithLocals lends some slots on the stack to a function, for as long as it runs.
func (e *Evaluator) WithLocals(slots int, work func(locals []value.Value) bool) bool {
	height := len(e.stack)
	result := work(e.grow(height, slots))
	e.stack = e.stack[:height]
	return result
}

// push evaluates some nodes onto the stack, and returns its height before.
func (e *Evaluator) push(nodes []node) (base int) {
	base = len(e.stack)
	for _, n := range nodes {
		v := n(e)
		e.stack = append(e.stack, v)
	}
	return base
}

// pushValues is for a few values.
func (e *Evaluator) pushValues(values []value.Value) {
	for _, v := range values { //nolint:staticcheck // append would call the runtime to copy them
		e.stack = append(e.stack, v)
	}
}

// popList makes a list of what lies on the stack from a height.
func (e *Evaluator) popList(base int) value.Value {
	list := value.CopyList(e.stack[base:])
	e.stack = e.stack[:base]
	return list
}

// checked turns one of cel-go's error values, such as a division by zero, into a Fault that lies in an operand.
func checked(v, operand value.Value) value.Value {
	if err, failed := v.(*types.Err); failed {
		panic(value.Misfit{Message: err.Error(), Value: operand})
	}
	return v
}
