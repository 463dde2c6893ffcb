package route_test

import (
	"slices"
	"testing"
	"time"

	"github.com/trestle18xx/trestle/internal/cputime"
	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// BenchmarkFullBoard searches as many different boards as it has iterations. It reports the processor time of the median
// and of the slowest, the most steps, how many were not proved, and the furthest that a run was below its bound.
func BenchmarkFullBoard(b *testing.B) {
	measure := func(name string, board func(t testing.TB, seed uint64) *position) {
		b.Run(name, func(b *testing.B) {
			var spent []time.Duration
			steps, unproved, gap := 0, 0, 0.0
			for b.Loop() {
				board(b, uint64(len(spent))).solve(b, func(m route.Map, problem route.Problem) {
					var best route.Best
					spent = append(spent, cputime.Of(func() { best = m.Search(b.Context(), problem) }))
					steps = max(steps, best.Steps)
					unproved, gap = unproved+min(1, best.Bound-best.Revenue), max(gap, 1-float64(best.Revenue)/float64(best.Bound))
				})
			}
			slices.Sort(spent)
			b.ReportMetric(0, "ns/op") // most of which went on building the board
			b.ReportMetric(spent[len(spent)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(spent[len(spent)-1].Seconds()*1000, "worst-ms")
			b.ReportMetric(float64(steps), "most-steps")
			b.ReportMetric(float64(unproved), "unproved")
			b.ReportMetric(100*gap, "worst-gap-%")
		})
	}
	eachEnding(measure)
	for _, name := range sample.Library.Names() {
		if slices.ContainsFunc(endings, func(e ending) bool { return slices.Contains(e.titles, name) }) {
			continue
		}
		measure(name+"/dearest", func(t testing.TB, seed uint64) *position { return fullBoard(gameOf(t, name), seed) })
	}
}
