package catalogue

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// watched is a catalogue and the folder that it watches.
type watched struct {
	*Catalogue
	t   *testing.T
	dir string
}

func openFolders(t *testing.T, caps isolate.Caps) watched {
	dir := t.TempDir()
	c, err := Open(Config{Dirs: []string{dir}, Caps: caps, Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	t.Cleanup(c.Close)
	return watched{c, t, dir}
}

func (w watched) save(name, text string) {
	path := filepath.Join(w.dir, name)
	require.NoError(w.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(w.t, os.WriteFile(path, []byte(text), 0o644))
}

// await waits until a title has some bank, or 0 for none, and its first diagnostic some code.
func (w watched) await(name string, bank int, code string) Title {
	w.t.Helper()
	for giveUp := time.After(time.Minute); ; {
		changed := w.Changed()
		found, _ := w.Find(w.t.Context(), name)
		has := 0
		if found.Definition != nil {
			title, err := found.Definition.Title(found.Definition.Setups()[0])
			require.NoError(w.t, err)
			has = title.Components().Bank
		}
		if has == bank && append(found.Diagnostics, interp.Diagnostic{})[0].Code == code {
			return found
		}
		select {
		case <-changed:
		case <-giveUp:
			w.t.Fatalf("%s has a bank of %d and the diagnostics %v", name, has, found.Diagnostics)
		}
	}
}

func heir(name string, bank int) string {
	return fmt.Sprintf("titles: %q: {language: 1, extends: \"1830\", players: {min: 3, max: 3}, replace: setup: bank: %d}\n", name, bank)
}

const runaway = "import \"list\"\n_n: [for i in list.Range(0, 1000000000, 1) {i}]\n"

func TestABrokenFileLeavesItsLastGoodVersion(t *testing.T) {
	t.Parallel()
	w, good := openFolders(t, isolate.Caps{Memory: 150 << 20}), heir("House", 9000)
	w.save("mine.cue", good[:30])
	require.Equal(t, good[:30], w.await("mine", 0, "cue").Diagnostics[0].Source)
	w.save("mine.cue", good)
	w.await("house", 9000, "")
	w.await("mine", 0, "")
	w.save("mine.cue", good[:30])
	w.await("house", 9000, "cue")
	w.save("mine.cue", runaway+good)
	w.await("house", 9000, "runaway")
	w.save("mine.cue", heir("Flat", 8000))
	w.await("flat", 8000, "")
	w.await("house", 0, "")
}

func TestAFileHidesABuiltInTitleUntilItGoes(t *testing.T) {
	t.Parallel()
	w := openFolders(t, isolate.Caps{})
	w.save("1830.cue", "titles: {")
	w.await("1830", 0, "cue")
	w.save("1830.cue", heir("1830", 9000))
	w.await("1830", 9000, "")
	w.save("copy.cue", heir("1830", 8000))
	require.True(t, w.await("1830", 9000, "duplicate").Broken())
	require.NoError(t, os.Remove(filepath.Join(w.dir, "1830.cue")))
	w.await("1830", 8000, "")
	require.NoError(t, os.RemoveAll(w.dir))
	require.Empty(t, w.await("1830", 12000, "").File)
}

func TestATitleFollowsItsPacksAndTheTitleThatItExtends(t *testing.T) {
	t.Parallel()
	w := openFolders(t, isolate.Caps{})
	w.save("child.cue", `titles: Child: {language: 1, extends: "Parent", record_name: "Offspring", players: {min: 3, max: 3}}`)
	w.save("lib/funds.cue", "package lib\nfunds: 9000\n")
	w.save("parent.cue", `import "github.com/trestle18xx/trestle/defs/lib"
titles: Parent: {language: 1, extends: "1830", players: {min: 3, max: 3}, replace: setup: bank: lib.funds}`)
	w.await("Child", 9000, "")
	w.save("lib/funds.cue", "package lib\nfunds: 8000\n")
	w.await("Child", 8000, "")
	w.save("parent.cue", heir("Parent", 7000))
	w.await("offspring", 7000, "")
}

func TestEditorsFilesAndScenariosAreNoTitles(t *testing.T) {
	t.Parallel()
	w := openFolders(t, isolate.Caps{})
	for _, name := range []string{".#house.cue", "house.cue~", "house.scenarios.cue", "folder.cue/a.cue", "notes.txt"} {
		w.save(name, "{")
	}
	w.save("house.cue", "\ufeff"+heir("House", 9000)+"\r\n")
	w.await("house", 9000, "")
	all, err := w.Titles(t.Context())
	require.NoError(t, err)
	require.Len(t, all, 1+len(interp.Library{}.Names()))
}
