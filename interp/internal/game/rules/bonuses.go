package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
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
				o.hexes = append(o.hexes, builtin.Index(hex))
			}
			o.lists = append(o.lists, slices.Clip(o.hexes[start:]))
		}
		o.all, o.extra = append(o.all, route.Bonus{Amount: worth, Touches: slices.Clip(o.lists[first:])}), append(o.extra, b.extra)
	}
	return slices.Clip(o.all)
}

// outing is a route of a run that is not yet settled.
type outing struct {
	train int
	route.Path
	route.Earnings
}

// settle makes a run of some routes, and adds the bonuses of the whole.
func (r *Runtime) settle(company value.Value, routes []outing) *builtin.Run {
	waypoints := 0
	for i := range routes {
		waypoints += routes[i].Waypoints()
	}
	run, room := &builtin.Run{Routes: make([]builtin.Route, len(routes))}, make(route.Course, 0, waypoints)
	for i := range routes {
		course := routes[i].AppendCourse(room)
		run.Routes[i], room = builtin.Route{Train: routes[i].train, Course: course, Earnings: routes[i].Earnings}, course[len(course):]
	}
	for i, b := range r.runBonuses.list(r, true, value.Single(company)) {
		switch first := slices.IndexFunc(routes, func(each outing) bool { return len(each.Stops) > 0 && b.Earned(each.Path) }); {
		case first < 0:
		case r.runBonuses.extra[i]:
			run.Extra += b.Amount
		default:
			run.Routes[first].Revenue += b.Amount
		}
	}
	return run
}
