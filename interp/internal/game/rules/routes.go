package rules

import (
	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

type routeRule struct {
	*Rule
	shape      route.Rule
	when, tags *Expr
}

type bonus struct {
	perRun, extra bool
	when, amount  *Expr
	touches       []*Expr
}

var stopScope = []expr.Var{{Name: "company", Type: entityType},
	{Name: "train", Type: value.Train.Type()}, {Name: "stop", Type: value.Stop.Type()}}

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
		c.report.Add(c.pos, "limit", "the limits are %d route rules, %d bonuses and %d lists in `touches`",
			route.MaxRules, maxRunBonuses, route.MaxBonuses)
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

func amount(v value.Value) int {
	n := value.AsInt(v)
	if n < -maxStopValue || n > maxStopValue {
		value.Failf("%d is beyond the limit of %d for a part of a route's revenue", n, maxStopValue)
	}
	return n
}

// routeTrain describes a company's train to package route. It also gives the rule that each of the train's Rules stands for.
func (r *Runtime) routeTrain(company, train value.Value) (*route.Train, []*routeRule) {
	side := &r.World.Title.Types[r.World.State.Trains[builtin.Index(train)].Side]
	t := &route.Train{Gauge: side.Gauge, Distance: side.Distance, Percent: amount(r.Consult(r.Book.Points.RoutePercent, company, train))}
	locals := []value.Value{company, train, nil} // and then a stop
	rules := make([]*routeRule, 0, len(r.Book.routeRules))
	t.Rules = make([]route.Rule, 0, cap(rules))
	for i := range r.Book.routeRules {
		if rule := &r.Book.routeRules[i]; r.Holds(rule.when, locals) {
			rules, t.Rules = append(rules, rule), append(t.Rules, rule.shape)
		}
	}
	t.Bonuses, _ = r.bonuses(false, locals)
	t.Terms = func(place track.Place) route.Terms {
		locals[2] = builtin.StopRef(place)
		return r.stopTerms(rules, place, locals)
	}
	return t, rules
}

func (r *Runtime) stopTerms(rules []*routeRule, place track.Place, locals []value.Value) route.Terms {
	terms := route.Terms{
		Value:   amount(r.Consult(r.Book.Points.StopValue, locals...)),
		Subsidy: max(0, amount(r.Consult(r.Book.Points.StopSubsidy, locals...))),
		Station: r.World.State.Board.HasStation(value.Index(locals[0]), place),
	}
	for i, rule := range rules {
		if tags := r.Eval(rule.tags, locals); rule.shape.Kind == route.Distinct {
			for _, word := range value.Items(tags) {
				terms.Words = append(terms.Words, route.Word{Rule: i, Text: value.AsString(word)})
			}
		} else if value.AsBool(tags) {
			terms.Tags |= 1 << i
		}
	}
	return terms
}
