package tests

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestTutorial does what the tutorial says, in order. A `console` block is commands with what they
// print, and a `diff FILE` block is an edit.
func TestTutorial(t *testing.T) {
	t.Parallel()
	dir, steps := t.TempDir(), snippets(t, "../docs/tutorial.md")
	require.NotEmpty(t, steps)
	for _, given := range []string{"18demo.json", "playtest.json"} {
		write(t, dir, given, read(t, "../docs/tutorial/"+given))
	}
	for _, step := range steps {
		switch kind, file, _ := strings.Cut(step.language, " "); kind {
		case "console":
			for _, exchange := range strings.Split("\n"+step.text, "\n$ ")[1:] {
				command, output, _ := strings.Cut(exchange, "\n")
				typeCommand(t, dir, command, strings.TrimSpace(output))
			}
		case "diff":
			text, before, after := read(t, filepath.Join(dir, file)), sideOfDiff(step.text, '-'), sideOfDiff(step.text, '+')
			require.Equal(t, 1, strings.Count(text, before), "the edit at line %d must fit one place", step.line)
			write(t, dir, file, strings.Replace(text, before, after, 1))
		default:
			t.Fatalf("the block at line %d is of no kind that can be run", step.line)
		}
	}
}

// TestTutorialsTwoStartsAreOneGame holds the tutorial to its word that `new` can take the place of `import`.
func TestTutorialsTwoStartsAreOneGame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "18demo.json", read(t, demoGame))
	succeed(t, dir, "trestle", "import", "18demo.json", "--dir", "imported")
	succeed(t, dir, "trestle", "new", "18Demo", "--dir", "new")
	require.Equal(t, `~ privates Mine: says (none) -> Its corporation earns 20 more on a route to Highfield.
~ constants floating_percent: value 60 -> 50
- values float_at_half: A corporation floats once half of its shares are sold.
`, run(t, dir, "trestle", "diff", "new/18demo.cue", "imported/18demo.cue").stdout)
}

func sideOfDiff(diff string, mark byte) (text string) {
	for line := range strings.Lines(diff) {
		if line[0] == ' ' || line[0] == mark {
			text += line[1:]
		}
	}
	return text
}

var shellWord = regexp.MustCompile(`"[^"]*"|\S+`)

// typeCommand runs a command line, and holds what it prints against a text in which `...` is anything.
func typeCommand(t *testing.T, dir, line, want string) {
	t.Helper()
	command, file, redirected := strings.Cut(line, " > ")
	words := shellWord.FindAllString(command, -1)
	for i := range words {
		words[i] = strings.Trim(words[i], `"`)
	}
	got := run(t, dir, words[0], words[1:]...)
	if redirected {
		write(t, dir, file, got.stdout)
		got.stdout = ""
	}
	status := 0
	if strings.Contains(want, ": error: ") {
		status = 1
	}
	require.Equal(t, status, got.status, "%s\n%s%s", line, got.stdout, got.stderr)
	pattern := strings.NewReplacer(`\.\.\.`+"\n", `.*`, "\n"+`\.\.\.`, `.*`, `\.\.\.`, `.*`).Replace(regexp.QuoteMeta(want))
	require.Regexp(t, `(?s)^`+pattern+`$`, strings.TrimSpace(got.stdout), line)
}
