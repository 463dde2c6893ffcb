package load

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/mod/modfile"
	"cuelang.org/go/mod/module"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
	"github.com/trestle18xx/trestle/schema"
)

const (
	modulePath = "github.com/trestle18xx/trestle"
	cueVersion = "v0.17.0"
	moduleFile = "module: \"" + modulePath + "\"\nlanguage: version: \"" + cueVersion + "\"\n"
	entryFile  = "defs/title.cue"
)

// sandbox is the module in which one file is evaluated.
type sandbox struct {
	schema   vet.Schema
	sources  map[string]*source    // by path in the module
	written  []*source             // the files that are not built-in packs or exact copies of them
	trees    map[*source]*ast.File // those that have been parsed, until CUE takes them
	stubs    []string              // the packs that will be taken from the snapshot
	report   *diag.Report
	exported map[string][]string // by package, once a message has needed them
	masked   map[string][]string // the codeLines of a file, likewise
	refused  bool                // a file tries to reach outside
}

// newSandbox reads the packs, and the file to evaluate.
func newSandbox(folder Folder, name string) (*sandbox, error) {
	shipped, err := builtInPacks()
	var main *source
	if err == nil {
		main, err = folder.open(name)
	}
	var own []*source
	if err == nil && !folder.builtIn && main.mayImportPacks() {
		own, err = folder.packs()
	}
	if err != nil {
		return nil, err
	}
	s := &sandbox{sources: map[string]*source{}, trees: map[*source]*ast.File{},
		exported: map[string][]string{}, masked: map[string][]string{},
		report: &diag.Report{Sources: diag.Sources{}}}
	shipped = slices.Clone(shipped)
	for i, file := range shipped { // an exact copy stands in for the built-in file, so that messages name the copy
		if at := slices.IndexFunc(own, func(o *source) bool { return o.name == file.name && o.text == file.text }); at >= 0 {
			shipped[i] = own[at]
			own = slices.Delete(own, at, at+1)
		}
	}
	for at, file := range shadow(shipped, own) {
		s.add(file, at)
	}
	s.add(main, entryFile)
	s.written = slices.Concat(own, []*source{main})
	return s, nil
}

// findSchemaUse parses the written files, and finds how they use the schema.
func (s *sandbox) findSchemaUse(definition string) (use schemaUse, trees []*ast.File) {
	use = schemaUse{schema: s.schema, constraints: map[ast.Expr]bool{}}
	for _, file := range s.written {
		tree := s.tree(file)
		if tree == nil {
			continue // the loader reports it, if the file is used
		}
		var root *vet.Shape
		if file == s.sources[entryFile] {
			root = s.schema[definition]
		}
		use.add(tree, root)
		trees = append(trees, tree)
	}
	return use, trees
}

// tree parses a file, and is nil for a broken one.
func (s *sandbox) tree(file *source) *ast.File {
	if s.trees[file] == nil {
		if tree, err := parser.ParseFile(file.shown, file.data, parser.Version(cueVersion)); err == nil {
			s.trees[file] = tree
		}
	}
	return s.trees[file]
}

func (s *sandbox) add(file *source, at string) {
	s.sources[at], s.report.Sources[file.shown] = file, file.text
}

// shown is the name in messages of a path in the module.
func (s *sandbox) shown(at string) string {
	if inModule, ok := strings.CutPrefix(at, "/"); ok && s.sources[inModule] != nil {
		return s.sources[inModule].shown
	}
	return at
}

// shownPack is the name in messages of a file of the snapshot.
func (s *sandbox) shownPack(name string) string {
	return cmp.Or(s.sources["defs/"+name], s.sources[entryFile]).shown
}

// fileSystem lays the module out.
func (s *sandbox) fileSystem(schemaFiles fstest.MapFS) fstest.MapFS {
	files := s.needed()
	files["cue.mod/module.cue"] = &fstest.MapFile{Data: []byte(moduleFile)}
	maps.Copy(files, schemaFiles)
	return files
}

// openSchema stands in for the schema while CUE runs: every definition accepts anything.
// Package vet applies the real ones afterwards.
func openSchema(definitions vet.Schema) fstest.MapFS {
	text := []byte("package schema\n")
	for name := range definitions {
		text = append(text, name+": _\n"...)
	}
	return fstest.MapFS{"schema/open.cue": {Data: text}}
}

// wholeSchema is the schema as the stock cue tool sees it.
func wholeSchema() (fstest.MapFS, error) {
	files := fstest.MapFS{}
	names, _ := fs.Glob(schema.FS, "*.cue") // the only error is a bad pattern
	for _, name := range names {
		data, err := schema.FS.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files["schema/"+name] = &fstest.MapFile{Data: data}
	}
	return files, nil
}

// noRegistry refuses every module, so that loading never reaches the network.
type noRegistry struct{}

var errNoModules = errors.New("a title can import only the schema, `lib` and `boards`")

func (noRegistry) ModFile(context.Context, module.Version) (*modfile.File, error) {
	return nil, errNoModules
}

func (noRegistry) Fetch(context.Context, module.Version) (module.SourceLoc, error) {
	return module.SourceLoc{}, errNoModules
}

func (noRegistry) ModuleVersions(context.Context, string) ([]string, error) {
	return nil, errNoModules
}
