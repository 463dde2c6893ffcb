// Package diag holds the messages and source positions of the mistakes found in a title.
//
// Every stage of loading adds to one Report, so that a run shows all the mistakes of that
// stage. A Report that knows the source text can point inside a string literal.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/internal/plain"
)

// Pos is a place in a source file. Line and Column count from 1, and Column counts bytes.
type Pos struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Compare orders positions as they stand in the source.
func (p Pos) Compare(o Pos) int {
	return cmp.Or(cmp.Compare(p.File, o.File), cmp.Compare(p.Line, o.Line), cmp.Compare(p.Column, o.Column))
}

// Text is a string from a title, with the position of the literal it came from.
type Text struct {
	S   string
	Pos Pos
}

// Given reports whether the title wrote this text at all.
func (t Text) Given() bool { return t.S != "" || t.Pos != Pos{} }

// Diagnostic is one mistake. Its Column counts characters, as editors do.
type Diagnostic struct {
	Pos
	Severity      Severity
	Code, Message string
	Source        string // the offending line, if known
	lacks         Name
}

// Lacks is the name that is not declared, if that is the mistake.
func (d Diagnostic) Lacks() Name { return d.lacks }

// Name is that of some sort of thing, such as a "move". What is empty for a name that an expression reads.
type Name struct{ What, Name string }

// Severity says how bad a mistake is. The zero value is Error.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// String gives the position and message, then the source line and a caret, all as plain text.
func (d Diagnostic) String() string {
	head := plain.Line(fmt.Sprintf("%s: %s: %s [%s]", d.Pos, d.Severity, d.Message, d.Code))
	if d.Source == "" {
		return head
	}
	var pad strings.Builder
	for i, r := range []rune(d.Source) {
		if i >= d.Column-1 {
			break
		}
		if r != '\t' {
			r = ' '
		}
		pad.WriteRune(r)
	}
	return fmt.Sprintf("%s\n%5d | %s\n      | %s^", head, d.Line, plain.Source(d.Source), pad.String())
}

// List is the error that loading returns.
type List []Diagnostic

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

// With adds the diagnostics whose place and code the list does not have yet.
func (l List) With(more List) List { return append(l, more.Besides(l)...) }

// Besides leaves out the diagnostics whose place and code another list has.
func (l List) Besides(known List) List {
	return slices.DeleteFunc(slices.Clone(l), func(d Diagnostic) bool {
		return slices.ContainsFunc(known, func(e Diagnostic) bool { return e.Pos == d.Pos && e.Code == d.Code })
	})
}

// Diagnostic makes an error that quotes its line.
func (s Sources) Diagnostic(pos Pos, code, message string) Diagnostic {
	d := Diagnostic{Pos: pos, Code: code, Message: message, Source: s.line(pos)}
	if pos.Column > 0 && pos.Column-1 <= len(d.Source) {
		d.Column = utf8.RuneCountInString(d.Source[:pos.Column-1]) + 1
	}
	return d
}

// Sort puts the list in source order.
func (l List) Sort() {
	slices.SortStableFunc(l, func(a, b Diagnostic) int { return a.Compare(b.Pos) })
}

// Report collects diagnostics.
type Report struct {
	Sources Sources
	list    List
}

// Add records a mistake, unless one is already recorded at that place.
func (r *Report) Add(pos Pos, code, format string, args ...any) {
	r.Lacking(Name{}, pos, code, format, args...)
}

// Lacking is Add for a name that is not declared.
func (r *Report) Lacking(name Name, pos Pos, code, format string, args ...any) {
	d := r.Sources.Diagnostic(pos, code, fmt.Sprintf(format, args...))
	d.lacks = name
	if !slices.ContainsFunc(r.list, func(e Diagnostic) bool {
		return e.Pos == d.Pos && e.Code == code && (e.Message == d.Message || code != "schema")
	}) {
		r.list = append(r.list, d)
	}
}

// Inside records a mistake at a byte offset within a string.
func (r *Report) Inside(t Text, offset int, code, format string, args ...any) {
	r.Add(r.Sources.Locate(t, offset), code, format, args...)
}

// Unknown records a name that is not among the known ones, with what was probably meant.
func (r *Report) Unknown(t Text, what string, known []string) {
	r.Lacking(Name{what, t.S}, r.Sources.Locate(t, 0), "unknown-name", "%s", NoSuch(what, t.S, known))
}

// Count is the number of mistakes so far.
func (r *Report) Count() int { return len(r.list) }

// Err returns the mistakes in source order as a List, or nil if there are none.
func (r *Report) Err() error {
	if len(r.list) == 0 {
		return nil
	}
	r.list.Sort()
	return r.list
}
