package tests

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// variantOf loads a title whose own rules begin on line 3 of its file.
func variantOf(t testing.TB, base, rules string) *interp.Definition {
	text := "titles: Variant: {\nlanguage: 1, extends: \"" + base + "\", players: {min: 2, max: 4}\n" + rules + "\n}\n"
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"variant.cue": {Data: []byte(text)}}}, "variant.cue")
	require.NoError(t, err)
	return all[0]
}

func TestFaultLeavesTheGameAsItWas(t *testing.T) {
	const afterBid = `triggers: faulty: {says: "It goes wrong.", after: "bid_for_right", do: [{pay: {from: "actor", to: "bank", ` +
		`amount: 1}}, EFFECT]}`
	for _, c := range []struct{ name, rules, message string }{
		{"division by zero", `{log: "string(10 / (price - price))"}`, "division by zero"},
		{"a missing key", `{log: "{1: 'one'}[price]"}`, "no such key"},
		{"a missing item", `{log: "players[9].name"}`, "no item 9"},
		{"a field of none", `{log: "string(company('VR').cell.price)"}`, "none"},
		{"overflow", `{log: "string(9223372036854775807 + price + 1)"}`, "overflow"},
		{"too little cash", `{pay: {from: "actor", to: "bank", amount: 9999}}`, "cannot pay"},
		{"a long loop", `{each: i: "range(5000)", log: "string(range(5000).sum(j, range(5000).sum(k, i + j + k)))"}`, "limit of work"},
		{"a runaway trigger", `{raise: "again()"}]}, events: again: says: "Again.", ` +
			`triggers: faulty_again: {says: "It raises itself.", on: "again", do: [{raise: "again()"}`, "deep"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			title, err := variantOf(t, "18Scan", strings.Replace(afterBid, "EFFECT", c.rules, 1)).Title(interp.Setup{Players: 2})
			require.NoError(t, err)
			g, err := title.NewGame(1)
			require.NoError(t, err)
			before, price := snapshotOf(t, g), interp.Number(5)

			var fault *interp.Fault
			require.ErrorAs(t, g.Apply(interp.Action{Type: "bid", Entity: "1", EntityType: "player", Price: &price}), &fault)
			assert.Contains(t, fault.Rule.Name, "faulty")
			assert.Equal(t, interp.Pos{File: "variant.cue", Line: 3, Column: fault.Pos.Column}, fault.Pos)
			assert.Contains(t, fault.Message, c.message)
			assert.Equal(t, before, snapshotOf(t, g))
			assert.NoError(t, g.Apply(interp.Action{Type: "pass", Entity: "1", EntityType: "player"}))
		})
	}
}

func TestRoundsThatNeverWaitAreAFault(t *testing.T) {
	title, err := variantOf(t, "18Scan", `replace: setup: first_round: "idle"
		rounds: idle: {says: "Nothing happens.", shown: "'other'", actor: "nobody", steps: [], next: [{round: "idle"}]}`).
		Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	var fault *interp.Fault
	_, err = title.NewGame(1)
	require.ErrorAs(t, err, &fault)
	assert.Contains(t, fault.Message, "limit of work")
}

func TestMessagesNameTheCause(t *testing.T) {
	const trigger = `triggers: t: {says: "T.", `
	for rules, message := range map[string]string{
		`trains: "4": count: 3`: "put it under `amend`",
		trigger + `on: "round_ended", do: [{when: "true", log: "'x'"}]}`:              `an effect's condition is "if"`,
		trigger + `after: "round_ended", do: [{log: "'x'"}]}`:                         "a trigger runs `on` an event",
		trigger + `on: "round_ended", when: "true && not false", do: [{log: "'x'"}]}`: "CEL writes ! for `not`",
		`amend: hexes: K15: track: "city=revenue:20;path=a:2,b:_1"`:                   "there is no stop _1",
	} {
		text := "titles: Variant: {\nlanguage: 1, extends: \"1830\", players: {min: 2, max: 4}\n" + rules + "\n}\n"
		all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"variant.cue": {Data: []byte(text)}}}, "variant.cue")
		if err == nil {
			_, err = all[0].Title(interp.Setup{Players: 2})
		}
		assert.ErrorContains(t, err, message, rules)
	}
}
