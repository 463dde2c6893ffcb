package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// titles finds the title that an argument names.
type titles struct {
	dirs []string
	// compared are the two arguments of a command that compares titles.
	compared []string
}

func addTitleFlags(c *cobra.Command) *titles {
	t := &titles{}
	cli.AddDefsFlag(c, &t.dirs)
	return t
}

func folder(dir string) interp.Folder { return isolate.Place{Dir: dir}.Folder() }

func (t *titles) library() (interp.Library, error) {
	return isolate.Place{Defs: t.dirs}.Library(), cli.CheckDefs(t.dirs)
}

// titlePath splits an argument that is a path or PATH:NAME, and reports whether it is.
func titlePath(arg string) (path, name string, isPath bool) {
	path, name = filename.CutTitle(arg)
	return path, name, filename.Has(path, filename.CUE) || strings.ContainsAny(path, `/\`)
}

// find loads a built-in name, a path, or PATH:NAME.
func (t *titles) find(arg string) (*interp.Definition, error) {
	path, name, isPath := titlePath(arg)
	if !isPath {
		return t.named(arg)
	}
	all, err := t.file(path)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, d := range all {
		if d.IsNamed(name) || name == "" && len(all) == 1 {
			return d, nil
		}
		names = append(names, d.Info().Name)
	}
	return nil, fmt.Errorf("%s declares %s; name one, as in %q", path, strings.Join(names, " and "), path+":"+names[0])
}

func (t *titles) named(name string) (*interp.Definition, error) {
	l, err := t.library()
	if err != nil {
		return nil, err
	}
	if t.dirs != nil {
		if err := preflight(isolate.Request{Place: isolate.Place{Defs: t.dirs}, Title: name}); err != nil {
			return nil, err
		}
	}
	return l.Find(name)
}

func (t *titles) file(path string) ([]*interp.Definition, error) {
	l, err := t.library()
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New(path + " is a folder, and not a title file")
	}
	r := isolate.Request{Place: isolate.Place{Dir: filepath.Dir(path), Defs: t.dirs}, File: filepath.Base(path)}
	for _, arg := range t.compared {
		if other, _, isPath := titlePath(arg); isPath {
			r.Place = r.Comparing(r.File, other)
		}
	}
	if err := preflight(r); err != nil {
		return nil, err
	}
	return l.File(r.Folder(), r.File)
}

// preflight has a child process load a user's title first, where running away does no harm. The command
// then loads its own copy, because a stored title lacks the source lines that messages quote.
func preflight(r isolate.Request) error {
	r.Preflight = true
	loaded, err := isolate.Load(context.Background(), r)
	return cmp.Or(err, loaded.Err())
}
