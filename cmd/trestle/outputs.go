package main

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/check"
)

// inputs gathers what a command reads for some arguments that name titles, and for --defs.
func (t *titles) inputs(args ...string) *check.Inputs {
	all := &check.Inputs{}
	for _, arg := range args {
		if path, _, isPath := titlePath(arg); isPath {
			all.Add(path)
			all.AddFolder(filepath.Dir(path))
		}
	}
	for _, dir := range t.dirs {
		all.AddFolder(dir)
	}
	return all
}

// inputs gathers what a command reads for a record.
func (f *recordFlags) inputs(c *cobra.Command, record string) *check.Inputs {
	all := f.titles.inputs(f.title)
	if record != "-" {
		all.Add(record)
	} else if stdin, ok := c.InOrStdin().(*os.File); ok {
		if info, err := stdin.Stat(); err == nil {
			all.AddOpen("stdin", info)
		}
	}
	return all
}

// checkDatabasePath refuses a database that is one of the watched files. SQLite writes three more beside it.
func checkDatabasePath(path string, dirs []string) error {
	return (&titles{dirs: dirs}).inputs().CheckOutputs("--db", path, path+"-wal", path+"-shm", path+"-journal")
}
