// Package cores spreads pieces of work over the machine's cores.
package cores

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Most is the most pieces that should run at once, so that a large machine stays under the cap on memory.
const Most = 8

// Map does n pieces of work, up to some at once, and returns their results in order. A panic in one of them
// is raised again in the caller, with its stack. The caller can then recover it.
func Map[T any](n, atOnce int, work func(i int) T) []T {
	results := make([]T, n)
	var next atomic.Int64
	worker := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			results[i] = work(i)
		}
	}
	var others sync.WaitGroup
	var failure atomic.Pointer[string]
	for range min(n, atOnce, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(func() {
			defer func() {
				if p := recover(); p != nil {
					failure.Store(new(fmt.Sprintf("%v\n\n%s", p, debug.Stack())))
				}
			}()
			worker()
		})
	}
	defer func() {
		others.Wait()
		if p := failure.Load(); p != nil {
			panic(*p)
		}
	}()
	worker()
	return results
}

// MapAfterFirst is Map for work whose first piece fills the caches that the others read, and so is done alone.
func MapAfterFirst[T any](n int, work func(i int) T) []T {
	return append(Map(min(n, 1), 1, work), Map(max(n-1, 0), Most, func(i int) T { return work(i + 1) })...)
}
