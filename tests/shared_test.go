package tests

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/trace"
	"github.com/trestle18xx/trestle/interp"
)

const conformanceDir = "../../shared/conformance"

// unavailable skips a test that needs something a fresh machine lacks. In CI it fails instead.
func unavailable(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("TRESTLE_NO_SKIP") != "" {
		t.Fatalf("this test needs %s", what)
	}
	t.Skipf("this test needs %s", what)
}

var definitions sync.Map

// builtIn loads a built-in title once for all tests.
func builtIn(t testing.TB, name string) *interp.Definition {
	t.Helper()
	load, _ := definitions.LoadOrStore(name, sync.OnceValues(func() (*interp.Definition, error) { return interp.Library{}.Find(name) }))
	d, err := load.(func() (*interp.Definition, error))()
	require.NoError(t, err)
	return d
}

// sharedGame is a conformance game, named FOLDER/GAME.
type sharedGame string

const releasedTitles = 9

// folders are the conformance folders of the built-in titles, those of the first release first.
var folders = []string{"18scan", "1830", "1858", "1858switzerland", "1824", "1824cisleithania", "1889", "18chesapeake", "1858india",
	"1846", "18462pvariant", "1867", "1861", "1817", "1817na", "1822", "1822mrs", "1822nrs"}

func sharedGames(t testing.TB, pattern string) (games []sharedGame) {
	t.Helper()
	if _, err := os.Stat(conformanceDir); err != nil {
		unavailable(t, "the conformance games in ../shared")
	}
	for _, folder := range folders {
		paths, err := filepath.Glob(filepath.Join(conformanceDir, folder, pattern+".json"))
		require.NoError(t, err)
		for _, path := range paths {
			games = append(games, sharedGame(folder+"/"+strings.TrimSuffix(filepath.Base(path), ".json")))
		}
	}
	require.NotEmpty(t, games)
	return games
}

func (g sharedGame) path() string { return filepath.Join(conformanceDir, string(g)+".json") }

func (g sharedGame) open(t testing.TB) (*interp.Title, *interp.Record) {
	t.Helper()
	text, err := os.ReadFile(g.path())
	require.NoError(t, err)
	r, err := interp.ReadRecord(bytes.NewReader(text))
	require.NoError(t, err)
	d := builtIn(t, string(r.Title))
	title, err := d.Title(d.SetupOf(r))
	require.NoError(t, err)
	return title, r
}

// beside is the path of a game's "trace" or its "probes".
func (g sharedGame) beside(kind string) string {
	return filepath.Join(conformanceDir, string(g)+"."+kind+".jsonl.gz")
}

// linesOf reads the trace or the probes of a game. A game may have no probes.
func linesOf[T any](t testing.TB, g sharedGame, kind string) []T {
	t.Helper()
	lines, err := trace.ReadLines[T](g.beside(kind))
	if !errors.Is(err, fs.ErrNotExist) || kind != "probes" {
		require.NoError(t, err)
	}
	return lines
}
