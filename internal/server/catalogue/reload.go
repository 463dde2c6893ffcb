package catalogue

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/internal/watch"
	"github.com/trestle18xx/trestle/interp"
)

const (
	mostChildren = 4
	// settleWithin is how long a slow file may hold up the first answers.
	settleWithin = 3 * time.Second
)

// semaphore bounds the loads that run at once.
type semaphore chan struct{}

// place is a file's folder, as an index into Config.Dirs, and its path there.
type place struct {
	dir  int
	name string
}

func (p place) isPack() bool { return strings.Contains(p.name, "/") }

func (c *Catalogue) shown(p place) string {
	return isolate.Place{Dir: c.config.Dirs[p.dir]}.Shown(p.name)
}

// file is what is known of a title file.
type file struct {
	name, shown string
	// outline is that of its latest text, and extends says that it may build on another file.
	outline interp.Outline
	extends bool

	// good are its titles in service, and drafts the latest that have compiled, until a load ends.
	good, drafts []*interp.Definition
	diagnostics  interp.Diagnostics
	// loading says that a load is under way, and cancel ends it.
	loading bool
	cancel  context.CancelFunc
}

// Open starts to watch some folders.
func Open(config Config) (*Catalogue, error) {
	for _, dir := range config.Dirs {
		if _, err := os.ReadDir(dir); err != nil {
			return nil, fmt.Errorf("titles need a folder: %w", err)
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	c := &Catalogue{config: config, stop: stop, editSlots: make(semaphore, mostChildren), dependents: make(semaphore, 1),
		testing: make(semaphore, 1), lifetime: ctx, trials: map[string]*trial{},
		ready: make(chan struct{}), files: map[place]*file{}, changed: make(chan struct{})}
	watcher := watch.New(c.paths)
	first := c.refresh(ctx, nil, watcher.Files())
	settled := sync.OnceFunc(func() { close(c.ready) })
	time.AfterFunc(settleWithin, settled)
	c.work.Go(func() {
		first.Wait()
		settled()
	})
	c.work.Go(func() {
		for before := watcher.Files(); watcher.Wait(ctx); before = watcher.Files() {
			c.refresh(ctx, before, watcher.Files())
		}
	})
	return c, nil
}

// Close stops watching, and ends any child process.
func (c *Catalogue) Close() {
	c.stop()
	c.work.Wait()
}

// paths lists the title files and packs of the watched folders.
func (c *Catalogue) paths() map[place]string {
	found := map[place]string{}
	for i, dir := range c.config.Dirs {
		files := os.DirFS(dir)
		for _, name := range append(filename.Titles(files), filename.Packs(files)...) {
			found[place{i, name}] = filepath.Join(dir, name)
		}
	}
	return found
}

// refresh loads the files that have changed, and those that the change may bear on. It returns at
// once, with a way to wait for the former.
func (c *Catalogue) refresh(ctx context.Context, before, now map[place]watch.Stamp) *sync.WaitGroup {
	edited, packsChanged := map[place]file{}, map[int]bool{}
	for _, p := range slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(now)) {
		packsChanged[p.dir] = packsChanged[p.dir] || p.isPack() && before[p] != now[p]
	}
	for p, s := range now {
		if !p.isPack() && (before[p] != s || packsChanged[p.dir]) {
			edited[p] = c.readOutline(p)
		}
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	names, removed := c.update(now, edited)
	var changed sync.WaitGroup
	for p, f := range c.files {
		if _, is := edited[p]; is {
			changed.Add(1)
			load := c.loader(ctx, p, c.editSlots)
			c.work.Go(func() {
				defer changed.Done()
				load()
			})
		} else if f.extends || slices.ContainsFunc(names, f.outline.MayDeclare) { // a clash of names may have begun or ended
			c.work.Go(c.loader(ctx, p, c.dependents))
		}
	}
	if removed {
		c.publish()
	} else {
		c.capture()
	}
	return &changed
}

// readOutline reads what can be known of a file before it is evaluated.
func (c *Catalogue) readOutline(p place) file {
	folder := isolate.Place{Dir: c.config.Dirs[p.dir]}.Folder()
	text, _ := folder.Text(p.name) // loading it says why it cannot be read
	return file{name: p.name, shown: c.shown(p), outline: folder.Outline(p.name), extends: strings.Contains(text, "extends")}
}

// update takes in the files that were edited, and drops those that are gone or are no longer about
// titles. It returns the names that any of them had or have. The lock is held.
func (c *Catalogue) update(now map[place]watch.Stamp, edited map[place]file) (names []string, removed bool) {
	for p, f := range c.files {
		_, still := now[p]
		next, isEdited := edited[p]
		if !still || isEdited {
			f.cancel()
			names = append(names, f.outline.Names()...)
		}
		if !still || isEdited && next.outline.Foreign() && f.good == nil {
			delete(c.files, p)
			c.config.Log.Info("title file removed", "file", f.shown)
			removed = true
		}
	}
	for p, next := range edited {
		if f := c.files[p]; f != nil {
			f.outline, f.extends = next.outline, next.extends
		} else if !next.outline.Foreign() {
			next.cancel = func() {}
			c.files[p] = &next
		}
		names = append(names, next.outline.Names()...)
	}
	return names, removed
}

// loader cancels any load of a file, and returns the work of a new one. The lock is held.
func (c *Catalogue) loader(ctx context.Context, p place, in semaphore) func() {
	f := c.files[p]
	f.cancel()
	ctx, cancel := context.WithCancel(ctx)
	f.loading, f.cancel = true, cancel
	return func() {
		defer cancel()
		good, diagnostics := c.load(ctx, p, in, func(drafts []*interp.Definition) {
			c.mu.Lock()
			defer c.mu.Unlock()
			if ctx.Err() == nil {
				f.drafts = drafts
				c.publish()
			}
		})
		c.mu.Lock()
		defer c.mu.Unlock()
		if ctx.Err() != nil {
			return
		}
		f.loading, f.drafts, f.diagnostics = false, nil, diagnostics
		if good != nil {
			f.good = good
			c.config.Log.Info("title file loaded", "file", f.shown, "warnings", len(diagnostics))
		} else {
			c.config.Log.Warn("title file broken", "file", f.shown, "diagnostics", diagnostics.Error())
		}
		c.publish()
	}
}

func (c *Catalogue) load(
	ctx context.Context, p place, in semaphore, show func(drafts []*interp.Definition),
) (good []*interp.Definition, diagnostics interp.Diagnostics) {
	select {
	case in <- struct{}{}:
		defer func() { <-in }()
	case <-ctx.Done():
		return nil, nil
	}
	where := isolate.Place{Dir: c.config.Dirs[p.dir], Defs: c.config.Dirs}
	loaded, err := isolate.LoadInStages(ctx, isolate.Request{Place: where, File: p.name, Caps: c.config.Caps}, show)
	if loaded.Err() != nil {
		return nil, loaded.Diagnostics
	} else if err == nil {
		return loaded.Titles, loaded.Diagnostics
	}
	if !errors.As(err, &diagnostics) {
		diagnostics = interp.Diagnostics{{Pos: interp.Pos{File: c.shown(p)}, Code: "unreadable", Message: err.Error()}}
	}
	return nil, diagnostics
}
