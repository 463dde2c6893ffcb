package expr

import (
	"sync"

	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/stdlib"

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

// operator applies one of cel-go's operators or functions. It returns nil if cel-go has none for these arguments.
func operator(name, overload string, args []node) node {
	if name == operators.Equals || name == operators.NotEquals {
		left, right, want := args[0], args[1], name == operators.Equals
		return func(e *Evaluator) value.Value { return value.Bool(value.Same(left(e), right(e)) == want) }
	}
	b := standardBindings()[overload]
	if b == nil {
		b = standardBindings()[name]
	}
	switch {
	case b == nil:
	case len(args) == 1 && b.Unary != nil:
		arg := args[0]
		return func(e *Evaluator) value.Value { return checked(b.Unary(arg(e))) }
	case len(args) == 2 && b.Binary != nil:
		left, right := args[0], args[1]
		return func(e *Evaluator) value.Value { return checked(b.Binary(left(e), right(e))) }
	}
	return nil
}
