package interp_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestHooksTakeTheirArgumentsInOrder(t *testing.T) {
	files := fstest.MapFS{"house.cue": {Data: fmt.Appendf(nil, house, `
		hooks: repeat: {says: "R.", takes: "word: string, times: int", gives: "string"}
		hooks: pick: {says: "P.", takes: "first: bool, a: int, b: int", gives: "int"}
		triggers: greet: {says: "G.", on: "game_started",
			do: [{log: "repeat('ab', pick(true, 2, 5)) + repeat('c', pick(false, 2, 3))"}]}`)}}
	library := interp.Library{Folders: []interp.Folder{{FS: files}}, Hooks: map[string]interp.Hook{
		"repeat": interp.Hook2(func(word string, times int) (string, error) { return strings.Repeat(word, times), nil }),
		"pick": interp.Hook3(func(first bool, a, b int) (int, error) {
			if first {
				return a, nil
			}
			return b, nil
		}),
	}}
	game, err := title(library, "House").NewGame(1)
	require.NoError(t, err)
	assert.Contains(t, strings.Join(game.Log(), "\n"), "ababccc")
}
