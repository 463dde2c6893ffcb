// Package load turns CUE files into Definitions.
//
// A file is evaluated inside a module that exists only in memory. It holds the file, the embedded
// packs and any `lib` and `boards` folders beside the file, and has a registry that refuses. So a
// title can read no other file, and nothing from the environment or the network. No cue.Value
// outlives this package.
package load

import (
	"bytes"
	"slices"
	"testing/fstest"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/cuecontext"
	cueload "cuelang.org/go/cue/load"
	"cuelang.org/go/cue/parser"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

// File is an evaluated file that the schema has accepted.
type File struct {
	Root    *def.Node
	Sources diag.Sources
}

// Evaluate loads one file and holds it against a definition of the schema.
func Evaluate(folder Folder, name, definition string) (*File, error) {
	return evaluateWith(builtInSnapshot(), folder, name, definition)
}

func evaluateWith(known snapshot, folder Folder, name, definition string) (*File, error) {
	s, err := newSandbox(folder, name)
	if err != nil {
		return nil, err
	}
	if folder.builtIn && known[name] != "" {
		return &File{Root: known.node(name, s.shownPack), Sources: s.report.Sources}, nil
	}
	s.schema, err = vet.Load()
	if err != nil {
		return nil, err
	}
	entry := diag.Pos{File: folder.shown(name), Line: 1, Column: 1}
	use, trees := s.findSchemaUse(definition)
	needsSchema := use.needsSchema(trees)
	if !needsSchema && len(s.written) == 1 && len(trees) == 1 { // a folder's own packs may change the built-in ones
		s.stubs = slices.DeleteFunc(onlyListed(trees[0]), func(key string) bool { return known[key] == "" })
	}
	stubbed, stubbedErr := s.check(openSchema(s.schema), definition, entry, nil)
	if stubbed.Root != nil && stubbedErr == nil {
		s.fillStubs(stubbed.Root, known)
	} else if len(s.stubs) > 0 { // a stub may be the cause, and no message may speak of one
		s.stubs = nil
		stubbed, stubbedErr = s.check(openSchema(s.schema), definition, entry, nil)
	}
	if !needsSchema || s.refused {
		return stubbed, stubbedErr
	}
	whole, err := wholeSchema()
	if err != nil {
		return nil, err
	}
	exact, err := s.check(whole, definition, entry, stubbed.Root)
	if err != nil && stubbedErr != nil && stubbed.Root != nil {
		return stubbed, stubbedErr // package vet words a mistake better than CUE does
	}
	return exact, err
}

// check evaluates the file with one form of the schema, and holds the result against a definition.
func (s *sandbox) check(schemaFiles fstest.MapFS, definition string, entry diag.Pos, earlier *def.Node) (*File, error) {
	s.report = &diag.Report{Sources: s.report.Sources}
	root := s.evaluate(schemaFiles, entry)
	if root != nil {
		copyPositions(root, earlier)
		s.schema.Check(definition, def.Field{Key: "the file", Pos: entry, Value: root}, s.report)
	}
	return &File{Root: root, Sources: s.report.Sources}, s.report.Err()
}

// copyPositions gives a value the positions of an earlier evaluation, which may be nil, wherever both have the same path.
// CUE places a value that has met the whole schema in the schema, and not where the designer wrote it.
func copyPositions(to, from *def.Node) {
	if from == nil || from.Kind != to.Kind {
		return
	}
	to.Pos = from.Pos
	for i := range min(len(to.Items), len(from.Items)) {
		copyPositions(to.Items[i], from.Items[i])
	}
	earlier := map[string]def.Field{}
	for _, field := range from.Fields {
		earlier[field.Key] = field
	}
	for i := range to.Fields {
		if field, ok := earlier[to.Fields[i].Key]; ok {
			to.Fields[i].Pos = field.Pos
			copyPositions(to.Fields[i].Value, field.Value)
		}
	}
}

func (s *sandbox) evaluate(schemaFiles fstest.MapFS, entry diag.Pos) *def.Node {
	instance := cueload.Instances([]string{"./" + entryFile}, &cueload.Config{
		FS:         s.fileSystem(schemaFiles),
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
	c := converter{report: s.report}
	root := c.node(value, entry, 0)
	if c.joinedPacks && len(s.stubs) > 0 { // a pattern or a computed label has reached the stubs
		return nil
	}
	return root
}

// parse gives CUE's loader a file's syntax, and reports what a title may not write.
func (s *sandbox) parse(name string, src any, cfg parser.Config) (*ast.File, error) {
	data, _ := src.([]byte)
	var known source
	var tree *ast.File
	var err error
	for _, file := range s.sources {
		if file.shown == name && bytes.Equal(file.data, data) {
			known, tree = *file, s.trees[file]
			delete(s.trees, file) // CUE may change it
		}
	}
	if tree == nil {
		tree, err = parser.ParseFile(name, src, cfg)
	}
	if _, ours := s.report.Sources[name]; err == nil && ours && !known.builtIn { // a first pass for imports uses other names
		s.refused = refuseOutside(tree, s.report) || s.refused
		findDuplicates(tree, schemaTables(), s.report)
	}
	return tree, err
}
