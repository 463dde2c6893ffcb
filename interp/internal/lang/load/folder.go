package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sync"

	"cuelang.org/go/cue/parser"

	"github.com/trestle18xx/trestle/defs"
	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/textfile"
	"github.com/trestle18xx/trestle/interp/internal/diag"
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
var BuiltIn = Folder{FS: defs.FS, Shown: diag.BuiltIn, builtIn: true}

func (f Folder) shown(name string) string { return path.Join(f.Shown, name) }

// read returns a file's cleaned text. A file that opens but is no text gives a diag.List, with as
// much as could be decoded. The text is nil only if the file's contents are unknown.
func (f Folder) read(name string) ([]byte, error) {
	data, err := f.bytes(name)
	if err != nil {
		var pathErr *fs.PathError
		if errors.As(err, &pathErr) {
			err = pathErr.Err
		}
		return nil, fmt.Errorf("%s: %w", f.shown(name), err)
	}
	mistake := func(message string) error {
		return diag.List{{Pos: diag.Pos{File: f.shown(name), Line: 1, Column: 1}, Code: "file", Message: message}}
	}
	if len(data) > maxFileSize {
		return nil, mistake(fmt.Sprintf("the file is over the limit of %d MB", maxFileSize>>20))
	}
	data, err = textfile.Clean(data)
	if err != nil {
		return append([]byte{}, data...), mistake(err.Error())
	}
	return data, nil
}

func (f Folder) bytes(name string) ([]byte, error) {
	if info, err := fs.Stat(f.FS, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	file, err := f.FS.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return textfile.Read(file, maxFileSize+1)
}

// Text reads a file as loading it would.
func (f Folder) Text(name string) (string, error) {
	data, err := f.read(name)
	if err != nil {
		return "", err
	}
	return string(data), nil
}

// source is a file that has been read.
type source struct {
	name, shown string
	data        []byte
	text        string // the same, for diagnostics to quote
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
	names := filename.Packs(f.FS)
	for i, name := range names {
		file, err := f.open(name)
		if err != nil {
			return nil, err
		}
		// CUE's loader takes the ending only in lower case.
		if lower := filename.Trim(name, filename.CUE) + filename.CUE; !slices.Contains(names, lower) {
			names[i] = lower
		} else if lower != name {
			names[i] = name + filename.CUE
		}
		file.name = names[i]
		all = append(all, file)
	}
	return all, nil
}

var builtInPacks = sync.OnceValues(BuiltIn.packs)

// mayImportPacks is false for a file whose imports parse, and name none. Most scenario files are such.
func (s *source) mayImportPacks() bool {
	head, err := parser.ParseFile(s.shown, s.data, parser.Version(cueVersion), parser.ImportsOnly)
	return err != nil || slices.ContainsFunc(packFolders, func(folder string) bool { return imports(head, modulePath+"/"+folder) })
}
