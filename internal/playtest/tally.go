package playtest

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp"
)

// metric is one row of one table.
type metric struct{ table, row string }

type ruleKey struct{ kind, name string }

// tally adds up the games of one version.
type tally struct {
	title    *interp.Title
	parts    interp.Components
	finished int
	samples  map[metric]sample
	fired    map[ruleKey]bool
	failures []Failure
}

func newTally(t *interp.Title) *tally {
	return &tally{title: t, parts: t.Components(), samples: map[metric]sample{}, fired: map[ruleKey]bool{}, failures: []Failure{}}
}

func (t *tally) add(o outcome) {
	for _, rule := range o.fired {
		t.fired[ruleKey{rule.Kind, rule.Name}] = true
	}
	if o.err != nil {
		t.failures = append(t.failures, Failure{o.seed, o.err.Error()})
		return
	}
	t.finished++
	for f, reading := range o.readings {
		t.samples[f] = t.samples[f].with(reading)
	}
}

// seen lists the rows of a table that some game had a reading for.
func (t *tally) seen(table string) (rows []string) {
	for f := range t.samples {
		if f.table == table {
			rows = append(rows, f.row)
		}
	}
	slices.Sort(rows)
	return rows
}

func (t *tally) version() Version {
	d := t.title.Definition()
	v := Version{Title: d.Info().Name, Digest: d.Digest(), Setup: t.title.Setup(), Finished: t.finished, Failures: t.failures,
		NeverFired: []interp.Rule{}, title: t.title}
	v.Setup.Options = append([]string{}, v.Setup.Options...)
	slices.SortFunc(v.Failures, func(a, b Failure) int { return cmp.Compare(a.Seed, b.Seed) })
	for _, rule := range t.title.Rules() {
		v.Rules++
		if !t.fired[ruleKey{rule.Kind, rule.Name}] {
			v.NeverFired = append(v.NeverFired, rule)
		}
	}
	return v
}
