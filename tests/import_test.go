package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

const demoGame = "../docs/tutorial/18demo.json"

func TestImportedGameValidatesAndPlaysToTheEnd(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "maker.json", string(sharedFile(t, "maker/1889.json")))
	assert.Contains(t, succeed(t, dir, "trestle", "import", "maker.json", "--dir", "mine"), "Shikoku 1889 (imported) can be played")
	succeed(t, dir, "validate", "mine")
	write(t, dir, "game.json", succeed(t, dir, "trestle", "selfplay", "mine/shikoku-1889-imported.cue", "--players", "4"))
	assert.Contains(t, succeed(t, dir, "trestle", "replay", "game.json", "--defs", "mine"), "Shikoku 1889 (imported): finished")

	// The file's own title is another name of a built-in one, which it must not hide.
	d, err := interp.Library{Folders: []interp.Folder{{FS: os.DirFS(filepath.Join(dir, "mine"))}}}.Find("Shikoku 1889")
	require.NoError(t, err)
	assert.Equal(t, builtIn(t, "1889").Digest(), d.Digest())
}

func TestImportHasTheComponentsOfTheBuiltInTitle(t *testing.T) {
	t.Parallel()
	title, err := builtIn(t, "1889").Title(interp.Setup{Players: 4})
	require.NoError(t, err)
	figures := func(box interp.Components) (all []string) {
		for _, x := range box.Trains {
			all = append(all, printed([]any{x.Name, x.Count, x.Price, x.Distance, x.RustsOn, x.AvailableIn, x.TradeIns}))
		}
		for _, x := range box.Phases {
			all = append(all, printed([]any{x.Name, x.On, x.TrainLimits, x.Colors, x.OperatingRounds}))
		}
		for _, x := range box.Companies {
			all = append(all, printed([]any{x.ID, x.Name, x.Home, x.Tokens, x.Shares}))
		}
		for _, x := range box.Privates {
			all = append(all, printed([]any{x.ID, x.Value, x.Income}))
		}
		supply := inAnyOrder(box.Tiles, func(d interp.Design) string { return printed([]any{d.Name, d.Count}) })
		return append(all, supply, printed([]any{box.Currency, box.Bank, box.StartingCash, box.CertificateLimit, box.Market}))
	}
	assert.Equal(t, figures(title.Components()), figures(importedSample(t, "1889").Components()))
}

func TestEverySampleImportsAndPlays(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"1858", "1867", "1883ExpressdOrient", "18Test"} {
		g, err := importedSample(t, name).NewGame(1)
		require.NoError(t, err)
		assert.NoError(t, interp.NewBot(1, 0).Play(g, 350), name)
	}
}

func TestImportOverwritesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "demo.json", read(t, demoGame))
	write(t, dir, "taken/18demo.cue", "// mine\n")
	write(t, dir, "named/other.cue", `titles: "18 demo": {language: 1, extends: "1830"}`)
	write(t, dir, "broken.json", "{")
	for args, want := range map[string]string{
		"demo.json --dir taken":            "18demo.cue already exists; nothing was written",
		"demo.json --dir named":            "already declares 18 demo",
		"demo.json --dir demo.json":        "--dir needs a folder",
		"demo.json --dir new --name ../up": "looks like a path",
		"broken.json --dir new":            "broken.json: the file is cut short",
		"absent.json --dir new":            "absent.json",
	} {
		got := run(t, dir, "trestle", append([]string{"import"}, strings.Fields(args)...)...)
		assert.Equal(t, 2, got.status, args)
		assert.Contains(t, got.stderr, want)
	}
	assert.Equal(t, "// mine\n", read(t, filepath.Join(dir, "taken/18demo.cue")))
	assert.NoDirExists(t, filepath.Join(dir, "new"))
	assert.Contains(t, succeed(t, dir, "trestle", "import", "demo.json", "--dir", "taken", "--name", "Week 2"), "week-2.cue")
}
