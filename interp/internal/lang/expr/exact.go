package expr

import (
	"slices"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// cel-go's checker infers types by unification, and would take a fifth of a command's start. Nearly every rule needs no inference: each
// of its calls is an exact instance of one signature. Such a rule is typed here, from its leaves up. Anything else, and any mistake, is
// left to cel-go.

// signature is one overload of a function.
type signature struct {
	id     string
	method bool
	params []*value.Type
	result *value.Type
}

type exactChecker struct {
	env   *Env
	tree  *ast.AST
	scope []Var
}

// checkExact gives a tree its types and overloads, as cel-go would. If it reports that it could not, the tree is spoilt.
func (e *Env) checkExact(tree *ast.AST, scope []Var) bool {
	if isEmptyList(tree.Expr()) {
		tree.SetType(tree.Expr().ID(), value.ListOf(types.DynType))
		return true
	}
	return (&exactChecker{e, tree, slices.Clip(scope)}).check(tree.Expr()) != nil
}

// check gives nil for any doubt.
func (c *exactChecker) check(e ast.Expr) *value.Type {
	t := c.typeOf(e)
	if t == nil || unusable(t) != "" {
		return nil
	}
	c.tree.SetType(e.ID(), t)
	return t
}

func (c *exactChecker) typeOf(e ast.Expr) *value.Type {
	switch e.Kind() {
	case ast.LiteralKind:
		t, _ := e.AsLiteral().Type().(*types.Type)
		return t
	case ast.IdentKind:
		if at := slotOf(c.scope, e.AsIdent()); at >= 0 {
			return c.scope[at].Type
		} else if s, declared := c.env.globals[e.AsIdent()]; declared {
			return c.env.decls[s].Result
		}
	case ast.SelectKind:
		if owner := c.check(e.AsSelect().Operand()); owner != nil {
			if s, declared := c.env.fields[owner.TypeName()][e.AsSelect().FieldName()]; declared {
				return c.env.decls[s].Result
			}
		}
	case ast.ListKind:
		if item := c.alike(e.AsList().Elements()); item != nil {
			return value.ListOf(item)
		}
	case ast.MapKind:
		keys, values := keysAndValues(e)
		if key, item := c.alike(keys), c.alike(values); key != nil && item != nil {
			return types.NewMapType(key, item)
		}
	case ast.ComprehensionKind:
		if items := c.check(e.AsComprehension().IterRange()); items != nil && items.Kind() == types.ListKind {
			inner := exactChecker{c.env, c.tree, append(c.scope, Var{Name: e.AsComprehension().IterVar(), Type: items.Parameters()[0]})}
			return inner.check(loopBody(e))
		}
	case ast.CallKind:
		return c.call(e)
	}
	return nil
}

// alike gives the one type of some items.
func (c *exactChecker) alike(items []ast.Expr) (one *value.Type) {
	for _, item := range items {
		t := c.check(item)
		if t == nil || one != nil && !one.IsExactType(t) {
			return nil
		}
		one = t
	}
	return one
}

func (c *exactChecker) call(e ast.Expr) (result *value.Type) {
	if call := e.AsCall(); call.IsMemberFunction() && call.Target().Kind() == ast.IdentKind {
		if name := call.Target().AsIdent() + "." + call.FunctionName(); c.env.calls[name] != nil { // as in can.sell_shares(actor)
			e.SetKindCase(ast.NewExprFactory().NewCall(e.ID(), name, call.Args()...))
		}
	}
	call, args := e.AsCall(), argsOf(e.AsCall())
	given := make([]*value.Type, len(args)) // nil for an empty list, whose type the call decides
	for i, arg := range args {
		if given[i] = c.check(arg); given[i] == nil && !isEmptyList(arg) {
			return nil
		}
	}
	for s := range c.env.signatures(call.FunctionName()) {
		var bound instance
		if s.method != call.IsMemberFunction() || !slices.EqualFunc(s.params, given, bound.match) {
			continue
		} else if result != nil {
			return nil
		}
		for i, arg := range args {
			if given[i] == nil {
				t := bound.of(s.params[i])
				if t == nil || t.Kind() != types.ListKind {
					return nil
				}
				c.tree.SetType(arg.ID(), t)
			}
		}
		c.tree.SetReference(e.ID(), ast.NewFunctionReference(s.id))
		if result = bound.of(s.result); result == nil {
			return nil
		}
	}
	return result
}

// instance has the types that the parameters of a generic signature stand for.
type instance []Var

// match reports whether a type, or an empty list for nil, can be an instance of another.
func (in *instance) match(generic, t *value.Type) bool {
	if t == nil {
		return generic.Kind() == types.ListKind || generic.Kind() == types.TypeParamKind
	} else if generic.Kind() != types.TypeParamKind {
		return generic.TypeName() == t.TypeName() && slices.EqualFunc(generic.Parameters(), t.Parameters(), in.match)
	} else if earlier := in.of(generic); earlier != nil {
		return earlier.IsExactType(t)
	}
	*in = append(*in, Var{Name: generic.TypeName(), Type: t})
	return true
}

// of gives the instance of a type, or nil if one of its parameters stands for nothing yet.
func (in *instance) of(generic *value.Type) *value.Type {
	switch params := generic.Parameters(); generic.Kind() {
	case types.TypeParamKind:
		if at := slotOf(*in, generic.TypeName()); at >= 0 {
			return (*in)[at].Type
		}
	case types.ListKind:
		if item := in.of(params[0]); item != nil {
			return value.ListOf(item)
		}
	case types.MapKind:
		if key, item := in.of(params[0]), in.of(params[1]); key != nil && item != nil {
			return types.NewMapType(key, item)
		}
	default:
		return generic
	}
	return nil
}
