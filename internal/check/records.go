package check

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/trestle18xx/trestle/internal/cores"
	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// savedGame is a record on disk.
type savedGame struct{ Path, Title string }

// ReadRecord reads the record in a file, and names the file in any error.
func ReadRecord(path string) (*interp.Record, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	r, err := interp.ReadRecord(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// savedGames lists the records under a folder, and reports those that cannot be read.
func savedGames(dir string, report *Report) (games []savedGame, err error) {
	if dir == "" {
		return nil, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("--records needs a folder: %w", err)
	}
	paths, err := recordWalk.under(dir)
	if err == nil && paths == nil {
		err = fmt.Errorf("%s holds no .json file", dir)
	}
	for _, path := range paths {
		if r, err := ReadRecord(path); err != nil {
			report.add(err)
		} else {
			games = append(games, savedGame{filepath.ToSlash(path), string(r.Title)})
		}
	}
	return games, err
}

// baseline loads the earlier version of a title. It is nil if there is none.
func (c child) baseline(d *interp.Definition) (*interp.Definition, error) {
	l, name := interp.Library{}, d.Info().Name
	if info, err := os.Stat(c.Baseline); err == nil && info.IsDir() {
		l = isolate.Place{Defs: []string{c.Baseline}}.Library()
	} else if c.Baseline != "" {
		file := filepath.Base(c.Baseline)
		place := isolate.Place{Dir: filepath.Dir(c.Baseline)}.Comparing(file, filepath.Join(c.Dir, c.Title))
		all, err := l.File(place.Folder(), file)
		if i := slices.IndexFunc(all, func(old *interp.Definition) bool { return old.IsNamed(name) }); i >= 0 {
			return all[i], nil
		}
		if err == nil {
			err = fmt.Errorf("the baseline %s does not declare %s", c.Baseline, name)
		}
		return nil, err
	}
	old, err := l.Find(name)
	if errors.Is(err, interp.ErrNoTitle) {
		return nil, nil
	}
	return old, err
}

func (c child) replays(d *interp.Definition) (r result) {
	for _, g := range c.Games {
		if d.IsNamed(g.Title) {
			r.Replayed = append(r.Replayed, g.Path)
		}
	}
	if r.Replayed == nil || !compiles(d) {
		return r
	}
	old, err := c.baseline(d)
	r.add(err)
	if err != nil {
		return r
	}
	if old != nil && old.Digest() == d.Digest() {
		old = nil // nothing was edited, so only the records can disagree
	}
	same := 0
	for _, one := range cores.Map(len(r.Replayed), c.atOnce(), func(i int) (one Report) {
		path := r.Replayed[i]
		c.send(message{Doing: fmt.Sprintf("%s: record %d of %d", d.Info().Name, i+1, len(r.Replayed))})
		record, err := ReadRecord(path)
		one.add(err)
		if err == nil {
			for _, f := range (comparison{d, old, record}).findings() {
				f.Record, f.Message = path, path+" "+f.Message
				one.Findings = append(one.Findings, f)
			}
		}
		return one
	}) {
		r.join(one)
		if one.Count(Error)+one.Count(Warning)+len(one.Unreadable) == 0 {
			same++
		}
	}
	if same > 0 {
		total := counted(len(r.Replayed), "record")
		r.Passed = []string{fmt.Sprintf("%s: %s, %d of %s unchanged", c.Shown(c.Title), d.Info().Name, same, total)}
	}
	return r
}
