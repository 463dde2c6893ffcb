package rules

import (
	"cmp"
	"context"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// searchBudget is the steps of work that a search for routes may take, unless told otherwise.
const searchBudget = 100_000_000

// Problem states the search for a company's run with some trains.
func (r *Runtime) Problem(company value.Value, trains []value.Value) route.Problem {
	problem := route.Problem{Budget: cmp.Or(r.Search.Budget, searchBudget), Stations: r.World.Stations(value.Index(company))}
	for _, train := range trains {
		problem.Trains = append(problem.Trains, &r.runner(company, train).Train)
	}
	problem.Bonuses = new(offeredBonuses).list(r, true, value.Single(company))
	return problem
}

// BestRun searches for the run that earns a company most with some trains.
func (r *Runtime) BestRun(company value.Value, trains []value.Value) *builtin.Run {
	last := r.bestRuns.of(r, company)
	if last.stands(r, trains) {
		return last.run
	}
	var run *builtin.Run
	if proof := r.Calc.Watch(func() { run = r.search(company, trains) }); run.Bound <= run.Total().Revenue {
		last.keep(r, run, trains, proof)
	}
	return run
}

func (r *Runtime) search(company value.Value, trains []value.Value) *builtin.Run {
	problem := r.Problem(company, trains)
	m := codec.Map(r.World)
	best := m.Search(cmp.Or(r.Search.Context, context.Background()), problem)
	var routes []outing
	for i, path := range best.Paths {
		if len(path.Stops) > 0 {
			earnings, _ := m.Judge(problem.Trains[i], path) // the search lists only legal routes
			routes = append(routes, outing{train: value.Index(trains[i]), Path: path, Earnings: earnings})
		}
	}
	run := r.settle(company, routes)
	run.Bound = best.Bound
	return run
}
