package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var stopScope = []expr.Var{{Name: "company", Type: entityType}, {Name: "train", Type: value.Train.Type()}, {Name: "stop", Type: value.Stop.Type()}}

const (
	maxRunBonuses = 32
	maxStopValue  = 1_000_000
)

func (c *Compiler) compileRoutes() {
	for _, spec := range c.Spec.Routes {
		c.compileRouteRule(spec)
	}
	lists := 0
	for _, spec := range c.Spec.Bonuses {
		rule, b, scope := c.ruleOf("bonus", spec.Entry), bonus{perRun: spec.Per == "run", extra: spec.Extra}, stopScope[:2]
		if b.perRun {
			scope = stopScope[:1]
		} else if b.extra {
			c.report.Add(spec.Pos, "schema", "only a bonus with `per: \"run\"` can be `extra`")
		}
		b.when, b.amount = c.Expr(rule, spec.When, scope, value.BoolType), c.Expr(rule, spec.Amount, scope, value.IntType)
		for _, hexes := range spec.Touches {
			b.touches = append(b.touches, c.Expr(rule, hexes, stopScope[:1], value.ListOf(value.Hex.Type())))
		}
		c.Book.bonuses, lists = append(c.Book.bonuses, b), lists+len(b.touches)
	}
	if len(c.Spec.Routes) > route.MaxRules || len(c.Spec.Bonuses) > maxRunBonuses || lists > route.MaxBonuses {
		c.report.Add(c.pos, "limit", "the limits are %d route rules, %d bonuses and %d lists in `touches`", route.MaxRules, maxRunBonuses, route.MaxBonuses)
	}
}

func (c *Compiler) compileRouteRule(spec def.RouteRule) {
	if !c.exactlyOne(spec.Pos, "a route rule", "`count`, `ends`, `only_ends` and `distinct`",
		spec.Count.Given(), spec.Ends.Given(), spec.OnlyEnds.Given(), spec.Distinct.Given()) {
		return
	}
	if spec.Count.Given() != (spec.Min != nil || spec.Max != nil) {
		c.report.Add(spec.Pos, "schema", "`count` goes with `min` or `max`")
	}
	r := routeRule{Rule: c.ruleOf("route rule", spec.Entry), shape: route.Rule{Max: route.Unlimited}}
	tags, tagType := spec.Count, value.BoolType
	switch {
	case spec.Ends.Given():
		r.shape.Kind, tags = route.Ends, spec.Ends
	case spec.OnlyEnds.Given():
		r.shape.Kind, tags = route.OnlyEnds, spec.OnlyEnds
	case spec.Distinct.Given():
		r.shape.Kind, tags, tagType = route.Distinct, spec.Distinct, value.ListOf(value.StringType)
	}
	if spec.Min != nil {
		r.shape.Min = *spec.Min
	}
	if spec.Max != nil {
		r.shape.Max = *spec.Max
	}
	r.when, r.tags = c.Expr(r.Rule, spec.When, stopScope[:2], value.BoolType), c.Expr(r.Rule, tags, stopScope, tagType)
	c.Book.routeRules = append(c.Book.routeRules, r)
}

// runner is a train as package route sees it, with the rules that its indexes stand for.
type runner struct {
	route.Train
	game    *Runtime
	rules   []*routeRule
	bonuses offeredBonuses
	locals  [3]value.Value // the company, the train and a stop
	words   []route.Word   // of all the stops so far
}

func amount(v value.Value) int {
	n := value.AsInt(v)
	if n < -maxStopValue || n > maxStopValue {
		value.Failf("%d is beyond the limit of %d for a part of a route's revenue", n, maxStopValue)
	}
	return n
}

func (r *Runtime) runner(company, train value.Value) *runner {
	t := &runner{game: r}
	t.Terms = t.terms
	t.become(company, train)
	return t
}

// become reuses a runner's memory for another train.
func (t *runner) become(company, train value.Value) {
	r := t.game
	r.Calc.Read(builtin.Sides)
	side := &r.World.Title.Types[r.World.State.Trains[builtin.Index(train)].Side]
	t.Gauge, t.Distance, t.Percent = side.Gauge, side.Distance, amount(r.Consult(r.Book.Points.RoutePercent, company, train))
	t.locals, t.rules, t.Rules, t.words = [3]value.Value{company, train}, t.rules[:0], t.Rules[:0], t.words[:0]
	for i := range r.Book.routeRules {
		if rule := &r.Book.routeRules[i]; r.Holds(rule.when, t.locals[:]) {
			t.rules, t.Rules = append(t.rules, rule), append(t.Rules, rule.shape)
		}
	}
	t.Bonuses = t.bonuses.list(r, false, t.locals[:])
}

func (t *runner) terms(place track.Place) route.Terms {
	r, locals, said := t.game, t.locals[:], len(t.words)
	locals[2] = builtin.StopRef(place)
	terms := route.Terms{
		Value:   amount(r.Calc.Eval(r.Book.Points.StopValue.call, locals)),
		Subsidy: max(0, amount(r.Calc.Eval(r.Book.Points.StopSubsidy.call, locals))),
		Station: r.World.State.Board.HasStation(value.Index(locals[0]), place),
	}
	for i, rule := range t.rules {
		if tags := r.Eval(rule.tags, locals); rule.shape.Kind == route.Distinct {
			for _, word := range value.Items(tags) {
				t.words = append(t.words, route.Word{Rule: i, Text: value.AsString(word)})
			}
		} else if value.AsBool(tags) {
			terms.Tags |= 1 << i
		}
	}
	terms.Words = slices.Clip(t.words[said:])
	return terms
}
