package rules

import (
	"context"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/expr"
	"github.com/trestle18xx/trestle/interp/internal/value"
	"github.com/trestle18xx/trestle/interp/internal/world"
)

// Runtime evaluates a Book's rules against one game. All its methods run inside Guard.
type Runtime struct {
	world.World
	Book *Book
	Calc expr.Evaluator
	// At is the expression or effect being run, to which a fault is charged.
	At *Expr
	// Search limits searches for routes. Its zero value means the usual budget, and no cancelling.
	Search struct {
		Context context.Context
		Budget  int
	}

	// Fired says, by rule, whether it has made a difference.
	Fired   []bool
	Witness *Witness

	sieves map[*Move][]sieve
	runs   map[value.Value]foundRun // by company
}

// Fault is a rule that went wrong in play, such as a division by zero or a trigger that never stops.
type Fault struct {
	Rule    *Rule
	Pos     diag.Pos
	Message string
}

func (f *Fault) Error() string {
	return fmt.Sprintf("%s: error in %s %s: %s", f.Pos, f.Rule.Kind, f.Rule.Name, f.Message)
}

// Guard runs a piece of work with a budget, and returns a *Fault if a rule goes wrong in it.
func (r *Runtime) Guard(fuel int, work func() error) (err error) {
	r.Calc.Reset(r, fuel)
	r.Reset()
	r.At = nil
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		round := r.Book.Rounds[r.State.Round.Kind]
		fault := &Fault{Rule: round.Rule, Pos: round.Pos, Message: fmt.Sprint(cause)}
		if r.At != nil {
			fault.Rule, fault.Pos = r.At.Rule, r.At.Text.Pos
		}
		if _, expected := cause.(value.Fault); !expected {
			fault.Message = "internal error: " + fault.Message
		}
		err = fault
	}()
	return work()
}

// Call implements expr.Host.
func (r *Runtime) Call(s expr.Symbol, args []value.Value) value.Value {
	return r.Book.symbols[s](r, args)
}

// Tables implements expr.Host.
func (r *Runtime) Tables() []expr.Table { return r.Book.tables }

// Variables implements expr.Host.
func (r *Runtime) Variables() *[]value.Value { return &r.State.Vars }

// Eval computes an expression.
func (r *Runtime) Eval(x *Expr, locals []value.Value) value.Value {
	outer := r.At
	r.At = x
	var v value.Value
	if r.Witness == nil {
		v = r.Calc.Eval(x.Program, locals)
	} else {
		v = r.witnessed(x, locals)
	}
	r.At = outer
	return v
}

// Holds tests a condition. An absent one holds.
func (r *Runtime) Holds(x *Expr, locals []value.Value) bool {
	return x == nil || value.AsBool(r.Eval(x, locals))
}

// Answer consults a decision point.
func (r *Runtime) Answer(f *Function, args []value.Value) value.Value {
	return r.Calc.Recall(f.symbol, args)
}

// Consult is Answer for arguments that are not yet on the scratch stack.
func (r *Runtime) Consult(f *Function, args ...value.Value) value.Value {
	mark := r.Calc.Mark()
	locals := r.Calc.Alloc(len(args))
	copy(locals, args)
	v := r.Answer(f, locals)
	r.Calc.Release(mark)
	return v
}

// answer uses a point's first n value rules. Earlier ones run only if a later one reads `base`.
func (r *Runtime) answer(f *Function, n int, args []value.Value) value.Value {
	for n > 0 {
		n--
		rule := &f.values[n]
		if rule.readsBase {
			if rule.when != nil && rule.when.Reads>>len(args) == 0 && !r.Holds(rule.when, args) {
				continue
			}
			mark := r.Calc.Mark()
			base := r.answer(f, n, args)
			locals := r.Calc.Alloc(len(args) + 1)
			locals[copy(locals, args)] = base
			if rule.when == nil || rule.when.Reads>>len(args) == 0 || r.Holds(rule.when, locals) {
				r.Fire(rule.value.Rule)
				base = r.Eval(rule.value, locals)
			}
			r.Calc.Release(mark)
			return base
		}
		if r.Holds(rule.when, args) {
			r.Fire(rule.value.Rule)
			return r.Eval(rule.value, args)
		}
	}
	return f.base(r, args)
}
