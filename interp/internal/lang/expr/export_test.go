package expr

import (
	"fmt"

	"github.com/google/cel-go/common/ast"
)

// TypedBothWays writes out the types and overloads that checkExact and cel-go give to a text. The first is empty if checkExact gives up.
func (e *Env) TypedBothWays(text string, scope []Var) (exact, celGo string) {
	ours, theirs := parsePlain(text), &unit{env: e, text: text, scope: scope}
	if ours == nil || !e.checkExact(ours, scope) {
		return "", ""
	}
	if err := theirs.checkInFull(); err != nil {
		return typed(ours, ours.Expr()), err.Error()
	}
	return typed(ours, ours.Expr()), typed(theirs.tree, theirs.tree.Expr())
}

func typed(tree *ast.AST, e ast.Expr) string {
	text := tree.GetType(e.ID()).String()
	var parts []ast.Expr
	switch e.Kind() {
	case ast.IdentKind:
		text += " " + e.AsIdent()
	case ast.SelectKind:
		parts = []ast.Expr{e.AsSelect().Operand()}
	case ast.ListKind:
		parts = e.AsList().Elements()
	case ast.MapKind:
		keys, values := keysAndValues(e)
		parts = append(keys, values...) //nolint:gocritic // the keys are not used again
	case ast.ComprehensionKind:
		parts = []ast.Expr{e.AsComprehension().IterRange(), loopBody(e)}
	case ast.CallKind:
		text, parts = fmt.Sprint(text, " ", e.AsCall().FunctionName(), tree.GetOverloadIDs(e.ID())), argsOf(e.AsCall())
	}
	for _, part := range parts {
		text += " " + typed(tree, part)
	}
	return "(" + text + ")"
}
