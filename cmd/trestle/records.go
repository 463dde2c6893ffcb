package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/check"
	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/interp"
)

// recordFlags say how to open a record.
type recordFlags struct {
	*titles
	title         string
	with, without []string
	opened        *interp.Replay
}

func addRecordFlags(c *cobra.Command, t *titles) *recordFlags {
	f := &recordFlags{titles: t}
	c.Flags().StringVar(&f.title, "title", "", "play the record under this `TITLE`, and not the one that it names")
	c.Flags().StringArrayVar(&f.with, "option", nil, "switch on the option `NAME`, whatever the record says")
	c.Flags().StringArrayVar(&f.without, "no-option", nil, "switch off the option `NAME`, whatever the record says")
	return f
}

// run makes a command's work end with the remarks about its record, which may explain a failure.
// With strict set, a finding among them is the command's error.
func (f *recordFlags) run(strict bool, work func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(c *cobra.Command, args []string) error {
		err := work(c, args)
		if f.opened == nil {
			return err
		}
		var findings []string
		for _, r := range f.opened.Review() {
			if r.Finding && strict && err == nil {
				findings = append(findings, r.Says)
			} else {
				cli.Say(c.ErrOrStderr(), "warning: %s", r.Says)
			}
		}
		if findings != nil {
			return cli.Finding(errors.New(strings.Join(findings, "; ")))
		}
		return err
	}
}

func readRecord(c *cobra.Command, path string) (*interp.Record, error) {
	if path != "-" {
		return check.ReadRecord(path)
	}
	r, err := interp.ReadRecord(c.InOrStdin())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// open reads a record, and sets its game up.
func (f *recordFlags) open(c *cobra.Command, path string) (*interp.Record, *interp.Replay, error) {
	r, err := readRecord(c, path)
	if err != nil {
		return nil, nil, err
	}
	find, name := f.named, string(r.Title) // a record's title is never a path
	if f.title != "" {
		find, name = f.find, f.title
	}
	d, err := find(name)
	if f.title == "" && errors.Is(err, interp.ErrNoTitle) {
		return nil, nil, cli.WithAdvice(err, "For a title of your own, add --title FILE or --defs DIR")
	} else if err != nil {
		return nil, nil, err
	}
	setup, err := f.setup(d, r)
	if err != nil {
		return nil, nil, err
	}
	t, err := d.Title(setup)
	if err != nil {
		return nil, nil, err
	}
	f.opened, err = t.ReplayAnyway(r)
	return r, f.opened, err
}

func (f *recordFlags) setup(d *interp.Definition, r *interp.Record) (interp.Setup, error) {
	s := d.SetupOf(r)
	for _, id := range f.without {
		if slices.Contains(f.with, id) {
			return s, fmt.Errorf("%s is given to both --option and --no-option", id)
		}
		if !slices.Contains(s.Options, id) && !hasOption(d, id) {
			return s, fmt.Errorf("%s has no option %q", d.Info().Name, id)
		}
	}
	s.Options = append(slices.DeleteFunc(s.Options, func(id string) bool { return slices.Contains(f.without, id) }), f.with...)
	return s, nil
}

// whole is the value of --at that means the end of the record.
const whole = math.MinInt

func addAtFlag(c *cobra.Command, doc string) *int {
	at := c.Flags().Int("at", whole, doc)
	c.Flags().Lookup("at").DefValue = "0" // so that help shows no default
	return at
}

// position counts a record's actions up to the last one with an id. Id 0 is the set-up.
func position(r *interp.Record, id int) (int, error) {
	if id == whole {
		return len(r.Actions), nil
	}
	for i, a := range slices.Backward(r.Actions) {
		if int(a.ID) == id {
			return i + 1, nil
		}
	}
	if id != 0 {
		return 0, fmt.Errorf("the record has no action %d, or it was undone; the last before that is %d", id, idBefore(r, id))
	}
	return 0, nil
}

// idBefore gives the greatest of a record's ids that is less than one, or 0 for the set-up.
func idBefore(r *interp.Record, id int) (before int) {
	for _, a := range r.Actions {
		if int(a.ID) < id {
			before = max(before, int(a.ID))
		}
	}
	return before
}

// openAt replays a record through the action with an id.
func (f *recordFlags) openAt(c *cobra.Command, path string, id int) (*interp.Game, error) {
	r, replay, err := f.open(c, path)
	if err != nil {
		return nil, err
	}
	n, err := position(r, id)
	if err != nil {
		return nil, err
	}
	return replay.Game, replay.Through(n)
}

// writeJSON writes a value on one line.
func writeJSON[T any](to io.Writer, v T) error {
	encoder := json.NewEncoder(plain.JSON(to))
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
