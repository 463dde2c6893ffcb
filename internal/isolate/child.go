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
	debug.SetGCPercent(150)                           // the process is short-lived, and loading makes much garbage
	debug.SetMemoryLimit(heap.Ballast + o.Memory*3/4) // so that garbage alone never reaches the cap
	go watchHeap(heap.Ballast + o.Memory)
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

func watchHeap(limit int64) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for range time.Tick(watchEvery) {
		metrics.Read(samples)
		if samples[0].Value.Uint64()+samples[1].Value.Uint64() > uint64(limit) {
			os.Exit(statusMemory)
		}
	}
}
