package vet_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"
)

// goSource is what the interpreter's non-test code declares and reads.
type goSource struct {
	structs map[string]*types.Struct // by package and name, as in "def.Hex"
	read    map[*types.Var]bool      // the fields that some expression reads
	// keys has, by package, the constant strings that it passes to Node.Get or compares with a Field's Key.
	keys map[string]map[string]bool
}

// listedPackage is what `go list` says of a package.
type listedPackage struct {
	ImportPath, Name, Dir, Export string
	GoFiles                       []string
	DepOnly                       bool
}

// sourceImporter gives the packages that have been checked from source, and the others from export data.
type sourceImporter struct {
	checked  map[string]*types.Package
	compiled types.Importer
}

func (i sourceImporter) Import(path string) (*types.Package, error) {
	if p := i.checked[path]; p != nil {
		return p, nil
	}
	return i.compiled.Import(path)
}

func loadSource(t *testing.T) *goSource {
	t.Helper()
	listing, err := exec.Command("go", "list", "-deps", "-export", "-json", "github.com/trestle18xx/trestle/interp/...").Output()
	require.NoError(t, err)
	s := &goSource{structs: map[string]*types.Struct{}, read: map[*types.Var]bool{}, keys: map[string]map[string]bool{}}
	fset, exports := token.NewFileSet(), map[string]string{}
	openExport := func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) }
	imports := sourceImporter{map[string]*types.Package{}, importer.ForCompiler(fset, "gc", openExport)}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); { // a package comes after its imports
		var p listedPackage
		require.NoError(t, decoder.Decode(&p))
		exports[p.ImportPath] = p.Export
		if p.DepOnly {
			continue
		}
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(fset, filepath.Join(p.Dir, name), nil, 0)
			require.NoError(t, err)
			files = append(files, file)
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
		checked, err := (&types.Config{Importer: imports}).Check(p.ImportPath, fset, files, info)
		require.NoError(t, err)
		imports.checked[p.ImportPath], s.keys[p.Name] = checked, map[string]bool{}
		for _, name := range checked.Scope().Names() {
			if declared, isType := checked.Scope().Lookup(name).(*types.TypeName); isType {
				s.structs[p.Name+"."+name] = structIn(declared.Type())
			}
		}
		for _, file := range files {
			s.scan(p.Name, info, file)
		}
	}
	return s
}

func (s *goSource) scan(pkg string, info *types.Info, file *ast.File) {
	assigned := map[ast.Expr]bool{}
	addKeys := func(keys ...ast.Expr) {
		for _, key := range keys {
			if v := info.Types[key].Value; v != nil && v.Kind() == constant.String {
				s.keys[pkg][constant.StringVal(v)] = true
			}
		}
	}
	selects := func(e ast.Expr, name string) bool {
		selector, ok := e.(*ast.SelectorExpr)
		return ok && selector.Sel.Name == name && info.Uses[selector.Sel].Pkg().Name() == "def"
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				assigned[target] = true
			}
		case *ast.SelectorExpr:
			if field, ok := info.Uses[n.Sel].(*types.Var); ok && !assigned[n] {
				s.read[field] = true
			}
		case *ast.CallExpr:
			if selects(n.Fun, "Get") {
				addKeys(n.Args...)
			}
		case *ast.BinaryExpr:
			if (n.Op == token.EQL || n.Op == token.NEQ) && selects(n.X, "Key") {
				addKeys(n.Y)
			}
		case *ast.SwitchStmt:
			if selects(n.Tag, "Key") {
				for _, clause := range n.Body.List {
					addKeys(clause.(*ast.CaseClause).List...)
				}
			}
		}
		return true
	})
}

// structIn finds the struct behind any pointers and slices, or nil.
func structIn(t types.Type) *types.Struct {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		return t
	case *types.Pointer:
		return structIn(t.Elem())
	case *types.Slice:
		return structIn(t.Elem())
	}
	return nil
}

// tagged finds the field, perhaps of an embedded struct, that def.Decode fills from a key. The struct may be nil.
func tagged(s *types.Struct, key string) *types.Var {
	for i := 0; s != nil && i < s.NumFields(); i++ {
		field := s.Field(i)
		if reflect.StructTag(s.Tag(i)).Get("cue") == key {
			return field
		}
		if field.Embedded() {
			if inner := tagged(structIn(field.Type()), key); inner != nil {
				return inner
			}
		}
	}
	return nil
}
