package interp_test

import (
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// variantOf is a title that extends another, with some further fields.
func variantOf(base, name, fields string) string {
	return fmt.Sprintf("titles: %q: {language: 1, extends: %q, players: {min: 3, max: 3}, %s}\n", name, base, fields)
}

// folderOf holds some files, each given as its name and then its text.
func folderOf(files ...string) interp.Folder {
	all := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		all[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return interp.Folder{FS: all}
}

func libraryOf(folders ...interp.Folder) interp.Library { return interp.Library{Folders: folders} }

func fileOf(t *testing.T, l interp.Library, name string) string {
	t.Helper()
	d, err := l.Find(name)
	require.NoError(t, err)
	return d.Info().Pos.File
}

func TestPunctuationTellsTitlesApart(t *testing.T) {
	l := libraryOf(folderOf("plus.cue", variantOf("1830", "1830+", "subtitle: \"More\""), "heir.cue", variantOf("1830 +", "Heir", "")))
	assert.Equal(t, "built-in/1830.cue", fileOf(t, l, "18 30"))
	assert.Equal(t, "plus.cue", fileOf(t, l, "1830+"))
	assert.Equal(t, "heir.cue", fileOf(t, l, "heir"))
	assert.Subset(t, l.Names(), []string{"1830", "1830+"})
	_, err := interp.Library{}.Find("1830+")
	assert.ErrorIs(t, err, interp.ErrNoTitle)
}

func TestOneNameForTwoTitlesIsAnError(t *testing.T) {
	house := variantOf("1830", "House", "")
	for want, files := range map[string][2]string{
		`"House" in a.cue and "House" in b.cue`:                          {house, house},
		`"House" in a.cue and "ho use" in b.cue`:                         {house, variantOf("1889", "ho use", "")},
		`"HOUSE" in a.cue and "House" in a.cue`:                          {house + variantOf("1889", "HOUSE", ""), ""},
		`"House" in a.cue and the other name "House" of "Flat" in b.cue`: {house, variantOf("1830", "Flat", `record_name: "House"`)},
		`"A" in a.cue and the other name "House" of "B" in b.cue`: {
			variantOf("1830", "A", `record_name: "House"`), variantOf("1830", "B", `record_name: "House"`)},
	} {
		folder := folderOf("a.cue", files[0], "b.cue", files[1], "other.cue", variantOf("1830", "Other", ""))
		l := libraryOf(folder)
		_, byName := l.Find("house")
		_, byFile := interp.Library{}.File(folder, "a.cue")
		_, byHeir := l.File(folderOf("heir.cue", variantOf("House", "Heir", "")), "heir.cue")
		for _, err := range []error{byName, byFile, byHeir, l.Duplicates()} {
			var found interp.Diagnostics
			require.ErrorAs(t, err, &found, want)
			assert.Equal(t, "duplicate", found[0].Code)
			assert.Contains(t, found[0].Message, want)
		}
		assert.Equal(t, "other.cue", fileOf(t, l, "Other"))
	}
}

func TestAnEarlierFolderMayHideALaterOne(t *testing.T) {
	l := libraryOf(folderOf("a.cue", variantOf("1830", "1830", `record_name: "18 30"`)), folderOf("b.cue", variantOf("1830", "1830", "")))
	assert.Equal(t, "a.cue", fileOf(t, l, "1830"))
	assert.NoError(t, l.Duplicates())
}

func TestABrokenFileStillHides(t *testing.T) {
	later := folderOf("later.cue", variantOf("1889", "House", ""), "heir.cue", variantOf("1830", "Heir", ""))
	both := variantOf("1830", "1830", "") + variantOf("1889", "House", "")
	for how, text := range map[string]string{
		"syntax":   "{{" + both,
		"schema":   both + "titles: House: playres: 3",
		"encoding": "// Caf\xe9\n" + both,
		"misspelt": `titels: {"1830": {language: 1}, House: {language: 1}}`,
	} {
		l := libraryOf(folderOf("mine.cue", text), later)
		for _, name := range []string{"1830", "House", "Heir"} {
			_, err := l.Find(name)
			assert.ErrorContains(t, err, "mine.cue:", how+" "+name)
		}
		assert.Equal(t, "built-in/1889.cue", fileOf(t, l, "1889"), how)
	}
}

// locked is a folder in which one file cannot be opened.
type locked struct{ fs.FS }

func (l locked) Open(name string) (fs.File, error) {
	if name == "locked.cue" {
		return nil, fs.ErrPermission
	}
	return l.FS.Open(name)
}

func TestAFileThatCannotBeReadHidesEveryLaterTitle(t *testing.T) {
	own := `import "github.com/trestle18xx/trestle/defs/lib"
		titles: Own: {language: 1, players: {min: 2, max: 2}, packs: [lib.standard]}`
	l := libraryOf(interp.Folder{FS: locked{folderOf("locked.cue", "", "own.cue", own).FS}})
	_, err := l.Find("1889")
	assert.ErrorIs(t, err, fs.ErrPermission)
	assert.ErrorContains(t, err, "locked.cue")
	assert.Equal(t, "own.cue", fileOf(t, l, "Own"))
}

func TestAnEndingCountsInAnyCase(t *testing.T) {
	l := libraryOf(folderOf("A.SCENARIOS.CUE", variantOf("1830", "Test", ""), "lib/WORDS.CUE", "package lib\nword: \"Mine\"\n",
		"A.CUE", "import \"github.com/trestle18xx/trestle/defs/lib\"\n"+variantOf("1830", "House", "subtitle: lib.word")))
	d, err := l.Find("House")
	require.NoError(t, err)
	assert.Equal(t, "Mine", d.Info().Subtitle)
	assert.NotContains(t, l.Names(), "Test")
}

func TestOwnPacksOutliveBuiltInOnesOfTheirNames(t *testing.T) {
	pack := func(name string) string {
		return "package lib\n" + name + `: {pack: "` + name + `", says: "Mine.", constants: mine: {says: "Mine.", type: "int"}}`
	}
	for file, name := range map[string]string{"lib/auction.cue": "my_auction", "lib/loans.cue": "debt", "lib/debt.cue": "debt"} {
		text := `import "github.com/trestle18xx/trestle/defs/lib"` + "\n" + variantOf("1830", "Test", "packs: [lib."+name+"]") +
			"\n_needed: lib.right_to_buy.packs[0].pack & \"auction\""
		d, err := libraryOf(folderOf("test.cue", text, file, pack(name))).Find("Test")
		require.NoError(t, err, file)
		title, err := d.Title(interp.Setup{Players: 3})
		require.NoError(t, err, file)
		own := slices.DeleteFunc(title.Entries(), func(e interp.Entry) bool { return e.Layer != name })
		require.Len(t, own, 1, file)
		assert.Equal(t, "mine", own[0].Key)
	}
}
