package tests

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// rareEvent must happen in some bot game of a title. It is judged from the finished
// game, or from positions along the way.
type rareEvent struct {
	name     string
	game     func(t *testing.T, g *interp.Game, seed int64) bool
	position func(p interp.Position) bool
}

var rareEvents = map[string][]rareEvent{
	"1858 Switzerland": {
		{name: "a mountain railway", game: fired("mountain_built")},
		{name: "the north-south bonus paid", game: paid("north_south")},
		{name: "the east-west bonus paid", game: paid("east_west")},
		{name: "the SBB taking a train", game: fired("sbb_takes_train")},
	},
	"1824": {
		{name: "an unsold pre-staatsbahn", game: unsoldPreStaatsbahn},
		{name: "receivership", position: receivership},
		{name: "debt", position: func(p interp.Position) bool { return len(holders(p, "owed")) > 0 }},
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
			if earned > 0 && revenueOf(twin.Last()) < earned {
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
		buys := func(a interp.Action) bool { return a.Type == "buy_company" && string(a.Company) == c.ID }
		if c.Kind == "minor" && !slices.ContainsFunc(record.Actions, buys) {
			return true
		}
	}
	return false
}

func receivership(p interp.Position) bool {
	for _, c := range p.Charters {
		if c.President == "" && len(c.Certificates) > 0 && slices.Contains(holders(p, "floated"), c.ID) {
			return true
		}
	}
	return false
}

// holders lists those for whom a variable is set.
func holders(p interp.Position, variable string) (owners []string) {
	for _, n := range p.Notes {
		if n.Name == variable {
			owners = append(owners, n.Of...)
		}
	}
	return owners
}

// TestBotsReachTheRarerRules plays games until each event has happened, so it depends on no particular seed.
func TestBotsReachTheRarerRules(t *testing.T) {
	t.Parallel()
	const mostGames = 200
	for name, events := range rareEvents {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, missing := builtIn(t, name), slices.Clone(events)
			setups, seed := d.Setups(), 0
			for ; seed < mostGames && len(missing) > 0; seed++ {
				title, err := d.Title(setups[seed%len(setups)])
				require.NoError(t, err)
				missing = missingFrom(t, title, int64(seed), missing)
			}
			t.Logf("%d games played", seed)
			for _, event := range missing {
				assert.Fail(t, "a rule was never reached", "none of %d games had %s", mostGames, event.name)
			}
		})
	}
}

// missingFrom plays one game, and returns those of some events that did not happen in it.
func missingFrom(t *testing.T, title *interp.Title, seed int64, events []rareEvent) []rareEvent {
	const stride, strides = 32, 600
	g, err := title.NewGame(seed)
	require.NoError(t, err)
	bot := interp.NewBot(seed, []int{10, 40, 70}[seed%3]) // some rules are reached only by poor play
	for i := 0; i < strides && !g.Over(); i++ {
		require.NoError(t, bot.Play(g, stride), "seed %d, %s", seed, title.Setup())
		p, err := g.Position()
		require.NoError(t, err)
		events = slices.DeleteFunc(events, func(e rareEvent) bool { return e.position != nil && e.position(p) })
	}
	return slices.DeleteFunc(events, func(e rareEvent) bool { return e.game != nil && e.game(t, g, seed) })
}
