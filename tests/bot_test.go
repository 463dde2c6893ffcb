package tests

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// beatsRandomPlayers plays one bot, in the seat that the seed gives it, against uniformly random
// players. A tie is no win, and nor is a game that they wreck so that the rules never end it.
func beatsRandomPlayers(t testing.TB, title *interp.Title, seed int) bool {
	t.Helper()
	g, err := title.NewGame(int64(seed))
	require.NoError(t, err)
	seat := g.Players()[seed%title.Setup().Players].ID
	bot, random := interp.NewBot(int64(seed), 0), interp.NewBot(int64(seed), 100)
	for actions := 0; !g.Over() && actions < 20_000; actions++ {
		decider, err := g.Decider()
		require.NoError(t, err)
		player := random
		if decider == seat {
			player = bot
		}
		a, err := player.Choose(g)
		require.NoError(t, err, "seed %d", seed)
		require.NoError(t, g.Apply(a), "seed %d", seed)
	}
	require.True(t, g.Over(), "seed %d", seed)
	if err := bot.Finish(g); err != nil {
		require.ErrorIs(t, err, interp.ErrEndless, "seed %d", seed)
		return false
	}
	state, err := g.State()
	require.NoError(t, err)
	worth, scored := state.Result[seat]
	for rival, theirs := range state.Result {
		scored = scored && (rival == seat || theirs < worth)
	}
	return scored
}

// contests is a title at its smallest player count, and at four or the nearest.
func contests(t testing.TB, name string) (all []*interp.Title) {
	d := builtIn(t, name)
	for _, players := range slices.Compact([]int{d.Info().MinPlayers, max(d.Info().MinPlayers, min(4, d.Info().MaxPlayers))}) {
		title, err := d.Title(interp.Setup{Players: players})
		require.NoError(t, err)
		all = append(all, title)
	}
	return all
}

// So few games can show only that the bot has not collapsed. BenchmarkBotAgainstRandom has the measure.
func TestBotBeatsRandomPlayers(t *testing.T) {
	won, played := 0, 0
	for i, name := range (interp.Library{}).Names() {
		for _, title := range contests(t, name) {
			played++
			if beatsRandomPlayers(t, title, i) {
				won++
			}
		}
	}
	assert.GreaterOrEqual(t, won*100, played*85, "it won %d of %d", won, played)
}

// BenchmarkBotAgainstRandom measures the share of games won. Run it with -benchtime 100x or more.
func BenchmarkBotAgainstRandom(b *testing.B) {
	for _, name := range (interp.Library{}).Names() {
		for _, title := range contests(b, name) {
			b.Run(fmt.Sprintf("%s/%d players", name, title.Setup().Players), func(b *testing.B) {
				won := 0
				for seed := firstSeed; b.Loop(); seed++ {
					if beatsRandomPlayers(b, title, seed) {
						won++
					}
				}
				b.ReportMetric(100*float64(won)/float64(b.N), "%won")
				if b.N >= 100 {
					assert.GreaterOrEqual(b, won*100, b.N*90, "it won %d of %d", won, b.N)
				}
			})
		}
	}
}

// BenchmarkBotRuns measures how many of the bot's runs earn what a full search finds, and how many
// of them that search proves best. Its time means nothing.
func BenchmarkBotRuns(b *testing.B) {
	const botBudget = 300_000
	for _, name := range (interp.Library{}).Names() {
		b.Run(name, func(b *testing.B) {
			titles := contests(b, name)
			var runs, proved, best float64
			for seed := int64(0); b.Loop(); seed++ {
				g, err := titles[len(titles)-1].NewGame(seed)
				require.NoError(b, err)
				for bot := interp.NewBot(seed, 0); !g.Over(); {
					a, err := bot.Choose(g)
					require.NoError(b, err)
					if a.Type == "run_routes" {
						quick, err := g.Clone().BestRun(b.Context(), botBudget)
						require.NoError(b, err)
						full, err := g.Clone().BestRun(b.Context(), 0)
						require.NoError(b, err)
						runs++
						if quick.Optimal {
							proved++
						}
						if revenueOf(a) >= revenueOf(full.Action) {
							best++
						}
					}
					require.NoError(b, g.Apply(a))
				}
			}
			b.ReportMetric(100*proved/runs, "%proved")
			b.ReportMetric(100*best/runs, "%best")
		})
	}
}
