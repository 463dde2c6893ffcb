package tests

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

var jsonValue = regexp.MustCompile(`"[^"]*"|-?\d+`)

// FuzzReplay changes one action of a bot's game: a word of it becomes another action's word, or any
// text. The action is then taken or refused. No rule goes wrong, and no invariant breaks.
func FuzzReplay(f *testing.F) {
	type moment struct {
		before *interp.Game
		action []byte
	}
	var moments []moment
	for _, name := range []string{"18Scan", "1830", "1858", "1824"} {
		title, err := builtIn(f, name).Title(interp.Setup{Players: 3})
		require.NoError(f, err)
		g, err := title.NewGame(1)
		require.NoError(f, err)
		for bot, n := interp.NewBot(1, 10), 0; n < 400 && !g.Over(); n++ {
			a, err := bot.Choose(g)
			require.NoError(f, err)
			text, err := a.MarshalJSON()
			require.NoError(f, err)
			if a.Type != "pass" {
				moments = append(moments, moment{g.Clone(), text})
			}
			require.NoError(f, g.Apply(a))
		}
	}
	for i := range uint16(300) {
		f.Add(i*7, uint8(i), int8(i%9-4), []string{"", "", "-1", `"x-99999999999"`, "null", "1099511627776"}[i%6])
	}
	f.Fuzz(func(t *testing.T, which uint16, word uint8, neighbour int8, text string) {
		m, other := moments[int(which)%len(moments)], moments[(int(which)+int(neighbour)+len(moments))%len(moments)]
		words, others := jsonValue.FindAllIndex(m.action, -1), jsonValue.FindAll(other.action, -1)
		if text == "" {
			text = string(others[int(word)%len(others)])
		}
		at := words[int(word)%len(words)]
		changed := slices.Concat(m.action[:at[0]], []byte(text), m.action[at[1]:])
		r, err := interp.ReadRecord(bytes.NewBufferString(recordOf(string(changed))))
		if err != nil || len(r.Actions) == 0 {
			return
		}
		g := m.before.Clone()
		var fault *interp.Fault
		err = g.ApplyRecorded(r.Actions[0])
		require.False(t, errors.As(err, &fault), "%s: %v", changed, err)
		require.NoError(t, g.Verify(), "%s", changed)
	})
}
