package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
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
		if g.Over() {
			cli.Say(c.ErrOrStderr(), "the game is over")
		}
		if *asJSON {
			return writeJSON(c.OutOrStdout(), moves)
		}
		for _, m := range moves {
			line := m.Action.String()
			if r := m.Range; r != nil && r.Max > r.Min {
				line += fmt.Sprintf("  (%s from %d to %d, in steps of %d)", r.Field, r.Min, r.Max, r.Step)
			}
			cli.Say(c.OutOrStdout(), "%s", line)
		}
		return nil
	})
	return c
}
