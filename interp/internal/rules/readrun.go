package rules

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/form"
	"github.com/trestle18xx/trestle/interp/internal/record"
	"github.com/trestle18xx/trestle/interp/internal/route"
	"github.com/trestle18xx/trestle/interp/internal/value"
	"github.com/trestle18xx/trestle/interp/internal/world"
)

// runReading chooses, for each recorded route, one of the legal ways to read it.
type runReading struct {
	*Runtime
	rule    *Rule
	company value.Value
	action  *record.Action
	options [][]world.Route
	chosen  []world.Route
	// refusal is why the reading that got furthest failed.
	refusal *Refusal
}

// readRun judges the routes of an action, and recomputes what they earn.
func (r *Runtime) readRun(rule *Rule, company value.Value, trains []value.Value, a *record.Action, trust bool) (value.Value, *Refusal) {
	if a.Routes == nil && a.Revenue != nil {
		if !trust || *a.Revenue < 0 {
			return nil, refuse(rule, "a run needs its routes, and not only a revenue")
		}
		return &world.Run{Extra: int(*a.Revenue), Unchecked: true}, nil
	}
	reading := runReading{Runtime: r, rule: rule, company: company, action: a}
	var running []value.Value
	for _, written := range a.Routes {
		train, err := form.ReadTrain(&r.World, string(written.Train))
		switch {
		case err != nil:
			return nil, refuse(rule, "%v", err)
		case !slices.Contains(trains, train):
			return nil, refuse(rule, "%s has no train %s that can run", r.Describe(company), written.Train)
		case slices.Contains(running, train):
			return nil, refuse(rule, "train %s has two routes", written.Train)
		}
		options, refusal := reading.legalReadings(train, written, trust)
		if refusal != nil {
			return nil, refusal
		}
		running, reading.options = append(running, train), append(reading.options, options)
	}
	if run := reading.choose(); run != nil {
		return run, nil
	}
	return nil, reading.refusal
}

func (r *runReading) legalReadings(train value.Value, written record.Route, trust bool) (legal []world.Route, first *Refusal) {
	if trust && written.Connections == nil && written.Revenue != nil && *written.Revenue >= 0 {
		return []world.Route{{Train: value.Index(train), Earnings: route.Earnings{Revenue: int(*written.Revenue)}}}, nil
	}
	paths, err := form.Readings(&r.World, written)
	if err != nil {
		return nil, refuse(r.rule, "the route of train %s cannot be followed: %v", written.Train, err)
	}
	t := r.runner(r.company, train)
	for _, path := range paths {
		earnings, breach := form.Map(&r.World).Judge(&t.Train, path)
		if breach == nil {
			legal = append(legal, world.Route{Train: value.Index(train), Path: path, Earnings: earnings})
		} else if first == nil {
			first = r.explain(breach, t, written)
		}
	}
	if legal != nil {
		return legal, nil
	}
	return nil, first
}

func (r *runReading) explain(breach *route.Breach, t *runner, written record.Route) *Refusal {
	refusal := refuse(r.rule, "the route of train %s %s", written.Train, breach.What)
	if breach.Rule >= 0 {
		refusal = refuse(t.rules[breach.Rule].Rule, "the route of train %s breaks this", written.Train)
	}
	if breach.At != nil {
		refusal.Detail += " at " + r.Title.Grid.Hexes[breach.At.Hex].ID
	}
	return refusal
}

// choose finds readings that share no track and earn what was recorded.
func (r *runReading) choose() *world.Run {
	r.Calc.Spend(10)
	at := len(r.chosen)
	if at == len(r.options) {
		run := r.settle(r.company, r.chosen)
		run.Unchecked = slices.ContainsFunc(r.chosen, func(each world.Route) bool { return each.Stops == nil })
		if wrong := r.misstated(run); wrong != "" {
			r.refusal = refuse(r.rule, "%s", wrong)
			return nil
		}
		return run
	}
	for _, option := range r.options[at] {
		if clash := slices.IndexFunc(r.chosen, func(other world.Route) bool { return other.Overlaps(option.Path) }); clash >= 0 {
			if r.refusal == nil {
				r.refusal = refuse(r.rule, "trains %s and %s use the same track", r.action.Routes[clash].Train, r.action.Routes[at].Train)
			}
			continue
		}
		r.chosen = append(r.chosen, option)
		if run := r.choose(); run != nil {
			return run
		}
		r.chosen = r.chosen[:at]
	}
	return nil
}

func (r *runReading) misstated(run *world.Run) string {
	for i, written := range r.action.Routes {
		if written.Revenue != nil && int(*written.Revenue) != run.Routes[i].Revenue {
			return fmt.Sprintf("train %s earns %d, not the recorded %d", written.Train, run.Routes[i].Revenue, *written.Revenue)
		}
	}
	if extra := r.action.ExtraRevenue; extra != nil && int(*extra) != run.Extra {
		return fmt.Sprintf("the extra revenue is %d, not the recorded %d", run.Extra, *extra)
	}
	return ""
}
