package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// succeed runs a built command that must exit with 0, and returns what it printed.
func succeed(t testing.TB, dir, command string, args ...string) string {
	t.Helper()
	got := run(t, dir, command, args...)
	require.Zero(t, got.status, "%s %q\n%s%s", command, args, got.stdout, got.stderr)
	return got.stdout
}

func TestNewTitleValidatesAndPlays(t *testing.T) {
	for name, stem := range map[string]string{
		"18Demo":            "18demo",
		"1899 Île de Ré":    "1899-ile-de-re",
		`_Rock & "Roll" {}`: "rock-roll",
		"18東京":              "18東京",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			assert.Equal(t, []string{stem + ".cue", stem + ".scenarios.cue", "cue.mod"},
				strings.Fields(succeed(t, dir, "trestle", "new", name)))
			assert.Contains(t, succeed(t, dir, "validate", "--strict", "."), name)
			assert.Contains(t, succeed(t, dir, "trestle", "selfplay", "--defs", ".", name), "run_routes")
		})
	}
}

func TestNewVariantOfEveryTitle(t *testing.T) {
	for _, base := range (interp.Library{}).Names() {
		t.Run(base, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			succeed(t, dir, "trestle", "new", "House Rules", "--from", base, "--dir", "a/b")
			assert.NotContains(t, read(t, filepath.Join(dir, "a/b/house-rules.cue")), "hexes")
			succeed(t, dir, "validate", "--strict", "a/b/house-rules.scenarios.cue")
		})
	}
}

func TestNewVariantsOfOwnTitles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	succeed(t, dir, "trestle", "new", "One")
	assert.Equal(t, "two.cue\ntwo.scenarios.cue\n", succeed(t, dir, "trestle", "new", "Two", "--from", "one"))
	succeed(t, dir, "trestle", "new", "Three", "--from", "two.cue")
	succeed(t, dir, "trestle", "new", "1830", "--from", "1830")
	succeed(t, dir, "validate", "--strict", ".")
}

func TestNewRefuses(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	succeed(t, dir, "trestle", "new", "18 Demo")
	write(t, dir, "mine.scenarios.cue", "// mine")
	write(t, dir, "broken.cue", "titles: {")
	for want, args := range map[string][]string{
		"18-demo.cue already declares":      {"18DEMO"},
		"mine.scenarios.cue already exists": {"Mine"},
		"which does not load":               {"Broken"},
		"NAME is missing":                   {},
		"a letter or a digit":               {"?!"},
		"looks like a path":                 {"games/18Demo"},
		"not one line":                      {"a\nb"},
		"at most 60":                        {strings.Repeat("x", 61)},
		"unknown title":                     {"X", "--from", "1831"},
		"would not find":                    {"X", "--from", "18-demo.cue", "--dir", "elsewhere"},
		"--dir needs a folder":              {"X", "--dir", "broken.cue"},
		"cannot be empty":                   {"X", "--from", ""},
	} {
		got := run(t, dir, "trestle", append([]string{"new"}, args...)...)
		assert.Equal(t, 2, got.status, want)
		assert.Contains(t, got.stderr, want)
	}
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, left, 5)
	assert.Equal(t, "// mine", read(t, filepath.Join(dir, "mine.scenarios.cue")))
}

func TestNewKeepsAModuleThatIsThere(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	module := write(t, dir, "cue.mod/module.cue", `module: "mine.example"`)
	assert.Contains(t, succeed(t, dir, "trestle", "new", "One"), "cue.mod")
	assert.Equal(t, `module: "mine.example"`, read(t, module))

	older := write(t, dir, "cue.mod/pkg/github.com/trestle18xx/trestle/schema/title.cue", "package schema")
	assert.Contains(t, run(t, dir, "trestle", "new", "Two").stderr, "were kept")
	assert.Equal(t, "package schema", read(t, older))

	write(t, dir, "cue.mod/module.cue", read(t, "../cue.mod/module.cue"))
	assert.NotContains(t, succeed(t, dir, "trestle", "new", "Three", "--dir", "defs"), "cue.mod")
}

func TestNewFilesVetOffline(t *testing.T) {
	if _, err := exec.LookPath("cue"); err != nil {
		unavailable(t, "the cue tool is not on the PATH")
	}
	t.Parallel()
	dir := t.TempDir()
	cue := func(args ...string) (string, error) {
		cmd := exec.Command("cue", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "CUE_REGISTRY=none")
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	succeed(t, dir, "trestle", "new", "Été test")
	succeed(t, dir, "trestle", "new", "House", "--from", "1830")
	for _, c := range []struct{ file, right, wrong string }{
		{"ete-test.cue", "price:", "prise:"},
		{"ete-test.scenarios.cue", "refuse:", "refuze:"},
		{"house.cue", "amount:", "amuont:"},
		{"house.scenarios.cue", "players:", "playres:"},
	} {
		for _, command := range [][]string{{"vet", "-c"}, {"fmt", "--check", "--files"}} {
			output, err := cue(append(command, c.file)...)
			require.NoError(t, err, output)
		}
		write(t, dir, c.file, strings.Replace(read(t, filepath.Join(dir, c.file)), c.right, c.wrong, 1))
		output, err := cue("vet", c.file)
		require.Error(t, err, c.file)
		assert.Contains(t, output, c.wrong+" field not allowed")
	}
}
