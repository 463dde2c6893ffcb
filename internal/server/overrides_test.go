package server

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

func TestABrokenOverrideIsNoWayBackToTheBuiltInTitle(t *testing.T) {
	const override = `titles: "1830": {language: 1, extends: "1830", players: {min: 2, max: 2}, replace: setup: bank: 9000}`
	dir, where := t.TempDir(), storetest.SQLite(t)
	restart := func(text string) Config {
		require.NoError(t, os.WriteFile(filepath.Join(dir, "mine.cue"), []byte(text), 0o644))
		titles, err := catalogue.Open(catalogue.Config{Dirs: []string{dir}, Log: quiet})
		require.NoError(t, err)
		t.Cleanup(titles.Close)
		return Config{Titles: titles}
	}
	g := start(t, where, restart(override)).begin("1830", "pp")
	digest := g.now().Digest

	h := start(t, where, restart("{"+override))
	g = g.on(h)
	h.call("POST /games", "", `{"title": "1830", "seats": [{}, {}]}`).fails(brokenTitle, "mine.cue")
	g.post("/upgrade", g.creator, nil).fails(brokenTitle, "mine.cue")
	assert.Empty(t, as[titleView](h.get("/titles/1830")).Digest)
	assert.Equal(t, digest, g.now().Digest)
}
