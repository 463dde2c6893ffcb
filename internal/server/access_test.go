package server

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

const adminToken = "the admin's own secret, with a comma"

func (h host) listed(token string) (ids []string) {
	h.t.Helper()
	for _, g := range as[gamePage](h.call("GET /games", token, nil)).Games {
		ids = append(ids, g.ID)
	}
	return ids
}

func TestAGameIsPrivateUntilItsCreatorMakesItPublic(t *testing.T) {
	storetest.Each(t, func(t *testing.T, where string) {
		h := start(t, where, Config{AdminToken: adminToken})
		g, other := h.seated("Shoal"), h.seated("Shoal")
		const body = `{"title": "Shoal", "seats": [{}, {}], "public": true}`
		public := h.gameFrom(h.call("POST /games", adminToken, body))
		bodies := map[string]string{"/trial": `{"action": {"type": "pass"}}`, "/seats/{seat}": `{"bot": true}`, "": `{"public": true}`,
			"/seats/{seat}/order": `{"kind": "pass"}`, "/proposals/{proposal}": `{"answer": "accept"}`}
		for _, route := range h.server.routes() {
			part, ofGame := strings.CutPrefix(route.path, "/games/{game}")
			if !ofGame {
				continue
			}
			call := route.method + " /games/" + g.id + strings.NewReplacer("{seat}", "1", "{proposal}", "1").Replace(part)
			if bodies[part] == "" {
				bodies[part] = "{}"
			}
			h.call(call, "", bodies[part]).fails(needsToken, "")
			h.call(call, other.creator, bodies[part]).fails(forbidden, "")
		}
		for _, token := range []string{g.watcher, g.seats[1], g.creator, other.watcher[1:] + "," + g.watcher} {
			assert.True(t, g.view(token).Game.Private)
			assert.Equal(t, []string{public.id, g.id}, h.listed(token))
		}
		assert.Equal(t, []string{public.id}, h.listed(""))
		assert.Len(t, h.listed(adminToken), 3)
		g.act(g.watcher, bid("1", 0)).fails(forbidden, "only reads")
		h.call("PATCH /games/"+g.id, g.seats[0], `{"public": true}`).fails(forbidden, "only the creator")
		assert.False(t, as[gameView](h.call("PATCH /games/"+g.id, g.creator, `{"public": true}`)).Private)
		assert.Empty(t, g.view("").Moves)
		assert.Equal(t, []string{public.id, g.id}, h.listed(""))
	})
}

// follow opens a stream, and gives a way to wait for its end.
func (g hostedGame) follow(token string) (ended func()) {
	response := g.send("GET /games/"+g.id+"/view/events", token, "") //nolint:bodyclose // the result closes it
	require.Equal(g.t, http.StatusOK, response.StatusCode)
	return func() {
		_, err := io.ReadAll(response.Body)
		assert.NoError(g.t, err)
		assert.NoError(g.t, response.Body.Close())
	}
}

func TestAReplacedLinkStopsWorkingAtOnce(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{AdminToken: adminToken}).seated("Shoal")
	g.post("/links", g.seats[2], linkRequest{"seat", "2"}).fails(forbidden, "only the creator")
	g.post("/links", g.seats[2], linkRequest{Of: "creator", Seat: "3"}).fails(forbidden, "only the creator")
	for _, c := range []struct {
		old     *string
		by      string
		request linkRequest
	}{
		{&g.seats[1], g.creator, linkRequest{"seat", "2"}}, {&g.seats[2], g.seats[2], linkRequest{"seat", "3"}},
		{&g.watcher, g.creator, linkRequest{Of: "watcher"}}, {&g.creator, adminToken, linkRequest{Of: "creator"}},
	} {
		was, ended := g.view(*c.old).Game.You, g.follow(*c.old)
		token := as[link](g.post("/links", c.by, c.request)).Token
		ended()
		g.readAs(*c.old, "").fails(forbidden, "not a token of this game")
		assert.Equal(t, was, g.view(token).Game.You)
		*c.old = token
	}
	assert.Contains(t, g.lines(), "Red replaces Blue's link")
}

func TestTheCreatorDeletesAGame(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g, other := h.seated("Shoal"), h.seated("Shoal")
		g.play(bid("1", 0))
		g.undo(g.creator)
		ended := g.follow(g.seats[1])
		h.call("DELETE /games/"+g.id, g.seats[0], nil).fails(forbidden, "only the creator")
		assert.Equal(t, http.StatusNoContent, h.call("DELETE /games/"+g.id, g.creator, nil).status)
		ended()
		g.readAs(g.creator, "/view").fails(notFound, "no game")
		assert.Equal(t, []string{other.id}, h.listed(""))
	})
}

func TestActingForSomeoneElseIsDeliberateAndLogged(t *testing.T) {
	g := start(t, storetest.SQLite(t), Config{}).seated("Shoal")
	assert.Equal(t, you{Seats: []string{"1"}, Creator: true, Awaited: true}, g.view(g.creator).Game.You)
	g.play(bid("1", 0))
	g.act(g.creator, bid("2", 5)).fails(notYourTurn, "give `for`")
	g.act(g.creator, says("2", "I resign")).fails(notYourTurn, "for Blue to make")
	g.post("/actions", g.seats[2], actRequest{2, bid("2", 5), "2"}).fails(notYourTurn, "for Blue to make")
	as[acted](g.post("/actions", g.creator, actRequest{2, bid("2", 5), "2"}))
	lines := g.lines()
	assert.Equal(t, []string{"Red bids $0" + forRight, "Red acts for Blue", "Blue bids $5" + forRight},
		lines[len(lines)-3:])
}
