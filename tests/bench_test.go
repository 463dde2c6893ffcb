package tests

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// BenchmarkReplay replays a parsed record with every rule checked, on a title that is already loaded.
func BenchmarkReplay(b *testing.B) {
	for _, game := range sharedGames(b, "r*") {
		b.Run(string(game), func(b *testing.B) {
			title, record := game.open(b)
			b.ReportAllocs()
			for b.Loop() {
				replay, err := title.Replay(record)
				require.NoError(b, err)
				require.NoError(b, replay.Through(len(record.Actions)))
			}
		})
	}
}

// BenchmarkBotGame plays whole games, with best routes, at the title's usual player count.
func BenchmarkBotGame(b *testing.B) {
	for _, name := range (interp.Library{}).Names() {
		b.Run(name, func(b *testing.B) {
			d := builtIn(b, name)
			title, err := d.Title(interp.Setup{Players: min(4, d.Info().MaxPlayers)})
			require.NoError(b, err)
			b.ReportAllocs()
			for seed := int64(0); b.Loop(); seed++ {
				g, err := title.NewGame(seed)
				require.NoError(b, err)
				require.NoError(b, interp.NewBot(seed, 0).Finish(g))
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

func BenchmarkClone(b *testing.B) {
	title, record := sharedGames(b, "real-193320")[0].open(b)
	replay, err := title.Replay(record)
	require.NoError(b, err)
	require.NoError(b, replay.Through(len(record.Actions)*9/10))
	b.ReportAllocs()
	for b.Loop() {
		replay.Game.Clone()
	}
}

// BenchmarkLoad evaluates a built-in title and compiles it for one setup.
func BenchmarkLoad(b *testing.B) {
	for _, name := range (interp.Library{}).Names() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d, err := interp.Library{}.Find(name)
				require.NoError(b, err)
				_, err = d.Title(interp.Setup{Players: d.Info().MinPlayers})
				require.NoError(b, err)
			}
		})
	}
}
