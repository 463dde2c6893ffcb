package tests

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These are the stories of TestTable about play over days.

func lendsASeat(_ *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	bob := c.person(m.linkOf("2"))
	lend := func(span string) {
		bob.click("#seats")
		bob.click(`[name="bot2"]`)
		bob.choose(span)
		bob.await(`$$("dialog").length === 1`)
		bob.choose("Close")
	}
	lend("The rest of the game")
	bob.sees("#notices", "The bot plays Bob for the rest of the game")
	bob.click(bob.button("#notices", "Take the seat back"))
	bob.lacks(".notice")
	lend("This turn")
	bob.sees("#notices", "for this turn")
	c.move(m, "buy_head")
	bob.lacks(".notice")
	bob.sees("#moves", "Waiting for Ann")
}

func givesAStandingOrder(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	c.move(m, "buy_head", "buy_head", "buy_head", "buy_head", "buy_head", "buy_head", "par")
	ann, bob := c.person(m.link(m.Creator)), c.person(m.linkOf("2"))
	order := func() {
		bob.idle()
		bob.click("#order")
		bob.sees("dialog label:has(:checked)", "Pass")
		bob.choose("Give the order")
		bob.sees("#notices", "Your standing order: ")
		bob.lacks("dialog")
	}
	order()
	bob.click(bob.button("#notices", "Cancel"))
	bob.lacks(".notice")
	order()
	c.move(m, "buy_shares")
	ann.sees("#log", "Bob passes")
	assert.NotContains(t, evaluate[string](ann, `$("#notices").textContent`), "standing order")
	c.move(m, "par")
	bob.sees("#notices", "Your standing order stopped: ")
	bob.click(bob.button("#notices", "OK"))
	bob.lacks(".notice")
}

func chats(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	ann, bob := c.person(m.link(m.Creator)), c.person(m.linkOf("2"))
	ann.enter("#moves input", "65")
	bob.enter("#chat input", "Your <b>go</b>"+kb.Enter)
	ann.sees(`#log [data-kind="message"]`, "Your <b>go</b>")
	bob.await(`$("#chat input").value === ""`)
	assert.Equal(t, "65", evaluate[string](ann, `document.activeElement.value`))
	ann.do(chromedp.KeyEvent(kb.Enter))
	bob.sees("#log", "$65")
}

func asksLittle(t *testing.T, c *club) {
	m := c.imported("consent-private-to-company")
	c.call(http.MethodPatch, m.path(), m.Creator, fields{"mine": []string{m.Seats[0].Seat, m.Seats[1].Seat, m.Seats[2].Seat}}, nil)
	b := c.person(m.link(m.Creator))
	b.idle()
	requests := func() (paths []string) {
		for _, request := range c.asked(m.path()) {
			_, path, _ := strings.Cut(request, m.path())
			path, _, _ = strings.Cut(path, "?")
			paths = append(paths, path)
		}
		c.forget()
		// A trial is for the hint, and follows the pointer.
		return slices.DeleteFunc(paths, func(path string) bool { return path == "/trial" })
	}
	requests()
	b.visit(m.path())
	b.idle()
	assert.Subset(t, []string{"", "/view/events", "/view", "/components", "/pictures/map", "/pictures/market"}, requests())
	b.click(passButton)
	b.idle()
	assert.Equal(t, []string{"/actions"}, requests())
	for i := range 40 {
		c.say(m, m.Seats[0].Seat, "Message "+strconv.Itoa(i))
	}
	c.showsTheWholeLog(m, b)
	assert.Empty(t, c.asked("/pictures/"))
}

func listsMyGames(t *testing.T, c *club) {
	mine, theirs, gone := c.newMatch("1830", "Ann", "Bob"), c.newMatch("1830", "Cy", "Bob"), c.newMatch("1830", "Di", "Bob")
	other := c.newMatch("1830", "Ed", "Flo")
	c.call(http.MethodPatch, other.path(), other.Creator, fields{"public": true}, nil)
	c.move(mine, "buy_head")
	c.move(theirs, "buy_head", "buy_head")
	bob := c.person("/")
	for _, m := range []*match{mine, theirs, gone} {
		bob.visit(m.linkOf("2"))
		bob.is("You are Bob")
	}
	bob.expectFailures()
	c.call(http.MethodDelete, gone.path(), gone.Creator, nil, nil)
	bob.visit("/")
	bob.sees("#games", "Ed, Flo")
	bob.sees("#my-games", "Cy's turn")
	assert.Equal(t, [][]string{{"1830", "Ann, Bob", "Your turn"}, {"1830", "Cy, Bob", "Cy's turn"}},
		evaluate[[][]string](bob, `$$("#my-games tbody tr").map((row) => [...row.cells].slice(0, 3).map((cell) => cell.textContent))`))
	assert.NotContains(t, evaluate[string](bob, `$("#games").textContent`), "Cy, Bob")
	bob.await(`document.title.includes("Your turn")`)
}

func (b *browser) toFront() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	require.NoError(b.t, err)
	b.await(`!document.hidden`)
}

func sleepsWhenHidden(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	first := c.person(m.linkOf("2"))
	first.click("#seats")
	first.click(`[name="notify"]`)
	first.sees("dialog", "Keep a tab open")
	first.choose("Close")
	var tabs []*browser
	for range 6 {
		tabs = append(tabs, c.tab(first.ctx, chromedp.WithNewWindow(false)))
	}
	first.await(`document.hidden`)
	c.awaitStreams(0)
	c.forget()
	for _, tab := range tabs[:5] {
		tab.await(`document.hidden`)
		tab.do(chromedp.Navigate(c.site + m.path()))
		tab.await(`document.title === "1830 · Trestle"`)
	}
	assert.Empty(t, c.asked("/events"), "a tab that was opened hidden has connected")

	front := tabs[5]
	front.do(chromedp.Navigate(c.site + m.path()))
	front.is("You are Bob")
	c.awaitStreams(1)
	c.move(m, "buy_head")
	first.await(`(skipAhead(), document.title.includes("Your turn"))`)
	assert.Equal(t, []string{"Your turn in 1830"}, evaluate[[]string](first, `notified`))
	first.toFront()
	first.await(`$($1)`, liveButton)
	c.awaitStreams(1)
}

func survivesTheNetwork(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	ann := c.person(m.link(m.Creator))
	ann.expectFailures()
	ann.idle()
	c.dropping.Store(true)
	ann.click(`[data-move="buy_head"]`)
	ann.sees("#hint", "The server did not get that")
	ann.await(`$("#alert").textContent === ""`)
	c.dropping.Store(false)
	ann.click(`[data-move="buy_head"]`)
	ann.sees("#moves", "Waiting for Bob")

	c.muted.Store(true)
	c.move(m, "buy_head")
	ann.await(`(skipAhead(), $("#alert").textContent.includes("does not answer"))`)
	c.muted.Store(false)
	ann.await(`$($1) ? $("#alert").textContent === "" : (skipAhead(), false)`, liveButton)
	assert.Equal(t, 2, c.progressOf(m).Game.Actions)
}

func followsARestore(_ *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	c.move(m, "buy_head")
	c.stop()
	restore := c.backUp()
	c.start()
	ann := c.person(m.link(m.Creator))
	ann.expectFailures()
	c.move(m, "buy_head", "buy_head")
	ann.sees("#players", "DH")

	restart := func(meanwhile ...string) {
		c.stop()
		ann.sees("#alert", "does not answer")
		restore()
		c.unreachable.Store(true)
		c.start()
		c.move(m, meanwhile...)
		c.unreachable.Store(false)
		ann.await(`$("#alert").textContent === "" && !$("#players").textContent.includes("DH")`)
		c.showsTheWholeLog(m, ann)
	}
	restart("place_bid", "pass") // The revision is the same, and the game is not.
	restart()                    // The revision has gone down.
	c.move(m, "buy_head")
	ann.click(`[data-move="buy_head"]`)
	ann.sees("#players", "DH")
}
