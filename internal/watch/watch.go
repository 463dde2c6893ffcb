// Package watch reports changes to a set of files.
//
// It polls. Unlike notifications, that works on network drives, through links, with editors that save
// by renaming, and after a folder has been swapped for another. Changes are debounced for each file:
// one counts once two polls in a row agree on it, so a file is seldom read half written.
package watch

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"time"
)

// A poll that sees a change is followed sooner by the next.
const (
	interval     = 50 * time.Millisecond
	confirmAfter = 20 * time.Millisecond
)

// Stamp is the metadata by which a change to a file is noticed. That of a missing file is zero.
type Stamp struct {
	size, modified int64
	mode           fs.FileMode
}

// Watcher follows some files, which its caller knows by keys of type K. It is not safe for concurrent use.
type Watcher[K comparable] struct {
	list            func() map[K]string
	settled, latest map[K]Stamp
}

// New starts from the files as they are now. Each poll calls list for their paths, so files may come and go.
func New[K comparable](list func() map[K]string) *Watcher[K] {
	w := &Watcher[K]{list: list}
	w.latest = w.scan()
	w.settled = w.latest
	return w
}

// Files gives the files as of the last change that was reported. The map is never modified afterwards.
func (w *Watcher[K]) Files() map[K]Stamp { return w.settled }

// Wait blocks until a file is added, changed or removed. It returns false if the context ends first.
func (w *Watcher[K]) Wait(ctx context.Context) bool {
	for {
		pause := interval
		if !maps.Equal(w.latest, w.settled) {
			pause = confirmAfter
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(pause):
		}
		if w.poll() {
			return true
		}
	}
}

// poll scans once, and reports whether a change has settled.
func (w *Watcher[K]) poll() bool {
	now, next := w.scan(), maps.Clone(w.settled)
	maps.DeleteFunc(next, func(key K, _ Stamp) bool { return now[key] == Stamp{} && w.latest[key] == Stamp{} })
	for key, stamp := range now {
		if w.latest[key] == stamp {
			next[key] = stamp
		}
	}
	changed := !maps.Equal(next, w.settled)
	w.settled, w.latest = next, now
	return changed
}

func (w *Watcher[K]) scan() map[K]Stamp {
	found := map[K]Stamp{}
	for key, path := range w.list() {
		info, err := os.Stat(path)
		if err != nil { // a dangling link is a broken file, and not a missing one
			info, err = os.Lstat(path)
		}
		if err == nil {
			found[key] = Stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
		}
	}
	return found
}
