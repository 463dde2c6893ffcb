package expr

import (
	"math/bits"
	"slices"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/interpreter"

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
	off     bool
}

const memoBits, memoSize = 10, 1 << memoBits

type recall struct {
	key    memoKey
	read   Parts
	at     uint64
	result value.Value
}

// memoKey is a place in the rules and its inputs. No site is 0.
type memoKey struct {
	site   uint32
	inputs [3]uint32
}

// Read notes that the work in hand depends on some parts of the state.
func (e *Evaluator) Read(parts Parts) { e.memo.read |= parts }

// Changed outdates every result that depends on some parts of the state.
func (e *Evaluator) Changed(parts Parts) {
	m := &e.memo
	for m.clock++; parts != 0; parts &= parts - 1 {
		m.changed[bits.TrailingZeros64(uint64(parts))] = m.clock
	}
}

// Forgetful stops or resumes the reuse of results.
func (e *Evaluator) Forgetful(off bool) { e.memo.off = off }

// Remembers reports whether results are being reused.
func (e *Evaluator) Remembers() bool { return !e.memo.off }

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

func (k *memoKey) set(i int, v value.Value) (ok bool) {
	if r, isRef := v.(value.Ref); isRef && i < len(k.inputs) {
		k.inputs[i] = uint32(r)
		return true
	}
	return k.setOther(i, v)
}

func (k *memoKey) setOther(i int, v value.Value) (ok bool) {
	if i < len(k.inputs) {
		k.inputs[i], ok = pack(v)
	}
	return ok
}

// find returns a key's place in the table, and whether it holds a result that still stands.
func (m *memo) find(key memoKey) (*recall, bool) {
	if m.table == nil {
		m.table = new([memoSize]recall)
	}
	r := &m.table[(key.site*0x9e3779b1+key.inputs[0]*0x85ebca6b+key.inputs[1]*0xc2b2ae35+key.inputs[2]*0x27d4eb2f)>>(32-memoBits)]
	if r.key != key || r.at != m.clock && m.changedSince(r.read, r.at) {
		return r, false
	}
	r.at = m.clock
	m.read |= r.read
	return r, true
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

// Recall asks the Host for a symbol's value, unless its last answer for these arguments stands.
func (e *Evaluator) Recall(s Symbol, args []value.Value) value.Value {
	key := memoKey{site: uint32(s)<<1 | 1}
	for i, arg := range args {
		if !key.set(i, arg) {
			return e.host.Call(s, args)
		}
	}
	if e.memo.off {
		return e.host.Call(s, args)
	}
	r, stands := e.memo.find(key)
	if stands {
		return r.result
	}
	outer := e.memo.begin()
	return e.memo.keep(r, key, outer, e.host.Call(s, args))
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
	return !e.memo.off && p.read&Volatile == 0 && !e.memo.changedSince(p.read, p.at)
}

func (m *memo) changedSince(parts Parts, at uint64) bool {
	for ; parts != 0; parts &= parts - 1 {
		if m.changed[bits.TrailingZeros64(uint64(parts))&63] > at {
			return true
		}
	}
	return false
}

// input is a name that a loop reads from outside itself.
type input struct {
	item bool // of an outer loop, and not in scope
	slot int
}

// memoNode reuses the value of a loop.
type memoNode struct {
	planned
	site   uint32
	inputs []input
	loop   node
}

func (n *memoNode) Exec(f *interpreter.ExecutionFrame) value.Value {
	e, key := evaluator(f), memoKey{site: n.site}
	for i, in := range n.inputs {
		var v value.Value
		if in.item {
			v = e.stack[e.base+in.slot]
		} else {
			v = e.locals[in.slot]
		}
		if !key.set(i, v) {
			return n.loop.Exec(f)
		}
	}
	if e.memo.off {
		return n.loop.Exec(f)
	}
	r, stands := e.memo.find(key)
	if stands {
		return r.result
	}
	outer := e.memo.begin()
	return e.memo.keep(r, key, outer, n.loop.Exec(f))
}
