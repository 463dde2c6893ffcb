package playtest

import (
	"slices"

	"github.com/trestle18xx/trestle/internal/proof"
	"github.com/trestle18xx/trestle/interp"
)

// format is the version of a Report's JSON.
const format = 1

const caveat = "These are bots' results, not people's. The bots follow general 18xx habits and know nothing of this title's strategy, " +
	"so use the figures to find broken rules and to compare versions, and not as proof of balance."

// Report is what a playtest found. It can be stored as JSON.
type Report struct {
	Format int    `json:"format"`
	Caveat string `json:"caveat"`
	Games  int    `json:"games"`
	Seed   int64  `json:"seed"`
	// Versions has the plan's title, and then any that it was compared with.
	Versions []Version `json:"versions"`
	// Changes has what the first version, the variant, has otherwise than the second, its base.
	Changes []proof.Difference `json:"changes,omitempty"`
	Tables  []Table            `json:"tables"`
}

// Version is one title that was played.
type Version struct {
	Title  string       `json:"title"`
	Digest string       `json:"digest"`
	Setup  interp.Setup `json:"setup"`
	// Finished counts the games that ended by the rules. The tables are of those alone.
	Finished int       `json:"finished"`
	Failures []Failure `json:"failures"`
	// Rules counts those that could fire.
	Rules      int           `json:"rules"`
	NeverFired []interp.Rule `json:"never_fired"`

	title *interp.Title
}

// Failure is a game that got stuck, broke an invariant, met a faulty rule or did not end.
type Failure struct {
	Seed  int64  `json:"seed"`
	Error string `json:"error"`
}

// Kind is what the figures of a Table are.
type Kind string

// The kinds. A Rate is a share of games, from 0 to 1.
const (
	Mean Kind = "mean"
	Rate Kind = "rate"
)

// Table answers one question.
type Table struct {
	ID      string `json:"id"`
	Heading string `json:"heading"`
	Says    string `json:"says"`
	Kind    Kind   `json:"kind"`
	Rows    []Row  `json:"rows"`
}

// Row is one figure.
type Row struct {
	Name string `json:"name"`
	// Estimates has one for each version, which is nil if that version has nothing to measure.
	Estimates []*Estimate `json:"estimates"`
	// Difference is nil unless two versions have enough games to be compared.
	Difference *Difference `json:"difference,omitempty"`
}

// Failed reports whether any game went wrong.
func (r *Report) Failed() bool {
	return slices.ContainsFunc(r.Versions, func(v Version) bool { return len(v.Failures) > 0 })
}

func newReport(plan Plan, tallies []*tally) *Report {
	r := &Report{Format: format, Caveat: caveat, Games: plan.Games, Seed: plan.Seed}
	for _, t := range tallies {
		r.Versions = append(r.Versions, t.version())
	}
	if plan.Versus != nil {
		r.Changes = proof.DiffAll([][2]*interp.Title{{plan.Versus, plan.Title}})
		// What is on the box does not bear on the games.
		r.Changes = slices.DeleteFunc(r.Changes, func(d proof.Difference) bool { return d.Table == "title" })
	}
	var differences []*Difference
	for _, q := range tableSpecs {
		table := q.build(tallies)
		for _, row := range table.Rows {
			if row.Difference != nil {
				differences = append(differences, row.Difference)
			}
		}
		r.Tables = append(r.Tables, table)
	}
	markSignificant(differences)
	return r
}

func (q tableSpec) build(tallies []*tally) Table {
	var all, seen []string
	has := make([][]string, len(tallies))
	for _, t := range tallies {
		seen = union(seen, t.seen(q.id))
	}
	for i, t := range tallies {
		has[i] = seen
		if q.rows != nil {
			has[i] = q.rows(t)
		}
		all = union(all, has[i])
	}
	table := Table{ID: q.id, Heading: q.heading, Says: q.says, Kind: q.kind, Rows: []Row{}}
	for _, name := range all {
		if q.id == track && !slices.Contains(seen, name) {
			continue
		}
		row, samples := Row{Name: name}, make([]sample, len(tallies))
		for i, t := range tallies {
			if slices.Contains(has[i], name) {
				samples[i] = t.samples[metric{q.id, name}]
				if q.kind == Rate {
					samples[i].n = t.finished
				}
			}
			row.Estimates = append(row.Estimates, samples[i].estimate(q.kind))
		}
		if len(samples) == 2 {
			row.Difference = compare(q.kind, samples[0], samples[1])
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
