package interp

import (
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Hook is a Go function that a title's rules can call. It must give the same result for the same
// arguments, or games will not replay. An error from it is a [*Fault].
type Hook struct{ call rules.Hook }

// Scalar is a type that a hook can take or give.
type Scalar interface{ int | string | bool }

// Hook1 makes a hook of a function with one argument.
func Hook1[A, R Scalar](f func(A) (R, error)) Hook {
	return hook(func(a []value.Value) (R, error) { return f(unbox[A](a[0])) }, typeOf[A]())
}

// Hook2 makes a hook of a function with two arguments.
func Hook2[A, B, R Scalar](f func(A, B) (R, error)) Hook {
	return hook(func(a []value.Value) (R, error) { return f(unbox[A](a[0]), unbox[B](a[1])) }, typeOf[A](), typeOf[B]())
}

// Hook3 makes a hook of a function with three arguments.
func Hook3[A, B, C, R Scalar](f func(A, B, C) (R, error)) Hook {
	return hook(func(a []value.Value) (R, error) { return f(unbox[A](a[0]), unbox[B](a[1]), unbox[C](a[2])) },
		typeOf[A](), typeOf[B](), typeOf[C]())
}

func hook[R Scalar](f func([]value.Value) (R, error), params ...*value.Type) Hook {
	return Hook{rules.Hook{Params: params, Result: typeOf[R](), Call: func(a []value.Value) (v value.Value, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("%w: %v", rules.ErrPanicked, cause)
			}
		}()
		result, err := f(a)
		return box(result), err
	}}}
}

func box[T Scalar](x T) value.Value {
	switch x := any(x).(type) {
	case int:
		return value.Int(x)
	case bool:
		return value.Bool(x)
	}
	return value.String(any(x).(string))
}

func unbox[T Scalar](v value.Value) (x T) {
	switch into := any(&x).(type) {
	case *int:
		*into = value.AsInt(v)
	case *bool:
		*into = value.AsBool(v)
	case *string:
		*into = value.AsString(v)
	}
	return x
}

func typeOf[T Scalar]() *value.Type {
	var zero T
	return box(zero).Type().(*value.Type)
}
