// Package load turns CUE files into Definitions.
//
// A file is evaluated inside a module that exists only in memory. It holds the file, the embedded
// packs and any `lib` and `boards` folders beside the file, and has a registry that refuses. So a
// title can read no other file, and nothing from the environment or the network. No cue.Value
// outlives this package.
package load

import (
	"bytes"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/cuecontext"
	cueload "cuelang.org/go/cue/load"
	"cuelang.org/go/cue/parser"

	"github.com/trestle18xx/trestle/interp/internal/def"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/shape"
)

// File is an evaluated file that the schema has accepted.
type File struct {
	Root    *def.Node
	Sources diag.Sources
}

// Evaluate loads one file and holds it against a definition of the schema.
func Evaluate(folder Folder, name, definition string) (*File, error) {
	return evaluate(folder, name, nil, definition)
}

// evaluate is Evaluate for a file that may have been read already.
func evaluate(folder Folder, name string, read *source, definition string) (*File, error) {
	schema, err := shape.Load()
	if err != nil {
		return nil, err
	}
	s, err := newSandbox(folder, name, read, schema)
	if err != nil {
		return nil, err
	}
	entry := diag.Pos{File: folder.shown(name), Line: 1, Column: 1}
	root := s.evaluate(entry)
	if root != nil {
		schema.Check(definition, def.Field{Key: "the file", Pos: entry, Value: root}, s.report)
	}
	return &File{Root: root, Sources: s.report.Sources}, s.report.Err()
}

func (s *sandbox) evaluate(entry diag.Pos) *def.Node {
	instance := cueload.Instances([]string{"./" + entryFile}, &cueload.Config{
		FS:         s.fileSystem(),
		ModuleRoot: "/",
		Env:        []string{},
		Registry:   noRegistry{},
		FromFSPath: s.shown,
		ParseFile:  s.parse,
	})[0]
	if instance.Err != nil {
		s.reportCUE(instance.Err, entry)
	}
	if instance.Err != nil || s.refused {
		return nil
	}
	value := cuecontext.New().BuildInstance(instance)
	if err := value.Validate(cue.Concrete(true)); err != nil {
		if s.report.Count() == 0 { // a duplicate entry is the cause of its own conflicts
			s.reportCUE(err, entry)
		}
		return nil
	}
	return (&converter{report: s.report}).node(value, entry, 0)
}

// parse gives CUE's loader a file's syntax, and reports what a title may not write.
func (s *sandbox) parse(name string, src any, cfg parser.Config) (tree *ast.File, err error) {
	data, _ := src.([]byte)
	var known source
	for _, file := range s.sources {
		if file.shown == name && bytes.Equal(file.data, data) {
			known = *file
		}
	}
	if tree = known.tree; tree == nil {
		tree, err = parser.ParseFile(name, src, cfg)
	}
	if _, ours := s.report.Sources[name]; err == nil && ours && !known.builtIn { // a first pass for imports uses other names
		s.refused = refuseOutside(tree, s.report) || s.refused
		findDuplicates(tree, schemaTables(), s.report)
	}
	return tree, err
}
