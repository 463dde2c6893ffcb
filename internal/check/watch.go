package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trestle18xx/trestle/internal/filename"
)

// pollEvery is how often Watch looks. Looking, unlike being notified, works on every file system
// and with editors that save by renaming.
const pollEvery = 200 * time.Millisecond

// Watch runs the check, and again after each change to its files, until the context ends. A change
// stops a run that is under way.
func Watch(ctx context.Context, o Options, show func(*Report, error)) {
	for ctx.Err() == nil {
		seen := o.stamp()
		run, changed := context.WithCancel(ctx)
		go func() {
			defer changed()
			for time.Sleep(pollEvery); run.Err() == nil && o.stamp() == seen; {
				time.Sleep(pollEvery)
			}
		}()
		if report, err := Run(run, o); run.Err() == nil {
			show(report, err)
		}
		<-run.Done()
	}
}

// stamp changes whenever a file that a run reads does.
func (o Options) stamp() string {
	var files []string
	if o.Records != "" {
		records := recordWalk
		records.skipped = []string{filepath.Base(o.Save)}
		files, _ = records.under(o.Records) // a folder that is missing has no files
	}
	for _, path := range slices.Concat(o.Paths, o.Defs, []string{o.Baseline}) {
		if isFolder(path) && !isPackFolder(path) {
			found, _ := walk{ending: filename.CUE}.under(path)
			files = slices.Concat(files, found, cueFiles(path)) // the latter has linked pack folders too
		} else if path != "" {
			place, _ := o.PlaceOf(path)
			files = slices.Concat(files, []string{path}, cueFiles(place.Dir))
		}
	}
	var stamp strings.Builder
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			fmt.Fprintln(&stamp, file, info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp.String()
}
