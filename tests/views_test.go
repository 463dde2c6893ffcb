package tests

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func viewOf(t *testing.T, g *interp.Game, players ...string) *interp.View {
	t.Helper()
	v, err := g.View(players...)
	require.NoError(t, err)
	return v
}

func TestAHandIsSeenOnlyAmongItsPlayersOwnMoves(t *testing.T) {
	_, recipe, _ := strings.Cut(read(t, "../docs/cookbook/openings.md"), "## Card draft")
	title, err := demoVariant(t, strings.TrimPrefix(strings.Split(recipe, "```")[1], "cue"))
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	cards := title.Components().Privates
	for range cards {
		player, err := g.Decider()
		require.NoError(t, err)
		hand, err := viewOf(t, g, player).Moves()
		require.NoError(t, err)
		for _, other := range g.Players() {
			if other.ID == player {
				continue
			}
			v, early := viewOf(t, g, other.ID), hand[0].Action
			_, notTheirs := v.Try(hand[0].Action)
			require.ErrorIs(t, notTheirs, interp.ErrSecret)
			early.Entity = interp.ID(other.ID)
			_, outOfTurn := v.Try(early)
			require.ErrorAs(t, outOfTurn, new(*interp.Refusal))
			moves, _ := v.Moves()
			position, _ := v.Position()
			known, _ := json.Marshal([]any{moves, position.Notes, v.Log(), outOfTurn.Error()})
			for _, m := range hand {
				assert.NotContains(t, string(known), strings.Trim(string(m.Action.Custom["card"]), `"`))
			}
		}
		require.NoError(t, g.Apply(hand[0].Action))
	}
	watcher := viewOf(t, g)
	assert.False(t, watcher.Secrets())
	assert.Len(t, slices.DeleteFunc(watcher.Log(), func(l interp.Line) bool { return !strings.Contains(l.Text, "take card") }), len(cards))
}

// Whatever takes a train or a private from another player, or from their company, at a price of the buyer's choosing, needs their consent.
func TestEveryTitleAsksBeforeTakingFromAnotherPlayer(t *testing.T) {
	t.Parallel()
	for _, name := range (interp.Library{}).Names() {
		d := builtIn(t, name)
		title, err := d.Title(interp.Setup{Players: min(4, d.Info().MaxPlayers)})
		require.NoError(t, err)
		g, err := title.NewGame(1)
		require.NoError(t, err)
		bot, deals := interp.NewBot(1, 0), 0
		for turn := 0; turn < 150 && !g.Over(); turn++ {
			require.NoError(t, bot.Play(g, 3))
			moves, err := g.Moves()
			require.NoError(t, err)
			for _, m := range moves {
				maker, _ := g.DeciderOf(m.Action)
				if holder := holderOf(t, g, m); holder == maker || holder == "" {
					require.Empty(t, m.Consent, "%s: %s", name, m.Action)
				} else {
					require.Equal(t, holder, m.Consent, "%s: %s", name, m.Action)
					deals += judgesDeal(t, g, m)
				}
			}
		}
		assert.Positive(t, deals, name)
	}
}

// holderOf is the player behind the train or the private that a move with an open price buys, or behind the target of a merger.
func holderOf(t *testing.T, g *interp.Game, m interp.Move) string {
	if m.Action.Type == "lay_tile" { // only the title knows who holds a hex
		return m.Consent
	}
	if m.Range == nil && m.Action.Type != "merge" && m.Action.Type != "acquire_company" {
		return ""
	}
	p, err := g.Position()
	require.NoError(t, err)
	if m.Action.Type == "merge" {
		at := slices.IndexFunc(p.Charters, func(c interp.Charter) bool { return c.ID == string(m.Action.Corporation) })
		return p.Charters[at].President
	}
	things, id := p.Privates, m.Action.Company
	if m.Action.Train != "" {
		things, id = p.Trains, m.Action.Train
	}
	at := slices.IndexFunc(things, func(o interp.Owned) bool { return o.ID == string(id) })
	if at < 0 || things[at].Holder.Role == "bank" {
		return ""
	}
	holder := things[at].Holder
	if charter := slices.IndexFunc(p.Charters, func(c interp.Charter) bool { return c.ID == holder.ID }); holder.Role == "company" {
		return p.Charters[charter].President
	}
	return holder.ID
}

// judgesDeal checks that the other party is shown a deal, and that the bot would not sell for 1.
func judgesDeal(t *testing.T, g *interp.Game, m interp.Move) int {
	if !slices.ContainsFunc(g.Players()[:g.Title().Setup().Players], func(p interp.Player) bool { return p.ID == m.Consent }) {
		return 0
	}
	if m.Action.Train != "" && m.Range.Min == 1 {
		accepts, err := interp.NewBot(1, 0).Accepts(g, m.Consent, m.Action)
		require.NoError(t, err)
		require.False(t, accepts, m.Action)
	}
	offers, err := viewOf(t, g, m.Consent).OwnMoves()
	require.NoError(t, err)
	require.Contains(t, offers, m)
	return 1
}

func TestAnOpenTokenSaleNeedsTheConsentOfThePrivatesOwner(t *testing.T) {
	declared, err := builtIn(t, "18Scan").Title(interp.Setup{Players: 4, Options: []string{"open_token_sales"}})
	require.NoError(t, err)
	awaitTokenSale(t, declared)

	// This is how the first release wrote it, with no word of consent.
	const text = `titles: V: {language: 1, extends: "18Scan", exceptions: open: {says: "S.", checks: ["presidents_bonus"], when: true}}`
	d, err := interp.Library{Folders: []interp.Folder{{FS: fstest.MapFS{"v.cue": {Data: []byte(text)}}}}}.Find("V")
	require.NoError(t, err)
	silent, err := d.Title(interp.Setup{Players: 4})
	require.NoError(t, err)
	awaitTokenSale(t, silent)
}

func awaitTokenSale(t *testing.T, title *interp.Title) {
	g, err := title.NewGame(1)
	require.NoError(t, err)
	for bot := interp.NewBot(1, 0); ; require.NoError(t, bot.Play(g, 1)) {
		require.False(t, g.Over(), "no company could buy a token from a rival")
		moves, err := g.Moves()
		require.NoError(t, err)
		if at := slices.IndexFunc(moves, func(m interp.Move) bool { return m.Name == "buy_bonus_token" && m.Consent != "" }); at >= 0 {
			state, err := g.State()
			require.NoError(t, err)
			assert.Contains(t, state.Players[moves[at].Consent].Privates, string(moves[at].Action.Description))
			return
		}
	}
}
