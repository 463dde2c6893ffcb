package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/proof"
	"github.com/trestle18xx/trestle/interp"
)

func showCommand(t *titles) *cobra.Command {
	c := &cobra.Command{
		Use:   "show TITLE",
		Short: "Print a proof sheet: a title's components, and every rule in force",
		Args:  needs("TITLE"),
	}
	flags := addSetupFlags(c, t)
	asJSON := c.Flags().Bool("json", false, "print a JSON object of {info, setup, components, entries, chapters}")
	c.RunE = func(c *cobra.Command, args []string) error {
		title, err := flags.title(c, args[0])
		if err != nil {
			return err
		}
		if !*asJSON {
			return proof.Write(c.OutOrStdout(), title)
		}
		book, components := title.Rulebook(), title.Components()
		upgrades := title.Upgrades()
		for i, tile := range components.Tiles {
			components.Tiles[i].Upgrades = upgrades[tile.Name]
		}
		return writeJSON(c.OutOrStdout(), struct {
			Info       interp.Info       `json:"info"`
			Setup      interp.Setup      `json:"setup"`
			Components interp.Components `json:"components"`
			Entries    []interp.Entry    `json:"entries"`
			Chapters   []interp.Chapter  `json:"chapters"`
		}{title.Definition().Info(), title.Setup(), components, title.Entries(), book.Chapters()})
	}
	return c
}

func titlesCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "titles", Short: "List the titles that can be named", Args: needs()}
	c.RunE = func(c *cobra.Command, _ []string) error {
		l, err := t.library()
		if err != nil {
			return err
		}
		for _, name := range slices.Sorted(slices.Values(l.Names())) {
			cli.Say(c.OutOrStdout(), "%s", name)
		}
		return l.Duplicates()
	}
	return c
}
