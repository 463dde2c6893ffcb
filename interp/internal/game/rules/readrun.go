package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// runReading chooses, for each recorded route, one of the legal ways to read it.
type runReading struct {
	rules   *Runtime
	rule    *Rule
	company value.Value
	action  *record.Action
	options [][]route.Judged // for each route
	chosen  []route.Judged
	// refusal is why the reading that got furthest failed.
	refusal *Refusal
}

// readRun judges the routes of an action, and recomputes what they earn.
func (r *Runtime) readRun(rule *Rule, company value.Value, trains []value.Value, a *record.Action, trust Trust) (value.Value, *Refusal) {
	run, refusal := r.reckonRun(rule, company, trains, a, trust)
	if refusal == nil || !slices.ContainsFunc(r.Book.bonuses, func(b bonus) bool { return b.standIn }) {
		return run, refusal
	}
	r.otherReckoning = true
	defer func() { r.otherReckoning = false }()
	if run, again := r.reckonRun(rule, company, trains, a, trust); again == nil {
		return run, nil
	}
	return nil, refusal
}

func (r *Runtime) reckonRun(rule *Rule, company value.Value, trains []value.Value, a *record.Action, trust Trust) (value.Value, *Refusal) {
	if a.Routes == nil && a.Revenue != nil {
		if trust == Rebuilt || *a.Revenue < 0 {
			return nil, refuse(rule, "a run needs its routes, and not only a revenue")
		}
		return r.bound(rule, company, trains, &builtin.Run{Extra: int(*a.Revenue), Unchecked: true}, trust)
	}
	reading := runReading{rules: r, rule: rule, company: company, action: a}
	for i := range a.Routes {
		written := &a.Routes[i]
		train, err := codec.ReadTrain(r.World, string(written.Train))
		switch {
		case err != nil:
			return nil, refuse(rule, "%v", err)
		case !slices.Contains(trains, train):
			return nil, refuse(rule, "%s has no train %s that can run", r.World.Describe(company), written.Train)
		case slices.ContainsFunc(reading.options, func(o []route.Judged) bool { return o[0].Train.ID == value.Index(train) }):
			return nil, refuse(rule, "train %s has two routes", written.Train)
		}
		options, refusal := reading.legal(train, written, trust)
		if refusal != nil {
			return nil, refusal
		}
		reading.options = append(reading.options, options)
	}
	switch run := reading.choose(); {
	case run == nil:
		return nil, reading.refusal
	case run.Unchecked:
		return r.bound(rule, company, trains, run, trust)
	default:
		return run, nil
	}
}

// legal lists the legal readings of a route, or says why it has none.
func (r *runReading) legal(train value.Value, written *record.Route, trust Trust) (options []route.Judged, _ *Refusal) {
	world := r.rules.World
	t := r.rules.routeTrain(r.company, train)
	if isClaim(written) {
		return r.claimed(t, written, trust)
	}
	paths, err := codec.Readings(world, written)
	if err != nil {
		return nil, refuse(r.rule, "the route of train %s cannot be followed: %v", written.Train, err)
	}
	var breach *route.Breach
	for _, path := range paths {
		if earnings, broken := codec.Map(world).Judge(t, path); broken == nil {
			options = append(options, route.Judged{Train: t, Path: path, Earnings: earnings})
		} else if breach == nil {
			breach = broken
		}
	}
	if options != nil {
		return options, nil
	}
	refusal := refuse(r.rule, "the route of train %s %s", written.Train, breach.What)
	if breach.Rule >= 0 {
		refusal = refuse(r.brokenRule(t, breach), "the route of train %s breaks this", written.Train)
	}
	if breach.At != nil {
		refusal.Detail += " at " + world.Title.Grid.Hexes[breach.At.Hex].ID
	}
	return nil, refusal
}

// choose finds readings that share no track and earn what was recorded.
func (r *runReading) choose() *builtin.Run {
	r.rules.Calc.Spend(10)
	at := len(r.chosen)
	if at == len(r.options) {
		run := r.rules.newRun(r.company, r.chosen)
		run.Unchecked = slices.ContainsFunc(r.chosen, func(each route.Judged) bool { return each.Stops == nil })
		if wrong := r.misstated(run); wrong != "" {
			r.refusal = wrongRevenue(r.rule, wrong)
			return nil
		}
		return run
	}
	for _, option := range r.options[at] {
		if refusal := r.clash(&option); refusal != nil {
			r.refusal = cmp.Or(r.refusal, refusal)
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

// clash says why the next route cannot join those chosen, if it cannot.
func (r *runReading) clash(next *route.Judged) *Refusal {
	for i := range r.chosen {
		breach := next.Clash(&r.chosen[i])
		if breach == nil {
			continue
		}
		first, second := r.action.Routes[i].Train, r.action.Routes[len(r.chosen)].Train
		if breach.Rule < 0 {
			return refuse(r.rule, "trains %s and %s use the same track", first, second)
		}
		if breach.At == nil {
			return refuse(r.brokenRule(next.Train, breach), "trains %s and %s both go there", first, second)
		}
		hex := r.rules.World.Title.Grid.Hexes[breach.At.Hex].ID
		return refuse(r.brokenRule(next.Train, breach), "trains %s and %s visit the same stop on %s", first, second, hex)
	}
	return nil
}

func (r *runReading) brokenRule(t *route.Train, breach *route.Breach) *Rule {
	return r.rules.Book.routeRules[t.Rules[breach.Rule].ID].Rule
}

func (r *runReading) misstated(run *builtin.Run) string {
	for i, written := range r.action.Routes {
		if written.Revenue != nil && int(*written.Revenue) != run.Routes[i].Revenue {
			return fmt.Sprintf("train %s earns %d, not the recorded %d", written.Train, run.Routes[i].Revenue, *written.Revenue) +
				r.rules.stopValues(r.company, &run.Routes[i])
		}
	}
	if extra := r.action.ExtraRevenue; extra != nil && int(*extra) != run.Extra {
		return fmt.Sprintf("the extra revenue is %d, not the recorded %d", run.Extra, *extra)
	}
	return ""
}
