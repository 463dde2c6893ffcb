package builtin

import (
	"slices"

	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Run is all the routes of one company in one turn.
type Run struct {
	value.Opaque
	Routes []Route
	// Extra is the part of the revenue that belongs to no route.
	Extra int
	// Bound is, for a run that the search found, a revenue that no run exceeds.
	Bound int
	// Unchecked says that a revenue was taken from a record without a route. Excess says how that is more than could be earned, if it is.
	Unchecked bool
	Excess    string
	// Bonuses has those of a plain amount that the revenue includes, for the log.
	Bonuses []Earned
}

// Earned is what a run has from one of the title's bonuses.
type Earned struct{ ID, Amount int }

// AddBonus notes that the revenue includes an amount from a bonus.
func (r *Run) AddBonus(id, amount int) {
	if at := slices.IndexFunc(r.Bonuses, func(e Earned) bool { return e.ID == id }); at >= 0 {
		r.Bonuses[at].Amount += amount
	} else if amount > 0 {
		r.Bonuses = append(r.Bonuses, Earned{id, amount})
	}
}

// Route is what one train does in a Run.
type Route struct {
	value.Opaque
	Train int
	// Course is empty if the record gave only a revenue.
	Course route.Course
	route.Earnings
}

// Type implements ref.Val.
func (*Run) Type() ref.Type { return value.RunType }

// Equal implements ref.Val.
func (r *Run) Equal(other value.Value) value.Value { return value.Bool(value.Value(r) == other) }

// Type implements ref.Val.
func (*Route) Type() ref.Type { return value.RouteType }

// Equal implements ref.Val.
func (r *Route) Equal(other value.Value) value.Value { return value.Bool(value.Value(r) == other) }

// Total is what the whole run earns.
func (r *Run) Total() route.Earnings {
	total := route.Earnings{Revenue: r.Extra}
	for _, each := range r.Routes {
		total.Revenue, total.Subsidy = total.Revenue+each.Revenue, total.Subsidy+each.Subsidy
	}
	return total
}

var runQueries = []Query{
	ask("Run.revenue: int", "What it earns, bonuses included.", func(_ *World, a []value.Value) value.Value {
		return value.Int(object[*Run](a[0]).Total().Revenue)
	}),
	ask("Run.subsidy: int", "What its stops pay to the treasury apart from revenue.", func(_ *World, a []value.Value) value.Value {
		return value.Int(object[*Run](a[0]).Total().Subsidy)
	}),
	ask("Run.trains: list(Train)", "The trains that run.", func(w *World, a []value.Value) value.Value {
		list := w.newList()
		for _, r := range object[*Run](a[0]).Routes {
			list.Add(value.Train.Of(r.Train))
		}
		return list.List()
	}),
	ask("Run.stops: list(Stop)", "The stops that its routes visit, in order, once for each visit.",
		func(w *World, a []value.Value) value.Value { return w.visitedBy(object[*Run](a[0]).Routes...) }),
	ask("Run.hexes: list(Hex)", "The hexes that its routes include, with or without a stop, each once.",
		func(_ *World, a []value.Value) value.Value { return includedIn(object[*Run](a[0]).Routes...) }),
	ask("Run.routes: list(Route)", "Its routes, one for each train that runs.", func(w *World, a []value.Value) value.Value {
		list, routes := w.newList(), object[*Run](a[0]).Routes
		for i := range routes {
			list.Add(&routes[i])
		}
		return list.List()
	}),
	ask("Route.train: Train", "The train that runs it.", func(_ *World, a []value.Value) value.Value {
		return value.Train.Of(object[*Route](a[0]).Train)
	}),
	ask("Route.revenue: int", "What it earns, with every bonus that is not `extra`.", func(_ *World, a []value.Value) value.Value {
		return value.Int(object[*Route](a[0]).Revenue)
	}),
	ask("Route.subsidy: int", "What its stops pay to the treasury apart from revenue.", func(_ *World, a []value.Value) value.Value {
		return value.Int(object[*Route](a[0]).Subsidy)
	}),
	ask("Route.stops: list(Stop)", "The stops that it visits, paid or not, from end to end. It has none if a record gave only its revenue.",
		func(w *World, a []value.Value) value.Value { return w.visitedBy(*object[*Route](a[0])) }),
	ask("Route.hexes: list(Hex)", "The hexes that it includes, with or without a stop, each once.",
		func(_ *World, a []value.Value) value.Value { return includedIn(*object[*Route](a[0])) }),
	ask("Train.id: string", "Its id in records, such as '2-0'.", func(w *World, a []value.Value) value.Value {
		return value.String(w.Describe(value.Train.Of(Index(a[0]))))
	}),
}

func (w *World) visitedBy(routes ...Route) value.Value {
	list := w.newList()
	for _, r := range routes {
		for stop := range r.Course.Stops {
			list.Add(StopRef(stop))
		}
	}
	return list.List()
}

func includedIn(routes ...Route) value.Value {
	var hexes []int
	for _, r := range routes {
		for _, waypoint := range r.Course {
			hexes = append(hexes, int(waypoint.Hex))
		}
	}
	slices.Sort(hexes)
	return value.MapList(slices.Compact(hexes), value.Hex.Of)
}
