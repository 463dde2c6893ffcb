package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/internal/draw"
	"github.com/trestle18xx/trestle/internal/proof"
	"github.com/trestle18xx/trestle/internal/server"
)

const (
	svg = "image/svg+xml"
	// mostHeld is more checksums of hexes than a page sends.
	mostHeld = 500
)

func subject(r *http.Request) (draw.Subject, error) {
	what, err := draw.ParseSubject(r.PathValue("what"))
	if err != nil {
		return what, server.BadRequest("%v", err)
	}
	return what, nil
}

func (b *workbench) titlePicture(w http.ResponseWriter, r *http.Request) error {
	t, err := b.host.Title(r)
	if err != nil {
		return err
	}
	what, err := subject(r)
	if err != nil {
		return err
	}
	return send(w, svg, draw.OfTitle(t).SVG(what))
}

func (b *workbench) titlePages(w http.ResponseWriter, r *http.Request) error {
	t, err := b.host.Title(r)
	if err != nil {
		return err
	}
	what, err := draw.ParsePrinted(r.PathValue("what"))
	if err != nil {
		return server.BadRequest("%v", err)
	}
	scene := draw.OfTitle(t)
	pages, err := scene.Pages(what)
	if err != nil {
		return server.BadRequest("%v", err)
	}
	return sendDocument(w, scene.Booklet(what, pages))
}

func (b *workbench) proofSheet(w http.ResponseWriter, r *http.Request) error {
	t, err := b.host.Title(r)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := proof.Write(&text, t); err != nil {
		return err
	}
	return send(w, "text/plain; charset=utf-8", text.Bytes())
}

func (b *workbench) scenarios(w http.ResponseWriter, r *http.Request) error {
	tested, err := b.host.Scenarios(r.Context(), r.PathValue("title"))
	if err != nil {
		return err
	}
	text, err := json.Marshal(tested)
	if err != nil {
		return err
	}
	return send(w, "application/json", text)
}

func (b *workbench) gameScene(r *http.Request) (*draw.Scene, error) {
	g, err := b.host.View(r)
	if err != nil {
		return nil, err
	}
	return draw.OfGame(g)
}

// gamePicture draws a game, with any routes that the query gives in the form of an action's.
func (b *workbench) gamePicture(w http.ResponseWriter, r *http.Request) error {
	what, err := subject(r)
	if err != nil {
		return err
	}
	scene, err := b.gameScene(r)
	if err != nil {
		return err
	}
	scene.Cache = b.hexes
	if r.URL.Query().Has("held") {
		scene.Held = strings.SplitN(r.URL.Query().Get("held"), ".", mostHeld)
	}
	if routes := r.URL.Query().Get("routes"); routes != "" {
		if err := json.Unmarshal([]byte(routes), &scene.Routes); err != nil {
			return server.BadRequest("`routes` must be the routes of an action, as JSON: %v", err)
		}
	}
	return send(w, svg, scene.SVG(what))
}

func (b *workbench) tile(w http.ResponseWriter, r *http.Request) error {
	rotation, err := strconv.Atoi(r.URL.Query().Get("rotation"))
	if err != nil {
		return server.BadRequest("`rotation` must be a number from 0 to 5")
	}
	scene, err := b.gameScene(r)
	if err != nil {
		return err
	}
	picture, err := scene.Tile(r.URL.Query().Get("name"), rotation)
	if err != nil {
		return server.BadRequest("%v", err)
	}
	return send(w, svg, picture)
}
