package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// AddDefsFlag gives a command and its subcommands the --defs flag.
func AddDefsFlag(c *cobra.Command, dirs *[]string) {
	c.PersistentFlags().StringArrayVar(dirs, "defs", nil, "a `DIR` of titles that add to or override the built-in ones")
}

// CheckDefs returns an error unless every value of --defs is a folder that can be read.
func CheckDefs(dirs []string) error {
	for _, dir := range dirs {
		if _, err := os.ReadDir(dir); err != nil {
			return fmt.Errorf("--defs needs a folder: %w", err)
		}
	}
	return nil
}
