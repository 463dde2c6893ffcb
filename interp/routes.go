package interp

import (
	"context"
	"errors"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
)

// Run is the best run that a search found.
type Run struct {
	// Action makes the run.
	Action  Action `json:"action"`
	Revenue int    `json:"revenue"`
	// Optimal says that no run earns more. Otherwise, none earns more than Bound.
	Optimal bool `json:"optimal"`
	Bound   int  `json:"bound"`
}

// ErrNoRun is the error for a search when the game is not waiting for a run.
var ErrNoRun = errors.New("the game is not waiting for a run")

// BestRun searches for the run that earns most for the company that the game waits for.
//
// The budget counts steps of work, of some tens of nanoseconds each, so the answer is the same on
// every machine; 0 means 100 million. If the budget runs out, the result is the best found, and is
// not marked Optimal. If the context ends, the same comes with the context's error.
func (g *Game) BestRun(ctx context.Context, budget int) (Run, error) {
	best, found, err := g.play.Best(ctx, budget)
	run := publicRun(best)
	switch {
	case err != nil:
		return run, publicError(err)
	case !found:
		return run, ErrNoRun
	case !run.Optimal:
		return run, ctx.Err()
	}
	return run, nil
}

// Earned is the revenue of the record's next action, as the rules work it out. It is 0 unless that
// is a run. The error for an illegal action is an [*ActionError].
func (r *Replay) Earned() (int, error) {
	if err := r.Ready(); err != nil || r.next == len(r.record.Actions) {
		return 0, err
	}
	revenue, err := r.Game.play.Earned(r.record.header(), r.upcoming())
	return revenue, actionError(r.record.Actions[r.next], err)
}

// Ready makes any passes that the record implies before its next action, so that the game waits
// where that action was made.
func (r *Replay) Ready() error {
	if r.next == len(r.record.Actions) {
		return nil
	}
	return actionError(r.record.Actions[r.next], r.Game.play.Prepare(r.record.header(), r.upcoming()))
}

// Node is a stop on the map, with the track that leads from it to each next one.
type Node struct {
	// ID names it as a route's `nodes` do, and City, if it is one, as `place_token` does.
	ID   string `json:"id"`
	City string `json:"city,omitempty"`
	Hex  string `json:"hex"`
	// Stop is its place in the Stops of what lies on the hex.
	Stop int   `json:"stop"`
	Legs []Leg `json:"legs"`
}

// Leg leads to another stop. Connection is its form in a route's `connections`.
type Leg struct {
	To         string   `json:"to"`
	Connection []string `json:"connection"`
}

// Network lists the stops of the map as it stands, from which routes can be put together.
func (g *Game) Network() (all []Node) {
	w := g.play.World
	for hex, face := range w.State.Board.Layout.All {
		for i, stop := range face.Tile.Stops {
			place := track.Place{Hex: hex, Stop: i}
			node := Node{ID: w.Describe(builtin.StopRef(place)), Hex: w.Title.Grid.Hexes[hex].ID, Stop: i, Legs: []Leg{}}
			if stop.Kind == track.City {
				node.City = w.CityID(place)
			}
			for _, leg := range codec.Map(w).LegsFrom(place) {
				node.Legs = append(node.Legs, Leg{w.Describe(builtin.StopRef(leg.To)), codec.Connection(w, &leg)})
			}
			all = append(all, node)
		}
	}
	return all
}
