package tests

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestWorkbench(t *testing.T) {
	t.Parallel()
	b := browse(t)
	for _, story := range []struct {
		name string
		tell func(*testing.T, *browser)
	}{
		{"two clicks start a game against bots", startsAgainstBots},
		{"a refusal has its rule's sentence", wordsARefusal},
		{"a hex that is not marked says why", explainsAnUnmarkedHex},
		{"a tile is laid and undone by keyboard", laysByKeyboard},
		{"other routes are picked on the map", picksOtherRoutes},
		{"a train is run in one city that has no track", runsInOneCity},
		{"a large map closes in on the places to choose", closesInOnALargeMap},
		{"a game is played by clicks from the auction through a destination run", playsToADestination},
		{"a tile is laid on a city that could take a token", laysUnderAToken},
		{"a private is bought out of turn", buysOutOfTurn},
		{"a real game is imported, scrubbed and explained", replaysARealGame},
		{"a saved edit appears", followsASavedFile},
		{"a game moves to an edited title", upgradesAGame},
		{"a record is dropped on the first page", takesADroppedRecord},
		{"a designer's variant comes first, and is playtested against its base", putsOwnTitlesFirst},
		{"text is clear of track", keepsTextOffTrack},
	} {
		t.Run(story.name, func(t *testing.T) {
			b.t = t
			story.tell(t, b)
		})
	}
}

func freshGame(t testing.TB, name string, players int, options ...string) *interp.Game {
	t.Helper()
	title, err := builtIn(t, name).Title(interp.Setup{Players: players, Options: options})
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	return g
}

func toDestination(t testing.TB) []string {
	return strings.Split(strings.TrimSpace(read(t, "testdata/workbench/destination_run.txt")), "\n")
}

// before opens the game of toDestination just before one of its lines.
func (b *browser) before(line string) *interp.Game {
	g, lines := freshGame(b.t, "18Scan", 2), toDestination(b.t)
	for _, earlier := range lines[:slices.Index(lines, line)] {
		m, amount := b.legalMove(g, earlier)
		require.NoError(b.t, g.Apply(m.At(amount)))
	}
	b.resume(g)
	return g
}

func playsToADestination(t *testing.T, b *browser) {
	g := freshGame(t, "18Scan", 2)
	b.visit("/")
	b.click(`[aria-label="Play 18Scan"]`)
	b.tabTo(`select[name="players"]`)
	b.do(chromedp.KeyEvent("2"))
	b.pick(`[name="player2"]`, "M")
	b.click("#start")
	b.shows(g)
	for _, line := range toDestination(t) {
		if line == "3 run_routes" {
			b.sees("#turn", "The bank adds K80")
		}
		m, amount := b.legalMove(g, line)
		b.play(g, m, amount)
	}
	b.sees("#log", "reaches its destination")
	assert.Empty(t, evaluate[[]string](b, `$$("main > section:not([hidden])").filter((pane) => {
		const box = pane.getBoundingClientRect();
		return box.height < 50 || box.bottom > innerHeight || box.right > innerWidth;
	}).map((pane) => pane.id)`), "these panes are out of view")
}

// untilASellerMayOffer has the bot play until the player in turn could sell a private to another.
func untilASellerMayOffer(t *testing.T) (*interp.Game, interp.Move) {
	g, bot := freshGame(t, "1830", 4), interp.NewBot(1, 0)
	for {
		require.False(t, g.Over(), "no private was offered out of turn")
		moves, err := g.Moves()
		require.NoError(t, err)
		if i := slices.IndexFunc(moves, func(m interp.Move) bool { return m.Name == "buy_sellers_private" }); i >= 0 {
			return g, moves[i]
		}
		require.NoError(t, bot.Play(g, 1))
	}
}

func buysOutOfTurn(t *testing.T, b *browser) {
	g, sale := untilASellerMayOffer(t)
	seller, err := g.Decider()
	require.NoError(t, err)
	b.resume(g)
	offer := b.buttonFor(sale)
	b.await(`!$($1).checkVisibility()`, offer)
	b.sees("#moves summary", "Player "+string(sale.Action.Entity)+", out of turn")
	b.click("details:has(" + offer + ") summary")
	b.sees("#moves details[open]", "from Player "+seller)
	b.play(g, sale, sale.Range.Max)
}

func startsAgainstBots(_ *testing.T, b *browser) {
	b.visit("/")
	b.click(`[aria-label="Play 1830"]`)
	b.click("#start")
	b.click(`[data-move="buy_head"]`)
	b.sees("#log", "Player 4 ")
	b.await(`$("#turn").textContent.startsWith("Player 1") && $("#panel [data-move]")`)
}

func wordsARefusal(t *testing.T, b *browser) {
	g := b.before("1 bid price=5")
	m, _ := b.legalMove(g, "1 bid price=5")
	var refusal *interp.Refusal
	require.ErrorAs(t, g.Apply(m.At(7)), &refusal)
	b.expectRefusal()
	b.enter("input:has(+ "+b.buttonFor(m)+")", "7"+kb.Enter)
	b.sees("#alert", refusal.Rule.Says)
	b.shows(g)
}

func explainsAnUnmarkedHex(_ *testing.T, b *browser) {
	b.before("3 lay_tile hex=F9 tile=8-0 rotation=2")
	b.click(`[data-hex="C16"]`)
	b.sees("#alert strong", "C16")
	b.sees("#alert .source", "check ")
	b.await(`!$("#alert").innerText.includes("check ")`)
	b.click(b.button("#moves", "Cancel"))
	b.pick("#moves select", "H13")
	b.sees("#alert strong", "H13 Tallinn")
}

func laysByKeyboard(t *testing.T, b *browser) {
	g := b.before("3 lay_tile hex=F9 tile=8-0 rotation=2")
	b.tabTo(`[data-target="F9"]`)
	b.do(chromedp.KeyEvent(" "))
	b.tabTo(`[data-key="confirm"]`)
	first := evaluate[string](b, `document.activeElement.dataset.action`)
	b.do(chromedp.KeyEvent("r"))
	assert.NotEqual(t, first, evaluate[string](b, `document.activeElement.dataset.action`))
	b.do(chromedp.KeyEvent(kb.Enter))
	b.sees("#log", " on F9")
	b.await(`document.activeElement.id === "turn"`)
	b.tabTo("#undo")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.sees("dialog", "Undo 1 move?")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.shows(g)
}

func picksOtherRoutes(_ *testing.T, b *browser) {
	b.before("3 run_routes")
	b.click(`[data-key="others"]`)
	b.await(`!$("#board [data-route]")`)
	b.click(`[data-target="D7/0"]`)
	b.click(`[data-target="F11/0"]`)
	b.sees(`[data-move="run_routes"]`, "Run these routes for K")
	b.await(`$('[data-hex="E8"] [data-route]')`)
	b.click(`[data-move="run_routes"]`)
	b.sees(`#log [data-kind="effect"]`, "Oslo")
}

func runsInOneCity(t *testing.T, b *browser) {
	g := freshGame(t, "1822NRS", 2)
	for _, line := range []string{"bid company=M6 price=100", "pass", "pass", "pass", "buy_train train=L-3 variant=L price=50", "pass"} {
		moves, err := g.Moves()
		require.NoError(t, err)
		m, amount := b.legalMove(g, string(moves[0].Action.Entity)+" "+line)
		require.NoError(t, g.Apply(m.At(amount)))
	}
	b.resume(g)
	b.click(`[data-key="others"]`)
	b.click(`[data-target="G16/0"]`)
	b.await(`$('[data-hex="G16"] circle[data-route]')`)
	b.click(`[data-move="run_routes"]`)
	b.sees("#log", "earns nothing")
}

func closesInOnALargeMap(t *testing.T, b *browser) {
	g, bot := freshGame(t, "1822", 3), interp.NewBot(1, 0)
	for {
		a, err := bot.Choose(g)
		require.NoError(t, err)
		if a.Type == "lay_tile" {
			break
		}
		require.NoError(t, g.Apply(a))
	}
	b.resume(g)
	const readable = `$$("#board .target").every((target) => {
		const box = target.getBoundingClientRect(), pane = $("#board").getBoundingClientRect();
		return box.width > 40 && box.top >= pane.top && box.bottom <= pane.bottom && box.left >= pane.left && box.right <= pane.right;
	})`
	b.await(`$("#board .target") && ` + readable)
}

func replaysARealGame(t *testing.T, b *browser) {
	game := sharedGames(t, "real-189232")[0]
	title, record := game.open(t)
	replay, err := title.Replay(record)
	require.NoError(t, err)
	require.NoError(t, replay.Through(len(record.Actions)))
	path, err := filepath.Abs(game.path())
	require.NoError(t, err)

	b.visit("/")
	b.await(`$("[data-title]")`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#record"), []string{path}))
	lastID := record.Actions[len(record.Actions)-1].ID
	b.sees("#action", fmt.Sprintf("%d of %[1]d. ", lastID))
	b.click("#first")
	b.sees("#action", "The set-up")
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight))
	b.sees("#action", fmt.Sprintf("%d of ", record.Actions[1].ID))
	b.click("#last")
	b.sees("#why", "Final worth")
	assert.Equal(t, logOf(t, replay.Game), evaluate[[]string](b, `$$("#log [data-kind]").map((p) => p.textContent)`))

	b.click("#scrub")
	b.await(`Math.abs(document.body.dataset.at - $("#scrub").max / 2) < 20`)
	for !strings.Contains(evaluate[string](b, `$("#action").textContent`), "dividend") {
		at := evaluate[int](b, `Number(document.body.dataset.at)`)
		b.click("#next")
		b.await(`document.body.dataset.at == $1`, at+1)
	}
	b.click("#ask")
	b.sees("#why .because", "The bank pays the dividend")
	b.sees(`#why [data-topic="next"]`, "decides")
	assert.False(t, evaluate[bool](b, `$$("#why code").length > 0`))
	b.click("#why input")
	b.sees("#why .reason", "the bank pays")
	b.await(`(HTMLAnchorElement.prototype.click = function () { document.body.dataset.saved = this.download; })`)
	b.click("#scenario")
	b.sees("dialog pre", "YOUR TEST GOES HERE")
	b.await(`document.body.dataset.saved.endsWith(".scenarios.cue")`)
	saved := evaluate[string](b, `$("dialog pre").textContent`)
	assert.Contains(t, saved, "after action "+evaluate[string](b, `location.hash.slice(1)`))
	assert.Empty(t, runSaved(t, []byte(saved), nil, title.Definition()).Failures)
	b.choose("Close")
	b.click("#branch")
	b.click(b.button("#whose", "I play them all"))
	b.await(`$("#panel [data-move]")`)
}

const markup = "<script>alert(1)</script>"

// variant is a small title of its own, with a revenue to edit and markup wherever it can have a name.
const variant = `titles: Draft: {
	language: 1
	extends:  "1830"
	players: {min: 2, max: 6}
	amend: hexes: K15: {name: "` + markup + `", track: "city=revenue:20;path=a:2,b:_0"}
	amend: companies: PRR: name: "` + markup + `"
	amend: privates: SV: name: "` + markup + `"
	checks: odd: {says: "` + markup + `", moves: ["place_bid"], limit: "price", max: 300}
	triggers: idle: {says: "` + markup + `", on: "phase_started", when: "false", do: [{log: "'never'"}]}
}
`

func followsASavedFile(t *testing.T, b *browser) {
	b.visit("/")
	write(t, b.defs, "draft.cue", variant)
	b.click(`[data-title="Draft"] a`)
	b.sees(`[data-hex="K15"] text`, "20")

	write(t, b.defs, "draft.cue", strings.Replace(variant, "revenue:20", "revenue:70", 1))
	b.sees(`[data-hex="K15"] text`, "70")
	b.sees("#status", "Redrawn") // so it has been checked

	write(t, b.defs, "draft.cue", strings.Replace(variant, "revenue:20", "revenu:20", 1))
	b.sees("#diagnostics", "draft.cue:5:")
	b.sees("#diagnostics pre", "city=revenu:20")
	b.sees(`[data-hex="K15"] text`, "70")

	slow := "\ntitles: Draft: {\n" + read(t, "testdata/workbench/many_setups.txt") + "}"
	write(t, b.defs, "draft.cue", strings.Replace(variant, "revenue:20", "revenue:90", 1)+slow)
	b.sees(`[data-hex="K15"] text`, "90")
	b.await(`$("#status").textContent.includes("Checking") && $("#play").disabled && $("#diagnostics").textContent === ""`)
	write(t, b.defs, "draft.cue", "titles: Draft: {")
	b.sees(`[data-hex="K15"] text`, "70")

	write(t, b.defs, "draft.cue", variant)
	b.sees(`[data-hex="K15"] text`, "20")
	b.await(`$("#diagnostics").textContent === ""`)

	for tab, words := range map[string]string{"tiles": "#57 ×4", "market": "orange zone", "trains": "Rusts on", "proof": "place_bid"} {
		b.click(having("href", "#"+tab))
		b.sees("#part", words)
	}
	b.click(having("href", "#companies"))
	b.sees("#part", "starts with $600")
	b.tabTo(`select[name="players"]`)
	b.do(chromedp.KeyEvent("6"))
	b.sees("#part", "starts with $400")
}

func upgradesAGame(t *testing.T, b *browser) {
	house := strings.Replace(variant, "Draft", "House", 1)
	b.visit("/")
	write(t, b.defs, "house.cue", house)
	b.click(`[aria-label="Play House"]`)
	b.click("#start")
	b.sees(`#board [data-hex="K15"] text`, "20")
	game := evaluate[string](b, `location.pathname`)

	write(t, b.defs, "house.cue", strings.Replace(house, "revenue:20", "revenue:70", 1))
	b.visit("/titles/House")
	b.sees(`[data-hex="K15"] text`, "70")
	b.visit(game)
	b.sees(`#board [data-hex="K15"] text`, "20")
	b.click("#seats")
	b.click("#upgrade")
	b.sees("dialog", "No cash, price or holding changes")
	b.choose("Upgrade")
	b.sees("dialog", "now on the newest version")
	b.sees(`#board [data-hex="K15"] text`, "70")
	b.await(`$("#banner p")`)
}

func takesADroppedRecord(_ *testing.T, b *browser) {
	b.visit("/")
	b.await(`$("[data-title]")`)
	evaluate[bool](b, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([$1], "game.json"));
		return dispatchEvent(new DragEvent("drop", {dataTransfer}));
	}`, strings.Replace(opening, `"actions"`, `"status": "finished", "settings": {"optional_rules": ["<b>old</b>"]}, "actions"`, 1))
	b.sees("#action", "5 of 5")
	b.sees("#remarks", `no option "<b>old</b>"`)
	b.sees("#remarks .finding", "marked finished, but the game is not over")
	b.sees("#log", "starts NSB")
}

func TestWorkbenchKeepsNamesAsText(t *testing.T) {
	t.Parallel()
	const admin = "a-secret-for-this-test"
	b := browse(t, "TRESTLE_ADMIN_TOKEN="+admin)
	inert := func(selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			b.sees(selector, markup)
		}
		assert.Zero(t, evaluate[int](b, `$$("body script").length`))
	}
	b.visit("/")
	write(t, b.defs, "draft.cue", variant)
	b.click(`[data-title="Draft"] a`)
	inert("#part svg")
	b.click(having("href", "#companies"))
	inert("#part table")
	b.click(having("href", "#proof"))
	inert("#part pre")

	b.click("#play")
	b.enter(`[name="name1"]`, markup)
	b.expectRefusal()
	b.click("#start")
	b.enter(`[type="password"]`, admin+kb.Enter)
	inert("#turn", "#moves", "#players", "#log", "#board")
	b.expectRefusal()
	b.enter("#moves input", "400"+kb.Enter)
	inert("#alert")
	b.enter("#chat input", "Hello, "+markup+kb.Enter)
	inert(`#log [data-kind="message"]`, "#you")
	b.click("#seats")
	inert("dialog")
	b.visit("/")
	inert("#my-games")

	b.visit("/playtest?title=Draft")
	b.await(`!$("#start").disabled`)
	b.enter("#count", "2"+kb.Enter)
	b.await(`$("iframe").contentDocument.body.textContent.includes($1)`, markup)
	assert.Zero(t, evaluate[int](b, `$("iframe").contentDocument.scripts.length`))
}

func putsOwnTitlesFirst(t *testing.T, b *browser) {
	write(t, b.defs, "zeta.cue", `titles: Zeta: {language: 1, extends: "1889"}`)
	b.visit("/")
	b.await(`$("[data-title=Zeta] button")`)
	names := b.texts("#titles a")
	assert.Less(t, slices.Index(names, "Zeta"), slices.Index(names, "1817"))
	for title, base := range map[string]string{"Zeta": "1889", "1861": ""} {
		b.visit("/playtest?title=" + title)
		b.await(`!$("#start").disabled`)
		assert.Equal(t, base, evaluate[string](b, `$("#second select").value`))
	}
}

// keepsTextOffTrack asks the browser itself, with its own fonts, where the text and the track are.
func keepsTextOffTrack(t *testing.T, b *browser) {
	for _, page := range []string{"1824#map", "1830#tiles", "1858#map"} {
		b.visit("/titles/" + page)
		b.await(`$("[data-caption]") && $("[data-track]")`)
		assert.Empty(t, evaluate[[]string](b, `$$("[data-caption] text").filter((text) => {
			const box = text.getBBox(), face = text.closest("[data-hex], [data-tile]");
			const toFace = face.getCTM().inverse().multiply(text.getCTM());
			return [0, 0.2, 0.4, 0.6, 0.8, 1].some((across) => [0.2, 0.5, 0.8].some((down) => {
				const at = new DOMPoint(box.x + across * box.width, box.y + down * box.height).matrixTransform(toFace);
				return [...face.querySelectorAll("[data-track]")].some((track) => track.isPointInStroke(at));
			}));
		}).map((text) => text.textContent)`), page)
	}
}

// In 1846 one step offers both, and the middle of the hex is the city's.
func laysUnderAToken(t *testing.T, b *browser) {
	g, bot := freshGame(t, "1846", 3), interp.NewBot(1, 0)
	for {
		moves, err := g.Moves()
		require.NoError(t, err)
		for _, node := range g.Network() {
			token := slices.ContainsFunc(moves, func(m interp.Move) bool { return node.City != "" && string(m.Action.City) == node.City })
			lay := slices.IndexFunc(moves, func(m interp.Move) bool { return m.Name == "lay_tile" && string(m.Action.Hex) == node.Hex })
			if token && lay >= 0 {
				b.resume(g)
				b.click(having("data-target", node.Hex+"/"+strconv.Itoa(node.Stop)))
				b.click(b.button("#moves", "Lay track instead"))
				b.await(`$(".preview [data-tile]")`)
				return
			}
		}
		require.False(t, g.Over(), "no city could take both")
		require.NoError(t, bot.Play(g, 1))
	}
}
