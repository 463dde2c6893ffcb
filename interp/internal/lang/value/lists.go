package value

import (
	"sync"

	"github.com/google/cel-go/common/types"
)

// Lists makes lists, and hands out an earlier one again where it can. Rules build the same few lists
// of components and numbers over and over, and to compare one costs far less than to collect a copy.
// The zero value is ready for use.
type Lists struct {
	recent *recentLists
}

type recentLists struct {
	hashes [1 << recentBits]uint16 // so that a miss need not look at the list
	lists  [1 << recentBits]*List
}

const (
	recentBits = 10
	// longestKept stops a list that grows from leaving all its earlier forms in memory.
	longestKept = 1000
)

var idleLists = sync.Pool{New: func() any { return new(recentLists) }}

// Forget gives up its memory for another to use.
func (l *Lists) Forget() {
	if l.recent != nil {
		*l.recent = recentLists{}
		idleLists.Put(l.recent)
		l.recent = nil
	}
}

// Of makes a list from items in a buffer.
func (l *Lists) Of(items []Value) *List {
	if len(items) == 0 {
		return Empty
	}
	if r, ok := items[0].(Ref); ok && len(items) == 1 && r.Index()+1 < len(singletons[0]) {
		return &singletons[r.Kind()][r.Index()+1]
	}
	if len(items) > longestKept {
		return CopyList(items)
	}
	var hash uint64
	for _, item := range items {
		n, ok := plainNumber(item)
		if !ok {
			return CopyList(items)
		}
		hash = (hash + n + 1) * 0x9e3779b97f4a7c15
	}
	if l.recent == nil {
		l.recent = idleLists.Get().(*recentLists)
	}
	at, check := hash>>(64-recentBits), uint16(hash>>32)|1
	kept := &l.recent.lists[at]
	if l.recent.hashes[at] != check || !(*kept).repeats(items) {
		*kept, l.recent.hashes[at] = CopyList(items), check
	}
	return *kept
}

// plainNumber stands for a component, a number or a word in a hash.
func plainNumber(v Value) (uint64, bool) {
	if r, ok := v.(Ref); ok {
		return uint64(r), true
	}
	if n, ok := v.(types.Int); ok {
		return uint64(n), true
	}
	if s, ok := v.(types.String); ok && s != "" {
		return uint64(len(s))<<16 | uint64(s[0])<<8 | uint64(s[len(s)-1]), true
	}
	return 0, false
}

func (l *List) repeats(items []Value) bool {
	if len(l.Items) != len(items) {
		return false
	}
	for i, item := range items {
		if r, ok := item.(Ref); ok {
			if o, ok := l.Items[i].(Ref); !ok || r != o {
				return false
			}
		} else if item != l.Items[i] {
			return false
		}
	}
	return true
}
