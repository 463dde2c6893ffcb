// Package catalogue keeps the titles that a server offers: those of some watched folders, and then
// the built-in ones.
//
// A file is evaluated in a child process whenever it changes. Its titles change only when it loads
// without errors, so a broken file leaves its last good version in service, beside the diagnostics
// that say what is wrong. Without a good version it still hides the titles that it may override, and
// so does a file that is being loaded. Built-in titles are trusted, and load in this process on first use.
package catalogue

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// Title is one name in the catalogue.
type Title struct {
	Name string
	// File is where it is written. It is empty for a built-in title.
	File string
	// Definition is its last good version. It is nil for a file that has never loaded, and Name is
	// then the file's own, or that of a title which the file hides.
	Definition *interp.Definition
	// Draft is a later version that is still being checked, if there is one. It is only for showing.
	Draft *interp.Definition
	// Diagnostics are those of its file as it is now.
	Diagnostics interp.Diagnostics
}

// Broken reports whether its file has errors now.
func (t Title) Broken() bool { return hasErrors(t.Diagnostics) }

func hasErrors(all interp.Diagnostics) bool {
	return slices.ContainsFunc(all, func(d interp.Diagnostic) bool { return d.Severity == interp.SeverityError })
}

// Config says what a Catalogue watches.
type Config struct {
	// Dirs are folders of title files. Earlier ones hide later ones.
	Dirs []string
	Caps isolate.Caps
	Log  *slog.Logger
}

// Catalogue is safe for concurrent use.
type Catalogue struct {
	config Config
	// These bound the child processes. Files that depend on an edited one queue apart, so they never hold up the next edit.
	editSlots, dependents semaphore
	work                  sync.WaitGroup
	stop                  context.CancelFunc
	// testing bounds the runs of scenarios, which end with lifetime.
	testing  semaphore
	lifetime context.Context
	// ready is closed when each file has been loaded once, or a little after the start.
	ready chan struct{}

	mu      sync.Mutex
	files   map[place]*file
	offered snapshot
	trials  map[string]*trial // by file
	changed chan struct{}
}

// builtIn loads each built-in title once, by its folded name.
var builtIn = sync.OnceValue(func() map[string]func() (*interp.Definition, error) {
	all := map[string]func() (*interp.Definition, error){}
	for _, name := range (interp.Library{}).Names() {
		all[interp.FoldName(name)] = sync.OnceValues(func() (*interp.Definition, error) { return interp.Library{}.Find(name) })
	}
	return all
})

// Changed returns a channel that is closed when a title or its diagnostics next change.
func (c *Catalogue) Changed() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.changed
}

// current gives the files as they are, and the channel that is closed when they next change.
func (c *Catalogue) current() (snapshot, <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.offered, c.changed
}

// Titles lists them all by name. At the start it waits a little for the files to load.
func (c *Catalogue) Titles(ctx context.Context) ([]Title, error) {
	select {
	case <-c.ready:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	files, _ := c.current()
	return files.titles()
}

// Find gives the title with a name, in any case or spacing, or else with that name in records. It
// waits for a file that may declare the title and has given no version of it yet.
func (c *Catalogue) Find(ctx context.Context, name string) (Title, error) {
	return c.await(ctx, name, func(t Title) bool { return t.Definition != nil })
}

// Latest is Find for the title as its file is now: it also waits for an edit that is being loaded.
func (c *Catalogue) Latest(ctx context.Context, name string) (Title, error) {
	return c.await(ctx, name, func(Title) bool { return false })
}

// await looks a title up until no load can change the answer, or the answer will do anyway.
func (c *Catalogue) await(ctx context.Context, name string, acceptable func(Title) bool) (Title, error) {
	for {
		files, changed := c.current()
		t, err := files.find(name)
		if err != nil {
			return Title{}, err
		}
		if acceptable(t) || !files.loading(t) {
			if t.Name == "" {
				return Title{}, files.unknown(name)
			}
			return t, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return Title{}, ctx.Err()
		}
	}
}

// capture makes the files as they are now the ones that lookups see. The lock is held.
func (c *Catalogue) capture() {
	c.offered = make(snapshot, len(c.config.Dirs))
	for p, f := range c.files {
		c.offered[p.dir] = append(c.offered[p.dir], *f)
	}
	for _, folder := range c.offered {
		slices.SortFunc(folder, func(a, b file) int { return strings.Compare(a.name, b.name) })
	}
}

// publish also tells those who wait. The lock is held.
func (c *Catalogue) publish() {
	c.capture()
	close(c.changed)
	c.changed = make(chan struct{})
}
