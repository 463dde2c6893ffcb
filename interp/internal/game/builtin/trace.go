package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// origin is every input of a trace. A board is immutable, so equal origins give equal traces.
type origin struct {
	board *state.Board
	// from, through and barred are stops.
	from, through, barred, hexes *value.List
	owner                        int
	gauge                        track.Gauge
}

func (o *origin) equal(other *origin) bool {
	return o.board == other.board && o.owner == other.owner && o.gauge == other.gauge &&
		alike(o.from, other.from) && alike(o.through, other.through) && alike(o.barred, other.barred) && alike(o.hexes, other.hexes)
}

func alike(a, b *value.List) bool { return a == b || slices.EqualFunc(a.Items, b.Items, value.Same) }

// trace is what an origin reaches on each hex. It is never changed.
type trace struct {
	origin  origin
	reached []track.Reached
}

// cachedTraces is how many a World keeps, since a turn asks about the same ones many times.
const cachedTraces = 16

// trace gives what an origin reaches on each hex. The cache is keyed by the whole origin, so it is never out of date.
func (w *World) trace(o origin) []track.Reached {
	for i := len(w.traces) - 1; i >= 0; i-- {
		if w.traces[i].origin.equal(&o) {
			return w.traces[i].reached
		}
	}
	reached := w.follow(o.board, o.walk(placeOf))
	if len(w.traces) == cachedTraces {
		w.traces = slices.Delete(w.traces, 0, 1)
	}
	w.traces = append(w.traces, trace{o, reached})
	return reached
}

func (w *World) follow(board *state.Board, walk track.Walk) []track.Reached {
	reached := make([]track.Reached, board.Layout.Len())
	w.tracer.Trace(w.Title.Grid, board.Layout, walk, reached)
	return reached
}

// piecesReached is follow for one hex. It keeps no trace, and so needs no new one.
func (w *World) piecesReached(board *state.Board, walk track.Walk, hex int) uint32 {
	if w.scratch == nil {
		w.scratch = make([]track.Reached, board.Layout.Len())
	}
	w.tracer.Trace(w.Title.Grid, board.Layout, walk, w.scratch)
	return w.scratch[hex].Pieces
}

// walk turns the origin into the Tracer's input. place locates each of its stops, and gives Stop -1 for one that a lay removes.
func (o *origin) walk(place func(stop value.Value) track.Place) track.Walk {
	walk := track.Walk{Blocked: slices.Clone(o.board.Full), Stops: make([]track.Place, 0, len(o.from.Items)),
		Gauge: o.gauge, Watched: value.None}
	for i := range o.board.Tokens {
		if token := &o.board.Tokens[i]; int(token.Company) == o.owner && token.Hex != value.None {
			walk.Blocked[token.Hex] &^= 1 << token.Stop
		}
	}
	for _, stop := range o.through.Items {
		if p := place(stop); p.Stop >= 0 {
			walk.Blocked[p.Hex] &^= 1 << p.Stop
		}
	}
	for _, stop := range o.barred.Items {
		if p := place(stop); p.Stop >= 0 {
			walk.Blocked[p.Hex] |= 1 << p.Stop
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
	return walk
}
