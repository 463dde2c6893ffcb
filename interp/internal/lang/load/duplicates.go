package load

import (
	"slices"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/token"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// findDuplicates reports what is written twice, which CUE would merge in silence: an entry of a
// table, or any plain value.
func findDuplicates(file *ast.File, tables []string, report *diag.Report) {
	duplicates{tables, report, map[keyPath]occurrence{}}.fields(file.Decls, &keyPath{})
}

// keyPath leads to a field from the top of a file, or from a value that has no key.
type keyPath struct {
	outer *keyPath
	key   string
}

// occurrence is the first place at which a field is written.
type occurrence struct {
	path         *keyPath
	pos          token.Pos
	whole, plain bool // it has braces or is no struct; it is a literal
	firstPack    string
}

type duplicates struct {
	tables []string
	report *diag.Report
	seen   map[keyPath]occurrence
}

func (d duplicates) fields(decls []ast.Decl, outer *keyPath) {
	for _, decl := range decls {
		switch decl := decl.(type) {
		case *ast.Field:
			d.field(decl, outer)
		case *ast.EmbedDecl:
			d.value(decl.Expr, outer)
		case *ast.LetClause:
			d.value(decl.Expr, &keyPath{})
		case *ast.Comprehension:
			d.value(decl.Value, &keyPath{})
		}
	}
}

func (d duplicates) field(field *ast.Field, outer *keyPath) {
	key, _, err := ast.LabelName(field.Label)
	if err != nil {
		d.value(field.Value, &keyPath{})
		return
	}
	this := occurrence{&keyPath{outer, key}, field.Pos(), isWhole(field.Value), isPlain(field.Value), firstPack(field)}
	first, again := d.seen[*this.path]
	// An entry may be added to in the short form `a: b: c`, but a hex is always written in one place.
	isEntry := slices.Contains(d.tables, outer.key) && (first.whole && this.whole || outer.key == "hexes")
	switch {
	case !again:
		d.seen[*this.path] = this
	case first.firstPack != "" && this.firstPack != "" && first.firstPack != this.firstPack: // CUE would quote both packs whole
		d.report.Add(position(this.pos), "duplicate", "`packs` is given twice; put them all in the list at %s", position(first.pos))
		return
	case isEntry || first.plain && this.plain:
		owner := outer.key
		if owner == "" {
			owner = "this"
		}
		d.report.Add(position(this.pos), "duplicate", "%s has %q twice; the first is at %s", owner, key, position(first.pos))
		return
	default:
		this.path = first.path
		if this.whole {
			d.seen[*this.path] = this
		}
	}
	d.value(field.Value, this.path)
}

func (d duplicates) value(e ast.Expr, path *keyPath) {
	switch e := e.(type) {
	case *ast.StructLit:
		d.fields(e.Elts, path)
	case *ast.BinaryExpr:
		if e.Op.String() == "&" {
			d.value(e.X, path)
			d.value(e.Y, path)
		}
	case *ast.ListLit:
		for _, item := range e.Elts {
			d.value(item, &keyPath{})
		}
	}
}

// firstPack names the first of a list of packs, as in `packs: [lib.standard]`. It is empty for any other field.
func firstPack(field *ast.Field) (name string) {
	if list, ok := field.Value.(*ast.ListLit); ok && labelOf(field) == "packs" && len(list.Elts) > 0 {
		if pack, ok := list.Elts[0].(*ast.SelectorExpr); ok {
			name, _, _ = ast.LabelName(pack.Sel)
		}
	}
	return name
}

// isWhole is false for the struct that `a: b: c` implies.
func isWhole(e ast.Expr) bool {
	inner, isStruct := e.(*ast.StructLit)
	return !isStruct || inner.Lbrace.IsValid()
}

func isPlain(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BasicLit:
		return true
	case *ast.ListLit:
		return !slices.ContainsFunc(e.Elts, func(item ast.Expr) bool { return !isPlain(item) })
	}
	return false
}
