package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

func TestAUsedBotChoosesAsANewOneWould(t *testing.T) {
	const actionsAtATime = 40
	games := []*play.Game{sample.Game(t, "1858 Switzerland"), sample.Game(t, "18Scan")}
	used := New(0, 0)
	for turn := 0; !games[0].Over() || !games[1].Over(); turn++ {
		g, fresh := games[turn/actionsAtATime%2], New(int64(turn), 0)
		if g.Over() {
			continue
		}
		used.random = New(int64(turn), 0).random
		want, err := fresh.Choose(g)
		require.NoError(t, err)
		got, err := used.Choose(g)
		require.NoError(t, err)
		require.Equal(t, want, got)
		if fresh.network.potential != nil {
			require.Equal(t, fresh.network.potential, used.network.potential, "before %s", want)
		}
		require.NoError(t, g.Apply(got))
	}
}

func TestWaysThroughAHexFollowTheBuilder(t *testing.T) {
	tile, err := track.Parse("T", track.Yellow, "city=revenue:20;path=a:0,b:_0;path=a:3,b:_0")
	require.NoError(t, err)
	l := hexCache{hexes: []hexInfo{{face: tile.Face(0)}}}
	assert.Equal(t, way{20, 1 << 3}, l.waysThrough(0, track.Broad, 0)[0])
	assert.Equal(t, way{20, 0}, l.waysThrough(0, track.Broad, 1)[0], "the city is blocked")
	assert.Equal(t, way{noStop, 0}, l.waysThrough(0, track.Narrow, 1)[0], "the gauge is wrong")
}
