package server

import (
	"bytes"
	"context"
	_ "embed" // for the OpenAPI file
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const prefix = "/api/v1"

//go:embed openapi.yaml
var openAPI []byte

// endpoint writes a response, unless it returns an error.
type endpoint func(http.ResponseWriter, *http.Request) error

// route is one operation of openapi.yaml.
type route struct {
	method, path string
	serve        endpoint
}

func (s *Server) routes() []route {
	const get, post = http.MethodGet, http.MethodPost
	return []route{
		{get, "/openapi.yaml", serveOpenAPI},
		{get, "/health", ok(s.health)},
		{get, "/events", s.titleEvents},
		{get, "/titles", ok(s.listTitles)},
		{get, "/titles/{title}", ok(s.showTitle)},
		{get, "/titles/{title}/components", ok(components(s.Title))},
		{get, "/titles/{title}/entries", ok(entries(s.Title))},
		{get, "/games", ok(s.listGames)},
		{post, "/games", answer(http.StatusCreated, s.create)},
		{post, "/imports", answer(http.StatusCreated, s.importGame)},
		{get, "/games/{game}", ok(s.showGame)},
		{http.MethodPatch, "/games/{game}", ok(s.changeGame)},
		{http.MethodDelete, "/games/{game}", s.deleteGame},
		{get, "/games/{game}/view", ok(s.showView)},
		{get, "/games/{game}/view/events", s.viewEvents},
		{get, "/games/{game}/record", s.export},
		{get, "/games/{game}/components", ok(components(s.pinnedTitle))},
		{get, "/games/{game}/entries", ok(entries(s.pinnedTitle))},
		{get, "/games/{game}/state", ok(s.state)},
		{get, "/games/{game}/position", ok(s.position)},
		{get, "/games/{game}/network", ok(s.network)},
		{get, "/games/{game}/log", ok(s.log)},
		{get, "/games/{game}/moves", ok(s.moves)},
		{get, "/games/{game}/routes", ok(s.bestRun)},
		{get, "/games/{game}/why-not", ok(s.whyNot)},
		{get, "/games/{game}/explanation", ok(s.explain)},
		{get, "/games/{game}/scenario", ok(s.scenario)},
		{get, "/games/{game}/action-ids", ok(s.actionIDs)},
		{post, "/games/{game}/trial", ok(s.try)},
		{post, "/games/{game}/actions", ok(s.act)},
		{get, "/games/{game}/corrections", ok(s.correctable)},
		{post, "/games/{game}/corrections", ok(s.correct)},
		{post, "/games/{game}/corrections/trial", ok(s.tryCorrection)},
		{post, "/games/{game}/proposals/{proposal}", ok(s.answerProposal)},
		{get, "/games/{game}/undo", ok(s.previewRewind(undo))},
		{post, "/games/{game}/undo", ok(s.undo)},
		{get, "/games/{game}/redo", ok(s.previewRewind(redo))},
		{post, "/games/{game}/redo", ok(s.redo)},
		{get, "/games/{game}/upgrade", ok(s.previewUpgrade)},
		{post, "/games/{game}/upgrade", ok(s.upgrade)},
		{http.MethodPut, "/games/{game}/seats/{seat}", ok(s.setSeat)},
		{http.MethodPut, "/games/{game}/seats/{seat}/order", ok(s.setOrder)},
		{http.MethodDelete, "/games/{game}/seats/{seat}/order", ok(s.cancelOrder)},
		{post, "/games/{game}/links", ok(s.replaceLink)},
		{get, "/games/{game}/events", s.gameEvents},
	}
}

// Handler serves the API. Every path outside /api/ goes to pages, which may be nil, behind the same
// checks on Host and Origin, with a limit on its body and its time.
func (s *Server) Handler(pages http.Handler) http.Handler {
	mux, methods := http.NewServeMux(), map[string][]string{}
	for _, route := range s.routes() {
		mux.Handle(route.method+" "+prefix+route.path, route.serve)
		methods[route.path] = append(methods[route.path], route.method)
	}
	for path, allowed := range methods {
		mux.Handle(prefix+path, endpoint(func(w http.ResponseWriter, r *http.Request) error {
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			return wrongMethod.with("this route takes %s, not %s", strings.Join(allowed, " or "), r.Method)
		}))
	}
	nothing := endpoint(func(_ http.ResponseWriter, r *http.Request) error {
		return notFound.with("there is nothing at %s; %s/openapi.yaml lists the routes", r.URL.Path, prefix)
	})
	if pages == nil {
		pages = nothing
	}
	mux.Handle("/api/", nothing)
	mux.Handle("/", pages)
	return s.logged(s.guarded(mux))
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := e(w, r); err != nil {
		Fail(w, err)
	}
}

func ok[T any](work func(*http.Request) (T, error)) endpoint { return answer(http.StatusOK, work) }

func answer[T any](status int, work func(*http.Request) (T, error)) endpoint {
	return func(w http.ResponseWriter, r *http.Request) error {
		result, err := work(r)
		if err != nil {
			return err
		}
		code := status
		if p, is := any(result).(interface{ isPending() bool }); is && p.isPending() {
			code = http.StatusAccepted
		}
		text, err := json.Marshal(result)
		if err == nil {
			send(w, code, "application/json", append(text, '\n'))
		}
		return err
	}
}

func send(w http.ResponseWriter, status int, mediaType string, body []byte) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has gone can be told nothing
}

func serveOpenAPI(w http.ResponseWriter, _ *http.Request) error {
	send(w, http.StatusOK, "application/yaml", openAPI)
	return nil
}

type health struct {
	Status        string `json:"status"`
	GamesInMemory int    `json:"games_in_memory"`
}

func (s *Server) health(r *http.Request) (health, error) {
	return health{"ok", s.positions.count()}, s.config.Store.Ping(r.Context())
}

func body(r *http.Request, most int64) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(r.Body, most+1))
	var over *http.MaxBytesError
	switch {
	case int64(len(text)) > most || errors.As(err, &over):
		return nil, tooLarge.with("the body is over the limit of %d KB", most>>10)
	case err != nil:
		return nil, badRequest.with("the body could not be read: %v", err)
	}
	return text, nil
}

// decode reads a request's JSON. It refuses a field that it does not know, which is usually misspelt.
func decode[T any](r *http.Request) (request T, err error) {
	text, err := body(r, maxBody)
	if err != nil {
		return request, err
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(text, []byte("\ufeff"))))
	decoder.DisallowUnknownFields()
	var mismatch *json.UnmarshalTypeError
	switch err := decoder.Decode(&request); {
	case errors.Is(err, io.EOF):
		return request, badRequest.with("the body is empty, and should be a JSON object")
	case errors.As(err, &mismatch) && mismatch.Field == "":
		return request, badRequest.with("the body should be a JSON object, not a JSON %s", mismatch.Value)
	case errors.As(err, &mismatch):
		return request, badRequest.with("`%s` cannot be a JSON %s", mismatch.Field, mismatch.Value)
	case err != nil:
		return request, badRequest.with("the body is not the JSON that this route takes: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return request, badRequest.with("the body has more after its JSON object")
	}
	return request, nil
}

// number reads a whole number from the query.
func number(r *http.Request, name string, absent, least, most int) (int, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return absent, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, badRequest.with("`%s` must be a whole number from %d to %d, not %q", name, least, most, text)
	}
	return n, nil
}

// responseRecorder notes what became of a request, for the log.
type responseRecorder struct {
	http.ResponseWriter
	status int
	cause  error
}

func (w *responseRecorder) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

func (w *responseRecorder) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (s *Server) logged(next http.Handler) http.Handler {
	return http.HandlerFunc(func(plain http.ResponseWriter, r *http.Request) {
		w, start := &responseRecorder{ResponseWriter: plain, status: http.StatusOK}, time.Now()
		defer func() {
			if cause := recover(); cause != nil {
				Fail(w, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
			// The query is left out, since a page's may hold a token.
			level, fields := slog.LevelDebug, []slog.Attr{slog.String("method", r.Method), slog.String("path", r.URL.Path),
				slog.Int("status", w.status), slog.Duration("took", time.Since(start))}
			if w.status >= http.StatusInternalServerError && r.Context().Err() == nil {
				level = slog.LevelError
			} else if r.Method != http.MethodGet {
				level = slog.LevelInfo
			}
			if w.cause != nil {
				fields = append(fields, slog.String("error", w.cause.Error()))
			}
			s.config.Log.LogAttrs(context.Background(), level, "request", fields...)
		}()
		next.ServeHTTP(w, r)
	})
}
