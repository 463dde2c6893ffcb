package tests

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// vocabulary maps each of some patterns to a piece of lower-case text that all its matches contain. Looking
// for that first is far quicker than running one regular expression with hundreds of alternatives.
type vocabulary map[string]string

func (v vocabulary) add(before, word, after string) {
	v[before+regexp.QuoteMeta(word)+after] = strings.ToLower(word)
}

func (v vocabulary) usedIn(text string) (found []string) {
	lower := strings.ToLower(text)
	for pattern, piece := range v {
		if !strings.Contains(lower, piece) {
			continue
		}
		matcher := regexp.MustCompile(pattern)
		for line := range strings.Lines(text) {
			if strings.Contains(strings.ToLower(line), piece) {
				found = append(found, matcher.FindAllString(line, -1)...)
			}
		}
	}
	return found
}

// TestGoKnowsNoTitle fails if Go outside the tests names a shipped title, one of its companies, or
// an idea that only one title has.
func TestGoKnowsNoTitle(t *testing.T) {
	t.Parallel()
	words, files := vocabulary{}, 0
	ideas := map[string]string{"mountain": ".railway", "staatsbahn": "", "destination": ".run", "robot": `\b`, "pullman": ""}
	for idea, rest := range ideas {
		words.add("(?i)", idea, rest)
	}
	for _, name := range (interp.Library{}).Names() {
		words.add(`(?i)\b`, strings.Fields(name)[0], `\b`)
		d := builtIn(t, name)
		for _, setup := range d.Setups() {
			title, err := d.Title(setup)
			require.NoError(t, err)
			for _, c := range title.Components().Companies {
				words.add("", c.Name, "")
				// A single letter or a number could be anything, and two are also units.
				if len(c.ID) > 1 && strings.Trim(c.ID, "0123456789") != "" && c.ID != "KB" && c.ID != "MB" {
					words.add(`\b`, c.ID, `\b`)
				}
			}
		}
	}
	require.ElementsMatch(t, []string{"SJ", "18scan", "Mountain_railway"}, words.usedIn("id == \"SJ\" || SJX\n// 18scan Mountain_railway"))
	require.NoError(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			files++
			assert.Empty(t, words.usedIn(read(t, path)), path)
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

// A title's setups are checked side by side, and share their tiles, sentences and expressions.
func TestConcurrentChecksOfOneTitleAgree(t *testing.T) {
	file := fstest.MapFS{"mine.cue": {Data: []byte(`titles: Mine: {language: 1, extends: "18Scan", amend: trains: "3": price: 1800}`)}}
	titles, err := interp.Library{}.File(interp.Folder{FS: file}, "mine.cue")
	require.NoError(t, err)
	other := make(chan interp.Diagnostics)
	go func() { other <- titles[0].Check() }()
	found := titles[0].Check()
	assert.NotEmpty(t, found)
	assert.Equal(t, found, <-other)
}

// Scenarios add rules of their own to setups that they share.
func TestConcurrentScenariosOfOneTitlePass(t *testing.T) {
	d, err := interp.Library{}.Find("18Scan")
	require.NoError(t, err)
	var all sync.WaitGroup
	all.Go(func() { assert.Empty(t, d.Check()) })
	for _, file := range []string{"18scan", "18scan", "18scan_minors", "18scan_operating"} {
		all.Go(func() {
			results, err := interp.Library{}.Scenarios(interp.Folder{FS: os.DirFS("../defs")}, file+interp.ScenarioSuffix, d)
			assert.NoError(t, err)
			assert.NotEmpty(t, results)
			for _, r := range results {
				assert.Empty(t, r.Failures, r.Name)
			}
		})
	}
	all.Wait()
}

func TestCheckFindsALimitThatOnlyTheMostPlayersPass(t *testing.T) {
	file := fstest.MapFS{"mine.cue": {Data: []byte(`titles: Mine: {language: 1, extends: "1830",
		variables: wide: {says: "W.", type: "int", per: ["player", "player", "player", "player", "company", "hex"]}}`)}}
	titles, err := interp.Library{}.File(interp.Folder{FS: file}, "mine.cue")
	require.NoError(t, err)
	assert.Regexp(t, `values of wide.*the limit is 200000 \(with 5 or 6 players\)`, titles[0].Check().Error())
	_, err = titles[0].Title(interp.Setup{Players: 2})
	assert.NoError(t, err)
}

func TestOnlyAnEncodedTitleIsDecoded(t *testing.T) {
	d := builtIn(t, "1830")
	data, err := d.GobEncode()
	require.NoError(t, err)
	var back interp.Definition
	require.NoError(t, back.GobDecode(data))
	assert.Equal(t, d.Digest(), back.Digest())
	assert.Equal(t, d.Info(), back.Info())
	for _, bad := range [][]byte{nil, []byte("\x02{]"), data[:len(data)-3]} {
		assert.ErrorContains(t, new(interp.Definition).GobDecode(bad), "not an encoded title")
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
