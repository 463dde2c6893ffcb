package value

import (
	"slices"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

// List is a CEL list. Its items are never changed.
type List struct {
	Opaque
	Items []Value
}

var _ traits.Lister = (*List)(nil)

// Empty is the list with no items.
var Empty = &List{}

// NewList wraps items, which the caller must not change afterwards.
func NewList(items []Value) *List {
	if len(items) == 0 {
		return Empty
	}
	return &List{Items: items}
}

// loneEntities has a list for each of the first entities alone. Rules make many such as `[company]`.
var loneEntities = func() (all [128]List) {
	for i := range all {
		all[i].Items = []Value{Ref(i)} // Entity is kind 0
	}
	return all
}()

// CopyList makes a list from items in a buffer. Most lists are short, and take a single allocation.
func CopyList(items []Value) *List {
	switch n := len(items); n {
	case 0:
		return Empty
	case 1:
		if r, ok := items[0].(Ref); ok && int(r) < len(loneEntities) {
			return &loneEntities[r]
		}
		fallthrough
	case 2:
		short := &struct {
			List
			buffer [2]Value
		}{}
		short.Items = short.buffer[:copy(short.buffer[:], items):n]
		return &short.List
	}
	return &List{Items: slices.Clone(items)}
}

// Range lists the numbers from 0 up to, but not including, n.
func Range(n int) Value {
	if boxed := boxedInts[-leastBoxedInt:]; n <= len(boxed) {
		return NewList(slices.Clip(boxed[:max(n, 0)]))
	}
	items := make([]Value, n)
	for i := range items {
		items[i] = Int(i)
	}
	return NewList(items)
}

// MapList makes a list from a slice.
func MapList[T any](items []T, box func(T) Value) *List {
	boxed := make([]Value, len(items))
	for i, item := range items {
		boxed[i] = box(item)
	}
	return NewList(boxed)
}

// Items unboxes a list.
func Items(v Value) []Value { return v.(*List).Items }

// IndexOf finds an item's position, or -1.
func (l *List) IndexOf(v Value) int {
	if r, ok := v.(Ref); ok {
		for i, item := range l.Items {
			if o, ok := item.(Ref); ok && o == r {
				return i
			}
		}
		return -1
	}
	for i, item := range l.Items {
		if Same(v, item) {
			return i
		}
	}
	return -1
}

// IsZeroValue reports whether the list is empty.
func (l *List) IsZeroValue() bool { return len(l.Items) == 0 }

// Type implements ref.Val.
func (l *List) Type() ref.Type { return types.ListType }

// Equal implements ref.Val.
func (l *List) Equal(other Value) Value {
	o, ok := other.(*List)
	return Bool(ok && slices.EqualFunc(l.Items, o.Items, Same))
}

// Add implements traits.Adder.
func (l *List) Add(other Value) Value {
	switch {
	case len(l.Items) == 0:
		return other
	case len(Items(other)) == 0:
		return l
	}
	return NewList(slices.Concat(l.Items, Items(other)))
}

// Contains implements traits.Container.
func (l *List) Contains(v Value) Value { return Bool(l.IndexOf(v) >= 0) }

// Get implements traits.Indexer.
func (l *List) Get(index Value) Value {
	i := AsInt(index)
	if i < 0 || i >= len(l.Items) {
		return types.NewErr("there is no item %d in a list of %d", i, len(l.Items))
	}
	return l.Items[i]
}

// Size implements traits.Sizer.
func (l *List) Size() Value { return Int(len(l.Items)) }

// Iterator implements traits.Iterable.
func (l *List) Iterator() traits.Iterator {
	return types.NewRefValList(types.DefaultTypeAdapter, l.Items).Iterator()
}
