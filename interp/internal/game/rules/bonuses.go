package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// bonuses lists those of a route or of a run that are on offer, and whether each is recorded apart.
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
	bonuses, extra := r.bonuses(true, []value.Value{company})
	for i, b := range bonuses {
		switch first := slices.IndexFunc(routes, func(each outing) bool { return len(each.Stops) > 0 && b.Earned(each.Path) }); {
		case first < 0:
		case extra[i]:
			run.Extra += b.Amount
		default:
			run.Routes[first].Revenue += b.Amount
		}
	}
	return run
}
