package load

import (
	"path"
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/literal"
	"cuelang.org/go/cue/parser"
)

// StandardTile is a design of the built-in catalogue.
type StandardTile struct{ Color, Track string }

// Catalogue gives the built-in tile designs by name, whatever a title or its `lib` folder has made
// of them. The file is plain data, so its syntax is enough.
var Catalogue = sync.OnceValue(func() map[string]StandardTile {
	const name = "lib/tiles.cue"
	text, _ := BuiltIn.read(name) // it is embedded, and every title's test loads it
	file, _ := parser.ParseFile(name, text)
	all := map[string]StandardTile{}
	for _, pack := range fieldsNamed(file.Decls, "catalogue") {
		for _, table := range childFields(pack) {
			for _, tile := range childFields(table) {
				key, _, _ := ast.LabelName(tile.Label)
				all[key] = StandardTile{stringField(tile, "color"), stringField(tile, "track")}
			}
		}
	}
	return all
})

func stringField(of *ast.Field, name string) (text string) {
	for _, s := range structsOf(of.Value) {
		for _, f := range fieldsNamed(s.Elts, name) {
			if lit, ok := f.Value.(*ast.BasicLit); ok {
				text, _ = literal.Unquote(lit.Value) // the parser has accepted it
			}
		}
	}
	return text
}

// PackWith gives the name in `lib` of a built-in pack that declares a name for rules to use, or "".
func PackWith(name string) string { return packsByEntry()[name] }

var packsByEntry = sync.OnceValue(func() map[string]string {
	declaring, packs := []string{"constants", "variables", "points", "helpers", "events", "moves", "steps", "rounds"}, map[string]string{}
	sources, _ := builtInPacks() // they are embedded
	for _, source := range sources {
		if path.Dir(source.name) != "lib" {
			continue
		}
		file, _ := parser.ParseFile(source.name, source.data)
		for _, pack := range fieldsNamed(file.Decls, "") {
			for _, table := range childFields(pack) {
				for _, entry := range childFields(table) {
					if key, _, _ := strings.Cut(labelOf(entry), "("); slices.Contains(declaring, labelOf(table)) && packs[key] == "" {
						packs[key] = labelOf(pack)
					}
				}
			}
		}
	}
	return packs
})
