package load

import (
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/token"
	"golang.org/x/text/unicode/norm"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// literalNode copies a value that is written out in full: strings, small whole numbers, true and
// false, in lists and in structs with distinct keys. For anything else it gives nil.
//
// Most of a title is such data. Where nothing is unified with it, it evaluates to itself, and
// reading it here spares CUE a topological sort of every struct's fields.
func literalNode(e ast.Expr, depth int) *def.Node {
	if depth > maxNesting {
		return nil
	}
	var n *def.Node
	switch e := e.(type) {
	case *ast.StructLit:
		n = literalStruct(e, depth)
	case *ast.ListLit:
		n = literalList(e, depth)
	case *ast.BasicLit:
		n = literalScalar(e)
	case *ast.UnaryExpr:
		if number, ok := e.X.(*ast.BasicLit); ok && e.Op == token.SUB {
			n = literalInt("-" + number.Value)
		}
	}
	if n != nil {
		n.Pos = position(e.Pos())
	}
	return n
}

func literalStruct(s *ast.StructLit, depth int) *def.Node {
	fields := slices.Grow([]def.Field(nil), len(s.Elts))
	seen := map[string]bool{}
	for _, decl := range s.Elts {
		field, ok := decl.(*ast.Field)
		if !ok {
			return nil
		}
		key, ok := regularKey(field)
		if !ok || seen[key] {
			return nil
		}
		seen[key] = true
		fields = append(fields, def.Field{Key: key, Pos: position(field.Pos())})
	}
	for i, decl := range s.Elts {
		fields[i].Value = literalNode(decl.(*ast.Field).Value, depth+1)
		if fields[i].Value == nil {
			return nil
		}
	}
	return &def.Node{Kind: def.Struct, Fields: fields}
}

// regularKey gives the key of a field that is neither hidden, a definition, a constraint nor computed.
func regularKey(field *ast.Field) (key string, ok bool) {
	switch label := field.Label.(type) {
	case *ast.Ident:
		key, ok = label.Name, !strings.HasPrefix(label.Name, "_") && !strings.HasPrefix(label.Name, "#")
	case *ast.BasicLit:
		key, ok = quoted(label)
	}
	return key, ok && field.Constraint == token.ILLEGAL && norm.NFC.IsNormalString(key) // CUE normalises keys
}

func literalList(list *ast.ListLit, depth int) *def.Node {
	items := slices.Grow([]*def.Node(nil), len(list.Elts))
	for _, e := range list.Elts {
		item := literalNode(e, depth+1)
		if item == nil {
			return nil
		}
		items = append(items, item)
	}
	return &def.Node{Kind: def.List, Items: items}
}

func literalScalar(lit *ast.BasicLit) *def.Node {
	switch lit.Kind {
	case token.TRUE, token.FALSE:
		return &def.Node{Kind: def.Bool, Text: lit.Value}
	case token.INT:
		return literalInt(lit.Value)
	}
	if text, ok := quoted(lit); ok {
		return &def.Node{Kind: def.String, Text: text}
	}
	return nil
}

// literalInt leaves forms such as 1_000 and 2K to CUE.
func literalInt(text string) *def.Node {
	if i, err := strconv.ParseInt(text, 10, 32); err != nil || strconv.FormatInt(i, 10) != text {
		return nil
	}
	return &def.Node{Kind: def.Int, Text: text}
}

// quoted gives the text of a string in double quotes.
func quoted(lit *ast.BasicLit) (string, bool) {
	if lit.Kind != token.STRING || !strings.HasPrefix(strings.TrimLeft(lit.Value, "#"), `"`) {
		return "", false
	}
	text, err := literal.Unquote(lit.Value)
	return text, err == nil
}
