package interp

import "github.com/trestle18xx/trestle/interp/internal/diag"

// Pos is a place in a source file. Line and Column count from 1. Column counts bytes, except in a [Diagnostic].
type Pos struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

// String gives file:line:column, or only the file if the line is unknown.
func (p Pos) String() string { return diag.Pos(p).String() }

// Severity says how bad a Diagnostic is.
type Severity uint8

// An error must be put right. A warning is for something legal that is probably not meant.
const (
	SeverityError Severity = iota
	SeverityWarning
)

// String gives "error" or "warning".
func (s Severity) String() string { return diag.Severity(s).String() }

// MarshalText writes "error" or "warning".
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "warning", and takes anything else as an error's severity.
func (s *Severity) UnmarshalText(text []byte) error {
	*s = SeverityError
	if string(text) == SeverityWarning.String() {
		*s = SeverityWarning
	}
	return nil
}

// Diagnostic is one mistake in a title. Its Column counts characters, as editors do.
type Diagnostic struct {
	Pos
	Severity Severity `json:"severity"`
	// Code names the kind of mistake, such as "unknown-name".
	Code    string `json:"code"`
	Message string `json:"message"`
	// Source is the offending line, if it is known.
	Source string `json:"source,omitempty"`
}

// String gives the position and message, then the source line and a caret, all as plain text.
func (d Diagnostic) String() string { return internalDiagnostic(d).String() }

// Diagnostics is the error for a title that has mistakes.
type Diagnostics []Diagnostic

func (l Diagnostics) Error() string { return l.internal().Error() }

// With adds the diagnostics whose place and code the list does not have yet.
func (l Diagnostics) With(more Diagnostics) Diagnostics {
	return publicDiagnostics(l.internal().With(more.internal()))
}

// Sort puts the list in source order.
func (l Diagnostics) Sort() {
	sorted := l.internal()
	sorted.Sort()
	copy(l, publicDiagnostics(sorted))
}

// At starts a Diagnostic at the position of a rule or a [Fault] of the title. It has the source
// line, unless the title was restored, and a column that counts characters.
func (d *Definition) At(pos Pos) Diagnostic {
	return publicDiagnostic(d.def.Sources.Diagnostic(diag.Pos(pos), "", ""))
}
