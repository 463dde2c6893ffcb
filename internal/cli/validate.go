package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/interp"
)

// Validate is the `validate` command.
func Validate() *cobra.Command {
	c := &cobra.Command{
		Use:   "validate [PATH...]",
		Short: "Check title files",
		Long:  "Check every title in some files or folders (default: defs), and play a short game of each.",
	}
	t := addTitleFlags(c)
	c.RunE = func(c *cobra.Command, args []string) error {
		if len(args) == 0 {
			args = []string{"defs"}
		}
		files, err := titleFiles(args)
		if err != nil {
			return err
		}
		var all interp.Diagnostics
		for _, file := range files {
			var found interp.Diagnostics
			if err := validateFile(c, t, file); err != nil && !errors.As(err, &found) {
				return err
			}
			all = all.With(found)
		}
		if all != nil {
			say(c.OutOrStdout(), "%v", all)
			return errFound
		}
		return nil
	}
	return c
}

// titleFiles lists the CUE files in some paths, apart from those that titles import.
func titleFiles(paths []string) (files []string, err error) {
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, root)
			continue
		}
		before := len(files)
		err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || path == ".":
				return err
			case entry.IsDir() && (slices.Contains([]string{"lib", "boards", "cue.mod"}, entry.Name()) || entry.Name()[0] == '.'):
				return fs.SkipDir
			case !entry.IsDir() && strings.HasSuffix(path, ".cue") && entry.Name()[0] != '.':
				files = append(files, filepath.Join(root, path))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s holds no .cue file", root)
		}
	}
	return files, nil
}

func validateFile(c *cobra.Command, t *titles, file string) error {
	const shortGame = 200
	var all interp.Diagnostics
	if strings.HasSuffix(file, interp.ScenarioSuffix) {
		l, err := t.library()
		if err != nil {
			return err
		}
		results, err := l.Scenarios(folder(filepath.Dir(file)), filepath.Base(file))
		for _, r := range results {
			all = append(all, r.Failures...)
		}
		if all != nil {
			return all
		}
		if err == nil {
			say(c.OutOrStdout(), "ok  %s: %d scenarios", file, len(results))
		}
		return err
	}
	definitions, err := t.file(file)
	if err != nil {
		return err
	}
	for _, d := range definitions {
		found := d.Check()
		if found == nil {
			title, _ := d.Title(d.Setups()[0])
			g, err := title.NewGame(1)
			if err == nil {
				err = interp.NewBot(1, exploring).Play(g, shortGame)
			}
			if err != nil {
				found = interp.Diagnostics{{Pos: d.Info().Pos, Code: "playout", Message: err.Error()}}
			}
		}
		if all = all.With(found); found == nil {
			say(c.OutOrStdout(), "ok  %s: %s", file, d.Info().Name)
		}
	}
	if all != nil {
		return all
	}
	return nil
}
