// Package check is the work of `validate`, which the language server shares.
//
// The named paths are sorted into units: a title file with its scenario files. Each unit is checked
// in a child process (package isolate), so that a runaway file costs one finding and no more. Units
// run side by side, and their results are joined in the order of their names.
package check

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/trestle18xx/trestle/internal/isolate"
)

// children is how many units are checked at once. Two at their cap on memory stay under 1 GB, and
// each uses every core.
const children = 2

// Options say what to check, and how far.
type Options struct {
	// Paths are files and folders.
	Paths []string
	// Defs are further folders in which to look for titles that are extended or tested.
	Defs []string
	// Unsaved holds text that stands in for files, by path.
	Unsaved map[string][]byte
	// Playouts is the number of whole games to play of each title, and Save is where the records of
	// failed ones go.
	Playouts int
	Save     string
	// Records is a folder of saved games, and Baseline a file or folder with the titles' earlier versions.
	Records, Baseline string
	Caps              isolate.Caps
	// Progress receives a line about the current work. It may be called from several goroutines.
	Progress func(doing string)
}

// Run checks some paths. The error is for paths that cannot be listed, a Save that would overwrite
// an input, and the end of the context.
func Run(ctx context.Context, o Options) (*Report, error) {
	units, foreign, err := o.units()
	if err != nil {
		return nil, err
	}
	report := &Report{}
	for _, file := range foreign {
		report.Passed = append(report.Passed, file+": left alone, as it is no title, scenario file or pack")
	}
	games, err := savedGames(o.Records, report)
	if err != nil {
		return nil, err
	}
	if err := o.protectInputs(units, games); err != nil {
		return nil, err
	}
	results := make([]result, len(units))
	var group errgroup.Group
	group.SetLimit(children)
	for i, u := range units {
		u.Playouts, u.Games, u.Baseline = o.Playouts, games, o.Baseline
		if o.Baseline != "" {
			u.Place = u.Comparing(u.name(), o.Baseline)
		}
		group.Go(func() error {
			results[i] = o.isolated(ctx, u)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	replayed, written := map[string]bool{}, map[string]int{}
	for _, r := range results {
		o.save(&r, written)
		report.join(r.Report)
		for _, path := range r.Replayed {
			replayed[path] = true
		}
	}
	if left := len(games) - len(replayed); len(replayed) > 0 && left > 0 {
		report.Passed = append(report.Passed, fmt.Sprintf("%s: left out %s of other titles", o.Records, counted(left, "record")))
	} else if left > 0 && report.Count(Error) == 0 {
		report.Unreadable = append(report.Unreadable, o.Records+" holds no record of the titles that were checked")
	}
	return report, nil
}

// isolated checks a unit in a child process. A scenario file that runs away is blamed and left out.
func (o Options) isolated(ctx context.Context, u unit) result {
	var blamed Report
	for {
		var r result
		open := map[string]int{}
		err := job.Run(ctx, o.Caps, u, func(n message) {
			open[n.File] += n.Open
			if open[n.File] == 0 {
				delete(open, n.File)
			}
			if n.Doing != "" && o.Progress != nil {
				o.Progress(n.Doing)
			}
			if n.Result != nil {
				r = *n.Result
			}
		})
		suspects := slices.Sorted(maps.Keys(open))
		var runaway *isolate.Runaway
		switch {
		case err == nil:
		case !errors.As(err, &runaway) || len(suspects) == 0:
			blamed.Unreadable = append(blamed.Unreadable, fmt.Sprintf("%s: %v", u.Shown(u.name()), err))
		case len(suspects) > 1 && !u.Serial:
			u.Serial = true
			continue
		default:
			blamed.add(runaway.In(u.Shown(suspects[0])))
			if suspects[0] != u.name() && u.drop(suspects[0]) {
				continue
			}
		}
		r.join(blamed)
		return r
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
