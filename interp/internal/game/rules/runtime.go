package rules

import (
	"context"
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Runtime evaluates a Book's rules against one game. All its methods run inside Guard.
type Runtime struct {
	World *builtin.World
	Book  *Book
	Calc  expr.Evaluator
	// Search limits searches for routes. Its zero value means the usual budget, and no cancelling.
	Search struct {
		Context context.Context
		Budget  int
	}

	Witness *Witness

	reading            *runReading
	runBonuses         offeredBonuses
	sieves             map[*Move][]sieve
	bestRuns, readRuns lastRuns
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

// ErrPanicked is wrapped by the error of a hook that panicked, which CEL never ignores.
var ErrPanicked = errors.New("it panicked")

// Guard runs a piece of work with a budget, and returns a *Fault if a rule goes wrong in it.
func (r *Runtime) Guard(fuel int, work func() error) (err error) {
	r.Calc.Reset(r, &r.Book.linker, fuel)
	r.World.Reset()
	r.Calc.At = 0
	defer func() {
		if r.World.Rest(); r.World.State.Ended != "" { // little more will be asked, and the next game can use the memory
			r.Calc.Forget()
			r.World.Lists().Forget()
		}
		cause := recover()
		if cause == nil {
			return
		}
		round := r.Book.Rounds[r.World.State.Round.Kind]
		fault := &Fault{Rule: round.Rule, Pos: round.Pos, Message: "internal error: " + fmt.Sprint(cause)}
		if r.Calc.At != 0 {
			at := r.Book.sites[r.Calc.At-1]
			fault.Rule, fault.Pos = at.Rule, at.Text.Pos
		}
		if expected, ok := cause.(value.Fault); ok {
			fault.Message = expected.Fault()
		}
		err = fault
	}()
	return work()
}

// Blame charges any fault that follows to an expression or an effect.
func (r *Runtime) Blame(x *Expr) { r.Calc.At = x.Site }

// Variables implements expr.Host.
func (r *Runtime) Variables() *[]value.Value { return &r.World.State.Vars }

// Eval computes an expression.
func (r *Runtime) Eval(x *Expr, locals []value.Value) value.Value {
	return r.Calc.Eval(&x.Code, locals)
}

// Holds tests a condition. An absent one holds.
func (r *Runtime) Holds(x *Expr, locals []value.Value) bool {
	return x == nil || value.AsBool(r.Eval(x, locals))
}

// Consult answers a decision point.
func (r *Runtime) Consult(f *Function, args ...value.Value) value.Value {
	return r.Calc.EvalWith(f.call, args...)
}

// asking makes an expr.Ask of a question to a Runtime.
func asking(answer func(r *Runtime, args []value.Value) value.Value) expr.Ask {
	return func(h expr.Host, args []value.Value) value.Value { return answer(h.(*Runtime), args) }
}

// Lists implements expr.Host.
func (r *Runtime) Lists() *value.Lists { return r.World.Lists() }

// Reset implements expr.Host.
func (r *Runtime) Reset() { r.World.Reset() }
