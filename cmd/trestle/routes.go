package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/interp"
)

// audit is one run of a game against the best. ID and Recorded are absent for a run yet to be made.
type audit struct {
	ID       *int   `json:"id"`
	Company  string `json:"company"`
	Recorded *int   `json:"recorded"`
	Best     int    `json:"best"`
	Optimal  bool   `json:"optimal"`
}

type routesFlags struct {
	*recordFlags
	at          *int
	all, asJSON bool
	budget      int
}

func routesCommand(t *titles) *cobra.Command {
	c := &cobra.Command{
		Use:   "routes RECORD",
		Short: "Find the best run at a point of a record, or audit all its runs",
		Args:  needs("RECORD"),
	}
	f := routesFlags{recordFlags: addRecordFlags(c, t)}
	f.at = addAtFlag(c, "the run that is action `ID`, or that the game waits for after it (default: the end)")
	c.Flags().BoolVar(&f.all, "all", false, "for each run of the game, compare what was earned with the best")
	c.Flags().BoolVar(&f.asJSON, "json", false,
		"print one {id, company, recorded, best, optimal} a line; without --all it also has bound and routes")
	c.Flags().IntVar(&f.budget, "budget", 0, "the most `STEPS` of work for one search (default: 100 million)")
	c.MarkFlagsMutuallyExclusive("all", "at")
	c.RunE = f.run(false, func(c *cobra.Command, args []string) error {
		if f.budget < 0 {
			return cli.Usage(c, "--budget cannot be negative")
		}
		r, replay, err := f.open(c, args[0])
		if err != nil {
			return err
		}
		if f.all {
			return f.auditAll(c, r, replay)
		}
		return f.one(c, r, replay)
	})
	return c
}

// search finds the best run before the record's action n, and what that one earns. If n is -1, it
// finds the one that the game waits for.
func (f routesFlags) search(c *cobra.Command, r *interp.Record, replay *interp.Replay, n int) (a audit, best interp.Run, err error) {
	if n >= 0 {
		if err := replay.Through(n); err != nil {
			return a, best, err
		}
		if err := replay.Ready(); err != nil {
			return a, best, err
		}
	}
	best, err = replay.Game.BestRun(c.Context(), f.budget)
	a = audit{Company: string(best.Action.Entity), Best: best.Revenue, Optimal: best.Optimal}
	if n < 0 {
		return a, best, err
	}
	recorded, illegal := replay.Earned()
	if illegal != nil {
		return a, best, illegal
	}
	id := int(r.Actions[n].ID)
	a.ID, a.Recorded = &id, &recorded
	return a, best, err
}

func (f routesFlags) one(c *cobra.Command, r *interp.Record, replay *interp.Replay) error {
	done, err := position(r, *f.at)
	if err != nil {
		return err
	}
	n := -1
	if *f.at != whole && done > 0 && isRun(r.Actions[done-1]) {
		n = done - 1
	} else if done < len(r.Actions) && isRun(r.Actions[done]) {
		n = done
	} else if err := replay.Through(done); err != nil {
		return err
	}
	a, best, err := f.search(c, r, replay, n)
	if errors.Is(err, interp.ErrNoRun) {
		return fmt.Errorf("%w there; --all lists the record's runs", err)
	} else if err != nil {
		return err
	}
	if f.asJSON {
		return writeJSON(c.OutOrStdout(), struct {
			audit
			Bound  int            `json:"bound"`
			Routes []interp.Route `json:"routes"`
		}{a, best.Bound, best.Action.Routes})
	}
	printRun(c.OutOrStdout(), a, best)
	return nil
}

func isRun(a interp.Action) bool { return a.Type == "run_routes" }

func printRun(out io.Writer, a audit, best interp.Run) {
	verdict := "proved best"
	if !best.Optimal {
		verdict = fmt.Sprintf("not proved best; no run earns more than %d", best.Bound)
	}
	cli.Say(out, "%s can earn %d (%s)", a.Company, a.Best, verdict)
	for _, route := range best.Action.Routes {
		cli.Say(out, "%7d  %s: %s", *route.Revenue, route.Train, strings.Join(route.Hexes, "-"))
	}
	if extra := best.Action.ExtraRevenue; extra != nil && *extra != 0 {
		cli.Say(out, "%7d  for the whole run", *extra)
	}
	if a.Recorded != nil {
		cli.Say(out, "action %d earned %d", *a.ID, *a.Recorded)
	}
}

func (f routesFlags) auditAll(c *cobra.Command, r *interp.Record, replay *interp.Replay) error {
	out, runs, short, lost := c.OutOrStdout(), 0, 0, 0
	if !f.asJSON {
		cli.Say(out, "%6s  %-8s %8s %6s", "action", "company", "recorded", "best")
	}
	for n, action := range r.Actions {
		if !isRun(action) {
			continue
		}
		a, _, err := f.search(c, r, replay, n)
		if err != nil {
			return err
		}
		var notes []string
		runs++
		if a.Best > *a.Recorded {
			short++
			lost += a.Best - *a.Recorded
			notes = append(notes, fmt.Sprintf("%d short", a.Best-*a.Recorded))
		}
		if !a.Optimal {
			notes = append(notes, "not proved best")
		}
		if !f.asJSON {
			row := fmt.Sprintf("%6d  %-8s %8d %6d  %s", *a.ID, a.Company, *a.Recorded, a.Best, strings.Join(notes, ", "))
			cli.Say(out, "%s", strings.TrimRight(row, " "))
		} else if err := writeJSON(out, a); err != nil {
			return err
		}
	}
	if !f.asJSON {
		cli.Say(out, "%d of %d runs fell short, by %d in all", short, runs, lost)
	}
	return replay.Through(len(r.Actions))
}
