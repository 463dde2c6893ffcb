// Package expr is the typed CEL environment of a title.
//
// cel-go checks each parsed expression, and supplies its operators. This package plans the checked
// tree into closures. A name in scope becomes a slot and any other a numbered symbol, so that no string is
// looked up in play, and every loop and call is charged against a budget of work.
//
// The result is a Program. Symbols are numbered by a Cache that Titles share, so one Program serves them
// all. An Evaluator runs it with one Title's Bindings, which say what each symbol means there.
package expr

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Var is a typed name: a parameter, or a name in scope.
type Var struct {
	Name string
	Type *value.Type
	// Source is where its entities come from, if that is known.
	Source *Source
}

func (v Var) same(o Var) bool {
	return v.Name == o.Name && (v.Type == o.Type || v.Type.IsExactType(o.Type))
}

// Decl declares something that CEL can read.
type Decl struct {
	Name string
	// Of is the type that it is a field or a method of, or nil.
	Of *value.Type
	// Called says that it is written with parentheses.
	Called bool
	Params []Var
	Result *value.Type
	Doc    string
	// Domain names the set that its string comes from: the result of a field, or the argument of a
	// lookup. A literal that is not in the set is a mistake.
	Domain string
	// Source is where the entities of its result come from, if that is known.
	Source *Source
	// Needs has the role without which each argument is a fault, or 0. Any receiver comes first.
	Needs []Roles
}

// String gives the declaration as Declare reads it.
func (d Decl) String() string {
	var owner, params, result string
	if d.Of != nil {
		owner = TypeName(d.Of) + "."
	}
	if d.Called {
		params = "(" + describeVars(d.Params) + ")"
	}
	if d.Result != EffectType {
		result = ": " + TypeName(d.Result)
	}
	return owner + d.Name + params + result
}

func describeVars(vars []Var) string {
	parts := make([]string, len(vars))
	for i, v := range vars {
		parts[i] = v.Name + ": " + TypeName(v.Type)
	}
	return strings.Join(parts, ", ")
}

// EffectType is the result of calling an effect helper or naming an event. It has no values.
var EffectType = types.NewObjectType("Effect")

// TypeName writes a type as titles do.
func TypeName(t *value.Type) string {
	if t.Kind() == types.TypeParamKind {
		return t.TypeName()
	}
	if len(t.Parameters()) == 0 {
		return t.DeclaredTypeName()
	}
	parts := make([]string, len(t.Parameters()))
	for i, p := range t.Parameters() {
		parts[i] = TypeName(p)
	}
	return t.DeclaredTypeName() + "(" + strings.Join(parts, ", ") + ")"
}

var namedTypes = func() map[string]*value.Type {
	named := map[string]*value.Type{"int": value.IntType, "bool": value.BoolType, "string": value.StringType}
	for _, t := range value.ObjectTypes() {
		named[t.TypeName()] = t
	}
	for _, role := range []string{"Player", "Company", "Private"} {
		named[role] = value.Entity.Type()
	}
	return named
}()

// ParseType reads a type such as `list(Hex)`.
func ParseType(text string) (*value.Type, error) { return parseType(text, false, 0) }

func parseType(text string, generic bool, depth int) (*value.Type, error) {
	const deepest = 6
	text = strings.TrimSpace(text)
	if t, ok := namedTypes[text]; ok {
		return t, nil
	}
	if generic && (text == "T" || text == "U") {
		return types.NewTypeParamType(text), nil
	}
	name, rest, _ := strings.Cut(text, "(")
	inner, closed := strings.CutSuffix(rest, ")")
	parts := splitOutside(inner)
	if closed && depth < deepest && (name == "list" && len(parts) == 1 || name == "map" && len(parts) == 2) {
		var params []*value.Type
		for _, part := range parts {
			t, err := parseType(part, generic, depth+1)
			if err != nil {
				return nil, err
			}
			params = append(params, t)
		}
		if name == "list" {
			return value.ListOf(params[0]), nil
		}
		if len(params[0].Parameters()) > 0 {
			return nil, fmt.Errorf("the keys of a map cannot be of type %s", TypeName(params[0]))
		}
		return types.NewMapType(params[0], params[1]), nil
	}
	known := []string{"list(T)", "map(K, V)"}
	for name := range namedTypes {
		known = append(known, name)
	}
	return nil, fmt.Errorf("%s", diag.NoSuch("type", text, known))
}

// splitOutside splits at the commas that are not inside parentheses.
func splitOutside(text string) (parts []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == ',' && depth == 0:
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return append(parts, text[start:])
}

var paramName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// ParseParams reads parameters such as `company: Company, amount: int`.
func ParseParams(text string) ([]Var, error) { return parseParams(text, false) }

func parseParams(text string, generic bool) (params []Var, err error) {
	for _, part := range splitOutside(text) {
		name, typeText, ok := strings.Cut(part, ":")
		name = strings.TrimSpace(name)
		if !ok || !paramName.MatchString(name) {
			return nil, fmt.Errorf("write each parameter as `name: Type`, not %q", strings.TrimSpace(part))
		}
		t, err := parseType(typeText, generic, 0)
		if err != nil {
			return nil, err
		}
		params = append(params, Var{name, t, SourceOf(typeText)})
	}
	return params, nil
}

// Declare reads a built-in signature, such as `Entity.percent(company: Company): int` or
// `phase: Phase`. It panics on a bad one, which is a mistake in the interpreter.
func Declare(signature, doc string) Decl {
	must := func(t *value.Type, err error) *value.Type {
		if err != nil {
			panic(signature + ": " + err.Error())
		}
		return t
	}
	colon := strings.LastIndexByte(signature, ':')
	head := signature[:colon]
	d := Decl{Doc: doc, Result: must(parseType(signature[colon+1:], true, 0)), Source: SourceOf(signature[colon+1:])}
	if of, rest, ok := strings.Cut(head, "."); ok {
		d.Of, d.Needs, head = must(parseType(of, true, 0)), []Roles{RoleOf(of)}, rest
	}
	var params string
	d.Name, params, d.Called = strings.Cut(head, "(")
	var err error
	d.Params, err = parseParams(strings.TrimSuffix(params, ")"), true)
	must(nil, err)
	if d.Of == value.Entity.Type() { // those of other types only compare their arguments
		for param := range strings.SplitSeq(params, ",") {
			d.Needs = append(d.Needs, RoleOf(param))
		}
	}
	return d
}

func (d Decl) argTypes() (all []*value.Type) {
	if d.Of != nil {
		all = append(all, d.Of)
	}
	for _, p := range d.Params {
		all = append(all, p.Type)
	}
	return all
}
