package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// TestScenarios runs the scenario files of the shipped titles and of the test titles.
func TestScenarios(t *testing.T) {
	var mu sync.Mutex
	var names []string
	var paths []string
	for _, pattern := range []string{"../defs/*", "testdata/*/*"} {
		found, err := filepath.Glob(pattern + interp.ScenarioSuffix)
		require.NoError(t, err)
		require.NotEmpty(t, found)
		paths = append(paths, found...)
	}
	files := 0
	t.Cleanup(func() {
		if files == len(paths) {
			checklistsAreCovered(t, names)
		}
	})
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			results, err := interp.Library{}.Scenarios(folderOf(path), filepath.Base(path))
			require.NoError(t, err)
			require.NotEmpty(t, results)
			mu.Lock()
			defer mu.Unlock()
			files++
			for _, result := range results {
				names = append(names, result.Name)
				t.Run(result.Name, func(t *testing.T) { assert.Empty(t, result.Failures, "%v", result.Failures) })
			}
		})
	}
}

// checklistsAreCovered fails if an item of a title's checklist has no scenario named for it.
func checklistsAreCovered(t *testing.T, names []string) {
	for prefix, items := range map[string]int{"SCAN": 52, "CH": 54, "1824": 30} {
		for n := 1; n <= items; n++ {
			assert.True(t, slices.ContainsFunc(names, regexp.MustCompile(fmt.Sprintf(`\b%s-%d\b`, prefix, n)).MatchString),
				"%s-%d has no scenario", prefix, n)
		}
	}
}

func folderOf(path string) interp.Folder {
	return interp.Folder{FS: os.DirFS(filepath.Dir(path)), Name: filepath.Dir(path)}
}

func TestMisspeltRefusalFails(t *testing.T) {
	for line, passes := range map[string]bool{
		"A bid company=CS price=41": true, "A bid company=SC price=45": false, "Z bid company=CS price=45": false,
		"A bdi company=CS price=45": false,
	} {
		text := fmt.Sprintf(`scenarios: slip: {title: "1830", players: 3, script: [{refuse: %q}]}`, line)
		results, err := interp.Library{}.Scenarios(interp.Folder{FS: fstest.MapFS{"a.scenarios.cue": {Data: []byte(text)}}},
			"a.scenarios.cue")
		require.NoError(t, err)
		require.Len(t, results, 1)
		assert.Equal(t, passes, len(results[0].Failures) == 0, "%s: %v", line, results[0].Failures)
	}
}
