package tests

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// atTheFair opens a game with a step in which a player may pass, or make one of some moves.
const atTheFair = `
	replace: setup: first_round: "fair"
	rounds: fair: {says: "S.", shown: "'fair'", actor: "players[0]", steps: ["fair"]}
	steps: fair: {says: "S.", waits: true}
	moves: [string]: {says: "S.", in: ["fair"], finishes: true}
	moves: leave: action: "pass"
	variables: prize: {says: "S.", type: "int"}
	`

// botsChoices counts what bots of twenty seeds do at the fair.
func botsChoices(t *testing.T, entries string) map[string]int {
	t.Helper()
	title, err := demoVariant(t, atTheFair+entries)
	require.NoError(t, err)
	counts := map[string]int{}
	for seed := range int64(20) {
		g, err := title.NewGame(seed)
		require.NoError(t, err)
		a, err := interp.NewBot(seed, 0).Choose(g)
		require.NoError(t, err)
		counts[a.String()]++
	}
	return counts
}

func TestTheBotValuesAMoveByWhatItDoes(t *testing.T) {
	const gift = `moves: take: do: [{pay: {from: "bank", to: "actor", amount: 20}}]
		`
	const secret = `variables: hand: {says: "S.", type: "int", value: 1, seen_by: "[players[1]]"}
		`
	const wager = `moves: wager: with: [{choose: "amount"}]
		checks: stake: {says: "S.", moves: ["wager"], limit: "amount", min: 5, max: 100, step: 10}
		`
	for entries, want := range map[string]string{
		gift: "1 take",
		gift + `moves: more: do: [{pay: {from: "players[1]", to: "actor", amount: 90}}]`:       "1 more",
		`moves: give: do: [{pay: {from: "actor", to: "players[1]", amount: 200}}]`:             "1 pass",
		gift + `advice: a: {says: "S.", moves: ["take"], score: "-base"}`:                      "1 pass",
		gift + `advice: a: {says: "S.", moves: ["take"], when: "prize > 0", score: -50}`:       "1 take",
		wager + `advice: a: {says: "S.", moves: ["wager"], amount: 60, score: "amount - 40"}`:  "1 wager amount=55",
		wager + `advice: a: {says: "S.", moves: ["wager"], amount: 900, score: "amount - 40"}`: "1 wager amount=95",
		gift + secret + `advice: a: {says: "S.", moves: ["take"], score: 50}
			advice: b: {says: "S.", moves: ["take"], score: "-50 * hand"}`: "1 take",
	} {
		assert.Equal(t, map[string]int{want: 20}, botsChoices(t, entries), entries)
	}
}

func TestTheBotLearnsNoSecretAndNoDrawByTrying(t *testing.T) {
	const box = `moves: open_box: do: [{if: "hand > 0", pay: {from: "bank", to: "actor", amount: 200}}]
		variables: hand: {says: "S.", type: "int", seen_by: "[players[1]]", value: `
	assert.Equal(t, botsChoices(t, box+"0}"), botsChoices(t, box+"1}"))

	title, err := demoVariant(t, atTheFair+`moves: toss: do: [{draw: coin: "[true, false]"},
		{if: "coin", pay: {from: "bank", to: "actor", amount: 200}, else: [{pay: {from: "actor", to: "bank", amount: 200}}]}]`)
	require.NoError(t, err)
	choices := map[string]bool{}
	for seed := range int64(20) {
		g, err := title.NewGame(seed)
		require.NoError(t, err)
		a, err := interp.NewBot(1, 0).Choose(g)
		require.NoError(t, err)
		choices[a.Type] = true
	}
	assert.Len(t, choices, 1, "the game's seed changed the bot's choice")
}

func TestAdviceIsCheckedAndLeavesTheDigestAlone(t *testing.T) {
	digest := func(entries string) string {
		title, err := demoVariant(t, `options: long: says: "S."`+"\n"+entries)
		require.NoError(t, err)
		return title.Definition().Digest()
	}
	const advice = `advice: a: {says: "S.", moves: ["par"], score: 5}`
	assert.Equal(t, digest(""), digest(advice))
	assert.Equal(t, digest(""), digest("options: long: "+advice))
	assert.Equal(t, digest("packs: [lib.conversion]"), digest(`packs: [lib.conversion], remove: advice: ["convert_for_money"]`))
	for fields, want := range map[string]string{
		`moves: ["par"]`:                  "advice needs `score` or `amount`",
		`moves: ["parr"], score: 1`:       "parr",
		`moves: ["par"], amount: 1`:       "move par has no open amount",
		`moves: ["par"], score: "'high'"`: "must be of type int",
	} {
		_, err := demoVariant(t, `advice: a: {says: "S.", `+fields+`}`)
		assert.ErrorContains(t, err, want)
	}
}
