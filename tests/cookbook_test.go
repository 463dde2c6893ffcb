package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

// recipeFile makes a title of a recipe, as the cookbook tells its reader to. Its lines
// keep their numbers on the page, for the sake of messages.
func recipeFile(recipe snippet) string {
	var imports string
	if strings.Contains(recipe.text, "lib.") {
		imports = `import "` + starter.Module + `/defs/lib"`
	}
	return fmt.Sprintf("%s%stitles: Recipe: {language: 1, extends: \"18Demo\"\n%s}\n",
		imports, strings.Repeat("\n", recipe.line-1), recipe.text)
}

// trial is a recipe as a title, with its base and its scenarios.
type trial struct {
	files     fstest.MapFS
	scenarios string // the name of their file
}

func (tr trial) add(name, text string) { tr.files[name] = &fstest.MapFile{Data: []byte(text)} }

// failures runs the recipe's scenarios on a title of the folder.
func (tr trial) failures(t *testing.T, title string) (all interp.Diagnostics, err error) {
	t.Helper()
	name := tr.scenarios + interp.ScenarioSuffix
	tr.add(name, read(t, "testdata/cookbook/scenarios/"+tr.scenarios+".cue")+read(t, "testdata/cookbook/positions.cue")+
		fmt.Sprintf("scenarios: [string]: {title: %q, players: *3 | int}", title))
	results, err := interp.Library{}.Scenarios(interp.Folder{FS: tr.files}, name)
	for _, result := range results {
		all = append(all, result.Failures...)
	}
	return all, err
}

// TestCookbook makes a title of each recipe, runs its scenarios, checks it, and plays it to the end.
func TestCookbook(t *testing.T) {
	demo, err := starter.Title("18Demo")
	require.NoError(t, err)
	pages, err := filepath.Glob("../docs/cookbook/*.md")
	require.NoError(t, err)
	var recipes []snippet
	for _, page := range pages {
		recipes = append(recipes, snippets(t, page)...)
	}
	scenarioFiles, err := os.ReadDir("testdata/cookbook/scenarios")
	require.NoError(t, err)
	assert.Len(t, recipes, len(scenarioFiles), "each recipe has one file of scenarios")
	for _, recipe := range recipes {
		tr := trial{fstest.MapFS{}, strings.ReplaceAll(strings.ToLower(recipe.heading), " ", "-")}
		tr.add(demo[0].Path, string(demo[0].Text))
		tr.add("cookbook.cue", recipeFile(recipe))
		t.Run(tr.scenarios, func(t *testing.T) {
			t.Parallel()
			failures, err := tr.failures(t, "Recipe")
			require.NoError(t, err)
			require.Zero(t, len(failures), "%v", failures)

			d, err := interp.Library{Folders: []interp.Folder{{FS: tr.files}}}.Find("Recipe")
			require.NoError(t, err)
			findings := d.Check()
			require.Zero(t, len(findings), "%v", findings)
			title, err := d.Title(interp.Setup{Players: 3})
			require.NoError(t, err)
			g, err := title.NewGame(1)
			require.NoError(t, err)
			require.NoError(t, interp.NewBot(1, 10).Finish(g))
			for _, entry := range title.Entries() {
				if entry.Layer == "Recipe" && entry.Key != "float_at_half" {
					tr.missesRule(t, entry)
				}
			}
		})
	}
}

// missesRule demands that the scenarios fail once a rule is taken out. It tries only the kinds of
// rule that nothing names, since without any other the title would merely fail to load.
func (tr trial) missesRule(t *testing.T, rule interp.Entry) {
	t.Helper()
	if !slices.Contains([]string{"values", "checks", "exceptions", "triggers", "routes", "bonuses"}, rule.Table) {
		return
	}
	tr.add("broken.cue",
		fmt.Sprintf(`titles: Broken: {language: 1, extends: "Recipe", remove: %s: [%q]}`, rule.Table, rule.Key))
	failures, err := tr.failures(t, "Broken")
	require.NoError(t, err)
	assert.NotEmpty(t, failures, "no scenario misses the rule %s", rule.Key)
}
