package tests

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/check"
)

const houseGame = `{"title": "House", "players": [{"id": 1}, {"id": 2}, {"id": 3}], "actions": []}`

// runLine runs a command that is written out with its arguments.
func runLine(t *testing.T, dir, line string) outcome {
	t.Helper()
	words := strings.Fields(line)
	return run(t, dir, words[0], words[1:]...)
}

func TestNewGivesEachNameItsOwnFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, c := range [][2]string{{"1830", "1830"}, {"1830+", "1830-plus"}, {"1830!", "1830-2"}} {
		assert.Equal(t, c[1]+".cue", strings.Fields(succeed(t, dir, "trestle", "new", c[0], "--from", "1830"))[0])
	}
	assert.Equal(t, 6, strings.Count(succeed(t, dir, "validate", "--strict", "."), "ok  "))
}

func TestEveryCommandNamesBothFilesOfATitle(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(""), "house copy.cue", houseRules(""), "g.json", houseGame)
	for _, line := range []string{
		"validate .", "validate house.cue", "trestle titles --defs=.", "trestle show house.cue", "trestle draw house --defs=.",
		"trestle replay g.json --defs=.",
	} {
		o := runLine(t, dir, line)
		assert.Equal(t, 1, o.status, line)
		assert.Contains(t, o.stdout+o.stderr, `"House" in house copy.cue and "House" in house.cue`, line)
	}
}

func TestTwoVersionsInOneFolderCanBeCompared(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules("replace: setup: bank: 9000"), "old.cue", houseRules(""),
		"heir.cue", `titles: Heir: {language: 1, extends: "Base", players: {min: 3, max: 3}}`,
		"base.cue", strings.Replace(houseRules(""), "House", "Base", 1))
	assert.Contains(t, succeed(t, dir, "trestle", "diff", "old.cue", "./house.cue"), "9000")
	succeed(t, dir, "trestle", "playtest", "house.cue", "--vs", "old.cue", "--games", "1")
	succeed(t, dir, "trestle", "diff", "heir.cue", "base.cue")
	assert.Contains(t, runLine(t, dir, "trestle diff house.cue base.cue").stderr, "[duplicate]")
}

func TestNoOutputOverwritesAnInput(t *testing.T) {
	t.Parallel()
	files := []string{
		"defs/house.cue", houseRules(""), "defs/lib/p.cue", "package lib\n", "defs/boards/b.cue", "package boards\n",
		"old/house.cue", houseRules(""), "more/empty.cue", "", "g.svg", houseGame, "games/house-seed-2.json", houseGame,
	}
	dir := folderWith(t, files...)
	require.NoError(t, os.Symlink("defs/house.cue", filepath.Join(dir, "soft.svg")))
	require.NoError(t, os.Link(filepath.Join(dir, "defs/house.cue"), filepath.Join(dir, "page-2.svg")))
	require.NoError(t, os.Symlink("games", filepath.Join(dir, "playouts")))
	for _, line := range []string{
		"trestle playtest defs/house.cue --html defs/house.cue",
		"trestle playtest defs/house.cue:House --html old/../defs/lib/p.cue",
		"trestle playtest House --defs defs --html defs/boards/b.cue",
		"trestle playtest defs/house.cue --vs old/house.cue --html old/house.cue",
		"trestle draw defs/house.cue -o soft.svg",
		"trestle draw defs/house.cue --print -o page.svg",
		"trestle draw g.svg --defs defs -o ./g.svg",
		"trestle draw games/house-seed-2.json --title defs/house.cue -o soft.svg",
		"trestle serve --addr 127.0.0.1:0 --defs more --db more/empty.cue",
		"validate defs --records games --playouts 2",
	} {
		o := runLine(t, dir, line)
		assert.Equal(t, 2, o.status, line)
		assert.Contains(t, o.stderr, "would overwrite", line)
	}
	for i := 0; i < len(files); i += 2 {
		assert.Equal(t, files[i+1], read(t, filepath.Join(dir, files[i])))
	}
	assert.NoFileExists(t, filepath.Join(dir, "page.svg"))
	for range 2 {
		succeed(t, dir, "trestle", "draw", "defs/house.cue", "-o", "defs/map.svg")
	}
}

func TestCapitalsLinksAndPipes(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "defs/HOUSE.CUE", importLib+houseRules("subtitle: lib.word"), "defs/lib/W.CUE", "package lib\nword: \"Mine\"\n",
		"defs/HOUSE.SCENARIOS.CUE", cashScenario("House", "800"), "games/A.JSON", houseGame, "far/b.json", houseGame, "other.json", "{")
	for _, pipe := range []string{"defs/p.cue", "defs/p.scenarios.cue", "defs/lib/p.cue", "defs/boards", "games/p.json"} {
		require.NoError(t, syscall.Mkfifo(filepath.Join(dir, pipe), 0o644))
	}
	for link, target := range map[string]string{
		"games/far": "../far", "games/again": "../far", "far/back": "../games", "games/up": "..", "defs/q.cue": "p.cue",
	} {
		require.NoError(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	checked := succeed(t, dir, "validate", "--records", "games")
	assert.Contains(t, checked, "HOUSE.SCENARIOS.CUE: 1 scenario")
	assert.Contains(t, checked, "2 of 2 records unchanged")
	assert.Contains(t, succeed(t, dir, "trestle", "titles", "--defs", "defs"), "House")
	assert.Contains(t, succeed(t, filepath.Join(dir, "defs"), "trestle", "show", "HOUSE.CUE:house"), "Mine")
	succeed(t, dir, "trestle", "draw", "defs/HOUSE.CUE")
	succeed(t, dir, "trestle", "draw", "games/A.JSON", "--defs", "defs")
	assert.Contains(t, runLine(t, dir, "trestle show defs/p.cue").stderr, "not a regular file")
}

func TestOtherCUEIsLeftAlone(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "cue.mod/module.cue", "module: \"a.example\"\n", "cue.mod/pkg/lib/p.cue", importLib,
		"ops/lib/x.cue", "package lib\n", "deploy.cue", "package deploy\nreplicas: 3\n", "house.cue", houseRules(""))
	named := succeed(t, dir, "validate", "--strict", "cue.mod/module.cue", "cue.mod/pkg/lib/p.cue", "ops/lib/x.cue", "deploy.cue")
	assert.Equal(t, 4, strings.Count(named, "left alone"))
	assert.Equal(t, "ok  house.cue: House\n", succeed(t, dir, "validate", "."))
	write(t, dir, "house.cue", strings.Replace(houseRules(""), "titles", "titels", 1))
	assert.Contains(t, findingsOf(t, check.Error, dir, "deploy.cue", "house.cue")[0].Message, "titles")
}

func TestTheEditorTellsTitlesFromOtherCUE(t *testing.T) {
	e := startEditor(t)
	defer e.quit()
	assert.Empty(t, e.check("cue.mod/module.cue", "module: \"a.example\"\n"))
	assert.Empty(t, e.check("deploy.cue", "package deploy\nreplicas: {"))
	assert.NotEmpty(t, e.check("house.cue", strings.Replace(houseRules(""), "titles", "titels", 1)))
	assert.Empty(t, e.check("house.cue", houseRules("")))
	twin := e.check("twin.CUE", houseRules(""))
	require.Len(t, twin, 1)
	assert.Regexp(t, `house\.cue and .*twin\.CUE`, twin[0].Message)
}
