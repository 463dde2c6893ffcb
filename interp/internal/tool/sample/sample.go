// Package sample starts games of the built-in titles, for the tests of other packages.
package sample

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

// Library has the built-in titles.
var Library = load.Library{load.BuiltIn}

// Game starts a game of a title for three players.
func Game(t testing.TB, name string) *play.Game {
	d, err := Library.Find(name)
	require.NoError(t, err)
	report := &diag.Report{}
	spec := d.Merge(3, nil, report)
	compiler := rules.Compile(component.Resolve(spec, 3, nil, d.Pos, report), spec, &expr.Cache{}, nil, d.Pos, report)
	require.NoError(t, report.Err())
	g, err := play.New(compiler.Book, []builtin.Player{{ID: "A"}, {ID: "B"}, {ID: "C"}}, 1)
	require.NoError(t, err)
	return g
}
