package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/interp"
)

func scenarioCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "scenario RECORD [--at ID]", Short: "Write a scenario that sets up a position of a record",
		Args: needs("RECORD"), Example: "  trestle scenario game.json --at 80 > dividend" + interp.ScenarioSuffix}
	flags := addRecordFlags(c, t)
	at := addAtFlag(c, "the position after the action with this `ID`; 0 is the set-up (default: the end)")
	var options interp.ScenarioOptions
	c.Flags().IntVar(&options.From, "from", 0, "play the actions from this `ID` on (default: only the last turn)")
	c.Flags().StringVar(&options.Name, "name", "", "call the scenario `NAME`")
	c.RunE = flags.run(false, func(c *cobra.Command, args []string) error {
		g, err := flags.openAt(c, args[0], *at)
		if _, illegal := errors.AsType[*interp.ActionError](err); illegal && g != nil {
			return fmt.Errorf("%w; --at %d writes the position before it", err, g.Last().ID)
		} else if err != nil {
			return err
		}
		text, err := g.Scenario(options)
		if err != nil {
			return err
		}
		_, err = c.OutOrStdout().Write(text)
		return err
	})
	return c
}
