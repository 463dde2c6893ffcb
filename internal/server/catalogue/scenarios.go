package catalogue

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/check"
	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/watch"
)

// Tested is how a title's scenarios went.
type Tested struct {
	// Passed has a line for each scenario file that passed whole.
	Passed   []string        `json:"passed"`
	Failures []check.Finding `json:"failures"`
}

// trial is a run of one file's scenarios, with the state of the watched folders as it began.
type trial struct {
	stamps map[string]watch.Stamp
	done   chan struct{}
	tested Tested
	err    error
}

// Scenarios runs those that `validate` would run for a title's file, in a child process. They are run again only after a file
// in a watched folder has changed. A title that is built in or broken has none.
func (c *Catalogue) Scenarios(ctx context.Context, name string) (Tested, error) {
	t, err := c.Latest(ctx, name)
	if err != nil || t.File == "" || t.Broken() {
		return Tested{[]string{}, []check.Finding{}}, err
	}
	stamps, hasScenarios := c.stamps()
	if !hasScenarios {
		return Tested{[]string{}, []check.Finding{}}, nil
	}
	c.mu.Lock()
	run := c.trials[t.File]
	if run == nil || !maps.Equal(run.stamps, stamps) {
		run = &trial{stamps: stamps, done: make(chan struct{})}
		c.trials[t.File] = run
		c.work.Go(func() {
			defer close(run.done)
			run.tested, run.err = c.test(t.File)
		})
	}
	c.mu.Unlock()
	select {
	case <-run.done:
		return run.tested, run.err
	case <-ctx.Done():
		return Tested{}, ctx.Err()
	}
}

// stamps changes whenever a title, a pack or a scenario file does. It also reports whether there is any scenario file.
func (c *Catalogue) stamps() (stamps map[string]watch.Stamp, hasScenarios bool) {
	paths := map[string]string{}
	for _, path := range c.paths() {
		paths[path] = path
	}
	for _, dir := range c.config.Dirs {
		for _, name := range filename.List(os.DirFS(dir), ".", filename.Scenarios) {
			paths[filepath.Join(dir, name)], hasScenarios = filepath.Join(dir, name), true
		}
	}
	return watch.New(func() map[string]string { return paths }).Files(), hasScenarios
}

func (c *Catalogue) test(file string) (Tested, error) {
	select {
	case c.testing <- struct{}{}:
		defer func() { <-c.testing }()
	case <-c.lifetime.Done():
		return Tested{}, c.lifetime.Err()
	}
	report, err := check.Run(c.lifetime, check.Options{Paths: []string{file}, Defs: c.config.Dirs, Caps: c.config.Caps})
	if err != nil {
		return Tested{}, err
	}
	// What is wrong with the title itself is among its diagnostics.
	tested := Tested{Passed: []string{}, Failures: []check.Finding{}}
	for _, line := range report.Passed {
		if strings.Contains(strings.ToLower(line), filename.Scenarios+": ") {
			tested.Passed = append(tested.Passed, line)
		}
	}
	tested.Failures = append(tested.Failures, slices.DeleteFunc(report.Findings, func(f check.Finding) bool {
		return f.Code != "scenario" && !filename.Has(f.File, filename.Scenarios)
	})...)
	for _, why := range report.Unreadable {
		tested.Failures = append(tested.Failures, check.Finding{File: file, Severity: check.Error, Code: "unreadable", Message: why})
	}
	return tested, nil
}
