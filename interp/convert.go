package interp

import (
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/tool/complete"
)

// The engine cannot import this package, so it has its own copies of a few public types. They are converted here.

// publicError gives an error of the engine its public type. Every such error that this package returns goes through it.
func publicError(err error) error {
	if err == nil {
		return nil
	}
	var (
		refusal  *rules.Refusal
		fault    *rules.Fault
		mistakes diag.List
		public   error
	)
	switch {
	case errors.As(err, &refusal):
		public = &Refusal{publicRule(refusal.Rule), refusal.Detail, refusal.Progress, refusal.Misnamed}
	case errors.As(err, &fault):
		public = &Fault{publicRule(fault.Rule), Pos(fault.Pos), fault.Message}
	case errors.As(err, &mistakes):
		public = publicDiagnostics(mistakes)
	default:
		return err
	}
	if public.Error() != err.Error() { // it was wrapped: keep that message, and let errors.As find the public type
		return fmt.Errorf("%w%.0w", err, public)
	}
	return public
}

func publicDiagnostic(d diag.Diagnostic) Diagnostic {
	return Diagnostic{Pos(d.Pos), Severity(d.Severity), d.Code, d.Message, d.Source}
}

func internalDiagnostic(d Diagnostic) diag.Diagnostic {
	return diag.Diagnostic{Pos: diag.Pos(d.Pos), Severity: diag.Severity(d.Severity), Code: d.Code, Message: d.Message, Source: d.Source}
}

func publicDiagnostics(l diag.List) Diagnostics { return convert(l, publicDiagnostic) }

func (l Diagnostics) internal() diag.List { return convert(l, internalDiagnostic) }

func publicRule(r *rules.Rule) *Rule { return &Rule{r.Kind, r.Name, r.Says, r.Layer, Pos(r.Pos)} }

func internalRule(r *Rule) *rules.Rule {
	return &rules.Rule{Kind: r.Kind, Name: r.Name, Says: r.Says, Layer: r.Layer, Pos: diag.Pos(r.Pos)}
}

// publicReasons makes one copy of each rule, so that callers can compare the pointers.
func publicReasons(reasons []rules.Reason) []Reason {
	copies := map[*rules.Rule]*Rule{}
	return convert(reasons, func(r rules.Reason) Reason {
		if copies[r.Rule] == nil {
			copies[r.Rule] = publicRule(r.Rule)
		}
		inputs := each(r.Inputs, func(i rules.Input) Input { return Input(i) })
		return Reason{r.Depth, copies[r.Rule], Pos(r.Pos), r.Expression, inputs, r.Value, r.Effect}
	})
}

func publicHints(h complete.Hints) Hints {
	return Hints{h.Start, h.End, convert(h.Choices, func(c complete.Hint) Hint { return Hint(c) })}
}

// each maps a function over a list. It never gives nil, so that JSON has an array.
func each[A, B any](items []A, f func(A) B) []B {
	out := make([]B, len(items))
	for i := range items {
		out[i] = f(items[i])
	}
	return out
}

// convert is like each, but nil stays nil.
func convert[A, B any](items []A, f func(A) B) []B {
	if items == nil {
		return nil
	}
	return each(items, f)
}

// copyOf is like slices.Clone, but never gives nil.
func copyOf[T any](items []T) []T { return append([]T{}, items...) }
