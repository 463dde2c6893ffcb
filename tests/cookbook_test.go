package tests

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/starter"
	"github.com/trestle18xx/trestle/interp"
)

// snippet is a fenced block of a page.
type snippet struct {
	heading, language, text string
	line                    int // of its opening fence
}

func snippets(t testing.TB, page string) (all []snippet) {
	t.Helper()
	var next snippet
	for i, line := range strings.Split(read(t, page), "\n") {
		switch fence := strings.HasPrefix(line, "```"); {
		case fence && next.line == 0:
			next.language, next.line = line[3:], i+1
		case fence:
			all, next = append(all, next), snippet{heading: next.heading}
		case next.line != 0:
			next.text += line + "\n"
		case strings.HasPrefix(line, "#"):
			next.heading = strings.TrimLeft(line, "# ")
		}
	}
	return all
}

var packsLine = regexp.MustCompile(`(?m)^\tpacks: .*$`)

// recipeFile makes a title of a recipe, as the cookbook tells its reader to. The lines of a variant
// keep their numbers on the page, for the sake of messages.
func recipeFile(recipe snippet, demo string) string {
	if strings.Contains(recipe.text, "lib.standard") {
		return strings.Replace(packsLine.ReplaceAllLiteralString(demo, recipe.text), `"18Demo"`, `"Recipe"`, 1)
	}
	var imports string
	if strings.Contains(recipe.text, "lib.") {
		imports = `import "` + starter.Module + `/defs/lib"`
	}
	return fmt.Sprintf("%s%stitles: Recipe: {language: 1, extends: \"18Demo\", players: {min: 2, max: 4}\n%s}\n",
		imports, strings.Repeat("\n", recipe.line-1), recipe.text)
}

// TestCookbook makes a title of each recipe, runs its scenarios, and plays it to the end.
func TestCookbook(t *testing.T) {
	demo, err := starter.Title("18Demo")
	require.NoError(t, err)
	recipes := snippets(t, "../docs/cookbook.md")
	scenarioFiles, err := os.ReadDir("testdata/cookbook/scenarios")
	require.NoError(t, err)
	assert.Len(t, recipes, len(scenarioFiles), "each recipe has one file of scenarios")
	shared := read(t, "testdata/cookbook/positions.cue") + `scenarios: [string]: {title: "Recipe", players: *3 | int}`
	for _, recipe := range recipes {
		name := strings.ReplaceAll(strings.ToLower(recipe.heading), " ", "-")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := interp.Folder{FS: fstest.MapFS{
				demo[0].Path:                 {Data: demo[0].Text},
				"cookbook.cue":               {Data: []byte(recipeFile(recipe, string(demo[0].Text)))},
				name + interp.ScenarioSuffix: {Data: []byte(read(t, "testdata/cookbook/scenarios/"+name+".cue") + shared)},
			}}
			results, err := interp.Library{}.Scenarios(folder, name+interp.ScenarioSuffix)
			require.NoError(t, err)
			require.NotEmpty(t, results)
			for _, result := range results {
				assert.True(t, len(result.Failures) == 0, "%v", result.Failures)
			}
			d, err := interp.Library{Folders: []interp.Folder{folder}}.Find("Recipe")
			require.NoError(t, err)
			for seed, setup := range d.Setups() {
				title, err := d.Title(setup)
				require.NoError(t, err)
				g, err := title.NewGame(int64(seed))
				require.NoError(t, err)
				require.NoError(t, interp.NewBot(int64(seed), 10).Finish(g), setup.String())
			}
		})
	}
}
