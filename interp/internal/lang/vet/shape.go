// Package vet holds evaluated titles against the schema, and words each mistake once.
//
// CUE could judge a title by unifying it with the schema, but it stops at the first kind of
// error, reports one mistake several times under a disjunction, and spends most of a load doing
// it. So the schema keeps to a small part of CUE (closed structs, lists, enumerations, bounds and
// patterns), and this package reads it as a tree of Shapes. The stock cue tool gives the same
// verdicts from the same files.
package vet

import (
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/cue/token"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/schema"
)

// Shape describes the values that one place in a title accepts.
type Shape struct {
	Name, Doc string   // of a definition
	Kind      def.Kind // empty for a choice, and for a shape that accepts anything
	Choices   []*Shape
	Literal   string // the only value accepted, if not empty
	Min, Max  int
	Pattern   *regexp.Regexp
	Fields    []Field
	Key       *Shape // of a table
	Elem      *Shape // of a table or a list

	Embeds []*Shape
}

// Field is a named field of a struct.
type Field struct {
	Name, Doc string
	Required  bool
	Shape     *Shape
}

// AllFields lists a struct's fields, those of embedded definitions included.
func (s *Shape) AllFields() []Field {
	fields := s.Fields[:len(s.Fields):len(s.Fields)]
	for _, e := range s.Embeds {
		fields = append(fields, e.AllFields()...)
	}
	return fields
}

// Field returns the shape of a struct's field, or nil.
func (s *Shape) Field(name string) *Shape {
	for _, f := range s.Fields {
		if f.Name == name {
			return f.Shape
		}
	}
	for _, e := range s.Embeds {
		if found := e.Field(name); found != nil {
			return found
		}
	}
	return nil
}

// Schema holds the schema's definitions by name, such as "#Title".
type Schema map[string]*Shape

// Load reads the embedded schema, once.
var Load = sync.OnceValues(func() (Schema, error) {
	names, err := fs.Glob(schema.FS, "*.cue")
	if err != nil {
		return nil, err
	}
	s := Schema{}
	for _, name := range names {
		if err := s.readFile(name); err != nil {
			return nil, fmt.Errorf("schema/%s: %w", name, err)
		}
	}
	return s, nil
})

func (s Schema) readFile(name string) error {
	text, err := schema.FS.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := parser.ParseFile(name, text, parser.ParseComments)
	if err != nil {
		return err
	}
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.Field); ok {
			label, _, _ := ast.LabelName(f.Label)
			read, err := s.read(f.Value)
			if err != nil {
				return err
			}
			target := s.named(label)
			*target = *read
			target.Name, target.Doc = label, docOf(f)
		}
	}
	return nil
}

// named returns a definition, which may be read later.
func (s Schema) named(name string) *Shape {
	if s[name] == nil {
		s[name] = &Shape{}
	}
	return s[name]
}

func docOf(n ast.Node) string {
	for _, group := range ast.Comments(n) {
		if group.Doc {
			return strings.Join(strings.Fields(group.Text()), " ")
		}
	}
	return ""
}

func (s Schema) read(e ast.Expr) (*Shape, error) {
	switch e := e.(type) {
	case *ast.Ident:
		if strings.HasPrefix(e.Name, "#") {
			return s.named(e.Name), nil
		}
		return &Shape{Kind: def.Kind(strings.TrimPrefix(e.Name, "_")), Min: math.MinInt32, Max: math.MaxInt32}, nil
	case *ast.BasicLit:
		if e.Kind == token.INT {
			return &Shape{Kind: def.Int, Literal: e.Value}, nil
		}
		text, err := literal.Unquote(e.Value)
		return &Shape{Kind: def.String, Literal: text}, err
	case *ast.UnaryExpr:
		return constrain(&Shape{Kind: def.String}, e)
	case *ast.BinaryExpr:
		return s.readBinary(e)
	case *ast.ListLit:
		if rest, ok := e.Elts[0].(*ast.Ellipsis); ok {
			elem, err := s.read(rest.Type)
			return &Shape{Kind: def.List, Elem: elem}, err
		}
	case *ast.StructLit:
		return s.readStruct(e)
	}
	return nil, fmt.Errorf("%s: the schema may not use this form", e.Pos())
}

func (s Schema) readBinary(e *ast.BinaryExpr) (*Shape, error) {
	left, err := s.read(e.X)
	if err != nil {
		return nil, err
	}
	if bound, ok := e.Y.(*ast.UnaryExpr); ok && e.Op == token.AND {
		return constrain(left, bound)
	}
	right, err := s.read(e.Y)
	if _, chained := e.X.(*ast.BinaryExpr); chained && left.Choices != nil {
		return &Shape{Choices: append(left.Choices, right)}, err
	}
	return &Shape{Choices: []*Shape{left, right}}, err
}

func constrain(s *Shape, bound *ast.UnaryExpr) (*Shape, error) {
	lit, ok := bound.X.(*ast.BasicLit)
	if !ok {
		return nil, fmt.Errorf("%s: a bound must be a literal", bound.Pos())
	}
	var err error
	switch bound.Op {
	case token.GEQ:
		s.Min, err = strconv.Atoi(lit.Value)
	case token.LEQ:
		s.Max, err = strconv.Atoi(lit.Value)
	default:
		var pattern string
		pattern, err = literal.Unquote(lit.Value)
		if err == nil {
			s.Pattern, err = regexp.Compile(pattern)
		}
	}
	return s, err
}

func (s Schema) readStruct(e *ast.StructLit) (*Shape, error) {
	out := &Shape{Kind: def.Struct}
	for _, decl := range e.Elts {
		switch decl := decl.(type) {
		case *ast.EmbedDecl:
			embedded, err := s.read(decl.Expr)
			if err != nil {
				return nil, err
			}
			out.Embeds = append(out.Embeds, embedded)
		case *ast.Field:
			value, err := s.read(decl.Value)
			if err != nil {
				return nil, err
			}
			if pattern, ok := decl.Label.(*ast.ListLit); ok {
				out.Elem = value
				out.Key, err = s.read(pattern.Elts[0])
				if err != nil {
					return nil, err
				}
				continue
			}
			name, _, _ := ast.LabelName(decl.Label)
			out.Fields = append(out.Fields, Field{Name: name, Doc: docOf(decl), Required: decl.Constraint == token.NOT, Shape: value})
		}
	}
	return out, nil
}
