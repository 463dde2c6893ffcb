package tests

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

const clubAdmin = "a-secret-for-this-test"

// tableStories are told on a server with an admin token. Those that depend on the kind of server are told on an open
// one too, and those that depend on what is stored are told on PostgreSQL too.
var tableStories = []struct {
	name           string
	tell           func(*testing.T, *club)
	open, postgres bool
}{
	{"friends are invited, and each plays one seat", invitesFriends, true, false},
	{"a bad link replaces nothing", refusesABadLink, true, false},
	{"what earlier releases stored still works", readsOldLinks, false, false},
	{"a private game needs a link", keepsAGamePrivate, false, false},
	{"a link is replaced, and the game deleted", replacesAndDeletes, true, true},
	{"an offer is withdrawn, declined and accepted", haggles, true, true},
	{"the seller offers, and the creator answers for the buyer", sellerOffers, false, false},
	{"the player in turn offers a private to another", offersAPrivate, false, false},
	{"an upgrade shows its changes, and tells every seat", previewsAnUpgrade, false, false},
	{"the creator moves for a friend once", movesForAFriend, false, false},
	{"an undo needs agreement, and is redone", undoesByAgreement, false, true},
	{"a sealed bid is hidden", hidesASealedBid, true, false},
	{"no double click acts twice", ignoresDoubleClicks, false, false},
	{"the bot has a seat for a while", lendsASeat, false, false},
	{"a standing order passes, and says why it stops", givesAStandingOrder, false, true},
	{"chat leaves a decision alone", chats, false, false},
	{"a move costs one request", asksLittle, false, false},
	{"the first page has my games first", listsMyGames, true, false},
	{"hidden tabs hold no connection", sleepsWhenHidden, false, false},
	{"a dropped request and a silent stream are overcome", survivesTheNetwork, false, false},
	{"a restored backup is caught up with", followsARestore, false, true},
}

func TestTable(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"private", "open", "postgres"} {
		t.Run(kind, func(t *testing.T) {
			admin, database := clubAdmin, storetest.SQLite(t)
			switch kind {
			case "open":
				admin = ""
			case "postgres":
				database = storetest.Postgres(t)
			}
			c := openClub(t, admin, database)
			for _, story := range tableStories {
				if kind == "open" && !story.open || kind == "postgres" && !story.postgres {
					continue
				}
				t.Run(story.name, func(t *testing.T) {
					c.t = t
					story.tell(t, c)
				})
			}
		})
	}
}

const (
	passButton = "#quick button"
	liveButton = "#panel [data-move]"
)

// is waits until the page says who its player is.
func (b *browser) is(words string) {
	b.t.Helper()
	b.await(`$("#you").checkVisibility() && $("#you").textContent === $1`, words)
}

// idle waits until the page shows the result of its own last change.
func (b *browser) idle() {
	b.t.Helper()
	b.await(`$("#panel").ariaBusy === "false"`)
}

func (b *browser) lacks(selector string) {
	b.t.Helper()
	b.await(`!$($1)`, selector)
}

// linkFor reads a link from the dialog that is open.
func (b *browser) linkFor(whom string) string {
	b.t.Helper()
	box := having("aria-label", "Link for "+whom)
	b.await(`$($1)`, box)
	return strings.TrimPrefix(evaluate[string](b, `$($1).value`, box), b.site)
}

func invitesFriends(t *testing.T, c *club) {
	ann := c.person("/titles/1830?players=3")
	ann.click("#play")
	ann.await(`$('[name="public"]').checkVisibility() === $1`, c.admin != "")
	ann.enter(`[name="name1"]`, "Ann")
	ann.enter(`[name="name2"]`, "ann")
	ann.click("#start")
	ann.sees("dialog [role=alert]", "Two seats are called ann")
	ann.enter(`[name="name2"]`, "Bob")
	assert.Equal(t, []string{"me", "friend", "bot"}, evaluate[[]string](ann, `$$(".seating select").map((e) => e.value)`))
	if c.admin == "" {
		ann.click("#start")
	} else {
		ann.expectRefusal()
		ann.click("#start")
		ann.enter(`[type="password"]`, c.admin+kb.Enter)
	}
	ann.sees("dialog", "Send each friend their link")
	bob := c.person(ann.linkFor("Bob"))
	ann.click(`[aria-label="Copy the link for Bob"]`)
	ann.sees("dialog button", "Copied")
	ann.choose("Done")

	bob.is("You are Bob")
	bob.sees("#moves", "Waiting for Ann")
	assert.Empty(t, evaluate[string](bob, `location.hash`))
	ann.is("You are Ann")
	ann.await(`document.title.includes("Your turn")`)
	ann.click(passButton)
	ann.sees("#moves", "Waiting for Bob")
	ann.lacks(liveButton)
	ann.await(`!document.title.includes("Your turn")`)
	bob.await(`document.title.includes("Your turn")`)
	bob.click(`[data-move="buy_head"]`)
	ann.sees("#log", "Player 3 ")
}

func refusesABadLink(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob", "Cy")
	bob := c.person(m.linkOf("2"))
	bob.expectFailures()
	bob.is("You are Bob")
	for _, bad := range []string{m.Seats[1].Token[1:], "%E2%98%83", c.newMatch("1830", "Di", "Ed").Creator} {
		bob.visit(m.link(bad))
		bob.sees("#alert", "That link does not work")
		bob.is("You are Bob")
		assert.Empty(t, evaluate[string](bob, `location.hash`))
	}
	evaluate[string](bob, `location.hash = $1`, "token="+m.Seats[2].Token)
	bob.is("You are Bob and Cy")
	bob.visit(m.path())
	bob.is("You are Bob and Cy")
	bob.click("#seats")
	bob.choose("Forget this link")
	bob.is("You are Cy")
}

func readsOldLinks(_ *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob", "Cy")
	b := c.person(m.path() + "#seat=3&token=" + m.Seats[2].Token)
	b.is("You are Cy")
	store := func(kept fields) {
		b.await(`(localStorage.setItem($1, JSON.stringify($2)), true)`, "trestle.game."+m.Game.ID, kept)
		b.visit(m.path())
	}
	store(fields{"token": m.Seats[1].Token, "seat": "2"})
	b.is("You are Bob")
	store(fields{"token": m.Creator, "seats": []fields{{"seat": "2", "token": m.Seats[1].Token}}})
	b.is("You are Ann")
	b.click("#seats")
	assert.Equal(c.t, m.linkOf("2"), b.linkFor("Bob"))
}

func keepsAGamePrivate(t *testing.T, c *club) {
	m := c.imported("consent-train")
	stranger := c.person(m.path())
	stranger.expectFailures()
	stranger.sees("#closed", "This game is private")
	stranger.visit(m.link("WRONG"))
	stranger.sees("#closed", "Your link does not work")
	stranger.visit(m.path() + "/replay")
	stranger.sees("#closed", "This game is private")

	c.forget()
	watcher := c.person(m.link(m.Watcher))
	watcher.is("You are watching")
	watcher.await(`$("#board [data-hex]") && $("#market [data-cell]") && $("#chat").hidden && $("#undo").disabled`)
	watcher.lacks(liveButton)
	watcher.click("#seats")
	watcher.await(`(URL.createObjectURL = (blob) => { blob.text().then((text) => { window.saved = text; }); return "data:,"; })`)
	watcher.click("#export")
	watcher.await(`JSON.parse(saved).actions.length === 38`)
	watcher.visit(m.path() + "/replay#end")
	watcher.sees("#action", "38 of 38")
	assert.Empty(t, c.asked(m.Watcher), "a token is in an address")

	creator := c.person(m.link(m.Creator))
	creator.click("#seats")
	creator.click(`[name="public"]`)
	creator.await(`$('[name="public"]').hasAttribute("checked")`)
	stranger.visit(m.path())
	stranger.is("You are watching")
	creator.click(`[name="public"]`)
	stranger.sees("#closed:not([hidden])", "This game is private")
	stranger.click(stranger.button("#closed", "I have the admin token"))
	stranger.enter(`[type="password"]`, c.admin+kb.Enter)
	stranger.is("You run this table")
}

func replacesAndDeletes(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	ann, bob := c.person(m.link(m.Creator)), c.person(m.linkOf("2"))
	ann.expectFailures()
	bob.expectFailures()
	bob.is("You are Bob")
	ann.click("#seats")
	ann.click(`[aria-label="Replace the link for Bob"]`)
	ann.choose("Replace it")
	bob.sees("#closed, #moves", "Your link does not work")
	bob.visit(ann.linkFor("Bob"))
	bob.is("You are Bob")

	ann.await(`$$("dialog").length === 1`)
	ann.click(`[aria-label="Replace the link for you"]`)
	ann.choose("Replace it")
	ann.await(`$$("dialog").length === 1`)
	assert.NotEqual(t, m.link(m.Creator), ann.linkFor("you"))
	ann.visit(m.path())
	ann.is("You are Ann")

	ann.click("#seats")
	ann.click("#delete")
	ann.choose("Delete it for good")
	ann.await(`$("[data-title]") && localStorage.length === 0`)
	bob.sees("#closed", "There is no such game")
}

// trainDeal is the button of the deal in consent-train.json.
const trainDeal = `[data-action*='"train":"2-0"']`

// trainTable seats the buyer and the seller of consent-train.json.
func trainTable(c *club) (m *match, buyer, seller *browser) {
	m = c.imported("consent-train")
	for _, move := range c.progressOf(m).Moves {
		if move.Action.Train == "2-0" {
			return m, c.person(m.linkOf(move.Seat)), c.person(m.linkOf(move.Consent))
		}
	}
	c.t.Fatal("the train is not for sale")
	return nil, nil, nil
}

func haggles(t *testing.T, c *club) {
	m, buyer, seller := trainTable(c)
	offer := func(price string) {
		buyer.idle()
		buyer.enter("input:has(+ "+trainDeal+")", price+kb.Enter)
		seller.sees(".proposal", "$"+price)
	}
	buyer.sees(trainDeal, "Offer to buy")
	offer("1")
	buyer.lacks(`[data-answer="accept"]`)
	buyer.click(`[data-answer="withdraw"]`)
	seller.lacks(".proposal")

	offer("2")
	seller.click(`[data-answer="decline"]`)
	buyer.sees("#banner", "declines")
	buyer.click("#banner button")
	buyer.visit(m.path())
	buyer.sees("#log", "declines")
	buyer.lacks("#banner p")
	assert.Equal(t, 38, c.progressOf(m).Game.Actions)

	offer("90")
	seller.idle()
	seller.lacks(`[data-answer="accept"]`)
	seller.click(`[data-answer="changed"]`)
	seller.sees("dialog", "for $90")
	seller.click("dialog .row button:last-child")
	buyer.sees(`#log [data-kind="move"]`, "for $90")
	buyer.lacks(".proposal")
	assert.Equal(t, 39, c.progressOf(m).Game.Actions)
}

func sellerOffers(_ *testing.T, c *club) {
	m, buyer, seller := trainTable(c)
	seller.click("#deals summary")
	seller.sees("#deals h3", "Sell to NYNH")
	seller.sees(trainDeal, "Offer to sell")
	seller.enter("input:has(+ "+trainDeal+")", "120"+kb.Enter)
	buyer.sees(".proposal", "$120")

	creator := c.person(m.link(m.Creator))
	creator.click(creator.button(".proposal", "Answer for"))
	creator.choose("Accept for")
	buyer.sees("#banner", "acts for")
	seller.sees(`#log [data-kind="move"]`, "for $120")

	m = c.imported("consent-train")
	for _, move := range c.progressOf(m).Moves {
		if move.Action.Train == "2-0" {
			c.call(http.MethodPut, m.path()+"/seats/"+move.Consent, m.Creator, fields{"bot": true}, nil)
			buyer.visit(m.linkOf(move.Seat))
		}
	}
	buyer.expectRefusal()
	buyer.click(trainDeal)
	buyer.sees("#alert", "declines")
}

func offersAPrivate(t *testing.T, c *club) {
	g, sale := untilASellerMayOffer(t)
	m := c.importedText(recordText(t, g))
	owner, err := g.Decider()
	require.NoError(t, err)
	seller, buyer := c.person(m.linkOf(owner)), c.person(m.linkOf(string(sale.Action.Entity)))
	offer := seller.buttonFor(sale)
	buyer.sees(offer, "Offer to buy")
	seller.await(`$($1) && !$($2).checkVisibility()`, passButton, offer)
	seller.click("#deals summary")
	seller.sees(offer, "Offer to sell")
	seller.click(offer)
	buyer.click(`[data-answer="accept"]`)
	require.NoError(t, g.Apply(sale.At(sale.Range.Max)))
	seller.shows(g)
}

func previewsAnUpgrade(t *testing.T, c *club) {
	server, draft := c.server.Load(), strings.Replace(read(t, "testdata/sealed.cue"), "titles: Sealed", "titles: Draft", 1)
	write(t, c.defs, "draft.cue", draft)
	first := server.awaitTitle(t, "Draft", func(s served) bool { return !s.Broken }).Digest
	m := c.newMatch("Draft", "Ann", "Bob")
	write(t, c.defs, "draft.cue", strings.Replace(draft, " 400\n", " 450\n", 1))
	server.awaitTitle(t, "Draft", func(s served) bool { return s.Digest != first })
	ann, bob := c.person(m.link(m.Creator)), c.person(m.linkOf("2"))
	ann.click("#seats")
	ann.click("#upgrade")
	ann.sees("dialog .quoted", "$450")
	bob.sees("#players", "$400")
	ann.expectRefusal()
	ann.choose("Upgrade")
	ann.enter(`[type="password"]`, c.admin+kb.Enter)
	bob.sees("#banner", "$450")
	bob.sees("#players", "$450")
}

func movesForAFriend(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob", "Cy")
	c.move(m, "buy_head")
	ann := c.person(m.link(m.Creator))
	ann.sees("#moves", "Waiting for Bob")
	ann.lacks(liveButton)
	ann.click("#stand-in")
	ann.sees("dialog", "The log will show")
	ann.choose("Show Bob's moves")
	ann.sees("#notices", "one move for Bob")
	ann.click(passButton)
	ann.sees("#moves", "Waiting for Cy")
	ann.sees("#log", "Ann acts for Bob")
	ann.lacks(liveButton)
	ann.is("You are Ann")

	ann.click("#seats")
	ann.click(`[name="mine3"]`)
	ann.is("You are Ann and Cy")
	ann.choose("Close")
	ann.click(passButton)
	ann.sees("#turn", "Ann")
	assert.Equal(t, 3, c.progressOf(m).Game.Actions)
}

func undoesByAgreement(t *testing.T, c *club) {
	m := c.newMatch("1830", "Ann", "Bob")
	ann, bob := c.person(m.link(m.Creator)), c.person(m.linkOf("2"))
	ann.is("You are Ann")
	ann.await(`$("#undo").disabled && $("#redo").disabled`)
	c.move(m, "buy_head", "buy_head")
	ann.sees("#players tr:nth-child(2)", "CS")
	ann.click("#undo")
	ann.sees("dialog", "Undo 2 moves?")
	ann.sees("dialog", "Bob must agree")
	c.say(m, "2", "A message does not spoil the request")
	ann.sees("#log", "does not spoil")
	ann.choose("Ask Bob")
	ann.sees(".proposal", "Waiting for Bob")
	assert.Equal(t, 3, c.progressOf(m).Game.Actions)
	bob.click(`[data-answer="accept"]`)
	ann.await(`!$("#players").textContent.includes("SV")`)
	ann.sees("#log", "does not spoil")

	ann.click("#redo")
	ann.sees("dialog", "Redo 2 moves?")
	ann.choose("Ask Bob")
	bob.sees(".proposal", "redo")
	bob.click(`[data-answer="accept"]`)
	ann.sees("#players", "CS")
	c.showsTheWholeLog(m, ann)
}

// showsTheWholeLog checks that the parts of the log that a page has joined are the log.
func (c *club) showsTheWholeLog(m *match, b *browser) {
	c.t.Helper()
	p := c.progressOf(m)
	var want []string
	for _, line := range p.Log {
		want = append(want, line.Text)
	}
	b.await(`document.body.dataset.revision == $1`, p.Game.Revision)
	assert.Equal(c.t, want, evaluate[[]string](b, `$$("#log [data-kind]").map((p) => p.textContent)`))
}

func hidesASealedBid(t *testing.T, c *club) {
	m := c.newMatch("Sealed", "Ann", "Bob")
	ann, bob := c.person(m.link(m.Creator)), c.person(m.linkOf("2"))
	ann.enter("#moves input", "137"+kb.Enter)
	ann.sees("#players .display", "137")
	bob.await(`$("#moves input")`)
	hidden := func() {
		t.Helper()
		assert.NotContains(t, evaluate[string](bob, `$$("#panel, #players, #table, #log").map((e) => e.textContent).join()`), "137")
	}
	hidden()

	bob.expectFailures()
	bob.visit(m.path() + "/replay#end")
	bob.sees("#action", "1 of 1")
	bob.click("#ask")
	bob.sees("#why", "keep a secret")
	hidden()

	bob.visit(m.path())
	bob.enter("#moves input", "55"+kb.Enter)
	bob.sees("#log", "137")
	c.showsTheWholeLog(m, ann)

	ann.idle()
	ann.enter("#moves input", "20"+kb.Enter)
	ann.click("#stand-in")
	ann.choose("Take the seat")
	ann.is("You are Ann and Bob")
	bob.sees("#banner", "Bob")
}

// doubleClick lets the page answer the first click before the second.
func (b *browser) doubleClick(selector, answered string) {
	b.t.Helper()
	b.click(selector)
	b.await(answered)
	b.press(b.pressed[len(b.pressed)-1].at, 2)
}

func ignoresDoubleClicks(t *testing.T, c *club) {
	b := c.person("/titles/1830?players=3")
	b.await(`(sessionStorage.setItem("trestle.admin", $1), true)`, c.admin)
	c.forget()
	b.click("#play")
	b.pick(`[name="player2"]`, "M")
	b.pick(`[name="player3"]`, "M")
	b.doubleClick("#start", "true")
	b.is("You play every seat")
	assert.Len(t, c.asked("POST /api/v1/games"), 1)

	b.doubleClick(passButton, `$("#turn").textContent.startsWith("Player 2") && $("#panel").ariaBusy === "false"`)
	b.enter("#chat input", "Hello")
	b.doubleClick("#chat button", "true")
	b.sees("#log", "Hello")
	b.tabTo(`[data-move="buy_head"]`)
	b.holdEnter(false)
	b.sees("#turn", "Player 3")
	b.idle()
	b.tabTo(`[data-move="buy_head"]`)
	b.holdEnter(true)

	b.click("#replay")
	b.sees("#action", "3 of 3")
	assert.Len(t, c.asked("/actions"), 3)
	b.doubleClick("#back", "true")
	b.sees("#action", "1 of 3")
	b.doubleClick("#branch", "true")
	b.sees("#whose", "Which seats are yours?")
	b.lacks(liveButton)
	assert.Len(t, c.asked("POST /api/v1/imports"), 1)

	for range 31 {
		c.newMatch("1830", "Ann", "Bob")
	}
	b.visit("/")
	b.doubleClick("#more", `$$("#games tbody tr").length > 15`)
	b.visit("/playtest?title=18Scan&players=2")
	assert.Len(t, c.asked("after="), 1)
	b.await(`!$("#start").disabled`)
	b.enter("#count", "1")
	b.doubleClick("#start", "true")
	b.sees("#progress", "Finished")
	require.Len(t, c.asked("POST /workbench/playtests"), 1)
}

// holdEnter sends the first event of a held key, or one of its repeats.
func (b *browser) holdEnter(repeat bool) {
	b.t.Helper()
	key := input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: &repeat}
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key)
	require.NoError(b.t, err)
}
