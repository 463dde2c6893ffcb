// Package complete says what can be written at a place in a title, for editors.
//
// The labels around the place select a part of the schema, which gives the fields. Inside CEL, the
// expression is replaced by a marker and the title is compiled, which gives the names in scope
// there. So every hint comes from the declarations that the checker and the reference page use.
package complete

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

// Hints lists what can replace the text between two byte offsets.
type Hints struct {
	Start, End int
	Choices    []Hint
}

// Hint is one name. Package interp documents its fields.
type Hint struct{ Name, Kind, Detail, Doc string }

// Compile compiles the titles that a file belongs to, as if the file held some text, for each of
// their setups. Mistakes do not stop it from giving a Compiler.
type Compile func(text string) iter.Seq[*rules.Compiler]

// At gives the hints for a byte offset in a file. Its name is a path within the titles' folder.
func At(name, text string, offset int, compile Compile) Hints {
	schema, _ := vet.Load() // loading a title reports any error
	offset = min(max(offset, 0), len(text))
	c := locate(text, offset)
	s := shapeAt(schema, name, c.path)
	var h Hints
	h.Start, h.End = wordAt(text, offset)
	switch {
	case c.comment || len(c.path) == 0 && c.quoted:
	case c.quoted && c.isCEL(s):
		v := environmentAt(name, text, c, compile)
		h = v.hints(text[c.from:c.to], offset-c.from)
		h.Start, h.End = h.Start+c.from, h.End+c.from
	case c.quoted && !c.label:
		h = Hints{c.from, c.to, literals(s)}
		if kind := c.refersTo(); kind != "" && h.Choices == nil {
			h.Choices = entries(kind, compile(c.patch(text, "x")))
		}
	case c.atStart:
		h.Choices = keys(s)
	}
	slices.SortStableFunc(h.Choices, func(a, b Hint) int { return cmp.Compare(a.Name, b.Name) })
	return h
}

// key is the innermost label.
func (c cursor) key() string {
	for _, label := range slices.Backward(c.path) {
		if label != item {
			return label
		}
	}
	return ""
}

func (c cursor) takesCELKeys() bool { return c.key() == "set" || c.key() == "expect" }

func (c cursor) isCEL(s *vet.Shape) bool {
	return s != nil && (c.takesCELKeys() || !c.label && (s.Name == "#CEL" || c.key() == "call" || c.key() == "raise"))
}

// patch gives the text with other contents for the cursor's string, and closes the string if need be.
func (c cursor) patch(text, contents string) string {
	before, after := text[:c.from], text[c.to:]
	if strings.HasSuffix(before, `"""`) {
		contents = "\n" + contents + "\n"
	}
	if c.takesCELKeys() && !c.label {
		contents += `": "`
	}
	if c.closer != "" {
		contents += c.closer
		contents += closers(before[strings.LastIndexByte(before, '\n')+1:] + contents)
	}
	return before + contents + after
}

func shapeAt(schema vet.Schema, name string, path []string) *vet.Shape {
	root := schema["#File"]
	if filename.Has(name, filename.Scenarios) {
		root = schema["#Scenarios"]
	} else if strings.Contains(name, "/") {
		root = &vet.Shape{Kind: def.Struct, Elem: schema["#Pack"]}
	}
	if s := descend(schema, root, path); s != nil {
		return s
	}
	for i := range path { // a hidden field often holds a part of a layer
		if s := descend(schema, schema["#Layer"], path[i:]); s != nil && strings.HasPrefix(path[0], "_") {
			return s
		}
	}
	return nil
}

func descend(schema vet.Schema, s *vet.Shape, path []string) *vet.Shape {
	if s == nil || len(path) == 0 {
		return s
	}
	for _, choice := range s.Choices {
		if found := descend(schema, choice, path); found != nil {
			return found
		}
	}
	switch field := s.Field(path[0]); {
	case (path[0] == item) != (s.Kind == def.List):
		return nil
	case field != nil && path[0] == "amend":
		return descend(schema, schema["#Tables"], path[1:])
	case field != nil:
		return descend(schema, field, path[1:])
	}
	return descend(schema, s.Elem, path[1:])
}

func keys(s *vet.Shape) (all []Hint) {
	if s == nil {
		return nil
	}
	for _, choice := range s.Choices {
		all = append(all, keys(choice)...)
	}
	for _, f := range s.AllFields() {
		detail := f.Name + ": " + cmp.Or(strings.TrimPrefix(f.Shape.Name, "#"), f.Shape.Describe())
		if f.Required {
			detail += " (required)"
		}
		all = append(all, Hint{f.Name, "key", detail, f.Doc})
	}
	for _, h := range literals(s.Key) {
		all = append(all, Hint{Name: h.Name, Kind: "key"})
	}
	return all
}

func literals(s *vet.Shape) (all []Hint) {
	if s == nil {
		return nil
	}
	if s.Kind == def.String && s.Literal != "" {
		return []Hint{{Name: s.Literal, Kind: "id"}}
	}
	for _, choice := range s.Choices {
		all = append(all, literals(choice)...)
	}
	return all
}

// references gives, by a field's name, the kind of entry that it names.
var references = map[string]string{
	"point": "point", "moves": "move", "move": "move", "like": "move", "after": "move", "checks": "check", "waives": "check",
	"in": "step", "steps": "step", "round": "round", "during": "round", "insert_round": "round", "first_round": "round", "on": "event",
}

func (c cursor) refersTo() string {
	if c.key() == "on" && slices.Contains(c.path, "phases") {
		return "" // there it names a train
	}
	return references[c.key()]
}

func entries(kind string, compilers iter.Seq[*rules.Compiler]) (all []Hint) {
	for c := range compilers {
		for _, rule := range c.Book.Rules {
			if rule.Kind == kind {
				all = append(all, Hint{rule.Name, "id", kind + " " + rule.Name, rule.Says})
			}
		}
		if kind == "event" {
			for _, e := range builtin.Events {
				all = append(all, Hint{e.Name, "id", e.String(), e.Doc})
			}
			for _, e := range c.Spec.Events {
				all = append(all, Hint{e.Key, "id", e.Key + "(" + e.Takes.S + ")", e.Says})
			}
		}
		break
	}
	return all
}

func ids(domain string, c *rules.Compiler) (all []Hint) {
	names := builtin.Words[domain]
	if c != nil {
		names = c.Members(domain)
	}
	for _, name := range names {
		all = append(all, Hint{Name: name, Kind: "id", Detail: domain + " " + name})
	}
	return all
}

// environmentAt finds the names that the expression at a cursor can read. If the title does not get
// as far as that expression, it has what names there are.
func environmentAt(name, text string, c cursor, compile Compile) environment {
	var v environment
	scenario := filename.Has(name, filename.Scenarios)
	for compiler := range compile(c.patch(text, rules.Marker)) {
		if v.compiler == nil || compiler.AtMarker != nil {
			v.compiler = compiler
		}
		if compiler.AtMarker != nil {
			v.scope = *compiler.AtMarker
		}
		if scenario {
			for seat := range compiler.Book.Title.People {
				v.scope = append(v.scope, expr.Var{Name: string(rune('A' + seat)), Type: value.Entity.Type()})
			}
		}
		if scenario || compiler.AtMarker != nil {
			break
		}
	}
	v.declare()
	return v
}
