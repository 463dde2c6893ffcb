package tests

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// club is a server that several people reach, each in a browser context of their own. They reach it through a
// proxy, which keeps its address through a restart, and which can count and lose requests.
type club struct {
	// t is the story being told, and owner the test that the server lasts for.
	t, owner *testing.T
	chromium context.Context
	// admin is empty on an open server.
	admin, database, defs, site string

	server atomic.Pointer[daemon]
	// streams counts those that are open.
	streams atomic.Int32
	// unreachable loses every request, dropping loses every change, and muted loses what streams send.
	unreachable, dropping, muted atomic.Bool

	mu       sync.Mutex
	requests []string
}

func openClub(t *testing.T, admin, database string) *club {
	c := &club{t: t, owner: t, admin: admin, database: database, defs: t.TempDir()}
	write(t, c.defs, "sealed.cue", read(t, "testdata/sealed.cue"))
	c.start()
	proxy := httptest.NewServer(c)
	t.Cleanup(proxy.Close)
	c.site, c.chromium = proxy.URL, startChromium(t)
	return c
}

func (c *club) start() {
	c.server.Store(serveFolder(c.owner, c.defs, "TRESTLE_ADMIN_TOKEN="+c.admin, "TRESTLE_DB="+c.database))
}

func (c *club) stop() { require.Zero(c.t, c.server.Load().end(syscall.SIGTERM)) }

func (c *club) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	c.requests = append(c.requests, r.Method+" "+r.URL.RequestURI())
	c.mu.Unlock()
	if c.unreachable.Load() || c.dropping.Load() && r.Method != http.MethodGet {
		panic(http.ErrAbortHandler)
	}
	if strings.HasSuffix(r.URL.Path, "/events") {
		c.streams.Add(1)
		defer c.streams.Add(-1)
		w = mutable{w, &c.muted}
	}
	target, _ := url.Parse(strings.TrimSuffix(c.server.Load().api, "/api/v1")) // the server printed it
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	proxy.ServeHTTP(w, r)
}

// mutable is a response that can go silent and stay open.
type mutable struct {
	http.ResponseWriter
	muted *atomic.Bool
}

func (m mutable) Write(data []byte) (int, error) {
	if m.muted.Load() {
		return len(data), nil
	}
	return m.ResponseWriter.Write(data)
}

func (m mutable) Unwrap() http.ResponseWriter { return m.ResponseWriter }

// asked lists the requests that have some text in them, since the last call of forget.
func (c *club) asked(text string) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.requests), func(request string) bool { return !strings.Contains(request, text) })
}

func (c *club) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.requests = nil
}

func (c *club) awaitStreams(count int32) {
	c.t.Helper()
	require.Eventually(c.t, func() bool { return c.streams.Load() == count }, patience, 5*time.Millisecond, "%d streams", count)
}

// fakes runs before a page's own scripts. skipAhead ends the page's long waits, and notifications are only listed.
const fakes = `{
	const waits = new Map(), set = setTimeout, clear = clearTimeout;
	window.setTimeout = (work, ms) => {
		const id = set(() => { waits.delete(id); work(); }, ms);
		if (ms >= 20000) waits.set(id, work);
		return id;
	};
	window.clearTimeout = (id) => { waits.delete(id); clear(id); };
	window.skipAhead = () => [...waits].map(([id, work]) => { clearTimeout(id); work(); }).length;
	window.notified = [];
	window.Notification = class {
		static permission = "granted";
		static requestPermission = async () => "granted";
		constructor(title) { notified.push(title); }
	};
}`

func (c *club) tab(parent context.Context, option chromedp.ContextOption) *browser {
	c.t.Helper()
	ctx, stop := chromedp.NewContext(parent, option)
	c.t.Cleanup(stop)
	b := newBrowser(ctx, c.t)
	b.site = c.site
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: fakes})
	require.NoError(c.t, err)
	return b
}

// person opens a page in a browser that shares nothing with the others.
func (c *club) person(path string) *browser {
	c.t.Helper()
	b := c.tab(c.chromium, chromedp.WithNewBrowserContext())
	b.do(chromedp.Navigate(c.site + path))
	return b
}

// call makes a request that must succeed, and decodes its answer into a value.
func (c *club) call(method, path, token string, body, answer any) {
	c.t.Helper()
	text, err := json.Marshal(body)
	require.NoError(c.t, err)
	request, err := http.NewRequest(method, c.server.Load().api+path, strings.NewReader(string(text)))
	require.NoError(c.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := c.server.Load().client.Do(request)
	require.NoError(c.t, err)
	defer func() { _ = response.Body.Close() }()
	text, err = io.ReadAll(response.Body)
	require.NoError(c.t, err)
	require.Less(c.t, response.StatusCode, http.StatusMultipleChoices, "%s", text)
	if answer != nil {
		require.NoError(c.t, json.Unmarshal(text, answer))
	}
}

type fields = map[string]any

type seatToken struct{ Seat, Token string }

// match is a game at a club, with its tokens.
type match struct {
	Game    struct{ ID string }
	Creator string      `json:"creator_token"`
	Watcher string      `json:"watcher_token"`
	Seats   []seatToken `json:"seat_tokens"`
}

func (m *match) path() string { return "/games/" + m.Game.ID }

func (m *match) link(token string) string { return m.path() + "#token=" + token }

func (m *match) tokenOf(seat string) string {
	return m.Seats[slices.IndexFunc(m.Seats, func(s seatToken) bool { return s.Seat == seat })].Token
}

func (m *match) linkOf(seat string) string { return m.link(m.tokenOf(seat)) }

// newMatch starts a game whose creator has the first seat.
func (c *club) newMatch(title string, names ...string) (m *match) {
	c.t.Helper()
	var seats []fields
	for i, name := range names {
		seats = append(seats, fields{"name": name, "mine": i == 0})
	}
	c.call(http.MethodPost, "/games", c.admin, fields{"title": title, "seats": seats, "seed": 1}, &m)
	return m
}

// imported starts a game from a record of the shared cases.
func (c *club) imported(name string) *match {
	c.t.Helper()
	text, err := os.ReadFile("../../shared/cases/records/" + name + ".json")
	if err != nil {
		unavailable(c.t, "the cases in ../shared")
	}
	return c.importedText(string(text))
}

// importedText starts a game from a record. Its creator has no seat.
func (c *club) importedText(text string) (m *match) {
	c.t.Helper()
	c.call(http.MethodPost, "/imports", c.admin, json.RawMessage(text), &m)
	c.call(http.MethodPatch, m.path(), m.Creator, fields{"mine": []string{}}, nil)
	return m
}

// progress is what the server says of a game.
type progress struct {
	Game  struct{ Revision, Actions int }
	Moves []struct {
		Name, Seat, Consent string
		Action              interp.Action
	}
	Log []struct{ Text string }
}

func (c *club) progressOf(m *match) (p progress) {
	c.t.Helper()
	c.call(http.MethodGet, m.path()+"/view", m.Creator, nil, &p)
	return p
}

func (c *club) act(m *match, seat string, action any) {
	c.t.Helper()
	c.call(http.MethodPost, m.path()+"/actions", m.tokenOf(seat), fields{"revision": c.progressOf(m).Game.Revision, "action": action}, nil)
}

// move makes the first move with each of some names, from no browser.
func (c *club) move(m *match, names ...string) {
	c.t.Helper()
next:
	for _, name := range names {
		moves := c.progressOf(m).Moves
		for _, move := range moves {
			if move.Name == name || move.Action.Type == name {
				c.act(m, move.Seat, move.Action)
				continue next
			}
		}
		c.t.Fatalf("%s is not among %v", name, moves)
	}
}

func (c *club) say(m *match, seat, message string) {
	c.t.Helper()
	c.act(m, seat, fields{"type": "message", "entity": seat, "entity_type": "player", "message": message})
}

// backUp copies the database of a server that has stopped, and returns a function that puts the copy back.
func (c *club) backUp() (restore func()) {
	if !strings.HasPrefix(c.database, "postgres") {
		contents := read(c.t, c.database)
		return func() { require.NoError(c.t, os.WriteFile(c.database, []byte(contents), 0o600)) }
	}
	ctx := context.Background()
	connection, err := pgx.Connect(ctx, c.database)
	require.NoError(c.t, err)
	c.t.Cleanup(func() { _ = connection.Close(ctx) })
	// In the order of their making, each table comes after those that it refers to.
	rows, err := connection.Query(ctx,
		`SELECT relname::text FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY oid`)
	require.NoError(c.t, err)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(c.t, err)
	run := func(statement string) {
		_, err := connection.Exec(ctx, statement)
		require.NoError(c.t, err)
	}
	for _, table := range tables {
		run("CREATE TEMPORARY TABLE kept_" + table + " AS TABLE " + table)
	}
	return func() {
		run("TRUNCATE " + strings.Join(tables, ", "))
		for _, table := range tables {
			run("INSERT INTO " + table + " TABLE kept_" + table)
		}
	}
}
