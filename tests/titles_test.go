package tests

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// TestGoKnowsNoTitle fails if Go outside the tests names a shipped title, one of its companies, or
// an idea that only one title has.
func TestGoKnowsNoTitle(t *testing.T) {
	words := []string{`(?i:mountain.railway|staatsbahn|destination.run|robot\b|pullman)`}
	for _, name := range (interp.Library{}).Names() {
		words = append(words, `(?i:\b`+regexp.QuoteMeta(strings.Fields(name)[0])+`\b)`)
		d := builtIn(t, name)
		for _, setup := range d.Setups() {
			title, err := d.Title(setup)
			require.NoError(t, err)
			for _, c := range title.Components().Companies {
				words = append(words, regexp.QuoteMeta(c.Name))
				if len(c.ID) > 1 { // a single letter could be anything
					words = append(words, `\b`+regexp.QuoteMeta(c.ID)+`\b`)
				}
			}
		}
	}
	named, files := regexp.MustCompile(strings.Join(slices.Compact(slices.Sorted(slices.Values(words))), "|")), 0
	require.Regexp(t, named, `if company.ID == "SJ" {`)
	require.NoError(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			files++
			assert.Empty(t, named.FindAllString(read(t, path), -1), path)
		}
		return err
	}))
	assert.Greater(t, files, 50)
}

func TestPlayerCounts(t *testing.T) {
	for name, counts := range map[string][2]int{"18Scan": {2, 4}, "1824": {3, 6}, "1824 Cisleithania": {2, 3}, "1858": {2, 6},
		"1858 Switzerland": {2, 4}} {
		for players := 1; players <= 7; players++ {
			_, err := builtIn(t, name).Title(interp.Setup{Players: players})
			assert.Equal(t, players >= counts[0] && players <= counts[1], err == nil, "%s for %d: %v", name, players, err)
		}
	}
}

// TestConcurrentTitlesOfOneFile plays Iberia alone, and then before, after and during Switzerland.
func TestConcurrentTitlesOfOneFile(t *testing.T) {
	play := func(d *interp.Definition) string {
		title, err := d.Title(interp.Setup{Players: 3})
		if err != nil {
			return err.Error()
		}
		g, err := title.NewGame(3)
		if err != nil {
			return err.Error()
		}
		err = interp.NewBot(3, 10).Play(g, 150)
		return fmt.Sprint(err, d.Digest(), title.Components(), g.Log())
	}
	load := func() (iberia, switzerland *interp.Definition) {
		both, err := interp.Library{}.File(interp.Folder{FS: os.DirFS("../defs")}, "1858.cue")
		require.NoError(t, err)
		require.True(t, both[0].IsNamed("1858") && both[1].IsNamed("1858 Switzerland"))
		return both[0], both[1]
	}
	iberia, switzerland := load()
	alone, after := play(iberia), play(switzerland)
	require.True(t, strings.HasPrefix(alone, "<nil>") && strings.HasPrefix(after, "<nil>"))

	iberia, switzerland = load()
	assert.Equal(t, after, play(switzerland))
	assert.Equal(t, alone, play(iberia))

	iberia, switzerland = load()
	var all sync.WaitGroup
	for range 2 {
		all.Go(func() { assert.Equal(t, alone, play(iberia)) })
		all.Go(func() { assert.Equal(t, after, play(switzerland)) })
	}
	all.Wait()
}

func TestStoredTitleIsTheSameTitle(t *testing.T) {
	d := builtIn(t, "1824 Cisleithania")
	stored, err := json.Marshal(d)
	require.NoError(t, err)
	restored, err := interp.Library{}.Restore(stored)
	require.NoError(t, err)
	assert.Equal(t, d.Digest(), restored.Digest())
	assert.Equal(t, d.Info(), restored.Info())
	was, err := d.Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	is, err := restored.Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	assert.Equal(t, was.Entries(), is.Entries())

	_, err = interp.Library{}.Restore([]byte(strings.Replace(string(stored), `"format":2`, `"format":99`, 1)))
	assert.ErrorContains(t, err, "format 99")
	_, err = interp.Library{}.Restore(stored[:len(stored)/2])
	assert.ErrorContains(t, err, "not a stored title")
}

func TestDigestIgnoresLayoutButNotFigures(t *testing.T) {
	digest := func(rules string) string { return variantOf(t, "18Scan", rules).Digest() }
	plain := digest(`replace: setup: {bank: 5000, currency: "#"}`)
	assert.Equal(t, plain, digest("// A comment.\nreplace: setup: currency: \"#\"\nreplace: setup: bank: 2 * 2500"))
	assert.NotEqual(t, plain, digest(`replace: setup: {bank: 5001, currency: "#"}`))
}

// The loader leaves a built-in board out unless a title mentions the name of its file.
func TestBoardsAreNamedAsTheirFiles(t *testing.T) {
	paths, err := filepath.Glob("../defs/boards/*.cue")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		fields := regexp.MustCompile(`(?m)^[a-z]\w*:`).FindAllString(read(t, path), -1)
		assert.Equal(t, []string{strings.TrimSuffix(filepath.Base(path), ".cue") + ":"}, slices.Compact(fields), path)
	}
}
