package catalogue

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/isolate"
)

// restart opens a catalogue on folders that hold their files already.
func restart(t *testing.T, folders ...map[string]string) watched {
	config := Config{Caps: isolate.Caps{Memory: 150 << 20}, Log: slog.New(slog.DiscardHandler)}
	for _, files := range folders {
		w := watched{t: t, dir: t.TempDir()}
		for name, text := range files {
			w.save(name, text)
		}
		config.Dirs = append(config.Dirs, w.dir)
	}
	c, err := Open(config)
	require.NoError(t, err)
	t.Cleanup(c.Close)
	return watched{c, t, config.Dirs[0]}
}

func TestNothingStandsInForABrokenOverride(t *testing.T) {
	t.Parallel()
	both := heir("1830", 9000) + heir("House", 9000)
	for code, text := range map[string]string{
		"cue": "{" + both, "schema": both + "titles: House: bnak: 1", "runaway": runaway + both, "file": "// \xe9\n" + both,
	} {
		w := restart(t, map[string]string{"mine.CUE": text}, map[string]string{
			"later.cue": `titles: House: {language: 1, extends: "1889", players: {min: 3, max: 3}}`, "heir.cue": heir("Heir", 8000),
		})
		for _, name := range []string{"1830", "House", "Heir"} {
			found, err := w.Find(t.Context(), name)
			require.NoError(t, err)
			require.Nil(t, found.Definition, code+" "+name)
			assert.Equal(t, code, found.Diagnostics[0].Code)
		}
		all, err := w.Titles(t.Context())
		require.NoError(t, err)
		assert.True(t, slices.ContainsFunc(all, func(t Title) bool { return t.Name == "1830" && t.Definition == nil && t.Broken() }), code)
		w.await("1889", 7000, "")
	}
}

func TestALinkThatLeadsNowhereHidesUntilItGoes(t *testing.T) {
	t.Parallel()
	w := restart(t, nil)
	link := filepath.Join(w.dir, "mine.cue")
	require.NoError(t, os.Symlink("gone.cue", link))
	w.await("1830", 0, "unreadable")
	require.NoError(t, os.Remove(link))
	w.await("1830", 12000, "")
}

func TestTwinsAreBrokenUntilOneGoes(t *testing.T) {
	t.Parallel()
	const house = `import "github.com/trestle18xx/trestle/defs/lib"
		titles: House: {language: 1, players: {min: 3, max: 3}, packs: [lib.standard]}`
	w := restart(t, map[string]string{"a.cue": house, "b.cue": heir("house", 8000), "plus.cue": heir("House+", 7000)})
	assert.Regexp(t, `a\.cue and .*b\.cue`, w.await("House", 0, "duplicate").Diagnostics[0].Message)
	w.await("house+", 7000, "")
	require.NoError(t, os.Remove(filepath.Join(w.dir, "b.cue")))
	w.await("House", 0, "missing") // which shows that a.cue was loaded again, though it extends nothing
}

func TestOtherCUEIsNoTitle(t *testing.T) {
	t.Parallel()
	w := restart(t, map[string]string{"deploy.cue": "package deploy\nreplicas: 3\n"})
	all, err := w.Titles(t.Context())
	require.NoError(t, err)
	assert.False(t, slices.ContainsFunc(all, func(t Title) bool { return t.File != "" }))
}
