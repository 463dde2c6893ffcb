package tests

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestGamePage(t *testing.T) {
	t.Parallel()
	b := browse(t)
	for _, story := range []struct {
		name string
		tell func(*testing.T, *browser)
	}{
		{"an auction shows the lots, the bid and who is in", showsAnAuction},
		{"amounts with gaps share one box", joinsStretches},
		{"every part of the table is one click away", showsTheTable},
		{"a title's own rusting and a dummy's turn are shown", showsSwitzerland},
		{"a display of a hex is on the map", marksHexes},
		{"a run is itemised, and running nothing asks first", itemisesARun},
		{"dividends are a table", tabulatesDividends},
		{"a loan is spelt out, and can be thought better of", warnsOfALoan},
		{"Enter lays a clicked tile, and the other hexes stay", laysWithEnter},
		{"the log folds, and marks what is new", foldsTheLog},
		{"a phone has the decision first, and pinches the map", fitsAPhone},
		{"axe finds nothing, light or dark", passesAxe},
	} {
		t.Run(story.name, func(t *testing.T) {
			b.t = t
			story.tell(t, b)
		})
	}
}

// until has the bot play until some legal move is wanted.
func until(t testing.TB, g *interp.Game, wanted func(interp.Move) bool) interp.Move {
	t.Helper()
	for bot := interp.NewBot(1, 0); ; require.NoError(t, bot.Play(g, 1)) {
		require.False(t, g.Over(), "the move was never legal")
		moves, err := g.Moves()
		require.NoError(t, err)
		if i := slices.IndexFunc(moves, wanted); i >= 0 {
			return moves[i]
		}
	}
}

func ofType(kind string) func(interp.Move) bool {
	return func(m interp.Move) bool { return m.Action.Type == kind }
}

func (b *browser) texts(selector string) []string {
	b.t.Helper()
	return evaluate[[]string](b, `$$($1).map((e) => e.textContent.trim())`, selector)
}

func (b *browser) openTab(name string) {
	b.t.Helper()
	b.click("#tab-" + name)
	b.await(`$("#table").dataset.tab === $1`, name)
}

func showsAnAuction(t *testing.T, b *browser) {
	g := freshGame(t, "18Scan", 3)
	bid := until(t, g, ofType("bid"))
	b.resume(g)
	b.sees("#situation", "Ferry K120")
	for _, words := range []string{"K180", "Income", "Owner"} {
		b.sees(`#part [data-private="SJS"]`, words)
	}
	b.play(g, bid, 15)
	b.sees("#situation", "Player 1 K15")
	b.play(g, until(t, g, ofType("pass")), 0)
	b.sees("#situation", "Still inPlayer 3, Player 1")
}

// midGame is 1824 in its first operating round with a company that has a price.
func midGame(t *testing.T) *interp.Game {
	g := freshGame(t, "1824", 4)
	until(t, g, ofType("dividend"))
	return g
}

func showsTheTable(t *testing.T, b *browser) {
	g := midGame(t)
	b.resume(g)
	for _, words := range []string{"Worth", "Could raise", "Certificates", "Priority"} {
		b.sees("#players", words)
	}
	view, err := g.View()
	require.NoError(t, err)
	displays, err := view.Displays()
	require.NoError(t, err)
	var order []string
	for _, thing := range displays[slices.IndexFunc(displays, func(d interp.Display) bool { return d.Place == "order" })].Things {
		order = append(order, thing.ID)
	}
	assert.Equal(t, order, b.texts(".sheet tbody th")[:len(order)])
	b.click(`[data-key="sort cash"]`)
	b.await(`$('.sheet [aria-sort="descending"]')`)
	cash := evaluate[[]int](b, `$$(".sheet tbody tr").map((row) => Number.parseInt(row.cells[2].textContent) || 0)`)
	assert.True(t, slices.IsSortedFunc(cash, func(a, b int) int { return cmp.Compare(b, a) }), cash)

	for tab, words := range map[string][]string{
		"Charters": {"Tokens", "Par: ", "Unsold ", "Reserved "},
		"Players":  {"★ president", "Worth"},
		"Privates": {"Closed or out of play"},
		"Trains":   {"Rusted by", "1g", "Train limit"},
		"Tiles":    {" left", "from phase", "to 16"},
		"Game":     {"How the game ends", "Left in the bank"},
	} {
		b.openTab(tab)
		for _, text := range words {
			b.sees("#part", text)
		}
	}
	b.do(chromedp.KeyEvent("5"))
	b.await(`$("#market [data-cell]").checkVisibility()`)
	b.do(chromedp.KeyEvent("8"))
	b.await(`$('[data-key="designer"]') && !document.body.innerText.includes(".cue")`)
	b.click(`[data-key="designer"]`)
	b.sees("#part", ".cue:")
	b.click(`[data-key="designer"]`)
	b.await(`!document.body.innerText.includes(".cue")`)
	assert.True(t, evaluate[bool](b, `document.documentElement.scrollHeight <= innerHeight`), "the page is more than one screen")
}

func showsSwitzerland(t *testing.T, b *browser) {
	g := freshGame(t, "1858 Switzerland", 2, "robot")
	lay := until(t, g, func(m interp.Move) bool {
		position, err := g.Position()
		require.NoError(t, err)
		i := slices.IndexFunc(position.Privates, func(p interp.Owned) bool { return p.ID == string(m.Action.Entity) })
		return m.Action.Tile != "" && i >= 0 && position.Privates[i].Holder.ID == position.Seats[2].ID
	})
	b.resume(g)
	b.await(`$("#situation").innerText.includes("must lay one free tile")`)
	b.openTab("Trains")
	b.await(`$$("#part tr").some((row) => row.cells[0].textContent === "2M" && row.textContent.includes("Rusted by grey"))`)
	b.play(g, lay, 0)
}

func marksHexes(t *testing.T, b *browser) {
	b.resume(freshGame(t, "1858 India", 3))
	b.sees("#board [data-marker]", "Token")
}

func itemisesARun(t *testing.T, b *browser) {
	g := b.before("3 run_routes")
	b.sees("#moves .stop", "Oslo")
	b.await(`$("#board [data-route]")`)
	// The map without its routes arrives after the next click has been answered, and must not wipe that answer.
	evaluate[bool](b, `{
		const {send} = XMLHttpRequest.prototype, gate = new Promise((open) => { window.release = open; });
		XMLHttpRequest.prototype.send = function (body) { gate.then(() => send.call(this, body)); };
		return true;
	}`)
	b.click(`[data-key="others"]`)
	b.click(`[data-hex="C16"]`)
	b.sees("#alert", "There is no stop there")
	b.await(`(release(), !$("#board [data-route]"))`)
	assert.Contains(t, b.texts("#alert")[0], "There is no stop there")
	b.click(b.button("#moves", "Run no train"))
	b.sees("dialog", "could earn K")
	b.choose("Cancel")
	b.click(`[data-key="others"]`)
	b.sees("#moves", "Run the best routes")
	b.play(g, until(t, g, ofType("run_routes")), 0)
}

func tabulatesDividends(t *testing.T, b *browser) {
	b.resume(midGame(t))
	b.sees(".dividends .pays", "a share")
	b.sees(".dividends .rise", "▲")
	b.sees(".dividends .fall", "▼")
	// The table has tried every choice, so making one needs no further trial.
	const trials = `performance.getEntriesByType("resource").filter((r) => r.name.includes("/trial?at=" + $1)).length`
	at := evaluate[string](b, `performance.getEntriesByType("resource").findLast((r) => r.name.includes("/trial")).name.split("=")[1]`)
	b.click(".dividends button")
	b.lacks(".dividends")
	assert.Equal(t, 2, evaluate[int](b, trials, at))
}

func joinsStretches(t *testing.T, b *browser) {
	// The first player is left with $5, and privates worth $120 and $30 that give no change.
	g := freshGame(t, "1817", 3, "site_rules")
	others := []string{"2 pass", "3 pass"}
	for _, line := range slices.Concat([]string{"1 bid company=MAJM price=385"}, others, others,
		[]string{"1 bid company=MINC price=30"}, others, others, []string{"1 pass"}, others) {
		m, amount := b.legalMove(g, line)
		require.NoError(t, g.Apply(m.At(amount)))
	}
	b.resume(g)
	b.sees("#moves .stretches", "120–125 and 150–155")
	assert.Equal(t, 20, evaluate[int](b, `$$("#moves form").length`))
	bid, amount := b.legalMove(g, "1 bid corporation=H price=155")
	b.play(g, bid, amount)
}

func warnsOfALoan(t *testing.T, b *browser) {
	g, loan := untilALoan(t)
	b.resume(g)
	b.click(b.buttonFor(loan))
	b.sees("dialog .cautions", "borrows")
	b.choose("Cancel")
	b.lacks("dialog")
	b.shows(g)
	b.play(g, loan, 0)
	b.sees("#players", "Owes")
}

// untilALoan finds a train that a president must borrow for.
func untilALoan(t *testing.T) (*interp.Game, interp.Move) {
	g := freshGame(t, "1824", 4)
	return g, until(t, g, func(m interp.Move) bool {
		if m.Action.Train == "" || m.Range != nil && m.Range.Max > m.Range.Min {
			return false
		}
		after := g.Fork()
		require.NoError(t, after.Apply(m.Action))
		return strings.Contains(strings.Join(after.Log(), "\n"), "borrows")
	})
}

func laysWithEnter(_ *testing.T, b *browser) {
	b.before("3 lay_tile hex=F9 tile=8-0 rotation=2")
	b.await(`(window.hexes = $$("#board [data-hex] > *"))`)
	b.click(`[data-target="F9"]`)
	b.click(`#moves [data-tile="8"]`)
	b.click(`[data-key="rotate"]`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.sees("#log", "lays tile 8 on F9")
	b.await(`$('[data-hex="F9"] [data-track]') && hexes.filter((e) => !e.isConnected).length < 5`)
}

func foldsTheLog(t *testing.T, b *browser) {
	b.visit("/")
	b.click(`[aria-label="Play 1830"]`)
	b.click("#start")
	b.click(`[data-move="buy_head"]`)
	b.await(`$("#since").previousElementSibling.textContent.startsWith("Player 1") && $("#log h3")`)
	assert.Contains(t, b.texts("#since + *")[0], "Player 2")
	b.await(`!$("#log details p").checkVisibility()`)
	b.tabTo("#log")
	b.do(chromedp.KeyEvent(kb.ArrowUp + kb.Enter))
	b.await(`$("#log details[open] p").checkVisibility()`)
}

func (b *browser) touch(kind input.DispatchTouchEventType, points ...[2]float64) {
	b.t.Helper()
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for i, at := range points {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at[0], Y: at[1], ID: new(float64(i + 1))})
	}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
	require.NoError(b.t, err)
}

func fitsAPhone(t *testing.T, b *browser) {
	b.before("3 lay_tile hex=F9 tile=8-0 rotation=2")
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateTouch))
	defer b.do(chromedp.EmulateViewport(1280, 800))
	b.await(`$("#panel").offsetTop < $("#board").offsetTop && document.documentElement.scrollWidth <= 390`)
	assert.Empty(t, evaluate[[]string](b, `$$("button").filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44)
		.map((e) => e.textContent)`), "these buttons are too small for a thumb")

	const box = `$("#board > svg").viewBox.baseVal`
	whole, at := evaluate[float64](b, box+`.width`), b.middleOf("#board")
	beside := func(right float64) [2]float64 { return [2]float64{at[0] + right, at[1]} }
	b.touch("touchStart", beside(-30), beside(30))
	b.touch("touchMove", beside(-60), beside(60))
	b.touch("touchMove", beside(-90), beside(90))
	b.touch("touchEnd")
	b.await(box+`.width < $1 / 2`, whole)
	left := evaluate[float64](b, box+`.x`)
	b.touch("touchStart", at)
	b.touch("touchMove", beside(-80))
	b.touch("touchEnd")
	b.await(box+`.x > $1 + 50`, left)
	assert.Equal(t, []string{""}, b.texts("#alert"), "a drag was taken for a click")
}

// axeSource reads the copy of axe-core that .ci/scripts installs.
func axeSource(t *testing.T) string {
	source, err := os.ReadFile(filepath.Join(os.TempDir(), "trestle-ci-bin", "axe-core", "axe.min.js"))
	if err != nil {
		unavailable(t, "axe-core, which .ci/scripts installs")
	}
	return string(source)
}

// audit runs axe's rules for WCAG 2.2 AA on a part of the page. The pictures are left out: each has words of its own.
func (b *browser) audit(axe, within string) {
	b.t.Helper()
	if evaluate[bool](b, `!window.axe`) {
		_, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](axe+";true"))
		require.NoError(b.t, err)
	}
	evaluate[bool](b, `{
		window.violations = undefined;
		const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
		const context = {include: [$1], exclude: ["[data-hex]", "[data-cell]", "svg [data-tile]", ".round:not(:last-child)"]};
		axe.run(context, {runOnly, resultTypes: ["violations"], preload: false}).then((found) => {
			window.violations = found.violations.flatMap((v) => v.nodes.slice(0, 3).map((n) => v.id + ": " + n.html + n.failureSummary));
		});
		return true;
	}`, within)
	b.await(`window.violations`)
	assert.Empty(b.t, evaluate[[]string](b, `violations`))
}

func (b *browser) prefer(scheme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	require.NoError(b.t, err)
}

func passesAxe(t *testing.T, b *browser) {
	axe := axeSource(t)
	defer b.prefer("light")
	b.before("3 lay_tile hex=F9 tile=8-0 rotation=2")
	b.click(`[data-target="F9"]`)
	for _, scheme := range []string{"light", "dark"} {
		b.prefer(scheme)
		b.audit(axe, "html")
		for _, tab := range []string{"Charters", "Players", "Privates", "Market", "Trains", "Tiles", "Game", "Sheet"} {
			b.openTab(tab)
			b.audit(axe, "#table")
		}
	}
	b.click("#seats")
	b.audit(axe, "dialog")
	b.visit(evaluate[string](b, `location.pathname`) + "/replay#end")
	b.await(`document.body.dataset.at`)
	b.audit(axe, "html")
	b.resume(midGame(t))
	b.sees(".dividends .rise", "▲")
	b.audit(axe, "#panel")
	b.visit("/")
	b.await(`$("[data-title]")`)
	b.audit(axe, "html")
}
