package load

import (
	"path"
	"slices"
	"strings"
	"testing/fstest"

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

var packFolders = []string{"defs/lib", "defs/boards"}

// needed gives, by their paths in the module, the written files, the built-in ones that they lead to, and stubs for the other packs.
func (s *sandbox) needed() fstest.MapFS {
	var found []string
	declaring := map[string][]string{} // by the key of a pack, or of a whole package
	for at, file := range s.sources {
		if slices.Contains(s.written, file) {
			found = append(found, at)
			continue
		}
		for _, name := range append(topNames(file.text), "") {
			key := packKey(path.Dir(at), name)
			declaring[key] = append(declaring[key], at)
		}
	}
	isFound := func(at string) bool { return slices.Contains(found, at) }
	need := func(folder, name string) bool {
		for _, at := range declaring[packKey(folder, name)] {
			if !isFound(at) {
				found = append(found, at)
			}
		}
		return declaring[packKey(folder, name)] != nil
	}
	files := fstest.MapFS{}
	for i := 0; i < len(found); i++ {
		files[found[i]] = &fstest.MapFile{Data: s.sources[found[i]].data}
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
		for _, folder := range packFolders {
			for _, use := range selections(tree, modulePath+"/"+folder) {
				stubbed := found[i] == entryFile && slices.Contains(s.stubs, packKey(folder, use.name))
				if !stubbed && !need(folder, use.name) {
					need(folder, "")
				}
			}
		}
	}
	for _, folder := range packFolders {
		var names []string
		for _, key := range s.stubs {
			if name, here := strings.CutPrefix(key, packKey(folder, "")); here && !slices.ContainsFunc(declaring[key], isFound) {
				names = append(names, name)
			}
		}
		if names != nil {
			files[folder+"/stubs.built-in.cue"] = &fstest.MapFile{Data: stubFile(folder, names)}
		}
	}
	return files
}

// selection is a name that a file takes from a package. An empty one stands for any other use of it, or an import with none.
type selection struct {
	name string
	at   ast.Node
}

func selections(file *ast.File, pkg string) (all []selection) {
	if !imports(file, pkg) {
		return nil
	}
	ast.Walk(file, func(n ast.Node) bool {
		if selector, is := n.(*ast.SelectorExpr); is {
			if of, is := selector.X.(*ast.Ident); is && isImportOf(of.Node, pkg) {
				name, _, _ := ast.LabelName(selector.Sel)
				all = append(all, selection{name, n})
				return false
			}
		}
		if name, is := n.(*ast.Ident); is && isImportOf(name.Node, pkg) {
			all = append(all, selection{})
		}
		return !isImportOf(n, pkg)
	}, nil)
	if all == nil {
		return []selection{{}}
	}
	return all
}
