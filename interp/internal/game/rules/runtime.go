package rules

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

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
	// Context, unless it is nil, abandons the work in hand when it ends.
	Context context.Context
	Search  Search
	// Trace is nil unless an action is being explained.
	Trace *Trace
	// Elaborating says that a refusal will be shown, and so is worth wording in full.
	Elaborating bool

	// otherReckoning says that a recorded run is being read again, with the bonuses that have `instead_of`.
	otherReckoning bool
}

// Fault is a rule that went wrong in play, such as a division by zero or a trigger that never stops.
type Fault struct {
	Rule    *Rule
	Pos     diag.Pos
	Message string

	misfit bool // it lies in a value, which may be the title's data
}

func (f *Fault) Error() string {
	return fmt.Sprintf("%s: error in %s %s: %s", f.Pos, f.Rule.Kind, f.Rule.Name, f.Message)
}

// ErrPanicked is wrapped by the error of a hook that panicked, which CEL never ignores.
var ErrPanicked = errors.New("it panicked")

// Bug is a panic of the interpreter's own, which is no fault of any rule.
type Bug struct {
	// Cause is the panic's message, and Stack where it arose.
	Cause, Stack string
}

func (b *Bug) Error() string {
	return "a bug in Trestle, and not in the title or the game: " + b.Cause + "\n" + b.Stack
}

// cancelled is the panic that abandons a piece of work whose context has ended.
type cancelled struct{ err error }

// StopIfCancelled abandons the work in hand if the Context has ended. Guard then returns the Context's error.
func (r *Runtime) StopIfCancelled() {
	if r.Context != nil && r.Context.Err() != nil {
		panic(cancelled{r.Context.Err()})
	}
}

// Guard runs a piece of work with a budget. It returns a *Fault if a rule goes wrong in it, and a *Bug if the interpreter does.
func (r *Runtime) Guard(fuel int, work func() error) (err error) {
	r.Calc.Reset(r, r.Book.bindings, fuel)
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case cancelled:
			err = cause.err
		case value.Fault:
			err = r.fault(builtin.AsMisfit(cause))
		default:
			err = &Bug{fmt.Sprint(cause), string(debug.Stack())}
		}
	}()
	r.StopIfCancelled()
	return work()
}

func (r *Runtime) fault(m value.Misfit) *Fault {
	message := m.Message
	if key, isComponent := m.Key.(value.Ref); isComponent {
		message += " " + r.World.Describe(key)
	}
	if data, observed := r.Calc.Observer.(*dataReads); observed {
		message += r.citations(m, data.reads)
	}
	if r.Calc.At == 0 {
		round := r.Book.Rounds[r.World.State.Round.Kind]
		return &Fault{Rule: round.Rule, Pos: round.Pos, Message: message}
	}
	at := r.Book.sites[r.Calc.At-1]
	return &Fault{Rule: at.Rule, Pos: at.Text.Pos, Message: message, misfit: m.Value != nil}
}

// Blame charges any fault that follows to an expression or an effect.
func (r *Runtime) Blame(x *Expr) { r.Calc.At = x.Site }

// Variables implements expr.Host.
func (r *Runtime) Variables() *[]value.Value { return &r.World.State.Vars }

// Version implements expr.Host.
func (r *Runtime) Version() *uint64 { return r.World.Version() }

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
	return r.Calc.Call(f.symbol, f.site, args...)
}

// asking makes an expr.Ask of a question to a Runtime.
func asking(answer func(r *Runtime, args []value.Value) value.Value) expr.Ask {
	return func(h expr.Host, args []value.Value) value.Value { return answer(h.(*Runtime), args) }
}
