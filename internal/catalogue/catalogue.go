// Package catalogue keeps the titles that a server offers: those of some watched folders, and then
// the built-in ones.
//
// A file is evaluated in a child process whenever it changes. Its titles change only when it loads
// without errors, so a broken file leaves its last good version in service, beside the diagnostics
// that say what is wrong. Built-in titles are trusted, and load in this process on first use.
package catalogue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// Title is one name in the catalogue.
type Title struct {
	Name string
	// File is where it is written. It is empty for a built-in title.
	File string
	// Definition is its last good version. It is nil for a file that has never loaded, and Name is
	// then the file's own.
	Definition *interp.Definition
	// Diagnostics are those of its file as it is now.
	Diagnostics interp.Diagnostics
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
	// These bound the child processes. Heirs queue apart, so that many never hold up the next edit.
	edits, heirs lane
	work         sync.WaitGroup
	stop         context.CancelFunc
	// loaded is closed when each file has been read once, and ready then or a little after the start.
	ready, loaded chan struct{}

	mu      sync.Mutex
	files   map[place]*file
	offered map[string]Title // by folded name
	changed chan struct{}
}

// builtIn loads each built-in title once, by its folded name.
var builtIn = sync.OnceValue(func() map[string]func() (*interp.Definition, error) {
	all := map[string]func() (*interp.Definition, error){}
	for _, name := range (interp.Library{}).Names() {
		all[fold(name)] = sync.OnceValues(func() (*interp.Definition, error) { return interp.Library{}.Find(name) })
	}
	return all
})

// fold reduces a name to what matters when names are compared.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Changed returns a channel that is closed when a title or its diagnostics next change.
func (c *Catalogue) Changed() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.changed
}

// current waits for the first reading of the folders, so that no game starts on a built-in title
// that one of their files is about to hide.
func (c *Catalogue) current(ctx context.Context) (map[string]Title, error) {
	select {
	case <-c.ready:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.offered, nil
}

func resolve(offered map[string]Title, key string) (t Title, err error) {
	t = offered[key]
	if load := builtIn()[key]; load != nil && t.Definition == nil {
		if t.Definition, err = load(); err != nil {
			return t, err
		}
		t.Name = t.Definition.Info().Name
	}
	return t, nil
}

// Titles lists them all by name.
func (c *Catalogue) Titles(ctx context.Context) ([]Title, error) {
	offered, err := c.current(ctx)
	if err != nil {
		return nil, err
	}
	keys := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(offered)), maps.Keys(builtIn())))))
	all, failures := make([]Title, len(keys)), make([]error, len(keys))
	var loading sync.WaitGroup
	for i, key := range keys {
		loading.Go(func() { all[i], failures[i] = resolve(offered, key) })
	}
	loading.Wait()
	return all, errors.Join(failures...)
}

// Find gives the title with a name, in any case or spacing, or else with that name in records.
func (c *Catalogue) Find(ctx context.Context, name string) (Title, error) {
	offered, err := c.current(ctx)
	if err != nil {
		return Title{}, err
	}
	if t, err := resolve(offered, fold(name)); err != nil || t.Name != "" {
		return t, err
	}
	select {
	case <-c.loaded: // it may be in a file that is slow to load
	case <-ctx.Done():
		return Title{}, ctx.Err()
	}
	all, err := c.Titles(ctx)
	if err != nil {
		return Title{}, err
	}
	if i := slices.IndexFunc(all, func(t Title) bool { return fold(t.Name) == fold(name) }); i >= 0 {
		return all[i], nil
	}
	names := make([]string, len(all))
	for i, t := range all {
		if names[i] = t.Name; t.Definition != nil && t.Definition.IsNamed(name) {
			return t, nil
		}
	}
	return Title{}, fmt.Errorf("%w %q; the titles are %s", interp.ErrNoTitle, name, strings.Join(names, ", "))
}

// publish works out which file gives each title, and tells those who wait. The lock is held.
func (c *Catalogue) publish() {
	offered := map[string]Title{}
	places := slices.SortedFunc(maps.Keys(c.files), func(a, b place) int { return cmp.Or(a.dir-b.dir, strings.Compare(a.name, b.name)) })
	for _, p := range places {
		for _, d := range c.files[p].good {
			info := d.Info()
			t, taken := offered[fold(info.Name)]
			if !taken {
				t = Title{Name: info.Name, File: c.shown(p), Definition: d, Diagnostics: c.files[p].diagnostics}
			} else {
				t.Diagnostics = append(slices.Clip(t.Diagnostics), interp.Diagnostic{Pos: info.Pos, Severity: interp.SeverityWarning,
					Code: "duplicate", Message: fmt.Sprintf("%s also declares %s, and is the one in service", t.File, t.Name)})
			}
			offered[fold(info.Name)] = t
		}
	}
	for _, p := range places {
		if f := c.files[p]; f.good == nil && f.diagnostics != nil {
			name := strings.TrimSuffix(p.name, ".cue")
			t := offered[fold(name)]
			t.Name, t.File, t.Diagnostics = cmp.Or(t.Name, name), cmp.Or(t.File, c.shown(p)), slices.Concat(t.Diagnostics, f.diagnostics)
			offered[fold(name)] = t
		}
	}
	close(c.changed)
	c.offered, c.changed = offered, make(chan struct{})
}
