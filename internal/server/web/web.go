// Package web is the workbench: the pages of `trestle serve`, and the pictures, proof sheets and
// playtests that they show.
//
// The pages are plain files that read and play games through the public API. They know no title:
// every control is made from the list of legal moves. They build their elements one by one, and the
// security policy forbids any other way, so a name cannot become markup.
package web

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"net/http"

	"github.com/trestle18xx/trestle/internal/draw"
	"github.com/trestle18xx/trestle/internal/server"
)

//go:embed pages static
var files embed.FS

const (
	pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; " +
		"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
	// documentPolicy is for what is made to be saved or printed, and so has its style within it.
	documentPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)

type workbench struct {
	host      *server.Server
	playtests *playtests
	hexes     *draw.Cache
}

// Handler serves the workbench for a host. Its playtests stop when the context ends.
func Handler(ctx context.Context, host *server.Server) http.Handler {
	b, mux := &workbench{host, &playtests{lifetime: ctx}, draw.NewCache()}, http.NewServeMux()
	for path, page := range map[string]string{
		"/{$}": "home", "/titles/{title}": "title", "/games/{game}": "game", "/games/{game}/replay": "replay", "/playtest": "playtest",
	} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, files, "pages/"+page+".html") })
	}
	for _, pattern := range []string{"static/*.*", "static/*/*"} {
		paths, _ := fs.Glob(files, pattern) // the patterns are well formed
		for _, path := range paths {
			mux.Handle("GET /"+path, http.FileServerFS(files))
		}
	}
	for pattern, serve := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /workbench/titles/{title}/pictures/{what}": b.titlePicture,
		"GET /workbench/titles/{title}/pages/{what}":    b.titlePages,
		"GET /workbench/titles/{title}/proof":           b.proofSheet,
		"GET /workbench/titles/{title}/scenarios":       b.scenarios,
		"GET /workbench/games/{game}/pictures/{what}":   b.gamePicture,
		"GET /workbench/games/{game}/tile":              b.tile,
		"GET /workbench/access":                         b.access,
		"POST /workbench/playtests":                     b.startPlaytest,
		"GET /workbench/playtests/{id}":                 b.playtestProgress,
		"DELETE /workbench/playtests/{id}":              b.stopPlaytest,
		"GET /workbench/playtests/{id}/report":          b.playtestReport,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := serve(w, r); err != nil {
				server.Fail(w, err)
			}
		})
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

// access says whether the server has an admin token, and so private games. The pages ask without a token.
func (b *workbench) access(w http.ResponseWriter, r *http.Request) error {
	return send(w, "application/json", fmt.Appendf(nil, `{"admin_token": %t}`, b.host.Admit(r) != nil))
}

func send(w http.ResponseWriter, mediaType string, body []byte) error {
	w.Header().Set("Content-Type", mediaType)
	_, _ = w.Write(body) // a client that has gone can be told nothing
	return nil
}

func sendDocument(w http.ResponseWriter, body []byte) error {
	w.Header().Set("Content-Security-Policy", documentPolicy)
	return send(w, "text/html; charset=utf-8", body)
}
