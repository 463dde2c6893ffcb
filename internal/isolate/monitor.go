package isolate

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strconv"
	"sync/atomic"
	"time"
)

func overMemory(limit int64) *Runaway { return &Runaway{fmt.Sprintf("%d MB of memory", limit>>20)} }

// monitor waits for a child to pass a cap, or for the context to end. It backs up the child's check
// of its own memory, which one huge copy can starve.
func monitor(ctx context.Context, pid int, caps Caps, answered *atomic.Int64) error {
	const (
		program = 48 << 20 // the binary's own pages
		// A child that has had little of the processor is on a busy machine, and gets longer.
		graceFactor = 4
	)
	var seenAnswers int64
	since, workedThen := time.Now(), time.Duration(0)
	for ; ctx.Err() == nil; time.Sleep(2 * watchEvery) {
		worked, resident, known := usageOf(pid)
		if n := answered.Load(); n != seenAnswers {
			seenAnswers, since, workedThen = n, time.Now(), worked
		}
		starved := known && worked-workedThen < caps.Time/graceFactor
		if silent := time.Since(since); silent > caps.Time && !starved || silent > graceFactor*caps.Time {
			return &Runaway{fmt.Sprintf("%v of time", caps.Time)}
		}
		if resident > caps.Memory+program && !raceDetector {
			return overMemory(caps.Memory)
		}
	}
	return ctx.Err()
}

// usageOf reads a process's processor time and resident bytes. Only Linux tells.
func usageOf(pid int) (worked time.Duration, resident int64, known bool) {
	const user, system, pages, tick = 11, 12, 21, 10 * time.Millisecond // fields after the name; see proc(5)
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if err != nil || len(fields) <= pages {
		return 0, 0, false
	}
	number := func(i int) int64 {
		n, _ := strconv.ParseInt(string(fields[i]), 10, 64)
		return n
	}
	return time.Duration(number(user)+number(system)) * tick, number(pages) * int64(os.Getpagesize()), true
}
