package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/importer"
	"github.com/trestle18xx/trestle/internal/starter"
	"github.com/trestle18xx/trestle/internal/textfile"
	"github.com/trestle18xx/trestle/interp"
)

const reportWidth = 110

func importCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "import FILE.json",
		Short: "Turn a game of 18xx Maker into a title",
		Long: `Write a game of 18xx Maker as a title on the standard packs, and report the rules that are left to write,
what had to be assumed, and what could not be read. The report is also at the end of the title's file.

FILE can be - for stdin. No file is ever overwritten.`,
		Args: needs("FILE.json"),
	}
	var options importer.Options
	dir := c.Flags().String("dir", ".", "the folder `DIR` to write in, which is made if need be")
	c.Flags().StringVar(&options.Name, "name", "", "call the title `NAME`, and not what the file does")
	c.Flags().StringVar(&options.Map, "map", "", "the name or number of the `MAP` to take, if the file has several")
	c.RunE = func(c *cobra.Command, args []string) error {
		if *dir == "" {
			return cli.Usage(c, "--dir cannot be empty")
		}
		options.Name = strings.TrimSpace(options.Name)
		if err := starter.CheckName(options.Name); err != nil && c.Flags().Changed("name") {
			return cli.Usage(c, "%v", err)
		}
		data, err := readMakerFile(c.InOrStdin(), args[0])
		if err != nil {
			return err
		}
		options.Untitled = strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0]))
		title, err := importer.Import(data, options)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		if err := checkImportFits(*dir, title); err != nil {
			return fmt.Errorf("%w; nothing was written. Give another --dir or --name", err)
		}
		if err := writeTitleFiles(c, *dir, []starter.File{title.File}); err != nil {
			return err
		}
		return sayReport(c, filepath.Join(*dir, title.File.Path), title)
	}
	return c
}

func readMakerFile(from io.Reader, path string) ([]byte, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		from = file
	}
	return textfile.Read(from, importer.MaxBytes+1)
}

// checkImportFits refuses a folder that has the title's file, or its name.
func checkImportFits(dir string, title importer.Title) error {
	if _, err := os.ReadDir(dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("--dir needs a folder: %w", err)
	}
	path := filepath.Join(dir, title.File.Path)
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists", path)
	}
	return checkNameIsFree(dir, title.Name)
}

func sayReport(c *cobra.Command, path string, title importer.Title) error {
	out := c.OutOrStdout()
	for _, line := range title.Report.Lines(reportWidth) {
		cli.Say(out, "%s", line)
	}
	cli.Say(out, "")
	switch {
	case slices.ContainsFunc(title.Findings, func(d interp.Diagnostic) bool { return d.Severity == interp.SeverityError }):
		return cli.Finding(fmt.Errorf("%s has errors that must be put right before it is played; `validate` lists them", path))
	case len(title.Findings) == 1:
		cli.Say(out, "%s can be played. `validate` has a warning about it.", title.Name)
	case len(title.Findings) > 1:
		cli.Say(out, "%s can be played. `validate` has %d warnings about it.", title.Name, len(title.Findings))
	default:
		cli.Say(out, "%s can be played.", title.Name)
	}
	return nil
}
