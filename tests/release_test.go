package tests

import (
	"compress/gzip"
	"path/filepath"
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
