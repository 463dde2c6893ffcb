package load

import (
	"slices"
	"strconv"
	"strings"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/token"

	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

// To save time, the sandbox gives CUE stubs for the schema. This file works out from
// the syntax whether a title could tell. A wrong yes costs only time, so every doubt is a yes.

const schemaPackage = modulePath + "/schema"

func isImportOf(n ast.Node, pkg string) bool {
	spec, ok := n.(*ast.ImportSpec)
	if !ok {
		return false
	}
	path, _ := strconv.Unquote(strings.Trim(spec.Path.Value, "#")) // the loader reports a bad one
	return ast.ParseImportPath(path).Path == pkg
}

func imports(file *ast.File, pkg string) bool {
	return slices.ContainsFunc(slices.Collect(file.ImportSpecs()), func(spec *ast.ImportSpec) bool { return isImportOf(spec, pkg) })
}

// references lists the places where a file names a package that it imports.
func references(file *ast.File, pkg string) (found []*ast.Ident) {
	if !imports(file, pkg) {
		return nil
	}
	ast.Walk(file, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok && isImportOf(name.Node, pkg) {
			found = append(found, name)
		}
		return !isImportOf(n, pkg)
	}, nil)
	return found
}

// schemaUse is how some files use the schema.
type schemaUse struct {
	schema vet.Schema
	// constraints are the references that only constrain a value at a place whose definition they name.
	constraints map[ast.Expr]bool
	// unchecked says that one of those is in a pack or a hidden field, which package vet may never see.
	unchecked bool
	// other says that there is any other reference.
	other bool
}

// add notes the references of a file. Its root has a shape if it is the file to evaluate, and none if it is a pack.
func (u *schemaUse) add(file *ast.File, root *vet.Shape) {
	all := references(file, schemaPackage)
	if len(all) == 0 {
		return
	}
	u.findConstraints(&ast.StructLit{Elts: file.Decls}, root)
	checked := len(u.constraints)
	for _, field := range fieldsNamed(file.Decls, "") {
		if root == nil || isHidden(field.Label) {
			for _, whole := range []string{"#Title", "#Pack", "#Scenario"} {
				u.findConstraints(field.Value, u.schema[whole])
			}
		}
	}
	u.unchecked = u.unchecked || len(u.constraints) > checked
	u.other = u.other || slices.ContainsFunc(all, func(name *ast.Ident) bool { return !u.constraints[name] })
}

func (u *schemaUse) findConstraints(n ast.Node, place *vet.Shape) {
	if place == nil {
		return
	}
	switch n := n.(type) {
	case *ast.SelectorExpr:
		name, _, _ := ast.LabelName(n.Sel)
		if pkg, ok := n.X.(*ast.Ident); ok && isImportOf(pkg.Node, schemaPackage) && u.schema[name] == place {
			u.constraints[pkg] = true
		}
	case *ast.BinaryExpr:
		if n.Op == token.AND {
			u.findConstraints(n.X, place)
			u.findConstraints(n.Y, place)
		}
	case *ast.ParenExpr:
		u.findConstraints(n.X, place)
	case *ast.EmbedDecl:
		u.findConstraints(n.Expr, place)
	case *ast.Comprehension:
		u.findConstraints(n.Value, place)
	case *ast.StructLit:
		for _, decl := range n.Elts {
			u.findConstraints(decl, place)
		}
	case *ast.Field:
		name, _, _ := ast.LabelName(n.Label)
		if !isHidden(n.Label) {
			u.findConstraints(n.Value, place.Field(name))
			u.findConstraints(n.Value, place.Elem)
		}
	}
}

func isHidden(label ast.Label) bool {
	if alias, ok := label.(*ast.Alias); ok {
		label, _ = alias.Expr.(ast.Label)
	}
	name, ok := label.(*ast.Ident)
	return ok && (strings.HasPrefix(name.Name, "_") || strings.HasPrefix(name.Name, "#"))
}

// needsSchema reports whether stubs for the schema's definitions could change what some files mean. They cannot where package
// vet will apply the same definition to the same value, unless the files can test that value for errors first.
func (u *schemaUse) needsSchema(files []*ast.File) bool {
	if u.other || len(u.constraints) == 0 {
		return u.other
	}
	tests, reaches := false, u.unchecked
	for _, file := range files {
		ast.Walk(file, func(n ast.Node) bool {
			tests = tests || absorbsErrors(n)
			reaches = reaches || readsRegularField(n)
			return true
		}, nil)
	}
	return tests && reaches
}

// absorbsErrors reports whether a piece of syntax can make a value of an error.
func absorbsErrors(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.BottomLit, *ast.TryClause:
		return true
	case *ast.BinaryExpr:
		return n.Op == token.OR
	case *ast.Ident:
		return slices.Contains([]string{"or", "matchN", "matchIf", "MatchN"}, strings.TrimPrefix(n.Name, "__"))
	}
	return false
}

// readsRegularField reports whether a piece of syntax may refer to a part of the file's own result.
func readsRegularField(n ast.Node) bool {
	name, ok := n.(*ast.Ident)
	if !ok {
		return false
	}
	switch name.Node.(type) {
	case nil:
		return strings.TrimPrefix(name.Name, "__") == "self"
	case *ast.Field, *ast.Alias:
		return true
	case *ast.ImportSpec, *ast.LetClause:
		return false
	}
	switch name.Scope.(type) {
	case *ast.File, *ast.StructLit:
		return !isHidden(name)
	}
	return false
}
