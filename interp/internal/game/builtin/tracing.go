package builtin

import (
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// origin is what a trace is asked for. A board is never changed, so equal origins reach the same.
type origin struct {
	board *state.Board
	// from and through are lists of stops.
	from, through, hexes *value.List
	owner                int32
	gauge                track.Gauge
}

// tracing is a trace that has gone only as far as it has needed to. What it has reached so far is
// certain, so most questions whose answer is yes are settled long before it ends.
type tracing struct {
	track.Tracer
	origin
	reached []track.Reached
	walk    track.Walk
}

// trace takes up the trace from an origin, or begins it. It is good until two others have been asked for.
func (w *World) trace(o *origin) *tracing {
	kept := &w.borrowed().kept
	at := 0
	for at < len(kept)-1 && kept[at].origin != *o {
		at++
	}
	t := kept[at]
	for ; at > 0; at-- {
		kept[at] = kept[at-1]
	}
	if kept[0] = t; t.origin != *o {
		t.origin = origin{} // until it is whole
		t.aim(o, nil)
		t.begin(w.Title.Grid, o.board)
		t.origin = *o
	}
	return t
}

// aim sets out the walk from an origin. Its stops are first moved, if there is a lay that moves them.
func (t *tracing) aim(o *origin, carry func(track.Place) track.Place) {
	walk := track.Walk{Stops: t.walk.Stops[:0], Hexes: t.walk.Hexes[:0], Blocked: append(t.walk.Blocked[:0], o.board.Full...), Gauge: o.gauge, Watched: value.None}
	for i := range o.board.Tokens {
		if token := &o.board.Tokens[i]; int32(token.Company) == o.owner && token.Hex != value.None {
			walk.Blocked[token.Hex] &^= 1 << token.Stop
		}
	}
	place := func(stop value.Value) track.Place {
		if carry == nil {
			return placeOf(stop)
		}
		return carry(placeOf(stop))
	}
	for _, stop := range o.through.Items {
		if p := place(stop); p.Stop >= 0 {
			walk.Blocked[p.Hex] &^= 1 << p.Stop
		}
	}
	for _, stop := range o.from.Items {
		if p := place(stop); p.Stop >= 0 {
			walk.Stops = append(walk.Stops, p)
		}
	}
	for _, hex := range o.hexes.Items {
		walk.Hexes = append(walk.Hexes, value.Index(hex))
	}
	t.walk = walk
}

func (t *tracing) begin(grid *track.Grid, board *state.Board) {
	if len(t.reached) != board.Layout.Len() {
		t.reached = make([]track.Reached, board.Layout.Len())
	}
	t.Begin(grid, board.Layout, t.walk, t.reached)
}

// finds traces on until what it has reached on a hex passes a test, and reports whether it ever does.
func (t *tracing) finds(hex int, test func(track.Reached) bool) bool {
	for !test(t.reached[hex]) {
		if !t.Advance(hex) {
			return false
		}
	}
	return true
}
