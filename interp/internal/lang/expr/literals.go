package expr

import (
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
)

// Word is a string in an expression that belongs to no domain.
type Word struct {
	Text   string
	Offset int
	// Compared says that something is tested against it. Otherwise it is a value.
	Compared bool
}

// Number is a number in an expression.
type Number struct {
	Value, Offset int
	// Result says that it can be the value of the whole expression, as it stands.
	Result bool
}

// loopVar is a loop variable, with the list or value that it comes from.
type loopVar struct {
	name  string
	from  ast.Expr
	outer *loopVar
}

func (l *loopVar) find(name string) *loopVar {
	for l != nil && l.name != name {
		l = l.outer
	}
	return l
}

// classifier works out what each literal of an expression stands for.
type classifier struct {
	*unit
	all      []ast.Expr
	domains  map[int64]string
	compared map[int64]bool
}

// noteLiterals fills in a program's Literals, Words and Numbers. A string has a domain if it can be
// compared with a name that has one, by way of any lists, tables, conditions and loops.
func (u *unit) noteLiterals(root ast.Expr) {
	s := &classifier{unit: u, domains: map[int64]string{}, compared: map[int64]bool{}}
	s.visit(root, nil)
	results := map[int64]bool{}
	s.sources(root, nil, func(e ast.Expr, _ *loopVar) { results[e.ID()] = true })
	for _, e := range s.all {
		switch v := e.AsLiteral().(type) {
		case types.Int:
			u.program.Numbers = append(u.program.Numbers, Number{int(v), u.offset(e.ID()), results[e.ID()]})
		case types.String:
			if domain := s.domains[e.ID()]; v != "" && domain != "" {
				u.program.Literals = append(u.program.Literals, Literal{domain, string(v), u.offset(e.ID()) + 1, -1})
			} else if v != "" {
				u.program.Words = append(u.program.Words, Word{string(v), u.offset(e.ID()) + 1, s.compared[e.ID()] && !results[e.ID()]})
			}
		}
	}
}

func (s *classifier) visit(e ast.Expr, in *loopVar) {
	var inner []ast.Expr
	switch e.Kind() {
	case ast.LiteralKind:
		s.all = append(s.all, e)
	case ast.SelectKind:
		inner = []ast.Expr{e.AsSelect().Operand()}
	case ast.ListKind:
		inner = e.AsList().Elements()
	case ast.MapKind:
		keys, values := keysAndValues(e)
		s.refuseRepeats(keys)
		inner = slices.Concat(keys, values)
	case ast.ComprehensionKind:
		c := e.AsComprehension()
		s.visit(c.IterRange(), in)
		for _, body := range loopCall(e).Args()[1:] {
			s.visit(body, &loopVar{c.IterVar(), c.IterRange(), in})
		}
	case ast.CallKind:
		inner = argsOf(e.AsCall())
		s.call(e, inner, in)
	}
	for _, child := range inner {
		s.visit(child, in)
	}
}

func keysAndValues(table ast.Expr) (keys, values []ast.Expr) {
	for _, entry := range table.AsMap().Entries() {
		keys, values = append(keys, entry.AsMapEntry().Key()), append(values, entry.AsMapEntry().Value())
	}
	return keys, values
}

func (s *classifier) refuseRepeats(keys []ast.Expr) {
	for i, key := range keys {
		if key.Kind() == ast.LiteralKind &&
			slices.ContainsFunc(keys[:i], func(k ast.Expr) bool { return k.AsLiteral() == key.AsLiteral() }) {
			s.fail(key, "this table has the key %v twice", key.AsLiteral())
		}
	}
}

func (s *classifier) call(e ast.Expr, args []ast.Expr, in *loopVar) {
	switch e.AsCall().FunctionName() {
	case operators.Equals, operators.NotEquals, operators.In, operators.Index, "index_of", "without", "after":
		if len(args) == 2 {
			s.inferDomain(args[0], args[1], in)
			s.inferDomain(args[1], args[0], in)
		}
	}
	if symbol, ok := s.env.overload[s.tree.GetOverloadIDs(e.ID())[0]]; ok && len(args) > 0 {
		if domain := s.env.decls[symbol].Domain; domain != "" {
			s.sources(args[len(args)-1], in, func(e ast.Expr, _ *loopVar) { s.domains[e.ID()] = domain })
		}
	}
}

// inferDomain gives the literals of one side of a comparison the domain of the other.
func (s *classifier) inferDomain(literals, other ast.Expr, in *loopVar) {
	var domains []string
	s.sources(other, in, func(e ast.Expr, in *loopVar) {
		if domain := s.domainOf(e, in); domain != "" && !slices.Contains(domains, domain) {
			domains = append(domains, domain)
		}
	})
	s.sources(literals, in, func(e ast.Expr, _ *loopVar) {
		s.compared[e.ID()] = true
		if len(domains) == 1 {
			s.domains[e.ID()] = domains[0]
		}
	})
}

func (s *classifier) domainOf(e ast.Expr, in *loopVar) string {
	var symbol Symbol
	var known bool
	switch e.Kind() {
	case ast.SelectKind:
		symbol, known = s.fieldOf(e)
	case ast.IdentKind:
		symbol, known = s.env.globals[e.AsIdent()]
		known = known && slotOf(s.scope, e.AsIdent()) < 0 && in.find(e.AsIdent()) == nil
	}
	if !known {
		return ""
	}
	return s.env.decls[symbol].Domain
}

// sources yields the expressions whose values can be the value of one, or its items, or its keys.
func (s *classifier) sources(e ast.Expr, in *loopVar, yield func(ast.Expr, *loopVar)) {
	// Loop variables can name each other, so the ways to a literal can double at each level.
	const mostSteps = 2000
	type step struct {
		e  ast.Expr
		in *loopVar
	}
	queue := []step{{e, in}}
	for i := 0; i < min(len(queue), mostSteps); i++ {
		at := queue[i]
		passed, scope := s.passesOn(at.e, at.in)
		if passed == nil {
			yield(at.e, at.in)
		}
		for _, next := range passed {
			queue = append(queue, step{next, scope})
		}
	}
}

// passesOn lists the parts of an expression whose values it hands on unchanged.
func (s *classifier) passesOn(e ast.Expr, in *loopVar) ([]ast.Expr, *loopVar) {
	switch e.Kind() {
	case ast.IdentKind:
		if l := in.find(e.AsIdent()); l != nil {
			return []ast.Expr{l.from}, l.outer
		}
	case ast.ListKind:
		return e.AsList().Elements(), in
	case ast.MapKind:
		keys, _ := keysAndValues(e)
		return keys, in
	case ast.ComprehensionKind:
		c, call := e.AsComprehension(), loopCall(e)
		switch strings.TrimPrefix(call.FunctionName(), "@") {
		case "map", "flat_map", "bind":
			return call.Args()[len(call.Args())-1:], &loopVar{c.IterVar(), c.IterRange(), in}
		case "filter", "find", "sort_by", "best":
			return []ast.Expr{c.IterRange()}, in
		}
	case ast.CallKind:
		return s.passedByCall(e), in
	}
	return nil, in
}

func (s *classifier) passedByCall(e ast.Expr) []ast.Expr {
	args := argsOf(e.AsCall())
	switch e.AsCall().FunctionName() {
	case operators.Conditional:
		return args[1:]
	case operators.Add:
		if s.tree.GetType(e.ID()).Kind() == types.ListKind {
			return args
		}
	case operators.Index:
		if args[0].Kind() == ast.MapKind {
			_, values := keysAndValues(args[0])
			return values
		}
		return args[:1]
	case "first", "last", "take", "after", "without":
		if e.AsCall().IsMemberFunction() {
			return args[:1]
		}
	}
	return nil
}
