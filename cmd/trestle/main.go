// Trestle plays, replays and inspects titles.
package main

import (
	"os"

	"github.com/trestle18xx/trestle/internal/cli"
)

func main() { os.Exit(cli.Run(cli.Trestle(), os.Args[1:], os.Stdout, os.Stderr)) }
