package isolate

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/trestle18xx/trestle/internal/heap"
)

const (
	maxStack   = 64 << 20
	watchEvery = 10 * time.Millisecond
)

// The exit statuses of a child, apart from 0 and the runtime's 2.
const (
	statusBroken = 1
	statusMemory = 3
)

// Serve does the job and exits, if this process was started for it. The package that declares a
// job calls this from an init function.
func (j Job[Q, A]) Serve() {
	if os.Getenv(jobVariable) != j.Name {
		return
	}
	var o jobInput[Q]
	exitOn(gob.NewDecoder(os.Stdin).Decode(&o))
	debug.SetMaxStack(maxStack)
	debug.SetGCPercent(-1) // watchHeap says when to collect
	debug.SetMemoryLimit(collectAt(0, o.Memory))
	go watchHeap(o.Memory)
	go func() { // off the thread that initialisation holds, which is slow to switch from
		var mu sync.Mutex
		out := bufio.NewWriter(os.Stdout)
		answers := gob.NewEncoder(out)
		j.Work(o.Question, func(a A) {
			mu.Lock()
			defer mu.Unlock()
			exitOn(errors.Join(answers.Encode(a), out.Flush()))
		})
		os.Exit(0)
	}()
	_, _ = io.Copy(io.Discard, os.Stdin) // until the parent has gone
	os.Exit(statusBroken)
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(statusBroken)
	}
}

// collectAt is the size of heap at which to collect. The process is short-lived, and most titles are done before it has made much
// garbage. That alone must never reach the cap.
func collectAt(live, most int64) int64 {
	return heap.Ballast + min(max(heap.FirstPart, 2*live), most*3/4)
}

func watchHeap(most int64) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"},
		{Name: "/gc/heap/live:bytes"}}
	var live int64
	for range time.Tick(watchEvery) {
		metrics.Read(samples)
		if int64(samples[0].Value.Uint64()+samples[1].Value.Uint64()) > heap.Ballast+most {
			os.Exit(statusMemory)
		}
		if now := int64(samples[2].Value.Uint64()) - heap.Ballast; now != live {
			live = now
			debug.SetMemoryLimit(collectAt(live, most))
		}
	}
}
