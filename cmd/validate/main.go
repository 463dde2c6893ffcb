// Validate checks title files.
package main

import (
	"os"

	"github.com/trestle18xx/trestle/internal/cli"
)

func main() { os.Exit(cli.Run(command(), os.Args[1:], os.Stdout, os.Stderr)) }
