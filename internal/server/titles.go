package server

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/interp"
)

type titleView struct {
	Name string `json:"name"`
	File string `json:"file,omitempty"`
	// Digest and Info are those of the version in service, if there is one.
	Digest      string             `json:"digest,omitempty"`
	Info        *interp.Info       `json:"info,omitempty"`
	Broken      bool               `json:"broken"`
	Diagnostics interp.Diagnostics `json:"diagnostics"`
	// Draft is the digest of a version that is being checked, for those who ask.
	Draft string `json:"draft,omitempty"`
}

func viewOfTitle(t catalogue.Title) titleView {
	v := titleView{Name: t.Name, File: t.File, Broken: t.Broken(), Diagnostics: list(t.Diagnostics)}
	if t.Definition != nil {
		info := t.Definition.Info()
		v.Digest, v.Info = t.Definition.Digest(), &info
	}
	return v
}

// list makes an empty list of a nil one, which JSON would show as null.
func list[S ~[]E, E any](items S) S {
	if items == nil {
		return S{}
	}
	return items
}

type titleList struct {
	Titles []titleView `json:"titles"`
}

func (s *Server) listTitles(r *http.Request) (titleList, error) {
	return s.titleList(r.Context(), false)
}

func (s *Server) titleList(ctx context.Context, drafts bool) (titleList, error) {
	all, err := s.config.Titles.Titles(ctx)
	views := make([]titleView, len(all))
	for i, t := range all {
		views[i] = viewOfTitle(t)
		if drafts && t.Draft != nil && t.Draft.Digest() != views[i].Digest {
			views[i].Draft = t.Draft.Digest()
		}
	}
	return titleList{views}, err
}

func (s *Server) showTitle(r *http.Request) (titleView, error) {
	t, err := s.config.Titles.Find(r.Context(), r.PathValue("title"))
	return viewOfTitle(t), err
}

// Definition is the version of a title that is in service.
func (s *Server) Definition(ctx context.Context, name string) (*interp.Definition, error) {
	return s.version(ctx, name, false)
}

func (s *Server) version(ctx context.Context, name string, draft bool) (*interp.Definition, error) {
	t, err := s.config.Titles.Find(ctx, name)
	if err == nil && t.Definition == nil {
		err = t.Diagnostics
	}
	if draft && t.Draft != nil {
		return t.Draft, err
	}
	return t.Definition, err
}

// Latest is a title as its file is now. The error for a broken one has its diagnostics, whatever is in service.
func (s *Server) Latest(ctx context.Context, name string) (*interp.Definition, error) {
	t, err := s.config.Titles.Latest(ctx, name)
	if err == nil && (t.Broken() || t.Definition == nil) {
		return nil, t.Diagnostics
	}
	return t.Definition, err
}

// Scenarios says how those of a title's file go.
func (s *Server) Scenarios(ctx context.Context, name string) (catalogue.Tested, error) {
	return s.config.Titles.Scenarios(ctx, name)
}

// Title is the version in service of the title that a request's `{title}` wildcard names. The
// query's `players` is the fewest unless given, and its `options` are separated by commas.
// With `draft`, it is any later version that is still being checked.
func (s *Server) Title(r *http.Request) (*interp.Title, error) {
	draft, err := switched(r, "draft")
	if err != nil {
		return nil, err
	}
	d, err := s.version(r.Context(), r.PathValue("title"), draft)
	if err != nil {
		return nil, err
	}
	info := d.Info()
	players, err := number(r, "players", info.MinPlayers, info.MinPlayers, info.MaxPlayers)
	if err != nil {
		return nil, err
	}
	options := strings.FieldsFunc(strings.Join(r.URL.Query()["options"], ","), func(r rune) bool { return r == ',' })
	return setUp(d, interp.Setup{Players: players, Options: options}, badRequest)
}

// setUp compiles a title. A setup that it does not allow is a problem of some kind.
func setUp(d *interp.Definition, setup interp.Setup, disallowed kind) (*interp.Title, error) {
	t, err := d.Title(setup)
	if err != nil && !errors.As(err, new(interp.Diagnostics)) {
		return nil, disallowed.with("%v", err)
	}
	return t, err
}

func (s *Server) pinnedTitle(r *http.Request) (*interp.Title, error) {
	v, err := s.visit(r)
	if err != nil {
		return nil, err
	}
	return s.titleOf(r.Context(), v.Game)
}

// titleVersion says which title a response describes.
type titleVersion struct {
	Title  string       `json:"title"`
	Digest string       `json:"digest"`
	Setup  interp.Setup `json:"setup"`
}

func versionOf(t *interp.Title) titleVersion {
	d, setup := t.Definition(), t.Setup()
	setup.Options = list(setup.Options)
	return titleVersion{d.Info().Name, d.Digest(), setup}
}

type componentsView struct {
	titleVersion
	Components interp.Components `json:"components"`
}

func components(find func(*http.Request) (*interp.Title, error)) func(*http.Request) (componentsView, error) {
	return func(r *http.Request) (componentsView, error) {
		t, err := find(r)
		if err != nil {
			return componentsView{}, err
		}
		return componentsView{versionOf(t), t.Components()}, nil
	}
}

type entriesView struct {
	titleVersion
	Entries []interp.Entry `json:"entries"`
}

func entries(find func(*http.Request) (*interp.Title, error)) func(*http.Request) (entriesView, error) {
	return func(r *http.Request) (entriesView, error) {
		t, err := find(r)
		if err != nil {
			return entriesView{}, err
		}
		return entriesView{versionOf(t), t.Entries()}, nil
	}
}
