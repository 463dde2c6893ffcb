package lint

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
)

// usage indexes a setup's data and effects, and what the expressions of each rule name.
type usage struct {
	data    []datum
	effects []effect
	rules   []*reading
	byName  map[[2]string]*reading // by kind and name
}

// effect is a field anywhere within an entry that has effect lists.
type effect struct {
	rule *def.Written
	*def.Field
}

// reading is what one rule names.
type reading struct {
	*rules.Rule
	exprs []*rules.Expr
	uses  []string            // the names of symbols
	ids   map[string][]string // by domain
}

func newUsage(s *Setup) *usage {
	u := &usage{data: dataOf(s.Spec), byName: make(map[[2]string]*reading, len(s.Rules.Book.Rules))}
	for i, e := range s.Spec.All {
		if e.Table == "triggers" || e.Table == "moves" || e.Table == "helpers" || e.Table == "steps" {
			walk(e.Value, func(f *def.Field) { u.effects = append(u.effects, effect{&s.Spec.All[i], f}) })
		}
	}
	readings := make([]reading, len(s.Rules.Book.Rules)+1) // by a rule's number
	seen := make(map[diag.Text]bool, len(s.Rules.Exprs))
	for _, x := range s.Rules.Exprs {
		if seen[x.Text] {
			continue // a check is compiled once for each of its moves, and a move's terms for each that is like it
		}
		seen[x.Text] = true
		r := &readings[x.Rule.Number()]
		if r.Rule == nil {
			r.Rule, u.byName[[2]string{x.Rule.Kind, x.Rule.Name}], u.rules = x.Rule, r, append(u.rules, r)
		}
		r.add(x, s.Rules)
	}
	return u
}

func (r *reading) add(x *rules.Expr, c *rules.Compiler) {
	for _, symbol := range x.Uses {
		r.uses = append(r.uses, c.Name(symbol))
	}
	if x.Spoken {
		return
	}
	r.exprs = append(r.exprs, x)
	for _, l := range x.Literals {
		if r.ids == nil {
			r.ids = map[string][]string{}
		}
		r.ids[l.Domain] = append(r.ids[l.Domain], l.Text)
	}
}

// of is what a rule names. A rule that has no expression names nothing.
func (u *usage) of(kind, name string) *reading {
	if r := u.byName[[2]string{kind, name}]; r != nil {
		return r
	}
	return &reading{}
}

func (r *reading) names(domain, id string) bool { return slices.Contains(r.ids[domain], id) }

func (r *reading) reads(name string) bool { return slices.Contains(r.uses, name) }

func (u *usage) names(domain, id string) bool {
	return slices.ContainsFunc(u.rules, func(r *reading) bool { return r.names(domain, id) })
}

func (u *usage) reads(name string) bool {
	return slices.ContainsFunc(u.rules, func(r *reading) bool { return r.reads(name) })
}

// effects visits each use of an effect.
func (p *pass) effects(verb string, visit func(rule def.Written, f def.Field)) {
	for _, e := range p.usage.effects {
		if e.Key == verb {
			visit(*e.rule, *e.Field)
		}
	}
}

// overruled reports whether a point has a value rule, so that its default may not hold.
func (p *pass) overruled(point string) bool {
	return slices.ContainsFunc(p.Spec.Values, func(v def.Value) bool { return v.Point.S == point })
}

// data visits each value of a constant: its own, which has no owner, and those in components' `data`.
func (p *pass) data(visit func(k def.Constant, owner string, n *def.Node)) {
	for _, d := range p.usage.data {
		visit(*d.constant, d.owner, d.value)
	}
}

// inData reports whether a constant of a type has an id in it.
func (p *pass) inData(typeName, id string) bool {
	return slices.ContainsFunc(p.usage.data, func(d datum) bool {
		return strings.Contains(d.constant.Type.S, typeName) &&
			slices.ContainsFunc(scalars(d.value), func(n *def.Node) bool { return n.Text == id })
	})
}

type datum struct {
	constant *def.Constant
	owner    string
	value    *def.Node
}

func dataOf(spec *def.Spec) (all []datum) {
	for i, k := range spec.Constants {
		if k.Value != nil {
			all = append(all, datum{&spec.Constants[i], "", k.Value})
		}
	}
	for _, e := range spec.All {
		for _, f := range e.Value.Get("data").Entries() {
			if i := slices.IndexFunc(spec.Constants, func(k def.Constant) bool { return k.Key == f.Key }); i >= 0 {
				all = append(all, datum{&spec.Constants[i], e.Key, f.Value})
			}
		}
	}
	return all
}

// readsBase reports whether a value rule builds on the answer before it, which is the last name in its scope.
func readsBase(r *reading) bool {
	return slices.ContainsFunc(r.exprs, func(x *rules.Expr) bool { return x.Reads>>(len(x.Scope)-1) != 0 })
}

// looksUp makes a test for an expression that fetches a component by this id.
func looksUp(id string) func(*rules.Expr) bool {
	return func(x *rules.Expr) bool {
		return slices.ContainsFunc(x.Literals, func(l expr.Literal) bool { return l.Text == id && l.Symbol >= 0 })
	}
}
