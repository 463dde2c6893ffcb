package expr

import (
	"slices"

	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// fold simplifies a term whose arguments are already linked. It drops nothing that would have been
// evaluated, so the same rules fire and the same faults arise.
func (l *Linker) fold(t *term) *term {
	if t = l.simplify(t); t.form == operation || t.form == applied || t.form == joined || t.form == something || t.form == nothing || t.form == conditional || l.isFact(t) {
		if table := l.tabulate(t); table != nil {
			return table
		}
	}
	return t
}

func (l *Linker) isFact(t *term) bool { return t.form == named && l.factsOf(t) != nil }

func (l *Linker) simplify(t *term) *term {
	switch {
	case t.form == guarded && !t.args[0].mayErr():
		return t.args[0]
	case t.form == conditional && t.args[0].form == constant:
		if value.AsBool(t.args[0].value) {
			return t.args[1]
		}
		return t.args[2]
	case t.form == conditional && t.args[0].isOperator(operators.LogicalNot):
		return t.with(t.args[0].args[0], t.args[2], t.args[1])
	case t.isOperator(operators.LogicalAnd):
		return foldLogic(t, types.False)
	case t.isOperator(operators.LogicalOr):
		return foldLogic(t, types.True)
	case t.isOperator(operators.LogicalNot) && t.args[0].form == something:
		return &term{form: nothing, site: t.args[0].site, args: t.args[0].args}
	case t.form == marking || t.form == asking || t.form == looping || slices.ContainsFunc(t.args, func(arg *term) bool { return arg.form != constant }):
		return t
	case t.form == named:
		table := &l.Bindings[t.symbol].Table
		if at := table.positionOf(valuesOf(t.args)); at >= 0 && table.Values != nil && table.Values[at] != nil {
			return constantOf(table.Values[at])
		}
		return t
	}
	e, root := l.trial(t)
	if v := e.try(root); v != nil {
		return constantOf(v)
	}
	return t
}

func valuesOf(constants []*term) []value.Value {
	return value.MapList(constants, func(t *term) value.Value { return t.value }).Items
}

// foldLogic makes one operator of a chain of && or of ||, without the operands that cannot matter.
func foldLogic(t *term, decisive types.Bool) *term {
	var operands []*term
	for _, arg := range t.args {
		if arg.isOperator(t.operator) {
			operands = append(operands, arg.args...)
		} else if arg.form != constant || arg.value == decisive {
			operands = append(operands, arg)
		}
	}
	if i := slices.IndexFunc(operands, func(o *term) bool { return o.form == constant }); i >= 0 {
		operands = operands[:i+1]
	}
	switch len(operands) {
	case 0:
		return constantOf(!decisive)
	case 1:
		return operands[0]
	}
	return t.with(operands...)
}

// trial plans a term that needs no game, with an Evaluator to try it in.
func (l *Linker) trial(t *term) (*Evaluator, node) {
	e := &Evaluator{lists: &l.lists}
	e.frame.Activation = e
	return e, planner{Linker: l}.node(t)
}

// try returns nil if a node fails or is much work. That is then left for play.
func (e *Evaluator) try(root node) value.Value {
	const fuel = 1000
	defer func() { _ = recover() }()
	e.fuel, e.stack = fuel, e.stack[:0]
	return root.Exec(&e.frame)
}
