package main

import (
	"bytes"
	"cmp"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/check"
	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/interp"
)

// setupFlags choose a player count and options.
type setupFlags struct {
	*titles
	setup interp.Setup
}

func addSetupFlags(c *cobra.Command, t *titles) *setupFlags {
	f := &setupFlags{titles: t}
	c.Flags().IntVar(&f.setup.Players, "players", 0, "how many play, `N` (default: four, or the nearest that the title takes)")
	c.Flags().StringArrayVar(&f.setup.Options, "option", nil, "switch on the option `NAME`")
	return f
}

func (f *setupFlags) title(c *cobra.Command, arg string) (*interp.Title, error) {
	d, err := f.find(arg)
	if err != nil {
		return nil, err
	}
	setup := f.setup
	if !c.Flags().Changed("players") {
		setup.Players = max(d.Info().MinPlayers, min(4, d.Info().MaxPlayers))
	}
	return d.Title(setup)
}

func selfplayCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "selfplay TITLE", Short: "Have the bot play a whole game, and print its record", Args: needs("TITLE")}
	flags := addSetupFlags(c, t)
	seed := c.Flags().Int64("seed", 1, "the seed `S` of the game and of the bot")
	c.RunE = func(c *cobra.Command, args []string) error {
		title, err := flags.title(c, args[0])
		if err != nil {
			return err
		}
		g, err := title.NewGame(*seed)
		if err != nil {
			return err
		}
		if err = interp.NewBot(*seed, check.Exploring).Finish(g); err != nil {
			err = cli.Finding(err) // the record still shows how the game got there
		}
		r, unwritten := g.Record()
		var text bytes.Buffer
		if unwritten == nil {
			unwritten = r.Write(&text)
		}
		if unwritten == nil {
			_, unwritten = text.WriteTo(plain.JSON(c.OutOrStdout()))
		}
		return cmp.Or(err, unwritten)
	}
	return c
}
