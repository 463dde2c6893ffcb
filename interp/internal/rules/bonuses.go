package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/route"
	"github.com/trestle18xx/trestle/interp/internal/value"
	"github.com/trestle18xx/trestle/interp/internal/world"
)

// offeredBonuses is the bonuses of a route or of a run that are on offer. Listing them again reuses its memory.
type offeredBonuses struct {
	all   []route.Bonus
	extra []bool // whether each is recorded apart
	lists [][]int
	hexes []int
}

func (o *offeredBonuses) list(r *Runtime, perRun bool, locals []value.Value) []route.Bonus {
	o.all, o.extra, o.lists, o.hexes = o.all[:0], o.extra[:0], o.lists[:0], o.hexes[:0]
	for i := range r.Book.bonuses {
		b := &r.Book.bonuses[i]
		if b.perRun != perRun || !r.Holds(b.when, locals) {
			continue
		}
		r.Fire(b.amount.Rule)
		worth, first := amount(r.Eval(b.amount, locals)), len(o.lists)
		if perRun && worth < 0 {
			r.Blame(b.amount)
			value.Failf("the bonus of a run cannot be negative")
		}
		for _, list := range b.touches {
			start := len(o.hexes)
			for _, hex := range value.Items(r.Eval(list, locals)) {
				o.hexes = append(o.hexes, world.Index(hex))
			}
			o.lists = append(o.lists, slices.Clip(o.hexes[start:]))
		}
		o.all, o.extra = append(o.all, route.Bonus{Amount: worth, Touches: slices.Clip(o.lists[first:])}), append(o.extra, b.extra)
	}
	return slices.Clip(o.all)
}

// settle adds the bonuses of the whole run to its routes.
func (r *Runtime) settle(company value.Value, routes []world.Route) *world.Run {
	run := &world.Run{Routes: slices.Clone(routes)}
	for i, b := range r.runBonuses.list(r, true, value.Single(company)) {
		switch first := slices.IndexFunc(routes, func(each world.Route) bool { return len(each.Stops) > 0 && b.Earned(each.Path) }); {
		case first < 0:
		case r.runBonuses.extra[i]:
			run.Extra += b.Amount
		default:
			run.Routes[first].Revenue += b.Amount
		}
	}
	return run
}
