package interp

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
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
	// Game is as the script left it. It is nil if none could be started.
	Game *Game
}

// ScenarioOptions say how [Game.Scenario] writes a game.
type ScenarioOptions struct {
	// Name is the scenario's. The default gives the number of the last action.
	Name string
	// From is the id of an action that the script must play, with all after it. It always plays the last.
	From int
}

// ErrUnwritable is the error for a position that no scenario can be found for.
var ErrUnwritable = scenario.ErrUnwritable

// Scenario writes a scenario file whose script ends in the game's position, and passes. The script sets out the table as it
// stood at the start of a turn, and plays on from there, so it still runs once the rules have changed. It holds every secret.
func (g *Game) Scenario(o ScenarioOptions) ([]byte, error) {
	if g.play.Forked() {
		return nil, errors.New("a fork of a game has no scenario")
	}
	skipped, setup := len(g.play.History), g.title.Setup()
	for o.From > 0 && skipped > 0 && int(g.play.Played(skipped-1).ID) >= o.From {
		skipped--
	}
	capture, err := scenario.Of(g.play, skipped)
	if err != nil {
		return nil, publicError(err)
	}
	var seats []string
	for seat, p := range g.Players()[:setup.Players] {
		seats = append(seats, fmt.Sprintf("%c is %s", 'A'+seat, cmp.Or(p.Name, p.ID)))
	}
	return capture.File(scenario.Heading{Name: cmp.Or(o.Name, fmt.Sprintf("after action %d", g.Last().ID)),
		Says: "From a game in which " + builtin.Series(seats) + ".", Title: g.title.definition.def.Name,
		Players: setup.Players, Options: setup.Options, Seed: g.play.Seed})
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
	r := scenarioRunner{library: l.with(folder), loaded: slices.Clip(loaded), copies: map[*Title]*rules.Compiler{}}
	for i, s := range scenario.Read(file.Root) {
		const mostPerCopy = 200 // scenarios add effect lists to a copy of the rules, which can hold only so many
		if i%mostPerCopy == 0 {
			clear(r.copies)
		}
		r.report = diag.Report{Sources: file.Sources}
		game, err := r.run(s)
		if err != nil {
			return nil, err
		}
		result := ScenarioResult{Name: s.Name, Game: game}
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
	copies map[*Title]*rules.Compiler
	report diag.Report
}

func (r *scenarioRunner) run(s scenario.Scenario) (*Game, error) {
	d, err := r.find(s.Title)
	if err != nil {
		return nil, err
	}
	setup := Setup{s.Players, s.Options}
	if err := d.allows(setup); err != nil {
		r.report.Add(s.Pos, "scenario", "%v", err)
		return nil, nil
	}
	title, err := d.Title(setup)
	if err != nil {
		return nil, err
	}
	if r.copies[title] == nil {
		r.copies[title] = title.compiler.Fork(&r.report)
	}
	game := s.Run(r.copies[title], &r.report)
	if game == nil {
		return nil, nil
	}
	return &Game{title: d.titleOf(title.setup, r.copies[title]), play: game}, nil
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
