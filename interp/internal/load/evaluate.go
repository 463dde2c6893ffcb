// Package load turns CUE files into Definitions.
//
// A file is evaluated inside a module that exists only in memory. It holds the file, the embedded
// packs and any `lib` and `boards` folders beside the file, and has a registry that refuses. So a
// title can read no other file, and nothing from the environment or the network. No cue.Value
// outlives this package.
package load

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/cuecontext"
	cueload "cuelang.org/go/cue/load"
	"cuelang.org/go/cue/parser"
	"cuelang.org/go/mod/modfile"
	"cuelang.org/go/mod/module"

	"github.com/trestle18xx/trestle/defs"
	"github.com/trestle18xx/trestle/interp/internal/def"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/shape"
	"github.com/trestle18xx/trestle/interp/internal/textfile"
)

const (
	modulePath  = "github.com/trestle18xx/trestle"
	moduleFile  = "module: \"" + modulePath + "\"\nlanguage: version: \"v0.17.0\"\n"
	entryFile   = "defs/title.cue"
	maxFileSize = 8 << 20
)

// Folder is a place that holds title files.
type Folder struct {
	FS fs.FS
	// Shown is put before file names in messages.
	Shown string
}

// BuiltIn holds the embedded titles and packs.
var BuiltIn = Folder{FS: defs.FS, Shown: "built-in"}

func (f Folder) shown(name string) string { return path.Join(f.Shown, name) }

// read returns a file's cleaned text. A file that opens but is no text gives a diag.List.
func (f Folder) read(name string) ([]byte, error) {
	file, err := f.FS.Open(name)
	if err != nil {
		var pathErr *fs.PathError
		if errors.As(err, &pathErr) {
			err = pathErr.Err
		}
		return nil, fmt.Errorf("%s: %w", f.shown(name), err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileSize {
		err = fmt.Errorf("the file is over the limit of %d MB", maxFileSize>>20)
	} else {
		data, err = textfile.Clean(data)
	}
	if err != nil {
		return nil, diag.List{{Pos: diag.Pos{File: f.shown(name), Line: 1, Column: 1}, Code: "file", Message: err.Error()}}
	}
	return data, nil
}

// File is an evaluated file that the schema has accepted.
type File struct {
	Root    *def.Node
	Sources diag.Sources
}

// sandbox is the module in which one file is evaluated.
type sandbox struct {
	files  fstest.MapFS
	shown  map[string]string
	report *diag.Report
}

func (s *sandbox) add(folder Folder, name, as string) error {
	text, err := folder.read(name)
	if err != nil {
		return err
	}
	s.files[as] = &fstest.MapFile{Data: text}
	s.shown["/"+as] = folder.shown(name)
	s.report.Sources[folder.shown(name)] = string(text)
	return nil
}

func newSandbox(folder Folder, name string, schema shape.Schema) (*sandbox, error) {
	s := &sandbox{
		files: fstest.MapFS{
			"cue.mod/module.cue": {Data: []byte(moduleFile)},
			"schema/open.cue":    {Data: openSchema(schema)},
		},
		shown:  map[string]string{},
		report: &diag.Report{Sources: diag.Sources{}},
	}
	for _, from := range []Folder{BuiltIn, folder} {
		for _, pattern := range []string{"lib/*.cue", "boards/*.cue"} {
			names, _ := fs.Glob(from.FS, pattern) // the only error is a bad pattern
			for _, pack := range names {
				if strings.HasPrefix(path.Base(pack), ".") {
					continue
				}
				if err := s.add(from, pack, "defs/"+pack); err != nil {
					return nil, err
				}
			}
		}
	}
	err := s.add(folder, name, entryFile)
	s.dropUnusedBoards()
	return s, err
}

// dropUnusedBoards saves parsing the built-in maps that nothing mentions. Each is named as its file is.
func (s *sandbox) dropUnusedBoards() {
	var others []byte
	unchanged := map[string]bool{}
	for name, file := range s.files {
		builtIn, err := fs.ReadFile(BuiltIn.FS, strings.TrimPrefix(name, "defs/"))
		if err == nil && strings.HasPrefix(name, "defs/boards/") && bytes.Equal(builtIn, file.Data) {
			unchanged[name] = true
		} else {
			others = append(others, file.Data...)
		}
	}
	for name := range unchanged {
		if !bytes.Contains(others, []byte("."+strings.TrimSuffix(path.Base(name), ".cue"))) {
			s.files[name] = &fstest.MapFile{Data: []byte("package boards\n")}
		}
	}
}

// openSchema stands in for the schema while CUE runs: every definition accepts anything.
// Package shape applies the real ones afterwards.
func openSchema(schema shape.Schema) []byte {
	text := []byte("package schema\n")
	for name := range schema {
		text = append(text, name+": _\n"...)
	}
	return text
}

// Evaluate loads one file and holds it against a definition of the schema.
func Evaluate(folder Folder, name, definition string) (*File, error) {
	schema, err := shape.Load()
	if err != nil {
		return nil, err
	}
	s, err := newSandbox(folder, name, schema)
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
	refused := false
	instance := cueload.Instances([]string{"./" + entryFile}, &cueload.Config{
		FS:         s.files,
		ModuleRoot: "/",
		Env:        []string{},
		Registry:   noRegistry{},
		FromFSPath: func(name string) string { return cmp.Or(s.shown[name], name) },
		ParseFile: func(name string, src any, cfg parser.Config) (*ast.File, error) {
			file, err := parser.ParseFile(name, src, cfg)
			if _, ours := s.report.Sources[name]; err == nil && ours { // a first pass for imports uses other names
				refused = refuseOutside(file, s.report) || refused
				findDuplicates(file, schemaTables(), s.report)
			}
			return file, err
		},
	})[0]
	if instance.Err != nil {
		reportCUE(instance.Err, entry, s.report)
	}
	if instance.Err != nil || refused {
		return nil
	}
	value := cuecontext.New().BuildInstance(instance)
	if err := value.Validate(cue.Concrete(true)); err != nil {
		if s.report.Count() == 0 { // a duplicate entry is the cause of its own conflicts
			reportCUE(err, entry, s.report)
		}
		return nil
	}
	return (&converter{report: s.report}).node(value, entry, 0)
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
