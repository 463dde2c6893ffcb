package tests

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/cputime"
	"github.com/trestle18xx/trestle/interp"
)

// BenchmarkBestRun searches at every run of each game, and reports the processor time of the median and the slowest.
func BenchmarkBestRun(b *testing.B) {
	for _, game := range sharedGames(b, "*") {
		b.Run(string(game), func(b *testing.B) {
			var positions []*interp.Game
			eachRun(b, game, func(g *interp.Game, _ interp.Action) { positions = append(positions, g) })
			if len(positions) == 0 {
				b.Skip("the game has no run")
			}
			spent := make([]time.Duration, len(positions))
			for b.Loop() {
				for i, g := range positions {
					spent[i] += cputime.Of(func() {
						best, err := g.Clone().BestRun(b.Context(), 0)
						require.NoError(b, err)
						require.True(b, best.Optimal)
					})
				}
			}
			slices.Sort(spent)
			b.ReportMetric(spent[len(spent)/2].Seconds()*1000/float64(b.N), "median-ms")
			b.ReportMetric(spent[len(spent)-1].Seconds()*1000/float64(b.N), "worst-ms")
		})
	}
}
