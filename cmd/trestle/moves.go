package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/interp"
)

func movesCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "moves RECORD", Short: "List what is legal at a point of a record", Args: needs("RECORD")}
	flags := addRecordFlags(c, t)
	at := addAtFlag(c, "the position after the action with this `ID`; 0 is the set-up (default: the end)")
	asJSON := c.Flags().Bool("json", false, "print a JSON array of {name, says, action, range}")
	c.RunE = flags.run(false, func(c *cobra.Command, args []string) error {
		g, err := flags.openAt(c, args[0], *at)
		if err != nil {
			return err
		}
		moves, err := g.Moves()
		if err != nil {
			return err
		}
		moves = distinct(moves)
		if g.Over() {
			cli.Say(c.ErrOrStderr(), "the game is over")
		}
		if *asJSON {
			return writeJSON(c.OutOrStdout(), moves)
		}
		for _, m := range moves {
			cli.Say(c.OutOrStdout(), "%s", moveLine(m))
		}
		return nil
	})
	return c
}

func moveLine(m interp.Move) string {
	if r := m.Range; r != nil && r.Max > r.Min {
		return fmt.Sprintf("%s  (%s from %d to %d, in steps of %d)", m.Action, r.Field, r.Min, r.Max, r.Step)
	}
	return m.Action.String()
}

// distinct keeps the first of the moves that are one action, as when two steps offer a move. That is the one that the action makes.
func distinct(moves []interp.Move) []interp.Move {
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(moves, func(m interp.Move) bool {
		key := [2]string{m.Action.EntityType, moveLine(m)}
		again := seen[key]
		seen[key] = true
		return again
	})
}
