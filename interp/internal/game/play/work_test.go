package play_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/tool/bot"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// The bot fills the caches of one game as it chooses. The other is a fresh copy, which is traced as for an
// explanation, and so caches no function's result.
func TestTheWorkOfAnActionDependsOnlyOnThePosition(t *testing.T) {
	for _, title := range []string{"1824", "1858 Switzerland"} {
		used, player := sample.Game(t, title), bot.New(1, 10)
		for actions := 0; actions < 400 && !used.Over(); actions++ {
			fresh := used.Fork(0)
			fresh.Rules.Observe(&rules.Trace{})
			a, err := player.Choose(used)
			require.NoError(t, err)
			require.NoError(t, fresh.Apply(a))
			require.NoError(t, used.Apply(a))
			require.Equal(t, fresh.Rules.Calc.Fuel(), used.Rules.Calc.Fuel(), "%s: %s", title, a)
			require.True(t, assert.ObjectsAreEqual(fresh.World.State, used.World.State), "%s: %s", title, a)
		}
	}
}
