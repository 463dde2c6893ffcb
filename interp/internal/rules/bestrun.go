package rules

import (
	"cmp"
	"context"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/expr"
	"github.com/trestle18xx/trestle/interp/internal/form"
	"github.com/trestle18xx/trestle/interp/internal/route"
	"github.com/trestle18xx/trestle/interp/internal/state"
	"github.com/trestle18xx/trestle/interp/internal/value"
	"github.com/trestle18xx/trestle/interp/internal/world"
)

// searchBudget is the steps of work that a search for routes may take, unless told otherwise.
const searchBudget = 100_000_000

// Problem states the search for a company's run with some trains.
func (r *Runtime) Problem(company value.Value, trains []value.Value) route.Problem {
	problem := route.Problem{Budget: cmp.Or(r.Search.Budget, searchBudget), Stations: r.Stations(value.Index(company))}
	for _, train := range trains {
		problem.Trains = append(problem.Trains, &r.runner(company, train).Train)
	}
	problem.Bonuses = new(offeredBonuses).list(r, true, value.Single(company))
	return problem
}

// foundRun is a company's last proved run, which serves again while nothing that it depends on changes.
type foundRun struct {
	run    *world.Run
	trains []value.Value
	sides  []int16
	board  *state.Board
	proof  expr.Proof
}

// BestRun searches for the run that earns a company most with some trains.
func (r *Runtime) BestRun(company value.Value, trains []value.Value) *world.Run {
	found := foundRun{trains: trains, board: r.State.Board}
	for _, train := range trains {
		found.sides = append(found.sides, r.State.Trains[world.Index(train)].Side)
	}
	last := r.runs[company]
	if last.board == found.board && slices.Equal(last.trains, trains) && slices.Equal(last.sides, found.sides) && r.Calc.Stands(last.proof) {
		return last.run
	}
	found.proof = r.Calc.Watch(func() { found.run = r.search(company, trains) })
	if r.runs == nil {
		r.runs = map[value.Value]foundRun{}
	}
	if found.run.Bound <= found.run.Total().Revenue {
		r.runs[company] = found
	}
	return found.run
}

func (r *Runtime) search(company value.Value, trains []value.Value) *world.Run {
	problem := r.Problem(company, trains)
	m := form.Map(&r.World)
	best := m.Search(cmp.Or(r.Search.Context, context.Background()), problem)
	var routes []world.Route
	for i, path := range best.Paths {
		if len(path.Stops) > 0 {
			earnings, _ := m.Judge(problem.Trains[i], path) // the search lists only legal routes
			routes = append(routes, world.Route{Train: value.Index(trains[i]), Path: path, Earnings: earnings})
		}
	}
	run := r.settle(company, routes)
	run.Bound = best.Bound
	return run
}
