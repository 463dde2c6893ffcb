package bot

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/play"
	"github.com/trestle18xx/trestle/interp/internal/sample"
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
		if fresh.survey.pull != nil {
			require.Equal(t, fresh.survey.pull, used.survey.pull, "before %s", want)
		}
		require.NoError(t, g.Apply(got))
	}
}
