package expr

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/parser"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Loop is a macro of the form `items.name(x, body)`.
type Loop struct {
	Name, Doc string
	// Body and Result are types, in which T is the type of the items. A Body of two types is a condition and then the body.
	Body, Result string
	run          func(l *loop, e *Evaluator, list *value.List) value.Value
}

func (l *Loop) bodies() []string { return strings.Split(l.Body, ", ") }

// Loops lists the loop macros.
var Loops = []Loop{
	{"all", "Whether the body holds for every item.", "bool", "bool", quantifier(false)},
	{"exists", "Whether the body holds for some item.", "bool", "bool", quantifier(true)},
	{existsOne, "Whether the body holds for exactly one item.", "bool", "bool",
		func(l *loop, e *Evaluator, list *value.List) value.Value {
			return value.Bool(l.count(e, list) == 1)
		}},
	{"find", "The first item for which the body holds, or none.", "bool", "T", find},
	{"filter", "The items for which the body holds.", "bool", "list(T)", filter},
	{"count", "How many items the body holds for.", "bool", "int",
		func(l *loop, e *Evaluator, list *value.List) value.Value { return value.Int(l.count(e, list)) }},
	{"map", "The body's value for each item.", "U", "list(U)", mapped},
	{"map", "Written `items.map(x, condition, body)`: the body's value for each item for which the condition holds.",
		"bool, U", "list(U)", mapped},
	{"flat_map", "The body's lists, joined.", "list(U)", "list(U)", flatMapped},
	{"sum", "The total of the body's values.", "int", "int", sum},
	{"least", "The least of the body's values, or 0 for no items.", "int", "int",
		folding(func(i, least int, v value.Value) int {
			if i == 0 {
				return value.AsInt(v)
			}
			return min(least, value.AsInt(v))
		})},
	{"most", "The greatest of the body's values, or 0 for no items.", "int", "int",
		folding(func(i, most int, v value.Value) int {
			if i == 0 {
				return value.AsInt(v)
			}
			return max(most, value.AsInt(v))
		})},
	{"sort_by", "The items in rising order of the body's keys. Ties keep their order.", "list(int)", "list(T)", sortBy},
	{"best", "The first item with the highest keys, or none.", "list(int)", "T", best},
	{bind, "Written `x.bind(name, body)` on any value: the body's value, with x under that name.", "U", "U", nil},
}

const (
	existsOne = "exists_one"
	// bind is checked as a loop over one item, and runs as a binding.
	bind = "bind"
)

// findLoop returns the loop with a name and some number of expressions after its variable, or nil.
func findLoop(name string, bodies int) *Loop {
	for i := range Loops {
		if l := &Loops[i]; l.Name == name && len(l.bodies()) == bodies {
			return l
		}
	}
	return nil
}

// loopOf returns the loop that a call stands for in the checker's tree, or nil.
func loopOf(call ast.CallExpr) *Loop {
	name, isLoop := strings.CutPrefix(call.FunctionName(), "@")
	if !isLoop {
		return nil
	}
	return findLoop(name, len(call.Args())-1)
}

// loop is one use of a Loop.
type loop struct {
	slot      int  // of its variable
	condition node // of a `map` that has one
	body      node
	zero      value.Value
}

func (l *loop) at(e *Evaluator, item value.Value) value.Value {
	e.slots[l.slot] = item
	return l.body(e)
}

func find(l *loop, e *Evaluator, list *value.List) value.Value {
	for _, item := range list.Items {
		if value.AsBool(l.at(e, item)) {
			return item
		}
	}
	return l.zero
}

func (l *loop) count(e *Evaluator, list *value.List) (count int) {
	for _, item := range list.Items {
		if value.AsBool(l.at(e, item)) {
			count++
		}
	}
	return count
}

func sum(l *loop, e *Evaluator, list *value.List) value.Value {
	var total types.Int
	for _, item := range list.Items {
		addend := l.at(e, item).(types.Int)
		if (total+addend < total) != (addend < 0) {
			value.Failf("integer overflow")
		}
		total += addend
	}
	return value.Int64(int64(total))
}

func filter(l *loop, e *Evaluator, list *value.List) value.Value {
	base := len(e.stack)
	for _, item := range list.Items {
		if value.AsBool(l.at(e, item)) {
			e.stack = append(e.stack, item)
		}
	}
	if len(e.stack)-base == len(list.Items) {
		e.stack = e.stack[:base]
		return list
	}
	return e.popList(base)
}

func mapped(l *loop, e *Evaluator, list *value.List) value.Value {
	base := len(e.stack)
	for _, item := range list.Items {
		e.slots[l.slot] = item
		if l.condition == nil || value.AsBool(l.condition(e)) {
			v := l.body(e)
			e.Spend(weight(v))
			e.stack = append(e.stack, v)
		}
	}
	return e.popList(base)
}

func flatMapped(l *loop, e *Evaluator, list *value.List) value.Value {
	base := len(e.stack)
	for _, item := range list.Items {
		part := value.Items(l.at(e, item))
		e.Spend(len(part))
		e.stack = append(e.stack, part...)
	}
	return e.popList(base)
}

func folding(step func(i, sofar int, v value.Value) int) func(*loop, *Evaluator, *value.List) value.Value {
	return func(l *loop, e *Evaluator, list *value.List) value.Value {
		result := 0
		for i, item := range list.Items {
			result = step(i, result, l.at(e, item))
		}
		return value.Int(result)
	}
}

func compareKeys(a, b []value.Value) int {
	return slices.CompareFunc(a, b, func(x, y value.Value) int { return cmp.Compare(x.(types.Int), y.(types.Int)) })
}

func sortBy(l *loop, e *Evaluator, list *value.List) value.Value {
	type keyed struct {
		item value.Value
		keys []value.Value
	}
	sorted := make([]keyed, len(list.Items))
	for i, item := range list.Items {
		sorted[i] = keyed{item, value.Items(l.at(e, item))}
		e.Spend(len(sorted[i].keys))
	}
	slices.SortStableFunc(sorted, func(a, b keyed) int { return compareKeys(a.keys, b.keys) })
	return value.MapList(sorted, func(k keyed) value.Value { return k.item })
}

func best(l *loop, e *Evaluator, list *value.List) value.Value {
	result := l.zero
	var highest []value.Value
	for i, item := range list.Items {
		keys := value.Items(l.at(e, item))
		e.Spend(len(keys))
		if i == 0 || compareKeys(keys, highest) > 0 {
			result, highest = item, keys
		}
	}
	return result
}

// For the checker, a loop is a comprehension that gathers `@name(x, body)` into a list and takes
// the only item. That gives it the right type. Planning undoes this.
const (
	accumulator = "@result"
	onlyItem    = "@only"
)

func loopDecls() []Decl {
	all := []Decl{Declare(onlyItem+"(all: list(T)): T", "")}
	for _, l := range Loops {
		params := "item: T"
		for _, body := range l.bodies() {
			params += ", body: " + body
		}
		all = append(all, Declare("@"+l.Name+"("+params+"): "+l.Result, l.Doc))
	}
	return all
}

func macros() []parser.Macro {
	all := []parser.Macro{parser.HasMacro}
	for _, l := range Loops {
		all = append(all, parser.NewReceiverMacro(l.Name, 1+len(l.bodies()), l.expand))
	}
	return all
}

func (l *Loop) expand(h parser.ExprHelper, items ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
	if args[0].Kind() != ast.IdentKind {
		return nil, h.NewError(args[0].ID(), l.Name+" needs a name for each item first, as in `"+l.Name+"(x, ...)`")
	}
	id := func() int64 { return h.NewList().ID() } // cel-go gives out ids, placed at the call, only with new parts
	return l.comprehension(id, items, args), nil
}

// comprehension builds the loop from its list, its variable and its bodies.
func (l *Loop) comprehension(id func() int64, items ast.Expr, args []ast.Expr) ast.Expr {
	f, name := ast.NewExprFactory(), args[0].AsIdent()
	list := func(items ...ast.Expr) ast.Expr { return f.NewList(id(), items, nil) }
	if l.Name == bind {
		items = list(items)
	}
	call := f.NewCall(id(), "@"+l.Name, append([]ast.Expr{f.NewIdent(id(), name)}, args[1:]...)...)
	step := f.NewCall(id(), operators.Add, f.NewIdent(id(), accumulator), list(call))
	return f.NewComprehension(id(), items, name, accumulator, list(), f.NewLiteral(id(), types.True), step,
		f.NewCall(id(), onlyItem, f.NewIdent(id(), accumulator)))
}
