package rules

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

type bonus struct {
	*Rule
	shape                            route.Bonus // the parts that are no expression
	perRun, extra                    bool
	when, amount, each, percent, tie *Expr
	touches                          []*Expr
	tells                            *Wording
	// A standIn takes the place of one that is replaced, when a run is reckoned the other way.
	standIn, replaced bool
}

const maxPercent = 1000

var hexScope = with(trainScope, expr.Var{Name: "hex", Type: value.Hex.Type()})

func (c *Compiler) compileBonus(spec def.Bonus) {
	if !c.exactlyOne(spec.Pos, "a bonus", "`amount` and `percent`", spec.Amount.Given(), spec.Percent.Given()) {
		return
	}
	if mistake := misfit(spec); mistake != "" {
		c.report.Add(spec.Pos, "schema", "%s", mistake)
		return
	}
	b := bonus{Rule: c.ruleOf("bonus", spec.Entry), perRun: spec.Per == "run", extra: spec.Extra, standIn: spec.InsteadOf.Given(),
		shape: route.Bonus{ID: len(c.Book.bonuses), RoundDown: spec.RoundDown, ByHex: spec.EachHex.Given(), Paid: spec.Paid}}
	if spec.Per == "one_route" {
		b.shape.Award = len(c.Book.bonuses) + 1
	}
	scope := trainScope
	if b.perRun {
		scope = companyScope
	}
	each, amountScope := spec.EachStop, scope
	if spec.EachHex.Given() {
		each, amountScope = spec.EachHex, hexScope
	} else if each.Given() {
		amountScope = stopScope
	}
	b.when = c.routeExpr(b.Rule, spec.When, scope, value.BoolType)
	b.amount = c.routeExpr(b.Rule, spec.Amount, amountScope, value.IntType)
	b.each = c.routeExpr(b.Rule, each, amountScope, value.BoolType)
	b.percent = c.routeExpr(b.Rule, spec.Percent, scope, value.IntType)
	b.tie = c.routeExpr(b.Rule, spec.Tie, scope, value.StringType)
	b.touches = c.compileTouches(b.Rule, spec.Touches, companyScope)
	b.tells = c.bonusWording(b.Rule, spec.Tells)
	c.Book.bonuses = append(c.Book.bonuses, b)
}

// linkStandIns marks the bonuses that others name in `instead_of`.
func (c *Compiler) linkStandIns() {
	for _, spec := range c.Spec.Bonuses {
		if !spec.InsteadOf.Given() {
			continue
		}
		if i := slices.IndexFunc(c.Book.bonuses, func(b bonus) bool { return b.Name == spec.InsteadOf.S }); i < 0 {
			c.report.Unknown(spec.InsteadOf, "bonus", keys(c.Spec.Bonuses))
		} else if c.Book.bonuses[i].standIn {
			c.report.Inside(spec.InsteadOf, 0, "schema", "`instead_of` must name a bonus that has no `instead_of` of its own")
		} else {
			c.Book.bonuses[i].replaced = true
		}
	}
}

// counts reports whether a bonus is part of the way in which runs are being reckoned.
func (r *Runtime) counts(b *bonus) bool {
	if r.otherReckoning {
		return !b.replaced
	}
	return !b.standIn
}

// misfit says which fields of a bonus do not go together, if any.
func misfit(b def.Bonus) string {
	each := b.EachStop.Given() || b.EachHex.Given()
	switch {
	case b.Extra && b.Per != "run":
		return "only a bonus with `per: \"run\"` can be `extra`"
	case b.Per == "run" && (each || b.Percent.Given()):
		return "a bonus with `per: \"run\"` pays a plain `amount`; write `per: \"one_route\"` for one that depends on the route"
	case b.EachStop.Given() && b.EachHex.Given():
		return "a bonus has `each_stop` or `each_hex`, and not both; write two bonuses"
	case each && b.Percent.Given():
		return "`each_stop` and `each_hex` go with `amount`, and not with `percent`"
	case b.RoundDown != 0 && !b.Percent.Given():
		return "`round_down` goes with `percent`"
	case b.Tie.Given() && b.Per != "one_route":
		return "`tie` goes with `per: \"one_route\"`"
	case b.Paid && (b.Per == "run" || b.Per == "one_route"):
		return "only a bonus with `per: \"route\"` can be `paid`"
	case b.Paid && b.EachHex.Given():
		return "a train is paid for stops, so `paid` goes with `each_stop`, and not with `each_hex`"
	}
	return ""
}

// routeBonuses lists those on offer to a train. The locals are the company, the train and a spare slot.
func (r *Runtime) routeBonuses(locals []value.Value) (all []route.Bonus) {
	paidLists := 0
	var lastPaid *bonus
	for i := range r.Book.bonuses {
		if b := &r.Book.bonuses[i]; !b.perRun && r.counts(b) && r.Holds(b.when, locals) {
			all = append(all, r.offer(b, locals))
			if b.shape.Paid {
				paidLists, lastPaid = paidLists+len(b.touches), b
			}
		}
	}
	r.limitOffers(lastPaid, paidLists, route.MaxPaidLists, "lists in the `touches` of `paid` bonuses")
	return all
}

// runBonuses lists those on offer to a company's run.
func (r *Runtime) runBonuses(company value.Value) (all []route.Bonus) {
	locals, lists := []value.Value{company}, 0
	var last *bonus
	for i := range r.Book.bonuses {
		if b := &r.Book.bonuses[i]; b.perRun && r.counts(b) && r.Holds(b.when, locals) {
			all, lists, last = append(all, r.offer(b, locals)), lists+len(b.touches), b
		}
	}
	r.limitOffers(last, len(all), route.MaxRunBonuses, "bonuses with `per: \"run\"`")
	r.limitOffers(last, lists, route.MaxRunLists, "lists in the `touches` of bonuses with `per: \"run\"`")
	return all
}

// limitOffers charges the last bonus with a fault if too many of something are on offer.
func (r *Runtime) limitOffers(last *bonus, n, limit int, what string) {
	if n > limit {
		r.Blame(cmp.Or(last.amount, last.percent))
		value.Failf("%d %s are on offer at once, which is %d over the limit of %d", n, what, n-limit, limit)
	}
}

func (r *Runtime) offer(b *bonus, locals []value.Value) route.Bonus {
	r.Fire(b.Rule)
	offer := b.shape
	switch {
	case b.percent != nil:
		offer.Percent = r.figure(b, b.percent, locals)
		if offer.Percent < -100 || offer.Percent > maxPercent {
			r.Blame(b.percent)
			value.Failf("`percent` is %d, and must be from -100 to %d", offer.Percent, maxPercent)
		}
	case b.each == nil:
		offer.Amount = r.figure(b, b.amount, locals)
	default:
		own := slices.Clone(locals)
		offer.Each = func(place track.Place) int { return r.amountAt(b, place, own) }
	}
	if b.tie != nil {
		offer.Tie = value.AsString(r.Eval(b.tie, locals))
	}
	offer.Touches = r.touches(b.touches, locals)
	return offer
}

// amountAt is what a bonus pays for one stop or hex.
func (r *Runtime) amountAt(b *bonus, place track.Place, locals []value.Value) int {
	if b.shape.ByHex {
		locals[2] = value.Hex.Of(place.Hex)
	} else {
		locals[2] = builtin.StopRef(place)
	}
	if !r.Holds(b.each, locals) {
		return 0
	}
	return r.figure(b, b.amount, locals)
}

// figure computes an amount or a percentage. It faults on a negative one where the search takes a bonus to be welcome.
func (r *Runtime) figure(b *bonus, x *Expr, locals []value.Value) int {
	n := amount(r.Eval(x, locals))
	if n >= 0 {
		return n
	}
	r.Blame(x)
	switch {
	case b.perRun:
		value.Failf("the bonus of a run cannot be negative")
	case b.shape.Paid:
		value.Failf("a `paid` bonus cannot be negative")
	case b.shape.Award != 0 && (b.each != nil || len(b.touches) > 0):
		value.Failf("a bonus of one route cannot be negative if it has `touches`, `each_stop` or `each_hex`")
	}
	return n
}
