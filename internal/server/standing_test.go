package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/orders"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func (g hostedGame) order(seat int, o orders.Order) {
	g.t.Helper()
	as[gameView](g.call(fmt.Sprintf("PUT /games/%s/seats/%d/order", g.id, seat+1), g.seats[seat], o))
}

// makes waits for a seat's turn, and makes its first move of some type. It then ends the turn, if that is needed.
func (g hostedGame) makes(seat int, actionType string) {
	g.t.Helper()
	view := g.stream(g.seats[seat])(func(v fullView) bool { return v.Game.You.Awaited })
	at := slices.IndexFunc(view.Moves, func(m moveView) bool { return m.Action.Type == actionType && m.Consent == "" })
	require.GreaterOrEqual(g.t, at, 0, "seat %d has no %s", seat, actionType)
	if as[acted](g.act(g.seats[seat], view.Moves[at].Action)).Game.You.Awaited && actionType != "pass" {
		g.makes(seat, "pass")
	}
}

func (g hostedGame) stopped(seat int) string {
	g.t.Helper()
	return g.stream(g.seats[seat])(func(v fullView) bool { return v.Game.Seats[seat].Order == "" }).Game.Seats[seat].OrderStopped
}

func TestAnOrderToPassStopsAtWhatThePlayerShouldSee(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).dealing()
	g.call("PUT /games/"+g.id+"/seats/2/order", g.creator, `{"kind": "pass"}`).fails(forbidden, "only Blue")
	g.order(1, orders.Order{Kind: orders.Pass})
	assert.Empty(t, g.view(g.creator).Game.Seats[1].Order, "an order is its player's own business")
	g.makes(0, "par")
	assert.Equal(t, "Red starts SR at $50, and buys 20% for $100", g.stopped(1))

	g.order(0, orders.Order{Kind: orders.Pass})
	g.order(1, orders.Order{Kind: orders.Pass})
	g.makes(2, "buy_shares")
	g.makes(2, "buy_shares")
	assert.Equal(t, "Green now holds as much of SR as you do", g.stopped(0))
	assert.NotEmpty(t, g.view(g.seats[1]).Game.Seats[1].Order)
	g.makes(0, "pass")
	g.makes(2, "pass")
	assert.Empty(t, g.stopped(1), "the round is over")
}

func TestAnOrderToBuyStopsWhenTheCompanyFloatsOrItCannot(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g, buy := h.dealing(), orders.Order{Kind: orders.Buy, Company: "SR"}
		h.call("PUT /games/"+g.id+"/seats/1/order", g.creator, buy).fails(refused, "has a price")
		g.makes(0, "par")
		assert.Contains(t, g.view(g.creator).Orders, orderOffer{"1", buy, "Buy SR until it floats"})
		g.order(0, buy)
		g.order(2, orders.Order{Kind: orders.Pass})
		g.order(1, orders.Order{Kind: orders.Pass})
		assert.Equal(t, "SR has floated", g.stopped(0))
		assert.Equal(t, 60, g.view("").State.Players["1"].Shares["SR"])

		g = h.dealing()
		as[gameView](g.answer(g.seats[1], as[acted](g.act(g.creator, buysPier(300))).Game, "accept"))
		g.makes(0, "pass")
		g.makes(1, "par")
		g.order(0, buy)
		g.order(1, orders.Order{Kind: orders.Pass})
		g.order(2, orders.Order{Kind: orders.Pass})
		assert.Equal(t, "Red now holds as much of SR as you do", g.stopped(1))
		g.order(1, orders.Order{Kind: orders.Pass})
		assert.Equal(t, "the round ended before SR floated", g.stopped(0))
	})
}

func TestTheWebhookIsToldWhoseTurnItIs(t *testing.T) {
	heard, limited := make(chan string, 10), false
	hook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !limited {
			limited = true
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		heard <- string(must(io.ReadAll(r.Body)))
	}))
	defer hook.Close()
	h := start(t, storetest.SQLite(t), Config{Webhook: hook.URL, Hosts: []string{"games.test"}})
	const body = `{"title": "Shoal Market", "seats": [{"name": "Red", "mine": true}, {"name": "<!here> @everyone"}]}`
	g := h.gameFrom(h.call("POST /games", "", body))
	offered := as[acted](g.act(g.creator, buysPier(1))).Game
	where := " https://games.test/games/" + g.id
	assert.JSONEq(t, string(must(json.Marshal(map[string]any{
		"text":             "Shoal Market: the game waits for an answer from &lt;!here&gt; @everyone." + where,
		"content":          `Shoal Market: the game waits for an answer from \<!here\> \@everyone.` + where,
		"allowed_mentions": map[string][]string{"parse": {}},
	}))), <-heard)
	as[acted](g.act(g.creator, says("1", "Well?")))
	as[gameView](g.answer(g.seats[1], offered, "decline"))
	assert.Contains(t, <-heard, "it is the turn of Red.")
	g.play(interp.Action{Type: "pass", Entity: "1", EntityType: "player"})
	assert.Contains(t, <-heard, "@everyone. https")
	assert.Empty(t, heard)
}
