package lsp

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/trestle18xx/trestle/internal/check"
)

// pause is how long typing must stop before a check begins.
const pause = 150 * time.Millisecond

func (s *server) edit(d document) {
	path := pathOf(d.uri)
	s.open[path] = &d
	s.changed(path)
}

func (s *server) close(ctx context.Context, path string) {
	d := s.open[path]
	if d == nil {
		return
	}
	s.publish(ctx, path, nil)
	delete(s.open, path)
	delete(s.found, path)
	s.changed(path)
}

// changed has a file checked first, and then the open files that may depend on it.
func (s *server) changed(path string) {
	place, _ := check.Options{}.PlaceOf(path)
	for _, other := range slices.Sorted(maps.Keys(s.open)) {
		if near, _ := (check.Options{}).PlaceOf(other); near.Dir == place.Dir && !slices.Contains(s.stale, other) {
			s.stale = append(s.stale, other)
		}
	}
	s.stale = slices.DeleteFunc(s.stale, func(other string) bool { return other == path })
	if s.open[path] != nil {
		s.stale = slices.Insert(s.stale, 0, path)
	}
	s.stopCheck()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *server) keepChecking(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		}
		time.Sleep(pause)
		for more := len(s.wake) == 0; more; {
			more = s.checkNext(ctx)
		}
	}
}

// checkNext checks the most urgent file. It reports false if there is none, or the text changes first.
func (s *server) checkNext(ctx context.Context) bool {
	run, stop := context.WithCancel(ctx)
	defer stop()
	s.mu.Lock()
	if len(s.stale) == 0 {
		s.mu.Unlock()
		return false
	}
	path := s.stale[0]
	options := s.options(path)
	s.stopCheck = stop
	s.mu.Unlock()

	report, err := check.Run(run, options)
	if err != nil {
		report = &check.Report{Unreadable: []string{err.Error()}}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if run.Err() != nil {
		return false
	}
	s.stale = s.stale[1:]
	s.publish(ctx, path, s.diagnostics(path, report))
	return true
}

var severities = map[check.Severity]protocol.DiagnosticSeverity{
	check.Error:   protocol.DiagnosticSeverityError,
	check.Warning: protocol.DiagnosticSeverityWarning,
	check.Info:    protocol.DiagnosticSeverityInformation,
}

// diagnostics sorts a report by file. What lies in no file on disk is shown at the top of the one checked.
func (s *server) diagnostics(checked string, report *check.Report) map[string][]protocol.Diagnostic {
	byFile := map[string][]protocol.Diagnostic{}
	for _, message := range report.Unreadable {
		report.Findings = append(report.Findings, check.Finding{File: checked, Severity: check.Error, Code: "file", Message: message})
	}
	for _, f := range report.Findings {
		path := filepath.FromSlash(f.File)
		if s.open[path] == nil && !filepath.IsAbs(path) {
			path, f.Message, f.Line, f.Column = checked, fmt.Sprintf("%s:%d:%d: %s", f.File, f.Line, f.Column, f.Message), 1, 1
		}
		if d := s.open[path]; d != nil {
			f.Source, _ = d.line(f.Line - 1)
		}
		byFile[path] = append(byFile[path], protocol.Diagnostic{
			Range: span(f.Source, f.Line, f.Column), Severity: severities[f.Severity],
			Code: protocol.String(f.Code), Source: protocol.NewOptional("trestle"), Message: protocol.String(f.Message),
		})
	}
	return byFile
}

// publish replaces what one file's check has found. An open file shows only what its own check finds.
func (s *server) publish(ctx context.Context, checked string, byFile map[string][]protocol.Diagnostic) {
	touched := slices.Concat([]string{checked}, slices.Collect(maps.Keys(byFile)), slices.Collect(maps.Keys(s.found[checked])))
	s.found[checked] = byFile
	for _, path := range slices.Compact(slices.Sorted(slices.Values(touched))) {
		params := protocol.PublishDiagnosticsParams{URI: uri.File(path), Diagnostics: []protocol.Diagnostic{}}
		checks := slices.Sorted(maps.Keys(s.found))
		if d := s.open[path]; d != nil && path != checked {
			continue
		} else if d != nil {
			params.URI, params.Version, checks = uri.URI(d.rawURI), protocol.NewOptional(d.version), []string{checked}
		}
		for _, by := range checks {
			for _, d := range s.found[by][path] {
				same := func(e protocol.Diagnostic) bool { return e.Range == d.Range && e.Message == d.Message }
				if !slices.ContainsFunc(params.Diagnostics, same) {
					params.Diagnostics = append(params.Diagnostics, d)
				}
			}
		}
		_ = s.conn.Notify(ctx, protocol.MethodTextDocumentPublishDiagnostics, params) // a broken connection ends the server
	}
}
