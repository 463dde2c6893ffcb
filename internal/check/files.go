package check

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/isolate"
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

func isScenarios(name string) bool { return filename.Has(name, filename.Scenarios) }

func isPackFolder(dir string) bool {
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	return slices.Contains(filename.PackFolders, filepath.Base(dir))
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

// moduleFolder is where the `cue` tool keeps a module's name and its copies of other modules.
const moduleFolder = "cue.mod"

// Foreign reports whether a file is CUE that has nothing to do with titles. Beside a title, every file of a pack folder is a pack.
func (o Options) Foreign(file string) bool {
	whole, _ := filepath.Abs(file) // a failure gives "", which is in no module
	if slices.Contains(strings.Split(filepath.ToSlash(whole), "/"), moduleFolder) {
		return true
	}
	place, name := o.PlaceOf(file)
	if strings.Contains(name, "/") && titleFiles(place) != nil {
		return false
	}
	return place.Folder().Outline(name).Foreign()
}

// titleFiles lists those of a place, without foreign CUE.
func titleFiles(p isolate.Place) (names []string) {
	folder := p.Folder()
	for _, name := range filename.Titles(folder.FS) {
		if !folder.Outline(name).Foreign() {
			names = append(names, name)
		}
	}
	return names
}

// named lists the files that a path stands for. It is foreign if it is one file, and that is.
func (o Options) named(path string) (files []string, foreign bool, err error) {
	if _, unsaved := o.Unsaved[path]; !unsaved {
		if _, err := os.Stat(path); err != nil {
			return nil, false, err
		}
	}
	if !isFolder(path) {
		return []string{path}, o.Foreign(path), nil
	}
	files, err = titleWalk.under(path)
	files = slices.DeleteFunc(files, o.Foreign)
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no .cue file of titles or scenarios", path)
	}
	return files, false, err
}

// units sorts the paths into units, and lists those that are foreign.
func (o Options) units() (all []unit, foreign []string, err error) {
	places, chosen := map[string]isolate.Place{}, map[string][]string{}
	for _, path := range o.Paths {
		files, isForeign, err := o.named(path)
		if err != nil {
			return nil, nil, err
		}
		if isForeign {
			foreign = append(foreign, filepath.ToSlash(path))
			continue
		}
		for _, file := range files {
			place, name := o.PlaceOf(file)
			names := []string{name}
			if strings.Contains(name, "/") { // a pack is checked through the titles beside its folder
				names = titleFiles(place)
				if names == nil {
					return nil, nil, fmt.Errorf("%s is a pack, and %s holds no title to check it with", file, place.Dir)
				}
			}
			places[place.Dir], chosen[place.Dir] = place, append(chosen[place.Dir], names...)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(places)) {
		all = append(all, unitsOf(places[dir], slices.Compact(slices.Sorted(slices.Values(chosen[dir]))))...)
	}
	return all, foreign, nil
}

func unitsOf(place isolate.Place, chosen []string) (all []unit) {
	files := place.Folder().FS
	titles, scenarios := filename.Titles(files), filename.List(files, ".", filename.Scenarios)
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
		rest, begins := strings.CutPrefix(strings.ToLower(scenarios), strings.ToLower(filename.Trim(title, filename.CUE)))
		if begins && strings.IndexAny(rest, "._-") == 0 && len(title) > len(owner) {
			owner = title
		}
	}
	return owner
}
