package server

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func startSealed(t *testing.T) host {
	titles, err := catalogue.Open(catalogue.Config{Dirs: []string{"../../tests/testdata"}, Log: quiet})
	require.NoError(t, err)
	t.Cleanup(titles.Close)
	return start(t, storetest.SQLite(t), Config{Titles: titles})
}

func (h host) sealed(seed int) hostedGame {
	h.t.Helper()
	return h.gameFrom(h.call("POST /games", "", fmt.Sprintf(`{"title": "Sealed", "seed": %d, "seats": [{"mine": true}, {}, {}]}`, seed)))
}

// told is everything that a token can get out of a game without changing it, less its id and its times.
func (g hostedGame) told(token string) map[string]string {
	g.t.Helper()
	told, times := map[string]string{}, regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z`)
	keep := func(what string, r reply) {
		told[what] = times.ReplaceAllString(strings.ReplaceAll(string(r.body), g.id, ""), "")
	}
	actions := g.now().Actions
	for _, route := range g.server.routes() {
		part, ofGame := strings.CutPrefix(route.path, "/games/{game}")
		if route.method != http.MethodGet || !ofGame || strings.HasSuffix(part, "events") || part == "/entries" || part == "/components" {
			continue
		}
		for _, query := range []string{"", fmt.Sprint("?at=", max(0, actions-1), "&to=0")} {
			keep(part+query, g.readAs(token, part+query))
		}
	}
	for _, player := range []interp.ID{"1", "2", "3"} {
		for _, price := range []interp.Number{0, 200, 999} {
			keep(fmt.Sprint("trial ", player, price), g.post("/trial", token, trialRequest{bid(player, price)}))
		}
		keep(fmt.Sprint("refusal ", player), g.post("/actions", token, actRequest{g.now().Revision, bid(player, 999), string(player)}))
	}
	event := g.stream(token)(func(fullView) bool { return true })
	keep("event", reply{body: must(json.Marshal(event))})
	return told
}

// Two games that differ only in what a viewer may not know must look the same to that viewer, through every route (noninterference).
func TestNoSecretReachesAnotherViewer(t *testing.T) {
	h, random := startSealed(t), rand.New(rand.NewPCG(1, 2))
	lot := func(g hostedGame) string { return g.view("").Displays[0].Value }
	for range 4 {
		one, other := h.sealed(random.IntN(1<<31)), h.sealed(random.IntN(1<<31))
		for lot(other) != lot(one) { // the rest of the deck can differ
			other = h.sealed(random.IntN(1 << 31))
		}
		hider := random.IntN(2)
		for seat := range 2 {
			player, price := interp.ID(fmt.Sprint(seat+1)), interp.Number(random.IntN(200))
			as[acted](one.act(one.seats[seat], bid(player, price)))
			if seat == hider {
				price += 1 + interp.Number(random.IntN(200))
			}
			as[acted](other.act(other.seats[seat], bid(player, price)))
		}
		tokens := func(g hostedGame) []string {
			all := []string{"", g.watcher, g.seats[1-hider], g.seats[2]}
			if hider != 0 {
				all = append(all, g.creator)
			}
			return all
		}
		for i, token := range tokens(one) {
			assert.Equal(t, one.told(token), other.told(tokens(other)[i]), "viewer %d", i)
		}
		assert.NotEqual(t, one.told(one.seats[hider])["/view"], other.told(other.seats[hider])["/view"], "players see their own bids")
	}
}

func TestSecretsComeOutWhenTheRulesSayOrTheGameEnds(t *testing.T) {
	h := startSealed(t)
	g := h.sealed(1)
	bids := func(prices ...interp.Number) {
		for seat, price := range prices {
			as[acted](g.act(g.seats[seat], bid(interp.ID(fmt.Sprint(seat+1)), price)))
		}
	}
	bids(17, 23)
	hidden := g.view(g.watcher)
	assert.Subset(t, g.lines(), []string{"Player 1 makes a secret choice",
		"The creator chose the seed, and so can know how anything is shuffled"})
	assert.Contains(t, as[logView](g.readAs(g.seats[0], "/log")).Lines, "Player 1 bids $17")
	assert.Equal(t, "$17", g.view(g.seats[0]).Displays[1].Value)
	g.readAs(g.creator, "/record").fails(secret, "")
	g.readAs(g.seats[0], "/explanation").fails(secret, "")
	g.readAs(g.creator, "/scenario?at=0").fails(secret, "")
	assert.Empty(t, as[trial](g.post("/trial", g.seats[2], trialRequest{bid("3", 20)})).Lines,
		"the last bidder must not learn who would win")
	as[gameView](h.call("PUT /games/"+g.id+"/seats/1", g.seats[0], seatRequest{new(true), forTurn}))
	h.server.Close() // so that the bot keeps that seat
	as[acted](g.act(g.seats[2], bid("3", 20)))
	assert.Subset(t, g.lines(), []string{"Player 1 bids $17", "Player 3 bids $20"})
	assert.NotEqual(t, hidden.LogVersion, g.view(g.watcher).LogVersion)
	assert.Equal(t, []string{"Player 1", "Player 2"}, as[rewindPreview](g.readAs(g.seats[2], "/undo")).Needs,
		"that bid has shown the others")
	for range 3 {
		g.read("/record").fails(secret, "")
		bids(1, 2, 3)
	}
	assert.Len(t, as[interp.Record](g.read("/record")).Actions, 12)

	g = h.sealed(1)
	bids(17, 23)
	g.play(by("1", endGame))
	assert.Contains(t, g.lines(), "Player 2 bids $23")
	as[explanation](g.read("/explanation?at=1"))
}

func TestAnUpgradeShowsNoSecret(t *testing.T) {
	load := func(text string) *interp.Game {
		library := interp.Library{Folders: []interp.Folder{{FS: fstest.MapFS{"sealed.cue": {Data: []byte(text)}}}}}
		game := must(must(must(library.Find("Sealed")).Title(interp.Setup{Players: 3})).NewGame(1))
		require.NoError(t, game.Apply(bid("1", 17)))
		return game
	}
	sealed := contents(t, "../../tests/testdata/sealed.cue")
	for change, shows := range map[[2]string]bool{
		{"bank:              4000", "bank: 5000"}:                 false,
		{"private.owner == bank ? [player] : players", "players"}: true,
		{"round == 'sealed' ? [] : players", "players"}:           true,
	} {
		require.Contains(t, sealed, change[0])
		assert.Equal(t, shows, must(showsMore(load(sealed), load(strings.Replace(sealed, change[0], change[1], 1)), "2")), change)
	}
}
