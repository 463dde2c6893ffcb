package tests

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

const ownFields = `
variables: said: {says: "S.", type: "string"}
moves: deal: {
	says: "A deal."
	in: ["bidding"]
	with: [
		{choose: "minor", from: "companies.take(2)"},
		{choose: "swap", from: "[false, true]"},
		{choose: "combo_entities", from: "[privates.take(0), privates.take(2)]"},
		{choose: "marker", from: "minor.tokens.take(2)"},
		{choose: "slot", from: "[1]"},
		{choose: "loan"},
	]
	do: [{set: said: "minor.id + ' ' + string(swap) + ' ' + string(size(combo_entities)) + ' ' + string(marker.price + loan)"}]
}
checks: loans: {says: "Few loans.", moves: ["deal"], limit: "loan", min: 1, max: 3}
moves: vague: {says: "A vague move.", in: ["bidding"], with: [{choose: "site", from: "[hex('A3'), hex('B10'), hex('A5')]"}]}
spellings: vague: fields: description: "site.color + string(site.city_count)"
`

func gameWithOwnFields(t *testing.T, options ...string) (*interp.Title, *interp.Game) {
	t.Helper()
	title, err := demoVariant(t, ownFields, options...)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	return title, g
}

func actionOfFirstPlayer(t *testing.T, g *interp.Game, fields string) (a interp.Action) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(`{"entity": "`+g.Players()[0].ID+`", "entity_type": "player", `+fields+`}`), &a))
	return a
}

func TestATitlesOwnFieldsSurviveARecord(t *testing.T) {
	title, start := gameWithOwnFields(t)
	moves, err := start.Moves()
	require.NoError(t, err)
	moves = slices.DeleteFunc(moves, func(m interp.Move) bool { return m.Name != "deal" })
	require.Len(t, moves, 16)
	outcomes := map[string]bool{}
	for _, m := range moves {
		g := start.Clone()
		require.NoError(t, g.Apply(m.At(3)))
		assert.JSONEq(t, "1", string(m.Action.Custom["loan"]), "At changes only its own copy")
		record, err := g.Record()
		require.NoError(t, err)
		var text bytes.Buffer
		require.NoError(t, record.Write(&text))
		record, err = interp.ReadRecord(&text)
		require.NoError(t, err)
		again, err := title.Replay(record)
		require.NoError(t, err)
		require.NoError(t, again.Through(1))
		position, err := again.Game.Position()
		require.NoError(t, err)
		outcomes[position.Notes[slices.IndexFunc(position.Notes, func(n interp.Note) bool { return n.Name == "said" })].Value] = true
	}
	assert.Len(t, outcomes, 16)
	assert.True(t, outcomes["BLUE true 2 43"])

	written, err := json.Marshal(moves[15].At(2))
	require.NoError(t, err)
	assert.Contains(t, string(written),
		`"slot":1,"combo_entities":["Coach","Ferry"],"loan":2,"marker":"token-4","minor":"BLUE","swap":true}`)
	assert.True(t, strings.HasSuffix(moves[0].Action.String(), " deal slot=1 loan=1 marker=token-0 minor=RED"), moves[0].Action.String())
}

func TestNoFieldIsDroppedInSilence(t *testing.T) {
	const bid, deal = `"type": "bid", "company": "Coach", "price": 20`, `"type": "deal", "minor": "RED", "marker": "token-0", "slot": 1`
	for _, c := range []struct{ fields, refusal string }{
		{bid + `, "user": 7, "created_at": 1, "skip": true, "swap": null, "discounter": false, "combo_entities": []`, ""},
		{bid + `, "swap": "RED_1"`, `has no field "swap"`},
		{bid + `, "corporation": "RED"`, `has no field "corporation"`},
		{bid + `, "choice": {"from": "pool"}`, `has no field "choice.from"`},
		{`"type": "bid", "company": "Coach", "prise": 20`, `has no field "prise"; did you mean "price"?`},
		{deal + `, "loan": "2.0"`, ""},
		{deal + `, "loan": 4`, "The loan can be at most 3"},
		{deal + `, "loan": {"a": 1}`, "expected a whole number"},
		{deal, "has no `loan`"},
		{`"type": "vague", "description": "white1"`, ""},
		{`"type": "vague", "description": "white2"`, "description cannot be white2"},
		{`"type": "vague", "description": "white0"`, "its spelling writes A3 and B10 alike"},
	} {
		_, g := gameWithOwnFields(t)
		if err := g.Apply(actionOfFirstPlayer(t, g, c.fields)); c.refusal == "" {
			assert.NoError(t, err, c.fields)
		} else {
			assert.ErrorContains(t, err, c.refusal, c.fields)
		}
	}
	_, g := gameWithOwnFields(t, "first_release")
	assert.NoError(t, g.Apply(actionOfFirstPlayer(t, g, bid+`, "corporation": "RED", "swap": 1`)), "the first release stored such actions")
}

func TestATileMayBeNamedLikeAHex(t *testing.T) {
	title, err := demoVariant(t, `replace: setup: first_round: "operating"
		tiles: B8: {color: "yellow", track: "city=revenue:20;path=a:1,b:_0;path=a:_0,b:4"}
		supply: B8: 1
		values: no_track: {says: "S.", point: "waits.track", value: false}
		moves: anywhere: {says: "S.", in: ["token"], with: [{choose: "city", from: "hex('B4').cities + hex('B8').cities"}],
			do: [{place_token: {token: "actor.next_token", city: "city", extra_slot: true}}]}
		triggers: start: {says: "S.", on: "game_started", do: [{lay_tile: "hex('B4').lay(tile('B8'), 0)"},
			{call: "start_company(company('RED'), cell('80,1,3'), players[0])"}, {call: "float(company('RED'))"}]}`)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	moves, err := g.Moves()
	require.NoError(t, err)
	var tokened []string
	for _, m := range slices.DeleteFunc(moves, func(m interp.Move) bool { return m.Action.Type != "anywhere" }) {
		after := g.Clone()
		require.NoError(t, after.Apply(m.Action))
		state, err := after.State()
		require.NoError(t, err)
		tokened = append(tokened, strings.Join(state.Companies["RED"].Tokens, " "))
	}
	assert.Equal(t, []string{"B4 B4", "B4 B8"}, tokened)
}
