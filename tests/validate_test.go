package tests

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/check"
)

const importLib = "import \"github.com/trestle18xx/trestle/defs/lib\"\n"

// houseRules is a title with some rules of its own, which start on line 3.
func houseRules(rules string) string {
	return "titles: House: {\n\tlanguage: 1, extends: \"1830\", players: {min: 3, max: 3}\n\t" + rules + "\n}\n"
}

const misspelt = `values: v: {says: "V.", point: "token_cost", value: "base + company.csah"}`

func cashScenario(title, cash string) string {
	return `scenarios: start: {title: "` + title + `", players: 3, script: [{expect: "A.cash": ` + cash + "}]}\n"
}

// folderWith writes some files, each given as its name and then its text.
func folderWith(t testing.TB, files ...string) string {
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		write(t, dir, files[i], files[i+1])
	}
	return dir
}

// findingsOf runs validate, and returns its findings of one severity.
func findingsOf(t testing.TB, severity check.Severity, dir string, args ...string) (found []check.Finding) {
	t.Helper()
	o := run(t, dir, "validate", append(args, "--format=json")...)
	var all []check.Finding
	require.NoError(t, json.Unmarshal([]byte(o.stdout), &all), o.stderr)
	failed := 0
	for _, f := range all {
		if f.Severity == severity {
			found = append(found, f)
		}
		if f.Severity == check.Error {
			failed = 1
		}
	}
	require.Equal(t, failed, o.status, o.stderr)
	return found
}

func TestValidateShowsAMistakeOnceWithItsLine(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "defs/house.cue", houseRules(misspelt), "defs/house.scenarios.cue", cashScenario("House", "800"),
		"defs/cue.mod/x.cue", "{")
	o := run(t, dir, "validate")
	assert.Equal(t, 1, o.status)
	assert.Empty(t, o.stderr)
	lines := strings.Split(o.stdout, "\n")
	require.Len(t, lines, 4, o.stdout)
	assert.Regexp(t, `^defs/house.cue:3:70: error: .*"cash".* \[cel\]$`, lines[0])
	assert.Equal(t, []string{"    3 | \t" + misspelt, "      | \t" + strings.Repeat(" ", 68) + "^"}, lines[1:3])
}

func TestValidateRunsTheScenariosBesideATitle(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(""), "house_a.scenarios.cue", cashScenario("House", "1"),
		"opening.scenarios.cue", cashScenario("house", "2"), "other.scenarios.cue", cashScenario("1830", "3"))
	for path, want := range map[string][]string{
		"house.cue":           {"house_a.scenarios.cue", "opening.scenarios.cue"},
		"other.scenarios.cue": {"other.scenarios.cue"},
		".":                   {"house_a.scenarios.cue", "opening.scenarios.cue", "other.scenarios.cue"},
	} {
		var files []string
		for _, f := range findingsOf(t, check.Error, dir, path) {
			files = append(files, f.File)
			assert.Contains(t, f.Message, "but it is 800")
		}
		assert.Equal(t, want, files, path)
	}
}

func TestValidateChecksAPackThroughItsTitles(t *testing.T) {
	t.Parallel()
	title := importLib + houseRules("packs: [lib.mine]")
	dir := folderWith(t, "a.cue", title, "b.cue", strings.Replace(title, "House", "Barn", 1),
		"lib/mine.cue", "package lib\nmine: {pack: \"mine\", says: \"Mine.\", "+misspelt+"}\n")
	found := findingsOf(t, check.Error, dir, "lib/mine.cue")
	require.Len(t, found, 1)
	assert.Equal(t, "lib/mine.cue", found[0].File)
}

func TestValidateRefusesWrongUse(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(""), "empty/x.txt", "", "bad/g.json", "<html>",
		"others/g.json", `{"title": "1889", "players": [{"id": 1}], "actions": []}`)
	for args, want := range map[string]string{
		"":                           "defs",
		"empty":                      "holds no .cue file",
		"house.cue --format xml":     "the choices are text, json",
		"house.cue --playouts -1":    "from 0 to",
		"house.cue --baseline empty": "needs --records",
		"house.cue --records empty":  "holds no .json file",
		"house.cue --records bad":    "g.json: the file is a web page",
		"house.cue --records others": "no record of the titles",
	} {
		o := run(t, dir, "validate", strings.Fields(args)...)
		assert.Equal(t, 2, o.status, args)
		assert.Contains(t, o.stderr, want)
	}
}

func TestPlayoutsSaveAGameThatShowsTheFailure(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		code, rules string
		line        int
		// The command shows it again, in these words.
		command, words string
	}{
		{"rule-error", `triggers: t: {says: "T.", on: "private_bought", do: [{pay: {from: "bank", to: "buyer", ` +
			`amount: "1 / (price - price)"}}]}`, 3, "replay", "division by zero"},
		{"dead-end", `checks: c: {says: "C.", moves: ["end_stock_turn", "purchase", "par"], require: "bank.cash < 0"}, ` +
			`values: v: {says: "V.", point: "waits.trading", value: true}`, 1, "moves", ""},
		{"endless", `triggers: t: {says: "T.", on: "private_bought", do: [{end_game: "'turn_limit'"}]}`, 1, "replay", "turn_limit"},
	} {
		t.Run(c.code, func(t *testing.T) {
			dir := folderWith(t, "house.cue", houseRules(c.rules))
			found := findingsOf(t, check.Error, dir, "house.cue", "--playouts=2")
			require.Len(t, found, 1)
			require.Equal(t, c.code, found[0].Code, found[0].Message)
			assert.Equal(t, c.line, found[0].Line)
			assert.Contains(t, found[0].Message, "in 2 of 2 playouts; the game is saved as playouts/house-seed-1.json")
			o := run(t, dir, "trestle", c.command, found[0].Record, "--defs=.")
			assert.Contains(t, o.stdout+o.stderr, c.words)
			if c.command == "moves" {
				assert.Equal(t, outcome{}, o, "no move is legal, and the game is not over")
			}
		})
	}
}

func TestPlayoutsListTheRulesThatNeverFired(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(`triggers: quit: {says: "Q.", on: "private_bought", do: [{end_game: "'done'"}]}
	triggers: rich: {says: "R.", on: "private_bought", when: "price > 9000", order: -1, do: [{close: "private"}]}`))
	var own []string
	for _, f := range findingsOf(t, check.Info, dir, "house.cue", "--playouts=3", "--strict") {
		if f.File == "house.cue" {
			own = append(own, f.Message)
		}
	}
	assert.Equal(t, []string{"House: the trigger rich never fired"}, own)
	assert.Regexp(t, `^ok .*\n(ok .*\n)*house.cue.* rich never fired .*\ninfo: \d+ built-in rules never fired.*\n$`,
		run(t, dir, "validate", "house.cue", "--playouts=1").stdout)
	assert.NoDirExists(t, filepath.Join(dir, "playouts"))
}

func TestRecordsSayWhereAndWhyAGameChanges(t *testing.T) {
	t.Parallel()
	const fee = `triggers: fee: {says: "F.", on: "private_bought", do: [{pay: {from: "bank", to: "buyer", amount: "gift"}}]}
	constants: gift: {says: "G.", type: "int", value: 5}
	triggers: quit: {says: "Q.", on: "private_bought", when: "private.id == 'CS'", order: 1, do: [{end_game: "'done'"}]}
	`
	const game = `{"title": "house", "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}, {"id": 3, "name": "Cy"}],
		"result": {"1": 805}, "actions": [
		{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "company": "SV", "price": 20},
		{"id": 7, "type": "bid", "entity": 2, "entity_type": "player", "company": "CS", "price": 40}]}`
	const harmless = `triggers: idle: {says: "I.", on: "private_bought", when: "price > 9000", order: -1, do: [{close: "private"}]}` + "\n"
	edit := strings.NewReplacer
	for _, c := range []struct {
		name, rules, baseline, want string
		line                        int
	}{
		{"no change", fee + harmless, "old", "", 0},
		{"an edited rule", edit(`"gift"`, `"gift * 2"`).Replace(fee) + harmless, "old",
			`scores differently: Ann is 810, not 805, .*first differs at action 1 .* by the trigger fee, which gives 10`, 3},
		{"an edited figure", edit("value: 5", "value: 6").Replace(fee) + harmless, "old/house.cue",
			`by the trigger fee, which reads gift as 6, not 5`, 3},
		{"a new rule", fee + `triggers: tip: {says: "T.", on: "private_bought", when: "price == 40", do: [{pay: {from: "bank", ` +
			`to: "buyer", amount: 1}}]}`, "old",
			`scores differently: Bo is 806, not 805; it first differs at action 7 .* by the trigger tip`, 6},
		{"a removed rule", strings.SplitN(fee, "\n", 3)[2], "old", `by the trigger fee, which no longer applies`, 1},
		{"a refusal", fee + `amend: privates: CS: value: 45`, "old", `breaks at action 7 `, -1},
		{"no baseline", edit("value: 5", "value: 6").Replace(fee), "", `differs from the record's: Ann has 806, not 805`, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := folderWith(t, "house.cue", houseRules(c.rules), "old/house.cue", houseRules(fee), "games/g.json", game)
			found := findingsOf(t, check.Error, dir, "house.cue", "--records=games", "--baseline="+c.baseline)
			if c.want == "" {
				assert.Empty(t, found)
				return
			}
			require.Len(t, found, 1)
			assert.Regexp(t, "^games/g.json .*"+c.want, found[0].Message)
			if c.line > 0 {
				assert.Equal(t, c.line, found[0].Line)
			}
		})
	}
}

func TestAFigureThatAPackReadsIsBlamedWhereItWasEdited(t *testing.T) {
	t.Parallel()
	const game = `{"title": "house", "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}, {"id": 3, "name": "Cy"}],
		"actions": [
		{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "company": "SV", "price": 20},
		{"id": 2, "type": "pass", "entity": 2, "entity_type": "player"}, {"id": 3, "type": "pass", "entity": 3, "entity_type": "player"},
		{"id": 4, "type": "pass", "entity": 1, "entity_type": "player"}]}`
	dir := folderWith(t, "house.cue", houseRules("amend: privates: SV: income: 6"), "old.cue", houseRules(""), "games/g.json", game)
	found := findingsOf(t, check.Error, dir, "house.cue", "--records=games", "--baseline=old.cue")
	require.Len(t, found, 1)
	assert.Contains(t, found[0].Message, "reads SV.income as 6, not 5")
	assert.Equal(t, "amend: privates: SV: income: 6", strings.TrimSpace(found[0].Source))
}

func TestRecordsAreComparedWithTheBuiltInTitle(t *testing.T) {
	t.Parallel()
	game := run(t, ".", "trestle", "selfplay", "1830").stdout
	dir := folderWith(t, "games/g.json", game, "1830.cue", strings.Replace(read(t, "../defs/1830.cue"), "language:",
		`values: dear: {says: "D.", point: "capital", value: "base + 1"}`+"\nlanguage:", 1))
	found := findingsOf(t, check.Error, dir, "1830.cue", "--records=games")
	require.Len(t, found, 1)
	assert.Regexp(t, `first differs at action \d+ \(\d buy_shares .* by the value dear`, found[0].Message)
	assert.Contains(t, found[0].Source, "values: dear")
}

func TestOnlyStrictFailsOnAWarning(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(`amend: trains: "6": count: 3`), "old.cue", houseRules(""), "games/g.json",
		`{"title": "House", "players": [{"id": 1}, {"id": 2}, {"id": 3}], "actions": [{"type": "pass", "entity": 2, `+
			`"entity_type": "player"}]}`)
	for strict, status := range map[string]int{"--strict=false": 0, "--strict": 1} {
		o := run(t, dir, "validate", "house.cue", "--records=games", "--baseline=old.cue", strict)
		assert.Equal(t, status, o.status)
		assert.Regexp(t, `warning: games/g.json breaks .* the baseline stops there too`, o.stdout)
	}
}

// lowBid is a game that a check of a built-in pack refuses.
const lowBid = `{"title": "House", "players": [{"id": 1}, {"id": 2}, {"id": 3}], "actions": [
	{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "company": "CS", "price": 41}]}`

func TestNoFormatHasAWarningInABuiltInFile(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(`remove: hexes: ["H6"]`), "old/house.cue", houseRules(""), "games/g.json", lowBid)
	args := []string{"house.cue", "--records=games", "--baseline=old"}
	found := findingsOf(t, check.Warning, dir, args...)
	require.Len(t, found, 2)
	for i, line := range []int{3, 1} {
		assert.Equal(t, []any{"house.cue", line}, []any{found[i].File, found[i].Line})
		assert.Contains(t, found[i].Message, "built-in/")
	}
	places := map[string]string{"text": "\nhouse.cue:", "github": "::warning file=house.cue,", "sarif": `"uri": "house.cue"`}
	for format, place := range places {
		assert.Equal(t, 2, strings.Count(run(t, dir, "validate", append(args, "--format="+format)...).stdout, place), format)
	}
}

func TestScenariosDoNotRepeatAVariantsMistake(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(`remove: companies: ["NYC"]`), "house.scenarios.cue", cashScenario("House", "800"))
	found := findingsOf(t, check.Error, dir, "house.cue")
	require.Len(t, found, 1)
	assert.Equal(t, []any{"house.cue", 3, 22}, []any{found[0].File, found[0].Line, found[0].Column})
}

// onTerminal runs a command on a pseudo-terminal, and returns what it showed and how it ended.
func onTerminal(t *testing.T, cmd *exec.Cmd) (string, error) {
	t.Helper()
	terminal, err := pty.Start(cmd)
	if err != nil {
		unavailable(t, "a pseudo-terminal")
	}
	shown, _ := io.ReadAll(terminal) // Linux ends it with an error
	err = cmd.Wait()
	require.NoError(t, terminal.Close())
	return string(shown), err
}

func TestColourIsOnlyForTerminals(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", "titles: 1")
	assert.NotContains(t, run(t, dir, "validate", "house.cue").stdout, "\x1b")
	for noColor, want := range map[string]bool{"": true, "1": false} {
		cmd := exec.Command(filepath.Join(built(t), "validate"), "house.cue")
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "TERM=xterm", "NO_COLOR="+noColor)
		shown, err := onTerminal(t, cmd)
		require.Error(t, err)
		assert.Contains(t, shown, "1 error, 0 warnings")
		assert.Equal(t, want, strings.Contains(shown, "\x1b["))
	}
}

func TestWatchChecksAgainAndOutlivesARunaway(t *testing.T) {
	t.Parallel()
	dir, path := folderWith(t, "house.cue", houseRules(misspelt)), filepath.Join(built(t), "validate")
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, path, "--watch", "house.cue")
	cmd.Dir = dir
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	lines := bufio.NewScanner(out)
	await := func(text string) {
		for !strings.Contains(lines.Text(), text) {
			require.True(t, lines.Scan(), "waiting for %q", text)
		}
	}
	await("csah")
	write(t, dir, "house.cue", billion)
	await("[runaway]")
	write(t, dir, "house.cue", houseRules(""))
	await("ok  house.cue: House")
	write(t, dir, "house.scenarios.cue", cashScenario("House", "1"))
	await("but it is 800")
	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	assert.NoError(t, cmd.Wait())
}

// BenchmarkValidate times the whole command, with its scenarios and short games.
func BenchmarkValidate(b *testing.B) {
	paths, err := filepath.Glob("../defs/*.cue")
	require.NoError(b, err)
	built(b)
	for _, path := range append(paths, "../defs") {
		if !strings.HasSuffix(path, ".scenarios.cue") {
			b.Run(filepath.Base(path), func(b *testing.B) {
				for b.Loop() {
					require.Zero(b, run(b, ".", "validate", path).status)
				}
			})
		}
	}
}
