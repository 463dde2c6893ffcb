package tests

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/playtest"
)

func TestPlaytestCommand(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "short.cue", `titles: Short: {language: 1, extends: "18Scan", players: {min: 2, max: 4}, replace: setup: bank: 3000}`)
	got := run(t, dir, "trestle", "playtest", "short.cue", "--vs", "18scan", "--games", "2", "--players", "2",
		"--option", "two_player_share_limit", "--seed", "9", "--json", "--html", "out.html")
	require.Equal(t, outcome{stdout: got.stdout}, got, "progress is only for a terminal")
	var report playtest.Report
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &report))
	assert.EqualValues(t, 9, report.Seed)
	require.Len(t, report.Versions, 2)
	for _, v := range report.Versions {
		assert.Equal(t, 2, v.Finished)
		assert.Equal(t, []string{"two_player_share_limit"}, v.Setup.Options)
	}
	assert.Regexp(t, `(?s)<h1>Playtest of Short against 18Scan, its base</h1>\s*<section id="changes">.*setup bank: 6000 -&gt; 3000`,
		read(t, filepath.Join(dir, "out.html")))

	var text strings.Builder
	require.NoError(t, report.WriteText(&text))
	assert.True(t, strings.HasPrefix(text.String(),
		"Playtest of Short against 18Scan, its base\n\nWhat the variant changes\n  ~ setup bank: 6000 -> 3000\n\n"), text.String())
	assert.Regexp(t, `variant +base +change\n(.*\n){2} +Actions .* -\d+\.\d\n`, text.String(), "the smaller bank makes a shorter game")
}

func TestPlaytestProgressSuitsTheTerminal(t *testing.T) {
	for _, kind := range []string{"xterm", "dumb"} {
		cmd := exec.Command(filepath.Join(built(t), "trestle"), "playtest", "18Scan", "--games", "2")
		cmd.Env = append(os.Environ(), "TERM="+kind)
		shown, err := onTerminal(t, cmd)
		require.NoError(t, err)
		assert.NotContains(t, shown, "\x1b")
		if kind == "dumb" {
			assert.NotContains(t, shown, "games played")
		}
	}
}

func TestPlaytestFindingsAndMisuse(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "stuck.cue", `titles: Stuck: {language: 1, extends: "18Scan", players: {min: 2, max: 4}
		checks: never: {says: "Nobody may run.", moves: ["run_routes"], require: false}}`)
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"stuck.cue", "--games", "2"}, 1, "seed 2: dead end"},
		{[]string{"18scan", "--games", "0"}, 2, "--games is from 1 to 100000"},
		{[]string{"18scan", "--games", "100000", "--html", "nowhere/out.html"}, 2, "nowhere/out.html"},
		{[]string{"18scan", "--vs", "1824", "--players", "2"}, 2, "1824"},
		{[]string{"18scan", "--vs", "missing.cue"}, 2, "missing.cue"},
	} {
		got := run(t, dir, "trestle", append([]string{"playtest"}, c.args...)...)
		assert.Equal(t, c.status, got.status, c.args)
		assert.Contains(t, got.stdout+got.stderr, c.says, c.args)
	}
}
