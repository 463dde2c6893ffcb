package expr

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/overloads"
	"github.com/google/cel-go/common/stdlib"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/interpreter"

	"github.com/trestle18xx/trestle/interp/internal/value"
)

// ownCall marks a place in a lowered tree where the decorator puts one of our nodes.
const ownCall = "@own"

// builder makes one of our nodes from its planned arguments.
type builder func(args []node) ownNode

type ownNode interface {
	node
	bind(id int64, self node)
}

func own(id int64, n ownNode) node {
	n.bind(id, n)
	return n
}

// unit is one expression being compiled.
type unit struct {
	env      *Env
	text     string
	scope    []Var
	tree     *ast.AST
	make     ast.ExprFactory
	items    []string // loop variables, outermost first
	inputs   []input  // every name read so far
	builders map[int64]builder
	lastID   int64
	program  *Program
	err      *Error
}

var planner = sync.OnceValues(func() (interpreter.Interpreter, error) {
	dispatcher := interpreter.NewDispatcher()
	bindings := []*functions.Overload{{Operator: ownCall, Function: func(...value.Value) value.Value { return types.NewErr("unplanned") }}}
	for _, f := range stdlib.Functions() {
		more, err := f.Bindings()
		if err != nil {
			return nil, err
		}
		bindings = append(bindings, more...)
	}
	attributes := interpreter.NewAttributeFactory(containers.DefaultContainer, types.DefaultTypeAdapter, provider{})
	return interpreter.NewInterpreter(dispatcher, containers.DefaultContainer, provider{}, types.DefaultTypeAdapter, attributes),
		dispatcher.Add(bindings...)
})

func (u *unit) plan() (*Program, error) {
	root := u.tree.Expr()
	u.lastID = ast.MaxID(u.tree)
	u.program.Type, u.program.open = u.tree.GetType(root.ID()), isEmptyList(root)
	u.noteLiterals(root)
	lowered := u.lower(root)
	if u.err != nil {
		return nil, u.err
	}
	plan, err := planner()
	if err != nil {
		return nil, err
	}
	u.program.root, err = plan.NewInterpretable(ast.NewCheckedAST(ast.NewAST(lowered, nil), u.tree.TypeMap(), u.tree.ReferenceMap()),
		interpreter.CustomDecoratorV2(func(n node) (node, error) {
			if build := u.builders[n.ID()]; build != nil {
				return own(n.ID(), build(n.(interpreter.InterpretableCall).Args())), nil
			}
			return n, nil
		}))
	u.program.only = operandOf(u.program.root)
	return u.program, err
}

func (u *unit) fail(e ast.Expr, format string, args ...any) {
	if u.err == nil {
		u.err = &Error{u.offset(e.ID()), fmt.Sprintf(format, args...)}
	}
}

func (u *unit) own(build builder, args ...ast.Expr) ast.Expr {
	u.lastID++
	u.builders[u.lastID] = build
	return u.make.NewCall(u.lastID, ownCall, args...)
}

func (u *unit) lowerAll(exprs []ast.Expr) []ast.Expr {
	lowered := make([]ast.Expr, len(exprs))
	for i, e := range exprs {
		lowered[i] = u.lower(e)
	}
	return lowered
}

func (u *unit) host(s Symbol, args ...ast.Expr) ast.Expr {
	recall := u.env.decls[s].Costly
	return u.own(func(args []node) ownNode { return &callNode{symbol: s, args: operands(args), recall: recall} }, args...)
}

func (u *unit) declared(s Symbol, args ...ast.Expr) ast.Expr {
	u.program.Uses = append(u.program.Uses, s)
	return u.host(s, u.lowerAll(args)...)
}

func (u *unit) pure(e ast.Expr, apply func([]value.Value, value.Value) value.Value, args ...ast.Expr) ast.Expr {
	zero := value.Zero(u.tree.GetType(e.ID()))
	return u.own(func(args []node) ownNode { return &pureNode{apply: apply, zero: zero, args: operands(args)} }, args...)
}

func (u *unit) some(arg ast.Expr) ast.Expr {
	return u.own(func(args []node) ownNode { return &someNode{arg: operandOf(args[0])} }, arg)
}

func isEmptyList(e ast.Expr) bool { return e.Kind() == ast.ListKind && e.AsList().Size() == 0 }

func (u *unit) lower(e ast.Expr) ast.Expr {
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

func (u *unit) lowerKind(e ast.Expr) ast.Expr {
	switch e.Kind() {
	case ast.IdentKind:
		return u.lowerName(e)
	case ast.SelectKind:
		sel := e.AsSelect()
		s, isField := u.fieldOf(e)
		if !isField {
			u.fail(e, "only components have fields; to read a table, write table['%s']", sel.FieldName())
			return e
		}
		if sel.IsTestOnly() {
			return u.some(u.declared(s, sel.Operand()))
		}
		return u.declared(s, sel.Operand())
	case ast.CallKind:
		return u.lowerCall(e)
	case ast.ListKind:
		return u.lowerList(e)
	case ast.MapKind:
		var entries []ast.EntryExpr
		for _, entry := range e.AsMap().Entries() {
			pair := entry.AsMapEntry()
			if len(u.tree.GetType(pair.Key().ID()).Parameters()) > 0 {
				u.fail(pair.Key(), "a list or a table cannot be a key")
			}
			entries = append(entries, u.make.NewMapEntry(entry.ID(), u.lower(pair.Key()), u.lower(pair.Value()), false))
		}
		return u.make.NewMap(e.ID(), entries)
	case ast.ComprehensionKind:
		return u.lowerLoop(e)
	case ast.StructKind:
		u.fail(e, "components cannot be made in CEL")
	}
	return e
}

func (u *unit) fieldOf(e ast.Expr) (Symbol, bool) {
	sel := e.AsSelect()
	s, ok := u.env.fields[u.tree.GetType(sel.Operand().ID()).TypeName()][sel.FieldName()]
	return s, ok
}

func (u *unit) lowerName(e ast.Expr) ast.Expr {
	name := e.AsIdent()
	for slot := len(u.items) - 1; slot >= 0; slot-- {
		if u.items[slot] == name {
			u.inputs = append(u.inputs, input{true, slot})
			return u.own(func([]node) ownNode { return &itemNode{slot: slot} })
		}
	}
	if slot := slotOf(u.scope, name); slot >= 0 {
		u.program.Reads |= 1 << slot
		u.inputs = append(u.inputs, input{false, slot})
		return u.own(func([]node) ownNode { return &localNode{slot: slot} })
	}
	s, ok := u.env.globals[name]
	if !ok {
		u.fail(e, "%s is not a value", name)
	}
	return u.declared(s)
}

func (u *unit) lowerList(e ast.Expr) ast.Expr {
	items := e.AsList().Elements()
	if slices.ContainsFunc(items, func(item ast.Expr) bool { return item.Kind() != ast.LiteralKind }) {
		return u.pure(e, makeList, u.lowerAll(items)...)
	}
	constant := value.MapList(items, ast.Expr.AsLiteral)
	return u.make.NewLiteral(e.ID(), constant)
}

func (u *unit) lowerLoop(e ast.Expr) ast.Expr {
	c := e.AsComprehension()
	if u.tree.GetType(c.IterRange().ID()).Kind() == types.MapKind {
		u.fail(c.IterRange(), "a loop over a table has no fixed order; loop over a list of its keys")
	}
	before := len(u.inputs)
	items, call := u.lower(c.IterRange()), loopCall(e)
	slot, zero := len(u.items), value.Zero(u.tree.GetType(e.ID()))
	u.items = append(u.items, c.IterVar())
	u.program.loopDepth = max(u.program.loopDepth, len(u.items))
	body := u.lower(call.Args()[1])
	u.items = u.items[:slot]
	loop := &Loops[slices.IndexFunc(Loops, func(l Loop) bool { return "@"+l.Name == call.FunctionName() })]
	lowered := u.own(func(args []node) ownNode {
		return &loopNode{loop: loop, slot: slot, zero: zero, items: args[0], body: args[1]}
	}, items, body)
	return u.remembered(lowered, slot, u.inputs[before:])
}

// remembered lets a loop's value be reused, if few enough names from outside it go into it.
func (u *unit) remembered(loop ast.Expr, ownSlot int, read []input) ast.Expr {
	const mostInputs = 3
	var inputs []input
	for _, in := range read {
		if (!in.item || in.slot < ownSlot) && !slices.Contains(inputs, in) {
			inputs = append(inputs, in)
		}
	}
	if len(inputs) > mostInputs {
		return loop
	}
	site := u.env.cache.sites.Add(2)
	return u.own(func(args []node) ownNode { return &memoNode{site: site, inputs: inputs, loop: args[0]} }, loop)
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

func (u *unit) lowerCall(e ast.Expr) ast.Expr {
	call := e.AsCall()
	args, overload := argsOf(call), u.tree.GetOverloadIDs(e.ID())[0]
	if s, ok := u.env.overload[overload]; ok {
		return u.lowerDeclaredCall(s, args)
	}
	if call.FunctionName() == "some" {
		return u.some(u.lower(args[0]))
	}
	if i := slices.IndexFunc(Pure, func(f PureFunc) bool { return f.Name == call.FunctionName() }); i >= 0 {
		return u.pure(e, Pure[i].apply, u.lowerAll(args)...)
	}
	switch name := call.FunctionName(); {
	case name == operators.Conditional:
		return u.own(func(a []node) ownNode { return &conditionalNode{condition: a[0], yes: a[1], no: a[2]} }, u.lowerAll(args)...)
	case name == operators.Index:
		return u.pure(e, index, u.lowerAll(args)...)
	case overload == overloads.AddList || overload == overloads.AddString:
		return u.pure(e, add, u.lowerAll(args)...)
	}
	return u.make.NewCall(e.ID(), call.FunctionName(), u.lowerAll(args)...)
}

// lowerDeclaredCall turns a lookup of a literal, such as company('X'), into a constant.
func (u *unit) lowerDeclaredCall(s Symbol, args []ast.Expr) ast.Expr {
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
		return u.host(literal.Symbol)
	}
	return u.declared(s, args...)
}
