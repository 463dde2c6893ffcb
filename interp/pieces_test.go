package interp_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestPieces(t *testing.T) {
	load := func(body string) *interp.Definition {
		source := `titles: Mine: {language: 1, extends: "18Scan"` + "\n" + body + "}"
		all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"mine.cue": {Data: []byte(source)}}}, "mine.cue")
		require.NoError(t, err)
		return all[0]
	}
	d := load(`clear: ["pieces"], pieces: home_flag: {says: "S.", count: 2, kinds: ["minor"]}`)
	assert.Equal(t, load("").Digest(), d.Digest())
	title, err := d.Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	assert.Equal(t, []interp.PrintedPiece{{Name: "home_flag", Label: "Home flag", Says: "S.", Shape: "token", Count: 2,
		Companies: []string{"1", "2", "3"}}}, title.Pieces())

	_, err = load(`pieces: flag: {says: "S.", count: 2, kinds: ["minr"]}`).Title(interp.Setup{Players: 2})
	assert.ErrorContains(t, err, `did you mean "minor"`)
}
