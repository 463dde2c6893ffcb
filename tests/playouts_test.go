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

var allPlayouts = flag.Bool("playouts", false, "play 200 games of each title, and require that they reach its rarer rules")

// sight is something that must happen in some playout of a title. It is judged from the finished
// game, or from positions along the way.
type sight struct {
	name   string
	game   func(t *testing.T, g *interp.Game, seed int64) bool
	moment func(p interp.Position) bool
}

var sights = map[string][]sight{
	"1858 Switzerland": {
		{name: "a mountain railway", game: fired("mountain_built")},
		{name: "the north-south bonus paid", game: paid("north_south")},
		{name: "the east-west bonus paid", game: paid("east_west")},
		{name: "the SBB taking a train", game: fired("sbb_takes_train")},
	},
	"1824": {
		{name: "an unsold pre-staatsbahn", game: unsoldPreStaatsbahn},
		{name: "receivership", moment: receivership},
		{name: "debt", moment: func(p interp.Position) bool { return len(noted(p, "owed")) > 0 }},
	},
}

func fired(rule string) func(*testing.T, *interp.Game, int64) bool {
	return func(_ *testing.T, g *interp.Game, _ int64) bool {
		return slices.ContainsFunc(g.Fired(), func(r interp.Rule) bool { return r.Name == rule })
	}
}

// paid reports whether some route of a game would have earned less without a bonus. That the bonus
// fired says only that it was on offer.
func paid(bonus string) func(*testing.T, *interp.Game, int64) bool {
	var lacking *interp.Definition
	return func(t *testing.T, g *interp.Game, seed int64) bool {
		if lacking == nil {
			lacking = variantOf(t, g.Title().Definition().Info().Name, fmt.Sprintf("remove: bonuses: [%q]", bonus))
		}
		title, err := lacking.Title(g.Title().Setup())
		require.NoError(t, err)
		twin, err := title.NewGame(seed)
		require.NoError(t, err)
		record, err := g.Record()
		require.NoError(t, err)
		for _, a := range record.Actions {
			earned := revenueOf(a)
			a.AutoActions, a.Routes = nil, slices.Clone(a.Routes)
			for i := range a.Routes {
				a.Routes[i].Revenue = nil
			}
			require.NoError(t, twin.Apply(a), "seed %d", seed)
			if earned > 0 && revenueOf(lastWritten(t, twin)) < earned {
				return true
			}
		}
		return false
	}
}

func unsoldPreStaatsbahn(t *testing.T, g *interp.Game, _ int64) bool {
	record, err := g.Record()
	require.NoError(t, err)
	for _, c := range g.Title().Components().Companies {
		if c.Kind == "minor" && !slices.ContainsFunc(record.Actions, func(a interp.Action) bool { return a.Type == "buy_company" && string(a.Company) == c.ID }) {
			return true
		}
	}
	return false
}

func receivership(p interp.Position) bool {
	for _, c := range p.Charters {
		if c.President == "" && len(c.Certificates) > 0 && slices.Contains(noted(p, "floated"), c.ID) {
			return true
		}
	}
	return false
}

// noted lists those for whom a variable is set.
func noted(p interp.Position, variable string) (owners []string) {
	for _, n := range p.Notes {
		if n.Name == variable {
			owners = append(owners, n.Of...)
		}
	}
	return owners
}

// playOut plays one game to its end, and names the sights that it had.
func playOut(t *testing.T, title *interp.Title, seed int64, wanted []sight) (g *interp.Game, seen map[string]bool) {
	const stride, strides = 32, 600
	g, err := title.NewGame(seed)
	require.NoError(t, err)
	bot, seen := interp.NewBot(seed, 10), map[string]bool{}
	for i := 0; i < strides && !g.Over() && wanted != nil; i++ {
		require.NoError(t, bot.Play(g, stride), "seed %d, %s", seed, title.Setup())
		p, err := g.Position()
		require.NoError(t, err)
		for _, s := range wanted {
			if s.moment != nil && s.moment(p) {
				seen[s.name] = true
			}
		}
	}
	require.NoError(t, bot.Finish(g), "seed %d, %s", seed, title.Setup())
	require.NotEqual(t, "manually_ended", g.EndReason())
	for _, s := range wanted {
		if s.game != nil && s.game(t, g, seed) {
			seen[s.name] = true
		}
	}
	return g, seen
}

func TestPlayoutsEndWithInvariantsIntact(t *testing.T) {
	for _, name := range (interp.Library{}).Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, games := builtIn(t, name), 3
			if *allPlayouts {
				games = 200
			}
			setups, counts := d.Setups(), map[string]int{}
			for seed := range games {
				title, err := d.Title(setups[seed*len(setups)/games])
				require.NoError(t, err)
				g, seen := playOut(t, title, int64(seed), sights[name])
				counts["ended by "+g.EndReason()]++
				for sight := range seen {
					counts[sight]++
				}
			}
			var lines []string
			for _, what := range slices.Sorted(maps.Keys(counts)) {
				lines = append(lines, fmt.Sprintf("%s: %d", what, counts[what]))
			}
			t.Logf("%d games over %d setups; %s", games, min(games, len(setups)), strings.Join(lines, "; "))
			if *allPlayouts {
				assert.LessOrEqual(t, len(setups), games, "some setup was not played")
				for _, s := range sights[name] {
					assert.Positive(t, counts[s.name], "no game had %s", s.name)
				}
			}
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
