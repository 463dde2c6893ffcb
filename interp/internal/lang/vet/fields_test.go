package vet_test

import (
	"cmp"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

// goTypes has the definitions that are not decoded into the struct of the same name in package def.
var goTypes = map[string]string{
	"#Point": "def.Function", "#Helper": "def.Function", "#Hook": "def.Function", "#Event": "def.Function",
	"#Scenario": "scenario.Scenario", "#Direction": "scenario.direction",
	"#Position": "scenario.position", "#Holding": "scenario.holding", "#PlacedToken": "scenario.placedToken",
}

// readByName has the definitions that have no struct, with the package that must ask for each field by name.
var readByName = map[string]string{
	"#File": "load", "#Title": "load", "#Pack": "load", "#Layer": "def", "#Quirk": "def", "#Effect": "rules", "#Scenarios": "scenario",
	"#Wording": "rules",
}

// forReaders has the prose that a title must give for those who read its file. Go has no use for it.
var forReaders = []string{"#Waiver.reason"}

// unread lists the fields of a schema that the code does not read.
func (s *goSource) unread(schema vet.Schema) (paths []string) {
	for name, shape := range schema {
		if name != "#Tables" { // see TestEveryTableIsMerged
			decoded := s.structs[cmp.Or(goTypes[name], "def."+name[1:])]
			if readByName[name] != "" {
				decoded = nil
			}
			paths = append(paths, s.unreadIn(name, shape, decoded, readByName[name])...)
		}
	}
	slices.Sort(paths)
	return paths
}

func (s *goSource) unreadIn(path string, shape *vet.Shape, decoded *types.Struct, reader string) (paths []string) {
	for _, inner := range append(slices.Clone(shape.Choices), shape.Elem) {
		if inner != nil && inner.Name == "" {
			paths = append(paths, s.unreadIn(path, inner, decoded, reader)...)
		}
	}
	for _, f := range shape.Fields {
		at, field := path+"."+f.Name, tagged(decoded, f.Name)
		// Package def sorts every table by `order`, and the manual and package interp show every `says`.
		common := f.Name == "order" && s.keys["def"]["order"] || f.Name == "says" && field == nil && s.keys["interp"]["says"]
		if !s.read[field] && !s.keys[reader][f.Name] && !common && !isDeclaredEffect(at) && !isChange(at) {
			paths = append(paths, at)
		}
		if f.Shape.Name == "" {
			var inner *types.Struct
			if field != nil {
				inner = structIn(field.Type())
			}
			paths = append(paths, s.unreadIn(at, f.Shape, inner, reader)...)
		}
	}
	return paths
}

// isDeclaredEffect reports whether a field is a built-in effect or its argument, all of which the compiler reads in a loop.
func isDeclaredEffect(path string) bool {
	for _, e := range builtin.Effects() {
		for _, arg := range e.Args {
			if path == "#Effect."+e.Name || path == "#Effect."+e.Name+"."+arg.Name {
				return true
			}
		}
	}
	return false
}

// isChange reports whether merging treats a field of a layer as a change to an entry.
func isChange(path string) bool {
	verb, ok := strings.CutPrefix(path, "#Layer.")
	if !ok {
		return false
	}
	entry := under("checks", under("a", &def.Node{Kind: def.Struct}))
	return len(merge(entry, under(verb, entry)).Changes) == 1
}

func TestEveryFieldIsRead(t *testing.T) {
	schema, err := vet.Load()
	require.NoError(t, err)
	source := loadSource(t)
	require.Equal(t, forReaders, source.unread(schema), "give each a struct field with a `cue` tag, and read that field")

	for _, path := range []string{"#Hex.planted", "#Title.planted", "#Layer.planted", "#Effect.planted",
		"#Direction.planted", "#New.name"} {
		name, field, _ := strings.Cut(path, ".")
		planted, shape := maps.Clone(schema), *cmp.Or(schema[name], &vet.Shape{})
		shape.Fields = append(slices.Clone(shape.Fields), vet.Field{Name: field, Shape: &vet.Shape{}})
		planted[name] = &shape
		assert.Contains(t, source.unread(planted), path)
	}
	delete(source.read, tagged(source.structs["def.Hex"], "printed"))
	assert.Contains(t, source.unread(schema), "#Hex.printed", "a field that is decoded and not read")
}

func TestEveryTableIsMerged(t *testing.T) {
	schema, err := vet.Load()
	require.NoError(t, err)
	for _, f := range schema["#Layer"].AllFields() {
		assert.Len(t, under(f.Name, nil).AsLayer().Fields, 1, "AsLayer drops %s", f.Name)
	}
	var tables, names []string
	empty := decodedTables(merge())
	for _, f := range schema["#Tables"].Fields {
		tables = append(tables, f.Name)
		key := "a"
		if f.Name == "setup" {
			key = "bank"
		}
		spec := merge(under(f.Name, under(key, &def.Node{Kind: def.Struct})))
		assert.NotEqual(t, empty, decodedTables(spec), "no field of a Spec has the table %s", f.Name)
	}
	for _, choice := range schema["#TableName"].Choices {
		names = append(names, choice.Literal)
	}
	assert.ElementsMatch(t, tables, names)
}

// decodedTables leaves out what any table or layer adds to.
func decodedTables(s *def.Spec) def.Spec {
	s.All, s.Applied = nil, nil
	return *s
}

func under(key string, value *def.Node) *def.Node {
	return &def.Node{Kind: def.Struct, Fields: []def.Field{{Key: key, Value: value}}}
}

func merge(bodies ...*def.Node) *def.Spec {
	d := &def.Definition{}
	for _, body := range bodies {
		d.Layers = append(d.Layers, def.Layer{Body: body})
	}
	return d.Merge(2, nil, &diag.Report{})
}
