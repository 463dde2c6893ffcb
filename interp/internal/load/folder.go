package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"cuelang.org/go/cue/ast"

	"github.com/trestle18xx/trestle/defs"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/textfile"
)

const maxFileSize = 8 << 20

// Folder is a place that holds title files.
type Folder struct {
	FS fs.FS
	// Shown is put before file names in messages.
	Shown string

	builtIn bool
}

// BuiltIn holds the embedded titles and packs.
var BuiltIn = Folder{FS: defs.FS, Shown: "built-in", builtIn: true}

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
	data, err := textfile.Read(file, maxFileSize+1)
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

// source is a file that has been read.
type source struct {
	name, shown string
	data        []byte
	text        string    // the same, for diagnostics to quote
	tree        *ast.File // if it is parsed already
	// builtIn files need no search for duplicates or for ways out of the sandbox: the tests
	// validate them as a folder like any other.
	builtIn bool
}

func (f Folder) open(name string) (*source, error) {
	data, err := f.read(name)
	if err != nil {
		return nil, err
	}
	return &source{name: name, shown: f.shown(name), data: data, text: string(data), builtIn: f.builtIn}, nil
}

// packs reads the files in `lib` and `boards`.
func (f Folder) packs() (all []*source, err error) {
	for _, pattern := range []string{"lib/*.cue", "boards/*.cue"} {
		names, _ := fs.Glob(f.FS, pattern) // the only error is a bad pattern
		for _, name := range names {
			if strings.HasPrefix(path.Base(name), ".") {
				continue
			}
			file, err := f.open(name)
			if err != nil {
				return nil, err
			}
			all = append(all, file)
		}
	}
	return all, nil
}

var builtInPacks = sync.OnceValues(BuiltIn.packs)
