package load

import (
	"path"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"
)

// CUE parses and compiles the whole of a package that a file imports, and a title uses few of the packs and at most one of the boards.
// So the module leaves out the built-in files that nothing refers to. A wrong yes costs only time, so every doubt is a yes.

// topNames lists the fields of a built-in file without parsing it. It relies on `cue fmt`, and a test holds it against the parser.
func topNames(text string) (names []string) {
	for line := range strings.Lines(text) {
		if name, _, isField := strings.Cut(line, ":"); isField && ast.IsValidIdent(name) {
			names = append(names, name)
		}
	}
	return names
}

// needed lists, by their paths in the module, the written files and the built-in ones that they lead to.
func (s *sandbox) needed() []string {
	var found []string
	declaring := map[string][]string{} // by the folder of a package, or that and a name in it
	for at, file := range s.sources {
		if slices.Contains(s.written, file) {
			found = append(found, at)
			continue
		}
		for _, name := range append(topNames(file.text), "") {
			key := path.Join(path.Dir(at), name)
			declaring[key] = append(declaring[key], at)
		}
	}
	need := func(folder, name string) bool {
		for _, at := range declaring[path.Join(folder, name)] {
			if !slices.Contains(found, at) {
				found = append(found, at)
			}
		}
		return declaring[path.Join(folder, name)] != nil
	}
	for i := 0; i < len(found); i++ {
		tree := s.tree(s.sources[found[i]])
		if tree == nil {
			continue // the loader reports it, if the file is used
		}
		for _, name := range tree.Unresolved {
			need(path.Dir(found[i]), name.Name)
		}
		for _, name := range labels(fieldsAmong(tree.Decls)) {
			need(path.Dir(found[i]), name)
		}
		for _, folder := range []string{"defs/lib", "defs/boards"} {
			for _, name := range selected(tree, modulePath+"/"+folder) {
				if !need(folder, name) {
					need(folder, "")
				}
			}
		}
	}
	return found
}

// selected lists the names that a file takes from a package. An empty one stands for any other use of it, or an import with none.
func selected(file *ast.File, pkg string) (names []string) {
	if !imports(file, pkg) {
		return nil
	}
	ast.Walk(file, func(n ast.Node) bool {
		if selector, is := n.(*ast.SelectorExpr); is {
			if of, is := selector.X.(*ast.Ident); is && isImportOf(of.Node, pkg) {
				name, _, _ := ast.LabelName(selector.Sel)
				names = append(names, name)
				return false
			}
		}
		if name, is := n.(*ast.Ident); is && isImportOf(name.Node, pkg) {
			names = append(names, "")
		}
		return !isImportOf(n, pkg)
	}, nil)
	if names == nil {
		return []string{""}
	}
	return names
}
