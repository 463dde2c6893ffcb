package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// newRun puts routes together, and adds the bonuses that are earned once.
func (r *Runtime) newRun(company value.Value, routes []route.Judged) *builtin.Run {
	waypoints := 0
	for i := range routes {
		waypoints += routes[i].Waypoints()
	}
	run, buffer := &builtin.Run{Routes: make([]builtin.Route, len(routes))}, make(route.Course, 0, waypoints)
	for i := range routes {
		course := routes[i].AppendCourse(buffer)
		run.Routes[i], buffer = builtin.Route{Train: routes[i].Train.ID, Course: course, Earnings: routes[i].Earnings}, course[len(course):]
		plainBonuses(run, &routes[i])
	}
	route.Settle(routes, func(i, _, amount int) { run.Routes[i].Revenue += amount })
	r.settleRun(company, routes, func(first int, b *bonus, amount int) {
		if b.extra {
			run.Extra += amount
		} else {
			run.Routes[first].Revenue += amount
		}
		run.AddBonus(b.shape.ID, amount)
	})
	return run
}

// settleRun calls earn with each bonus of the whole run that is earned, and the first route that earns it.
// A claim taken on trust has no path, and earns none.
func (r *Runtime) settleRun(company value.Value, routes []route.Judged, earn func(first int, b *bonus, amount int)) {
	for _, offer := range r.runBonuses(company) {
		if first := slices.IndexFunc(routes, func(j route.Judged) bool { return len(j.Stops) > 0 && offer.Met(j.Path) }); first >= 0 {
			earn(first, &r.Book.bonuses[offer.ID], offer.Amount)
		}
	}
}
