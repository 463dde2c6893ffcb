package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/starter"
	"github.com/trestle18xx/trestle/interp"
)

func newCommand(t *titles) *cobra.Command {
	c := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a title, or a variant of one",
		Long: `Write a small playable title with a scenario test, and list the files written.

The schema and the packs are copied into cue.mod, so that the cue tool can vet the title offline.
No file is ever overwritten.`,
		Args: needs("NAME"),
	}
	from := c.Flags().String("from", "", "write a variant that holds only its differences from `TITLE`")
	dir := c.Flags().String("dir", ".", "the folder `DIR` to write in, which is made if need be")
	c.RunE = func(c *cobra.Command, args []string) error {
		name := strings.TrimSpace(args[0])
		if err := starter.CheckName(name); err != nil {
			return cli.Usage(c, "%v", err)
		}
		if *dir == "" || *from == "" && c.Flags().Changed("from") {
			return cli.Usage(c, "--dir and --from cannot be empty")
		}
		files, err := starterFiles(t, *dir, name, *from)
		if err != nil {
			return err
		}
		renumber(files, *dir, starter.Stem(name))
		return writeTitleFiles(c, *dir, files)
	}
	return c
}

// writeTitleFiles writes and lists a title's new files, with whatever the folder lacks of the CUE module.
func writeTitleFiles(c *cobra.Command, dir string, files []starter.File) error {
	module, stale, err := missingModule(dir)
	if err != nil {
		return err
	}
	if err := create(dir, append(files, module...)); err != nil {
		return err
	}
	for _, f := range files {
		cli.Say(c.OutOrStdout(), "%s", filepath.Join(dir, f.Path))
	}
	if len(module) > 0 {
		cli.Say(c.OutOrStdout(), "%s", filepath.Join(dir, "cue.mod"))
	}
	if stale {
		cli.Say(c.ErrOrStderr(),
			"The copies under %s differ from this version's, and were kept. To renew them, delete them before the next `new`.",
			filepath.Join(dir, "cue.mod", "pkg", starter.Module))
	}
	return nil
}

// starterFiles makes the title's own files, for a folder that may not exist yet.
func starterFiles(t *titles, dir, name, from string) ([]starter.File, error) {
	beside := &titles{dirs: t.dirs}
	if _, err := os.ReadDir(dir); err == nil {
		beside.dirs = append([]string{dir}, t.dirs...)
		if err := checkNameIsFree(dir, name); err != nil {
			return nil, err
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("--dir needs a folder: %w", err)
	}
	if from == "" {
		return starter.Title(name)
	}
	base, err := beside.find(from)
	if err != nil {
		return nil, err
	}
	// A variant names its base, so the name must lead to that very title from the variant's folder.
	if found, err := beside.named(base.Info().Name); err != nil || found.Digest() != base.Digest() {
		return nil, fmt.Errorf("a variant in %s would not find %s; write it in the same folder, with --dir", dir, from)
	}
	return starter.Variant(name, base)
}

// renumber puts a number in the names of a title's files if another title has their stem, as one that differs only in punctuation may.
func renumber(files []starter.File, dir, stem string) {
	free := stem
	for n := 2; folder(dir).Outline(free+filename.CUE).Names() != nil; n++ {
		free = fmt.Sprintf("%s-%d", stem, n)
	}
	for i := range files {
		files[i].Path = free + strings.TrimPrefix(files[i].Path, stem)
	}
}

// checkNameIsFree refuses a name that a file of the folder already declares. A built-in title's name is free.
func checkNameIsFree(dir, name string) error {
	d, err := (&titles{dirs: []string{dir}}).named(name)
	if errors.Is(err, interp.ErrNoTitle) {
		return nil
	} else if err != nil {
		return fmt.Errorf("%s has a file that may declare %s already, and which does not load; `validate` says why", dir, name)
	}
	if file := filepath.FromSlash(d.Info().Pos.File); filepath.Dir(file) == filepath.Clean(dir) {
		return fmt.Errorf("%s already declares %s", file, d.Info().Name)
	}
	return nil
}

// missingModule lists the files of the CUE module that a folder lacks. If one of its copies differs
// from ours it lists none, since a mixture of two versions might not vet.
func missingModule(dir string) (missing []starter.File, stale bool, err error) {
	if insideTrestle(dir) {
		return nil, false, nil
	}
	files, err := starter.Vendored()
	for _, f := range files {
		text, err := readRegular(filepath.Join(dir, f.Path))
		switch {
		case errors.Is(err, fs.ErrNotExist):
			missing = append(missing, f)
		case err != nil:
			return nil, false, err
		case f.Path != starter.ModuleFile && !bytes.Equal(bytes.ReplaceAll(text, []byte("\r"), nil), f.Text):
			return nil, true, nil
		}
	}
	return missing, false, err
}

// insideTrestle reports whether a folder is part of Trestle's own CUE module, which needs no copies.
func insideTrestle(dir string) bool {
	dir, err := filepath.Abs(dir)
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if text, err := readRegular(filepath.Join(dir, starter.ModuleFile)); err == nil {
			return bytes.Contains(text, []byte(`module: "`+starter.Module+`"`))
		}
	}
	return false
}

// readRegular refuses what is no regular file, since opening a pipe waits for ever.
func readRegular(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	return os.ReadFile(path)
}

// create writes all of some new files, or none.
func create(dir string, files []starter.File) error {
	for i, f := range files {
		if err := createFile(filepath.Join(dir, f.Path), f.Text); err != nil {
			for _, written := range files[:i] {
				_ = os.Remove(filepath.Join(dir, written.Path))
			}
			return err
		}
	}
	return nil
}

func createFile(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, so nothing was written", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
