package rules

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Compiler builds a Book. A Fork of it can go on compiling against the same names.
type Compiler struct {
	Book *Book
	Spec *def.Spec
	// AtMarker is the scope of the expression that was the Marker, if one was.
	AtMarker *[]expr.Var
	// Exprs lists every expression compiled so far.
	Exprs []*Expr
	// Misworded lists the mistakes in sentences, which do not stop a title from loading.
	Misworded []Misworded

	env    *expr.Env
	report *diag.Report
	pos    diag.Pos
	hooks  map[string]Hook

	variables map[expr.Symbol]*Variable
	functions map[string]*function // points and wait conditions, by name
	routines  map[expr.Symbol]*Routine
	events    map[string]*event
	steps     map[string]*Step
	moves     map[string]*moveDraft
	rules     map[[2]string]*Rule
	calls     callGraph
	oneOf     map[string][]string // the words of constants, by domain
	// dataMistakes counts those in values, which leave every name declared.
	dataMistakes int
	misreads     []Misread // nil until they are asked for
	later        []func()  // bodies, compiled once every name is declared
}

// Compile checks and compiles a title's rules. Mistakes go to the report, and pos is where the
// title is declared. The Book is usable only if there are none.
func Compile(t *component.Title, spec *def.Spec, cache *expr.Cache, hooks map[string]Hook, pos diag.Pos, report *diag.Report) *Compiler {
	c := &Compiler{
		Book: &Book{Title: t, written: spec.All}, Spec: spec, env: expr.NewEnv(cache), report: report, pos: pos, hooks: hooks,
		variables: map[expr.Symbol]*Variable{}, functions: map[string]*function{}, routines: map[expr.Symbol]*Routine{},
		events: map[string]*event{}, steps: map[string]*Step{}, moves: map[string]*moveDraft{}, calls: newCallGraph(),
		rules: make(map[[2]string]*Rule, len(spec.All)/2), oneOf: map[string][]string{},
	}
	before := report.Count()
	yielding := c.declareQueries()
	c.declareConstants()
	c.declareVariables()
	c.declareFunctions()
	c.declareEvents()
	c.declareMoves()
	c.declareSteps()
	for _, declare := range yielding {
		declare()
	}
	c.inferTypes()
	if report.Count() > before+c.dataMistakes {
		return c // every use of a name that failed would be reported too
	}
	c.attachValues()
	c.attachTriggers()
	c.attachChecks()
	for _, compile := range c.later {
		compile()
	}
	c.compileRounds()
	c.compileRoutes()
	c.compileDisplays()
	c.compileInvariants()
	c.compileAdvice()
	c.checkPieces()
	c.findPoints()
	c.checkCounts()
	c.calls.reportCycles(report)
	return c
}

// Fork gives a Compiler that adds its expressions and effect lists to a copy of the Book, and its mistakes to another report.
func (c *Compiler) Fork(report *diag.Report) *Compiler {
	fork, b := *c, *c.Book
	b.Routines, b.Sequences, b.Sentences = slices.Clip(b.Routines), slices.Clip(b.Sequences), slices.Clip(b.Sentences)
	b.sites, b.bindings = slices.Clip(b.sites), slices.Clone(b.bindings)
	fork.Book, fork.env, fork.report, fork.Exprs, fork.Misworded = &b, c.env.Fork(), report, nil, nil
	return &fork
}

// dispensable compiles an entry that play does not need, and reports whether it had no mistake. With quiet set, none is
// reported. That suits a built-in entry, since a title may take away what it reads, and need not know of it.
func (c *Compiler) dispensable(quiet bool, compile func()) bool {
	report, exprs, sites := c.report, len(c.Exprs), len(c.Book.sites)
	defer func() { c.report = report }()
	if quiet {
		c.report = &diag.Report{}
	}
	before := c.report.Count()
	if compile(); c.report.Count() == before {
		return true
	}
	c.Exprs, c.Book.sites = c.Exprs[:exprs], c.Book.sites[:sites]
	return false
}

// ruleOf returns the one Rule that stands for an entry.
func (c *Compiler) ruleOf(kind string, e def.Entry) *Rule {
	key := [2]string{kind, e.Key}
	if c.rules[key] == nil {
		c.rules[key] = &Rule{Kind: kind, Name: e.Key, Says: e.Says, Layer: e.Layer, Pos: e.Pos, index: len(c.Book.Rules)}
		c.Book.Rules = append(c.Book.Rules, c.rules[key])
	}
	return c.rules[key]
}

// declare adds a name that CEL can read, and what answers it.
func (c *Compiler) declare(d expr.Decl, pos diag.Pos, binding expr.Binding) (expr.Symbol, bool) {
	s, err := c.env.Declare(d)
	if err != nil {
		c.report.Add(pos, "duplicate", "%v", err)
		return 0, false
	}
	c.bind(s, binding)
	return s, true
}

func (c *Compiler) bind(s expr.Symbol, binding expr.Binding) {
	b := c.Book
	b.decls = c.env.Decls()
	b.bindings = append(b.bindings, make([]expr.Binding, len(b.decls)-len(b.bindings))...)
	b.bindings[s] = binding
}

// declareTable adds a name that is answered from the title alone: by one value, or if it has
// owners, by one for each.
func (c *Compiler) declareTable(d expr.Decl, pos diag.Pos, o owners, values []value.Value) {
	c.declare(d, pos, expr.Binding{Table: o.table(values), Ask: missing(d.Name)})
}

// missing is the fault for a component that a table has no entry for.
func missing(name string) expr.Ask {
	return asking(func(r *Runtime, a []value.Value) value.Value {
		panic(r.lacks(a[0], name))
	})
}

func (r *Runtime) lacks(owner value.Value, name string) value.Misfit {
	return value.Misfit{Message: r.World.Describe(owner) + " has no `" + name + "`", Value: owner}
}

func (c *Compiler) printed(q builtin.Query) expr.Table {
	o := alone
	if q.Of != nil {
		kind, _ := value.KindOf(q.Of)
		o = allOf(c.Book.Title, kind)
	}
	values := make([]value.Value, o.Len())
	for i := range values {
		values[i] = q.Fixed(c.Book.Title, i)
	}
	return o.table(values)
}

// declareQueries leaves those that yield to a title's own names to be declared after them.
func (c *Compiler) declareQueries() (yielding []func()) {
	for _, q := range builtin.Queries() {
		b := expr.Binding{Ask: missing(q.Name), Versioned: true}
		if ask := q.Ask; ask != nil {
			b.Ask = func(h expr.Host, a []value.Value) value.Value { return ask(h.(*Runtime).World, a) }
		}
		if q.Fixed != nil {
			b.Table = c.printed(q)
		}
		if q.Fixed != nil && q.Of == nil && q.Result == entityType { // the bank and its places, or nobody
			q.Source = &expr.Source{}
			if value.Some(b.Table.Values[0]) {
				q.Source.Declared = expr.Bank
			}
		}
		if !q.Yields {
			c.declare(q.Decl, c.pos, b)
			continue
		}
		yielding = append(yielding, func() {
			if !c.env.Has(q.Decl) {
				c.declare(q.Decl, c.pos, b)
			}
		})
	}
	for _, q := range ProgressQueries {
		c.declare(q.Decl, c.pos, expr.Binding{Ask: q.ask})
	}
	return yielding
}

// Marker is text that an editor puts in place of an expression, to learn what is in scope there.
// It is not CEL, so no title that loads has it.
const Marker = "?marker?"

// Expr compiles an expression of one of some types, or of any type if none is given.
// It returns nil if the text is absent or has a mistake.
func (c *Compiler) Expr(rule *Rule, text diag.Text, scope []expr.Var, want ...*value.Type) *Expr {
	if !text.Given() {
		return nil
	}
	p, err := c.env.Compile(text.S, scope)
	if err != nil {
		if text.S == Marker {
			c.AtMarker = new([]expr.Var)
			*c.AtMarker = slices.Clone(scope)
		}
		mistake := &expr.Error{Message: err.Error()}
		errors.As(err, &mistake)
		at := c.report.Sources.Locate(text, mistake.Offset)
		c.report.Lacking(diag.Name{Name: cmp.Or(mistake.NoName, mistake.NoFunction)}, at, "cel", "%s", c.withQuoting(mistake, text.S, want))
		return nil
	}
	if len(want) > 0 && !slices.ContainsFunc(want, p.Fits) || p.Type == expr.EffectType && len(want) == 0 {
		c.report.Inside(text, 0, "type", "%s", mismatch(p.Type, want))
		return nil
	}
	c.resolveLiterals(p, text)
	c.calls.note(p.Uses)
	x := c.Book.place(p, rule, text, scope)
	c.Exprs = append(c.Exprs, x)
	return x
}

// Name is that of a symbol that an expression uses.
func (c *Compiler) Name(s expr.Symbol) string { return c.Book.decls[s].Name }

// The domains of the names of rules.
const (
	domainRound = "round"
	domainStep  = "step"
	wordOf      = "word of the constant " // and the name of a constant that has `one_of`
)

func keys[T interface{ ID() string }](entries []T) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.ID()
	}
	return names
}

// Members lists the ids of a domain.
func (c *Compiler) Members(domain string) []string {
	switch domain {
	case domainRound:
		return keys(c.Spec.Rounds)
	case domainStep:
		return keys(c.Spec.Steps)
	case builtin.DomainMark:
		return c.Book.Title.MarkNames()
	case builtin.DomainOption:
		return keys(c.Spec.Options)
	}
	if words, ok := builtin.Words[domain]; ok {
		return words
	}
	if words, ok := c.oneOf[domain]; ok {
		return words
	}
	return c.Book.Title.Names(domain)
}

func (c *Compiler) resolveLiterals(p *expr.Program, text diag.Text) {
	for _, l := range p.Literals {
		if slices.Contains(builtin.OpenDomains, l.Domain) || strings.HasPrefix(l.Domain, wordOf) && c.oneOf[l.Domain] == nil {
			continue
		}
		v, found := c.Book.Title.Lookup(l.Domain, l.Text)
		if !found && !slices.Contains(c.Members(l.Domain), l.Text) {
			c.report.Lacking(diag.Name{What: l.Domain, Name: l.Text}, c.report.Sources.Locate(text, l.Offset),
				"unknown-name", "%s", diag.NoSuch(l.Domain, l.Text, c.Members(l.Domain)))
		} else if l.Symbol >= 0 {
			c.bind(l.Symbol, expr.Binding{Table: alone.table([]value.Value{v})})
		}
	}
}

func (c *Compiler) parseType(text diag.Text) (*value.Type, bool) {
	t, err := expr.ParseType(text.S)
	if err != nil {
		c.report.Inside(text, 0, "type", "%v", err)
	}
	return t, err == nil
}

// exactlyOne reports a rule that does not have just one of some fields.
func (c *Compiler) exactlyOne(pos diag.Pos, what, fields string, given ...bool) bool {
	n := len(slices.DeleteFunc(given, func(g bool) bool { return !g }))
	if n != 1 {
		c.report.Add(pos, "schema", "%s needs exactly one of %s", what, fields)
	}
	return n == 1
}

var (
	entityType = value.Entity.Type()
	actorScope = []expr.Var{{Name: "actor", Type: entityType}}
)

func with(scope []expr.Var, more ...expr.Var) []expr.Var { return slices.Concat(scope, more) }
