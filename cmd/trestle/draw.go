package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/check"
	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/draw"
	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/internal/plain"
)

type drawFlags struct {
	*recordFlags
	at        *int
	players   int
	what, out string
	print     bool
}

func drawCommand(t *titles) *cobra.Command {
	c := &cobra.Command{
		Use:   "draw TITLE|RECORD",
		Short: "Draw the map, tiles or market of a title or a game as SVG, or print a whole set",
		Args:  needs("TITLE or RECORD"),
	}
	f := &drawFlags{recordFlags: addRecordFlags(c, t)}
	f.at = addAtFlag(c, "draw a record's position after the action with this `ID`; 0 is the set-up (default: the end)")
	c.Flags().IntVar(&f.players, "players", 0, "draw a title for `N` players (default: four, or the nearest that it takes)")
	c.Flags().StringVar(&f.what, "what", "", "the `PICTURE`: map (the default), tiles or market. "+
		"--print also takes trains, privates, certificates, charters, tokens, aid or game (its default for a title)")
	c.Flags().StringVarP(&f.out, "output", "o", "", "write to `FILE` (default: stdout)")
	c.Flags().BoolVar(&f.print, "print", false, "make true-size pages: FILE.svg, FILE-2.svg and so on, or all in one FILE.html")
	c.RunE = f.run(false, func(c *cobra.Command, args []string) error {
		what, err := f.subject(args[0])
		if err != nil {
			return cli.Usage(c, "%v", err)
		}
		kind := strings.ToLower(filepath.Ext(f.out))
		switch {
		case f.print && kind != ".svg" && kind != ".html":
			return cli.Usage(c, "--print needs -o FILE.svg or -o FILE.html")
		case !f.print && kind != ".svg" && kind != "":
			return cli.Usage(c, "the picture is SVG, so it cannot be written to %s", f.out)
		}
		inputs := f.titles.inputs(args[0])
		if namesRecord(args[0]) {
			inputs = f.inputs(c, args[0])
		}
		if err := inputs.CheckOutputs("-o", f.out); err != nil && f.out != "-" {
			return err
		}
		scene, err := f.scene(c, args[0])
		switch {
		case err != nil:
			return err
		case f.print:
			return printPages(c, inputs, f.out, scene, what)
		case f.out == "" || f.out == "-":
			_, err = io.WriteString(c.OutOrStdout(), plain.Document(string(scene.SVG(what))))
			return err
		}
		return os.WriteFile(f.out, scene.SVG(what), 0o666)
	})
	return c
}

func (f *drawFlags) subject(arg string) (draw.Subject, error) {
	switch {
	case f.what == "" && f.print && !namesRecord(arg):
		return draw.Set, nil
	case f.what == "":
		return draw.Map, nil
	case f.print:
		return draw.ParsePrinted(f.what)
	}
	what, err := draw.ParseSubject(f.what)
	if _, unprinted := draw.ParsePrinted(f.what); err != nil && unprinted == nil {
		err = fmt.Errorf("%w, or add --print", err)
	}
	return what, err
}

func printPages(c *cobra.Command, inputs *check.Inputs, out string, scene *draw.Scene, what draw.Subject) error {
	pages, err := scene.Pages(what)
	if err != nil {
		return err
	}
	if filename.Has(out, ".html") {
		return os.WriteFile(out, scene.Booklet(what, pages), 0o666)
	}
	return writePages(c, inputs, out, pages)
}

// namesRecord tells a record from a title: it is stdin, or a file that is not CUE.
func namesRecord(arg string) bool {
	info, err := os.Stat(arg)
	return arg == "-" || filename.Has(arg, filename.JSON) || err == nil && !info.IsDir() && !filename.Has(arg, filename.CUE)
}

func (f *drawFlags) scene(c *cobra.Command, arg string) (*draw.Scene, error) {
	if !namesRecord(arg) {
		for _, flag := range []string{"at", "title", "no-option"} {
			if c.Flags().Changed(flag) {
				return nil, cli.Usage(c, "--%s is for a record, and %s names a title", flag, arg)
			}
		}
		setup := setupFlags{titles: f.titles}
		setup.setup.Players, setup.setup.Options = f.players, f.with
		title, err := setup.title(c, arg)
		if err != nil {
			return nil, err
		}
		return draw.OfTitle(title), nil
	}
	if c.Flags().Changed("players") {
		return nil, cli.Usage(c, "--players is for a title, and %s names a record", arg)
	}
	r, replay, err := f.open(c, arg)
	if err != nil {
		return nil, err
	}
	n, err := position(r, *f.at)
	if err != nil {
		return nil, err
	}
	if err := replay.Through(n); err != nil {
		return nil, err
	}
	scene, err := draw.OfGame(replay.Game)
	if err == nil && n > 0 {
		scene.Routes = r.Actions[n-1].Routes
	}
	return scene, err
}

// writePages writes each page to a file of its own, and lists the files. It writes none if any would overwrite an input.
func writePages(c *cobra.Command, inputs *check.Inputs, first string, pages [][]byte) error {
	names, ext := []string{first}, filepath.Ext(first)
	for n := 2; n <= len(pages); n++ {
		names = append(names, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(first, ext), n, ext))
	}
	if err := inputs.CheckOutputs("-o", names...); err != nil {
		return err
	}
	for i, page := range pages {
		if err := os.WriteFile(names[i], page, 0o666); err != nil {
			return err
		}
		cli.Say(c.OutOrStdout(), "%s", names[i])
	}
	return nil
}
