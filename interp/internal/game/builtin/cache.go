package builtin

import (
	"slices"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Lists such as `companies` and `company.trains` are asked for many times between two changes, so a World caches
// them. Every effect empties the whole cache, and so does Restore. Nothing else changes what a Query can read.

// cachedList is an answer, which stands until the next effect.
type cachedList struct {
	version uint64
	list    *value.List
}

// listBuilder gathers the items of a query's answer, in a buffer that is used again.
type listBuilder struct {
	items []value.Value
	// last is some earlier list. Most effects leave most lists alike, so it often saves making another.
	last *value.List
}

// newList starts a list, and abandons any unfinished one.
func (w *World) newList() *listBuilder {
	w.builder.items = w.builder.items[:0]
	return &w.builder
}

func (b *listBuilder) Add(v value.Value) { b.items = append(b.items, v) }

func (b *listBuilder) List() *value.List {
	if b.last != nil && slices.EqualFunc(b.last.Items, b.items, value.Identical) {
		return b.last
	}
	return value.CopyList(b.items)
}

// cacheable reports whether a query gives a list, and takes nothing but perhaps an entity.
func (q Query) cacheable() bool {
	return q.Ask != nil && q.Result.Kind() == types.ListKind && len(q.Params) == 0 && (q.Of == nil || q.Of == value.Entity.Type())
}

// withCache makes a query use the cache, under a number of its own.
func withCache(ask Asker, number int) Asker {
	return func(w *World, a []value.Value) value.Value {
		receiver := 0
		if len(a) > 0 {
			receiver = Index(a[0])
		}
		at := number*len(w.Title.Entities) + receiver
		if at >= len(w.lists) {
			w.lists = append(w.lists, make([]cachedList, at+1-len(w.lists))...)
		}
		cached := &w.lists[at]
		if cached.list == nil || cached.version != w.version {
			w.builder.last = cached.list
			*cached = cachedList{w.version, ask(w, a).(*value.List)}
		}
		return cached.list
	}
}

// Version changes with every effect, and with Restore.
func (w *World) Version() *uint64 { return &w.version }

// Restore puts back a position that was saved earlier.
func (w *World) Restore(saved *state.State) {
	w.State.CopyFrom(saved)
	w.version++
}
