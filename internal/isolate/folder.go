package isolate

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp"
)

// Place says where titles are, in a form that a child process can be sent.
type Place struct {
	// Dir is a folder on disk. If it is empty, the only files are the unsaved ones.
	Dir string
	// Unsaved holds text that stands in for files, by their slash-separated paths within Dir.
	Unsaved map[string][]byte
	// Defs are further folders in which titles are looked for, before the built-in ones.
	Defs []string
	// Unlisted is a file of Dir that is not counted among its titles.
	Unlisted string
}

// Comparing is the place for loading one of its files when the user has named another as a version to
// compare it with. Two versions share their titles' names, which is then no mistake even in one folder.
func (p Place) Comparing(file, otherPath string) Place {
	here, hereErr := os.Stat(p.Dir)
	there, thereErr := os.Stat(filepath.Dir(otherPath))
	other := filepath.Base(otherPath)
	if hereErr != nil || thereErr != nil || !os.SameFile(here, there) || other == file {
		return p
	}
	folder := p.Folder()
	if slices.ContainsFunc(folder.Outline(other).Names(), folder.Outline(file).MayDeclare) {
		p.Unlisted = other
	}
	return p
}

// Folder holds the files of Dir and the unsaved ones.
func (p Place) Folder() interp.Folder {
	f := files{dir: p.Dir, unlisted: p.Unlisted, unsaved: fstest.MapFS{}}
	for name, text := range p.Unsaved {
		f.unsaved[name] = &fstest.MapFile{Data: text}
	}
	return interp.Folder{FS: f, Name: filepath.ToSlash(p.Dir)}
}

// Library holds the titles of Defs and the built-in ones.
func (p Place) Library() (l interp.Library) {
	for _, dir := range p.Defs {
		l.Folders = append(l.Folders, Place{Dir: dir}.Folder())
	}
	return l
}

// Shown is a file's name as diagnostics give it.
func (p Place) Shown(name string) string { return path.Join(filepath.ToSlash(p.Dir), name) }

type files struct {
	dir, unlisted string
	unsaved       fstest.MapFS
}

var errLink = errors.New("a link leads out of the title's folder, and a title can read no other files; put a copy here")

func (f files) Open(name string) (fs.File, error) {
	if f.dir == "" || f.unsaved[name] != nil {
		return f.unsaved.Open(name)
	}
	if f.escapes(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errLink}
	}
	return os.DirFS(f.dir).Open(name)
}

// Stat spares a file from being opened, which for a pipe would wait.
func (f files) Stat(name string) (fs.FileInfo, error) {
	if f.dir == "" || f.unsaved[name] != nil {
		return f.unsaved.Stat(name)
	}
	return fs.Stat(os.DirFS(f.dir), name)
}

// escapes reports a link out of the folder. Messages quote source lines, so a link in a stranger's
// folder could show any file. Only a link to a whole title file is let through.
func (f files) escapes(name string) bool {
	dir, err := filepath.Abs(f.dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	target, missing := filepath.EvalSymlinks(filepath.Join(dir, name))
	if err != nil || missing != nil {
		return false // opening it says why
	}
	if inside, err := filepath.Rel(dir, target); err == nil && filepath.IsLocal(inside) {
		return false
	}
	return strings.Contains(name, "/") || !filename.Has(target, filename.CUE)
}

func (f files) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := f.unsaved.ReadDir(name)
	if f.dir == "" {
		return entries, err
	}
	saved, diskErr := fs.ReadDir(os.DirFS(f.dir), name)
	if diskErr != nil && err != nil {
		return nil, diskErr
	}
	byName := map[string]fs.DirEntry{}
	for _, e := range append(saved, entries...) {
		byName[e.Name()] = e
	}
	if name == "." {
		delete(byName, f.unlisted)
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}
