package expr

import (
	"cmp"
	"sync"

	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/stdlib"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// standardBindings has cel-go's implementation of each of its operators and functions, by overload or else by name.
var standardBindings = sync.OnceValue(func() map[string]*functions.Overload {
	all := map[string]*functions.Overload{}
	for _, f := range stdlib.Functions() {
		bindings, err := f.Bindings()
		if err != nil {
			panic(err) // they are cel-go's own
		}
		for _, b := range bindings {
			all[b.Operator] = b
		}
	}
	return all
})

// The outcomes of a comparison, as bits.
const (
	less = 1 << iota
	equal
	greater
)

// comparisons has the outcomes for which each comparison of numbers holds. They are the commonest operators.
var comparisons = map[string]uint8{
	overloads.LessInt64: less, overloads.LessEqualsInt64: less | equal,
	overloads.GreaterInt64: greater, overloads.GreaterEqualsInt64: greater | equal,
}

// operator applies one of cel-go's operators or functions. It returns nil if cel-go has none for these arguments.
func operator(name, overload string, args []node) node {
	switch left, right := args[0], args[len(args)-1]; {
	case name == operators.Equals || name == operators.NotEquals:
		want := name == operators.Equals
		return func(e *Evaluator) value.Value { return value.Bool(value.Same(left(e), right(e)) == want) }
	case name == operators.LogicalNot:
		return func(e *Evaluator) value.Value { return value.Bool(!value.AsBool(left(e))) }
	case comparisons[overload] != 0:
		holds := comparisons[overload]
		return func(e *Evaluator) value.Value {
			return value.Bool(holds>>(1+cmp.Compare(left(e).(types.Int), right(e).(types.Int)))&1 != 0)
		}
	}
	b := standardBindings()[overload]
	if b == nil {
		b = standardBindings()[name]
	}
	switch {
	case b == nil:
	case len(args) == 1 && b.Unary != nil:
		arg := args[0]
		return func(e *Evaluator) value.Value {
			v := arg(e)
			return checked(b.Unary(v), v)
		}
	case len(args) == 2 && b.Binary != nil:
		left, right := args[0], args[1]
		return func(e *Evaluator) value.Value {
			x, y := left(e), right(e)
			return checked(b.Binary(x, y), y)
		}
	}
	return nil
}
