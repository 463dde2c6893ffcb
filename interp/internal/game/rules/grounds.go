package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Ground is something that a result rests on: the rule that answered a decision point, or a constant or a variable that was read.
type Ground struct {
	// Rule is of the kind "point", "value", "constant" or "variable".
	Rule  *Rule
	Args  []value.Value
	Value value.Value
	// Default says that a point gave its own answer, although the title has value rules that give others.
	Default bool
}

// Inquiry is what went into some work.
type Inquiry struct {
	Grounds []Ground
	// Refused has the checks that ruled out the most nearly legal options, and Lifted the exceptions that lifted any.
	Refused, Lifted []*Rule
}

// inquiryFuel is as much as any action may use.
const inquiryFuel = 3_000_000

// Inquire does some work again, aside from the game's own, and finds what it rests on. Of a decision point it gives the rule whose
// answer stood. A rule's sentence describes its own answer, so one that was overridden would say something false.
func (r *Runtime) Inquire(work func()) Inquiry {
	q := &inquirer{book: r.Book, levels: make([]level, 1), failures: map[*Expr]int{}}
	r.Calc.Aside(inquiryFuel, q, work)
	q.found.Grounds = q.levels[0].grounds
	if len(q.failures) > 0 {
		q.found.Refused = q.refusals()
	}
	for _, e := range q.levels[0].pending {
		q.found.Grounds = append(q.found.Grounds, e.grounds...)
	}
	return q.found
}

// evaluation is an expression with its value.
type evaluation struct {
	x       *Expr
	value   value.Value
	grounds []Ground
	// handsOn says that it belongs to a value rule, and gave the `base` that it read.
	handsOn bool
}

// level is an expression that is running. The evaluations that are pending in it belong to the call that it is making.
type level struct {
	pending []evaluation
	grounds []Ground
}

// inquirer is an expr.Observer.
type inquirer struct {
	book   *Book
	levels []level
	checks int // how many are being evaluated, one within another
	// failures counts the times that each expression of a check was false, and no exception lifted it.
	failures map[*Expr]int
	found    Inquiry
}

func (q *inquirer) Evaluating(site expr.Site, locals []value.Value, evaluate func() value.Value) value.Value {
	x, depth, outer := q.book.sites[site-1], len(q.levels), q.checks
	q.levels = append(q.levels, level{})
	if x.Rule.Kind == "check" || x.Rule.Kind == "exception" {
		q.checks++
	}
	defer func() { q.levels, q.checks = q.levels[:depth], outer }() // a fault may be ignored further out
	v := evaluate()
	caller := &q.levels[depth-1]
	if outer == 0 {
		q.judged(x, v, caller.pending)
	}
	base := len(x.Scope) - 1
	handsOn := x.Rule.Kind == "value" && x.Reads>>base&1 != 0 && value.Same(locals[base], v)
	caller.pending = append(caller.pending, evaluation{x, v, q.levels[depth].grounds, handsOn})
	return v
}

func (q *inquirer) judged(x *Expr, v value.Value, earlier []evaluation) {
	switch {
	case x.Rule.Kind == "exception" && value.AsBool(v):
		q.found.Lifted = append(q.found.Lifted, x.Rule)
		at := len(earlier) - 1
		for at >= 0 && earlier[at].x.Rule.Kind == "exception" {
			at--
		}
		if at >= 0 && earlier[at].value == value.Bool(false) {
			q.failures[earlier[at].x]--
		}
	case x.Rule.Kind == "check" && v == value.Bool(false):
		q.failures[x]++
	}
}

// refusals gives, for each move, the latest of its checks to have ruled an option out. That option came closest to being legal.
func (q *inquirer) refusals() (all []*Rule) {
	for _, m := range q.book.Moves {
		var latest *Rule
		for _, k := range slices.Concat(m.checks...) {
			if q.failures[k.require] > 0 {
				latest = k.Rule
			}
		}
		if latest != nil && !slices.Contains(all, latest) {
			all = append(all, latest)
		}
	}
	return all
}

func (q *inquirer) Answered(s expr.Symbol, args []value.Value, result value.Value) {
	l := &q.levels[len(q.levels)-1]
	pending := l.pending
	l.pending = nil
	if f := q.book.bindings[s].Function; f != nil {
		l.add(answer(f, slices.Clone(args), pending)...)
	} else if rule := q.book.declaration(s); rule != nil {
		l.add(Ground{Rule: rule, Args: slices.Clone(args), Value: result})
	}
}

func (l *level) add(grounds ...Ground) {
	const most = 200 // a loop over the map would otherwise bring thousands
	for _, g := range grounds {
		if len(l.grounds) < most && !slices.ContainsFunc(l.grounds, g.Is) {
			l.grounds = append(l.grounds, g)
		}
	}
}

// Is reports whether two grounds are one.
func (g Ground) Is(other Ground) bool {
	return *g.Rule == *other.Rule && value.Same(g.Value, other.Value) && slices.EqualFunc(g.Args, other.Args, value.Same)
}

// answer gives the grounds of a call, from its evaluations: the rule that had the last word, and each value rule that it built on.
// A value rule that hands on the answer before it has had no say.
func answer(f *expr.Function, args []value.Value, evaluations []evaluation) (grounds []Ground) {
	var answers []evaluation
	for _, e := range evaluations {
		gives := &e.x.Code == f.Base || slices.ContainsFunc(f.Overrides, func(o expr.Override) bool { return o.Value == &e.x.Code })
		if gives && !e.handsOn {
			answers = append(answers, e)
		}
	}
	for i, e := range slices.Backward(answers) {
		if kind := e.x.Rule.Kind; kind == "value" || i == len(answers)-1 {
			if kind == "value" || kind == "point" {
				grounds = append(grounds, Ground{e.x.Rule, args, e.value, kind == "point" && f.Overrides != nil})
			}
			grounds = append(grounds, e.grounds...)
		}
	}
	return grounds
}

// declaration is a variable or a constant of the whole title as a Rule, or nil for any other symbol.
func (b *Book) declaration(s expr.Symbol) *Rule {
	d, kind := b.decls[s], "variable"
	if table := b.bindings[s].Table; table.Values != nil && d.Of == nil {
		kind = "constant"
	} else if !slices.ContainsFunc(b.variables, func(v *Variable) bool { return v.symbol == s }) {
		return nil
	}
	entry := b.entry(kind+"s", d.Name)
	if entry == nil {
		return nil
	}
	return &Rule{Kind: kind, Name: d.Name, Says: d.Doc, Layer: entry.Layer, Pos: entry.Pos}
}

// IsOverriddenBy reports whether a rule is one of the function's value rules.
func (f *Function) IsOverriddenBy(rule *Rule) bool {
	return rule.Kind == "value" && slices.ContainsFunc(f.Overrides, func(o expr.Override) bool { return o.Rule == rule.index })
}

// Declaration is the variable as a Rule.
func (v *Variable) Declaration(b *Book) *Rule { return b.declaration(v.symbol) }

// Limit is the values that the open amount of a move could have had.
type Limit struct {
	Range
	Money bool
	// Bounded says that it has a largest value.
	Bounded bool
	// Except has the amounts within it that are refused all the same.
	Except []int
	// Checks has those that set its bounds, and Grounds what they rest on.
	Checks  []*Rule
	Grounds []Ground
}

// Terms is how a move came to be legal, and what its terms were worked out from.
type Terms struct {
	// Grounds has those of each slot of its scope.
	Grounds [][]Ground
	Limit   *Limit
	Lifted  []*Rule
}

// InquireInto judges a legal move again.
func (r *Runtime) InquireInto(o Option) Terms {
	found := Terms{Grounds: make([][]Ground, len(o.Values))}
	found.Lifted = r.Inquire(func() {
		for _, checks := range o.Move.checks {
			r.failedCheck(checks, o.Values)
		}
	}).Lifted
	for i := range o.Move.Terms {
		switch t := &o.Move.Terms[i]; t.Kind {
		case Named:
			found.Grounds[i+1] = r.groundsOf(&t.source.Code, o.Values, found.Grounds)
		case Open:
			found.Limit = r.limit(t, o.Values, found.Grounds)
		case Listed, Routed:
		}
	}
	return found
}

// groundsOf gives those of an expression: its own, and those of the names in its scope that it reads.
func (r *Runtime) groundsOf(c *expr.Code, locals []value.Value, ofLocals [][]Ground) (grounds []Ground) {
	for slot, those := range ofLocals {
		if c.Reads>>slot&1 != 0 {
			grounds = append(grounds, those...)
		}
	}
	return append(grounds, r.Inquire(func() { r.Calc.Eval(c, locals) }).Grounds...)
}

// GroundsOfEach gives the grounds of each argument of an instruction, given those of its locals.
func (r *Runtime) GroundsOfEach(args []*expr.Code, locals []value.Value, ofLocals [][]Ground) [][]Ground {
	all := make([][]Ground, len(args))
	for i, arg := range args {
		all[i] = r.groundsOf(arg, locals, ofLocals)
	}
	return all
}

func (r *Runtime) limit(t *Term, locals []value.Value, ofLocals [][]Ground) *Limit {
	var b bounds
	r.Inquire(func() { b = r.bounds(t, locals) })
	found := &Limit{Range: b.Range, Money: t.isPrice(), Bounded: b.byMax != t.rule}
	for i, by := range []*Rule{b.byMin, b.byMax, b.byStep} {
		for _, l := range t.limits {
			if x := []*Expr{l.min, l.max, l.step}[i]; l.Rule == by && x != nil {
				found.Checks, found.Grounds = append(found.Checks, by), append(found.Grounds, r.groundsOf(&x.Code, locals, ofLocals)...)
			}
		}
	}
	for _, g := range b.gaps {
		found.Except, found.Checks = append(found.Except, g.amount), append(found.Checks, g.by)
	}
	return found
}

// Asides gives the values of some expressions without spending the game's own budget. It gives nil if one has a fault.
func (r *Runtime) Asides(codes []*expr.Code, locals []value.Value) (values []value.Value) {
	if _, ok := r.Calc.Aside(inquiryFuel, nil, func() {
		for _, c := range codes {
			values = append(values, r.Calc.Eval(c, locals))
		}
	}); !ok {
		return nil
	}
	return values
}
