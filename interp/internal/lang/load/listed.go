package load

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"cuelang.org/go/cue/ast"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// A built-in pack that a title only lists is given to CUE as a stub, and then taken from the snapshot.
// This file works out from the syntax whether the title could tell. A wrong yes costs only time, so every doubt is a yes.

// stubName is that of every stub. What it says is its key in the snapshot.
const stubName = "snapshot_stub"

// onlyListed gives the packs, as in "lib.core", that a file has in lists of `packs` and nowhere else. It gives none if
// anything could read those lists, or is written for the same place.
func onlyListed(file *ast.File) (packs []string) {
	lists := packLists{items: map[ast.Node]bool{}, byPath: map[string]*ast.Field{}}
	lists.find(file.Decls, nil)
	if lists.mayBeRead(file) {
		return nil
	}
	for _, folder := range packFolders {
		var listed, used []string
		for _, use := range selections(file, modulePath+"/"+folder) {
			if key := packKey(folder, use.name); lists.items[use.at] {
				listed = append(listed, key)
			} else {
				used = append(used, key)
			}
		}
		packs = append(packs, slices.DeleteFunc(listed, func(key string) bool { return slices.Contains(used, key) })...)
	}
	return slices.Compact(slices.Sorted(slices.Values(packs)))
}

func packKey(folder, name string) string { return path.Base(folder) + "." + name }

// packLists are the lists of `packs` that are written under plain labels.
type packLists struct {
	byPath map[string]*ast.Field
	items  map[ast.Node]bool
	labels []string // their own, and those of all the fields around them
}

func (l *packLists) find(decls []ast.Decl, around []string) {
	for _, f := range fieldsAmong(decls) {
		label := labelOf(f)
		if list, is := f.Value.(*ast.ListLit); is && label == "packs" {
			l.byPath[fmt.Sprintf("%q", around)] = f
			l.labels = slices.Concat(l.labels, around, []string{label})
			for _, item := range list.Elts {
				l.items[item] = true
			}
		} else if label != "" && !slices.Contains(schemaTables(), label) {
			for _, body := range structsOf(f.Value) {
				l.find(body.Elts, append(slices.Clip(around), label))
			}
		}
	}
}

// mayBeRead looks for a reference to a list or to a field around one, other than as an item. It also looks for a second
// name for any value, and for any other field called `packs`.
func (l *packLists) mayBeRead(file *ast.File) (found bool) {
	lists, keyNames := slices.Collect(maps.Values(l.byPath)), map[ast.Node]bool{} // the latter as in [T=string]
	ast.Walk(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Field:
			found = found || labelOf(n) == "packs" && !slices.Contains(lists, n)
			if pattern, is := n.Label.(*ast.ListLit); is && len(pattern.Elts) == 1 {
				keyNames[pattern.Elts[0]] = true
			}
		case *ast.Alias, *ast.PostfixAlias:
			found = found || !keyNames[n]
		case *ast.Ident:
			found = found || n.Node != nil && !l.items[n] && slices.Contains(l.labels, n.Name) || strings.TrimPrefix(n.Name, "__") == "self"
		}
		return !found
	}, nil)
	return found
}

// stubFile declares the stubs of one package.
func stubFile(folder string, names []string) []byte {
	text := []byte("package " + path.Base(folder) + "\n")
	for _, name := range names {
		text = append(text, name+`: {pack: "`+stubName+`", says: "`+packKey(folder, name)+`"}`+"\n"...)
	}
	return text
}

// fillStubs puts the packs in the places of their stubs, in a value that nothing else has seen yet.
func (s *sandbox) fillStubs(n *def.Node, from snapshot) {
	for _, f := range n.Fields {
		if !slices.Contains(schemaTables(), f.Key) {
			s.fillStubs(f.Value, from)
		}
	}
	for i, item := range n.Items {
		if key := item.Get("says").AsText().S; item.Get("pack").AsText().S == stubName && slices.Contains(s.stubs, key) {
			n.Items[i] = from.node(key, s.shownPack)
			n.Items[i].Pos = item.Pos
		} else {
			s.fillStubs(item, from)
		}
	}
}
