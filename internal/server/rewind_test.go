package server

import (
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func (g hostedGame) redo(token string) reply {
	g.t.Helper()
	return g.post("/redo", token, redoRequest{g.now().Revision})
}

// moves is the record without its messages or its numbers.
func (g hostedGame) moves() (moves []string) {
	g.t.Helper()
	for i, a := range as[interp.Record](g.read("/record")).Actions {
		assert.EqualValues(g.t, i+1, a.ID)
		if a.Type != chat {
			moves = append(moves, a.String())
		}
	}
	return moves
}

func TestAnotherPersonsMoveIsUndoneAndRedoneOnlyWithTheirAgreement(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		g := start(t, where, Config{}).seated("Shoal")
		assert.False(t, g.view(g.creator).CanUndo)
		for seat, a := range []interp.Action{bid("1", 0), bid("2", 5), bid("3", 10)} {
			assert.False(t, g.view(g.seats[seat]).CanUndo)
			as[acted](g.act(g.seats[seat], a))
		}
		played := g.moves()
		assert.Equal(t, rewindPreview{4, 3, []string{"Red bids $0" + forRight, "Blue bids $5" + forRight, "Green bids $10" + forRight},
			[]string{"Blue", "Green"}},
			as[rewindPreview](g.readAs(g.creator, "/undo")))
		reply := g.undo(g.creator)
		assert.Equal(t, http.StatusAccepted, reply.status)
		asked := as[gameView](reply)
		as[gameView](g.answer(g.seats[1], asked, "accept"))
		as[acted](g.act(g.seats[2], says("3", "If I must")))
		assert.Equal(t, played, g.moves())
		as[gameView](g.answer(g.seats[2], asked, "accept"))
		assert.Empty(t, g.moves())
		assert.Contains(t, g.lines(), "Red takes back 3 moves, from “Red bids $0"+forRight+"” on")

		g = g.on(start(t, where, Config{}))
		assert.True(t, g.view(g.seats[1]).CanRedo)
		assert.Empty(t, as[gameView](g.answer(g.creator, as[gameView](g.redo(g.seats[1])), "decline")).Proposals)
		asked = as[gameView](g.redo(g.creator))
		as[gameView](g.answer(g.seats[1]+","+g.seats[2], asked, "accept"))
		assert.Equal(t, played, g.moves())
		assert.Contains(t, g.lines(), `Green says "If I must"`)
		assert.False(t, g.view(g.seats[1]).CanRedo)
	})
}

func TestUndosAreRedoneInTurnUntilSomebodyMoves(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).begin("Shoal", "pp")
	g.play(bid("1", 0), says("1", "One"), bid("2", 5), says("1", "Two"), bid("1", 10))
	played := g.moves()
	for left := 2; left >= 0; left-- {
		as[gameView](g.undo(g.creator))
		assert.Len(t, g.moves(), left)
	}
	for left := 1; left <= 3; left++ {
		as[gameView](g.redo(g.creator))
		assert.Equal(t, played[:left], g.moves())
	}
	g.undo(g.creator)
	g.play(bid("1", 20))
	g.redo(g.creator).fails(refused, "nothing to redo")
}

func TestTheBotHasASeatForAsLongAsItIsGiven(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	back := func(v gameView) bool { return v.Actions > 0 && !v.Seats[0].Bot }
	actions := map[string]int{}
	for _, until := range []string{forTurn, forRound} {
		g := h.begin("Shoal Market", "pb")
		given := as[gameView](h.call("PUT /games/"+g.id+"/seats/1", g.seats[0], seatRequest{new(true), until}))
		assert.Equal(t, until, given.Seats[0].Until)
		actions[until] = g.await(func(v gameView) bool { return back(v) && v.Decider == "1" }).Actions
		assert.Equal(t, until == forTurn, g.view("").State.Round == "SR 1")
	}
	assert.Less(t, actions[forTurn], actions[forRound])

	g := h.begin("Shoal", "pb")
	g.play(bid("1", 0))
	h.call("PUT /games/"+g.id+"/seats/1", g.seats[0], `{"bot": true}`)
	end := g.await(func(v gameView) bool { return v.Over })
	assert.Equal(t, end.Actions, as[rewindPreview](g.readAs(g.seats[0], "/undo")).Moves)
	assert.False(t, as[gameView](g.undo(g.seats[0])).Seats[0].Bot)
	assert.Equal(t, end.Actions, as[gameView](g.redo(g.seats[0])).Actions)
}

func TestChatHasALimitOfItsOwn(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g := h.begin("Shoal", "pp")
		stored := must(h.server.stored(t.Context(), g.id))
		stored.Revision, stored.Actions = 2, maxActions
		chatter := slices.Repeat([]store.Action{must(storable(says("1", "Hello"), 0))}, maxActions)
		require.NoError(t, h.server.config.Store.Change(t.Context(), stored, chatter))
		g.act(g.seats[0], says("1", "Hello")).fails(tooLarge, "limit of 2000 messages")
		as[acted](g.act(g.seats[1], says("2", "Enough")))
		as[acted](g.act(g.seats[0], bid("1", 0)))
	})
}

func TestEachEventHasTheEndOfTheWholeLog(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	g := h.begin("Shoal", "ppp")
	next := g.stream(g.creator)
	for i, a := range botGame(t, "Shoal", 3*recentActions).Actions {
		a.AutoActions = nil
		g.play(a)
		if i%7 == 0 {
			g.post("/links", g.creator, linkRequest{Of: "seat", Seat: "1"}) // which leaves a notice
		}
		whole := g.view(g.creator)
		event := next(func(v fullView) bool { return v.Game.Revision == whole.Game.Revision })
		assert.Equal(t, i >= recentActions, event.LogFrom > 0)
		whole.Log, whole.LogFrom = slices.DeleteFunc(whole.Log, func(l line) bool { return l.Action < event.LogFrom }), event.LogFrom
		require.Equal(t, whole, event)
	}
}

func TestImportedMovesBelongToTheirPlayers(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	g := h.gameFrom(h.call("POST /imports", "", botGame(t, "Shoal", 10)))
	as[gameView](h.call("PATCH /games/"+g.id, g.creator, `{"mine": ["1"]}`))
	assert.Equal(t, []string{"Player 2", "Player 3"}, as[rewindPreview](g.readAs(g.creator, "/undo?to=0")).Needs)
	as[gameView](g.undo(g.creator, 0))
	lent := as[gameView](h.call("PUT /games/"+g.id+"/seats/2", g.seats[1], seatRequest{new(true), forTurn}))
	assert.Empty(t, lent.Proposals)
	assert.Contains(t, g.lines(), "The bot, for Player 2, declines the request to undo from Player 1")
}
