package builtin_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/tool/bot"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// Each lay that is legal in a bot's game is tried in every rotation.
func TestPredictionsAgreeWithTraces(t *testing.T) {
	seen := map[bool]int{}
	for _, title := range []string{"1830", "1858 Switzerland"} {
		g, player := sample.Game(t, title), bot.New(1, 10)
		for actions := 0; actions < 500 && !g.Over(); actions++ {
			options, err := g.Legal()
			require.NoError(t, err)
			for _, o := range options {
				for _, answer := range predictions(t, g, o) {
					seen[answer]++
				}
			}
			a, err := player.Choose(g)
			require.NoError(t, err)
			require.NoError(t, g.Apply(a))
		}
	}
	assert.Greater(t, min(seen[true], seen[false]), 500)
}

func predictions(t *testing.T, g *play.Game, o rules.Option) (all []bool) {
	network := slices.IndexFunc(o.Values, func(v value.Value) bool { return v.Type() == value.NetworkType })
	lay := slices.IndexFunc(o.Values, func(v value.Value) bool { return v.Type() == value.LayType })
	if network < 0 || lay < 0 {
		return nil
	}
	legal := o.Values[lay].(*builtin.Lay)
	for rotation := range 6 {
		turned := &builtin.Lay{Hex: legal.Hex, Tile: legal.Tile, Upgrade: legal.Upgrade}
		turned.New = legal.New.Tile.Face(rotation)
		predicted, traced := g.World.Predictions(o.Values[network], turned)
		require.Equal(t, traced, predicted, g.World.Describe(turned))
		all = append(all, predicted...)
	}
	return all
}
