package interp

import (
	"errors"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/load"
	"github.com/trestle18xx/trestle/interp/internal/scenario"
)

// ScenarioSuffix ends the name of a file that holds scenario tests.
const ScenarioSuffix = load.ScenarioSuffix

// ScenarioResult is the outcome of one scenario. It passed if it has no failures.
type ScenarioResult struct {
	Name     string
	Failures Diagnostics
}

// Scenarios runs the scenario tests of one file. Their titles are looked for in its folder, and
// then in the library. The error is for a file, or a title, that does not load.
func (l Library) Scenarios(folder Folder, name string) ([]ScenarioResult, error) {
	file, err := load.Evaluate(folder.internal(), name, "#Scenarios")
	if err != nil {
		return nil, err
	}
	var results []ScenarioResult
	definitions := map[string]*Definition{}
	for _, s := range scenario.Read(file.Root) {
		report := &diag.Report{Sources: file.Sources}
		d := definitions[s.Title.S]
		if d == nil {
			if d, err = l.with(folder).Find(s.Title.S); errors.Is(err, ErrNoTitle) {
				report.Unknown(s.Title, "title", l.with(folder).Names())
				return nil, report.Err()
			} else if err != nil {
				return nil, err
			}
			definitions[s.Title.S] = d
		}
		if err := d.run(s, report); err != nil {
			return nil, err
		}
		result := ScenarioResult{Name: s.Name}
		errors.As(report.Err(), &result.Failures)
		results = append(results, result)
	}
	return results, nil
}

func (d *Definition) run(s scenario.Scenario, report *diag.Report) error {
	setup := Setup{s.Players, s.Options}
	if err := d.allows(setup); err != nil {
		report.Add(s.Pos, "scenario", "%v", err)
		return nil
	}
	if _, err := d.Title(setup); err != nil {
		return err
	}
	// A scenario adds its own effects and expressions to the rules, so it needs its own copy of them.
	s.Run(d.compile(setup, report), report)
	return nil
}
