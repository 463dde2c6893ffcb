package cli

import (
	"fmt"
	"runtime/metrics"
	"time"

	"github.com/trestle18xx/trestle/interp"
)

// Caps on loading one file. A shipped title takes under a second and 100 MB.
const (
	loadTime   = 10 * time.Second
	loadMemory = 600 << 20
)

// capped gives up on work that runs past the caps. CUE's evaluation cannot be stopped, so the work
// goes on in the background, and the command must soon exit.
func capped[T any](file string, work func() (T, error)) (T, error) {
	type outcome struct {
		result T
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		result, err := work()
		done <- outcome{result, err}
	}()
	tick, start, before := time.NewTicker(10*time.Millisecond), time.Now(), memoryInUse()
	defer tick.Stop()
	for {
		var nothing T
		select {
		case o := <-done:
			return o.result, o.err
		case <-tick.C:
			if time.Since(start) > loadTime {
				return nothing, overLimit(file, fmt.Sprintf("%v of time", loadTime))
			}
			if memoryInUse() > before+loadMemory {
				return nothing, overLimit(file, fmt.Sprintf("%d MB of memory", loadMemory>>20))
			}
		}
	}
}

func memoryInUse() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() + samples[1].Value.Uint64()
}

func overLimit(file, limit string) error {
	return interp.Diagnostics{{Pos: interp.Pos{File: file, Line: 1, Column: 1}, Code: "runaway", Message: "evaluating the file ran past the limit of " + limit}}
}
