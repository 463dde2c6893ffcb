package tests

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/trestle18xx/trestle/interp"
)

// seeded makes rapid quick and repeatable, unless its flags say otherwise.
func seeded(t *testing.T, checks int) {
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for name, value := range map[string]string{"rapid.seed": "1830", "rapid.checks": strconv.Itoa(checks), "rapid.nofailfile": "true"} {
		if !given[name] {
			require.NoError(t, flag.Set(name, value))
		}
	}
}

// TestProperties plays bot games, and stops now and then to try everything that is legal there,
// and some things that are not.
func TestProperties(t *testing.T) {
	seeded(t, 3)
	for _, name := range (interp.Library{}).Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := builtIn(t, name)
			rapid.Check(t, func(t *rapid.T) {
				title, err := d.Title(rapid.SampledFrom(d.Setups()).Draw(t, "setup"))
				require.NoError(t, err)
				seed := rapid.Int64Range(0, 1<<31-1).Draw(t, "seed")
				g, err := title.NewGame(seed)
				require.NoError(t, err)
				bot, random := interp.NewBot(seed, rapid.IntRange(0, 40).Draw(t, "random percent")), rand.New(rand.NewPCG(uint64(seed), 0))
				var earlier []interp.Move
				for stop := 0; stop < 30 && !g.Over(); stop++ {
					earlier = append(earlier, everyMoveIsAccepted(t, g, random)...)
					require.NoError(t, bot.Play(g, 1+random.IntN(50)), "the game must go on, and conserve everything")
					refusalChangesNothing(t, g, earlier[random.IntN(len(earlier))].Action)
					moneyIsConserved(t, g)
				}
				recordReplays(t, g)
			})
		})
	}
}

func everyMoveIsAccepted(t *rapid.T, g *interp.Game, random *rand.Rand) []interp.Move {
	const mostTried = 25
	moves, err := g.Moves()
	require.NoError(t, err)
	require.NotEmpty(t, moves, "an unfinished game has a legal move")
	for _, i := range random.Perm(len(moves))[:min(len(moves), mostTried)] {
		m := moves[i]
		require.NotEqual(t, "end_game", m.Action.Type)
		actions := []interp.Action{m.Action}
		if r := m.Range; r != nil {
			actions = append(actions, m.At(r.Max), m.At(r.Min+r.Step*random.IntN((r.Max-r.Min)/r.Step+1)))
		}
		for _, a := range actions {
			after := g.Clone()
			require.NoError(t, after.Apply(a), "%s", a)
			require.NoError(t, after.Verify(), "%s", a)
		}
	}
	return moves
}

// snapshot is everything that can be seen of a game.
type snapshot struct {
	state    interp.State
	position interp.Position
	log      []string
}

func snapshotOf(t require.TestingT, g *interp.Game) snapshot {
	state, err := g.State()
	require.NoError(t, err)
	position, err := g.Position()
	require.NoError(t, err)
	return snapshot{state, position, g.Log()}
}

func refusalChangesNothing(t *rapid.T, g *interp.Game, stale interp.Action) {
	if g.Clone().Apply(stale) == nil {
		return
	}
	before := snapshotOf(t, g)
	require.Error(t, g.Apply(stale))
	require.Equal(t, before, snapshotOf(t, g))
}

func moneyIsConserved(t *rapid.T, g *interp.Game) {
	s := snapshotOf(t, g)
	total := s.state.Bank
	for _, seat := range s.position.Seats {
		total += seat.Cash
	}
	for _, c := range s.position.Charters {
		total += c.Cash
	}
	for _, private := range s.state.Privates {
		total += private.Cash
	}
	if box := g.Title().Components(); box.UnlimitedBank { // its cash is not shown
		require.NoError(t, g.Verify())
	} else {
		require.Equal(t, box.Bank+s.position.PrintedMoney, total)
	}
}

func recordReplays(t *rapid.T, g *interp.Game) {
	written, err := g.Record()
	require.NoError(t, err)
	var text bytes.Buffer
	require.NoError(t, written.Write(&text))
	r, err := interp.ReadRecord(&text)
	require.NoError(t, err)
	again, err := g.Title().Definition().Replay(r)
	require.NoError(t, err)
	require.Equal(t, snapshotOf(t, g), snapshotOf(t, again))
	require.Empty(t, again.Disputes(r))
}
