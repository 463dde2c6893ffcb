package expr

import (
	"math/bits"
	"slices"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/value"
)

// Parts is a set of the parts of a game's state, a bit for each. The Host decides what they mean.
type Parts uint64

const (
	// Volatile is a part whose changes are not noted. Nothing that reads it is remembered.
	Volatile Parts = 1 << 63
	// Everything is all the parts.
	Everything = ^Parts(0)
)

// memo remembers the results of loops and calls, each with the parts of the state that it read.
// A result stands until one of those changes. The table is direct-mapped, so it never grows.
type memo struct {
	table   *[memoSize]recall
	clock   uint64
	changed [64]uint64 // the clock at each part's last change
	read    Parts      // by the work in hand
}

const memoBits, memoSize = 10, 1 << memoBits

type recall struct {
	key    memoKey
	read   Parts
	at     uint64
	result value.Value
}

// memoKey is a place in the rules and its inputs, in 32 bits each. No place is 0.
type memoKey struct{ high, low uint64 }

const mostInputs = 3

func (k memoKey) isNone() bool { return k == memoKey{} }

// Changed outdates every result that depends on some parts of the state.
func (e *Evaluator) Changed(parts Parts) {
	m := &e.memo
	for m.clock++; parts != 0; parts &= parts - 1 {
		m.changed[bits.TrailingZeros64(uint64(parts))] = m.clock
	}
}

// keyWords are the strings that rules commonly pass to each other.
var keyWords = [...]string{"broad", "narrow", "dual", "payout", "withhold", "half"}

// pack fits a small number or a built-in word in 32 bits. An input has one type,
// so the sorts need not be told apart.
func pack(v value.Value) (uint32, bool) {
	switch v := v.(type) {
	case types.Int:
		return uint32(v), v == types.Int(int32(v))
	case types.String:
		i := slices.Index(keyWords[:], string(v))
		return uint32(i), i >= 0
	}
	return 0, false
}

// find looks for the result of a place, whose inputs are some of a list of slots. If one stands, it returns
// that and no key. Otherwise it returns where to keep the next, or nil if these inputs make no key.
func (m *memo) find(place uint32, slots []value.Value, inputs uint64) (*recall, memoKey) {
	if place == 0 {
		return nil, memoKey{}
	}
	key := memoKey{low: uint64(place)}
	for ; inputs != 0; inputs &= inputs - 1 {
		v := slots[bits.TrailingZeros64(inputs)]
		r, ok := v.(value.Ref)
		packed := uint32(r)
		if !ok {
			if packed, ok = pack(v); !ok {
				return nil, memoKey{}
			}
		}
		key = memoKey{key.high<<32 | key.low>>32, key.low<<32 | uint64(packed)}
	}
	if m.table == nil {
		m.table = new([memoSize]recall)
	}
	r := &m.table[(key.high*0xc2b2ae3d27d4eb4f+key.low)*0x9e3779b97f4a7c15>>(64-memoBits)]
	if r.key != key || r.at != m.clock && m.changedSince(r.read, r.at) {
		return r, key
	}
	r.at = m.clock
	m.read |= r.read
	return r, memoKey{}
}

func (m *memo) begin() (outer Parts) {
	outer, m.read = m.read, 0
	return outer
}

func (m *memo) keep(r *recall, key memoKey, outer Parts, result value.Value) value.Value {
	if m.read&Volatile == 0 {
		r.key, r.read, r.at, r.result = key, m.read, m.clock, result
	}
	m.read |= outer
	return result
}

// Proof says what a piece of work read, and when.
type Proof struct {
	read Parts
	at   uint64
}

// Watch does a piece of work, and returns what its result depends on.
func (e *Evaluator) Watch(work func()) Proof {
	outer := e.memo.begin()
	work()
	proof := Proof{e.memo.read, e.memo.clock}
	e.memo.read |= outer
	return proof
}

// Stands reports whether nothing that some work read has changed since.
func (e *Evaluator) Stands(p Proof) bool {
	e.memo.read |= p.read
	return !e.plain && p.read&Volatile == 0 && !e.memo.changedSince(p.read, p.at)
}

func (m *memo) changedSince(parts Parts, at uint64) bool {
	for ; parts != 0; parts &= parts - 1 {
		if m.changed[bits.TrailingZeros64(uint64(parts))&63] > at {
			return true
		}
	}
	return false
}
