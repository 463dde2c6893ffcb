package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// newRun puts routes together, and adds the bonuses that are earned once. Each bonus of the whole run
// goes to the first route that earns it, or to Extra. A claim taken on trust has no path, and earns none.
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
	bonuses, extra := r.runBonuses(company)
	for i, b := range bonuses {
		switch first := slices.IndexFunc(routes, func(each route.Judged) bool { return len(each.Stops) > 0 && b.Met(each.Path) }); {
		case first < 0:
			continue
		case extra[i]:
			run.Extra += b.Amount
		default:
			run.Routes[first].Revenue += b.Amount
		}
		run.AddBonus(b.ID, b.Amount)
	}
	return run
}
