package rules

import (
	"errors"
	"maps"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// function is a Function with what its value rules are compiled against.
type function struct {
	*Function
	rule *Rule
	decl expr.Decl
}

// event is an event with the effect list that its triggers make.
type event struct {
	params  []expr.Var
	routine *Routine
}

// signature reads what a point, helper, hook or event takes and gives.
func (c *Compiler) signature(f def.Function) (expr.Decl, bool) {
	d := expr.Decl{Name: f.Key, Called: true, Doc: f.Says, Result: expr.EffectType, Source: expr.SourceOf(f.Gives.S)}
	params, err := expr.ParseParams(f.Takes.S)
	if err != nil {
		c.report.Inside(f.Takes, 0, "type", "%v", err)
		return d, false
	}
	d.Params = params
	ok := true
	if f.Gives.Given() {
		d.Result, ok = c.parseType(f.Gives)
	}
	return d, ok
}

func (c *Compiler) givesValue(f def.Function) bool {
	if !f.Gives.Given() {
		c.report.Add(f.Pos, "schema", "%s needs the type of its value, in `gives` or in its key, as in \"%s(%s): int\"",
			f.Key, f.Key, f.Takes.S)
	}
	return f.Gives.Given()
}

// declareFunction adds a name that expressions answer. Without a base, it is answered by `otherwise`.
func (c *Compiler) declareFunction(d expr.Decl, rule *Rule, otherwise expr.Ask) *function {
	f := &function{Function: &Function{}, rule: rule, decl: d}
	f.site = c.Book.place(nil, rule, diag.Text{Pos: rule.Pos}, nil).Site
	if s, ok := c.declare(d, rule.Pos, expr.Binding{Function: &f.Function.Function, Ask: otherwise}); ok {
		f.symbol = s
		c.calls.add(s, rule)
	}
	return f
}

// code is nil for an expression that is absent.
func code(x *Expr) *expr.Code {
	if x == nil {
		return nil
	}
	return &x.Code
}

func (c *Compiler) declareExpression(kind string, spec def.Function, d expr.Decl) *function {
	f := c.declareFunction(d, c.ruleOf(kind, spec.Entry), nil)
	c.later = append(c.later, func() {
		c.calls.within(f.rule, func() { f.Base = code(c.Expr(f.rule, spec.Value, d.Params, d.Result).feeds(d.Source)) })
	})
	return f
}

func (c *Compiler) declareFunctions() {
	for _, p := range c.Spec.Points {
		if d, ok := c.signature(p); ok && c.givesValue(p) {
			c.functions[p.Key] = c.declareExpression("point", p, d)
		}
	}
	for _, h := range c.Spec.Helpers {
		switch d, ok := c.signature(h); {
		case !ok || !c.exactlyOne(h.Pos, "a helper", "`value` and `do`", h.Value.Given(), h.Do != nil):
		case h.Value.Given() != h.Gives.Given():
			c.report.Add(h.Pos, "schema", "a helper gives a type, in `gives` or in its key, exactly when it has `value`")
		case h.Do == nil:
			c.declareExpression("helper", h, d)
		default:
			c.declareEffectHelper(h, d)
		}
	}
	for _, h := range c.Spec.Hooks {
		if d, ok := c.signature(h); ok && c.givesValue(h) {
			c.declareHook(h, d)
		}
	}
}

func (c *Compiler) declareEffectHelper(spec def.Function, d expr.Decl) {
	rule := c.ruleOf("helper", spec.Entry)
	s, ok := c.declare(d, spec.Pos, expr.Binding{})
	if !ok {
		return
	}
	routine := c.newRoutine(len(d.Params))
	c.routines[s] = routine
	c.Book.procedures = append(c.Book.procedures, procedure{rule, d.Params, routine})
	c.calls.add(s, rule)
	c.later = append(c.later, func() {
		c.calls.within(rule, func() { assembler{c, routine, rule}.effects(spec.Do, d.Params) })
	})
}

func (c *Compiler) declareHook(spec def.Function, d expr.Decl) {
	hook, registered := c.hooks[spec.Key]
	if !registered {
		c.report.Add(spec.Pos, "hook", "this host has registered no hook %q", spec.Key)
		return
	}
	if !hook.Result.IsExactType(d.Result) ||
		!slices.EqualFunc(hook.Params, d.Params, func(t *value.Type, v expr.Var) bool { return t.IsExactType(v.Type) }) {
		c.report.Add(spec.Pos, "hook", "the Go function registered as %q is not of the type `%s`", spec.Key, d)
		return
	}
	c.Book.Hooks = append(c.Book.Hooks, spec.Key)
	c.declare(d, spec.Pos, expr.Binding{Ask: func(_ expr.Host, a []value.Value) value.Value {
		v, err := hook.Call(a)
		if errors.Is(err, ErrPanicked) {
			value.Abortf("hook %s: %v", spec.Key, err)
		}
		if err != nil {
			value.Failf("hook %s: %v", spec.Key, err)
		}
		return v
	}})
}

func (c *Compiler) attachValues() {
	for _, v := range c.Spec.Values {
		f := c.functions[v.Point.S]
		if f == nil {
			c.report.Unknown(v.Point, "decision point", slices.Collect(maps.Keys(c.functions)))
			continue
		}
		rule, scope := c.ruleOf("value", v.Entry), with(f.decl.Params, expr.Var{Name: "base", Type: f.decl.Result, Source: f.decl.Source})
		c.calls.within(f.rule, func() {
			when, given := c.Expr(rule, v.When, scope, value.BoolType), c.Expr(rule, v.Value, scope, f.decl.Result).feeds(f.decl.Source)
			f.Overrides = append(f.Overrides, expr.Override{When: code(when), Value: code(given), Rule: rule.index})
		})
	}
}

// reads has a bit for each name in scope that some expressions read.
func reads(all ...*Expr) (slots uint64) {
	for _, x := range all {
		if x != nil {
			slots |= x.Reads
		}
	}
	return slots
}

func (c *Compiler) findPoints() {
	p := &c.Book.Points
	for _, needed := range []struct {
		into      **Function
		signature string
	}{
		{&p.StopValue, "stop_value(company: Company, train: Train, stop: Stop): int"},
		{&p.StopSubsidy, "stop_subsidy(company: Company, train: Train, stop: Stop): int"},
		{&p.RoutePercent, "route_percent(company: Company, train: Train): int"},
		{&p.Worth, "worth(player: Player): int"},
		{&p.Scored, "scored(player: Player): bool"},
		{&p.Debt, "debt(player: Player): int"},
		{&p.Listed, "listed(company: Company): bool"},
		{&p.Decider, "decider(entity: Entity): Player"},
	} {
		want := expr.Declare(needed.signature, "")
		if f := c.functions[want.Name]; f != nil && f.decl.String() == want.String() {
			*needed.into = f.Function
			continue
		}
		c.report.Add(c.pos, "missing", "the title needs the decision point `%s`, which lib.core declares", needed.signature)
		return
	}
}

func (c *Compiler) declareEvents() {
	for _, d := range builtin.Events {
		e := &event{params: d.Params, routine: c.newRoutine(len(d.Params))}
		c.events[d.Name], c.Book.Events = e, append(c.Book.Events, e.routine)
	}
	for _, spec := range c.Spec.Events {
		// A title of the first release may have an event named as a later built-in one, which then stays its own.
		if slices.ContainsFunc(builtin.Events[:builtin.GameEnding], func(d expr.Decl) bool { return d.Name == spec.Key }) {
			c.report.Add(spec.Pos, "duplicate", "%s is a built-in event", spec.Key)
		} else if d, ok := c.signature(spec); ok {
			if s, ok := c.declare(d, spec.Pos, expr.Binding{}); ok {
				c.routines[s] = c.newRoutine(len(d.Params))
				c.events[spec.Key] = &event{params: d.Params, routine: c.routines[s]}
			}
		}
	}
}

// attachTriggers joins the triggers of each event into one effect list.
func (c *Compiler) attachTriggers() {
	for i := range c.Spec.Triggers {
		t := &c.Spec.Triggers[i]
		switch e := c.events[t.On.S]; {
		case !c.exactlyOne(t.Pos, "a trigger", "`on` and `after`", t.On.Given(), t.After.Given()):
		case t.After.Given():
			for _, m := range c.movesLike(t.After) {
				m.triggers = append(m.triggers, t)
			}
		case e == nil:
			c.report.Unknown(t.On, "event", slices.Collect(maps.Keys(c.events)))
		default:
			c.trigger(e.routine, t, e.params)
		}
	}
}
