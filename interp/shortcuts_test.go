package interp

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/require"
)

var everySetup = flag.Bool("every-setup", false, "hold the short cuts against whole games of every setup")

// Linking, the memo, the sieve of lays and the forecasts of upgrades must never change an answer.
func TestShortCutsChangeNothing(t *testing.T) {
	for _, name := range (Library{}).Names() {
		d, err := Library{}.Find(name)
		require.NoError(t, err)
		setups, actions := d.Setups(), math.MaxInt
		if !*everySetup {
			setups, actions = []Setup{setups[0], setups[len(setups)/2]}, 350
		}
		for i, setup := range setups {
			t.Run(fmt.Sprint(name, setup), func(t *testing.T) {
				t.Parallel()
				title, err := d.Title(setup)
				require.NoError(t, err)
				playBothWays(t, title, int64(7+i), actions)
			})
		}
	}
}

// playBothWays plays one game with the short cuts, and a copy without.
func playBothWays(t *testing.T, title *Title, seed int64, actions int) {
	t.Helper()
	quick, err := title.NewGame(seed)
	require.NoError(t, err)
	plain := quick.Clone()
	plain.play.Rules.Calc.Plainly(true, nil)
	plain.play.World.Retrace = true
	bot := NewBot(seed, 15)
	for n := 0; n < actions && !quick.Over(); n++ {
		want, err := plain.Moves()
		require.NoError(t, err)
		got, err := quick.Moves()
		require.NoError(t, err)
		require.Equal(t, want, got, "after %d actions", n)
		a, err := bot.Choose(quick)
		require.NoError(t, err)
		require.NoError(t, quick.Apply(a))
		require.NoError(t, plain.Apply(a))
	}
	require.Equal(t, plain.Log(), quick.Log())
}
