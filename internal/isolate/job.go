// Package isolate runs work on titles in a child process, under caps on time and memory.
//
// CUE's evaluation cannot be stopped, and can overflow the stack, so a program that must outlive a
// bad file has a copy of itself evaluate it. The copy learns from its environment which [Job] to
// serve, and does so while its packages initialise. So any binary that links a job can run it, a
// test binary included. [Load] is the job that loads and checks one title file.
package isolate

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"github.com/trestle18xx/trestle/interp"
)

// jobVariable names the job of a child process.
const jobVariable = "TRESTLE_CHILD_JOB"

// Caps bound a child process. A zero field takes its default.
type Caps struct {
	// Time is how long the child may go without an answer.
	Time time.Duration
	// Memory is in bytes.
	Memory int64
}

// The default caps.
const (
	DefaultTime   = 10 * time.Second
	DefaultMemory = 450 << 20
)

// Runaway is the error for work that was stopped at a cap.
type Runaway struct {
	// Limit names the cap, as in "10s of time".
	Limit string
}

func (r *Runaway) Error() string { return "evaluating the file ran past the limit of " + r.Limit }

// In blames a file.
func (r *Runaway) In(file string) interp.Diagnostics {
	return interp.Diagnostics{{Pos: interp.Pos{File: file, Line: 1, Column: 1}, Code: "runaway", Message: r.Error()}}
}

// Job is work that turns a question into a series of answers. Both travel as gobs.
type Job[Q, A any] struct {
	Name string
	// Work runs in the child. It may call answer from several goroutines.
	Work func(question Q, answer func(A))
	// Whole says that the cap on time is for all its answers together.
	Whole bool
}

type jobInput[Q any] struct {
	Question Q
	Memory   int64
}

// Run does the job in a child process, and calls onAnswer with each answer as it comes. The error is a
// [*Runaway], the context's, or a failure of the process.
func (j Job[Q, A]) Run(ctx context.Context, caps Caps, question Q, onAnswer func(A)) error {
	if os.Getenv(jobVariable) != "" {
		return fmt.Errorf("the job %s was started inside a child process", j.Name)
	}
	caps = Caps{cmp.Or(caps.Time, DefaultTime), cmp.Or(caps.Memory, DefaultMemory)}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd, err := self(ctx)
	if err != nil {
		return err
	}
	var stderr prefixBuffer
	cmd.Env, cmd.Stderr = append(os.Environ(), jobVariable+"="+j.Name), &stderr
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr); err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	var answered atomic.Int64
	go func() { stop(monitor(ctx, cmd.Process.Pid, caps, &answered)) }()

	broken := gob.NewEncoder(in).Encode(jobInput[Q]{question, caps.Memory})
	for answers := gob.NewDecoder(out); broken == nil; {
		var a A
		if broken = answers.Decode(&a); broken != nil {
			break
		}
		if !j.Whole {
			answered.Add(1)
		}
		onAnswer(a)
	}
	if !errors.Is(broken, io.EOF) {
		_ = in.Close() // which ends the child
	}
	switch err, output := cmd.Wait(), string(stderr); {
	case err == nil && errors.Is(broken, io.EOF):
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case cmd.ProcessState.ExitCode() == statusMemory || strings.Contains(output, "out of memory"):
		return overMemory(caps.Memory)
	case strings.Contains(output, "stack overflow"):
		return &Runaway{fmt.Sprintf("%d MB of stack: something nests or refers to itself too deeply", maxStack>>20)}
	default:
		first, _, _ := strings.Cut(output, "\n")
		return fmt.Errorf("the process that evaluates titles failed (%w): %s", cmp.Or(err, broken), first)
	}
}

// self is a command that runs this binary again. Linux can do so even after an upgrade has replaced the file.
func self(ctx context.Context) (*exec.Cmd, error) {
	const running = "/proc/self/exe"
	path, err := os.Executable()
	cmd := exec.CommandContext(ctx, path)
	if _, missing := os.Stat(running); missing == nil {
		cmd.Path = running
	}
	return cmd, err
}

// prefixBuffer keeps the start of what is written to it.
type prefixBuffer []byte

func (o *prefixBuffer) Write(p []byte) (int, error) {
	const kept = 4 << 10
	*o = append(*o, p[:min(len(p), kept-len(*o))]...)
	return len(p), nil
}
