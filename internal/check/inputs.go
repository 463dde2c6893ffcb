package check

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/trestle18xx/trestle/internal/filename"
)

// Inputs are the files that a command reads, which none of its outputs may overwrite. They are compared
// with [os.SameFile], so links and other spellings of a path make no difference.
type Inputs struct{ all []input }

type input struct {
	name string
	info fs.FileInfo
}

// Add adds a file, if there is one.
func (in *Inputs) Add(path string) {
	if info, err := os.Stat(path); err == nil {
		in.AddOpen(path, info)
	}
}

// AddOpen adds a file that is open already. A terminal or a pipe cannot be overwritten, and is left out.
func (in *Inputs) AddOpen(name string, info fs.FileInfo) {
	if info.Mode().IsRegular() {
		in.all = append(in.all, input{name, info})
	}
}

// AddFolder adds all that loading a title of a folder may read: its CUE files and its packs.
func (in *Inputs) AddFolder(dir string) {
	for _, path := range cueFiles(dir) {
		in.Add(path)
	}
}

// CheckOutputs returns an error, which names the flag, if one of the outputs is an input.
func (in *Inputs) CheckOutputs(flag string, outputs ...string) error {
	for _, output := range outputs {
		info, err := os.Stat(output)
		if err != nil {
			continue // writing it either makes a new file or says what is wrong
		}
		if i := slices.IndexFunc(in.all, func(read input) bool { return os.SameFile(read.info, info) }); i >= 0 {
			what := output + ", which this command reads"
			if name := in.all[i].name; filepath.Clean(name) != filepath.Clean(output) {
				what += " as " + name
			}
			return fmt.Errorf("%s would overwrite %s; write somewhere else", flag, what)
		}
	}
	return nil
}

// cueFiles lists the titles, scenarios and packs of a folder on disk.
func cueFiles(dir string) (paths []string) {
	files := os.DirFS(dir)
	for _, name := range append(filename.List(files, ".", filename.CUE), filename.Packs(files)...) {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}
