package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// lastRun is a run that was found or read, which serves again while nothing that it depends on changes.
type lastRun struct {
	run    *builtin.Run
	trains []value.Value
	board  *state.Board
	proof  expr.Proof
	// action is what it was read from. The game keeps that unchanged, or else outdates the proof.
	action *record.Action
}

// lastRuns has one for each entity.
type lastRuns []*lastRun

func (l *lastRuns) of(r *Runtime, company value.Value) *lastRun {
	if *l == nil {
		*l = make(lastRuns, len(r.World.Title.Entities))
	}
	last := &(*l)[builtin.Index(company)]
	if *last == nil {
		*last = &lastRun{}
	}
	return *last
}

func (l *lastRun) stands(r *Runtime, trains []value.Value) bool {
	return l.board == r.World.State.Board && slices.Equal(l.trains, trains) && r.Calc.Stands(l.proof)
}

func (l *lastRun) keep(r *Runtime, run *builtin.Run, trains []value.Value, proof expr.Proof) {
	*l = lastRun{run: run, trains: trains, board: r.World.State.Board, proof: proof}
}

// statesSameRun reports whether two actions agree in all that goes into reading their routes.
func statesSameRun(a, b *record.Action) bool {
	return sameNumber(a.ExtraRevenue, b.ExtraRevenue) && slices.EqualFunc(a.Routes, b.Routes, func(x, y record.Route) bool {
		return x.Train == y.Train && sameNumber(x.Revenue, y.Revenue) && slices.Equal(x.Nodes, y.Nodes) &&
			slices.EqualFunc(x.Connections, y.Connections, slices.Equal) && (x.Connections != nil || slices.Equal(x.Hexes, y.Hexes))
	})
}

func sameNumber(a, b *record.Number) bool { return a == b || a != nil && b != nil && *a == *b }
