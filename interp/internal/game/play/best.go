package play

import (
	"context"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// BestRun is the result of a search for routes.
type BestRun struct {
	// Action makes the run.
	Action  record.Action `json:"action"`
	Revenue int           `json:"revenue"`
	// Optimal says that no run earns more. Otherwise, none earns more than Bound.
	Optimal bool `json:"optimal"`
	Bound   int  `json:"bound"`
}

// Best searches for the best run, if a move that is open has one.
func (g *Game) Best(ctx context.Context, budget int) (best BestRun, found bool, err error) {
	if g.Over() {
		return best, false, nil
	}
	g.Rules.Search = rules.Search{Budget: budget, Until: ctx}
	defer func() { g.Rules.Search = rules.Search{} }()
	err = g.consult(listingFuel, func() error {
		for o := range g.offers {
			term := slices.IndexFunc(o.move.Terms, func(t rules.Term) bool { return t.Kind == rules.Routed })
			if term < 0 {
				continue
			}
			for _, option := range g.Rules.Options(o.move, o.owner, nil) {
				run := option.Values[term+1].(*builtin.Run)
				if revenue := run.Total().Revenue; !found || revenue > best.Revenue {
					bound := max(run.Bound, revenue)
					best, found = BestRun{Action: g.Rules.Write(option), Revenue: revenue, Optimal: bound == revenue, Bound: bound}, true
				}
			}
		}
		return nil
	})
	return best, found, err
}

// Earned judges a recorded action, and gives the revenue of any run in it.
func (g *Game) Earned(r record.Header, a *record.Action) (revenue int, err error) {
	if g.Over() {
		return 0, ErrOver
	}
	err = g.consult(g.actionBudget(), func() error {
		_, locals, refusal := g.judge(a, trusted(r, a))
		if refusal != nil {
			return refusal
		}
		for _, v := range locals {
			if run, ok := v.(*builtin.Run); ok {
				revenue += run.Total().Revenue
			}
		}
		return nil
	})
	return revenue, err
}
