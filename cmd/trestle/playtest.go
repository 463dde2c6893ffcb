package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/playtest"
)

func playtestCommand(t *titles) *cobra.Command {
	c := &cobra.Command{Use: "playtest TITLE", Short: "Have bots play many games, and report how they went", Args: needs("TITLE"),
		Example: "  trestle playtest mine.cue --games 200 --vs old/mine.cue --html report.html"}
	flags := addSetupFlags(c, t)
	var plan playtest.Plan
	c.Flags().IntVar(&plan.Games, "games", 100, "play `N` games of each version")
	c.Flags().Int64Var(&plan.Seed, "seed", 1, "the seed `S` of the first game")
	versus := c.Flags().String("vs", "", "compare with its base, the title `OTHER`, with the same players and options")
	page := c.Flags().String("html", "", "also write the report, with its map, to `FILE`")
	asJSON := c.Flags().Bool("json", false, "print the report as JSON")
	c.RunE = func(c *cobra.Command, args []string) (err error) {
		if plan.Games < 1 || plan.Games > playtest.MaxGames {
			return cli.Usage(c, "--games is from 1 to %d, not %d", playtest.MaxGames, plan.Games)
		}
		t.compared = []string{args[0], *versus}
		if err := t.inputs(t.compared...).CheckOutputs("--html", *page); err != nil {
			return err
		}
		plan.Title, err = flags.title(c, args[0])
		if err != nil {
			return err
		}
		if c.Flags().Changed("vs") {
			other, err := t.find(*versus)
			if err != nil {
				return err
			}
			plan.Versus, err = other.Title(plan.Title.Setup())
			if err != nil {
				return err
			}
		}
		if c.Flags().Changed("html") {
			if err := checkWritable(*page); err != nil {
				return fmt.Errorf("--html: %w", err)
			}
		}
		debug.SetGCPercent(300) // games make much garbage and keep little, so this saves a tenth of the time
		report, err := playGames(c, plan)
		if err != nil {
			return err
		}
		return showPlaytest(c, report, *page, *asJSON)
	}
	return c
}

// checkWritable finds out before a long run whether its result could be saved. It changes nothing.
func checkWritable(path string) error {
	_, missing := os.Lstat(path)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err := f.Close(); err != nil || !errors.Is(missing, fs.ErrNotExist) {
		return err
	}
	return os.Remove(path)
}

func playGames(c *cobra.Command, plan playtest.Plan) (*playtest.Report, error) {
	ctx, stop := cli.Interruptible(c)
	defer stop()
	var progress func(done, total int)
	if line := (&cli.ProgressLine{To: c.ErrOrStderr()}); cli.IsTerminal(line.To) {
		progress = func(done, total int) { line.Show(fmt.Sprintf("%d of %d games played", done, total)) }
		defer line.Clear()
	}
	report, err := playtest.Run(ctx, plan, progress)
	if err != nil && ctx.Err() != nil {
		return nil, errors.New("the playtest was interrupted, and no report is written")
	}
	return report, err
}

func showPlaytest(c *cobra.Command, report *playtest.Report, page string, asJSON bool) (err error) {
	if page != "" {
		var html bytes.Buffer
		err = report.WriteHTML(&html)
		if err == nil {
			err = os.WriteFile(page, html.Bytes(), 0o666)
		}
	}
	if asJSON {
		err = errors.Join(err, writeJSON(c.OutOrStdout(), report))
	} else {
		err = errors.Join(err, report.WriteText(c.OutOrStdout()))
	}
	if err == nil && report.Failed() {
		return cli.Finding(errors.New("some games went wrong; the report gives their seeds"))
	}
	return err
}
