package interp

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
)

const probedRules = `titles: Variant: {
	language: 1, extends: "18Scan", players: {min: 2, max: 2}
	variables: divisor: {says: "D.", type: "int"}
	hooks: failing: {says: "F.", takes: "i: int", gives: "bool"}
	helpers: short: {says: "S.", takes: "i: int", gives: "int", value: "[1][i + 9]"}
	helpers: long: {says: "L.", takes: "i: int", gives: "int", value: "range(3).map(j, [i, 10 / (j - 2)][1]).sum(j, j)"}
	helpers: tolerant: {says: "T.", gives: "int", value: "range(1).sum(j, divisor + (long(j) > 0 || true ? 0 : 5))"}
	helpers: exists_one: {says: "E.", takes: "i: int", gives: "int", value: "i + 1"}
	moves: odd: {says: "O.", action: "choose", do: [{log: "'odd'"}]}
	checks: odd_check: {says: "C.", moves: ["odd"], require: "long(0) > 0"}
	triggers: probe: {says: "P.", after: "bid_for_right", do: [{let: n: "price - 5"}, %s]}
}`

func probedTitle(effects string) (*Title, error) {
	failing := Hook1(func(i int) (bool, error) {
		if i > 0 {
			panic("on purpose")
		}
		return false, errors.New("no answer")
	})
	files := fstest.MapFS{"variant.cue": {Data: fmt.Appendf(nil, probedRules, effects)}}
	all, err := Library{Hooks: map[string]Hook{"failing": failing}}.File(Folder{FS: files}, "variant.cue")
	if err != nil {
		return nil, err
	}
	return all[0].Title(Setup{Players: 2})
}

func bidOf(price Number) Action {
	return Action{Type: "bid", Entity: "1", EntityType: "player", Price: &price}
}

func TestErrorsInCEL(t *testing.T) {
	const runaway = "range(5000).sum(j, range(5000).sum(k, n + j + k)) > 0"
	cases := []struct{ cel, want string }{
		{"[1][9] == 1 || true", "true"},
		{"[1][9] == 1 && n > 0", "false"},
		{"company('VR').president.cash > 0 || true", "true"},
		{"players[n + 9].role == 'player' || true", "true"},
		{"short(n) > 0 || n == 0", "true"},
		{"[7, (long(n) > 0 || true) ? n + 1 : 0, 9] == [7, 1, 9]", "true"},
		{"range(300).all(i, long(n + i) > 0 || i >= n)", "true"},
		{"can.odd(actor) || n == 0", "true"},
		{"failing(n) || true", "true"},
		{"[9, n].exists(i, [true][i])", "true"},
		{"[9, n].all(i, [false][i])", "false"},
		{"short(n) > 0 || long(n) > 0 || false", "helper short: there is no item 9"},
		{"true && long(n) > 0 && short(n) > 0", "helper long: division by zero"},
		{"[0, 1].exists(i, i == 0 ? long(n) > 0 : short(n) > 0)", "helper long: division by zero"},
		{"(short(n) > 0 || true) && 1 / n > 0", "trigger probe: division by zero"},
		{runaway + " || true", "trigger probe: the rules ran past the limit of work"},
		{"[0, 1].exists(i, i == 1 || " + runaway + ")", "trigger probe: the rules ran past the limit of work"},
		{"failing(n + 1) || true", "trigger probe: hook failing: it panicked: on purpose"},
		{"[1, 2, n].exists_one(i, i > 1)", "true"},
		{"[1, 2, n].exists_one(i, i > 0)", "false"},
		{"[1, 2, n].exists_one(i, 2 / i > 0)", "trigger probe: division by zero"},
		{"exists_one(n)", "1"},
		{"[1, n, 2].map(i, i > 0, 4 / i) == [4, 2]", "true"},
		{"[9223372036854775807, n + 1].sum(i, i)", "trigger probe: integer overflow"},
		{"[-9223372036854775807, n - 2].sum(i, i)", "trigger probe: integer overflow"},
		{"[-9223372036854775807, n - 1, n, 9223372036854775807].sum(i, i)", "-1"},
		{"div_up(n - 9223372036854775807 - 1, -1)", "trigger probe: integer overflow"},
		{"money(n - 9223372036854775807 - 1).contains('9223372036854775808')", "true"},
	}
	var effects strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&effects, "{if: \"price == %d\", do: [{let: n: \"price - %[1]d\"}, {log: %q}]},\n", 5*(i+1), "'= ' + string("+c.cel+")")
	}
	title, err := probedTitle(effects.String())
	require.NoError(t, err)
	for i, c := range cases {
		got := outcome(title, i, false)
		assert.Equal(t, outcome(title, i, true), got, c.cel)
		if strings.Contains(c.want, ": ") {
			assert.Contains(t, got, c.want, c.cel)
		} else {
			assert.Equal(t, c.want, got, c.cel)
		}
	}
}

func TestAResultThatIgnoredAnErrorIsNotReusedOnceTheStateChanges(t *testing.T) {
	title, err := probedTitle(`{log: "'= ' + string(tolerant())"}, {set: divisor: "1"}, {log: "'= ' + string(tolerant())"}`)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	require.NoError(t, g.Apply(bidOf(5)))
	assert.Contains(t, strings.Join(g.Log(), "\n"), "= 0\n  = 1")
}

func TestExplainingGoesOnAfterAnIgnoredError(t *testing.T) {
	title, err := probedTitle(`{log: "string(long(n) > 0 || exists_one(n) > 0)"}, {log: "string(n + 40)"}`)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	witness := &rules.Witness{}
	g.play.Rules.Observe(witness)
	require.NoError(t, g.Apply(bidOf(5)))
	at := slices.IndexFunc(witness.Reasons, func(r rules.Reason) bool { return strings.HasPrefix(r.Expression, "string(long") })
	var got []string
	for _, r := range witness.Reasons[at : at+5] {
		got = append(got, fmt.Sprintf("%d %s %s", r.Depth, r.Rule.Name, r.Value))
	}
	assert.Equal(t, []string{"0 probe true", "1 long an error", "1 exists_one 1", "0 probe true", "0 probe 40"}, got)
}

func TestMistakesInLoopsAreNamed(t *testing.T) {
	for cel, want := range map[string]string{
		"players.exists_one(p, 1)":                                  "the body of exists_one must be of type bool, not int",
		"size(players.map(p, 1, p))":                                "the condition of map must be of type bool, not int",
		"players.exists_one(p, phase.name == 'nine')":               "nine",
		"size(players.map(p, phase.name == 'nine', p))":             "nine",
		"size(players.map(p, true, phase.name == 'nine'))":          "nine",
		"phase.name in players.map(p, p.name != 'someone', 'nine')": "nine",
	} {
		_, err := probedTitle(fmt.Sprintf("{log: %q}", "string("+cel+")"))
		var mistakes Diagnostics
		require.ErrorAs(t, err, &mistakes, cel)
		require.Len(t, mistakes, 1, cel)
		assert.Contains(t, mistakes[0].Message, want, cel)
	}
}

func TestTheLimitOnDepthIsNeverIgnored(t *testing.T) {
	const chain = `{log: "string(h0() || true)"}]}
		for i in [0, 1, 2] for j in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] for k in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] let n = 100*i + 10*j + k {
			helpers: "h\(n)": {says: "H.", gives: "bool", value: "[1].exists(i, h\(n+1)() || true)"}
		}
		helpers: h300: {says: "H.", gives: "bool", value: "true"}
		triggers: other: {says: "O.", on: "game_started", do: [{log: "''"}`
	title, err := probedTitle(chain)
	require.NoError(t, err)
	for _, plain := range []bool{false, true} {
		assert.Contains(t, outcome(title, 0, plain), "more than 200 deep")
	}
}
