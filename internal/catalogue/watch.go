package catalogue

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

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
	good        []*interp.Definition
	diagnostics interp.Diagnostics
	// abandon ends the load in hand.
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
		ready: make(chan struct{}), loaded: make(chan struct{}),
		files: map[place]*file{}, changed: make(chan struct{})}
	seen := c.scan()
	first := c.refresh(ctx, nil, seen)
	settled := sync.OnceFunc(func() { close(c.ready) })
	time.AfterFunc(settleWithin, settled)
	c.work.Go(func() {
		first.Wait()
		close(c.loaded)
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
		for _, pattern := range []string{"*.cue", "lib/*.cue", "boards/*.cue"} {
			names, _ := fs.Glob(os.DirFS(dir), pattern) // the only error is a bad pattern
			for _, name := range names {
				if strings.HasSuffix(name, interp.ScenarioSuffix) || strings.HasPrefix(filepath.Base(name), ".") {
					continue
				}
				if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() {
					found[place{i, name}] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
				}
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

// refresh loads the files that have changed, and then those that the change may bear on. It returns
// at once, with a way to wait for the former.
func (c *Catalogue) refresh(ctx context.Context, before, now map[place]stamp) *sync.WaitGroup {
	c.mu.Lock()
	defer c.mu.Unlock()
	packsChanged := map[int]bool{}
	for p := range before {
		if _, still := now[p]; still {
			continue
		}
		packsChanged[p.dir] = packsChanged[p.dir] || p.isPack()
		if f := c.files[p]; f != nil {
			f.abandon()
			delete(c.files, p)
			c.config.Log.Info("title file removed", "file", c.shown(p))
			c.publish()
		}
	}
	for p, s := range now {
		packsChanged[p.dir] = packsChanged[p.dir] || p.isPack() && before[p] != s
	}
	var (
		changed sync.WaitGroup
		others  []place
	)
	for p, s := range now {
		switch {
		case p.isPack():
		case before[p] != s || packsChanged[p.dir]:
			changed.Add(1)
			load := c.loader(ctx, p, c.edits)
			c.work.Go(func() {
				defer changed.Done()
				load()
			})
		default:
			others = append(others, p)
		}
	}
	c.work.Go(func() {
		changed.Wait()
		c.reloadHeirs(ctx, others)
	})
	return &changed
}

// reloadHeirs loads again those of some files that may extend a title of another.
func (c *Catalogue) reloadHeirs(ctx context.Context, places []place) {
	for _, p := range places {
		if !mentions(filepath.Join(c.config.Dirs[p.dir], p.name), "extends") {
			continue
		}
		c.mu.Lock()
		if c.files[p] != nil {
			c.work.Go(c.loader(ctx, p, c.heirs))
		}
		c.mu.Unlock()
	}
}

func mentions(path, word string) bool {
	const mostRead = 16 << 20 // more than the loader takes
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	text, _ := io.ReadAll(io.LimitReader(f, mostRead))
	return bytes.Contains(bytes.ReplaceAll(text, []byte{0}, nil), []byte(word)) // UTF-16 has the zeros
}

// loader abandons any load of a file, and returns the work of a new one. The lock is held.
func (c *Catalogue) loader(ctx context.Context, p place, in lane) func() {
	f := c.files[p]
	if f == nil {
		f = &file{}
		c.files[p] = f
	} else {
		f.abandon()
	}
	ctx, abandon := context.WithCancel(ctx)
	f.abandon = abandon
	return func() {
		defer abandon()
		good, diagnostics := c.load(ctx, p, in)
		c.mu.Lock()
		defer c.mu.Unlock()
		if ctx.Err() != nil {
			return
		}
		if f.diagnostics = diagnostics; good != nil {
			f.good = good
			c.config.Log.Info("title file loaded", "file", c.shown(p), "warnings", len(diagnostics))
		} else {
			c.config.Log.Warn("title file broken", "file", c.shown(p), "diagnostics", diagnostics.Error())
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
