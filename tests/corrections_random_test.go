package tests

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/trestle18xx/trestle/interp"
)

// meddler makes up corrections from what a position lists. Many are absurd, and some must be refused.
type meddler struct {
	*rand.Rand
	interp.Correctable
}

func oneOf[T any](m meddler, items ...T) (none T) {
	if len(items) == 0 {
		return none
	}
	return items[m.IntN(len(items))]
}

func (m meddler) piece(sort string) string { return oneOf(m, m.Pieces[sort]...).ID }

func (m meddler) fill(blanks ...interp.Blank) (words []string) {
	for _, b := range blanks {
		plain := map[string]string{"int": strconv.Itoa(m.IntN(6)), "bool": oneOf(m, "true", "false"), "string": "withhold"}
		words = append(words, plain[b.Sort]+m.piece(b.Sort))
	}
	return words
}

func (m meddler) correction() interp.Correction {
	player, company, alone := m.piece("player"), m.piece("company"), m.IntN(8) == 0
	variable, rule := oneOf(m, m.Variables...), oneOf(m, m.Rules...)
	c := oneOf(m, []interp.Correction{
		{Kind: "pay", From: oneOf(m, "bank", player, company), To: oneOf(m, "bank", player, company), Amount: m.IntN(200)},
		{Kind: "certificate", What: m.piece("certificate"), To: oneOf(m, player, player, company, "pool", "IPO"), Alone: alone},
		{Kind: "train", What: m.piece("train"), To: oneOf(m, company, company, "depot", "pool", "nobody"), Alone: alone},
		{Kind: "private", What: m.piece("private"), To: oneOf(m, player, company, "bank"), Alone: alone},
		{Kind: "token", What: m.piece("token"), To: oneOf(m, m.piece("city"), "charter", company), Extra: m.IntN(4) == 0},
		{Kind: "price", What: company, To: m.piece("cell"), Alone: alone},
		{Kind: "president", What: company, To: player, Alone: alone},
		{Kind: "close", What: oneOf(m, company, m.piece("private")), Alone: alone},
		{Kind: "lay", What: m.piece("tile"), To: m.piece("hex"), Rotation: m.IntN(6)},
		{Kind: "lift", From: oneOf(m, m.Pieces["token"]...).Hex},
		{Kind: "phase", What: m.piece("phase"), Alone: alone},
		{Kind: "variable", What: variable.Name, Of: m.fill(variable.Of...), Value: m.fill(*variable.Value)},
		{Kind: "rule", What: rule.Name, Of: m.fill(rule.Of...)},
		{Kind: "end", What: oneOf(m, "step", "step", "turn", "round")},
	}...)
	c.Reason = "to see what happens"
	return c
}

// meddle makes a random correction, and reports whether it was accepted.
func meddle(t *rapid.T, g *interp.Game, random *rand.Rand) (kind string, accepted bool) {
	view, err := g.View()
	require.NoError(t, err)
	c, before := meddler{random, view.Correctable()}.correction(), snapshotOf(t, g)
	_, listed := g.Moves()
	if err := g.Apply(c.Action()); err != nil {
		require.ErrorIs(t, err, interp.ErrCorrection, "%s", c.Action())
		require.Equal(t, before, snapshotOf(t, g), "%s", c.Action())
		return c.Kind, false
	}
	require.NoError(t, g.Verify(), "%s", c.Action())
	snapshotOf(t, g) // it can still be shown
	require.Contains(t, g.Log()[len(before.log)], c.Reason)
	if _, err := g.Moves(); listed == nil && c.Kind != "end" {
		require.NoError(t, err, "%s", c.Action())
	}
	return c.Kind, true
}

func TestRandomCorrectionsKeepAGameWhole(t *testing.T) {
	seeded(t, 3)
	made := map[string]int{}
	for _, name := range (interp.Library{}).Names() {
		t.Run(name, func(t *testing.T) {
			d := builtIn(t, name)
			rapid.Check(t, func(t *rapid.T) {
				title, err := d.Title(rapid.SampledFrom(d.Setups()).Draw(t, "setup"))
				require.NoError(t, err)
				seed := rapid.Int64Range(0, 1<<31-1).Draw(t, "seed")
				g, err := title.NewRefereedGame(seed)
				require.NoError(t, err)
				bot, random := interp.NewBot(seed, 10), rand.New(rand.NewPCG(uint64(seed), 0))
				require.NoError(t, bot.Play(g, random.IntN(150)))
				for stop := 0; stop < 30 && !g.Over(); stop++ {
					if kind, accepted := meddle(t, g, random); accepted {
						made[kind]++
					}
					// A title's rules may fail in a position that it never meant, but Trestle may not.
					if err := bot.Play(g, random.IntN(8)); err != nil {
						require.NotErrorAs(t, err, new(*interp.Bug))
						require.NotErrorAs(t, g.Apply(fix{Kind: "end", What: "turn", Reason: "it is stuck"}.Action()), new(*interp.Bug))
					}
					if err := g.Verify(); err != nil { // the engine's invariants are tested first, so this is one of the title's
						require.ErrorContains(t, err, "this does not hold: ")
						break
					}
				}
				recordReplays(t, g)
			})
		})
	}
	assert.Len(t, made, 14, "every kind must have been accepted somewhere: %v", made)
}
