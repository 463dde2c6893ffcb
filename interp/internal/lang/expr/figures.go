package expr

import (
	"slices"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Figure is one side of a comparison of numbers.
type Figure struct {
	Value int
	// Name is that of the term, the field or the function that gave it, or empty if it was worked out or written in place.
	Name string
	// Of is the component that it was read from, or asked about, or nil.
	Of value.Value
}

// Comparison is two figures.
type Comparison struct {
	Left, Right Figure
	// Tie says, if they are equal, how Left must change for the result to: "lower", "higher" or "different".
	Tie string
}

// comparers has the Tie of each operator.
var comparers = map[string]string{operators.Less: "lower", operators.GreaterEquals: "lower", operators.Greater: "higher",
	operators.LessEquals: "higher", operators.Equals: "different", operators.NotEquals: "different"}

// Figures lists the comparisons of numbers that give a condition the result that it has. It follows logical operators,
// `all`, `exists`, `bind`, and calls of the title's functions, and evaluates what it meets afresh.
func (e *Evaluator) Figures(c *Code, locals []value.Value, result bool) []Comparison {
	outer := e.slots
	defer func() { e.slots = outer }()
	e.slots = append(slices.Clone(locals[:c.scope]), make([]value.Value, c.loops)...)
	return e.figures(c.whole, result)
}

// gives is false for a condition that has a fault, which the whole must have ignored.
func (e *Evaluator) gives(p *part, result bool) bool {
	at, fault := e.scan([]node{p.run}, result)
	return at == 0 && fault == nil
}

func (e *Evaluator) figures(p *part, result bool) (found []Comparison) {
	switch {
	case p.form == formUse:
		return e.figuresOfCall(p, result)
	case p.form == formLoop:
		return e.figuresOfLoop(p, result)
	case p.name == operators.LogicalNot:
		return e.figures(p.args[0], !result)
	case p.name == operators.Conditional && e.gives(p.args[0], true):
		return e.figures(p.args[1], result)
	case p.name == operators.Conditional:
		return e.figures(p.args[2], result)
	case p.name == operators.LogicalAnd || p.name == operators.LogicalOr:
		oneDecides := result == (p.name == operators.LogicalOr)
		for _, arg := range p.args {
			if !oneDecides {
				found = append(found, e.figures(arg, result)...)
			} else if e.gives(arg, result) {
				return e.figures(arg, result)
			}
		}
	case comparers[p.name] != "":
		if _, numbers := p.args[0].run(e).(types.Int); numbers {
			return []Comparison{{e.figure(p.args[0]), e.figure(p.args[1]), comparers[p.name]}}
		}
	}
	return found
}

func (e *Evaluator) figure(p *part) Figure {
	f := Figure{Value: value.AsInt(p.run(e))}
	if p.form == formSlot || p.form == formUse {
		f.Name = p.name
	}
	if p.form == formUse && len(p.args) == 1 {
		if of, isComponent := p.args[0].run(e).(value.Ref); isComponent {
			f.Of = of
		}
	}
	return f
}

func (e *Evaluator) figuresOfLoop(p *part, result bool) []Comparison {
	var items []value.Value
	switch source := p.args[0].run(e); {
	case p.name == bind:
		items = []value.Value{source}
	case p.name == "all" && !result, p.name == "exists" && result: // one item decides
		items = value.Items(source)
	}
	for _, item := range items {
		e.slots[p.slot] = item
		if e.gives(p.args[1], result) {
			return e.figures(p.args[1], result)
		}
	}
	return nil
}

func (e *Evaluator) figuresOfCall(p *part, result bool) []Comparison {
	if e.bindings[p.symbol].Function == nil {
		return nil
	}
	var args []value.Value
	for _, arg := range p.args {
		args = append(args, arg.run(e))
	}
	if c, scope := e.Decisive(p.symbol, args...); c != nil {
		return e.Figures(c, scope, result)
	}
	return nil
}

// Decisive finds the expression that gives a Function its value, with the values of its scope. An Override that
// reads `base` and leaves it as it was is passed over. The Code is nil if the Binding's Ask gives the value.
func (e *Evaluator) Decisive(s Symbol, args ...value.Value) (*Code, []value.Value) {
	b, scope, base := &e.bindings[s], append(slices.Clip(args), nil), len(args)
	for n, o := range slices.Backward(b.Function.Overrides) {
		if o.Value.reads(base) || o.When != nil && o.When.reads(base) {
			scope[base] = e.overridden(s, n, scope)
		}
		applies := o.When == nil || value.AsBool(e.Eval(o.When, scope))
		if applies && (!o.Value.reads(base) || !value.Same(e.Eval(o.Value, scope), scope[base])) {
			return o.Value, scope
		}
	}
	return b.Function.Base, args
}
