package isolate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp"
)

// Request names titles to load.
type Request struct {
	Place
	// File is a title file of the place. Without one, Title is looked for in its Library.
	File, Title string
	// Preflight asks only whether they load. They are neither checked nor sent back.
	Preflight bool
	Caps      Caps
}

// Loaded is what became of a Request.
type Loaded struct {
	// Titles are those that loaded. Checking them may still have found errors.
	Titles []*interp.Definition
	// Diagnostics holds errors and warnings. Running past a cap is an error with the code "runaway".
	Diagnostics interp.Diagnostics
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

// Load evaluates and checks titles in a child process. Whatever is wrong with their text is among
// the Diagnostics. The error is for an unknown title, a file that cannot be opened, a process that
// fails, or the end of the context.
func Load(ctx context.Context, r Request) (Loaded, error) {
	return LoadInStages(ctx, r, func([]*interp.Definition) {})
}

// LoadInStages is Load that also shows a draft: the titles, as soon as one setup of each has compiled, and before they are checked.
func LoadInStages(ctx context.Context, r Request, draft func([]*interp.Definition)) (Loaded, error) {
	var last loadAnswer
	err := loadJob.Run(ctx, r.Caps, r, func(a loadAnswer) {
		a.Titles = append(last.Titles, a.Titles...)
		if last = a; a.Draft {
			draft(a.Titles)
		}
	})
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

// loadAnswer has any titles that no earlier one had.
type loadAnswer struct {
	Loaded
	Draft   bool
	Failure string
	Unknown bool // Failure starts with the words of interp.ErrNoTitle
}

var loadJob = Job[Request, loadAnswer]{Name: "load", Whole: true, Work: func(r Request, answer func(loadAnswer)) {
	var a loadAnswer
	if err := r.load(&a.Diagnostics, answer); err != nil && !errors.As(err, &a.Diagnostics) {
		a.Failure, a.Unknown = err.Error(), errors.Is(err, interp.ErrNoTitle)
	}
	answer(a)
}}

func init() { loadJob.Serve() }

func (r Request) load(findings *interp.Diagnostics, answer func(loadAnswer)) (err error) {
	found := make([]*interp.Definition, 1)
	if r.File == "" {
		found[0], err = r.Library().Find(r.Title)
	} else {
		found, err = r.Library().File(r.Folder(), r.File)
	}
	if err != nil || r.Preflight {
		return err
	}
	fails := func(d *interp.Definition) bool {
		_, err := d.Title(interp.Setup{Players: d.Info().MinPlayers})
		return err != nil
	}
	answer(loadAnswer{Loaded: Loaded{Titles: found}, Draft: !slices.ContainsFunc(found, fails)})
	for _, d := range found {
		*findings = findings.With(d.Check())
	}
	return nil
}
