package interp

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// The memo, the sieve of lays and the forecasts of upgrades must never change an answer.
func TestShortCutsChangeNothing(t *testing.T) {
	const actions = 350
	for _, name := range (Library{}).Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, err := Library{}.Find(name)
			require.NoError(t, err)
			setups := d.Setups()
			title, err := d.Title(setups[len(setups)/2])
			require.NoError(t, err)
			quick, err := title.NewGame(7)
			require.NoError(t, err)
			plain := quick.Clone()
			plain.play.Calc.Plainly(true, nil)
			plain.play.Retrace = true
			bot := NewBot(7, 15)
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
		})
	}
}
