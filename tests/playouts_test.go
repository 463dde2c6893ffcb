package tests

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

var allPlayouts = flag.Bool("playouts", false, "play 2,000 games of each title, over all its setups")

func TestPlayoutsEndWithInvariantsIntact(t *testing.T) {
	for _, name := range (interp.Library{}).Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, games := builtIn(t, name), 3
			if *allPlayouts {
				games = 2000
			}
			setups, counts := d.Setups(), map[string]int{}
			for seed := range games {
				title, err := d.Title(setups[seed*len(setups)/games])
				require.NoError(t, err)
				g, err := title.NewGame(int64(seed))
				require.NoError(t, err)
				assert.NoError(t, interp.NewBot(int64(seed), 10).Finish(g), "seed %d, %s", seed, title.Setup())
				assert.NotEqual(t, "manually_ended", g.EndReason())
				counts["ended by "+g.EndReason()]++
			}
			var lines []string
			for _, what := range slices.Sorted(maps.Keys(counts)) {
				lines = append(lines, fmt.Sprintf("%s: %d", what, counts[what]))
			}
			t.Logf("%d games over %d setups; %s", games, min(games, len(setups)), strings.Join(lines, "; "))
		})
	}
}

// Random players can ruin each other so that nobody ever earns again. The limit on turns then ends the game.
func TestRandomPlayEnds(t *testing.T) {
	for _, name := range (interp.Library{}).Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, err := contests(t, name)[0].NewGame(1)
			require.NoError(t, err)
			require.NoError(t, interp.NewBot(1, 100).Play(g, 20_000))
			assert.True(t, g.Over())
		})
	}
}
