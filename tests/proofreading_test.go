package tests

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

func TestProofSheetShowsWhatIsInForce(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"18Scan", "1824", "1858"} {
		assert.NotContains(t, run(t, dir, "trestle", "show", name).stdout, "floating_percent", name)
	}
	assert.Contains(t, run(t, dir, "trestle", "show", "1889").stdout, "for it to float. = 50 [floating_percent, 1889]")

	write(t, dir, "mine.cue", `titles: Mine: {
		language: 1
		extends:  "18Scan"
		amend: constants: floating_percent: value: 77
		values: flat: {says: "The limit is always 12.", point: "certificate_limit", value: 12}
	}`)
	sheet := run(t, dir, "trestle", "show", "mine.cue").stdout
	assert.NotContains(t, sheet, "= 77")
	assert.Regexp(t, `certificate limit +by rule \(see flat\)`, sheet)
	assert.Regexp(t, `NOT IN FORCE\n.*\n +constants +floating_percent +mine.cue:4`, sheet)
	assert.Regexp(t, `\n +403 .* -> 121\n`, sheet)
	assert.Contains(t, run(t, dir, "trestle", "diff", "18Scan", "mine.cue").stdout, "floating_percent (not in force): value 60 -> 77")
}

func TestProofReadingPages(t *testing.T) {
	t.Parallel()
	b := browse(t)
	const title = `titles: Mine: {language: 1, extends: "18Scan", amend: hexes: E2: name: "Skagen"}`
	write(t, b.defs, "mine.cue", title)
	b.visit("/")
	b.click(`[data-title="Mine"] a`)

	t.Log("the map zooms, and stays so when the file is saved")
	b.sees("#map-pane text", "Skagen")
	const view = `$("#map-pane svg").getAttribute("viewBox")`
	whole := evaluate[string](b, view)
	b.click("#map-pane .zoom button")
	b.await(view+` !== $1`, whole)
	near := evaluate[string](b, view)
	write(t, b.defs, "mine.cue", strings.Replace(title, "Skagen", "Aalborg", 1))
	b.sees("#map-pane text", "Aalborg")
	assert.Equal(t, near, evaluate[string](b, view))
	assert.Contains(t, evaluate[string](b, `$("#print").href`), "/workbench/titles/Mine/pages/game?players=4")

	t.Log("a scenario that fails is shown until it is put right")
	const scenarios = `scenarios: rich: {title: "Mine", players: 2, script: [{expect: "A.cash": 901}]}`
	write(t, b.defs, "mine.scenarios.cue", scenarios)
	b.sees("#scenarios .diagnostic", "[scenario]")
	write(t, b.defs, "mine.scenarios.cue", strings.Replace(scenarios, "901", "900", 1))
	b.sees("#scenarios", "mine.scenarios.cue: 1 scenario")
	assert.Zero(t, evaluate[int](b, `$$("#scenarios .diagnostic").length`))

	b.click(having("href", "#proof"))
	b.sees(".proof h3", "Step: track")
	b.sees(".proof p", "Tile 121 drops the town of Odense.")

	t.Log("several warnings are folded, and stay unfolded when the file is saved")
	const odd = `
		titles: Mine: amend: trains: {"3": price: 9000, "4": price: 1}`
	write(t, b.defs, "mine.cue", title+odd)
	b.sees("#diagnostics summary", "warnings")
	b.await(`!$("#diagnostics .diagnostic").checkVisibility()`)
	b.click("#diagnostics summary")
	write(t, b.defs, "mine.cue", title+strings.Replace(odd, "9000", "9001", 1))
	b.sees("#diagnostics details[open] .diagnostic", "9001")

	t.Log("the playtest's form keeps the player count and the comparison")
	const form = `$$("#plan select").map((e) => e.value).join() === $1`
	b.click("#playtest")
	b.await(form, "Mine,4,18Scan,4")
	b.pick("#first [name=players]", "3")
	b.pick("#second select", "1830")
	b.await(form, "Mine,3,1830,3")
	b.pick("#first select", "1889")
	b.await(form, "1889,3,1830,3")
	b.do(chromedp.Reload())
	b.await(form, "1889,3,1830,3")
	b.visit("/playtest?title=Mine&players=2")
	b.await(form, "Mine,2,1830,2")
}
