package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// walk tries the terms of a move in order, making each check as soon as it can be made.
type walk struct {
	*Runtime
	move     *Move
	locals   []value.Value
	open     *Range
	verdicts []verdict // for the hex chosen, if the move is a lay
	// futile is the first slot in which no other choice can get past the last refusal, or 0.
	futile int
	// found collects every option. If it is nil, the walk stops at the first.
	found *[]Option
}

// next goes on from a slot that has just been filled. It reports whether to stop.
func (w *walk) next(slot int, given []value.Value) bool {
	if w.refused(slot) {
		return false
	}
	if slot == len(w.move.Terms) {
		if w.found != nil {
			*w.found = append(*w.found, Option{w.move, slices.Clone(w.locals), w.open})
		}
		return w.found == nil
	}
	t := &w.move.Terms[slot]
	switch {
	case t.Kind == Listed:
		return w.choose(slot+1, value.Items(w.Eval(t.source, w.locals)), given)
	case t.Kind == Open:
		b := w.bounds(t, w.locals)
		if b.Min > b.Max {
			return false
		}
		if w.locals[slot+1] = value.Int(b.Min); w.found != nil {
			open := b.Range
			w.open = &open
		}
	case t.unsettled && w.found == nil: // nothing that decides legality can read it
	case t.Kind == Routed:
		w.locals[slot+1] = w.BestRun(w.locals[0], value.Items(w.Eval(t.source, w.locals)))
	default:
		w.locals[slot+1] = w.Eval(t.source, w.locals)
	}
	return w.next(slot+1, given)
}

func (w *walk) choose(slot int, options, given []value.Value) bool {
	if len(given) > 0 {
		w.locals[slot] = given[0]
		return offered(options, given[0]) && w.next(slot, given[1:])
	}
	w.Calc.Spend(len(options))
	for _, option := range options {
		if w.locals[slot] = option; w.next(slot, nil) {
			return true
		}
		if w.futile != 0 && w.futile <= slot {
			return false
		}
		w.futile = 0
	}
	return false
}

// refusing is broken for a walk. A check that turns on a named value may not depend on the last
// choices at all, as when a token costs the same in every city. Then those need not be tried further.
func (w *walk) refusing(slot int, skipLocal bool) int {
	at, needs := w.broken(&w.move.checks[slot], w.locals, skipLocal)
	if at < 0 || slot == 0 || w.move.Terms[slot-1].Kind != Named || !w.Calc.Remembers() {
		return at
	}
	for ; slot > 0; slot-- {
		if t := &w.move.Terms[slot-1]; needs>>slot&1 != 0 {
			if t.Kind != Named {
				break
			}
			needs |= w.Calc.Needs(&t.source.Code)
		}
	}
	w.futile = slot + 1
	return at
}

func (r *Runtime) walk(m *Move, args []value.Value, found *[]Option) bool {
	mark := r.Calc.Mark()
	w := walk{Runtime: r, move: m, locals: r.Calc.Alloc(len(m.Terms) + 1), found: found}
	w.locals[0] = args[0]
	legal := w.next(0, args[1:])
	r.Calc.Release(mark)
	return legal
}
