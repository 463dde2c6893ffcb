package tests

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func displayed(t *testing.T, g *interp.Game, label string) (values []string) {
	t.Helper()
	all, err := viewOf(t, g).Displays()
	require.NoError(t, err)
	for _, d := range all {
		if d.Label == label {
			values = append(values, d.Value)
		}
	}
	return values
}

// In every title, no display goes wrong, and each run's account adds up.
func TestDisplaysAndAccountsHoldThroughWholeGames(t *testing.T) {
	t.Parallel()
	bonuses := 0
	for _, name := range (interp.Library{}).Names() {
		d := builtIn(t, name)
		setup := interp.Setup{Players: min(4, d.Info().MaxPlayers)}
		if slices.ContainsFunc(d.Info().Options, func(o interp.Option) bool { return o.ID == "robot" }) {
			setup = interp.Setup{Players: 2, Options: []string{"robot"}}
		}
		title, err := d.Title(setup)
		require.NoError(t, err)
		g, err := title.NewGame(1)
		require.NoError(t, err)
		labels := map[string]bool{}
		for bot := interp.NewBot(1, 0); ; {
			displays, err := viewOf(t, g).Displays()
			require.NoError(t, err)
			for _, d := range displays {
				require.NotContains(t, d.Value, "error in display", name)
				labels[d.Label] = true
			}
			if g.Over() {
				break
			}
			a, err := bot.Choose(g)
			require.NoError(t, err)
			bonuses += checkAccount(t, g, a)
			require.NoError(t, g.Apply(a))
		}
		for key, label := range map[string]string{"priority": "Priority", "certificates": "Certificates", "could_raise": "Could raise",
			"par": "Par", "floated": "Floated", "last_run": "Last run", "operating_order": "Operating order",
			"trains_owned": "Train limit"} {
			kept := slices.ContainsFunc(title.Entries(), func(e interp.Entry) bool { return e.Table == "displays" && e.Key == key })
			assert.Equal(t, kept, labels[label], "whether %s shows %s", name, label)
		}
	}
	assert.Positive(t, bonuses)
}

func checkAccount(t *testing.T, g *interp.Game, a interp.Action) (bonuses int) {
	mover, err := g.DeciderOf(a)
	require.NoError(t, err)
	account, err := viewOf(t, g, slices.DeleteFunc([]string{mover}, func(id string) bool { return id == "" })...).Account(a)
	require.NoError(t, err)
	if account == nil {
		require.Empty(t, a.Routes)
		return 0
	}
	require.Len(t, account.Routes, len(a.Routes))
	for i, r := range account.Routes {
		sum := 0
		for _, item := range slices.Concat(r.Stops, r.Bonuses) {
			sum += item.Amount
		}
		require.EqualValues(t, *a.Routes[i].Revenue, sum, "%s: %v", a, r)
		bonuses += len(r.Bonuses)
	}
	return bonuses
}

func TestADisplayNeverHarmsATitleOrAGame(t *testing.T) {
	title, err := demoVariant(t, `remove: variables: ["reduction"]
		replace: moves: buy_head: {says: "S.", action: "bid", do: [{call: "buy_private(lots()[0], actor, 0)"}]}
		remove: checks: ["head_money"]
		amend: moves: pass_auction: do: []
		displays: broken: {says: "S.", label: "Broken", value: "1 / (set_number - 1)"}`)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	assert.Empty(t, displayed(t, g, "For sale"), "the pack's display read the variable")
	assert.Contains(t, displayed(t, g, "Broken")[0], "division by zero")
	assert.Equal(t, []string{"$500", "$500", "$500"}, displayed(t, g, "Could raise"))

	_, err = demoVariant(t, `displays: mine: {says: "S.", label: "Mine", value: "reductio"}`)
	assert.ErrorContains(t, err, "reductio")
}

func TestAHexGetsItsTrueReason(t *testing.T) {
	const start = `replace: setup: first_round: "operating"
		triggers: start: {says: "S.", on: "game_started", do: [
			{call: "start_company(company('RED'), cell('80,1,3'), players[0])"}, {call: "float(company('RED'))"}]}
		`
	const yellow = `triggers: yellow: {says: "S.", on: "game_started", do: [{lay_tile: "hex('B4').lay(tile('57'), 1)"}]}
		`
	for _, c := range []struct{ entries, hex, want string }{
		{"", "B4", ""},
		{"", "B8", "A company builds only where its track reaches, or where it has a token."},
		{yellow, "B4", "The green tile #14 would fit. The phase must allow the tile's colour. Tiles of that colour come in phase 3."},
		{yellow + `remove: supply: ["14", "15"]`, "B4", "Tile #57 has no upgrade in this game."},
		{yellow, "B2", "No tile in this game can be laid on that hex."},
		{`values: dear: {says: "S.", point: "terrain_cost", value: 900}`, "B4", "The builder must be able to pay for the lay."},
		{`values: no_track: {says: "S.", point: "waits.track", value: false}
			values: tokens: {says: "S.", point: "waits.token", value: true}`, "B8", "A token goes in a city that the company reaches."},
		{`values: no_track: {says: "S.", point: "waits.track", value: false}`, "B8", "Nothing goes on the map now."},
	} {
		title, err := demoVariant(t, start+c.entries)
		require.NoError(t, err)
		g, err := title.NewGame(1)
		require.NoError(t, err)
		why, err := viewOf(t, g).WhyNot(c.hex, interp.AnyStop)
		require.NoError(t, err)
		assert.Contains(t, why.Says, c.want)
		assert.Equal(t, c.want == "", why.Says == "")
	}
}

func TestADisplayPutsItsFigureInTheState(t *testing.T) {
	title, err := demoVariant(t, `
		variables: hand: {says: "S.", type: "int", per: ["player"], value: 7, seen_by: "[player]"}
		displays: hand: {says: "S.", label: "Hand", per: ["player"], value: "player.hand", in_state: "hand"}
		displays: tens: {says: "S.", label: "Tens", per: ["player"], value: "player == players[0] ? player.cash / 10 : 0", in_state: "tens"}
		displays: size: {says: "S.", label: "Size", per: ["company"], value: "company.shares", in_state: "size"}
		values: all_listed: {says: "S.", point: "listed", value: true}`)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	state, err := g.State()
	require.NoError(t, err)
	players, err := json.Marshal([]interp.PlayerState{state.Players["1"], state.Players["2"]})
	require.NoError(t, err)
	assert.JSONEq(t, `[{"cash": 500, "shares": {}, "privates": [], "tens": 50}, {"cash": 500, "shares": {}, "privates": []}]`,
		string(players))
	red, err := json.Marshal(state.Companies["RED"])
	require.NoError(t, err)
	assert.JSONEq(t, `{"cash": 0, "pool": 0, "trains": [], "tokens": [], "size": 10}`, string(red))

	for fields, want := range map[string]string{
		`per: ["company"], value: 1, in_state: "cash"`:        "a company already has `cash` in the state",
		`per: ["hex"], value: 1, in_state: "mines"`:           "must be `per` one company or one player",
		`per: ["player"], value: "'many'", in_state: "mines"`: "int",
	} {
		_, err = demoVariant(t, `displays: mine: {says: "S.", label: "Mine", `+fields+`}`)
		assert.ErrorContains(t, err, want)
	}
}
