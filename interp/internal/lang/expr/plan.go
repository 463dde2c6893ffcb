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

// unit is one expression being compiled. Its methods plan the checked tree: each turns a part of it into a node.
type unit struct {
	env     *Env
	text    string
	scope   []Var
	tree    *ast.AST
	items   []string // loop variables, outermost first
	program *Program
	part    *part // the one that is being planned
	err     *Error
}

// finish turns the checked tree into a Program.
func (u *unit) finish() (*Program, error) {
	root := u.tree.Expr()
	u.program.Type, u.program.open, u.program.scope = u.tree.GetType(root.ID()), isEmptyList(root), len(u.scope)
	u.noteLiterals(root)
	u.part = &part{}
	planned := u.plan(root)
	u.program.root = withLoops(planned, len(u.scope), u.program.loops)
	u.program.whole = u.part.args[0]
	if u.err != nil {
		return nil, u.err
	}
	return u.program, nil
}

func (u *unit) fail(e ast.Expr, format string, args ...any) node {
	if u.err == nil {
		u.err = &Error{Offset: u.offset(e.ID()), Message: fmt.Sprintf(format, args...)}
	}
	return nil
}

func constant(v value.Value) node { return func(*Evaluator) value.Value { return v } }

func slot(at int) node { return func(e *Evaluator) value.Value { return e.slots[at] } }

func isEmptyList(e ast.Expr) bool { return e.Kind() == ast.ListKind && e.AsList().Size() == 0 }

func (u *unit) planAll(exprs []ast.Expr) []node {
	nodes := make([]node, len(exprs))
	for i, e := range exprs {
		nodes[i] = u.plan(e)
	}
	return nodes
}

func (u *unit) plan(e ast.Expr) node {
	t := u.tree.GetType(e.ID())
	outer := u.enter(t)
	planned := u.planKind(e)
	outer.reads |= u.part.reads
	u.part.run, u.part = planned, outer
	if !isEmptyList(e) {
		if reason := unusable(t); reason != "" {
			u.fail(e, "%s", reason)
		} else if t == EffectType && e != u.tree.Expr() {
			u.fail(e, "an effect helper or an event has no value; use it in `call` or `raise`")
		}
	}
	return planned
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

func (u *unit) planKind(e ast.Expr) node {
	span, _ := u.tree.SourceInfo().GetOffsetRange(e.ID())
	u.part.at = span.Start
	switch e.Kind() {
	case ast.IdentKind:
		return u.name(e)
	case ast.SelectKind:
		return u.field(e)
	case ast.CallKind:
		return u.call(e)
	case ast.ListKind:
		return u.list(e.AsList().Elements())
	case ast.MapKind:
		return u.table(e)
	case ast.ComprehensionKind:
		return u.loop(e)
	case ast.StructKind:
		return u.fail(e, "components cannot be made in CEL")
	}
	return constant(e.AsLiteral())
}

// symbol plans the use of a declared name, which is the whole of an expression.
func (u *unit) symbol(whole ast.Expr, s Symbol, args ...ast.Expr) node {
	u.program.Uses = append(u.program.Uses, s)
	u.part.form, u.part.name, u.part.symbol = formUse, u.env.decls[s].Name, s
	nodes := u.planAll(args)
	if whole == u.tree.Expr() {
		u.program.head = &head{s, nodes}
	}
	if len(args) == 1 && args[0].Kind() == ast.IdentKind {
		if at := u.slotOf(args[0].AsIdent()); at >= 0 { // as in `company.cash`, which is most of any rule
			return func(e *Evaluator) value.Value { return e.answer(s, e.slots[at:at+1]) }
		}
	}
	return ask(s, nodes)
}

// ask plans a call. It and its like are marked noinline because Go inlines nothing in the closures of an inlined function.
//
//go:noinline
func ask(s Symbol, args []node) node {
	if len(args) == 0 {
		return func(e *Evaluator) value.Value { return e.answer(s, nil) }
	}
	if len(args) == 1 {
		arg := args[0]
		return func(e *Evaluator) value.Value {
			v, base := arg(e), len(e.stack)
			e.stack = append(e.stack, v)
			result := e.answer(s, e.stack[base:])
			e.stack = e.stack[:base]
			return result
		}
	}
	if len(args) == 2 {
		left, right := args[0], args[1]
		return func(e *Evaluator) value.Value {
			x, y, base := left(e), right(e), len(e.stack)
			e.stack = append(e.stack, x, y)
			result := e.answer(s, e.stack[base:])
			e.stack = e.stack[:base]
			return result
		}
	}
	return func(e *Evaluator) value.Value {
		base := e.push(args)
		result := e.answer(s, e.stack[base:])
		e.stack = e.stack[:base]
		return result
	}
}

// slotOf finds the slot of a loop variable or a name in scope, or gives -1.
func (u *unit) slotOf(name string) int {
	for depth, item := range slices.Backward(u.items) {
		if item == name {
			return len(u.scope) + depth
		}
	}
	return slotOf(u.scope, name)
}

func (u *unit) name(e ast.Expr) node {
	name := e.AsIdent()
	if at := u.slotOf(name); at >= 0 {
		if at < len(u.scope) {
			u.program.Reads |= 1 << at
		}
		u.part.form, u.part.name, u.part.slot, u.part.reads = formSlot, name, at, 1<<at
		return slot(at)
	}
	s, ok := u.env.globals[name]
	if !ok {
		return u.fail(e, "%s is not a value", name)
	}
	return u.symbol(e, s)
}

func (u *unit) fieldOf(e ast.Expr) (Symbol, bool) {
	sel := e.AsSelect()
	s, ok := u.env.fields[u.tree.GetType(sel.Operand().ID()).TypeName()][sel.FieldName()]
	return s, ok
}

func (u *unit) field(e ast.Expr) node {
	sel := e.AsSelect()
	s, isField := u.fieldOf(e)
	switch {
	case !isField:
		return u.fail(e, "only components have fields; to read a table, write table['%s']", sel.FieldName())
	case sel.IsTestOnly():
		return some(u.symbol(nil, s, sel.Operand()))
	}
	return u.symbol(e, s, sel.Operand())
}

//go:noinline
func some(arg node) node {
	return func(e *Evaluator) value.Value { return value.Bool(value.Some(arg(e))) }
}

func (u *unit) list(items []ast.Expr) node {
	nodes := u.planAll(items)
	if !slices.ContainsFunc(items, func(item ast.Expr) bool { return item.Kind() != ast.LiteralKind }) {
		return constant(value.MapList(items, ast.Expr.AsLiteral))
	}
	return func(e *Evaluator) value.Value {
		e.Spend(len(nodes))
		return e.popList(e.push(nodes))
	}
}

func (u *unit) table(e ast.Expr) node {
	keys, values := keysAndValues(e)
	for _, key := range keys {
		if len(u.tree.GetType(key.ID()).Parameters()) > 0 {
			u.fail(key, "a list or a table cannot be a key")
		}
	}
	keyNodes, valueNodes := u.planAll(keys), u.planAll(values)
	return func(e *Evaluator) value.Value {
		e.Spend(len(keyNodes))
		entries := make(map[value.Value]value.Value, len(keyNodes))
		for i := range keyNodes {
			key := keyNodes[i](e)
			entries[key] = valueNodes[i](e)
		}
		return value.NewMap(entries)
	}
}

func (u *unit) loop(e ast.Expr) node {
	c, call, depth := e.AsComprehension(), loopCall(e), len(u.items)
	kind, source := loopOf(call), c.IterRange()
	if u.tree.GetType(source.ID()).Kind() == types.MapKind {
		u.fail(source, "a loop over a table has no fixed order; loop over a list of its keys")
	}
	if kind.Name == bind {
		source = source.AsList().Elements()[0]
	}
	items := u.plan(source)
	u.items = append(u.items, c.IterVar())
	u.program.loops = max(u.program.loops, len(u.items))
	bodies := u.planAll(call.Args()[1:])
	u.items = u.items[:depth]
	l := &loop{slot: len(u.scope) + depth, body: bodies[len(bodies)-1], zero: value.Zero(u.tree.GetType(e.ID()))}
	u.part.form, u.part.name, u.part.slot = formLoop, kind.Name, l.slot
	if len(bodies) == 2 {
		l.condition = bodies[0]
	}
	if kind.Name == bind {
		return func(e *Evaluator) value.Value { return l.at(e, items(e)) }
	}
	return func(e *Evaluator) value.Value {
		all := items(e).(*value.List)
		e.Spend(len(all.Items))
		return kind.run(l, e, all)
	}
}

// loopBody is the call that has a loop's variable and its bodies.
func loopBody(e ast.Expr) ast.Expr {
	return e.AsComprehension().LoopStep().AsCall().Args()[1].AsList().Elements()[0]
}

func loopCall(e ast.Expr) ast.CallExpr { return loopBody(e).AsCall() }

func argsOf(call ast.CallExpr) []ast.Expr {
	if call.IsMemberFunction() {
		return append([]ast.Expr{call.Target()}, call.Args()...)
	}
	return call.Args()
}

func (u *unit) call(e ast.Expr) node {
	name, args, overload := e.AsCall().FunctionName(), argsOf(e.AsCall()), u.tree.GetOverloadIDs(e.ID())[0]
	if s, declared := u.env.overload[overload]; declared {
		return u.declaredCall(e, s, args)
	}
	u.part.name = name
	if name == operators.LogicalOr || name == operators.LogicalAnd {
		return logic(name == operators.LogicalOr, u.planAll(chain(e, name)))
	}
	nodes := u.planAll(args)
	switch apply := pureFunction(name, overload); {
	case name == "some":
		return some(nodes[0])
	case name == operators.Conditional:
		return conditional(nodes[0], nodes[1], nodes[2])
	case apply != nil:
		return applied(apply, value.Zero(u.tree.GetType(e.ID())), nodes)
	}
	if planned := operator(name, overload, nodes); planned != nil {
		return planned
	}
	return u.fail(e, "rules cannot use %s in this way", name)
}

// chain lists the operands of `a && b && c`, or the same with `||`.
func chain(e ast.Expr, operator string) []ast.Expr {
	if e.Kind() != ast.CallKind || e.AsCall().FunctionName() != operator {
		return []ast.Expr{e}
	}
	return append(chain(e.AsCall().Args()[0], operator), chain(e.AsCall().Args()[1], operator)...)
}

//go:noinline
func conditional(condition, yes, no node) node {
	return func(e *Evaluator) value.Value {
		if value.AsBool(condition(e)) {
			return yes(e)
		}
		return no(e)
	}
}

// pureFunction finds a function of Pure, or one of the CEL operators that must be charged by the size of their operands.
func pureFunction(name, overload string) func([]value.Value, value.Value) value.Value {
	switch i := slices.IndexFunc(Pure, func(f PureFunc) bool { return f.Name == name && f.String() == overload }); {
	case i >= 0:
		return Pure[i].apply
	case name == operators.Index:
		return index
	case overload == overloads.AddList || overload == overloads.AddString:
		return concatenate
	}
	return nil
}

// applied calls a pure function, and pays for the size of what it reads and builds.
//
//go:noinline
func applied(apply func([]value.Value, value.Value) value.Value, zero value.Value, args []node) node {
	return func(e *Evaluator) value.Value {
		base := e.push(args)
		result := apply(e.stack[base:], zero)
		e.Spend(weight(e.stack[base]) + weight(result))
		e.stack = e.stack[:base]
		return result
	}
}

// declaredCall gives a lookup of a literal, such as company('X'), a symbol of its own, which each Title binds to a constant.
func (u *unit) declaredCall(e ast.Expr, s Symbol, args []ast.Expr) node {
	d := u.env.decls[s]
	if d.Domain == "" || len(args) == 0 {
		return u.symbol(e, s, args...)
	}
	text, isLiteral := args[len(args)-1].AsLiteral().(types.String)
	if !isLiteral {
		return u.symbol(e, s, args...)
	}
	literal := Literal{Domain: d.Domain, Text: string(text), Offset: u.offset(args[len(args)-1].ID()) + 1, Symbol: -1}
	if _, isLookup := value.KindOf(d.Result); isLookup && d.Of == nil {
		literal.Symbol = u.env.cache.symbol(d.Domain + " " + strconv.Quote(literal.Text))
	}
	u.program.Literals = append(u.program.Literals, literal)
	if literal.Symbol >= 0 {
		u.part.form, u.part.name, u.part.symbol = formUse, literal.Text, s
		return ask(literal.Symbol, nil)
	}
	return u.symbol(e, s, args...)
}
