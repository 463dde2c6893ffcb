package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Ref names an entry of a title by its table and key, or with the table [Queries], a name that the interpreter answers.
type Ref struct{ Table, Key string }

// Queries is the table of a Ref to a query. A field's key has its type, as in "Phase.colors".
const Queries = "queries"

func (r *Rule) ref() Ref {
	switch r.Kind {
	case "route rule":
		return Ref{"routes", r.Name}
	case "bonus":
		return Ref{"bonuses", r.Name}
	}
	return Ref{r.Kind + "s", r.Name}
}

// Force is the graph of the rules that are in force: those that play can reach, as in dead code elimination. It has no edge
// to a value rule that a later one always replaces, to a check that is always lifted, or out of a condition that never holds.
// Sentences and displays decide nothing, and so keep nothing in force.
type Force struct {
	// Parts has what is attached to a rule: a round's steps, a step's moves, a move's checks and triggers, a check's
	// exceptions, an event's triggers and a point's value rules. Needs has what it reads, calls, raises or starts.
	Parts, Needs map[Ref][]Ref
	// Replaced has the points and steps whose own answer, or wait condition, never counts.
	Replaced map[Ref]bool
	// Void has the checks that can refuse nothing, and the triggers that never run. They are in the graph only for what makes them so.
	Void map[Ref]bool
	// Has is the set of all that play reaches.
	Has map[Ref]bool
	// Effects is the set of the built-in effects that those rules use.
	Effects map[string]bool

	book      *Book
	u         *unplayed
	symbols   []Ref
	functions map[Ref]expr.Symbol
	// dead has the places of the expressions that never count, and ops the instructions that can run.
	dead map[expr.Site]bool
	ops  []Op
}

// InForce works out which of a Book's rules can count in a game.
func InForce(b *Book, spec *def.Spec) *Force {
	f := &Force{Parts: map[Ref][]Ref{}, Needs: map[Ref][]Ref{}, Replaced: map[Ref]bool{}, Has: map[Ref]bool{}, Void: map[Ref]bool{},
		Effects: map[string]bool{}, dead: map[expr.Site]bool{}, book: b, u: newUnplayed(b), functions: map[Ref]expr.Symbol{}}
	f.nameSymbols(b, spec)
	f.linkValues(b)
	f.linkEffects(b)
	f.linkTurns(b)
	for _, x := range b.sites {
		if x.Program != nil && !x.Spoken && !f.dead[x.Site] {
			for _, s := range f.u.uses(x) {
				link(f.Needs, x.Rule.ref(), f.symbols[s])
			}
		}
	}
	f.reach(b.Rounds[b.FirstRound].ref())
	for _, e := range builtin.Events {
		f.reach(Ref{"events", e.Name})
	}
	for _, point := range []*Function{b.Points.Worth, b.Points.Scored, b.Points.Debt, b.Points.Decider} {
		f.reach(f.symbols[point.symbol])
	}
	f.reachTriggers(b, spec)
	for _, op := range f.ops {
		if op.Effect != nil && f.Has[op.At.Rule.ref()] {
			f.Effects[op.Effect.Name] = true
		}
	}
	return f
}

func link(edges map[Ref][]Ref, from, to Ref) {
	if !slices.Contains(edges[from], to) {
		edges[from] = append(edges[from], to)
	}
}

func (f *Force) reach(r Ref) {
	if !f.Has[r] {
		f.Has[r] = true
		for _, next := range slices.Concat(f.Parts[r], f.Needs[r]) {
			f.reach(next)
		}
	}
}

// nameSymbols finds the entry behind each symbol. Entries of different tables can share a key, but a Decl also has the sentence.
func (f *Force) nameSymbols(b *Book, spec *def.Spec) {
	entries := map[[2]string]Ref{}
	for _, e := range spec.All {
		prefix, named := map[string]string{"moves": "can.", "steps": "waits."}[e.Table]
		if named || slices.Contains([]string{"constants", "variables", "points", "helpers", "hooks", "events"}, e.Table) {
			entries[[2]string{prefix + e.Key, def.Decode[def.Entry](e.Value).Says}] = Ref{e.Table, e.Key}
		}
	}
	for s, d := range b.decls {
		r, written := entries[[2]string{d.Name, d.Doc}]
		if !written && d.Of != nil {
			r = Ref{Queries, expr.TypeName(d.Of) + "." + d.Name}
		} else if !written {
			r = Ref{Queries, d.Name}
		}
		if b.bindings[s].Function != nil {
			f.functions[r] = expr.Symbol(s)
		}
		f.symbols = append(f.symbols, r)
	}
}

// linkValues attaches the value rules that can count to their points.
func (f *Force) linkValues(b *Book) {
	for point, s := range f.functions {
		function := b.bindings[s].Function
		// The sentence of a reason that always comes to none, such as a broken bank where it cannot break, is of nothing that happens.
		unreasoned := false
		if base := function.Base; point.Table == "points" && base.Type == value.StringType && len(base.Uses) > 0 {
			reason, _ := f.u.eval(base, noLocals)
			unreasoned = reason != nil && !value.Some(reason)
		}
		if len(function.Overrides) == 0 && !unreasoned {
			continue
		}
		counts, own := f.counting(function, b.decls[s].Params)
		for _, o := range function.Overrides {
			if counts[o.Rule] {
				link(f.Parts, point, b.Rules[o.Rule].ref())
			}
		}
		f.Replaced[point] = !own || unreasoned
		if !own && function.Base != nil {
			f.dead[function.Base.Site] = true
		}
	}
}

// counting tries a function on each entity that it can be asked about, since rules for each kind of company may replace its
// own answer between them.
func (f *Force) counting(function *expr.Function, params []expr.Var) (rules map[int]bool, own bool) {
	t, rules := f.u.Book.Title, map[int]bool{}
	var declared component.Span
	if len(params) > 0 && params[0].Source != nil && params[0].Type == entityType {
		declared = map[expr.Roles]component.Span{expr.Company: t.Companies, expr.Private: t.Privates}[params[0].Source.Declared]
	}
	if declared.Len() == 0 {
		overrides, own := f.u.answering(function, noLocals)
		for _, o := range overrides {
			rules[o.Rule] = true
		}
		return rules, own
	}
	for entity := range t.Entities {
		args := about(entity)
		overrides, reached := f.u.answering(function, args)
		own = own || reached && declared.Has(entity)
		for _, o := range overrides {
			// A title can pass a private as a Company, and have a rule for just that.
			rules[o.Rule] = rules[o.Rule] || declared.Has(entity) || o.When != nil && f.u.surely(true, o.When, args)
		}
	}
	return rules, own
}

func (f *Force) linkEffects(b *Book) {
	for _, routine := range b.Routines {
		reached := f.u.reachable(routine)
		for i, op := range routine.Ops {
			rule := op.At.Rule.ref()
			if op.Code == OpFire {
				f.Void[rule] = !reached[i]
			}
			if !reached[i] {
				f.bury(op)
				continue
			}
			f.ops = append(f.ops, op)
			switch op.Code {
			case OpAsk, OpTurn:
				for _, step := range b.Sequences[op.Index] {
					link(f.Needs, rule, step.ref())
				}
			case OpInsertRound:
				link(f.Needs, rule, b.Rounds[op.Index].ref())
			}
		}
	}
}

func (f *Force) bury(op Op) {
	f.dead[op.Site] = true
	for _, arg := range op.Args {
		f.dead[arg.Site] = true
	}
	for _, a := range op.Assignments {
		f.dead[a.Target.Site] = true
	}
}

func (f *Force) linkTurns(b *Book) {
	for _, round := range b.Rounds {
		for _, step := range b.Sequences[round.Sequence] {
			link(f.Parts, round.ref(), step.ref())
		}
		for _, next := range round.Next {
			if !f.u.always(false, next.When) {
				link(f.Needs, round.ref(), b.Rounds[next.Round].ref())
			}
			if f.u.always(true, next.When) {
				break
			}
		}
	}
	for _, step := range slices.Concat(b.Sequences...) {
		waits := step.Waits.Function
		if step.Kind != Side && len(waits.Overrides) == 0 && f.u.surely(false, waits.Base, noLocals) {
			continue
		}
		for _, m := range step.Moves {
			if own := m.checks[0]; len(own) == 0 || own[0].Rule != m.Rule || !f.u.always(false, own[0].require) {
				link(f.Parts, step.ref(), m.ref())
			}
		}
	}
	for _, m := range b.Moves {
		f.linkMove(b, m)
	}
}

func (f *Force) linkMove(b *Book, m *Move) {
	for _, k := range slices.Concat(m.checks...) {
		if k.Rule != m.Rule {
			f.linkCheck(m, k.condition, k.require)
		}
	}
	for _, t := range m.Terms {
		for _, l := range t.limits {
			f.linkCheck(m, l.condition, nil, l.min, l.max, l.step)
		}
		if t.Kind != Routed {
			continue
		}
		for _, r := range b.Rules {
			if table := r.ref().Table; (table == "routes" || table == "bonuses") && !f.neverApplies(r) {
				link(f.Parts, m.ref(), r.ref())
			}
		}
		for _, point := range []*Function{b.Points.StopValue, b.Points.StopSubsidy, b.Points.RoutePercent} {
			link(f.Needs, m.ref(), f.symbols[point.symbol])
		}
	}
}

func (f *Force) linkCheck(m *Move, k condition, require *Expr, bounds ...*Expr) {
	link(f.Parts, m.ref(), k.ref())
	voiding := f.u.voiding(k, require)
	f.Void[k.ref()] = voiding != nil
	for _, x := range k.exceptions {
		if x == voiding || voiding == nil && !f.u.always(false, x) {
			link(f.Parts, k.ref(), x.Rule.ref())
		}
	}
	for _, x := range append(bounds, k.when, require) {
		if x != nil && voiding != nil && x != voiding {
			f.dead[x.Site] = true
		}
	}
}

// neverApplies reports whether a rule has a `when` that never holds.
func (f *Force) neverApplies(r *Rule) bool {
	b := f.u.Book
	i := slices.IndexFunc(b.written, func(e def.Written) bool { return Ref{e.Table, e.Key} == r.ref() })
	when := b.written[i].Value.Get("when").AsText()
	return when.Given() && slices.ContainsFunc(b.sites, func(x *Expr) bool {
		return x.Rule == r && x.Text == when && x.Program != nil && f.u.always(false, x)
	})
}

// reachTriggers goes on until nothing changes, because a trigger needs both its cause and its round, and can start another round.
func (f *Force) reachTriggers(b *Book, spec *def.Spec) {
	causes := map[Ref][]Ref{}
	for _, m := range b.Moves {
		for _, op := range m.Do.Ops {
			if op.Code == OpFire {
				link(causes, op.At.Rule.ref(), m.ref())
			}
		}
	}
	for before := 0; before < len(f.Has); {
		before = len(f.Has)
		for _, t := range spec.Triggers {
			trigger := Ref{"triggers", t.Key}
			for _, cause := range append(causes[trigger], Ref{"events", t.On.S}) {
				if f.Has[cause] && (!t.During.Given() || f.Has[Ref{"rounds", t.During.S}]) {
					link(f.Parts, cause, trigger)
					f.reach(trigger)
				}
			}
		}
	}
}

// Answer lists the rules that can answer a point for an entity, in order, with the point itself first if its own answer can count.
// The value is nil unless it is the same in every game.
func (f *Force) Answer(point string, entity int) (rules []Ref, answer value.Value) {
	r := Ref{"points", point}
	s, is := f.functions[r]
	if !is || !f.Has[r] {
		return nil, nil
	}
	params, args := f.u.Book.decls[s].Params, noLocals
	if len(params) > 0 && params[0].Type == entityType && entity != value.None {
		args = about(entity)
	}
	function := f.u.Book.bindings[s].Function
	overrides, own := f.u.answering(function, args)
	if own && !f.Replaced[r] {
		rules = append(rules, r)
	}
	for _, o := range slices.Backward(overrides) {
		if rule := f.u.Book.Rules[o.Rule].ref(); f.Has[rule] {
			rules = append(rules, rule)
		}
	}
	switch {
	case overrides == nil:
		answer, _ = f.u.eval(function.Base, args)
	case len(overrides) == 1 && !own:
		answer, _ = f.u.eval(overrides[0].Value, args)
	}
	return rules, answer
}
