package expr

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/traits"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// PureFunc is a function that needs no game.
type PureFunc struct {
	Decl
	apply func(args []value.Value, zero value.Value) value.Value
}

func pure(signature, doc string, apply func(a []value.Value, zero value.Value) value.Value) PureFunc {
	return PureFunc{Declare(signature, doc), apply}
}

func onInts(signature, doc string, f func(a, b int) int) PureFunc {
	return pure(signature, doc, func(a []value.Value, _ value.Value) value.Value {
		return value.Int(f(value.AsInt(a[0]), value.AsInt(a[1])))
	})
}

// onList is for a function that keeps some of a list's items.
func onList(signature, doc string, f func(l *value.List, arg value.Value) []value.Value) PureFunc {
	return pure(signature, doc, func(a []value.Value, _ value.Value) value.Value {
		list := a[0].(*value.List)
		if kept := f(list, a[len(a)-1]); len(kept) < len(list.Items) {
			return value.NewList(kept)
		}
		return list
	})
}

const longestRange, longestText = 10_000, 250_000

// Pure lists the functions that every title has, besides CEL's own.
var Pure = []PureFunc{
	pure("some(x: T): bool", "Whether x is something: not none, 0, false or empty. `has(x.f)` means `some(x.f)`.", nil),
	onInts("min(a: int, b: int): int", "The lesser number.", func(a, b int) int { return min(a, b) }),
	onInts("max(a: int, b: int): int", "The greater number.", func(a, b int) int { return max(a, b) }),
	onInts("div_up(a: int, b: int): int", "a divided by b, rounded up.", func(a, b int) int {
		if b == 0 {
			panic(value.Misfit{Message: "division by zero", Value: value.Int(b)})
		}
		if a == math.MinInt && b == -1 {
			value.Failf("integer overflow")
		}
		if a%b != 0 && (a < 0) == (b < 0) {
			return a/b + 1
		}
		return a / b
	}),
	pure("range(n: int): list(int)", "The numbers from 0 up to, but not including, n.", func(a []value.Value, _ value.Value) value.Value {
		n := value.AsInt(a[0])
		if n > longestRange {
			panic(value.Misfit{Message: fmt.Sprintf("range(%d) is over the limit of %d", n, longestRange), Value: a[0]})
		}
		return value.Range(n)
	}),
	pure("string.replace(old: string, new: string): string", "The string with each `old` changed to `new`.",
		func(a []value.Value, _ value.Value) value.Value {
			text, old, replacement := value.AsString(a[0]), value.AsString(a[1]), value.AsString(a[2])
			if size := len(text) + strings.Count(text, old)*(len(replacement)-len(old)); size > longestText {
				value.Failf("the result of replace would have %d bytes; the limit is %d", size, longestText)
			}
			return value.String(strings.ReplaceAll(text, old, replacement))
		}),
	pure("list(T).first(): T", "The first item, or none.", func(a []value.Value, zero value.Value) value.Value {
		if items := value.Items(a[0]); len(items) > 0 {
			return items[0]
		}
		return zero
	}),
	pure("list(T).last(): T", "The last item, or none.", func(a []value.Value, zero value.Value) value.Value {
		if items := value.Items(a[0]); len(items) > 0 {
			return items[len(items)-1]
		}
		return zero
	}),
	pure("list(T).index_of(x: T): int", "The position of x, from 0, or -1.", func(a []value.Value, _ value.Value) value.Value {
		return value.Int(a[0].(*value.List).IndexOf(a[1]))
	}),
	onList("list(T).take(n: int): list(T)", "The first n items.", func(l *value.List, n value.Value) []value.Value {
		return l.Items[:max(0, min(value.AsInt(n), len(l.Items)))]
	}),
	onList("list(T).after(x: T): list(T)", "The items after x, or all if it is not there.",
		func(l *value.List, x value.Value) []value.Value { return l.Items[l.IndexOf(x)+1:] }),
	onList("list(T).without(x: T): list(T)", "The items other than x.", func(l *value.List, x value.Value) []value.Value {
		if l.IndexOf(x) < 0 {
			return l.Items
		}
		return slices.DeleteFunc(slices.Clone(l.Items), func(item value.Value) bool { return value.Same(item, x) })
	}),
}

func pureDecls() []Decl {
	all := make([]Decl, len(Pure))
	for i, f := range Pure {
		all[i] = f.Decl
	}
	return all
}

// weight is what it costs to build or go through a value.
func weight(v value.Value) int {
	switch v := v.(type) {
	case *value.List:
		return len(v.Items)
	case types.String:
		return len(v)
	}
	return 0
}

func concatenate(args []value.Value, _ value.Value) value.Value {
	return args[0].(traits.Adder).Add(args[1])
}

func index(args []value.Value, _ value.Value) value.Value {
	found := args[0].(traits.Indexer).Get(args[1])
	if err, failed := found.(*types.Err); failed {
		misfit := value.Misfit{Message: err.Error(), Value: args[0], Key: args[1]}
		if _, isRef := args[1].(value.Ref); isRef {
			misfit.Message = "no such key: the table has no entry for the " + args[1].Type().TypeName()
		}
		panic(misfit)
	}
	return found
}
