package tests

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// stopwatch notes the time from each click on a move until the end of the first frame that shows its result.
const stopwatch = `{
	window.timings = [];
	let clicked;
	addEventListener("click", (event) => { if (event.target.closest("[data-move]")) clicked = event.timeStamp; }, true);
	new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => timings.push(performance.now() - clicked))))
		.observe(document.body, {attributeFilter: ["data-revision"]});
	return true;
}`

// BenchmarkPage makes the bot's moves by clicks, from four fifths of the way through a game of 1824. A click comes straight
// after the pointer arrives, so its time includes the trial.
//
//	go test ./tests -run '^$' -bench Page -benchtime 60x
func BenchmarkPage(b *testing.B) {
	record, _ := script(b, builtIn(b, "1824"), 4, 1)
	late := len(record.Actions) * 4 / 5
	g, bot := freshGame(b, "1824", 4), interp.NewBot(1, 0)
	require.NoError(b, bot.Play(g, late))
	page := browse(b)
	page.resume(g)
	evaluate[bool](page, stopwatch)
	for made := 1; b.Loop(); made++ {
		require.False(b, g.Over(), "the game has too few moves left")
		moves, err := g.Moves()
		require.NoError(b, err)
		next := g.Fork()
		require.NoError(b, bot.Play(next, 1))
		// What the bot did may be written otherwise than any listed move, and then the first of its type will do.
		i := slices.IndexFunc(moves, func(m interp.Move) bool { return m.Action.String() == next.Last().String() })
		if i < 0 {
			i = max(0, slices.IndexFunc(moves, func(m interp.Move) bool { return m.Action.Type == next.Last().Type }))
		}
		amount := 0
		if moves[i].Range != nil {
			amount = moves[i].Range.Min
		}
		page.play(g, moves[i], amount)
		page.await(`timings.length === $1`, made)
	}
	timings := slices.Sorted(slices.Values(evaluate[[]float64](page, `timings`)))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(timings[len(timings)/2], "median-ms")
	b.ReportMetric(timings[len(timings)*9/10], "p90-ms")
	b.ReportMetric(timings[len(timings)-1], "max-ms")
}
