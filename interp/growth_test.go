package interp

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In growingRules, the players pass for ever, and line 8 has the effects of each pass.
const growingRules = `titles: Variant: {
	language: 1, extends: "1830", players: {min: 2, max: 2}
	replace: setup: first_round: "endless"
	rounds: endless: {says: "E.", shown: "'other'", actor: "players[0]", steps: ["again"], next: [{round: "endless"}]}
	steps: again: {says: "A.", moves: ["grow"], waits: "true"}
	constants: page: {says: "P.", type: "string", value: %q}
	variables: {%s}
	moves: grow: {says: "G.", action: "pass", do: [%s]}
}`

func growingGame(t *testing.T, variables, effects string) *Game {
	t.Helper()
	text := fmt.Appendf(nil, growingRules, strings.Repeat("x", 100_000), variables, effects)
	all, err := Library{}.File(Folder{FS: fstest.MapFS{"variant.cue": {Data: text}}}, "variant.cue")
	require.NoError(t, err)
	title, err := all[0].Title(Setup{Players: 2})
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	return g
}

var grow = Action{Type: "pass", Entity: "1", EntityType: "player"}

func TestWhatGrowsWithoutEndIsStoppedAtItsRule(t *testing.T) {
	const one, all = "the value is over the limit of 250000", "the variables are over the limit of 1000000"
	of := func(kind string) string { return `v: {says: "V.", type: "` + kind + `"}, n: {says: "N.", type: "int"}` }
	for _, c := range []struct {
		name, variables, effects, message string
		accepted                          int
	}{
		{"a list", of("list(int)"), `{set: v: "v + range(10000)"}`, one, 25},
		{"a string", of("string"), `{set: v: "v + page"}`, one, 2},
		{"nested lists", of("list(list(list(int)))"), `{set: v: "v + [[range(9998)]]"}`, one, 25},
		{"shared parts", of("list(list(list(list(int))))"),
			`{let: a: "range(10000)"}, {let: b: "[a, a, a, a, a, a]"}, {let: c: "[b, b, b, b, b, b]"}, {set: v: "[c, c, c]"}`, one, 0},
		{"a map", of("map(int, string)"), `{set: v: "{1: (1 in v ? v[1] : '') + page}"}`, one, 2},
		{"networks", of("list(Network)"), `{set: v: "v + range(1000).map(i, network(actor, []))"}`, one, 2},
		{"many owners", `v: {says: "V.", type: "string", per: ["hex"]}, n: {says: "N.", type: "int"}`,
			`{set: {"hexes[n].v": "page", n: "n + 1"}}`, all, 10},
		{"many variables", `for i in [1, 2, 3, 4, 5, 6] {"v\(i)": {says: "V.", type: "string"}}`,
			`for i in [1, 2, 3, 4, 5, 6] {set: "v\(i)": "v\(i) + page"}`, all, 1},
		{"the log's text", "", `{log: "page"}`, "the log is over the limit", 199},
		{"the log's lines", "", `{each: i: "range(10000)", do: [{pay: {from: "bank", to: "actor", amount: 1}}]}`,
			"the log is over the limit", 99},
		{"reservations", "", `{each: i: "range(3000)", do: [{reserve_slot: {city: "cities[0]", holder: "actor"}}]}`,
			"10000 reservations", 3},
		{"trains", "", `{each: i: "range(3000)", do: [{give: {what: "depot.trains.last()", to: "actor"}}]}`, "10000 copies of train D", 3},
		{"tokens", "", `{each: i: "range(600)", do: [{add_token: {to: "bank"}}]}`, "2000 tokens", 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := growingGame(t, c.variables, c.effects)
			for range c.accepted {
				require.NoError(t, g.Apply(grow))
			}
			before := g.play.World.State.Clone()
			lines := len(g.play.World.Log)
			var fault *Fault
			require.ErrorAs(t, g.Apply(grow), &fault)
			assert.Contains(t, fault.Message, c.message)
			assert.Equal(t, "grow", fault.Rule.Name)
			assert.Equal(t, 8, fault.Pos.Line)
			after := g.play.World.State.Clone()
			assert.True(t, assert.ObjectsAreEqual(before, after))
			assert.Equal(t, lines, len(g.play.World.Log))
			assert.NoError(t, g.Apply(Action{Type: "end_game", Entity: "1", EntityType: "player"}))
		})
	}
}

func TestValuesThatAreReplacedDoNotAddUp(t *testing.T) {
	g := growingGame(t, `v: {says: "V.", type: "string"}, n: {says: "N.", type: "int"}`, `{set: {v: "page + string(n)", n: "n + 1"}}`)
	for range 50 {
		require.NoError(t, g.Apply(grow))
	}
}

func TestCountersStopBeforeTheyWrap(t *testing.T) {
	g := growingGame(t, "", `{give: {what: "depot.trains.first()", to: "actor"}}`)
	g.play.World.State.Clock = math.MaxInt32 - 1
	require.NoError(t, g.Apply(grow))
	assert.ErrorContains(t, g.Apply(grow), "moves of trains and price markers")

	g.play.World.State.Totals.Automatic = 200_000
	assert.ErrorContains(t, g.play.Inspect(func() { g.play.World.NoteAction(0, 1) }), "200000 automatic actions")
}

func TestLargeNumbersInEffectsDoNotWrap(t *testing.T) {
	g := growingGame(t, "", `{each: i: "range(3)", do: [{pay: {from: "bank", to: "company('PRR')", amount: 1000000000}}]},
		{transfer: {from: "company('PRR')", to: "actor", assets: "['cash']"}}`)
	require.NoError(t, g.Apply(grow))
	assert.Contains(t, strings.Join(g.Log(), "\n"), "$3000000000")

	const shares = "[50, 9223372036854775807, 9223372036854775807, 47, 1, 1, 1, 1, 1]"
	g = growingGame(t, "", `{reissue: {company: "company('PRR')", shares: "`+shares+`", to: "ipo"}}`)
	assert.ErrorContains(t, g.Apply(grow), "come to 100%")
}

func TestAGameOfTheFirstReleaseMayDoMoreWork(t *testing.T) {
	g := growingGame(t, "", `{log: "string(range(2000).sum(i, range(1000).sum(j, 1)))"}`)
	require.ErrorContains(t, g.Apply(grow), "limit of work")

	title, err := g.Title().definition.Title(Setup{Players: 2, Options: []string{"first_release"}})
	require.NoError(t, err)
	g, err = title.NewGame(1)
	require.NoError(t, err)
	assert.NoError(t, g.Apply(grow))
}
