package check

import (
	"context"
	"path/filepath"
	"slices"
	"sync"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/watch"
)

// Watch runs the check, and again after each change to its files, until the context ends. A change
// stops a run that is under way.
func Watch(ctx context.Context, o Options, show func(*Report, error)) {
	watcher := watch.New(o.watched)
	for ctx.Err() == nil {
		run, stop := context.WithCancel(ctx)
		var waiting sync.WaitGroup
		waiting.Go(func() {
			defer stop()
			watcher.Wait(run)
		})
		if report, err := Run(run, o); run.Err() == nil {
			show(report, err)
		}
		waiting.Wait()
	}
}

// watched lists the files that a run reads, each keyed by its own path.
func (o Options) watched() map[string]string {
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
	paths := make(map[string]string, len(files))
	for _, file := range files {
		paths[file] = file
	}
	return paths
}
