package tests

import (
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"cuelang.org/go/cue/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/starter"
	"github.com/trestle18xx/trestle/interp"
)

// TestExamplesOfTheManual loads the examples of the pages that teach the language. The `cue` blocks of a page are one title, since
// the later ones build on the earlier.
func TestExamplesOfTheManual(t *testing.T) {
	const (
		overDemo = `extends: "18Demo"`
		alone    = `players: {min: 2, max: 4}, packs: [lib.standard, lib.waterfall_auction, lib.corporations_buy_privates, lib.abilities]`
	)
	demo, err := starter.Title("18Demo")
	require.NoError(t, err)
	for page, base := range map[string]string{
		"language": overDemo, "components": alone, "expressions": overDemo, "rules": overDemo, "routes": overDemo,
		"wording": overDemo, "advice": overDemo, "records": overDemo, "scenarios": overDemo,
	} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			files := fstest.MapFS{demo[0].Path: {Data: demo[0].Text}}
			folder := interp.Folder{FS: files}
			load := func(text string) {
				files["page.cue"] = &fstest.MapFile{Data: []byte(text)}
				titles, err := interp.Library{Folders: []interp.Folder{folder}}.File(folder, "page.cue")
				require.NoError(t, err)
				assert.Empty(t, slices.DeleteFunc(titles[0].Check(), func(d interp.Diagnostic) bool {
					return d.Severity != interp.SeverityError
				}))
			}
			var layer string
			for _, block := range snippets(t, filepath.Join("../docs", page+".md")) {
				switch block.language {
				case "cue":
					layer += block.text
				case "cue file":
					load(block.text)
				case "cue sketch":
					_, err := parser.ParseFile(block.heading, block.text)
					assert.NoError(t, err)
				case "cue scenarios":
					files["page"+interp.ScenarioSuffix] = &fstest.MapFile{Data: []byte(block.text)}
					results, err := interp.Library{}.Scenarios(folder, "page"+interp.ScenarioSuffix)
					require.NoError(t, err)
					require.Len(t, results, 1)
					assert.Empty(t, results[0].Failures)
				}
			}
			require.NotEmpty(t, layer)
			// An import must be used, and only some pages name `lib`.
			imports := `import "` + starter.Module + `/defs/lib"` + "\n_used: lib.ten_shares\n"
			load(imports + "titles: Page: {language: 1, " + base + "\n" + layer + "}\n")
		})
	}
}
