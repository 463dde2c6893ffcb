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

// Search limits searches for routes. The zero value has the usual limits.
type Search struct {
	Budget int
	// Until, unless it is nil, stands in for the Runtime's Context. When it ends, a search gives the best run so far.
	Until context.Context
}

// Solve searches for the best routes.
func (r *Runtime) Solve(problem route.Problem) route.Best {
	best := codec.Map(r.World).Search(cmp.Or(r.Search.Until, r.Context, context.Background()), problem)
	r.StopIfCancelled()
	return best
}

// Problem states the search for a company's run with some trains.
func (r *Runtime) Problem(company value.Value, trains []value.Value) route.Problem {
	problem := route.Problem{Budget: cmp.Or(r.Search.Budget, searchBudget), Stations: r.World.Stations(value.Index(company))}
	for _, train := range trains {
		problem.Trains = append(problem.Trains, r.routeTrain(company, train))
	}
	problem.Bonuses = r.runBonuses(company)
	return problem
}

// BestRun searches for the run that earns a company most with some trains.
func (r *Runtime) BestRun(company value.Value, trains []value.Value) *builtin.Run {
	problem := r.Problem(company, trains)
	m, best := codec.Map(r.World), r.Solve(problem)
	var routes []route.Judged
	for i, path := range best.Paths {
		if len(path.Stops) > 0 {
			earnings, _ := m.Judge(problem.Trains[i], path) // the search lists only legal routes
			routes = append(routes, route.Judged{Train: problem.Trains[i], Path: path, Earnings: earnings})
		}
	}
	run := r.newRun(company, routes)
	run.Bound = best.Bound
	return run
}

func (r *Runtime) demandsBest(t *Term, locals []value.Value) bool {
	return t.best != nil && r.Holds(t.best, locals)
}

// runToOffer is the best run for a choice of routes. One that the rules demand is searched for within the usual limits,
// whoever asks, so that the same runs are legal everywhere.
func (r *Runtime) runToOffer(t *Term, locals []value.Value) *builtin.Run {
	if r.demandsBest(t, locals) {
		defer func(limits Search) { r.Search = limits }(r.Search)
		r.Search = Search{}
	}
	return r.BestRun(locals[0], value.Items(r.Eval(t.source, locals)))
}

// shortOfBest refuses a run that must be the best, and is not.
func (r *Runtime) shortOfBest(t *Term, run *builtin.Run, locals []value.Value) *Refusal {
	if !r.demandsBest(t, locals) {
		return nil
	}
	if earned, most := run.Total().Revenue, r.runToOffer(t, locals).Total().Revenue; earned < most {
		return refuse(t.rule, "this run earns %d, and %s can earn %d", earned, r.World.Describe(locals[0]), most)
	}
	return nil
}
