package check

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// unit is the work of one child process.
type unit struct {
	isolate.Place
	// Title is a title file. It is empty for a scenario file that is checked on its own.
	Title     string
	Scenarios []string
	// Nearby are other scenario files of the folder, which are run if they name one of the titles.
	Nearby []string
	// Serial has the files checked one at a time, to find out which runs away.
	Serial bool

	Playouts int
	Games    []savedGame
	Baseline string
}

func (u *unit) name() string {
	if u.Title == "" {
		return u.Scenarios[0]
	}
	return u.Title
}

// drop leaves a scenario file out, and reports whether the unit had it.
func (u *unit) drop(file string) bool {
	before, is := len(u.Scenarios)+len(u.Nearby), func(name string) bool { return name == file }
	u.Scenarios, u.Nearby = slices.DeleteFunc(u.Scenarios, is), slices.DeleteFunc(u.Nearby, is)
	return len(u.Scenarios)+len(u.Nearby) < before
}

func isScenarios(name string) bool { return strings.HasSuffix(name, interp.ScenarioSuffix) }

func isPackFolder(dir string) bool {
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	return filepath.Base(dir) == "lib" || filepath.Base(dir) == "boards"
}

// PlaceOf gives the place of the titles that a file belongs to, and the file's name within it.
func (o Options) PlaceOf(file string) (isolate.Place, string) {
	dir := filepath.Dir(file)
	if isPackFolder(dir) {
		dir = filepath.Join(dir, "..")
	}
	within := func(path string) string {
		from, _ := filepath.Abs(dir)
		to, _ := filepath.Abs(path)
		name, _ := filepath.Rel(from, to) // a failure gives "", which is not local
		return filepath.ToSlash(name)
	}
	place := isolate.Place{Dir: dir, Defs: o.Defs, Unsaved: map[string][]byte{}}
	for path, text := range o.Unsaved {
		if name := within(path); filepath.IsLocal(name) {
			place.Unsaved[name] = text
		}
	}
	return place, within(file)
}

// contents lists the title files and scenario files of a place.
func contents(p isolate.Place) (titles, scenarios []string) {
	names, _ := fs.Glob(p.Folder().FS, "*.cue") // the only error is a bad pattern
	for _, name := range names {
		switch {
		case name[0] == '.':
		case isScenarios(name):
			scenarios = append(scenarios, name)
		default:
			titles = append(titles, name)
		}
	}
	return titles, scenarios
}

// walk lists the files with an ending under a folder, without hidden ones and those of some subfolders.
func walk(root, ending string, skipped ...string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case path == ".":
		case entry.IsDir() && (entry.Name()[0] == '.' || slices.Contains(skipped, entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && strings.HasSuffix(path, ending) && entry.Name()[0] != '.':
			files = append(files, filepath.Join(root, path))
		}
		return nil
	})
	return files, err
}

// named lists the files that a path stands for.
func (o Options) named(path string) ([]string, error) {
	if _, unsaved := o.Unsaved[path]; unsaved {
		return []string{path}, nil
	}
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return []string{path}, err
	}
	files, err := walk(path, ".cue", "lib", "boards", "cue.mod")
	if err == nil && files == nil {
		err = fmt.Errorf("%s holds no .cue file", path)
	}
	return files, err
}

func (o Options) units() (all []unit, err error) {
	places, chosen := map[string]isolate.Place{}, map[string][]string{}
	for _, path := range o.Paths {
		files, err := o.named(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			place, name := o.PlaceOf(file)
			names := []string{name}
			if strings.Contains(name, "/") { // a pack is checked through the titles beside its folder
				if names, _ = contents(place); names == nil {
					return nil, fmt.Errorf("%s is a pack, and %s holds no title to check it with", file, place.Dir)
				}
			}
			places[place.Dir], chosen[place.Dir] = place, append(chosen[place.Dir], names...)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(places)) {
		all = append(all, unitsOf(places[dir], slices.Compact(slices.Sorted(slices.Values(chosen[dir]))))...)
	}
	return all, nil
}

func unitsOf(place isolate.Place, chosen []string) (all []unit) {
	titles, scenarios := contents(place)
	for _, name := range chosen {
		if isScenarios(name) {
			if !slices.Contains(chosen, ownerOf(name, titles)) {
				all = append(all, unit{Place: place, Scenarios: []string{name}})
			}
			continue
		}
		u := unit{Place: place, Title: name}
		for _, s := range scenarios {
			if owner := ownerOf(s, titles); owner == name {
				u.Scenarios = append(u.Scenarios, s)
			} else if !slices.Contains(chosen, s) && !slices.Contains(chosen, owner) {
				u.Nearby = append(u.Nearby, s)
			}
		}
		all = append(all, u)
	}
	return all
}

// ownerOf finds the title file whose name begins that of a scenario file.
func ownerOf(scenarios string, titles []string) (owner string) {
	for _, title := range titles {
		rest, begins := strings.CutPrefix(scenarios, strings.TrimSuffix(title, ".cue"))
		if begins && strings.IndexAny(rest, "._-") == 0 && len(title) > len(owner) {
			owner = title
		}
	}
	return owner
}
