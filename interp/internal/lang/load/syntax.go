package load

import (
	"strings"
	"sync"

	"cuelang.org/go/cue/ast"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

// refuseOutside reports the ways in which CUE can read files or the environment, or run foreign code.
func refuseOutside(file *ast.File, report *diag.Report) (found bool) {
	refuse := func(n ast.Node, what string) {
		if !found {
			report.Add(position(n.Pos()), "sandbox", "a title may not use %s: it can read nothing but its own CUE files", what)
		}
		found = true
	}
	ast.Walk(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Attribute:
			if name, _ := n.Split(); name == "extern" || name == "embed" || name == "tag" {
				refuse(n, "@"+name)
			}
		case *ast.ImportSpec:
			if path := strings.Trim(n.Path.Value, `"#`); path == "tool" || strings.HasPrefix(path, "tool/") {
				refuse(n, "the package "+path)
			}
		}
		return true
	}, nil)
	return found
}

// schemaTables lists the tables whose entries are written once. Options and variants are left
// out: they are layers, which may be written in several places.
var schemaTables = sync.OnceValue(func() (names []string) {
	schema, _ := vet.Load() // Evaluate has reported any error
	for _, f := range schema["#Tables"].Fields {
		if f.Name != "options" && f.Name != "variants" {
			names = append(names, f.Name)
		}
	}
	return append(names, "scenarios")
})

// structsOf finds the struct literals of a value such as `schema.#Title & {...}`.
func structsOf(e ast.Expr) []*ast.StructLit {
	switch e := e.(type) {
	case *ast.StructLit:
		return []*ast.StructLit{e}
	case *ast.BinaryExpr:
		return append(structsOf(e.X), structsOf(e.Y)...)
	}
	return nil
}
