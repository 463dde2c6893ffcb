package expr

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/defs"
)

// spelledOut writes a tree with the offset of each part. How a chain of && or || is grouped means nothing, and is left out.
func spelledOut(tree *ast.AST, e ast.Expr) string {
	span, _ := tree.SourceInfo().GetOffsetRange(e.ID())
	var head string
	var parts []ast.Expr
	switch e.Kind() {
	case ast.IdentKind:
		head = e.AsIdent()
	case ast.LiteralKind:
		head = fmt.Sprintf("%T %#v", e.AsLiteral(), e.AsLiteral())
	case ast.SelectKind:
		head, parts = fmt.Sprint(e.AsSelect().FieldName(), e.AsSelect().IsTestOnly()), []ast.Expr{e.AsSelect().Operand()}
	case ast.ListKind:
		parts = e.AsList().Elements()
	case ast.MapKind:
		keys, values := keysAndValues(e)
		parts = append(keys, values...) //nolint:gocritic // the keys are not used again
	case ast.ComprehensionKind:
		c := e.AsComprehension()
		head, parts = c.IterVar(), []ast.Expr{c.IterRange(), c.AccuInit(), c.LoopCondition(), c.LoopStep(), c.Result()}
	case ast.CallKind:
		name := e.AsCall().FunctionName()
		head, parts = fmt.Sprint(name, e.AsCall().IsMemberFunction()), argsOf(e.AsCall())
		if name == operators.LogicalAnd || name == operators.LogicalOr {
			parts, span.Start = chain(e, name), 0
		}
	}
	for _, part := range parts {
		head += " " + spelledOut(tree, part)
	}
	return fmt.Sprintf("(%d at %d %s)", e.Kind(), span.Start, head)
}

// parsesAlike fails if parsePlain gives a tree that cel-go would not, and reports whether it gave one.
func parsesAlike(t *testing.T, text string) bool {
	ours := parsePlain(text)
	if ours == nil {
		return false
	}
	theirs, err := (&unit{text: text}).parse(common.NewTextSource(text))
	require.NoError(t, err, "%q", text)
	require.Equal(t, spelledOut(theirs, theirs.Expr()), spelledOut(ours, ours.Expr()), "%q", text)
	return true
}

func TestPlainCELParsesAsCelGoParsesIt(t *testing.T) {
	for text, plain := range map[string]bool{
		`a ? b : c ? d : e`: true, `a - -1 * -b.c`: true, `- 1.f()`: true, `!a.b in [] == {'k': "v", 2: 007}['k']`: true,
		"a.map(x,\n\tx > 1, x).bind(y, y)": true, `-9223372036854775808`: true, `a.all()`: true,
		`9223372036854775808`: false, `1.5`: false, `1e3`: false, `0x1F`: false, `2u`: false, `1_000`: false, `null`: false,
		`'\n'`: false, `r'a'`: false, `'''a'''`: false, `'a`: false, `'é'`: false, `!!a`: false, `--a`: false, `[1,]`: false,
		`has(a.b)`: false, `a.all(1, b)`: false, `a.in`: false, `a // b`: false, `a{}`: false, `a ? b ? c : d : e`: false, ``: false,
		strings.Repeat("(", maxNesting) + "a" + strings.Repeat(")", maxNesting): false, "a" + strings.Repeat(" + a.b", maxNesting): false,
	} {
		require.Equal(t, plain, parsesAlike(t, text), text)
	}
}

func TestEveryStringOfTheTitlesParsesAlike(t *testing.T) {
	files, _ := fs.Glob(defs.FS, "*.cue")
	packs, _ := fs.Glob(defs.FS, "lib/*.cue")
	quoted, plain := regexp.MustCompile(`(?s)"""(.*?)"""|"([^"\n]*)"`), map[string]bool{}
	for _, file := range append(files, packs...) {
		text, err := defs.FS.ReadFile(file)
		require.NoError(t, err)
		for _, match := range quoted.FindAllStringSubmatch(string(text), -1) {
			if s := match[1] + match[2]; !plain[s] && parsesAlike(t, s) {
				plain[s] = true
			}
		}
	}
	require.Greater(t, len(plain), 5000)
}

func TestDamagedExpressionsParseAlike(t *testing.T) {
	g, plain := generator{rand.New(rand.NewPCG(18, 46)), []string{"n"}}, 0
	scraps := append(strings.Fields(`( ) [ ] { } . , : ? ! - + = < & | ' " \ in if e 0 u x .f .f( // null`), "", " ", "\n", "\r")
	for range 30_000 {
		text := g.boolean(g.IntN(2))
		for range 1 + g.IntN(2) {
			at := g.IntN(len(text))
			text = text[:at] + scraps[g.IntN(len(scraps))] + text[at+g.IntN(2):]
		}
		if parsesAlike(t, text) {
			plain++
		}
	}
	require.Greater(t, plain, 2000)
}
