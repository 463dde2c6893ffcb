package interp

import (
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// compiledPackage reads this package's types from the compiler's export data.
func compiledPackage(t *testing.T) *types.Package {
	out, err := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}", ".").Output()
	require.NoError(t, err)
	path, file, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	open := func(string) (io.ReadCloser, error) { return os.Open(file) }
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
	require.NoError(t, err)
	return pkg
}

// unnameable lists the types in a declaration that another module could not write. It does not look inside named types.
func unnameable(t types.Type) (found []string) {
	var parts []types.Type
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if pkg := t.Obj().Pkg(); pkg != nil && (strings.Contains(pkg.Path()+"/", "/internal/") || !t.Obj().Exported()) {
			found = append(found, t.String())
		}
		for arg := range t.TypeArgs().Types() {
			parts = append(parts, arg)
		}
	case *types.Map:
		parts = append(parts, t.Key(), t.Elem())
	case interface{ Elem() types.Type }:
		parts = append(parts, t.Elem())
	case *types.Signature:
		parts = append(parts, t.Params(), t.Results())
		for param := range t.TypeParams().TypeParams() {
			parts = append(parts, param.Constraint())
		}
	case *types.Tuple:
		for v := range t.Variables() {
			parts = append(parts, v.Type())
		}
	case *types.Struct:
		for field := range t.Fields() {
			if field.Exported() || field.Embedded() {
				parts = append(parts, field.Type())
			}
		}
	case *types.Interface:
		for method := range t.Methods() {
			parts = append(parts, method.Type())
		}
	}
	for _, part := range parts {
		found = append(found, unnameable(part)...)
	}
	return found
}

func TestEveryPublicTypeIsDefinedHere(t *testing.T) {
	scope := compiledPackage(t).Scope()
	require.Contains(t, scope.Names(), "Action")
	for _, name := range scope.Names() {
		if !ast.IsExported(name) {
			continue
		}
		object := scope.Lookup(name)
		assert.Empty(t, unnameable(object.Type()), name)
		if declared, ok := object.(*types.TypeName); ok {
			assert.False(t, declared.IsAlias(), "%s is an alias, so go doc shows none of its fields", name)
			assert.Empty(t, unnameable(declared.Type().Underlying()), name)
			for method := range types.NewMethodSet(types.NewPointer(declared.Type())).Methods() {
				if method.Obj().Exported() {
					assert.Empty(t, unnameable(method.Type()), "%s.%s", name, method.Obj().Name())
				}
			}
		}
	}
}

// The list was taken from the first release, and only a later release adds to it.
func TestTheReleasedAPIIsStillThere(t *testing.T) {
	released, err := os.ReadFile("testdata/released_api.txt")
	require.NoError(t, err)
	now := features(compiledPackage(t))
	for line := range strings.Lines(string(released)) {
		assert.True(t, slices.Contains(now, strings.TrimSpace(line)), "a program may use %s", line)
	}
}

// features lists an API, with a line for each constant, variable, function, type, field and method.
func features(pkg *types.Package) (all []string) {
	bare := func(t types.Type) string { return types.TypeString(t, types.RelativeTo(pkg)) }
	unnamed := func(vars *types.Tuple) *types.Tuple {
		var copies []*types.Var
		for v := range vars.Variables() {
			copies = append(copies, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(copies...)
	}
	add := func(owner string, o types.Object) {
		t := o.Type()
		if f, ok := t.(*types.Signature); ok {
			t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
		}
		if o.Exported() {
			all = append(all, owner+o.Name()+" "+bare(t))
		}
	}
	for _, name := range pkg.Scope().Names() {
		declared, ok := pkg.Scope().Lookup(name).(*types.TypeName)
		if !ok {
			add("", pkg.Scope().Lookup(name))
		}
		if !ok || !declared.Exported() {
			continue
		}
		t := declared.Type()
		if fields, ok := t.Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				add(name+".", field)
			}
		} else {
			all = append(all, name+" is "+bare(t.Underlying()))
		}
		if types.Comparable(t) {
			all = append(all, name+" is comparable")
		}
		for owner, receiver := range map[string]types.Type{name + ".": t, "*" + name + ".": types.NewPointer(t)} {
			for method := range types.NewMethodSet(receiver).Methods() {
				add(owner, method.Obj())
			}
		}
	}
	return all
}
