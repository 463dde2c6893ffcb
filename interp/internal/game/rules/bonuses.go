package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// bonuses lists the bonuses, per route or per run, whose conditions hold, and whether each is recorded as extra revenue.
func (r *Runtime) bonuses(perRun bool, locals []value.Value) (all []route.Bonus, extra []bool) {
	for i := range r.Book.bonuses {
		b := &r.Book.bonuses[i]
		if b.perRun != perRun || !r.Holds(b.when, locals) {
			continue
		}
		r.Fire(b.amount.Rule)
		offer := route.Bonus{Amount: amount(r.Eval(b.amount, locals))}
		if perRun && offer.Amount < 0 {
			r.Blame(b.amount)
			value.Failf("the bonus of a run cannot be negative")
		}
		for _, list := range b.touches {
			var hexes []int
			for _, hex := range value.Items(r.Eval(list, locals)) {
				hexes = append(hexes, builtin.Index(hex))
			}
			offer.Touches = append(offer.Touches, hexes)
		}
		all, extra = append(all, offer), append(extra, b.extra)
	}
	return all, extra
}

// trainPath is one train's path with what it earns, before the bonuses of the whole run. A claim taken on trust has no path.
type trainPath struct {
	train int
	route.Path
	route.Earnings
}

// newRun puts routes together. Each bonus of the run goes to the first route that earns it, or to Extra.
func (r *Runtime) newRun(company value.Value, routes []trainPath) *builtin.Run {
	waypoints := 0
	for i := range routes {
		waypoints += routes[i].Waypoints()
	}
	run, buffer := &builtin.Run{Routes: make([]builtin.Route, len(routes))}, make(route.Course, 0, waypoints)
	for i := range routes {
		course := routes[i].AppendCourse(buffer)
		run.Routes[i], buffer = builtin.Route{Train: routes[i].train, Course: course, Earnings: routes[i].Earnings}, course[len(course):]
	}
	bonuses, extra := r.bonuses(true, []value.Value{company})
	for i, b := range bonuses {
		switch first := slices.IndexFunc(routes, func(each trainPath) bool { return len(each.Stops) > 0 && b.Earned(each.Path) }); {
		case first < 0:
		case extra[i]:
			run.Extra += b.Amount
		default:
			run.Routes[first].Revenue += b.Amount
		}
	}
	return run
}
