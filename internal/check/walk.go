package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/filename"
)

// walk lists the files with an ending under a folder, without hidden ones and those of some subfolders.
type walk struct {
	ending  string
	skipped []string
	// links has linked folders followed. Those of titles are not, since messages quote their files.
	links bool
}

var (
	titleWalk  = walk{ending: filename.CUE, skipped: append([]string{moduleFolder}, filename.PackFolders...)}
	recordWalk = walk{ending: filename.JSON, links: true}
)

func (w walk) under(root string) (files []string, err error) {
	seen := map[string]bool{}
	// A link to a folder that holds the root is a cycle, and would bring in files that were not asked for.
	for dir := resolved(root); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		seen[filepath.Dir(dir)] = true
	}
	files, err = w.visit(root, seen)
	slices.Sort(files)
	return files, err
}

func (w walk) visit(dir string, seen map[string]bool) (files []string, err error) {
	target := resolved(dir)
	if seen[target] {
		return nil, nil
	}
	seen[target] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, name := range filename.List(os.DirFS(dir), ".", w.ending) {
		files = append(files, filepath.Join(dir, name))
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") || slices.Contains(w.skipped, entry.Name()) {
			continue
		}
		if entry.IsDir() || w.links && !entry.Type().IsRegular() && isFolder(path) {
			more, err := w.visit(path, seen)
			if err != nil {
				return nil, err
			}
			files = append(files, more...)
		}
	}
	return files, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// resolved is a path from the root with no links in it, as far as that can be found.
func resolved(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
