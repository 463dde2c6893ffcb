// Trestle plays, replays and inspects titles.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
)

func main() { os.Exit(cli.Run(rootCommand(), os.Args[1:], os.Stdout, os.Stderr)) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "trestle",
		Short: "Play, replay and inspect 18xx titles that are written in CUE",
		Long: `Play, replay and inspect 18xx titles that are written in CUE.

A TITLE is a built-in name in any case or spacing, a path, or PATH:NAME for a file with several.
A RECORD is a game in the format of 18xx.games, or - for stdin.`,
	}
	titles := addTitleFlags(root)
	root.AddCommand(lspCommand(titles))
	root.AddCommand(replayCommand(titles), movesCommand(titles), selfplayCommand(titles), scenarioCommand(titles))
	root.AddCommand(titlesCommand(titles), showCommand(titles), diffCommand(titles), explainCommand(titles), routesCommand(titles))
	root.AddCommand(playtestCommand(titles))
	root.AddCommand(drawCommand(titles))
	root.AddCommand(newCommand(titles), importCommand())
	root.AddCommand(serveCommand(titles))
	return root
}

// needs demands exactly the named arguments.
func needs(names ...string) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) < len(names) {
			return cli.Usage(c, "%s is missing", names[len(args)])
		}
		if len(args) > len(names) {
			return cli.Usage(c, "unexpected argument %q", args[len(names)])
		}
		return nil
	}
}
