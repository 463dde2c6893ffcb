// Package filename says which files of a folder are titles, scenarios and packs. An ending counts in any case.
package filename

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The endings of file names.
const (
	CUE       = ".cue"
	Scenarios = ".scenarios.cue"
	JSON      = ".json"
)

// PackFolders are the folders beside a title that it can import.
var PackFolders = []string{"lib", "boards"}

// Has reports whether a name has an ending.
func Has(name, ending string) bool {
	return len(name) >= len(ending) && strings.EqualFold(name[len(name)-len(ending):], ending)
}

// Trim removes an ending, if the name has it.
func Trim(name, ending string) string {
	if Has(name, ending) {
		return name[:len(name)-len(ending)]
	}
	return name
}

// CutTitle splits PATH:NAME after the last ".cue" that a colon follows. Without one, all of it is the path.
func CutTitle(arg string) (file, title string) {
	for at := len(arg) - 1; at >= 0; at-- {
		if arg[at] == ':' && Has(arg[:at], CUE) {
			return arg[:at], arg[at+1:]
		}
	}
	return arg, ""
}

// List gives the paths of a folder's files that have an ending, in order. It leaves out hidden
// ones and whatever is no regular file, since opening a pipe waits for ever. A link that leads
// nowhere stays, so that reading it says what is wrong.
func List(files fs.FS, dir, ending string) (paths []string) {
	entries, _ := fs.ReadDir(files, dir) // a folder that is missing has no files
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || !Has(entry.Name(), ending) {
			continue
		}
		at := path.Join(dir, entry.Name())
		if entry.Type()&fs.ModeSymlink != 0 {
			if target, err := fs.Stat(files, at); err != nil || target.Mode().IsRegular() {
				paths = append(paths, at)
			}
		} else if entry.Type().IsRegular() {
			paths = append(paths, at)
		}
	}
	return paths
}

// Titles lists the title files at the root of a folder.
func Titles(files fs.FS) []string {
	return slices.DeleteFunc(List(files, ".", CUE), func(name string) bool { return Has(name, Scenarios) })
}

// Packs lists the files of the PackFolders.
func Packs(files fs.FS) (paths []string) {
	for _, dir := range PackFolders {
		paths = append(paths, List(files, dir, CUE)...)
	}
	return paths
}
