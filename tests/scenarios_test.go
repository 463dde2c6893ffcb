package tests

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// TestScenarios runs the scenario files of the shipped titles and of the test titles.
func TestScenarios(t *testing.T) {
	for _, pattern := range []string{"../defs/*", "testdata/*/*"} {
		paths, err := filepath.Glob(pattern + interp.ScenarioSuffix)
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				results, err := interp.Library{}.Scenarios(folderOf(path), filepath.Base(path))
				require.NoError(t, err)
				require.NotEmpty(t, results)
				for _, result := range results {
					t.Run(result.Name, func(t *testing.T) { assert.Empty(t, result.Failures, "%v", result.Failures) })
				}
			})
		}
	}
}

func folderOf(path string) interp.Folder {
	return interp.Folder{FS: os.DirFS(filepath.Dir(path)), Name: filepath.Dir(path)}
}
