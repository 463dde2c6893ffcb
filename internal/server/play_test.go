package server

import (
	"fmt"
	"net/http"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func TestARefusalCarriesItsRule(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g := h.begin("Shoal", "pp")
		p := g.act(g.seats[0], bid("1", 4)).fails(refused, "multiple of 5")
		assert.Equal(t, "higher_bid", p.Rule.Name)
		assert.EqualValues(t, 1, g.now().Revision)
	})
}

func TestOnlyTheSeatThatDecidesMayAct(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g, other := h.begin("Shoal", "pp"), h.begin("Shoal", "pp")
		g.act("", bid("1", 0)).fails(needsToken, "Bearer")
		g.act(other.creator, bid("1", 0)).fails(forbidden, "not a token of this game")
		g.act(g.seats[1], bid("1", 0)).fails(notYourTurn, "for Player 1 to make")
		g.act(g.seats[1], bid("2", 0)).fails(refused, "waiting here for Player 1")
		g.act(g.seats[1], says("1", "I resign")).fails(notYourTurn, "for Player 1 to make")
		as[acted](g.act(g.seats[1], says("2", "Your turn")))
		as[acted](g.act(g.seats[0], bid("1", 0)))
		as[acted](g.act(g.creator, bid("2", 5)))
		g.act(g.seats[0], by("1", endGame)).fails(forbidden, "only the creator")
		assert.True(t, as[acted](g.act(g.creator, by("1", endGame))).Game.Over)
		g.act(g.seats[0], bid("1", 10)).fails(refused, "over")
		as[acted](g.act(g.seats[0], says("1", "Good game")))
	})
}

func TestACompanyActsByItsPresidentsToken(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	record := botGame(t, "Shoal", 100)
	at := firstRun(t, record)
	run := record.Actions[at]
	record.Actions, run.AutoActions = record.Actions[:at], nil
	g := h.gameFrom(h.call("POST /imports", "", record))
	president := int(as[stateView](g.read("/state")).State.Companies["SR"].President[0] - '1')
	g.act(g.seats[(president+1)%3], run).fails(notYourTurn, fmt.Sprintf("for Player %d to make", president+1))
	as[acted](g.act(g.seats[president], run))
}

func TestAMoveOutOfTurnBelongsToItsOwnSeatAndADummysToAnyone(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).begin("Shoal Tips", "pp")
	seats := func() (tips []string) {
		for _, m := range as[movesView](g.read("/moves")).Moves {
			if m.Name == "tip" {
				tips = append(tips, m.Seat)
			}
		}
		return tips
	}
	assert.Equal(t, []string{"1", "2", "1"}, seats())
	g.act(g.seats[0], by("2", "tip")).fails(notYourTurn, "for Player 2 to make")
	as[acted](g.act(g.seats[1], by("2", "tip")))
	g.act(g.seats[1], by("-1", "tip")).fails(notYourTurn, "for Player 1 to make")
	g.play(bid("1", 0), bid("2", 5))
	assert.Equal(t, []string{"1", "2", ""}, seats())
	g.act(g.seats[1], says("-1", "Boo")).fails(badRequest, "from a seat")
	as[acted](g.act(g.seats[1], by("-1", "pass")))
}

func TestARetryAppliesOnceAndAnUndoneRevisionNeverComesBack(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g := h.begin("Shoal", "pp")
		first := actRequest{Revision: 1, Action: bid("1", 0)}
		late := actRequest{Revision: as[acted](g.post("/actions", g.creator, first)).Game.Revision, Action: bid("2", 50)}
		assert.EqualValues(t, 2, g.post("/actions", g.creator, first).fails(stale, "answers revision 1").Revision)
		as[gameView](g.undo(g.creator))
		g.post("/actions", g.creator, first).fails(stale, "")
		g.play(bid("1", 10))
		g.post("/actions", g.creator, late).fails(stale, "")
		g.post("/undo", g.creator, `{"revision": 2}`).fails(stale, "")
		assert.Equal(t, 1, g.now().Actions)
	})
}

func TestASeatTakesBackItsOwnActionsAndMessagesStay(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		g := start(t, where, Config{}).begin("Shoal", "pp")
		g.play(bid("1", 0), bid("2", 5), says("1", "Oh"))
		g.read("/log?at=2") // an earlier position in memory must not outlive the undo
		assert.Equal(t, []string{"Player 2"}, as[rewindPreview](g.readAs(g.seats[0], "/undo")).Needs)
		assert.Equal(t, []string{"Player 1"}, as[rewindPreview](g.readAs(g.seats[1], "/undo?to=0")).Needs)
		g.undo(g.seats[1], 3).fails(badRequest, "from 0 to 2")
		assert.Equal(t, "2", as[gameView](g.undo(g.seats[1])).Decider)
		as[acted](g.act(g.seats[1], bid("2", 20)))
		assert.Contains(t, as[logView](g.read("/log?at=2")).Lines, `Player 1 says "Oh"`)
		lines := g.on(start(t, where, Config{})).lines()
		assert.Equal(t, []string{"Player 1 bids $0" + forRight, `Player 1 says "Oh"`,
			"Player 2 takes back “Player 2 bids $5" + forRight + "”", "Player 2 bids $20" + forRight},
			lines[len(lines)-4:])
		assert.Equal(t, lines, g.lines())
		assert.Equal(t, 1, as[gameView](g.undo(g.creator+","+g.seats[1], 0)).Actions)
	})
}

func TestEveryEarlierPositionIsTheOneThatWasPlayed(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	record := botGame(t, "Shoal", 30)
	g := h.begin("Shoal", "ppp")
	states := []interp.State{as[stateView](g.read("/state")).State}
	for _, a := range record.Actions {
		a.AutoActions = nil
		g.play(a)
		states = append(states, as[stateView](g.read("/state")).State)
	}
	for _, at := range []int{7, 8, 20, 3, 0, 29, 30} {
		assert.Equal(t, states[at], as[stateView](g.read(fmt.Sprintf("/state?at=%d", at))).State, at)
	}
	assert.Equal(t, record, as[*interp.Record](g.read("/record")))
}

func TestATrialPricesARouteAndStoresNothing(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	record := botGame(t, "Shoal", 100)
	at := firstRun(t, record)
	run := record.Actions[at]
	record.Actions = record.Actions[:at]
	g := h.gameFrom(h.call("POST /imports", "", record))
	before := g.lines()
	picked := interp.Action{Type: run.Type, Entity: run.Entity, EntityType: run.EntityType,
		Routes: []interp.Route{{Train: run.Routes[0].Train, Connections: [][]string{{"A1", "A3", "A5"}}}}}
	tried := as[trial](g.post("/trial", "", trialRequest{picked}))
	assert.EqualValues(t, 100, *tried.Action.Routes[0].Revenue)
	assert.Contains(t, tried.Lines[0], "for $100")
	picked.Routes[0].Connections = [][]string{{"A1", "A5"}}
	assert.NotNil(t, g.post("/trial", "", trialRequest{picked}).fails(refused, "").Rule)
	assert.Equal(t, before, g.lines())
	assert.Equal(t, 100, as[runView](g.read("/routes")).Run.Revenue)
}

func TestTheAdminTokenGuardsCreatingAndUpgrading(t *testing.T) {
	const admin = "the admin's own secret"
	h := start(t, storetest.SQLite(t), Config{AdminToken: admin})
	g := h.begin("Shoal", "pp")
	for _, route := range []string{"POST /games", "POST /imports", "POST /games/" + g.id + "/upgrade"} {
		assert.Equal(t, "Bearer", h.call(route, "", "{}").header.Get("WWW-Authenticate"))
		h.call(route, g.creator, "{}").fails(forbidden, "admin token")
	}
	as[gameView](g.post("/upgrade", admin, nil))
	as[acted](g.act(admin, bid("1", 0)))
	as[acted](g.act(g.seats[1], bid("2", 5)))
}

func TestNoTokenIsStoredOrShownAgain(t *testing.T) {
	path := storetest.SQLite(t)
	g := start(t, path, Config{}).begin("Shoal", "pp")
	shown := string(g.read("").body) + string(g.read("/record").body) + string(g.get("/games").body)
	g.stop()
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(file), g.id)
	for _, token := range append(g.seats, g.creator) {
		assert.NotContains(t, string(file)+shown, token)
	}
}

func TestTheBotPlaysItsSeatsAndUndoGoesBackPastIt(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g := h.begin("Shoal", "pb")
		g.play(bid("1", 0))
		g.await(func(v gameView) bool { return v.Actions > 1 && v.Decider == "1" })
		g.undo(g.seats[0], 1).fails(refused, "the bot would only")
		assert.Zero(t, as[gameView](g.undo(g.seats[0])).Actions)
		seat := "PUT /games/" + g.id + "/seats/1"
		h.call(seat, g.seats[1], `{"bot": true}`).fails(forbidden, "the seat's own token")
		assert.Equal(t, http.StatusOK, h.call(seat, g.seats[0], `{"bot": true}`).status)
		assert.Empty(t, g.await(func(v gameView) bool { return v.Actions >= 20 || v.BotError != "" }).BotError)
		for _, id := range []string{"1", "2"} {
			assert.False(t, as[gameView](h.call("PUT /games/"+g.id+"/seats/"+id, g.creator, `{"bot": false}`)).Seats[0].Bot)
		}
	})
}

func TestTheBotMakesNoMoveForAPerson(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).begin("Shoal Proxies", "bp")
	stopped := g.await(func(v gameView) bool { return v.Revision > 1 })
	assert.Zero(t, stopped.Actions)
	assert.Contains(t, stopped.BotError, "another seat")
	assert.Empty(t, as[acted](g.act(g.seats[1], bid("2", 0))).Game.BotError)
}

func TestTheBotTakesUpAGameThatAStoppedServerLeft(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		first := start(t, where, Config{})
		first.server.Close()
		g := first.begin("Shoal", "bp")
		require.Zero(t, g.now().Actions)
		first.stop()
		g.on(start(t, where, Config{})).await(func(v gameView) bool { return v.Actions > 0 })
	})
}

// forRight ends the line of a bid in the opening auction.
const forRight = " for the right to buy a private"
