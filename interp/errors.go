package interp

import (
	"context"
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

// Rule is a named entry of a title, as messages cite it.
type Rule struct {
	// Kind is the sort of entry, such as "move", "check" or "trigger".
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Says is the rule in one sentence.
	Says string `json:"says"`
	// Layer is the pack, title, variant or option that it comes from.
	Layer string `json:"layer"`
	Pos   Pos    `json:"pos"`
}

// Refusal is the error for an illegal action. The game is as it was.
type Refusal struct {
	// Rule is the rule that forbids the action.
	Rule *Rule
	// Detail says what was wrong or what would have been accepted, where the rule's sentence does not.
	Detail string
	// Progress is how far the action got in its move. Of several refusals, the furthest is the best reason.
	Progress int
	// Misnamed is whether the action names something that the game does not have.
	Misnamed bool

	detailFirst bool
}

func (r *Refusal) Error() string {
	return (&rules.Refusal{Rule: internalRule(r.Rule), Detail: r.Detail, DetailFirst: r.detailFirst}).Error()
}

// Fault is the error for a rule that went wrong in play, as by dividing by zero. The game is as it was.
type Fault struct {
	Rule *Rule
	// Pos is that of the expression or the effect that failed.
	Pos     Pos
	Message string
}

func (f *Fault) Error() string {
	return (&rules.Fault{Rule: internalRule(f.Rule), Pos: diag.Pos(f.Pos), Message: f.Message}).Error()
}

// Bug is the error for a panic inside Trestle during play. No title or record is to blame, and the game is as it was.
type Bug struct {
	// Cause is the panic's message, and Stack where it arose.
	Cause, Stack string
}

func (b *Bug) Error() string { return (*rules.Bug)(b).Error() }

var (
	// ErrNoTitle is wrapped by the error for a name that a Library does not have.
	ErrNoTitle = load.ErrNoTitle
	// ErrOver is the error for an action after the end of a game.
	ErrOver = play.ErrOver
)

// ActionError is the error for an action of a record that could not be replayed.
type ActionError struct {
	Action Action
	// Err is usually a [*Refusal] or a [*Fault].
	Err error
}

func (e *ActionError) Error() string {
	return fmt.Sprintf("action %d (%.1000s): %.2000v", e.Action.ID, e.Action, e.Err)
}

// Unwrap returns Err.
func (e *ActionError) Unwrap() error { return e.Err }

// actionError attributes an error of the engine, if there is one, to an action. A bug or a cancellation is not the action's.
func actionError(a Action, err error) error {
	if err == nil || errors.As(err, new(*rules.Bug)) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return publicError(err)
	}
	return &ActionError{a, publicError(err)}
}
