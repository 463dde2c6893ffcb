package isolate

import (
	"context"
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp"
)

// Request names titles to load.
type Request struct {
	Place
	// File is a title file of the place. Without one, Title is looked for in its Library.
	File, Title string
	// Unchecked leaves out [interp.Definition.Check].
	Unchecked bool
	Caps      Caps
}

// Loaded is what became of a Request.
type Loaded struct {
	// Titles are those that loaded. Checking them may still have found errors.
	Titles []Title
	// Diagnostics holds errors and warnings. Running past a cap is an error with the code "runaway".
	Diagnostics interp.Diagnostics
}

// Title is one title of a file.
type Title struct {
	Name string
	// Stored is what [interp.Library.Restore] reads.
	Stored []byte
}

// Err returns the errors among the Diagnostics, or nil if there are none.
func (l Loaded) Err() error {
	var all interp.Diagnostics
	for _, d := range l.Diagnostics {
		if d.Severity == interp.SeverityError {
			all = append(all, d)
		}
	}
	if all == nil {
		return nil
	}
	return all
}

// Definitions restores the titles, unless there are errors.
func (l Loaded) Definitions() ([]*interp.Definition, error) {
	if err := l.Err(); err != nil {
		return nil, err
	}
	all := make([]*interp.Definition, len(l.Titles))
	for i, t := range l.Titles {
		var err error
		all[i], err = (interp.Library{}).Restore(t.Stored)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// Load evaluates and checks titles in a child process. Whatever is wrong with their text is among
// the Diagnostics. The error is for an unknown title, a file that cannot be opened, a process that
// fails, or the end of the context.
func Load(ctx context.Context, r Request) (Loaded, error) {
	var last loadAnswer
	err := loadJob.Run(ctx, r.Caps, r, func(a loadAnswer) { last = a })
	var runaway *Runaway
	switch {
	case errors.As(err, &runaway):
		return Loaded{Diagnostics: runaway.In(r.suspect())}, nil
	case err != nil:
		return Loaded{}, err
	case last.Unknown:
		return Loaded{}, fmt.Errorf("%w%s", interp.ErrNoTitle, last.Failure[len(interp.ErrNoTitle.Error()):])
	case last.Failure != "":
		return Loaded{}, errors.New(last.Failure)
	}
	return last.Loaded, nil
}

// suspect is the file to blame for a runaway, or the title's name if no file seems to declare it.
func (r Request) suspect() string {
	if r.File != "" {
		return r.Shown(r.File)
	}
	for _, dir := range r.Defs {
		place := Place{Dir: dir}
		for _, name := range filename.Titles(place.Folder().FS) {
			if place.Folder().Outline(name).MayDeclare(r.Title) {
				return place.Shown(name)
			}
		}
	}
	return r.Title
}

type loadAnswer struct {
	Loaded
	Failure string
	Unknown bool // Failure starts with the words of interp.ErrNoTitle
}

var loadJob = Job[Request, loadAnswer]{Name: "load", Work: func(r Request, answer func(loadAnswer)) {
	var a loadAnswer
	if err := r.load(&a.Loaded); err != nil && !errors.As(err, &a.Diagnostics) {
		a.Failure, a.Unknown = err.Error(), errors.Is(err, interp.ErrNoTitle)
	}
	answer(a)
}}

func init() { loadJob.Serve() }

func (r Request) load(into *Loaded) (err error) {
	found := make([]*interp.Definition, 1)
	if r.File == "" {
		found[0], err = r.Library().Find(r.Title)
	} else {
		found, err = r.Library().File(r.Folder(), r.File)
	}
	if err != nil {
		return err
	}
	for _, d := range found {
		stored, err := d.MarshalJSON()
		if err != nil {
			return err
		}
		into.Titles = append(into.Titles, Title{d.Info().Name, stored})
		if !r.Unchecked {
			into.Diagnostics = into.Diagnostics.With(d.Check())
		}
	}
	return nil
}
