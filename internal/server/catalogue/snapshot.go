package catalogue

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp"
)

// snapshot holds the files of each watched folder at one moment, and works out which gives a title.
type snapshot [][]file

// unsettled reports a file that may have other titles than its last good ones.
func (f file) unsettled() bool { return f.loading || hasErrors(f.diagnostics) }

func (f file) stem() string { return filename.Trim(f.name, filename.CUE) }

func (f file) draft(name string) *interp.Definition {
	if i := slices.IndexFunc(f.drafts, func(d *interp.Definition) bool { return d.Info().Name == name }); i >= 0 {
		return f.drafts[i]
	}
	return nil
}

// named gives the title that has a name of its own. Its Name is empty if there is none.
func (s snapshot) named(name string) (Title, error) {
	key := interp.FoldName(name)
	var hider *file
	for _, folder := range s {
		if t := inService(folder, key); t.Definition != nil {
			return hidden(t, hider), nil
		}
		if hider == nil {
			hider = candidateFile(folder, name)
		}
	}
	if load := builtIn()[key]; load != nil {
		d, err := load()
		if err != nil {
			return Title{}, err
		}
		return hidden(Title{Name: d.Info().Name, Definition: d}, hider), nil
	}
	for _, f := range slices.Concat(s...) {
		if f.good == nil && f.diagnostics != nil && interp.FoldName(f.stem()) == key {
			return Title{Name: f.stem(), File: f.shown, Diagnostics: f.diagnostics}, nil
		}
	}
	return Title{}, nil
}

// hidden puts a file that has not loaded, if there is one, in the place of a title.
func hidden(t Title, by *file) Title {
	if by == nil {
		return t
	}
	return Title{Name: t.Name, File: by.shown, Diagnostics: by.diagnostics}
}

// inService finds the last good version of a title in one folder. If several files have one, that
// of a file without errors is preferred, since the others may have given the name up.
func inService(folder []file, key string) (t Title) {
	for _, f := range folder {
		for _, d := range f.good {
			info := d.Info()
			switch {
			case interp.FoldName(info.Name) != key:
			case t.Definition == nil || t.Broken() && !hasErrors(f.diagnostics):
				t = Title{Name: info.Name, File: f.shown, Definition: d, Draft: f.draft(info.Name), Diagnostics: f.diagnostics}
			case !t.Broken() && !f.unsettled(): // loading tells this unless both names are computed
				message := fmt.Sprintf("both %s and %s declare %q; rename or remove one", t.File, f.shown, t.Name)
				t.Diagnostics = append(slices.Clip(t.Diagnostics), interp.Diagnostic{Pos: info.Pos, Code: "duplicate", Message: message})
			}
		}
	}
	return t
}

// candidateFile finds a file that may declare a title but has not loaded. One that plainly does is preferred.
func candidateFile(folder []file, name string) (found *file) {
	for i, f := range folder {
		switch {
		case !f.unsettled():
		case f.declares(name):
			return &folder[i]
		case found == nil && f.outline.MayDeclare(name):
			found = &folder[i]
		}
	}
	return found
}

func (f file) declares(name string) bool {
	return slices.ContainsFunc(f.outline.Names(), func(own string) bool { return interp.FoldName(own) == interp.FoldName(name) })
}

// titles lists every title, and by its own name each file that has never loaded and hides none.
func (s snapshot) titles() ([]Title, error) {
	keys := slices.Collect(maps.Keys(builtIn()))
	for _, f := range slices.Concat(s...) {
		for _, d := range f.good {
			keys = append(keys, interp.FoldName(d.Info().Name))
		}
	}
	keys = slices.Compact(slices.Sorted(slices.Values(keys)))
	all, failures := make([]Title, len(keys)), make([]error, len(keys))
	var loading sync.WaitGroup
	for i, key := range keys {
		loading.Go(func() { all[i], failures[i] = s.named(key) })
	}
	loading.Wait()
	for _, f := range slices.Concat(s...) {
		listed := slices.ContainsFunc(all, func(t Title) bool { return t.File == f.shown })
		if f.good != nil || f.diagnostics == nil || listed {
			continue
		}
		t := Title{Name: f.stem(), File: f.shown, Diagnostics: f.diagnostics}
		if slices.ContainsFunc(all, func(other Title) bool { return interp.FoldName(other.Name) == interp.FoldName(t.Name) }) {
			t.Name = f.name
		}
		all = append(all, t)
	}
	slices.SortStableFunc(all, func(a, b Title) int { return strings.Compare(interp.FoldName(a.Name), interp.FoldName(b.Name)) })
	return all, errors.Join(failures...)
}

// find is named, for a name in records too, and for a name that only a broken file gives.
func (s snapshot) find(name string) (Title, error) {
	if t, err := s.named(name); err != nil || t.Name != "" {
		return t, err
	}
	all, err := s.titles()
	if err != nil {
		return Title{}, err
	}
	for _, t := range all {
		if t.Name == name || t.Definition != nil && t.Definition.IsNamed(name) {
			return t, nil
		}
	}
	if f := candidateFile(slices.Concat(s...), name); f != nil {
		return hidden(Title{Name: name}, f), nil
	}
	return Title{}, nil
}

// loading reports whether the file of a title is being loaded. For no title, any file may yet give it.
func (s snapshot) loading(t Title) bool {
	return slices.ContainsFunc(slices.Concat(s...), func(f file) bool { return f.loading && (t.Name == "" || f.shown == t.File) })
}

func (s snapshot) unknown(name string) error {
	all, err := s.titles()
	if err != nil {
		return err
	}
	names := make([]string, len(all))
	for i, t := range all {
		names[i] = t.Name
	}
	return fmt.Errorf("%w %q; the titles are %s", interp.ErrNoTitle, name, strings.Join(names, ", "))
}
