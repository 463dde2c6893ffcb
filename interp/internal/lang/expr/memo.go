package expr

import (
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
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
	table   *memoTable
	clock   uint64
	changed [64]uint64 // the clock at each part's last change
	read    Parts      // by the work in hand
}

const memoBits, memoSize = 10, 1 << memoBits

type memoTable struct {
	recalls [memoSize]recall
	at      [memoSize]uint64 // the clock when each was last known to stand
}

var idleTables = sync.Pool{New: func() any { return new(memoTable) }}

// Forget gives up the memo's table for another Evaluator to use. This one must be Reset before it runs again.
func (e *Evaluator) Forget() {
	if table := e.memo.table; table != nil {
		e.memo.table = nil
		clear(table.recalls[:])
		idleTables.Put(table)
	}
}

type recall struct {
	key    uint64 // a place in the rules and its inputs, in 16 bits each
	read   Parts
	result value.Value
}

const (
	mostInputs = 3
	// places is how many loops and functions can be remembered. Queries are numbered after them.
	places = 1 << 15
)

// Changed outdates every result that depends on some parts of the state.
func (e *Evaluator) Changed(parts Parts) {
	m := &e.memo
	for m.clock++; parts != 0; parts &= parts - 1 {
		m.changed[bits.TrailingZeros64(uint64(parts))] = m.clock
	}
}

// Read notes that the work in hand depends on more of the state than its Bindings say.
func (e *Evaluator) Read(parts Parts) { e.memo.read |= parts }

// keyWords are the strings that rules commonly pass to each other.
var keyWords = [...]string{"broad", "narrow", "dual", "payout", "withhold", "half", "yellow", "green", "brown", "gray"}

// pack gives a number or a built-in word as a key, which may be too large to use. An input has one
// type, so the sorts need not be told apart.
func pack(v value.Value) uint64 {
	switch v := v.(type) {
	case types.Int:
		return uint64(v + 1<<10)
	case types.String:
		return uint64(slices.Index(keyWords[:], string(v)))
	}
	return math.MaxUint64
}

// inputs is a place in the rules whose results are remembered, with the slots that they depend on.
// The zero value is a place whose results are not.
type inputs struct {
	place uint16
	count uint8
	slots [mostInputs]uint8
}

func inputsOf(place uint16, slots uint64) (in inputs) {
	if bits.OnesCount64(slots) > mostInputs {
		return in
	}
	for in.place = place; slots != 0; slots &= slots - 1 {
		in.slots[in.count] = uint8(bits.TrailingZeros64(slots))
		in.count++
	}
	return in
}

// among turns positions in some arguments into the slots that hold those. It fails if one must be computed.
func (in inputs) among(args []operand) (inputs, bool) {
	if in.place == 0 || slices.ContainsFunc(args, func(arg operand) bool { return arg.node != nil || arg.slot >= MaxScope }) {
		return in, false
	}
	for i, at := range in.slots[:in.count] {
		in.slots[i] = uint8(args[at].slot)
	}
	return in, true
}

// recalled runs a node, unless its last result for the same inputs stands.
func (e *Evaluator) recalled(in *inputs, slots []value.Value, work node) value.Value {
	key := uint64(in.place)
	for i := range in.count {
		var packed uint64
		if r, ok := slots[in.slots[i]].(value.Ref); ok {
			packed = uint64(r.Index() + 1)
		} else {
			packed = pack(slots[in.slots[i]])
		}
		if packed > math.MaxUint16 {
			return work.Exec(&e.frame)
		}
		key |= packed << (16 * (i + 1) % 64)
	}
	m, entry := &e.memo, (key^key>>29)*0x9e3779b97f4a7c15>>(64-memoBits)
	r, at := &m.table.recalls[entry], &m.table.at[entry]
	if r.key == key && (*at == m.clock || !m.changedSince(r.read, *at)) {
		*at = m.clock
		m.read |= r.read
		return r.result
	}
	outer := m.begin()
	result := work.Exec(&e.frame)
	if m.read&Volatile == 0 {
		r.key, r.read, r.result, *at = key, m.read, result, m.clock
	}
	m.read |= outer
	return result
}

func (m *memo) begin() (outer Parts) {
	outer, m.read = m.read, 0
	return outer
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
