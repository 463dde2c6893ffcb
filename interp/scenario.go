package interp

import (
	"errors"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
	"github.com/trestle18xx/trestle/interp/internal/tool/scenario"
)

// ScenarioSuffix ends the name of a file that holds scenario tests.
const ScenarioSuffix = load.ScenarioSuffix

// ScenarioResult is the outcome of one scenario. It passed if it has no failures.
type ScenarioResult struct {
	Name     string
	Failures Diagnostics
}

// Scenarios runs the scenario tests of one file. Their titles are looked for among any that are
// already loaded, then in its folder, and then in the library. The error is for a file, or a title,
// that does not load.
func (l Library) Scenarios(folder Folder, name string, loaded ...*Definition) ([]ScenarioResult, error) {
	file, err := load.Evaluate(folder.internal(), name, "#Scenarios")
	if err != nil {
		return nil, publicError(err)
	}
	var results []ScenarioResult
	r := scenarioRunner{library: l.with(folder), loaded: slices.Clip(loaded), copies: map[compiledFor]*rules.Compiler{}}
	for i, s := range scenario.Read(file.Root) {
		const mostPerCopy = 200 // scenarios add effect lists to a copy of the rules, which can hold only so many
		if i%mostPerCopy == 0 {
			clear(r.copies)
		}
		r.report = diag.Report{Sources: file.Sources}
		if err := r.run(s); err != nil {
			return nil, err
		}
		result := ScenarioResult{Name: s.Name}
		errors.As(publicError(r.report.Err()), &result.Failures)
		results = append(results, result)
	}
	return results, nil
}

// scenarioRunner runs the scenarios of a file in turn.
type scenarioRunner struct {
	library Library
	loaded  []*Definition
	// A scenario adds its own effects and expressions to the rules, so it runs on a copy of them.
	copies map[compiledFor]*rules.Compiler
	report diag.Report
}

type compiledFor struct {
	definition *Definition
	setup      string
}

func (r *scenarioRunner) run(s scenario.Scenario) error {
	d, err := r.find(s.Title)
	if err != nil {
		return err
	}
	setup := Setup{s.Players, s.Options}
	if err := d.allows(setup); err != nil {
		r.report.Add(s.Pos, "scenario", "%v", err)
		return nil
	}
	key := compiledFor{d, setup.sorted().String()}
	if r.copies[key] == nil {
		r.copies[key] = d.compile(setup.sorted(), &r.report)
		if r.report.Count() > 0 {
			_, err := d.Title(setup) // which places the mistakes
			return err
		}
	}
	s.Run(r.copies[key], &r.report)
	return nil
}

func (r *scenarioRunner) find(name diag.Text) (*Definition, error) {
	if i := slices.IndexFunc(r.loaded, func(d *Definition) bool { return d.IsNamed(name.S) }); i >= 0 {
		return r.loaded[i], nil
	}
	d, err := r.library.Find(name.S)
	if errors.Is(err, ErrNoTitle) {
		r.report.Unknown(name, "title", r.library.Names())
		return nil, publicError(r.report.Err())
	}
	r.loaded = append(r.loaded, d)
	return d, err
}
