package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// walk is a depth-first search over the terms of a move, which makes each check as soon as its terms are chosen.
type walk struct {
	rules  *Runtime
	move   *Move
	locals []value.Value
	open   Range // of the open amount, if the move has one
	// found collects every option. If it is nil, the walk stops at the first.
	found *[]Option
	// wanted, unless it is nil, prunes the search.
	wanted func(value.Value) bool
}

// next goes on from a slot that has just been filled, with any given choices for the next terms. It reports whether to stop.
func (w *walk) next(slot int, given []value.Value) bool {
	r := w.rules
	if w.wanted != nil && !w.wanted(w.locals[slot]) || r.failedCheck(w.move.checks[slot], w.locals) != nil {
		return false
	}
	if slot == len(w.move.Terms) {
		if w.found != nil {
			option := Option{Move: w.move, Values: slices.Clone(w.locals)}
			if open := w.open; open.Field != "" {
				option.Range = &open
			}
			*w.found = append(*w.found, option)
		}
		return w.found == nil
	}
	t := &w.move.Terms[slot]
	switch {
	case t.Kind == Listed:
		return w.choose(slot+1, value.Items(r.Eval(t.source, w.locals)), given)
	case t.Kind == Open:
		return w.leaveOpen(slot+1, r.bounds(t, w.locals), given)
	case t.unsettled && w.found == nil: // nothing that decides legality can read it
	case t.Kind == Routed:
		w.locals[slot+1] = r.runToOffer(t, w.locals)
	default:
		w.locals[slot+1] = r.Eval(t.source, w.locals)
	}
	return w.next(slot+1, given)
}

func (w *walk) leaveOpen(slot int, b bounds, given []value.Value) bool {
	for piece := range b.pieces {
		w.open, w.locals[slot] = piece, value.Int(piece.Min)
		if w.next(slot, given) {
			return true
		}
	}
	return false
}

func (w *walk) choose(slot int, options, given []value.Value) bool {
	if len(given) > 0 {
		w.locals[slot] = given[0]
		return offered(options, given[0]) && w.next(slot, given[1:])
	}
	w.rules.Calc.Spend(len(options))
	for _, option := range options {
		w.locals[slot] = option
		if w.next(slot, nil) {
			return true
		}
	}
	return false
}

func (r *Runtime) walk(m *Move, args []value.Value, found *[]Option, wanted func(value.Value) bool) bool {
	return r.Calc.WithLocals(len(m.Terms)+1, func(locals []value.Value) bool {
		locals[0] = args[0]
		w := walk{rules: r, move: m, locals: locals, found: found, wanted: wanted}
		return w.next(0, args[1:])
	})
}
