package catalogue

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// The folders are polled, which unlike notifications works on network drives, through links and
// after a folder has been swapped for another. A change counts once two polls agree on it.
const (
	pollEvery    = 100 * time.Millisecond
	mostChildren = 4
	// settleWithin is how long a slow file may hold up the first answers.
	settleWithin = 3 * time.Second
)

// lane has room for some number of loads at once.
type lane chan struct{}

// place is a file's folder, as an index into Config.Dirs, and its path there.
type place struct {
	dir  int
	name string
}

func (p place) isPack() bool { return strings.Contains(p.name, "/") }

func (c *Catalogue) shown(p place) string {
	return isolate.Place{Dir: c.config.Dirs[p.dir]}.Shown(p.name)
}

// stamp changes when a file does.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

// file is what is known of a title file.
type file struct {
	name, shown string
	// outline is that of its latest text, and extends says that it may build on another file.
	outline interp.Outline
	extends bool

	good        []*interp.Definition
	diagnostics interp.Diagnostics
	// loading says that a load is in hand, and abandon ends it.
	loading bool
	abandon context.CancelFunc
}

// Open starts to watch some folders.
func Open(config Config) (*Catalogue, error) {
	for _, dir := range config.Dirs {
		if _, err := os.ReadDir(dir); err != nil {
			return nil, fmt.Errorf("titles need a folder: %w", err)
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	c := &Catalogue{config: config, stop: stop, edits: make(lane, mostChildren), heirs: make(lane, 1),
		ready: make(chan struct{}), files: map[place]*file{}, changed: make(chan struct{})}
	seen := c.scan()
	first := c.refresh(ctx, nil, seen)
	settled := sync.OnceFunc(func() { close(c.ready) })
	time.AfterFunc(settleWithin, settled)
	c.work.Go(func() {
		first.Wait()
		settled()
	})
	c.work.Go(func() { c.watch(ctx, seen) })
	return c, nil
}

// Close stops watching, and ends any child process.
func (c *Catalogue) Close() {
	c.stop()
	c.work.Wait()
}

func (c *Catalogue) scan() map[place]stamp {
	found := map[place]stamp{}
	for i, dir := range c.config.Dirs {
		files := os.DirFS(dir)
		for _, name := range append(filename.Titles(files), filename.Packs(files)...) {
			info, err := os.Stat(filepath.Join(dir, name))
			if err != nil { // a link that leads nowhere is a broken file, and not a missing one
				info, err = os.Lstat(filepath.Join(dir, name))
			}
			if err == nil {
				found[place{i, name}] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
			}
		}
	}
	return found
}

func (c *Catalogue) watch(ctx context.Context, loaded map[place]stamp) {
	tick := time.NewTicker(pollEvery)
	defer tick.Stop()
	for previous := loaded; ; {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		now, steady := c.scan(), maps.Clone(loaded)
		maps.DeleteFunc(steady, func(p place, _ stamp) bool { return now[p] == stamp{} && previous[p] == stamp{} })
		for p, s := range now {
			if previous[p] == s {
				steady[p] = s
			}
		}
		if !maps.Equal(steady, loaded) {
			c.refresh(ctx, loaded, steady)
		}
		loaded, previous = steady, now
	}
}

// refresh loads the files that have changed, and those that the change may bear on. It returns at
// once, with a way to wait for the former.
func (c *Catalogue) refresh(ctx context.Context, before, now map[place]stamp) *sync.WaitGroup {
	edited, packsChanged := map[place]file{}, map[int]bool{}
	for _, p := range slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(now)) {
		packsChanged[p.dir] = packsChanged[p.dir] || p.isPack() && before[p] != now[p]
	}
	for p, s := range now {
		if !p.isPack() && (before[p] != s || packsChanged[p.dir]) {
			edited[p] = c.skim(p)
		}
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	names, removed := c.update(now, edited)
	var changed sync.WaitGroup
	for p, f := range c.files {
		if _, is := edited[p]; is {
			changed.Add(1)
			load := c.loader(ctx, p, c.edits)
			c.work.Go(func() {
				defer changed.Done()
				load()
			})
		} else if f.extends || slices.ContainsFunc(names, f.outline.MayDeclare) { // a clash of names may have begun or ended
			c.work.Go(c.loader(ctx, p, c.heirs))
		}
	}
	if removed {
		c.publish()
	} else {
		c.capture()
	}
	return &changed
}

// skim reads what can be known of a file before it is evaluated.
func (c *Catalogue) skim(p place) file {
	folder := isolate.Place{Dir: c.config.Dirs[p.dir]}.Folder()
	text, _ := folder.Text(p.name) // loading it says why it cannot be read
	return file{name: p.name, shown: c.shown(p), outline: folder.Outline(p.name), extends: strings.Contains(text, "extends")}
}

// update takes in the files that were edited, and drops those that are gone or are no longer about
// titles. It returns the names that any of them had or have. The lock is held.
func (c *Catalogue) update(now map[place]stamp, edited map[place]file) (names []string, removed bool) {
	for p, f := range c.files {
		_, still := now[p]
		next, isEdited := edited[p]
		if !still || isEdited {
			f.abandon()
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
			next.abandon = func() {}
			c.files[p] = &next
		}
		names = append(names, next.outline.Names()...)
	}
	return names, removed
}

// loader abandons any load of a file, and returns the work of a new one. The lock is held.
func (c *Catalogue) loader(ctx context.Context, p place, in lane) func() {
	f := c.files[p]
	f.abandon()
	ctx, abandon := context.WithCancel(ctx)
	f.loading, f.abandon = true, abandon
	return func() {
		defer abandon()
		good, diagnostics := c.load(ctx, p, in)
		c.mu.Lock()
		defer c.mu.Unlock()
		if ctx.Err() != nil {
			return
		}
		f.loading, f.diagnostics = false, diagnostics
		if good != nil {
			f.good = good
			c.config.Log.Info("title file loaded", "file", f.shown, "warnings", len(diagnostics))
		} else {
			c.config.Log.Warn("title file broken", "file", f.shown, "diagnostics", diagnostics.Error())
		}
		c.publish()
	}
}

func (c *Catalogue) load(ctx context.Context, p place, in lane) (good []*interp.Definition, diagnostics interp.Diagnostics) {
	select {
	case in <- struct{}{}:
		defer func() { <-in }()
	case <-ctx.Done():
		return nil, nil
	}
	where := isolate.Place{Dir: c.config.Dirs[p.dir], Defs: c.config.Dirs}
	loaded, err := isolate.Load(ctx, isolate.Request{Place: where, File: p.name, Caps: c.config.Caps})
	if err == nil {
		good, err = loaded.Definitions()
	}
	if err == nil || loaded.Err() != nil {
		return good, loaded.Diagnostics
	}
	if !errors.As(err, &diagnostics) {
		diagnostics = interp.Diagnostics{{Pos: interp.Pos{File: c.shown(p)}, Code: "unreadable", Message: err.Error()}}
	}
	return nil, diagnostics
}
