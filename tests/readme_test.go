package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/parser"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

var ruleTables = []string{
	"constants", "variables", "points", "helpers", "hooks", "events", "values", "checks", "exceptions", "triggers", "moves", "steps",
	"rounds",
	"routes", "bonuses",
}

func label(f *ast.Field) string {
	name, _, _ := ast.LabelName(f.Label)
	return name
}

// ruleLines counts, for each title of a file, the lines that its rule tables take, without blank
// lines and comments. A hidden field counts towards the first title that uses it.
func ruleLines(t *testing.T, path string) map[string]int {
	t.Helper()
	text := read(t, path)
	file, err := parser.ParseFile(path, text)
	require.NoError(t, err)
	unused, lines, counts := map[string]*ast.Field{}, strings.Split(text, "\n"), map[string]int{}
	var titles []*ast.Field
	for _, decl := range file.Decls {
		if f, ok := decl.(*ast.Field); ok && label(f) == "titles" {
			titles = append(titles, f.Value.(*ast.StructLit).Elts[0].(*ast.Field))
		} else if ok {
			unused[label(f)] = f
		}
	}
	for _, title := range titles {
		counted := map[int]bool{}
		var visit func(ast.Node) bool
		visit = func(n ast.Node) bool {
			if id, ok := n.(*ast.Ident); ok && unused[id.Name] != nil {
				used := unused[id.Name]
				delete(unused, id.Name)
				ast.Walk(used.Value, visit, nil)
			}
			if f, ok := n.(*ast.Field); ok && slices.Contains(ruleTables, label(f)) {
				for i := f.Pos().Line(); i <= f.End().Line(); i++ {
					if line := strings.TrimSpace(lines[i-1]); line != "" && !strings.HasPrefix(line, "//") {
						counted[i] = true
					}
				}
			}
			return true
		}
		ast.Walk(title.Value, visit, nil)
		counts[label(title)] = len(counted)
	}
	return counts
}

func TestTablesOfTitles(t *testing.T) {
	readme, page := read(t, "../README.md"), read(t, "../docs/titles.md")
	paths, err := filepath.Glob("../defs/*.cue")
	require.NoError(t, err)
	var listed []string
	for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, ".scenarios.cue") }) {
		require.NotContains(t, read(t, path), "hooks:", "the README says that no title has a hook")
		for name, lines := range ruleLines(t, path) {
			info := builtIn(t, name).Info()
			row := fmt.Sprintf("| [%s](../defs/%s) | %s | %d–%d | %d | 0 |",
				name, filepath.Base(path), info.Designer, info.MinPlayers, info.MaxPlayers, lines)
			assert.True(t, strings.Contains(page, row), "docs/titles.md lacks the row\n%s", row)
			names, designer := `(.+, )?`+regexp.QuoteMeta(name)+`(, .+)?`, strings.ReplaceAll(regexp.QuoteMeta(info.Designer), " ", `\.? `)
			assert.True(t, regexp.MustCompile(`\| `+names+` \| `+designer+` \|`).MatchString(readme),
				"the README does not list %s beside %s", name, info.Designer)
			listed = append(listed, name)
		}
	}
	assert.ElementsMatch(t, interp.Library{}.Names(), listed)
}

func TestLinksOfTheManualLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	readme := read(t, "../README.md")
	for _, page := range pages {
		assert.True(t, strings.Contains(readme, "(docs/"+filepath.Base(page)+")"), "the README does not list %s", page)
	}
	link := regexp.MustCompile(`\]\(([\w./-]*)(#[\w-]+)?\)`)
	recipes, err := filepath.Glob("../docs/cookbook/*.md")
	require.NoError(t, err)
	for _, page := range slices.Concat(pages, recipes, []string{"../README.md", "../CHANGELOG.md"}) {
		for _, found := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			_, err := os.Stat(target)
			if assert.NoError(t, err, page) && found[2] != "" {
				assert.True(t, slices.Contains(anchors(read(t, target)), found[2]), "%s links to %s", page, found[0])
			}
		}
	}
}

// anchors lists the fragments that lead to a page's headings.
func anchors(page string) (all []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		all = append(all, "#"+strings.ReplaceAll(words, " ", "-"))
	}
	return all
}

func TestTheCookbookListsEveryRecipe(t *testing.T) {
	pages, err := filepath.Glob("../docs/cookbook/*.md")
	require.NoError(t, err)
	index := read(t, "../docs/cookbook.md")
	for _, page := range pages {
		for _, anchor := range anchors(read(t, page))[1:] {
			link := "(cookbook/" + filepath.Base(page) + anchor + ")"
			assert.True(t, strings.Contains(index, link), "the index lacks %s", link)
		}
	}
}
