package interp

import (
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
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
