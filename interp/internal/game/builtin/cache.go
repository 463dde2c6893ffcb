package builtin

import (
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Lists such as `companies` and `company.trains` are asked for many times between two changes, so a World caches
// them. Every effect empties the whole cache, and so does Restore. Nothing else changes what a Query can read.

// cachedList is an answer, which stands while the World's version is the same.
type cachedList struct {
	version uint64
	list    value.Value
}

// withCache makes a query use the cache, if it gives a list and takes nothing but perhaps an entity. It has a number of its own.
func (q Query) withCache(number int) Query {
	if q.Ask == nil || q.Result.Kind() != types.ListKind || len(q.Params) > 0 || q.Of != nil && q.Of != value.Entity.Type() {
		return q
	}
	ask := q.Ask
	q.Ask = func(w *World, a []value.Value) value.Value {
		receiver := 0
		if len(a) > 0 {
			receiver = Index(a[0])
		}
		for len(w.lists) <= number {
			w.lists = append(w.lists, nil)
		}
		if w.lists[number] == nil {
			w.lists[number] = make([]cachedList, 1+len(a)*len(w.Title.Entities))
		}
		cached := &w.lists[number][receiver]
		if cached.list == nil || cached.version != w.version {
			*cached = cachedList{w.version, ask(w, a)}
		}
		return cached.list
	}
	return q
}

// Restore puts back a position that was saved earlier.
func (w *World) Restore(saved *state.State) {
	*w.State = *saved
	w.version++
}
