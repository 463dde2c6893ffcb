package expr

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// unit is one expression being compiled.
type unit struct {
	env     *Env
	text    string
	scope   []Var
	tree    *ast.AST
	items   []string // loop variables, outermost first
	program *Program
	err     *Error
}

// finish turns the checked tree into a Program.
func (u *unit) finish() (*Program, error) {
	root := u.tree.Expr()
	u.program.Type, u.program.open, u.program.scope = u.tree.GetType(root.ID()), isEmptyList(root), len(u.scope)
	u.noteLiterals(root)
	if u.program.root = u.lower(root); u.err != nil {
		return nil, u.err
	}
	u.program.Reads = u.program.root.reads(len(u.scope))
	return u.program, nil
}

func (u *unit) fail(e ast.Expr, format string, args ...any) *term {
	if u.err == nil {
		u.err = &Error{u.offset(e.ID()), fmt.Sprintf(format, args...)}
	}
	return constantOf(types.NullValue)
}

func (u *unit) lowerAll(exprs []ast.Expr) []*term {
	lowered := make([]*term, len(exprs))
	for i, e := range exprs {
		lowered[i] = u.lower(e)
	}
	return lowered
}

func (u *unit) declared(s Symbol, args ...ast.Expr) *term {
	u.program.Uses = append(u.program.Uses, s)
	return &term{form: named, symbol: s, args: u.lowerAll(args)}
}

func (u *unit) pure(e ast.Expr, apply func([]value.Value, value.Value) value.Value, args []ast.Expr) *term {
	return &term{form: applied, apply: apply, value: value.Zero(u.tree.GetType(e.ID())), args: u.lowerAll(args)}
}

func isEmptyList(e ast.Expr) bool { return e.Kind() == ast.ListKind && e.AsList().Size() == 0 }

func (u *unit) lower(e ast.Expr) *term {
	lowered := u.lowerKind(e)
	if t := u.tree.GetType(e.ID()); !isEmptyList(e) {
		if reason := unusable(t); reason != "" {
			u.fail(e, "%s", reason)
		} else if t == EffectType && e != u.tree.Expr() {
			u.fail(e, "an effect helper or an event has no value; use it in `call` or `raise`")
		}
	}
	return lowered
}

func unusable(t *value.Type) string {
	switch t.Kind() {
	case types.IntKind, types.BoolKind, types.StringKind, types.StructKind, types.ListKind, types.MapKind:
		for _, p := range t.Parameters() {
			if reason := unusable(p); reason != "" {
				return reason
			}
		}
		return ""
	case types.DoubleKind:
		return "rules use whole numbers only; multiply first, then divide"
	case types.DynKind:
		return "this has no single type; the items of a list, and the arms of a condition, must be alike"
	}
	return "rules cannot use a value of type " + t.String()
}

func (u *unit) lowerKind(e ast.Expr) *term {
	switch e.Kind() {
	case ast.IdentKind:
		return u.lowerName(e)
	case ast.SelectKind:
		sel := e.AsSelect()
		s, isField := u.fieldOf(e)
		if !isField {
			return u.fail(e, "only components have fields; to read a table, write table['%s']", sel.FieldName())
		}
		if sel.IsTestOnly() {
			return &term{form: something, args: []*term{u.declared(s, sel.Operand())}}
		}
		return u.declared(s, sel.Operand())
	case ast.CallKind:
		return u.lowerCall(e)
	case ast.ListKind:
		return &term{form: listed, args: u.lowerAll(e.AsList().Elements())}
	case ast.MapKind:
		table := &term{form: tabular}
		for _, entry := range e.AsMap().Entries() {
			pair := entry.AsMapEntry()
			if len(u.tree.GetType(pair.Key().ID()).Parameters()) > 0 {
				u.fail(pair.Key(), "a list or a table cannot be a key")
			}
			table.args = append(table.args, u.lower(pair.Key()), u.lower(pair.Value()))
		}
		return table
	case ast.ComprehensionKind:
		return u.lowerLoop(e)
	case ast.StructKind:
		return u.fail(e, "components cannot be made in CEL")
	}
	return constantOf(e.AsLiteral())
}

func (u *unit) fieldOf(e ast.Expr) (Symbol, bool) {
	sel := e.AsSelect()
	s, ok := u.env.fields[u.tree.GetType(sel.Operand().ID()).TypeName()][sel.FieldName()]
	return s, ok
}

func (u *unit) lowerName(e ast.Expr) *term {
	name := e.AsIdent()
	for depth, item := range slices.Backward(u.items) {
		if item == name {
			return slotAt(len(u.scope) + depth)
		}
	}
	if slot := slotOf(u.scope, name); slot >= 0 {
		return slotAt(slot)
	}
	s, ok := u.env.globals[name]
	if !ok {
		return u.fail(e, "%s is not a value", name)
	}
	return u.declared(s)
}

func (u *unit) lowerLoop(e ast.Expr) *term {
	c := e.AsComprehension()
	if u.tree.GetType(c.IterRange().ID()).Kind() == types.MapKind {
		u.fail(c.IterRange(), "a loop over a table has no fixed order; loop over a list of its keys")
	}
	items, call, depth := u.lower(c.IterRange()), loopCall(e), len(u.items)
	u.items = append(u.items, c.IterVar())
	bodies := u.lowerAll(call.Args()[1:])
	u.items = u.items[:depth]
	loop, body := loopOf(call), bodies[0]
	if len(bodies) == 2 {
		loop = findLoop(flatMap, 1)
		body = &term{form: conditional, args: []*term{bodies[0], {form: listed, args: bodies[1:]}, {form: listed}}}
	}
	if loop.Name == bind {
		return &term{form: binding, slot: len(u.scope) + depth, args: []*term{items.args[0], body}}
	}
	return &term{form: looping, loop: loop, slot: len(u.scope) + depth, value: value.Zero(u.tree.GetType(e.ID())), args: []*term{items, body}}
}

func loopCall(e ast.Expr) ast.CallExpr {
	return e.AsComprehension().LoopStep().AsCall().Args()[1].AsList().Elements()[0].AsCall()
}

func argsOf(call ast.CallExpr) []ast.Expr {
	if call.IsMemberFunction() {
		return append([]ast.Expr{call.Target()}, call.Args()...)
	}
	return call.Args()
}

func (u *unit) lowerCall(e ast.Expr) *term {
	call := e.AsCall()
	args, ids := argsOf(call), u.tree.GetOverloadIDs(e.ID())
	if s, ok := u.env.overload[ids[0]]; ok {
		return u.lowerDeclaredCall(s, args)
	}
	if call.FunctionName() == "some" {
		return &term{form: something, args: u.lowerAll(args)}
	}
	if i := slices.IndexFunc(Pure, func(f PureFunc) bool { return f.Name == call.FunctionName() }); i >= 0 {
		return u.pure(e, Pure[i].apply, args)
	}
	switch name := call.FunctionName(); {
	case name == operators.Conditional:
		return &term{form: conditional, args: u.lowerAll(args)}
	case name == operators.Index:
		return u.pure(e, index, args)
	case ids[0] == overloads.AddList:
		return &term{form: joined, args: u.lowerAll(args)}
	case ids[0] == overloads.AddString:
		return u.pure(e, concatenate, args)
	}
	return &term{form: operation, operator: call.FunctionName(), overloads: ids, args: u.lowerAll(args)}
}

// lowerDeclaredCall turns a lookup of a literal, such as company('X'), into a constant.
func (u *unit) lowerDeclaredCall(s Symbol, args []ast.Expr) *term {
	d := u.env.decls[s]
	if d.Domain == "" || len(args) == 0 {
		return u.declared(s, args...)
	}
	text, isLiteral := args[len(args)-1].AsLiteral().(types.String)
	if !isLiteral {
		return u.declared(s, args...)
	}
	literal := Literal{Domain: d.Domain, Text: string(text), Offset: u.offset(args[len(args)-1].ID()) + 1, Symbol: -1}
	if _, isLookup := value.KindOf(d.Result); isLookup && d.Of == nil {
		literal.Symbol = u.env.cache.symbol(d.Domain + " " + strconv.Quote(literal.Text))
	}
	if u.program.Literals = append(u.program.Literals, literal); literal.Symbol >= 0 {
		return &term{form: named, symbol: literal.Symbol}
	}
	return u.declared(s, args...)
}
