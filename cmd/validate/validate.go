package main

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/check"
	"github.com/trestle18xx/trestle/internal/cli"
)

// validation is one use of the `validate` command.
type validation struct {
	check.Options
	format        string
	strict, watch bool
}

func command() *cobra.Command {
	c := &cobra.Command{
		Use:   "validate [PATH...]",
		Short: "Check title files",
		Long: `Check every title in some files or folders (default: defs), play a short game of each, and run
the scenario files beside them.

The exit status is 0 when all is well, 1 for a finding, and 2 for wrong use or unreadable input.`,
	}
	v, flags := &validation{}, c.Flags()
	cli.AddDefsFlag(c, &v.Defs)
	flags.BoolVar(&v.strict, "strict", false, "fail on warnings too")
	flags.StringVar(&v.format, "format", "text", "write findings in this `FORMAT`: "+strings.Join(check.Formats, ", "))
	flags.IntVar(&v.Playouts, "playouts", 0, "have the bot play `N` whole games of each title, going round its setups")
	flags.StringVar(&v.Save, "save", "playouts", "the `DIR` for the records of playouts that fail")
	flags.StringVar(&v.Records, "records", "", "replay the saved games in `DIR`, and report those that break or differ")
	flags.StringVar(&v.Baseline, "baseline", "", "the `PATH` of the titles before the edit, for --records (default: the built-in ones)")
	flags.BoolVar(&v.watch, "watch", false, "check again whenever a file is saved")
	c.RunE = func(c *cobra.Command, args []string) error {
		v.Paths = args
		if len(args) == 0 {
			v.Paths = []string{"defs"}
		}
		if err := cli.CheckDefs(v.Defs); err != nil {
			return err
		}
		if err := v.checkFlags(c); err != nil {
			return err
		}
		return v.run(c)
	}
	return c
}

func (v *validation) checkFlags(c *cobra.Command) error {
	const mostPlayouts = 100_000
	switch {
	case !slices.Contains(check.Formats, v.format):
		return cli.Usage(c, "there is no format %q; the choices are %s", v.format, strings.Join(check.Formats, ", "))
	case v.Playouts < 0 || v.Playouts > mostPlayouts:
		return cli.Usage(c, "--playouts takes a number from 0 to %d", mostPlayouts)
	case v.Baseline != "" && v.Records == "":
		return cli.Usage(c, "--baseline needs --records")
	}
	for _, path := range append([]string{cmp.Or(v.Baseline, ".")}, v.Paths...) {
		if _, err := os.Stat(path); err != nil {
			return err
		}
	}
	return nil
}

func (v *validation) run(c *cobra.Command) error {
	line := &cli.ProgressLine{To: c.ErrOrStderr()}
	if cli.IsTerminal(line.To) {
		v.Progress = line.Show
	}
	if !v.watch {
		report, err := check.Run(c.Context(), v.Options)
		line.Clear()
		if err != nil {
			return err
		}
		return v.show(c, report)
	}
	ctx, stop := cli.Interruptible(c)
	defer stop()
	check.Watch(ctx, v.Options, func(report *check.Report, err error) {
		line.Clear()
		if err == nil {
			err = v.show(c, report)
		}
		if err != nil && !errors.Is(err, cli.ErrFound) {
			cli.PrintError(line.To, c.Name(), err)
		}
		cli.Say(line.To, "checked at %s; waiting for a change\n", time.Now().Format(time.TimeOnly))
	})
	line.Clear()
	return nil
}

// show writes a report, and returns its verdict.
func (v *validation) show(c *cobra.Command, report *check.Report) error {
	colour := cli.IsTerminal(c.OutOrStdout()) && os.Getenv("NO_COLOR") == ""
	if err := report.Write(c.OutOrStdout(), v.format, colour); err != nil {
		return err
	}
	failures, warnings := report.Count(check.Error), report.Count(check.Warning)
	if failures+warnings > 0 && cli.IsTerminal(c.ErrOrStderr()) {
		cli.Say(c.ErrOrStderr(), "%s", report.Summary())
	}
	switch {
	case report.Unreadable != nil:
		all := []error{errors.New(report.Unreadable[0])}
		for _, line := range report.Unreadable[1:] {
			all = append(all, errors.New(c.Name()+": "+line))
		}
		return errors.Join(all...)
	case failures > 0 || v.strict && warnings > 0:
		return cli.ErrFound
	}
	return nil
}
