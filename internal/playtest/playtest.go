// Package playtest has bots play a title many times, and reports what happened.
//
// A game is reduced to whole numbers, which are only ever added up. A report therefore depends
// on its plan alone, and not on how many cores there are or which game finishes first.
package playtest

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/trestle18xx/trestle/interp"
)

// MaxGames is the most games that a plan may ask for.
const MaxGames = 100_000

// Plan says what to play.
type Plan struct {
	Title *interp.Title
	// Versus, unless it is nil, is another version to compare with. It plays the same seeds.
	Versus *interp.Title
	// Games is how many each version plays. The first has the seed Seed, the next Seed+1, and so on.
	Games int
	Seed  int64
}

// Run plays a plan on all cores. Progress, unless it is nil, is told of each game that is done,
// one call at a time. A game that goes wrong is a [Failure] in the report. The error is for a bad
// plan, or is the context's.
func Run(ctx context.Context, plan Plan, progress func(done, total int)) (*Report, error) {
	if plan.Title == nil {
		return nil, errors.New("a playtest needs a title")
	}
	if plan.Games < 1 || plan.Games > MaxGames {
		return nil, fmt.Errorf("a playtest has from 1 to %d games, not %d", MaxGames, plan.Games)
	}
	tallies := []*tally{newTally(plan.Title)}
	if plan.Versus != nil {
		tallies = append(tallies, newTally(plan.Versus))
	}
	var (
		total   = plan.Games * len(tallies)
		begun   atomic.Int64
		workers sync.WaitGroup
		adding  sync.Mutex
		done    int
	)
	for range min(runtime.GOMAXPROCS(0), total) {
		workers.Go(func() {
			for i := int(begun.Add(1)) - 1; i < total; i = int(begun.Add(1)) - 1 {
				t, seed := tallies[i%len(tallies)], plan.Seed+int64(i/len(tallies))
				o := play(ctx, t.title, seed)
				if ctx.Err() != nil {
					return
				}
				adding.Lock()
				t.add(o)
				done++
				if progress != nil {
					progress(done, total)
				}
				adding.Unlock()
			}
		})
	}
	workers.Wait()
	if done < total {
		return nil, ctx.Err()
	}
	return newReport(plan, tallies), nil
}
