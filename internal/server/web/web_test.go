package web_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server"
	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/internal/server/web"
)

const admin = "a-secret-for-this-test"

type site struct{ http.Handler }

func open(t *testing.T) site {
	t.Helper()
	log := slog.New(slog.DiscardHandler)
	titles, err := catalogue.Open(catalogue.Config{Log: log})
	require.NoError(t, err)
	t.Cleanup(titles.Close)
	games, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = games.Close() })
	host := server.New(server.Config{Store: games, Titles: titles, Log: log, AdminToken: admin})
	t.Cleanup(host.Close)
	return site{host.Handler(web.Handler(t.Context(), host))}
}

func (s site) ask(request, token, body string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, "http://localhost"+path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+token)
	s.ServeHTTP(w, r)
	return w
}

func decoded[T any](t *testing.T, w *httptest.ResponseRecorder) (v T) {
	t.Helper()
	require.Less(t, w.Code, 300, w.Body.String())
	require.NoError(t, json.Unmarshal(w.Body.Bytes(), &v))
	return v
}

func TestRoutes(t *testing.T) {
	s := open(t)
	game := decoded[struct{ Game struct{ ID string } }](t,
		s.ask("POST /api/v1/games", admin, `{"title": "1830", "seats": [{}, {}]}`)).Game.ID
	for _, c := range []struct {
		path   string
		status int
		has    string
	}{
		{"/", 200, "home.js"},
		{"/games/GAME/replay", 200, "replay.js"},
		{"/static/game.js", 200, "import"},
		{"/static/vendor/morphdom.LICENSE", 200, "MIT"},
		{"/static/", 404, ""},
		{"/static/table/", 404, ""},
		{"/workbench/access", 200, `"admin_token": true`},
		{"/workbench/titles/1830/pictures/map", 200, "Altoona"},
		{"/workbench/titles/1830/pages/tiles", 200, "page 1 of"},
		{"/workbench/titles/1830/proof?players=6", 200, "$400"},
		{"/workbench/titles/1830/pictures/trains", 400, "choose map, tiles or market"},
		{"/workbench/titles/1830/pictures/map?players=9", 400, "from 2 to 6"},
		{"/workbench/titles/18None/pictures/map", 404, "18None"},
		{`/workbench/games/GAME/pictures/map?routes=[{"connections":[["E23","F24"]]}]`, 200, "data-route"},
		{`/workbench/games/GAME/pictures/map?routes=[{"connections":[[],["Z9","E23","A9",""]]}]`, 200, "Altoona"},
		{"/workbench/games/GAME/pictures/map?held=none", 200, "data-sum"},
		{"/workbench/games/GAME/pictures/map?routes=7", 400, "`routes` must be"},
		{"/workbench/games/GAME/pictures/map?at=5", 400, "`at` must be"},
		{"/workbench/games/GAME/tile?name=57&rotation=2", 200, "Tile 57, rotation 2"},
		{"/workbench/games/GAME/tile?name=57&rotation=6", 400, "from 0 to 5"},
		{"/workbench/games/GAME/tile?name=999&rotation=0", 400, "has no tile"},
		{"/workbench/playtests/none", 400, "no such playtest"},
	} {
		request, token := "GET "+strings.Replace(c.path, "GAME", game, 1), ""
		if strings.HasPrefix(c.path, "/workbench/games/") {
			assert.Equal(t, http.StatusUnauthorized, s.ask(request, "", "").Code, c.path)
			token = admin
		}
		w := s.ask(request, token, "")
		assert.Equal(t, c.status, w.Code, c.path)
		assert.Contains(t, w.Body.String(), c.has, c.path)
		assert.Contains(t, w.Header().Get("Content-Security-Policy"), "default-src 'none'", c.path)
	}
}

func TestConcurrentPlaytestsWaitTheirTurn(t *testing.T) {
	type progress struct {
		ID, Error string
		Running   bool
	}
	s := open(t)
	plan := func(games string) string {
		return `{"versions": [{"title": "18Scan", "players": 2}], "games": ` + games + `}`
	}
	outcome := func(id string) progress {
		for ; ; time.Sleep(10 * time.Millisecond) {
			if p := decoded[progress](t, s.ask("GET /workbench/playtests/"+id, "", "")); !p.Running {
				return p
			}
		}
	}
	const start = "POST /workbench/playtests"
	assert.Equal(t, http.StatusUnauthorized, s.ask(start, "", plan("1")).Code)
	assert.Contains(t, s.ask(start, admin, plan("2001")).Body.String(), "from 1 to 2000 games")

	long := decoded[progress](t, s.ask(start, admin, plan("2000"))).ID
	assert.Contains(t, s.ask(start, admin, plan("1")).Body.String(), "another playtest is running")
	assert.Contains(t, s.ask("GET /workbench/playtests/"+long+"/report", "", "").Body.String(), "has not finished")
	assert.Equal(t, http.StatusUnauthorized, s.ask("DELETE /workbench/playtests/"+long, "", "").Code)
	s.ask("DELETE /workbench/playtests/"+long, admin, "")
	assert.Equal(t, "the playtest was stopped", outcome(long).Error)

	short := decoded[progress](t, s.ask(start, admin, plan("1"))).ID
	assert.Empty(t, outcome(short).Error)
	assert.Contains(t, s.ask("GET /workbench/playtests/"+short+"/report", "", "").Body.String(), "Playtest of 18Scan")
}
