package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/proof"
	"github.com/trestle18xx/trestle/interp"
)

type diffFlags struct {
	*titles
	both  interp.Setup
	sides [2]interp.Setup
}

func diffCommand(t *titles) *cobra.Command {
	c := &cobra.Command{
		Use: "diff A B", Short: "Show what differs between two titles, setups or versions of a file", Args: needs("A", "B"),
		Long: `Show what differs between two titles, setups or versions of a file. Only what is in force counts.

An option that only one of the two has applies to that one. If A and B are the same, --option applies
to B alone, and so shows what the option changes. Unless a player count is given, every count that both take is compared.`,
	}
	f := diffFlags{titles: t}
	c.Flags().IntVar(&f.both.Players, "players", 0, "compare both at `N` players")
	c.Flags().StringArrayVar(&f.both.Options, "option", nil, "switch on the option `NAME`")
	for i, side := range []string{"a", "b"} {
		c.Flags().IntVar(&f.sides[i].Players, "players-"+side, 0, "take that one at `N` players")
		c.Flags().StringArrayVar(&f.sides[i].Options, "option-"+side, nil, "switch on the option `NAME` in that one")
	}
	asJSON := c.Flags().Bool("json", false, "print a JSON array of {table, key, change, says, fields, players}")
	c.RunE = func(c *cobra.Command, args []string) error {
		t.compared = args
		pairs, err := f.pairs(args)
		if err != nil {
			return err
		}
		all := proof.DiffAll(pairs)
		if *asJSON {
			return writeJSON(c.OutOrStdout(), append([]proof.Difference{}, all...))
		}
		for _, d := range all {
			for _, line := range d.Lines() {
				cli.Say(c.OutOrStdout(), "%s", line)
			}
		}
		if len(all) == 0 {
			cli.Say(c.ErrOrStderr(), "they do not differ")
		}
		return nil
	}
	return c
}

func hasOption(d *interp.Definition, id string) bool {
	return slices.ContainsFunc(d.Info().Options, func(o interp.Option) bool { return o.ID == id })
}

// pairs sets the two titles up at each player count to be compared.
func (f diffFlags) pairs(args []string) (pairs [][2]*interp.Title, err error) {
	var d [2]*interp.Definition
	for i := range d {
		d[i], err = f.find(args[i])
		if err != nil {
			return nil, err
		}
	}
	for _, id := range f.both.Options {
		inA, inB := hasOption(d[0], id), hasOption(d[1], id)
		if inA && d[0].Digest() != d[1].Digest() {
			f.sides[0].Options = append(f.sides[0].Options, id)
		}
		if inB || !inA {
			f.sides[1].Options = append(f.sides[1].Options, id)
		}
	}
	a, b := d[0].Info(), d[1].Info()
	least, most := max(a.MinPlayers, b.MinPlayers), min(a.MaxPlayers, b.MaxPlayers)
	if given := cmp.Or(f.both.Players, f.sides[0].Players, f.sides[1].Players); given != 0 {
		least, most = given, given
	} else if least > most {
		f.sides[0].Players, f.sides[1].Players, most = min(a.MaxPlayers, least), min(b.MaxPlayers, least), least
	}
	var failure error
	for players := least; players <= most; players++ {
		var pair [2]*interp.Title
		for i := range pair {
			pair[i], err = d[i].Title(interp.Setup{Players: cmp.Or(f.sides[i].Players, players), Options: f.sides[i].Options})
			failure = cmp.Or(failure, err)
			if cli.IsFinding(err) {
				return nil, err
			}
		}
		if pair[0] != nil && pair[1] != nil { // an option may not suit every count
			pairs = append(pairs, pair)
		}
	}
	if pairs == nil {
		return nil, failure
	}
	return pairs, nil
}
