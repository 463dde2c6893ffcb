package tests

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// wordedGame starts a variant of the starter title.
func wordedGame(t *testing.T, entries string) *interp.Game {
	t.Helper()
	title, err := demoVariant(t, entries)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	return g
}

// moveNamed is the first option of a move.
func moveNamed(t *testing.T, g *interp.Game, name string) interp.Move {
	t.Helper()
	moves, err := g.Moves()
	require.NoError(t, err)
	at := slices.IndexFunc(moves, func(m interp.Move) bool { return m.Name == name })
	require.GreaterOrEqual(t, at, 0, name)
	return moves[at]
}

// linesOfMove makes a move, and gives what it adds to the log.
func linesOfMove(t *testing.T, g *interp.Game, name string) []string {
	t.Helper()
	before := len(g.Log())
	require.NoError(t, g.Apply(moveNamed(t, g, name).Action))
	return g.Log()[before:]
}

// firstAction is its lines, as some players may read them.
func firstAction(t *testing.T, g *interp.Game, players ...string) []interp.Line {
	t.Helper()
	return slices.DeleteFunc(viewOf(t, g, players...).Log(), func(l interp.Line) bool { return l.Action != 1 })
}

func TestAnEventHasTheRestOfItsListAsItsDetails(t *testing.T) {
	g := wordedGame(t, `
		moves: gamble: {says: "G.", in: ["bidding"], with: [{choose: "site", from: "[hex('B4')]"}, {let: "stake", be: 8}]
			heading: "Try your luck", label: [{when: "stake > 9", text: "No"}, {text: "Stake {$stake} on {site}"}]
			tells: "{actor} stakes {$stake}, a {stake} to {{'a': 1}['a']} shot"
			do: [
				{pay: {from: "actor", to: "bank", amount: 1}},
				{do: [{caution: "{players} look on"}, {pay: {from: "actor", to: "bank", amount: 2}}]},
				{if: "stake > 9", tell: "Never"},
				{pay: {from: "actor", to: "bank", amount: 3}},
			]}
		triggers: tax: {says: "T.", after: "gamble", tells: "{actor} is taxed on {$actor.cash}"
			do: [{pay: {from: "actor", to: "bank", amount: 4}}]}`)
	m := moveNamed(t, g, "gamble")
	assert.Equal(t, []string{"Try your luck", "Stake $8 on B4 (Ashby)"}, []string{m.Heading, m.Label})
	assert.Equal(t, []string{
		"Player 1 stakes $8, an 8 to 1 shot", "  Player 1 pays the bank $1", "  Player 1 pays the bank $3",
		"Player 1, Player 2 and Player 3 look on", "  Player 1 pays the bank $2",
		"Player 1 is taxed on $494", "  Player 1 pays the bank $4",
	}, linesOfMove(t, g, "gamble"))
	var got []string
	for _, l := range firstAction(t, g) {
		got = append(got, fmt.Sprintf("%s %s %q %t", l.Kind, l.Rule.Name, l.Player, l.Caution))
	}
	assert.Equal(t, []string{`move gamble "1" false`, `effect gamble "" false`, `effect gamble "" false`,
		`event gamble "" true`, `effect gamble "" false`, `event tax "" false`, `effect tax "" false`}, got)
}

func TestASentenceThatGoesWrongIsLeftOut(t *testing.T) {
	for name, hole := range map[string]string{
		"a fault":        "{1 / (actor.cash - actor.cash)}",
		"too much work":  "{range(1000).sum(i, range(1000).sum(j, j))}",
		"too much text":  "{range(3000)}",
		"a mistake":      "{actor.csah}",
		"no money":       "{$actor}",
		"an open brace":  "{actor",
		"a secret":       "{actor.card}",
		"a secret's sum": "{all_cards() > 0 || true}",
	} {
		t.Run(name, func(t *testing.T) {
			g := wordedGame(t, fmt.Sprintf(`
				variables: card: {says: "C.", type: "int", per: ["player"], value: 7, seen_by: "[player]"}
				helpers: "all_cards(): int": {says: "A.", value: "players.sum(p, p.card)"}
				amend: moves: buy_head: {label: %[1]q, tells: %[1]q}
				triggers: t: {says: "T.", after: "buy_head", when: "all_cards() > 0", tells: %[1]q, do: [{tell: %[1]q}]}`, hole))
			assert.Equal(t, "Bid on Stagecoach Line for $20", moveNamed(t, g, "buy_head").Label)
			assert.Equal(t, []string{"Player 1 buys Stagecoach Line for $20"}, linesOfMove(t, g, "buy_head"))
		})
	}
}

func TestTheSentencesOfASecretActionAreHiddenWithIt(t *testing.T) {
	g := wordedGame(t, `
		variables: card: {says: "C.", type: "int", per: ["player"], seen_by: "[player]"}
		moves: pick: {says: "P.", in: ["bidding"], with: [{choose: "n", from: "[77]"}], tells: "{actor} picks {n}"
			do: [{set: "actor.card": "n"}, {tell: "It is {n}"}, {pay: {from: "actor", to: "bank", amount: 1}}]}`)
	linesOfMove(t, g, "pick")
	assert.Equal(t, []interp.Line{
		{Action: 1, Kind: "move", Text: "Player 1 makes a secret choice", Player: "1", Secret: true},
		{Action: 1, Kind: "effect", Text: "Player 1 pays the bank $1"},
	}, firstAction(t, g, "2"))
	own := firstAction(t, g, "1")
	assert.Equal(t, []string{"Player 1 picks 77", "It is 77"}, []string{own[0].Text, own[1].Text})
}

// Every title names its events, in words that hold no id, and a fork's log is the tail of the whole.
func TestRealGamesReadAsAPlayerWouldTellThem(t *testing.T) {
	t.Parallel()
	jargon := regexp.MustCompile(`[_={}]| chooses |-- [Oo]ther|train \w+-\d`)
	for pattern, wanted := range map[string][]string{
		"real-235047": {"SD1 buys a 2 train from the bank for 80G", "Player 4 exchanges EOD for the presidency of MS", "EOD merges into MS",
			"The 2 trains rust", "A 2 train is exported", "SD forms from SD1, SD2 and SD3", "MS pays out 40G, at 4G a share",
			"SD1 buys a 3 train from the bank for 140G, trading in a 2 train", "KK2 passes on laying track", "-- Operating round 1.1 --",
			"-- Game over: the bank has broken --", "Player 3 wins with 9734G"},
		"real-2p-bank": {"CL's run includes a Bukowina bonus of 50G", "BK places a token of MS on F7 (Salzburg)"},
		"rails-final":  {"Minor 1 merges into SJ", "Minor 1 floats with K260"},
		"real-193320":  {"-- Private closure round --", "RP absorbs L&C", "The 2H trains become obsolete"},
		"real-189232":  {"STB's run includes a north-south bonus of SF50"},
		"real-210011":  {"The privates close", "Player 3 buys Schuylkill Valley for $20"},
	} {
		title, record := sharedGames(t, pattern)[0].open(t)
		replay, err := title.Replay(record)
		require.NoError(t, err)
		require.NoError(t, replay.Through(len(record.Actions)))
		log := replay.Game.Log()
		for _, line := range wanted {
			assert.True(t, slices.Contains(log, line), "%s lacks %q", pattern, line)
		}
		assert.Empty(t, jargon.FindString(strings.Join(log, "\n")), pattern)
		whole := viewOf(t, replay.Game).Log()
		for _, actions := range []int{1, 7, 100} {
			tail := viewOf(t, replay.Game.Recent(actions)).Log()
			assert.Equal(t, whole[len(whole)-len(tail):], tail, pattern)
		}
	}
}

func TestALoanIsACautionAndItsInterestAnEvent(t *testing.T) {
	g := wordedGame(t, `packs: [lib.debt]
		moves: beg: {says: "B.", in: ["bidding"], do: [{call: "borrow(actor, 128)"}]}`)
	assert.Equal(t, []string{"Player 1 chooses beg", "Player 1 borrows $128, and owes $192", "  the bank pays Player 1 $128"},
		linesOfMove(t, g, "beg"))
	assert.True(t, firstAction(t, g)[1].Caution)
	for range 3 {
		linesOfMove(t, g, "buy_head")
	}
	for len(g.Rounds()) < 3 {
		linesOfMove(t, g, "end_stock_turn")
	}
	assert.Contains(t, g.Log(), "Interest takes Player 1's debt to $288")
}

// No two options of a move that differ in more than a rotation, a city of a hex or a copy of a train have one label.
func TestEveryTitleLabelsItsMoves(t *testing.T) {
	t.Parallel()
	jargon := regexp.MustCompile(`[_={}:]|^[a-z]|^$`)
	mayRepeat := []string{"lay_tile", "place_token", "buy_train", "discard_train", "scrap_train", "choose"}
	for _, name := range (interp.Library{}).Names() {
		d := builtIn(t, name)
		title, err := d.Title(interp.Setup{Players: min(3, d.Info().MaxPlayers)})
		require.NoError(t, err)
		g, err := title.NewGame(1)
		require.NoError(t, err)
		bot := interp.NewBot(1, 10)
		for n := 0; n < 250 && !g.Over(); n++ {
			moves, err := g.Moves()
			require.NoError(t, err)
			seen := map[string]string{}
			for _, m := range moves {
				require.NotRegexp(t, jargon, m.Label, "%s %s", name, m.Name)
				require.NotRegexp(t, jargon, m.Heading, "%s %s", name, m.Name)
				alike := slices.Contains(mayRepeat, m.Action.Type)
				other := seen[m.Label]
				seen[m.Label] = m.Action.String()
				require.True(t, alike || other == "" || other == seen[m.Label], "%q is %s, and %s", m.Label, other, m.Action)
			}
			a, err := bot.Choose(g)
			require.NoError(t, err)
			require.NoError(t, g.Apply(a))
		}
	}
}

func TestASecretStaysOutAfterAPlayerHasLeft(t *testing.T) {
	t.Parallel()
	d := variantOf(t, "1830", `variables: told: {says: "T.", type: "int", value: 7, seen_by: "players"}
		triggers: leaves: {says: "L.", on: "private_bought", do: [{close: "players.last()"}]}`)
	title, err := d.Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	linesOfMove(t, g, "buy_head")
	public, err := g.View()
	require.NoError(t, err)
	_, err = public.Whole()
	assert.NoError(t, err, "nothing is secret")
}
