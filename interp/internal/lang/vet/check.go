package vet

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Check reports every place where a value departs from the named definition.
func (s Schema) Check(definition string, f def.Field, report *diag.Report) {
	checker{s, report}.value(s[definition], f)
}

type checker struct {
	schema Schema
	report *diag.Report
}

// value checks a field's value. An item of a list is checked under the list's key.
func (c checker) value(s *Shape, f def.Field) {
	n := f.Value
	first := s.choice(n.Kind, func(*Shape) bool { return true })
	switch {
	case first == nil:
		c.report.Add(n.Pos, "schema", "%s must be %s, not %s", f.Key, s.Describe(), describeNode(n))
	case first.Kind == "":
	case n.Kind == def.Struct:
		c.fields(first, f, true)
	case n.Kind == def.List:
		key := "an item of " + f.Key
		for _, item := range n.Items {
			c.value(first.Elem, def.Field{Key: key, Pos: item.Pos, Value: item})
		}
	default:
		c.scalar(s, f.Key, n)
	}
}

func (c checker) scalar(s *Shape, what string, n *def.Node) {
	if s.choice(n.Kind, func(o *Shape) bool { return o.accepts(n) }) != nil {
		return
	}
	var first *Shape
	var words []string
	s.choice(n.Kind, func(o *Shape) bool {
		first = cmp.Or(first, o)
		if o.Literal != "" {
			words = append(words, o.Literal)
		}
		return false
	})
	if capitals := strings.ToUpper(n.Text); first.Pattern != nil && first.Pattern.MatchString(capitals) {
		c.report.Add(n.Pos, "schema", "%s cannot be %s; write it in capitals, as %q", what, describeNode(n), capitals)
	} else if near, ok := diag.Nearest(n.Text, words); ok {
		c.report.Add(n.Pos, "schema", "%s cannot be %s; did you mean %q?", what, describeNode(n), near)
	} else if first.Pattern != nil && first.Doc != "" {
		c.report.Add(n.Pos, "schema", "%s cannot be %s. %s", what, describeNode(n), first.Doc)
	} else {
		c.report.Add(n.Pos, "schema", "%s must be %s, not %s", what, s.Describe(), describeNode(n))
	}
}

func (c checker) fields(s *Shape, f def.Field, whole bool) {
	var meant []string
	for _, child := range f.Value.Fields {
		switch field := s.Field(child.Key); {
		case s.Key != nil:
			c.scalar(s.Key, "a key of "+f.Key, &def.Node{Kind: def.String, Text: child.Key, Pos: child.Pos})
			c.value(s.Elem, child)
		case field == nil:
			var names []string
			for _, known := range s.AllFields() {
				names = append(names, known.Name)
			}
			near, _ := diag.Nearest(child.Key, names)
			advice := diag.Suggest(child.Key, names)
			meant = append(meant, near)
			if child.Key == "when" && s.Field("if") != nil {
				advice = `; an effect's condition is "if"`
			}
			c.report.Add(child.Pos, "schema", "%s has no field %q%s", f.Key, child.Key, advice)
		case child.Key == "amend" && field == c.schema["#Layer"].Field("amend"):
			before := c.report.Count()
			c.value(field, child)
			if c.report.Count() == before {
				c.amendments(child.Value)
			}
		default:
			c.value(field, child)
		}
	}
	if whole {
		c.required(s, f, meant)
	}
}

// required reports the fields that a struct lacks, apart from those that a misspelling was meant for.
func (c checker) required(s *Shape, f def.Field, meant []string) {
	var lacking []string
	for _, field := range s.AllFields() {
		if field.Required && f.Value.Get(field.Name) == nil && !slices.Contains(meant, field.Name) {
			lacking = append(lacking, field.Name)
		}
	}
	if lacking == nil {
		return
	}
	isEntry := slices.ContainsFunc(c.schema["#Tables"].AllFields(), func(table Field) bool { return table.Shape.Elem == s })
	switch {
	case len(lacking) == 1:
		fields := s.AllFields()
		field := fields[slices.IndexFunc(fields, func(f Field) bool { return f.Name == lacking[0] })]
		c.report.Add(f.Pos, "schema", "%s needs the field %q. %s", f.Key, field.Name, cmp.Or(field.Shape.Doc, field.Doc))
	case isEntry:
		c.report.Add(f.Pos, "schema", "%s needs the fields %s; to change part of an entry that exists, put it under `amend`",
			f.Key, strings.Join(lacking, ", "))
	default:
		c.report.Add(f.Pos, "schema", "%s needs the fields %s", f.Key, strings.Join(lacking, ", "))
	}
}

// amendments holds each amendment against its table's entries, with no field required.
func (c checker) amendments(n *def.Node) {
	for _, table := range n.Fields {
		entry := c.schema["#Tables"].Field(table.Key).Elem
		if entry == nil || entry.Kind != def.Struct {
			c.report.Add(table.Pos, "schema", "the entries of %s have no fields to amend; put them under `replace`", table.Key)
			continue
		}
		for _, amendment := range table.Value.Fields {
			c.fields(entry, amendment, false)
		}
	}
}

// choice finds the first alternative that takes a kind of value and passes a test, or nil.
func (s *Shape) choice(kind def.Kind, passes func(*Shape) bool) *Shape {
	if s.Choices == nil && (s.Kind == kind || s.Kind == "") && passes(s) {
		return s
	}
	for _, choice := range s.Choices {
		if found := choice.choice(kind, passes); found != nil {
			return found
		}
	}
	return nil
}

func (s *Shape) accepts(n *def.Node) bool {
	switch {
	case s.Literal != "":
		return n.Text == s.Literal
	case s.Kind == def.Int:
		return n.AsInt() >= s.Min && n.AsInt() <= s.Max
	}
	return s.Pattern == nil || s.Pattern.MatchString(n.Text)
}

// Describe says in words what the shape accepts.
func (s *Shape) Describe() string {
	switch {
	case s.Choices != nil:
		words := make([]string, len(s.Choices))
		for i, choice := range s.Choices {
			words[i] = choice.Describe()
		}
		return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
	case s.Literal != "":
		return describeNode(&def.Node{Kind: s.Kind, Text: s.Literal})
	case s.Kind == def.Int && s.Max < math.MaxInt32:
		return fmt.Sprintf("a number from %d to %d", s.Min, s.Max)
	case s.Kind == def.Int && s.Min > math.MinInt32:
		return fmt.Sprintf("a number from %d up", s.Min)
	case s.Kind == def.Int:
		return "a number"
	case s.Kind == def.Bool:
		return "true or false"
	case s.Pattern != nil:
		return fmt.Sprintf("a string that matches %s", s.Pattern)
	}
	return "a " + string(s.Kind)
}

func describeNode(n *def.Node) string {
	switch n.Kind {
	case def.String:
		return fmt.Sprintf("%q", n.Text)
	case def.Struct, def.List:
		return "a " + string(n.Kind)
	}
	return n.Text
}
