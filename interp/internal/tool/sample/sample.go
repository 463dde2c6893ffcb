// Package sample starts games of the built-in titles, for the tests of other packages.
package sample

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Library has the built-in titles.
var Library = load.Library{load.BuiltIn}

// Game starts a game of a title for three players, A, B and C.
func Game(t testing.TB, name string) *play.Game {
	d, err := Library.Find(name)
	require.NoError(t, err)
	v, err := start(t, d, nil)
	require.NoError(t, err)
	return v.Game
}

// Variant is a game whose title a test has added to.
type Variant struct {
	*play.Game
	t        testing.TB
	compiler *rules.Compiler
	report   *diag.Report
}

// Extend starts a game of a built-in title with some more entries, in CUE. The error lists their mistakes.
func Extend(t testing.TB, base, entries string, hooks map[string]rules.Hook) (Variant, error) {
	text := fmt.Sprintf("titles: V: {language: 1, extends: %q, players: {min: 3, max: 3}\n%s\n}", base, entries)
	all, err := Library.File(load.Folder{FS: fstest.MapFS{"v.cue": {Data: []byte(text)}}}, "v.cue")
	require.NoError(t, err)
	return start(t, all[0], hooks)
}

func start(t testing.TB, d *def.Definition, hooks map[string]rules.Hook) (Variant, error) {
	v := Variant{t: t, report: &diag.Report{}}
	spec := d.Merge(3, nil, v.report)
	title := new(component.Cache).Resolve(spec, 3, nil, d.Pos, v.report)
	v.compiler = rules.Compile(title, spec, expr.SharedCache(), hooks, d.Pos, v.report)
	err := v.report.Err()
	if err == nil {
		v.Game, err = play.New(v.compiler.Book, []builtin.Player{{ID: "A", Name: "A"}, {ID: "B", Name: "B"}, {ID: "C", Name: "C"}}, 1)
	}
	return v, err
}

// Copy gives a test a game of its own.
func (v Variant) Copy(t testing.TB) Variant {
	v.t, v.Game = t, v.Clone()
	return v
}

// Value describes the value of an expression, or gives the message of its fault, which is charged to the rule `test`.
func (v Variant) Value(cel string) string {
	x := v.compiler.Expr(&rules.Rule{Kind: "the", Name: "test"}, diag.Text{S: cel}, nil)
	require.NoError(v.t, v.report.Err(), cel)
	result, err := v.Evaluate(x, nil)
	if err != nil {
		return err.Error()
	}
	return v.World.Describe(result)
}

// Call runs the effects of a helper, and then starts a round, unless its name is empty.
func (v Variant) Call(helper, round string) error {
	i, index := slices.IndexFunc(v.compiler.Spec.Helpers, func(h def.Function) bool { return h.Key == helper }), -1
	require.GreaterOrEqual(v.t, i, 0, "no helper %s", helper)
	if round != "" {
		index = v.compiler.RoundIndex(diag.Text{S: round})
	}
	effects := v.compiler.Effects(&rules.Rule{Kind: "helper", Name: helper}, v.compiler.Spec.Helpers[i].Do, nil)
	require.NoError(v.t, v.report.Err())
	return v.Arrange(effects, nil, index)
}

// Act makes a player's action that is written in shorthand.
func (v Variant) Act(shorthand string) error {
	a, err := record.ParseShorthand(shorthand)
	require.NoError(v.t, err)
	a.EntityType = "player"
	return v.Apply(a)
}
