package expr

import (
	"strconv"

	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// typedOverloads are registered with cel-go for operands whose types its checker has settled. Its
// general bindings ask each operand for its type and traits again, and box every number afresh.
// Arithmetic that could overflow or divide by zero is still left to them.
var typedOverloads = []*functions.Overload{
	{Operator: overloads.LogicalNot, Unary: func(a value.Value) value.Value { return !a.(types.Bool) }},
	{Operator: overloads.SizeList, Unary: sizeOfList},
	{Operator: overloads.SizeListInst, Unary: sizeOfList},
	{Operator: overloads.InList, Binary: func(a, b value.Value) value.Value { return b.(*value.List).Contains(a) }},
	{Operator: overloads.LessInt64, Binary: func(a, b value.Value) value.Value { return value.Bool(a.(types.Int) < b.(types.Int)) }},
	{Operator: overloads.LessEqualsInt64, Binary: func(a, b value.Value) value.Value { return value.Bool(a.(types.Int) <= b.(types.Int)) }},
	{Operator: overloads.GreaterInt64, Binary: func(a, b value.Value) value.Value { return value.Bool(a.(types.Int) > b.(types.Int)) }},
	{Operator: overloads.GreaterEqualsInt64, Binary: func(a, b value.Value) value.Value { return value.Bool(a.(types.Int) >= b.(types.Int)) }},
	{Operator: overloads.IntToString, Unary: func(a value.Value) value.Value { return value.String(strconv.FormatInt(int64(a.(types.Int)), 10)) }},
	{Operator: overloads.NegateInt64, Unary: func(a value.Value) value.Value {
		if x, _, ok := small(a, a); ok {
			return value.Int64(-x)
		}
		return a.(types.Int).Negate()
	}},
	{Operator: overloads.AddInt64, Binary: func(a, b value.Value) value.Value {
		if x, y, ok := small(a, b); ok {
			return value.Int64(x + y)
		}
		return a.(types.Int).Add(b)
	}},
	{Operator: overloads.SubtractInt64, Binary: func(a, b value.Value) value.Value {
		if x, y, ok := small(a, b); ok {
			return value.Int64(x - y)
		}
		return a.(types.Int).Subtract(b)
	}},
	{Operator: overloads.MultiplyInt64, Binary: func(a, b value.Value) value.Value {
		if x, y, ok := small(a, b); ok {
			return value.Int64(x * y)
		}
		return a.(types.Int).Multiply(b)
	}},
	{Operator: overloads.DivideInt64, Binary: func(a, b value.Value) value.Value {
		if x, y, ok := small(a, b); ok && y != 0 {
			return value.Int64(x / y)
		}
		return a.(types.Int).Divide(b)
	}},
}

func sizeOfList(list value.Value) value.Value { return value.Int(len(value.Items(list))) }

// small unboxes two numbers, and reports whether both fit in 32 bits.
func small(a, b value.Value) (x, y int64, ok bool) {
	x, y = int64(a.(types.Int)), int64(b.(types.Int))
	return x, y, x == int64(int32(x)) && y == int64(int32(y))
}
