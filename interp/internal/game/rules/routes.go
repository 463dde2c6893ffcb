package rules

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

type routeRule struct {
	*Rule
	shape      route.Rule
	when, tags *Expr
	touches    []*Expr
	alsoVisits []route.Allowance
}

var (
	stopScope = []expr.Var{{Name: "company", Type: entityType},
		{Name: "train", Type: value.Train.Type()}, {Name: "stop", Type: value.Stop.Type()}}
	companyScope, trainScope = stopScope[:1], stopScope[:2]
)

const maxStopValue = 1_000_000

func (c *Compiler) compileRoutes() {
	for _, spec := range c.Spec.Routes {
		c.compileRouteRule(spec)
	}
	if n := len(c.Spec.Routes); n > route.MaxRules {
		c.report.Add(c.pos, "limit", "there are %d route rules, which is %d over the limit of %d", n, n-route.MaxRules, route.MaxRules)
	}
	awards := 0
	for _, spec := range c.Spec.Bonuses {
		c.compileBonus(spec)
		if spec.Per == "one_route" {
			awards++
		}
	}
	c.linkStandIns()
	if awards > route.MaxAwards {
		c.report.Add(c.pos, "limit", "there are %d bonuses with `per: \"one_route\"`, which is %d over the limit of %d",
			awards, awards-route.MaxAwards, route.MaxAwards)
	}
}

var readsRoute = regexp.MustCompile(`^route\s*\.`)

// insteadOfRoute says, for each kind of rule, how it speaks of a route.
var insteadOfRoute = map[string]string{
	"route rule": "write `touches` for the routes that it binds, and `count`, `ends`, `only_ends` or `distinct` for what it asks of them",
	"bonus": "write `touches` for where the route goes, `percent` and `round_down` for a share of its revenue, " +
		"`each_stop` or `each_hex` for what it passes, and `per: \"one_route\"` for the best or poorest route",
}

// routeExpr is Expr for a bonus or a route rule, where a designer may well try to read a whole route.
func (c *Compiler) routeExpr(rule *Rule, text diag.Text, scope []expr.Var, want ...*value.Type) *Expr {
	if strings.Contains(text.S, "route") {
		var mistake *expr.Error
		if _, err := c.env.Compile(text.S, scope); errors.As(err, &mistake) && readsRoute.MatchString(text.S[mistake.Offset:]) &&
			!strings.HasSuffix(text.S[:mistake.Offset], ".") {
			c.report.Inside(text, mistake.Offset, "cel", "a %s cannot read `route`, for the best run could not then be proved; %s",
				rule.Kind, insteadOfRoute[rule.Kind])
			return nil
		}
	}
	return c.Expr(rule, text, scope, want...)
}

func (c *Compiler) compileTouches(rule *Rule, lists []diag.Text, scope []expr.Var, more ...*value.Type) (all []*Expr) {
	want := append([]*value.Type{value.ListOf(value.Hex.Type()), value.ListOf(value.Stop.Type())}, more...)
	for _, list := range lists {
		all = append(all, c.routeExpr(rule, list, scope, want...))
	}
	return all
}

func (r *Runtime) touches(lists []*Expr, locals []value.Value) route.Touches {
	all := make(route.Touches, len(lists))
	for i, list := range lists {
		items := value.Items(r.Eval(list, locals))
		all[i] = make([]track.Place, len(items))
		for j, item := range items {
			if border, ok := item.(*builtin.Border); ok {
				all[i][j] = border.Crossing(r.World.Title)
			} else if item.(value.Ref).Kind() == value.Stop {
				all[i][j] = r.World.Place(item)
			} else {
				all[i][j] = track.Place{Hex: builtin.Index(item), Stop: route.Anywhere}
			}
		}
	}
	return all
}

func (c *Compiler) compileRouteRule(spec def.RouteRule) {
	if !c.exactlyOne(spec.Pos, "a route rule",
		"`count`, `ends`, `only_ends`, `distinct`, `paid_first`, `exclusive`, `separate_track`, `one_route` and `also_visits`",
		spec.Count.Given(), spec.Ends.Given(), spec.OnlyEnds.Given(), spec.Distinct.Given(),
		spec.PaidFirst.Given(), spec.Exclusive.Given(), spec.SeparateTrack, spec.OneRoute, len(spec.AlsoVisits) > 0) {
		return
	}
	if spec.Count.Given() != (spec.Min != nil || spec.Max != nil) {
		c.report.Add(spec.Pos, "schema", "`count` goes with `min` or `max`")
	}
	if len(spec.Touches) > 0 && (spec.PaidFirst.Given() || spec.Exclusive.Given() || spec.SeparateTrack || len(spec.AlsoVisits) > 0) {
		c.report.Add(spec.Pos, "schema", "`touches` goes with `count`, `ends`, `only_ends` or `distinct`, or with `one_route`")
	}
	if spec.OneRoute && len(spec.Touches) == 0 {
		c.report.Add(spec.Pos, "schema", "`one_route` needs `touches`, to say where only one route may go")
	}
	if slices.ContainsFunc(spec.AlsoVisits, func(a def.Allowance) bool { return a.Multiplier != 0 }) {
		c.report.Add(spec.Pos, "schema", "`also_visits` takes no `multiplier`; answer the point stop_value instead")
	}
	r := routeRule{Rule: c.ruleOf("route rule", spec.Entry), shape: route.Rule{ID: uint8(len(c.Book.routeRules)), Max: route.Unlimited}}
	tags, tagType := spec.Count, value.BoolType
	switch {
	case spec.Ends.Given():
		r.shape.Kind, tags = route.Ends, spec.Ends
	case spec.OnlyEnds.Given():
		r.shape.Kind, tags = route.OnlyEnds, spec.OnlyEnds
	case spec.Distinct.Given():
		r.shape.Kind, tags, tagType = route.Distinct, spec.Distinct, value.ListOf(value.StringType)
	case spec.PaidFirst.Given():
		r.shape.Kind, tags = route.PaidFirst, spec.PaidFirst
	case spec.Exclusive.Given():
		r.shape.Kind, tags = route.Exclusive, spec.Exclusive
	case spec.SeparateTrack:
		r.shape.Kind = route.SeparateTrack
	case spec.OneRoute:
		r.shape.Kind = route.OneRoute
	}
	if spec.Min != nil {
		r.shape.Min = *spec.Min
	}
	if spec.Max != nil {
		r.shape.Max = *spec.Max
	}
	r.when, r.tags = c.routeExpr(r.Rule, spec.When, trainScope, value.BoolType), c.routeExpr(r.Rule, tags, stopScope, tagType)
	r.touches = c.compileTouches(r.Rule, spec.Touches, trainScope, value.ListOf(value.BorderType))
	r.alsoVisits = component.Allowances(spec.AlsoVisits)
	c.Book.routeRules = append(c.Book.routeRules, r)
}

func amount(v value.Value) int {
	n := value.AsInt(v)
	if n < -maxStopValue || n > maxStopValue {
		value.Failf("%d is beyond the limit of %d for a part of a route's revenue", n, maxStopValue)
	}
	return n
}

// routeTrain describes a company's train to package route. The ID of each of its Rules is an index of the Book's.
func (r *Runtime) routeTrain(company, train value.Value) *route.Train {
	side := &r.World.Title.Types[r.World.State.Trains[builtin.Index(train)].Side]
	t := &route.Train{ID: value.Index(train), Gauge: side.Gauge, Distance: side.Distance,
		Percent: amount(r.Consult(r.Book.Points.RoutePercent, company, train))}
	locals := []value.Value{company, train, nil} // and then a stop
	rules := make([]route.Rule, 0, len(r.Book.routeRules))
	for i := range r.Book.routeRules {
		switch rule := &r.Book.routeRules[i]; {
		case !r.Holds(rule.when, locals):
		case rule.alsoVisits != nil:
			t.Distance.Allowances = slices.Concat(t.Distance.Allowances, rule.alsoVisits)
		default:
			shape := rule.shape
			shape.Touches = r.touches(rule.touches, locals)
			rules = append(rules, shape)
		}
	}
	t.Rules, t.Bonuses = rules, r.routeBonuses(locals)
	t.Terms = func(place track.Place) route.Terms {
		locals[2] = builtin.StopRef(place)
		return r.stopTerms(rules, place, locals)
	}
	t.Counts = func(rule int, place track.Place) bool {
		locals[2] = builtin.StopRef(place)
		return value.AsBool(r.Eval(r.Book.routeRules[rules[rule].ID].tags, locals))
	}
	return t
}

func (r *Runtime) stopTerms(rules []route.Rule, place track.Place, locals []value.Value) route.Terms {
	terms := route.Terms{
		Value:   amount(r.Consult(r.Book.Points.StopValue, locals...)),
		Subsidy: max(0, amount(r.Consult(r.Book.Points.StopSubsidy, locals...))),
		Station: r.World.State.Board.HasStation(value.Index(locals[0]), place),
	}
	for i := range rules {
		rule := &r.Book.routeRules[rules[i].ID]
		if rule.tags == nil {
			continue
		}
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
