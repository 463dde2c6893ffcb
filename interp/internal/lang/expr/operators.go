package expr

import (
	"slices"
	"sync"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/containers"
	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/stdlib"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/interpreter"
)

// Plain plans have cel-go's own bindings and no others.
var (
	plainInterpreter = sync.OnceValues(func() (interpreter.Interpreter, error) { return newInterpreter(nil) })
	quickInterpreter = sync.OnceValues(func() (interpreter.Interpreter, error) { return newInterpreter(typedOverloads) })
)

func newInterpreter(more []*functions.Overload) (interpreter.Interpreter, error) {
	dispatcher := interpreter.NewDispatcher()
	for _, f := range stdlib.Functions() {
		bindings, err := f.Bindings()
		if err == nil {
			err = dispatcher.Add(bindings...)
		}
		if err != nil {
			return nil, err
		}
	}
	dispatcher = interpreter.ExtendDispatcher(dispatcher)
	if err := dispatcher.Add(more...); err != nil {
		return nil, err
	}
	attributes := interpreter.NewAttributeFactory(containers.DefaultContainer, types.DefaultTypeAdapter, provider{})
	return interpreter.NewInterpreter(dispatcher, containers.DefaultContainer, provider{}, types.DefaultTypeAdapter, attributes), nil
}

// operators has cel-go plan a tree of its operators. Its decorator hook puts our nodes at the leaves.
func (p planner) operators(t *term) node {
	var (
		factory    = ast.NewExprFactory()
		references = map[int64]*ast.ReferenceInfo{}
		leaves     []node // by id
		tree       func(t *term) ast.Expr
	)
	tree = func(t *term) ast.Expr {
		id := int64(len(leaves))
		if t.form != operation && t.form != tabular || t.isLogic() {
			leaves = append(leaves, p.erring(t))
			return factory.NewLiteral(id, types.NullValue)
		}
		leaves = append(leaves, nil)
		args := make([]ast.Expr, len(t.args))
		for i, arg := range t.args {
			args[i] = tree(arg)
		}
		if t.form == operation {
			references[id] = ast.NewFunctionReference(t.overloads...)
			return factory.NewCall(id, t.operator, args...)
		}
		var entries []ast.EntryExpr
		for pair := range slices.Chunk(args, 2) {
			entries = append(entries, factory.NewMapEntry(id, pair[0], pair[1], false))
		}
		return factory.NewMap(id, entries)
	}
	chosen := quickInterpreter
	if p.plain {
		chosen = plainInterpreter
	}
	cel, err := chosen()
	var root node
	if err == nil {
		root, err = cel.NewInterpretable(ast.NewCheckedAST(ast.NewAST(tree(t), nil), nil, references),
			interpreter.CustomDecoratorV2(func(n node) (node, error) {
				if leaf := leaves[n.ID()]; leaf != nil {
					return leaf, nil
				}
				return n, nil
			}))
	}
	if err != nil {
		panic(err) // the checker has accepted these operators
	}
	return root
}
