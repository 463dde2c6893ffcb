package check

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// Severity says how bad a Finding is.
type Severity string

// The severities. Info never fails a run.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Info    Severity = "info"
)

// Finding is one message about a place. Its Column counts characters.
type Finding struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`
	Message  string   `json:"message"`
	// Source is the line, if it is known.
	Source string `json:"source,omitempty"`
	// Record is the path of a game that shows it.
	Record string `json:"record,omitempty"`
	// Anchor is set if File is a built-in one.
	Anchor *Anchor `json:"anchor,omitempty"`
}

func findingOf(d interp.Diagnostic) Finding {
	return Finding{File: d.File, Line: d.Line, Column: d.Column, Severity: Severity(d.Severity.String()), Code: d.Code, Message: d.Message,
		Source: d.Source}
}

func findingAt(d *interp.Definition, pos interp.Pos, severity Severity, code, format string, args ...any) Finding {
	f := findingOf(d.At(pos))
	f.Severity, f.Code, f.Message = severity, code, fmt.Sprintf(format, args...)
	return f
}

// Report is the outcome of a run.
type Report struct {
	// Passed has a line for each thing that is in order.
	Passed   []string
	Findings []Finding
	// Unreadable says what could not be checked at all.
	Unreadable []string
}

// Count is the number of findings of a severity.
func (r *Report) Count(s Severity) (n int) {
	for _, f := range r.Findings {
		if f.Severity == s {
			n++
		}
	}
	return n
}

// Summary counts the errors and warnings in words.
func (r *Report) Summary() string {
	return counted(r.Count(Error), "error") + ", " + counted(r.Count(Warning), "warning")
}

// add takes in an error of loading.
func (r *Report) add(err error) {
	var list interp.Diagnostics
	if err != nil && !errors.As(err, &list) {
		r.Unreadable = append(r.Unreadable, err.Error())
	}
	for _, d := range list {
		r.Findings = append(r.Findings, findingOf(d))
	}
}

// cause is the key by which findings are deduplicated.
type cause struct {
	file, code, subject string
	line, column        int
}

func causeOf(f Finding) cause {
	c := cause{f.File, f.Code, f.Record, f.Line, f.Column}
	if f.Severity == Info || f.Code == "scenario" {
		c.subject = f.Message
	}
	return c
}

// join appends a report, without duplicates: a mistake in a pack is met by every title that uses it.
func (r *Report) join(other Report) {
	known := map[cause]bool{}
	for _, f := range r.Findings {
		known[causeOf(f)] = true
	}
	for _, f := range other.Findings {
		if !known[causeOf(f)] {
			r.Findings = append(r.Findings, f)
		}
	}
	r.Passed, r.Unreadable = appendNew(r.Passed, other.Passed), appendNew(r.Unreadable, other.Unreadable)
}

func appendNew(lines, more []string) []string {
	for _, line := range more {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
