package tests

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestASecretShuffleUsesTheWholeOfALongSeed(t *testing.T) {
	d := builtIn(t, "1846")
	const long = 1<<52 + 1
	play := func(seed int64, options ...string) *interp.Game {
		title, err := d.Title(interp.Setup{Players: 3, Options: options})
		require.NoError(t, err)
		assert.Equal(t, options == nil, title.Seeds() > long)
		g, err := title.NewGame(seed)
		require.NoError(t, err)
		require.NoError(t, interp.NewBot(1, 0).Play(g, 12))
		return g
	}
	assert.Equal(t, play(1, "site_rules").Log(), play(long, "site_rules").Log())
	g := play(long)
	assert.NotEqual(t, play(1).Log(), g.Log())
	assert.NotEqual(t, play(long+1<<31).Log(), g.Log())

	record, err := g.Record()
	require.NoError(t, err)
	again, err := d.Replay(record)
	require.NoError(t, err)
	assert.Equal(t, g.Log(), again.Log())

	text, err := g.Scenario(interp.ScenarioOptions{})
	require.NoError(t, err)
	results, err := interp.Library{}.Scenarios(interp.Folder{FS: fstest.MapFS{"a.scenarios.cue": {Data: text}}}, "a.scenarios.cue", d)
	require.NoError(t, err)
	assert.Contains(t, string(text), `"4503599627370497"`)
	assert.Empty(t, results[0].Failures)
}
