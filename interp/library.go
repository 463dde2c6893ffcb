package interp

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

// Folder holds title files at its root, and perhaps `lib` and `boards` folders of its own.
type Folder struct {
	FS fs.FS
	// Name is put before its files' names in messages.
	Name string
}

var errNoFS = errors.New("a Folder has no FS")

// noFS stands in for a Folder's missing FS, so that reading it is an error.
type noFS struct{}

func (noFS) Open(string) (fs.File, error) { return nil, errNoFS }

func (f Folder) internal() load.Folder {
	if f.FS == nil {
		f.FS = noFS{}
	}
	return load.Folder{FS: f.FS, Shown: f.Name}
}

// Text reads one of the folder's files as loading does, whichever way it was saved.
func (f Folder) Text(name string) (string, error) {
	text, err := f.internal().Text(name)
	return text, publicError(err)
}

// Outline reads one of the folder's files, and evaluates nothing.
func (f Folder) Outline(name string) Outline { return Outline{f.internal().Outline(name)} }

// Outline is what a file appears to declare, whether or not it loads. [Folder.Outline] makes one.
type Outline struct{ file *load.Outline }

// Names lists the names, and the names in records, that are plainly written for the file's titles.
func (o Outline) Names() []string { return o.file.Names() }

// MayDeclare reports whether a name might find one of the file's titles, were the file in order.
// That holds for any name if the file cannot be read.
func (o Outline) MayDeclare(name string) bool { return o.file.MayDeclare(name) }

// Foreign reports whether the file is CUE that has nothing to do with titles. A broken title file is not foreign.
func (o Outline) Foreign() bool { return o.file.Foreign() }

// FoldName removes the case and spacing of a title's name. Two names match if they fold alike.
func FoldName(name string) string { return load.Fold(name) }

// Library finds titles in its folders, in order, and then among the built-in ones. The zero value
// has only those. Every call reads the files afresh.
type Library struct {
	Folders []Folder
	// Hooks are the Go functions that titles may declare, by name.
	Hooks map[string]Hook
}

func (l Library) internal() (all load.Library) {
	for _, f := range l.Folders {
		all = append(all, f.internal())
	}
	return append(all, load.BuiltIn)
}

// Names lists the library's titles, without loading them.
func (l Library) Names() []string { return l.internal().Names() }

// Duplicates reports, as [Diagnostics], the names that are given to more than one title of a folder.
// It loads nothing. Loading one of those titles gives the same error.
func (l Library) Duplicates() error { return publicError(l.internal().Duplicates()) }

// Find loads the title with a name, in any case or spacing. Its name in records and its aliases also find it.
// A file that may declare it and does not load gives its error, and still hides any later title of that name.
func (l Library) Find(name string) (*Definition, error) {
	if err := l.usable(); err != nil {
		return nil, err
	}
	d, err := l.internal().Find(name)
	if err != nil {
		return nil, publicError(err)
	}
	return l.define(d), nil
}

// File loads every title that one file declares. Any title that they extend is looked for in the
// file, then in its folder, then in the library.
func (l Library) File(folder Folder, name string) ([]*Definition, error) {
	if err := l.with(folder).usable(); err != nil {
		return nil, err
	}
	found, err := l.with(folder).internal().File(folder.internal(), name)
	return each(found, l.define), publicError(err)
}

func (l Library) usable() error {
	if slices.ContainsFunc(l.Folders, func(f Folder) bool { return f.FS == nil }) {
		return errNoFS
	}
	return nil
}

func (l Library) with(folder Folder) Library {
	l.Folders = append([]Folder{folder}, l.Folders...)
	return l
}

func (l Library) define(d *def.Definition) *Definition {
	hooks := map[string]rules.Hook{}
	for name, hook := range l.Hooks {
		if hook.call.Call != nil {
			hooks[name] = hook.call
		}
	}
	return new(Definition).declare(d, hooks)
}
