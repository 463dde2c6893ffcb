package tests

import (
	"archive/zip"
	"compress/gzip"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// The first release wrote these records, and they are never renewed. Each depends on one of its quirks.
func TestRecordsOfTheFirstReleaseKeepTheirResults(t *testing.T) {
	paths, err := filepath.Glob("testdata/release/*.json.gz")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := gzip.NewReader(strings.NewReader(read(t, path)))
			require.NoError(t, err)
			r, err := interp.ReadRecord(text)
			require.NoError(t, err)
			require.NotEmpty(t, r.Result)
			d := builtIn(t, string(r.Title))
			g, err := d.Replay(r)
			require.NoError(t, err)
			assert.Empty(t, findingsIn(g.Review(r)))

			again, err := g.Record()
			require.NoError(t, err)
			assert.Equal(t, []any{1, r.Settings, r.Result}, []any{again.Trestle.Format, again.Settings, again.Result})

			r.Trestle.Format = interp.RecordFormat
			g, err = d.Replay(r)
			if err == nil {
				assert.NotEmpty(t, g.Disputes(r), "it plays the same under the published rules")
			}
		})
	}
}

// The archive has a folder for each recipe of the first release, with that release's starter title and the recipe's scenarios.
func TestTitleFilesOfTheFirstReleaseStillPassTheirScenarios(t *testing.T) {
	t.Parallel()
	archive, err := zip.OpenReader("testdata/release/cookbook.zip")
	require.NoError(t, err)
	defer func() { assert.NoError(t, archive.Close()) }()
	recipes, err := fs.ReadDir(archive, ".")
	require.NoError(t, err)
	require.NotEmpty(t, recipes)
	for _, recipe := range recipes {
		files, err := fs.Sub(archive, recipe.Name())
		require.NoError(t, err)
		results, err := interp.Library{}.Scenarios(interp.Folder{FS: files}, recipe.Name()+interp.ScenarioSuffix)
		require.NoError(t, err, recipe.Name())
		require.NotEmpty(t, results, recipe.Name())
		for _, result := range results {
			assert.Zero(t, len(result.Failures), "%v", result.Failures)
		}
	}
}

// The list has the rows of the first release's reference. An entry may move to a pack that its old one brings.
func TestTheReferenceKeepsEveryReleasedName(t *testing.T) {
	row := regexp.MustCompile("^\\| (?:(\\w+) \\| )?\\**\\[?`([\\w.]+)")
	now, section := map[string]bool{}, ""
	for line := range strings.Lines(read(t, "../docs/reference.md")) {
		if strings.HasPrefix(line, "### lib.") {
			section = "packs"
		} else if heading, is := strings.CutPrefix(line, "### "); is {
			section = strings.TrimSpace(heading)
		} else if found := row.FindStringSubmatch(line); found != nil {
			now[section+":"+found[1]+":"+found[2]] = true
		}
	}
	for name := range strings.Lines(read(t, "testdata/release/names.txt")) {
		assert.True(t, now[strings.TrimSpace(name)], "a title may use %s", name)
	}
}

func findingsIn(remarks []interp.Remark) []interp.Remark {
	return slices.DeleteFunc(remarks, func(r interp.Remark) bool { return !r.Finding })
}

// Check leaves this option out, since no new game has it.
func TestEverySetupLoadsWithTheRulesOfTheFirstRelease(t *testing.T) {
	for _, name := range folders[:releasedTitles] {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := builtIn(t, name)
			for _, s := range d.Setups() {
				require.NotContains(t, s.Options, "first_release")
				_, err := d.Title(interp.Setup{Players: s.Players, Options: append(slices.Clip(s.Options), "first_release")})
				assert.NoError(t, err, s)
			}
		})
	}
}
