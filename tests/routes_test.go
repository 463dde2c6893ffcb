package tests

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// eachRun calls f with the position before each run of a game.
func eachRun(t testing.TB, game sharedGame, f func(g *interp.Game, run interp.Action)) {
	title, record := game.open(t)
	replay, err := title.Replay(record)
	require.NoError(t, err)
	for n, a := range record.Actions {
		if a.Type == "run_routes" {
			require.NoError(t, replay.Through(n))
			require.NoError(t, replay.Ready())
			f(replay.Game.Clone(), a)
		}
	}
}

// reckonedAfresh is what a run earns by the title's own reckoning, which is the search's. A record may have used another.
func reckonedAfresh(t *testing.T, g *interp.Game, played interp.Action) int {
	if len(played.Routes) == 0 || slices.ContainsFunc(played.Routes, func(r interp.Route) bool { return r.Connections == nil }) {
		return revenueOf(played)
	}
	played.Routes, played.AutoActions = slices.Clone(played.Routes), nil
	for i := range played.Routes {
		played.Routes[i].Revenue = nil
	}
	g = g.Clone()
	require.NoError(t, g.Apply(played), "action %d", played.ID)
	r, err := g.Record()
	require.NoError(t, err)
	return revenueOf(r.Actions[len(r.Actions)-1])
}

func TestBestRunsOfRealGames(t *testing.T) {
	for _, game := range sharedGames(t, "r*") {
		t.Run(string(game), func(t *testing.T) {
			t.Parallel()
			eachRun(t, game, func(g *interp.Game, played interp.Action) {
				best, err := g.BestRun(t.Context(), 0)
				require.NoError(t, err)
				assert.True(t, best.Optimal, "action %d", played.ID)
				assert.Equal(t, best.Revenue, revenueOf(best.Action))
				assert.GreaterOrEqual(t, best.Revenue, reckonedAfresh(t, g, played), "action %d", played.ID)
				require.NoError(t, g.Apply(best.Action), "action %d", played.ID)
			})
		})
	}
}

// A run that repeats a company's last one is accepted without being read again. One that only looks so must not be.
func TestARepeatedRunIsStillJudged(t *testing.T) {
	title, record := sharedGames(t, "real-210011")[0].open(t)
	last := len(record.Actions) - 1
	for record.Actions[last].Type != "run_routes" {
		last--
	}
	for want, spoil := range map[string]func(r *interp.Route){
		"not the recorded":   func(r *interp.Route) { more := *r.Revenue + 10; r.Revenue = &more },
		"cannot be followed": func(r *interp.Route) { r.Connections = append([][]string{{"A9", "K15"}}, r.Connections[1:]...) },
		"has no train":       func(r *interp.Route) { r.Train = "2-0" },
	} {
		spoilt := *record
		spoilt.Actions = slices.Clone(record.Actions)
		run := &spoilt.Actions[last]
		run.Routes = slices.Clone(run.Routes)
		spoil(&run.Routes[0])
		replay, err := title.Replay(&spoilt)
		require.NoError(t, err)
		assert.ErrorContains(t, replay.Through(last+1), want)
	}
}
