package interp

import (
	"io/fs"

	"github.com/trestle18xx/trestle/interp/internal/def"
	"github.com/trestle18xx/trestle/interp/internal/load"
	"github.com/trestle18xx/trestle/interp/internal/rules"
)

// Folder holds title files at its root, and perhaps `lib` and `boards` folders of its own.
type Folder struct {
	FS fs.FS
	// Name is put before its files' names in messages.
	Name string
}

func (f Folder) internal() load.Folder { return load.Folder{FS: f.FS, Shown: f.Name} }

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

// Find loads the title with a name, in any case or spacing. Its name in records also finds it.
func (l Library) Find(name string) (*Definition, error) {
	d, err := l.internal().Find(name)
	if err != nil {
		return nil, err
	}
	return l.define(d), nil
}

// File loads every title that one file declares. Any title that they extend is looked for in the
// file, then in its folder, then in the library.
func (l Library) File(folder Folder, name string) ([]*Definition, error) {
	found, err := l.with(folder).internal().File(folder.internal(), name)
	all := make([]*Definition, len(found))
	for i, d := range found {
		all[i] = l.define(d)
	}
	return all, err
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
	return newDefinition(d, hooks)
}
