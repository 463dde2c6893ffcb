package play_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/tool/bot"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// The bot fills the caches of one game as it chooses. The other is a fresh copy.
func TestTheWorkOfAnActionDependsOnlyOnThePosition(t *testing.T) {
	for _, title := range []string{"1824", "1858 Switzerland"} {
		used, player := sample.Game(t, title), bot.New(1, 10)
		for actions := 0; actions < 400 && !used.Over(); actions++ {
			fresh := used.Fork()
			a, err := player.Choose(used)
			require.NoError(t, err)
			require.NoError(t, fresh.Apply(a))
			require.NoError(t, used.Apply(a))
			require.Equal(t, fresh.Rules.Calc.Fuel(), used.Rules.Calc.Fuel(), "%s: %s", title, a)
		}
	}
}
