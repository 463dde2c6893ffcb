package main

import (
	"fmt"
	"io"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/trace"
	"github.com/trestle18xx/trestle/interp"
)

// compareTrace replays a record for as long as its states are those of a trace.
func compareTrace(out io.Writer, r *interp.Record, replay *interp.Replay, path string) error {
	lines, err := trace.Read(path, r)
	if err != nil {
		return err
	}
	var follower trace.Follower
	for n, line := range lines {
		if err := replay.Through(n); err != nil {
			return err
		}
		state, err := replay.Game.State()
		if err != nil {
			return err
		}
		differences, err := follower.Compare(line, state)
		if err != nil {
			return err
		}
		if differences == nil {
			continue
		}
		after := "the set-up"
		if n > 0 {
			after = fmt.Sprintf("action %d (%.1000s)", r.Actions[n-1].ID, r.Actions[n-1])
		}
		cli.Say(out, "the state after %s differs from the trace:", after)
		for _, difference := range differences {
			cli.Say(out, "  %s", difference)
		}
		return cli.ErrFound
	}
	cli.Say(out, "all %d states agree with the trace", len(lines))
	return nil
}
