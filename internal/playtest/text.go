package playtest

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/trestle18xx/trestle/internal/plain"
)

// mostFailures is how many failed games of a version are described. The JSON has them all.
const mostFailures = 10

// mostChanges is how many lines of differences a terminal is given.
const mostChanges = 40

var roles = [2]string{"variant", "base"}

// label tells a version from the other.
func (r *Report) label(version int) string {
	if len(r.Versions) == 1 {
		return r.Versions[0].Title
	}
	return fmt.Sprintf("%s (%s)", r.Versions[version].Title, roles[version])
}

func (r *Report) heading() string {
	switch v := r.Versions; {
	case len(v) == 1:
		return "Playtest of " + v[0].Title
	case v[0].Title == v[1].Title:
		return "Playtest of " + v[0].Title + ": the variant against its base"
	default:
		return "Playtest of " + v[0].Title + " against " + v[1].Title + ", its base"
	}
}

// changes words what the variant changes, from its base to it.
func (r *Report) changes() (lines []string) {
	if variant, base := r.Versions[0].Setup, r.Versions[1].Setup; variant.String() != base.String() {
		lines = append(lines, fmt.Sprintf("~ played with: %s -> %s", base, variant))
	}
	for _, d := range r.Changes {
		lines = append(lines, d.Lines()...)
	}
	if lines == nil {
		return []string{"Nothing: the two have the same components and rules."}
	}
	return lines
}

func (r *Report) method() string {
	text := "Figures in brackets are 95% confidence intervals."
	if len(r.Versions) > 1 {
		text += " A difference is marked as beyond chance only if it stands out among all the figures compared: " +
			"between like versions, at most one report in twenty marks any. An unmarked one may be real, and need more games."
	}
	return text
}

func (r *Report) summary(v Version) string {
	return fmt.Sprintf("%s; %d of %d games finished, from seed %d; digest %.19s", v.Setup, v.Finished, r.Games, r.Seed, v.Digest)
}

func (k Kind) number(x float64) string {
	if k == Rate {
		return fmt.Sprintf("%.1f%%", 100*x)
	}
	return fmt.Sprintf("%.1f", x)
}

func (r *Report) value(k Kind, e *Estimate) string {
	if e == nil {
		return "-"
	}
	return k.number(e.Value)
}

// interval also says how many games it rests on, unless that is all of them.
func (r *Report) interval(k Kind, e *Estimate) string {
	switch {
	case e == nil:
		return ""
	case e.Interval == nil:
		return "(1 game)"
	case e.Games < r.Games:
		return fmt.Sprintf("(%s to %s; %d games)", k.number(e.Interval[0]), k.number(e.Interval[1]), e.Games)
	}
	return fmt.Sprintf("(%s to %s)", k.number(e.Interval[0]), k.number(e.Interval[1]))
}

// change is the variant's figure less its base's.
func (k Kind) change(d *Difference) string {
	switch {
	case d == nil:
		return ""
	case k == Rate:
		return fmt.Sprintf("%+.1f points", 0-100*d.Value)
	}
	return fmt.Sprintf("%+.1f", 0-d.Value)
}

// Marked reports whether the versions differ in this figure by more than chance.
func (row Row) Marked() bool { return row.Difference != nil && row.Difference.BeyondChance }

// verdict lists the differences that are beyond chance.
func (r *Report) verdict() (lines []string) {
	for _, t := range r.Tables {
		for _, row := range t.Rows {
			if row.Marked() {
				lines = append(lines, fmt.Sprintf("%s, %s: %s in the variant, against %s in its base",
					t.Heading, row.Name, r.value(t.Kind, row.Estimates[0]), r.value(t.Kind, row.Estimates[1])))
			}
		}
	}
	return lines
}

// WriteText writes the report for a terminal. Of the track, it shows only the busiest hexes.
func (r *Report) WriteText(to io.Writer) error {
	var b strings.Builder
	if len(r.Versions) > 1 {
		plain.Fprintf(&b, "%s\n\nWhat the variant changes\n", r.heading())
		lines := r.changes()
		for _, line := range lines[:min(len(lines), mostChanges)] {
			plain.Fprintf(&b, "  %s\n", line)
		}
		if len(lines) > mostChanges {
			plain.Fprintf(&b, "  and %d more lines, which `trestle diff` and the HTML report have\n", len(lines)-mostChanges)
		}
		b.WriteString("\n")
	}
	for i, v := range r.Versions {
		if len(r.Versions) == 1 {
			plain.Fprintf(&b, "%s (%s)\n", r.label(i), r.summary(v))
		} else {
			plain.Fprintf(&b, "%s: %s\n", r.label(i), r.summary(v))
		}
	}
	plain.Fprintf(&b, "\n%s\n%s\n", r.Caveat, r.method())
	for i, v := range r.Versions {
		if len(v.Failures) > 0 {
			plain.Fprintf(&b, "\nGames that went wrong in %s: %d\n", r.label(i), len(v.Failures))
		}
		for _, f := range v.Failures[:min(len(v.Failures), mostFailures)] {
			plain.Fprintf(&b, "  seed %d: %s\n", f.Seed, f.Error)
		}
	}
	if lines := r.verdict(); len(r.Versions) > 1 {
		plain.Fprintf(&b, "\nDifferences beyond chance: %d\n", len(lines))
		for _, line := range lines {
			plain.Fprintf(&b, "  %s\n", line)
		}
	}
	for _, t := range r.Tables {
		if t.ID == track {
			t = busiest(t)
		}
		r.writeTable(&b, t)
	}
	for i, v := range r.Versions {
		plain.Fprintf(&b, "\nRules that never fired in %s: %d of %d\n", r.label(i), len(v.NeverFired), v.Rules)
		for _, rule := range v.NeverFired {
			plain.Fprintf(&b, "  %s %s (%s): %s\n", rule.Kind, rule.Name, rule.Pos, rule.Says)
		}
	}
	_, err := io.WriteString(to, b.String())
	return err
}

func busiest(t Table) Table {
	const shown = 10
	use := func(row Row) (sum float64) {
		for _, e := range row.Estimates {
			if e != nil {
				sum += e.Value
			}
		}
		return sum
	}
	t.Rows = slices.SortedStableFunc(slices.Values(t.Rows), func(a, b Row) int { return cmp.Compare(use(b), use(a)) })
	t.Rows, t.Says = t.Rows[:min(shown, len(t.Rows))], "The hexes that most often ended with a tile. The HTML report maps them all."
	return t
}

func (r *Report) writeTable(b *strings.Builder, t Table) {
	plain.Fprintf(b, "\n%s. %s\n", t.Heading, t.Says)
	var rows, aligned strings.Builder
	if len(r.Versions) > 1 {
		rows.WriteString("\t\tvariant\t\tbase\t\tchange\t\n")
	}
	for _, row := range t.Rows {
		plain.Fprintf(&rows, "\t%s\t", row.Name)
		for _, e := range row.Estimates {
			plain.Fprintf(&rows, "%s\t%s\t", r.value(t.Kind, e), r.interval(t.Kind, e))
		}
		rows.WriteString(t.Kind.change(row.Difference) + "\t")
		if row.Marked() {
			rows.WriteString("beyond chance")
		}
		rows.WriteString("\n")
	}
	columns := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	_, _ = io.WriteString(columns, rows.String()) // a Builder takes everything
	_ = columns.Flush()
	for line := range strings.Lines(aligned.String()) {
		b.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
}
