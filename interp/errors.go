package interp

import (
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

type (
	// Pos is a place in a source file.
	Pos = diag.Pos
	// Diagnostic is one mistake in a title.
	Diagnostic = diag.Diagnostic
	// Severity says how bad a Diagnostic is.
	Severity = diag.Severity
	// Diagnostics is the error for a title that has mistakes.
	Diagnostics = diag.List
	// Rule is a named entry of a title, with its sentence and its position.
	Rule = rules.Rule
	// Refusal is the error for an illegal action. The game is as it was.
	Refusal = rules.Refusal
	// Fault is the error for a rule that went wrong in play. The game is as it was.
	Fault = rules.Fault
)

// The severities.
const (
	SeverityError   = diag.Error
	SeverityWarning = diag.Warning
)

var (
	// ErrNoTitle is wrapped by the error for a name that a Library does not have.
	ErrNoTitle = load.ErrNoTitle
	// ErrOver is the error for an action after the end of a game.
	ErrOver = play.ErrOver
)

// ActionError is the error for an action of a record that could not be replayed.
type ActionError struct {
	Action Action
	Err    error
}

func (e *ActionError) Error() string {
	return fmt.Sprintf("action %d (%.1000s): %.2000v", e.Action.ID, e.Action, e.Err)
}

func (e *ActionError) Unwrap() error { return e.Err }

// At starts a Diagnostic at the position of a rule or a [Fault] of the title. It has the source
// line, unless the title was restored, and a column that counts characters.
func (d *Definition) At(pos Pos) Diagnostic {
	report := diag.Report{Sources: d.def.Sources}
	report.Add(pos, "", "")
	var found Diagnostics
	errors.As(report.Err(), &found)
	return found[0]
}
