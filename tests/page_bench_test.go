package tests

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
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

// workingTime is the processor seconds that the page's main thread has used. Unlike the stopwatch, it holds on a busy machine.
func (b *browser) workingTime() float64 {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
	require.NoError(b.t, err)
	return result.Metrics[slices.IndexFunc(result.Metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })].Value
}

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
	_, err := chromedp.Call(page.ctx, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	require.NoError(b, err)
	var working float64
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
		page.aim(g, moves[i])
		working -= page.workingTime()
		page.clickMove(g, moves[i], amount)
		time.Sleep(400 * time.Millisecond) // polling the page would slow it
		working += page.workingTime()
		page.followMove(g, moves[i], amount)
		page.await(`timings.length === $1`, made)
	}
	timings := slices.Sorted(slices.Values(evaluate[[]float64](page, `timings`)))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*working/float64(len(timings)), "page-cpu-ms")
	b.ReportMetric(timings[len(timings)/2], "median-ms")
	b.ReportMetric(timings[len(timings)*9/10], "p90-ms")
	b.ReportMetric(timings[len(timings)-1], "max-ms")
}
