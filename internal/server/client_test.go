package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

// patience is how long a test waits for what should soon happen. It measures nothing.
const patience = time.Minute

var (
	quiet = slog.New(slog.DiscardHandler)
	// testTitles is the catalogue of the tests that change no file.
	testTitles *catalogue.Catalogue
)

func TestMain(m *testing.M) {
	var err error
	testTitles, err = catalogue.Open(catalogue.Config{Dirs: []string{"testdata/titles"}, Log: quiet})
	if err != nil {
		panic(err)
	}
	status := m.Run()
	testTitles.Close()
	os.Exit(status)
}

// contract is openapi.yaml, made strict: a field that it does not describe is an error.
var contract = sync.OnceValues(func() (*openapi3.T, error) {
	doc, err := openapi3.NewLoader().LoadFromData(openAPI)
	if err != nil {
		return nil, err
	}
	for _, schema := range doc.Components.Schemas {
		if len(schema.Value.Properties) > 0 && schema.Value.AdditionalProperties == (openapi3.AdditionalProperties{}) {
			schema.Value.AdditionalProperties.Has = new(bool)
		}
	}
	return doc, doc.Validate(context.Background())
})

var operations = sync.OnceValues(func() (routers.Router, error) {
	doc, err := contract()
	if err != nil {
		return nil, err
	}
	return legacy.NewRouter(doc)
})

// host is a running server, and a client that holds every exchange with it to the contract.
type host struct {
	t      *testing.T
	server *Server
	url    string
	stop   func()
	// succeeded holds the operations that have given a success.
	succeeded *sync.Map
}

func start(t *testing.T, where string, config Config, pages ...http.Handler) host {
	t.Helper()
	var err error
	config.Store, err = store.Open(t.Context(), where)
	require.NoError(t, err)
	config.Log = quiet
	if config.Titles == nil {
		config.Titles = testTitles
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	h, done := host{t: t, server: New(config), url: "http://" + listener.Addr().String(), succeeded: &sync.Map{}}, make(chan error)
	go func() { done <- h.server.Serve(ctx, listener, append(pages, nil)[0]) }()
	h.stop = sync.OnceFunc(func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		assert.NoError(t, <-done)
		assert.NoError(t, config.Store.Close())
	})
	t.Cleanup(h.stop)
	return h
}

// onEach runs a test with a server on each kind of database.
func onEach(t *testing.T, test func(*testing.T, host)) {
	storetest.Each(t, func(t *testing.T, where string) { test(t, start(t, where, Config{})) })
}

// reply is a response, read whole.
type reply struct {
	t      *testing.T
	status int
	header http.Header
	body   []byte
}

// call sends a body, which is text or a value to write as JSON, to a method and path such as "GET /games".
func (h host) call(route, token string, body any, headers ...string) reply {
	h.t.Helper()
	text, isText := body.(string)
	if !isText && body != nil {
		written, err := json.Marshal(body)
		require.NoError(h.t, err)
		text = string(written)
	}
	response := h.send(route, token, text, headers...)
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	require.NoError(h.t, err)
	h.checkContract(response.Request, text, response.StatusCode, response.Header, answer)
	return reply{h.t, response.StatusCode, response.Header, answer}
}

func (h host) get(path string) reply {
	h.t.Helper()
	return h.call("GET "+path, "", nil)
}

func (h host) send(route, token, body string, headers ...string) *http.Response {
	h.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	h.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, method, h.url+prefix+path, strings.NewReader(body))
	require.NoError(h.t, err)
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
		if name == "Host" {
			request.Host = value
		}
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(h.t, err)
	return response
}

// checkContract checks a response against the contract, and also the request if it was accepted.
func (h host) checkContract(sent *http.Request, body string, status int, header http.Header, answer []byte) {
	h.t.Helper()
	router, err := operations()
	require.NoError(h.t, err)
	request := sent.Clone(context.Background())
	request.URL.Scheme, request.URL.Host, request.Body = "", "", io.NopCloser(strings.NewReader(body))
	route, parameters, err := router.FindRoute(request)
	if err != nil {
		assert.Contains(h.t, []int{http.StatusNotFound, http.StatusMethodNotAllowed}, status, "%s is not in openapi.yaml", request.URL)
		h.conforms("Problem", answer)
		return
	}
	input := &openapi3filter.RequestValidationInput{Request: request, PathParams: parameters, Route: route,
		Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc}}
	if status < http.StatusBadRequest {
		h.succeeded.Store(route.Operation.OperationID, true)
		assert.NoError(h.t, brief(openapi3filter.ValidateRequest(context.Background(), input)), request.URL)
	}
	assert.NoError(h.t, brief(openapi3filter.ValidateResponse(context.Background(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: input, Status: status, Header: header, Body: io.NopCloser(bytes.NewReader(answer)),
		Options: &openapi3filter.Options{IncludeResponseStatus: true}})), request.URL)
}

// brief leaves out the schema and the value that the validator's errors end with.
func brief(err error) error {
	if err == nil {
		return nil
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	return fmt.Errorf("against openapi.yaml: %s", first)
}

func (h host) conforms(schema string, text []byte) {
	h.t.Helper()
	doc, err := contract()
	require.NoError(h.t, err)
	var value any
	require.NoError(h.t, json.Unmarshal(text, &value))
	assert.NoError(h.t, brief(doc.Components.Schemas[schema].Value.VisitJSON(value)))
}

// as reads a successful reply.
func as[T any](r reply) (result T) {
	r.t.Helper()
	require.Less(r.t, r.status, http.StatusBadRequest, "%s", r.body)
	require.NoError(r.t, json.Unmarshal(r.body, &result))
	return result
}

// fails checks that a reply is a problem of some kind, whose detail has some words.
func (r reply) fails(k kind, words string) (p problem) {
	r.t.Helper()
	require.Equal(r.t, k.status, r.status, "%.500s", r.body)
	require.NoError(r.t, json.Unmarshal(r.body, &p))
	assert.Equal(r.t, "urn:trestle:"+k.name, p.Type)
	assert.Contains(r.t, p.Detail, words)
	return p
}

// listen opens a stream, and returns a way to wait for its first event from now that passes a test.
func listen[T any](h host, path, event, schema string, tokens ...string) func(wanted func(T) bool) T {
	h.t.Helper()
	response := h.send("GET "+path, strings.Join(tokens, ","), "") //nolint:bodyclose // it ends with the test
	h.t.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(h.t, http.StatusOK, response.StatusCode)
	require.Equal(h.t, "text/event-stream", response.Header.Get("Content-Type"))
	h.succeeded.Store(event, true)
	lines := bufio.NewReader(response.Body)
	return func(wanted func(T) bool) T {
		h.t.Helper()
		for previous := ""; ; {
			line, err := lines.ReadString('\n')
			require.NoError(h.t, err)
			if data, isData := strings.CutPrefix(line, "data: "); isData {
				require.Equal(h.t, "event: "+event+"\n", previous)
				h.conforms(schema, []byte(data))
				if value := as[T](reply{t: h.t, body: []byte(data)}); wanted(value) {
					return value
				}
			}
			previous = line
		}
	}
}

// hostedGame is a game on a host, with its tokens.
type hostedGame struct {
	host
	id, creator, watcher string
	seats                []string
}

func (h host) gameFrom(r reply) hostedGame {
	h.t.Helper()
	c := as[created](r)
	g := hostedGame{host: h, id: c.Game.ID, creator: c.CreatorToken, watcher: c.WatcherToken}
	for _, seat := range c.SeatTokens {
		g.seats = append(g.seats, seat.Token)
	}
	return g
}

// begin starts a game with a seat for each letter: p for a person, and b for the bot.
func (h host) begin(title, seats string) hostedGame {
	h.t.Helper()
	list := strings.NewReplacer("p", `,{}`, "b", `,{"bot": true}`).Replace(seats)[1:]
	return h.gameFrom(h.call("POST /games", h.server.config.AdminToken,
		fmt.Sprintf(`{"title": %q, "seats": [%s], "seed": 1}`, title, list)))
}

// on is the same game, reached through another server.
func (g hostedGame) on(h host) hostedGame {
	g.host = h
	return g
}

func (g hostedGame) read(part string) reply {
	g.t.Helper()
	return g.readAs(g.watcher, part)
}

func (g hostedGame) readAs(token, part string) reply {
	g.t.Helper()
	return g.call("GET /games/"+g.id+part, token, nil)
}

func (g hostedGame) view(token string) fullView {
	g.t.Helper()
	return as[fullView](g.readAs(token, "/view"))
}

func (g hostedGame) stream(token string) func(wanted func(fullView) bool) fullView {
	g.t.Helper()
	return listen[fullView](g.host, "/games/"+g.id+"/view/events", "view", "View", token)
}

// answer answers the last proposal of a game.
func (g hostedGame) answer(token string, in gameView, answer string) reply {
	g.t.Helper()
	require.NotEmpty(g.t, in.Proposals)
	return g.post(fmt.Sprint("/proposals/", in.Proposals[len(in.Proposals)-1].ID), token, answerRequest{Answer: answer})
}

func (g hostedGame) post(part, token string, body any) reply {
	g.t.Helper()
	return g.call("POST /games/"+g.id+part, token, body)
}

func (g hostedGame) now() gameView {
	g.t.Helper()
	return as[gameView](g.read(""))
}

func (g hostedGame) lines() []string {
	g.t.Helper()
	return as[logView](g.read("/log")).Lines
}

// act answers the latest position.
func (g hostedGame) act(token string, a interp.Action) reply {
	g.t.Helper()
	return g.post("/actions", token, actRequest{Revision: g.now().Revision, Action: a})
}

// play makes some actions that must be accepted, with the creator's token.
func (g hostedGame) play(actions ...interp.Action) {
	g.t.Helper()
	for _, a := range actions {
		as[acted](g.act(g.creator, a))
	}
}

func (g hostedGame) undo(token string, to ...int) reply {
	g.t.Helper()
	body := fmt.Sprintf(`{"revision": %d`, g.now().Revision)
	for _, n := range to {
		body += fmt.Sprintf(`, "to": %d`, n)
	}
	return g.post("/undo", token, body+"}")
}

func (g hostedGame) await(wanted func(gameView) bool) gameView {
	g.t.Helper()
	return listen[gameView](g.host, "/games/"+g.id+"/events", "game", "Game", g.watcher)(wanted)
}

func by(player interp.ID, actionType string) interp.Action {
	return interp.Action{Type: actionType, Entity: player, EntityType: "player"}
}

func bid(player interp.ID, price interp.Number) interp.Action {
	a := by(player, "bid")
	a.Price = &price
	return a
}

func says(player, words interp.ID) interp.Action {
	a := by(player, chat)
	a.Message = words
	return a
}

// botGame is the record of some actions of a game that the bot has played, for three if the title allows.
func botGame(t *testing.T, title string, actions int) *interp.Record {
	t.Helper()
	found, err := testTitles.Find(t.Context(), title)
	require.NoError(t, err)
	setUp, err := found.Definition.Title(interp.Setup{Players: min(3, found.Definition.Info().MaxPlayers)})
	require.NoError(t, err)
	game, err := setUp.NewGame(1)
	require.NoError(t, err)
	require.NoError(t, interp.NewBot(1, 0).Play(game, actions))
	record, err := game.Record()
	require.NoError(t, err)
	return record
}
