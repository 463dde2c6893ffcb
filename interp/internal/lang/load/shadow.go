package load

import (
	"slices"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"
)

// A folder's own packs share a package with the built-in ones, and a later release may take the name of one of them, or of its file.
// The folder's own then win, so that its titles stay as they were.

// shadow gives the files of the packs, by their paths in the module. An own file replaces the built-in one of its name, unless
// they declare nothing in common. An own pack hides a built-in one of its name in any other file.
func shadow(shipped, own []*source) map[string]*source {
	files, packs := map[string]*source{}, []string{}
	for _, file := range shipped {
		files["defs/"+file.name] = file
	}
	for _, file := range own {
		at, fields := "defs/"+file.name, topFields(file)
		if built := files[at]; built != nil && fields != nil && !slices.ContainsFunc(topFields(built), namedAmong(labels(fields))) {
			files[at+".built-in.cue"] = built
		}
		files[at] = file
		packs = append(packs, labels(slices.DeleteFunc(fields, func(f *ast.Field) bool { return !isPack(f) }))...)
	}
	for at, file := range files {
		if len(packs) > 0 && slices.Contains(shipped, file) {
			files[at] = without(file, packs)
		}
	}
	return files
}

// without is a file with spaces in the place of some of its fields, so that the rest keeps its positions.
func without(file *source, names []string) *source {
	blanked := *file
	blanked.data = slices.Clone(file.data)
	for _, f := range topFields(file) {
		for at := f.Pos().Offset(); namedAmong(names)(f) && at < f.End().Offset(); at++ {
			if blanked.data[at] != '\n' {
				blanked.data[at] = ' '
			}
		}
	}
	return &blanked
}

// topFields gives nothing for a broken file, which the loader reports.
func topFields(file *source) []*ast.Field {
	tree, err := parser.ParseFile(file.shown, file.data, parser.Version(cueVersion))
	if err != nil {
		return nil
	}
	return fieldsAmong(tree.Decls)
}

func fieldsAmong(decls []ast.Decl) (fields []*ast.Field) {
	for _, decl := range decls {
		if f, is := decl.(*ast.Field); is {
			fields = append(fields, f)
		}
	}
	return fields
}

func labels(fields []*ast.Field) (names []string) {
	for _, f := range fields {
		name, _, _ := ast.LabelName(f.Label) // a computed label has none
		names = append(names, name)
	}
	return names
}

func namedAmong(names []string) func(*ast.Field) bool {
	return func(f *ast.Field) bool { return slices.Contains(names, labels([]*ast.Field{f})[0]) }
}

// isPack reports whether a field declares a whole pack, and does not just add to one.
func isPack(f *ast.Field) bool {
	body, is := f.Value.(*ast.StructLit)
	return is && slices.Contains(labels(fieldsAmong(body.Elts)), "pack")
}
