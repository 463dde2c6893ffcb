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

// runReading chooses, for each recorded route, one of the legal ways to read it. Its memory serves one run after another.
type runReading struct {
	*Runtime
	rule    *Rule
	company value.Value
	action  *record.Action
	train   *runner
	options []outing // route by route
	ends    []int    // those of route i run from ends[i] to ends[i+1]
	chosen  []outing
	// refusal is why the reading that got furthest failed.
	refusal *Refusal
}

// readRun judges the routes of an action, and recomputes what they earn.
func (r *Runtime) readRun(rule *Rule, company value.Value, trains []value.Value, a *record.Action, trust Trust) (value.Value, *Refusal) {
	if a.Routes == nil && a.Revenue != nil {
		if trust == Rebuilt || *a.Revenue < 0 {
			return nil, refuse(rule, "a run needs its routes, and not only a revenue")
		}
		return r.bound(rule, company, trains, &builtin.Run{Extra: int(*a.Revenue), Unchecked: true}, trust)
	}
	last := r.readRuns.of(r, company)
	if last.stands(r, trains) && statesSameRun(last.action, a) {
		return last.run, nil
	}
	var run *builtin.Run
	var refusal *Refusal
	proof := r.Calc.Watch(func() { run, refusal = r.readRoutes(rule, company, trains, a, trust) })
	if refusal != nil {
		return nil, refusal
	}
	if run.Unchecked {
		return r.bound(rule, company, trains, run, trust)
	}
	last.keep(r, run, trains, proof)
	last.action = a
	return run, nil
}

func (r *Runtime) readRoutes(rule *Rule, company value.Value, trains []value.Value, a *record.Action, trust Trust) (*builtin.Run, *Refusal) {
	r.Calc.Read(builtin.Sides) // even with no routes, so that undoing an action outdates the proof
	if r.reading == nil {
		r.reading = &runReading{Runtime: r}
	}
	reading := r.reading
	reading.rule, reading.company, reading.action, reading.refusal = rule, company, a, nil
	reading.options, reading.ends, reading.chosen = reading.options[:0], append(reading.ends[:0], 0), reading.chosen[:0]
	for i := range a.Routes {
		written := &a.Routes[i]
		train, err := codec.ReadTrain(r.World, string(written.Train))
		switch {
		case err != nil:
			return nil, refuse(rule, "%v", err)
		case !slices.Contains(trains, train):
			return nil, refuse(rule, "%s has no train %s that can run", r.World.Describe(company), written.Train)
		case slices.ContainsFunc(reading.options, func(o outing) bool { return o.train == value.Index(train) }):
			return nil, refuse(rule, "train %s has two routes", written.Train)
		}
		if refusal := reading.addLegal(train, written, trust); refusal != nil {
			return nil, refusal
		}
		reading.ends = append(reading.ends, len(reading.options))
	}
	if run := reading.choose(); run != nil {
		return run, nil
	}
	return nil, reading.refusal
}

// addLegal adds the legal readings of a route to the options, or says why it has none.
func (r *runReading) addLegal(train value.Value, written *record.Route, trust Trust) *Refusal {
	if r.train == nil {
		r.train = r.runner(r.company, train)
	} else {
		r.train.become(r.company, train)
	}
	if isClaim(written) {
		return r.addClaim(train, written, trust)
	}
	paths, err := codec.Readings(r.World, written)
	if err != nil {
		return refuse(r.rule, "the route of train %s cannot be followed: %v", written.Train, err)
	}
	before := len(r.options)
	var breach *route.Breach
	for _, path := range paths {
		if earnings, broken := codec.Map(r.World).Judge(&r.train.Train, path); broken == nil {
			r.options = append(r.options, outing{train: value.Index(train), Path: path, Earnings: earnings})
		} else if breach == nil {
			breach = broken
		}
	}
	if len(r.options) > before {
		return nil
	}
	return r.explain(breach, written)
}

func (r *runReading) explain(breach *route.Breach, written *record.Route) *Refusal {
	refusal := refuse(r.rule, "the route of train %s %s", written.Train, breach.What)
	if breach.Rule >= 0 {
		refusal = refuse(r.train.rules[breach.Rule].Rule, "the route of train %s breaks this", written.Train)
	}
	if breach.At != nil {
		refusal.Detail += " at " + r.World.Title.Grid.Hexes[breach.At.Hex].ID
	}
	return refusal
}

// choose finds readings that share no track and earn what was recorded.
func (r *runReading) choose() *builtin.Run {
	r.Calc.Spend(10)
	at := len(r.chosen)
	if at == len(r.ends)-1 {
		run := r.settle(r.company, r.chosen)
		run.Unchecked = slices.ContainsFunc(r.chosen, func(each outing) bool { return each.Stops == nil })
		if wrong := r.misstated(run); wrong != "" {
			r.refusal = refuse(r.rule, "%s", wrong)
			return nil
		}
		return run
	}
	for _, option := range r.options[r.ends[at]:r.ends[at+1]] {
		if clash := slices.IndexFunc(r.chosen, func(other outing) bool { return other.Overlaps(option.Path) }); clash >= 0 {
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

func (r *runReading) misstated(run *builtin.Run) string {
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
