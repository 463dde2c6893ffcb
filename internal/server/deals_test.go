package server

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

// seated starts a game of Red, who is the creator, Blue and Green.
func (h host) seated(title string) hostedGame {
	h.t.Helper()
	return h.gameFrom(h.call("POST /games", h.server.config.AdminToken,
		fmt.Sprintf(`{"title": %q, "seats": [{"name": "Red", "mine": true}, {"name": "Blue"}, {"name": "Green"}]}`, title)))
}

// dealing starts a game in which it is Red's turn in a stock round, and Blue has the Pier. That title says nothing of consent.
func (h host) dealing() hostedGame {
	h.t.Helper()
	g := h.seated("Shoal Market")
	as[gameView](h.call("PATCH /games/"+g.id, g.creator, `{"mine": ["1"]}`))
	return g
}

func buysPier(price interp.Number) interp.Action {
	a := by("1", "buy_company")
	a.Company, a.Price = "Pier", &price
	return a
}

func (g hostedGame) pierOwner() string {
	g.t.Helper()
	return as[positionView](g.read("/position")).Position.Privates[0].Holder.ID
}

func TestADealWaitsForTheOtherPartyAcrossARestart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		g := start(t, where, Config{}).dealing()
		reply := g.act(g.seats[0], buysPier(1))
		assert.Equal(t, http.StatusAccepted, reply.status)
		offered := as[acted](reply).Game
		assert.Equal(t, "Red offers Blue a deal: Red buys Pier Tramway from Blue for $1",
			offered.Proposals[0].Says)
		as[acted](g.act(g.seats[2], says("3", "Too cheap")))
		g.stop()

		g = g.on(start(t, where, Config{}))
		assert.Equal(t, "2", g.pierOwner())
		assert.Equal(t, []bool{false, true}, []bool{g.view(g.seats[0]).Game.You.Awaited, g.view(g.seats[1]).Game.You.Awaited})
		for _, other := range []string{g.seats[0], g.seats[2], g.creator} {
			g.answer(other, offered, "accept").fails(forbidden, "for Blue to answer")
		}
		g.answer(g.seats[1], offered, "withdraw").fails(forbidden, "only Red")
		assert.Empty(t, as[gameView](g.answer(g.seats[1], offered, "accept")).Proposals)
		assert.Equal(t, "1", g.pierOwner())
		g.answer(g.seats[1], offered, "accept").fails(stale, "no longer open")
		actions := as[interp.Record](g.read("/record")).Actions
		assert.Equal(t, []string{"3 message", "1 buy_company company=Pier price=1"}, []string{actions[0].String(), actions[1].String()})
		assert.Equal(t, []string{"Blue"}, as[rewindPreview](g.readAs(g.seats[0], "/undo")).Needs, "a deal is both parties' move")
	})
}

func TestAnOfferIsDeclinedWithdrawnReplacedOrLapses(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).dealing()
	offer := func(price interp.Number) gameView { return as[acted](g.act(g.creator, buysPier(price))).Game }
	assert.Empty(t, as[gameView](g.answer(g.seats[1], offer(1), "decline")).Proposals)
	assert.Empty(t, as[gameView](g.answer(g.seats[0], offer(2), "withdraw")).Proposals)
	generous, mean := offer(300), offer(3)
	g.answer(g.seats[1], generous, "accept").fails(stale, "no longer open")
	g.play(by("1", "pass"))
	g.answer(g.seats[1], mean, "accept").fails(stale, "no longer open")
	assert.Equal(t, "2", g.pierOwner())
	assert.Subset(t, g.lines(), []string{"Blue declines the offer from Red", "Red withdraws the offer"})
}

func TestTheSellerCanProposeButNobodyElse(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).dealing()
	moves := g.view(g.seats[1]).Moves
	require.Len(t, moves, 1)
	assert.Equal(t, []string{"trade", "1", "2"}, []string{moves[0].Name, moves[0].Seat, moves[0].Consent})
	assert.Empty(t, g.view(g.seats[2]).Moves)
	g.act(g.seats[2], buysPier(400)).fails(notYourTurn, "for Red to make")
	g.act(g.seats[0], buysPier(401)).fails(refused, "at most 400")
	offered := as[acted](g.act(g.seats[1], buysPier(400))).Game
	assert.Equal(t, "2", g.pierOwner())
	as[gameView](g.answer(g.creator, offered, "accept"))
	assert.Equal(t, "1", g.pierOwner())
}

func TestOnePersonInBothSeatsIsNotAsked(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	links, both, undeclared := h.dealing(), h.dealing(), h.begin("Shoal Market", "pp")
	as[gameView](h.call("PATCH /games/"+both.id, both.creator, `{"mine": ["1", "2"]}`))
	assert.Contains(t, both.lines(), "The creator now plays for Blue")
	for _, c := range []struct {
		hostedGame
		token string
	}{{links, links.seats[0] + "," + links.seats[1]}, {both, both.creator}, {undeclared, undeclared.creator}} {
		assert.Equal(t, http.StatusOK, c.act(c.token, buysPier(1)).status)
		assert.Equal(t, "1", c.pierOwner())
	}
	claimed := h.begin("Shoal Market", "pp")
	as[acted](claimed.act(claimed.seats[1], says("2", "I am here")))
	assert.Equal(t, http.StatusAccepted, claimed.act(claimed.creator, buysPier(1)).status)
}

func TestTheBotAcceptsOnlyAGoodPrice(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	g := h.begin("Shoal Market", "pb")
	g.act(g.creator, buysPier(49)).fails(declined, "not good for it")
	as[acted](g.act(g.creator, buysPier(50)))
	assert.Equal(t, "1", g.pierOwner())

	g = h.dealing()
	as[acted](g.act(g.creator, buysPier(1)))
	assert.Empty(t, as[gameView](h.call("PUT /games/"+g.id+"/seats/2", g.seats[1], `{"bot": true}`)).Proposals)
	assert.Equal(t, "2", g.pierOwner())
}

func TestNobodyTakesARivalsTrainOrPrivate(t *testing.T) {
	paths, err := filepath.Glob("../../../shared/cases/records/consent-*.json")
	require.NoError(t, err)
	if paths == nil && os.Getenv("TRESTLE_NO_SKIP") == "" {
		t.Skip("this test needs the cases in ../shared")
	}
	require.Len(t, paths, 3)
	h := start(t, storetest.SQLite(t), Config{})
	for _, path := range paths {
		g := h.gameFrom(h.call("POST /imports", "", contents(t, path)))
		before := g.view(g.creator)
		token := func(id string) string {
			return g.seats[slices.IndexFunc(before.Game.Seats, func(s seatView) bool { return s.ID == id })]
		}
		at := slices.IndexFunc(before.Moves, func(m moveView) bool { return m.Consent != "" && m.Seat == before.Game.Decider })
		require.GreaterOrEqual(t, at, 0, path)
		deal := before.Moves[at]
		offered := as[acted](g.act(token(deal.Seat), deal.Action)).Game
		assert.Equal(t, before.State, g.view(g.creator).State, path)
		as[gameView](h.call("PUT /games/"+g.id+"/seats/"+deal.Consent, token(deal.Consent), `{"bot": true, "until": "turn"}`))
		assert.Equal(t, before.State, g.view(g.creator).State, "%s: the bot took the least price", path)
		as[gameView](h.call("PUT /games/"+g.id+"/seats/"+deal.Consent, token(deal.Consent), `{"bot": false}`))
		g.answer(token(deal.Consent), offered, "accept").fails(stale, "")
		offered = as[acted](g.act(token(deal.Seat), deal.Action)).Game
		assert.Equal(t, before.At+1, as[gameView](g.answer(token(deal.Consent), offered, "accept")).Actions, path)
	}
}
