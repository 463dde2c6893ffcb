package load

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/errors"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/shape"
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
	schema, _ := shape.Load() // Evaluate has reported any error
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

// reportCUE rewrites CUE's own errors as one message each, at the designer's line.
func reportCUE(err error, entry diag.Pos, report *diag.Report) {
	var last diag.Pos
	for _, e := range errors.Errors(err) {
		format, args := e.Msg()
		message := fmt.Sprintf(format, args...)
		if message == "" || strings.HasPrefix(message, "import failed") || strings.Contains(e.Error(), "cannot find") {
			message = e.Error()
		}
		pos, others := choosePosition(e, entry, report.Sources)
		if len(e.Path()) == 0 && pos.File == last.File {
			continue // the parser's later complaints follow from its first
		}
		last = pos
		if path := e.Path(); len(path) > 0 {
			message = strings.Join(path[max(0, len(path)-2):], ".") + ": " + message
		}
		if strings.Contains(message, "conflicting values") && len(others) > 0 {
			message += fmt.Sprintf(" (the other is at %s)", others[0])
		}
		if strings.HasSuffix(message, "found 'EOF'") {
			message = "the file is cut short, or a bracket is not closed: " + message
		}
		if strings.ContainsAny(message, "“”‘’") {
			message = "curly quotes do not make a string; type straight ones (\")"
		}
		report.Add(pos, "cue", "%s", message)
	}
}

// choosePosition prefers the error's own position, and then one in the designer's file.
func choosePosition(e errors.Error, entry diag.Pos, sources diag.Sources) (chosen diag.Pos, others []diag.Pos) {
	var all []diag.Pos
	for _, p := range errors.Positions(e) {
		if _, ours := sources[p.Filename()]; ours {
			all = append(all, position(p))
		}
	}
	if len(all) == 0 {
		return entry, nil
	}
	i := 0
	if len(e.Path()) > 0 {
		i = max(0, slices.IndexFunc(all, func(p diag.Pos) bool { return p.File == entry.File }))
	} else if j := slices.IndexFunc(all, func(p diag.Pos) bool { return p.File != entry.File }); j >= 0 {
		i = j // a syntax error in an imported pack, and not the import
	}
	chosen = all[i]
	return chosen, slices.Delete(all, i, i+1)
}
