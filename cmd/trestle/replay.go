package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/interp"
)

func replayCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "replay RECORD", Short: "Replay a record with every rule checked, and print its result", Args: needs("RECORD")}
	flags := addRecordFlags(c, t)
	trace := c.Flags().Bool("trace", false, "print the state after each action, one JSON object a line")
	log := c.Flags().Bool("log", false, "print the game's log before the result")
	against := c.Flags().String("against", "", "stop at the first state that differs from those in the file `TRACE`")
	c.MarkFlagsMutuallyExclusive("trace", "log", "against")
	c.RunE = flags.run(true, func(c *cobra.Command, args []string) (err error) {
		r, replay, err := flags.open(c, args[0])
		if err != nil {
			return err
		}
		out := bufio.NewWriter(c.OutOrStdout())
		defer func() { err = cmp.Or(err, out.Flush()) }()
		if c.Flags().Changed("against") {
			return compareTrace(out, r, replay, *against)
		}
		if *trace {
			return printTrace(out, r, replay)
		}
		return printOutcome(out, r, replay, *log)
	})
	return c
}

func printTrace(out io.Writer, r *interp.Record, replay *interp.Replay) error {
	for n := 0; n <= len(r.Actions); n++ {
		var line struct {
			ID    interp.Number `json:"id"`
			State interp.State  `json:"state"`
		}
		if n > 0 {
			line.ID = r.Actions[n-1].ID
		}
		err := replay.Through(n)
		if err != nil {
			return err
		}
		line.State, err = replay.Game.State()
		if err != nil {
			return err
		}
		if err := writeJSON(out, line); err != nil {
			return err
		}
	}
	return nil
}

func printOutcome(out io.Writer, r *interp.Record, replay *interp.Replay, log bool) error {
	g, err := replay.Game, replay.Through(len(r.Actions))
	if log {
		for _, line := range g.Log() {
			cli.Say(out, "%s", line)
		}
	}
	if err != nil {
		return err
	}
	state, err := g.State()
	if err != nil {
		return err
	}
	name := g.Title().Definition().Info().Name
	if !g.Over() {
		cli.Say(out, "%s: unfinished after %s, in %s of phase %s, waiting for %s",
			name, countOf(r), state.Round, state.Phase, nameOf(g, state.Acting))
		return nil
	}
	cli.Say(out, "%s: finished after %s (%s)", name, countOf(r), g.EndReason())
	players := g.Players()
	slices.SortStableFunc(players, func(a, b interp.Player) int { return state.Result[b.ID] - state.Result[a.ID] })
	for _, p := range players {
		if worth, scored := state.Result[p.ID]; scored {
			cli.Say(out, "%7d  %s", worth, p.Name)
		}
	}
	return nil
}

// countOf says how many actions a record has, and how many are corrections, if any are.
func countOf(r *interp.Record) string {
	corrections := slices.DeleteFunc(slices.Clone(r.Actions), func(a interp.Action) bool { return !a.IsCorrection() })
	if len(corrections) == 0 {
		return fmt.Sprintf("%d actions", len(r.Actions))
	}
	return fmt.Sprintf("%d actions, %d of them by the referee", len(r.Actions), len(corrections))
}

// nameOf is a player's name, or any other entity's id.
func nameOf(g *interp.Game, id string) string {
	for _, p := range g.Players() {
		if p.ID == id {
			return p.Name
		}
	}
	return id
}
