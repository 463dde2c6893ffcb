package rules

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Trust says what becomes of a claim: a recorded revenue that comes without the track that earned it.
type Trust uint8

const (
	// Rebuilt accepts a claim only if a legal route among its hexes earns it.
	Rebuilt Trust = iota
	// Bounded also accepts one that is no more than could be earned, and marks the run Unchecked.
	Bounded
	// Believed takes every claim as it stands, as records of format 1 did, and marks the run.
	Believed
)

// claimBudget is the steps of work for finding the most that a claim could be.
const claimBudget = 5_000_000

func isClaim(written *record.Route) bool {
	return written.Connections == nil && written.Revenue != nil && *written.Revenue >= 0
}

// claimed lists the routes that would earn a claim, and last the bare claim, if that is accepted.
func (r *runReading) claimed(t *route.Train, written *record.Route, trust Trust) (options []route.Judged, _ *Refusal) {
	revenue, m := int(*written.Revenue), codec.Map(r.rules.World)
	if trust != Believed {
		hexes, err := codec.ReadHexes(r.rules.World, written)
		if err != nil {
			return nil, refuse(r.rule, "the route of train %s cannot be followed: %v", written.Train, err)
		}
		for _, path := range m.Earning(t, revenue, hexes) {
			earnings, _ := m.Judge(t, path) // it is legal
			options = append(options, route.Judged{Train: t, Path: path, Earnings: earnings})
		}
	}
	if trust != Rebuilt {
		options = append(options, route.Judged{Train: t, Earnings: route.Earnings{Revenue: revenue}})
	}
	if options == nil {
		return nil, wrongRevenue(r.rule, fmt.Sprintf(
			"the route of train %s has no `connections`, and no legal route among its `hexes` earns %d", written.Train, revenue))
	}
	return options, nil
}

// bound refuses an Unchecked run that claims more than one train, or all together, could earn. A Believed one is only marked.
func (r *Runtime) bound(rule *Rule, company value.Value, trains []value.Value, run *builtin.Run, trust Trust) (value.Value, *Refusal) {
	most := func(trains ...value.Value) int {
		problem := r.Problem(company, trains)
		problem.Budget = claimBudget
		if len(trains) < len(run.Routes) { // another route may have borne the penalties
			problem.Trains[0].Bonuses = slices.DeleteFunc(problem.Trains[0].Bonuses, route.Bonus.IsPenalty)
		}
		return r.Solve(problem).Bound
	}
	for _, each := range run.Routes {
		if train := value.Train.Of(each.Train); len(each.Course) == 0 && run.Excess == "" {
			if limit := most(train); each.Revenue > limit {
				run.Excess = fmt.Sprintf("train %s can earn at most %d, not the recorded %d", r.World.Describe(train), limit, each.Revenue)
			}
		}
	}
	if claimed := run.Total().Revenue; run.Excess == "" {
		if limit := most(trains...); claimed > limit {
			run.Excess = fmt.Sprintf("%s can earn at most %d, not the recorded %d", r.World.Describe(company), limit, claimed)
		}
	}
	if run.Excess != "" && trust != Believed {
		return nil, wrongRevenue(rule, run.Excess)
	}
	return run, nil
}
