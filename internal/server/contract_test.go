package server

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

func TestTheContractListsExactlyTheRoutes(t *testing.T) {
	doc, err := contract()
	require.NoError(t, err)
	var described, served []string
	for path, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	for _, route := range (&Server{}).routes() {
		served = append(served, route.method+" "+route.path)
	}
	assert.ElementsMatch(t, described, served)
}

func firstRun(t *testing.T, r *interp.Record) int {
	at := slices.IndexFunc(r.Actions, func(a interp.Action) bool { return len(a.Routes) > 0 })
	require.Positive(t, at, "the bot ran no train in %s", r.Title)
	return at
}

func TestEveryOperationKeepsToTheContractOnEveryTitle(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	for _, name := range (interp.Library{}).Names() {
		record := botGame(t, name, 400)
		g, at := h.gameFrom(h.call("POST /imports", "", record)), firstRun(t, record)
		for _, part := range []string{"", "/components", "/entries"} {
			assert.Equal(t, http.StatusOK, h.get("/titles/"+url.PathEscape(name)+part).status)
		}
		as[fullView](g.readAs(g.creator, "/view"))
		for _, part := range []string{"record", "state", "position", "network", "log", "moves", "view", "action-ids"} {
			for _, query := range []string{"?at=0", fmt.Sprintf("?at=%d", at), ""} {
				assert.Equal(t, http.StatusOK, g.read("/"+part+query).status)
			}
		}
		hex := as[componentsView](g.read("/components")).Components.Hexes[0].ID
		assert.NotEmpty(t, as[whyNotView](g.read("/why-not?at=0&hex="+hex)).Says)
		run := as[runView](g.read(fmt.Sprintf("/routes?at=%d", at))).Run
		as[trial](g.post(fmt.Sprintf("/trial?at=%d", at), "", trialRequest{run.Action}))
		assert.Contains(t, as[scenarioView](g.read(fmt.Sprintf("/scenario?at=%d", at+1))).Text, "run_routes")
		assert.NotEmpty(t, as[explanation](g.read(fmt.Sprintf("/explanation?at=%d", at+1))).Reasons)
	}
	g := h.begin("Shoal", "pp")
	g.play(bid("1", 0))
	for _, part := range []string{"/undo", "/redo", "/upgrade"} {
		g.readAs(g.creator, part)
		g.post(part, g.creator, redoRequest{g.now().Revision})
	}
	g.post("/links", g.creator, linkRequest{Of: "watcher"})
	g.stream(g.creator)(func(fullView) bool { return true })
	judged := h.refereed("Shoal")
	judged.readAs(judged.creator, "/corrections")
	judged.post("/corrections/trial", judged.creator, correctionTrial{gift})
	judged.correct(judged.creator, gift)
	dealt := h.dealing()
	h.call("PUT /games/"+dealt.id+"/seats/2/order", dealt.seats[1], `{"kind": "pass"}`)
	h.call("DELETE /games/"+dealt.id+"/seats/2/order", dealt.seats[1], nil)
	dealt.answer(dealt.seats[1], as[acted](dealt.act(dealt.seats[0], buysPier(1))).Game, "decline")
	h.call("DELETE /games/"+dealt.id, dealt.creator, nil)
	h.call("PUT /games/"+g.id+"/seats/2", g.creator, `{"bot": true}`)
	for _, path := range []string{"/health", "/titles", "/games", "/games/" + g.id + "/components", "/games/" + g.id + "/entries"} {
		h.get(path)
	}
	assert.Equal(t, openAPI, h.get("/openapi.yaml").body)
	g.await(func(gameView) bool { return true })
	listen[titleList](h, "/events", "titles", "TitleList")(func(titleList) bool { return true })

	doc, err := contract()
	require.NoError(t, err)
	streams := strings.NewReplacer("watchGame", "game", "watchTitles", "titles", "watchView", "view")
	for _, item := range doc.Paths.Map() {
		for _, operation := range item.Operations() {
			_, tried := h.succeeded.Load(streams.Replace(operation.OperationID))
			assert.True(t, tried, "no test has had a success from %s", operation.OperationID)
		}
	}
}

func TestBadRequestsAreToldWhyAndChangeNothing(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		g := h.begin("Shoal", "pp")
		before := g.now()
		answering := func(action string) string { return `{"revision": 1, "action": ` + action + `}` }
		for _, c := range []struct {
			route, body string
			kind        kind
			words       string
		}{
			{"GET /nothing", "", notFound, "openapi.yaml"},
			{"DELETE /games/ID/log", "", wrongMethod, "takes GET, not DELETE"},
			{"GET /games/none", "", notFound, `no game "none"`},
			{"GET /games/a%00%ff'/events", "", notFound, "no game"},
			{"GET /games/ID/state?at=1", "", badRequest, "from 0 to 0"},
			{"GET /games/ID/log?at=last", "", badRequest, `not "last"`},
			{"GET /games/ID/why-not?hex=Z9", "", badRequest, `no hex "Z9"`},
			{"GET /games/ID/routes", "", refused, "not waiting for a run"},
			{"GET /games/ID/routes?budget=100000001", "", badRequest, "`budget`"},
			{"GET /games/ID/explanation", "", badRequest, "no action"},
			{"GET /games?limit=201", "", badRequest, "from 1 to 200"},
			{"GET /games?after=1%20OR%201", "", badRequest, "`next`"},
			{"GET /titles/Shole", "", notFound, "Shoal Tips"},
			{"GET /titles/Shoal/components?players=9", "", badRequest, "from 2 to 3"},
			{"GET /titles/Shoal/entries?options=rich,poor", "", badRequest, `no option "poor"`},
			{"POST /games", "", badRequest, "empty"},
			{"POST /games", `{"title": "Shoal"`, badRequest, "unexpected EOF"},
			{"POST /games", `[]`, badRequest, "not a JSON array"},
			{"POST /games", `{} {}`, badRequest, "more after"},
			{"POST /games", `{"title": "Shoal", "players": 2}`, badRequest, `unknown field "players"`},
			{"POST /games", `{"title": "Shoal", "seats": 2}`, badRequest, "`seats` cannot be a JSON number"},
			{"POST /games", `{"title": "Shoal", "seats": [{}]}`, badRequest, "for 2 to 3 players"},
			{"POST /games", `{"seats": [{}, {}]}`, badRequest, "no `title`"},
			{"POST /games", `{"title": "Shoal", "seats": [{}, {}], "seed": -1}`, badRequest, "`seed`"},
			{"POST /games", `{"title": "Shoal", "seats": [{}, {"name": "A\nB"}]}`, badRequest, "player 2 must be one line"},
			{"POST /games", `{"title": "` + strings.Repeat("x", maxBody) + `"}`, tooLarge, "256 KB"},
			{"POST /imports", strings.Repeat(" ", maxImport+1), tooLarge, "8192 KB"},
			{"POST /imports", `{"title": "Shoal", "players": [`, badRequest, "cut short"},
			{"POST /imports", `{"title": "Shoal", "players": [{"id": 1}, {"id": 1}], "actions": []}`, badRequest, "used twice"},
			{"POST /games/ID/actions", `{"action": {"type": "pass"}}`, badRequest, "`revision`"},
			{"POST /games/ID/actions", `{"revision": 1}`, badRequest, "`action`"},
			{"POST /games/ID/actions", answering(`{"type": "bid", "entity": 1, "entity_type": "player", "prize": 5}`), refused, `"prize"`},
			{"POST /games/ID/actions", answering(`{"type": "bid", "price": 5.5}`), badRequest, "whole number"},
			{"POST /games/ID/actions", answering(`{"type": "pass", "entity": 7, "entity_type": "player"}`), refused,
				`player has the id "7"`},
			{"POST /games/ID/actions", answering(`{"type": "log", "message": "forged"}`), badRequest, "belongs in records"},
			{"POST /games/ID/actions", answering(`{"type": "pass", "auto_actions": [{"type": "pass"}]}`), badRequest, "`auto_actions`"},
			{"POST /games/ID/actions", answering(`{"type": "message", "entity": 1, "entity_type": "player"}`), badRequest, "1 to 1000"},
			{"POST /games/ID/actions", answering(`{"type": "message", "entity": "SR", "entity_type": "corporation", "message": "x"}`),
				badRequest, "from a seat"},
			{"POST /games/ID/undo", `{"revision": 1}`, refused, "to take back"},
			{"PUT /games/ID/seats/1", `{}`, badRequest, "`bot`"},
			{"PUT /games/ID/seats/1", `{"bot": true, "until": "dawn"}`, badRequest, "turn, round or game"},
			{"PUT /games/ID/seats/1/order", `{"kind": "sell"}`, badRequest, "pass or buy"},
			{"PUT /games/ID/seats/1/order", `{"kind": "pass"}`, refused, "in a stock round"},
			{"POST /games", `{"title": "Shoal", "seats": [{"name": "Red Fox"}, {"name": " red  fox\u200b"}]}`, badRequest,
				"two players are called"},
			{"POST /games", `{"title": "Shoal", "seats": [{"name": "Player 2"}, {}]}`, badRequest, "two players are called"},
			{"POST /games", `{"title": "Shoal", "seats": [{}, {"name": "` + strings.Repeat("é", 41) + `"}]}`, badRequest, "at most 40"},
			{"POST /games/ID/redo", `{"revision": 1}`, refused, "nothing to redo"},
			{"POST /games/ID/proposals/1", `{"answer": "maybe"}`, badRequest, "accept, decline or withdraw"},
			{"POST /games/ID/proposals/1", `{"answer": "accept"}`, stale, "no longer open"},
			{"POST /games/ID/links", `{"of": "bank"}`, badRequest, "seat, watcher or creator"},
			{"POST /games/ID/links", `{"of": "seat", "seat": "9"}`, notFound, `no seat "9"`},
			{"PATCH /games/ID", `{}`, badRequest, "`public` or `mine`"},
			{"PATCH /games/ID", `{"public": true, "mine": ["9"]}`, notFound, `no seat "9"`},
			{"PUT /games/ID/seats/3", `{"bot": true}`, notFound, `no seat "3"`},
		} {
			h.call(strings.Replace(c.route, "ID", g.id, 1), g.creator, c.body).fails(c.kind, c.words)
		}
		assert.Equal(t, []gameView{before}, as[gamePage](h.call("GET /games", g.watcher, nil)).Games)
	})
}

func TestOtherSitesAreRefusedOnTheAPIAndOnPages(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{Hosts: []string{"games.test"}}, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	for header, want := range map[string]int{
		"Host: localhost:8018":        http.StatusOK,
		"Host: [::1]:8018":            http.StatusOK,
		"Host: Games.Test":            http.StatusOK,
		"Origin: " + h.url:            http.StatusOK,
		"Origin: https://games.test":  http.StatusOK,
		"Host: other.test":            http.StatusForbidden,
		"Host: localhost.other.test":  http.StatusForbidden,
		"Origin: https://other.test":  http.StatusForbidden,
		"Origin: http://127.0.0.1:80": http.StatusForbidden,
		"Origin: null":                http.StatusForbidden,
	} {
		assert.Equal(t, want, h.call("GET /health", "", nil, header).status, header)
		page := h
		page.url += "/page" // which takes the path out of the API
		response := page.send("POST ", "", "", header)
		assert.Equal(t, want, response.StatusCode, header)
		assert.NoError(t, response.Body.Close())
	}
}

func TestAPageCanOpenAGameAndSurviveAPanic(t *testing.T) {
	var h host
	pages := http.NewServeMux()
	pages.HandleFunc("/games/{game}", func(w http.ResponseWriter, r *http.Request) {
		view, err := h.server.View(r)
		if err != nil {
			Fail(w, err)
			return
		}
		game := must(view.Whole())
		assert.NoError(t, game.Apply(by("1", endGame)))
		_, _ = io.WriteString(w, game.Title().Definition().Info().Name)
	})
	pages.HandleFunc("/bug", func(http.ResponseWriter, *http.Request) { panic("a secret") })
	h = start(t, storetest.SQLite(t), Config{}, pages)
	g := h.begin("Shoal", "pp")
	for path, want := range map[string]string{"/games/" + g.id: "Shoal", "/games/none": "not-found", "/bug": "the server's log says why"} {
		response, err := http.Get(h.url + path)
		require.NoError(t, err)
		text, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Contains(t, string(text), want)
	}
	g.play(bid("1", 0)) // the page ended only its own copy
}

func TestStreamsAreLimitedAndEndAtShutdown(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{Streams: 1})
	g := h.begin("Shoal", "pp")
	response := h.send("GET /games/"+g.id+"/events", "", "")
	defer func() { _ = response.Body.Close() }()
	h.get("/events").fails(busy, "limit of 1 open streams")
	h.stop()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(text), "event: game")
}

func TestGamesAreListedInPagesNewestFirst(t *testing.T) {
	onEach(t, func(t *testing.T, h host) {
		var made, listed []string
		for range 6 {
			made = append(made, h.begin("Shoal", "pp").id)
		}
		pages := 0
		for next := ""; pages == 0 || next != ""; pages++ {
			page := as[gamePage](h.get(strings.TrimSuffix("/games?limit=2&after="+next, "&after=")))
			for _, g := range page.Games {
				listed = append(listed, g.ID)
			}
			next = page.Next
			h.begin("Shoal", "pp") // which must not shift the pages
		}
		slices.Reverse(made)
		assert.Equal(t, made, listed)
		assert.Equal(t, 3, pages)
	})
}
