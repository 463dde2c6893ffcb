package main

import (
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/lsp"
)

func lspCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "lsp", Short: "Serve diagnostics, hover and completion to an editor over stdio", Args: needs()}
	c.Flags().Bool("stdio", true, "accepted because some editors pass it; there is no other transport")
	c.RunE = func(c *cobra.Command, _ []string) error {
		_, err := t.library()
		for i := 0; i < len(t.dirs) && err == nil; i++ {
			t.dirs[i], err = filepath.Abs(t.dirs[i])
		}
		if err == nil {
			err = lsp.Serve(c.Context(), c.InOrStdin(), c.OutOrStdout(), t.dirs, cli.Version())
		}
		if errors.Is(err, lsp.ErrAbrupt) {
			return cli.Finding(err) // the protocol asks for status 1
		}
		return err
	}
	return c
}
