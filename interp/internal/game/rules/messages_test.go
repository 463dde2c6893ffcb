package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// stallGame starts a round in which A may buy a private. The entries begin on line 2 of v.cue, and A has 800.
func stallGame(t *testing.T, entries ...string) sample.Variant {
	g, err := sample.Extend(t, "1830", strings.Join(entries, "\n")+`
		rounds: stall: {says: "R.", shown: "'Stall'", actor: "players[0]", steps: ["browse"]}
		steps: browse: {says: "S.", moves: ["take", "pass"]}
		moves: take: {says: "T.", action: "buy_company", with: [{choose: "company", from: "privates.take(3)"}, {let: "cost", be: 900}]}
		helpers: nothing: {says: "N.", do: []}`, nil)
	require.NoError(t, err)
	require.NoError(t, g.Call("nothing", "stall"))
	return g
}

func detailOf(t *testing.T, err error) string {
	var refusal *rules.Refusal
	require.ErrorAs(t, err, &refusal)
	return refusal.Detail
}

func TestARefusedCheckGivesItsFigures(t *testing.T) {
	cases := [][2]string{
		{"cost <= actor.cash", "it is 900 (cost) against 800 (cash of A), which is 100 over"},
		{"actor.cash - 750 >= 60", "it is 50 against 60, which is 10 under"},
		{"!(cost > 5)", "it is 900 (cost) against 5, which is 895 over"},
		{"cost > 0 && fits_one(actor) && cost < 5", "it is 3 (held of A) against 3 (most held), and must be lower"},
		{"!(cost <= 900)", "it is 900 (cost) against 900, and must be higher"},
		{"cost < 5 || cost == 7", "it is 900 (cost) against 5, which is 895 over; and 900 (cost) against 7, which is 893 over"},
		{"cost > 0 ? cost < 800 : cost < 0", "it is 900 (cost) against 800, which is 100 over"},
		{"privates.all(p, p.value < 50)", "it is 70 (value of DH) against 50, which is 20 over"},
		{"(cost / 2).bind(half, half < 400)", "it is 450 (half) against 400, which is 50 over"},
		{"players.count(p, p.cash > 900) > 1", "it is 0 against 1, which is 1 under"},
		{"1 / (cost - 900) > 0 && cost < 3", "it is 900 (cost) against 3, which is 897 over"},
		{"allowed(1)", "it is 1 (n) against 2, which is 1 under"},
		{"allowed(9)", "it is 9 (n) against 8, which is 1 over"},
		{"cost > 0 && company.id == 'BO'", ""},
	}
	entries := []string{
		`values: always: {says: "A.", point: "waits.browse", value: true}`,
		`variables: case: {says: "C.", type: "int"}, constants: most_held: {says: "M.", type: "int", value: 3}`,
		`helpers: "held(player: Player): int": {says: "H.", value: "size(players)"}`,
		`helpers: "fits_one(player: Player): bool": {says: "H.", value: "held(player) < most_held"}`,
		`points: "allowed(n: int): bool": {says: "A.", value: "n > 2"}`,
		`values: few: {says: "F.", point: "allowed", value: "base && n < 8"}`,
	}
	for i, c := range cases {
		entries = append(entries, fmt.Sprintf(`checks: c%d: {says: "C.", moves: ["take"], when: "case == %[1]d", require: %q}
			helpers: h%[1]d: {says: "H.", do: [{set: case: %[1]d}]}`, i, c[0]))
	}
	g := stallGame(t, entries...)
	for i, c := range cases {
		require.NoError(t, g.Call(fmt.Sprint("h", i), ""))
		assert.Equal(t, c[1], detailOf(t, g.Act("A buy_company company=SV")), c[0])
	}
}

func TestAWaitSaysWhatIsOpenAndWhy(t *testing.T) {
	const open = "the game is waiting here for A, and takes no pass from B; what is still open is take (company=SV, or 2 more), pass; "
	const (
		own   = `options: o: {says: "O."}, variants: v: {says: "V.", players: [3], amend: steps: browse: waits: "true"}`
		value = `values: lingers: {says: "L.", point: "waits.browse", `
	)
	for _, c := range []struct{ entries, want string }{
		{"", `the step waits while any of its moves but a pass is legal`},
		{own, "the step is held open by its own `waits` \\(v.cue:2:\\d+\\)"},
		{value + `value: "true"}`, `the step is held open by the value lingers \(v.cue:2:9\)`},
		{own + "\n" + value + `when: "actor.cash == 0", value: "true"}`, "the step is held open by its own `waits`.*"},
		{own + "\n" + value + `value: "base || actor.cash == 0"}`, "the step is held open by its own `waits`.*"},
	} {
		detail := detailOf(t, stallGame(t, c.entries).Act("B pass"))
		require.Contains(t, detail, open)
		assert.Regexp(t, "^"+c.want+"$", strings.TrimPrefix(detail, open))
	}
}

func TestFindingTheCauseChangesNothing(t *testing.T) {
	g := stallGame(t, `checks: dear: {says: "D.", moves: ["take"], require: "company.value < 70"}`)
	fired := fmt.Sprint(g.Rules.Calc.Fired)
	assert.Contains(t, detailOf(t, g.Act("B pass")), "take (company=SV, or 1 more)")
	assert.Contains(t, g.Waiting(), "it is waiting for A at the step browse of Stall; what is still open is take")
	assert.Equal(t, fired, fmt.Sprint(g.Rules.Calc.Fired))

	g = stallGame(t, `checks: faulty: {says: "F.", moves: ["take"], require: "10 / (70 - company.value) >= 0"}`)
	assert.Equal(t, "the game is waiting here for A, and takes no pass from B", detailOf(t, g.Act("B pass")), "listing the moves fails")
}

func TestARefusedBundleNamesItsCertificates(t *testing.T) {
	g := stallGame(t, `moves: lot: {says: "L.", action: "buy_shares", in: ["browse"],
		with: [{choose: "bundle", field: "shares", from: "ipo.singles(company('PRR'))"}]}`)
	assert.Equal(t, "the bundle cannot be PRR_2,PRR_3 (20% of PRR from the IPO); "+
		"the choices are PRR_0 (20% of PRR from the IPO), PRR_1 (10% of PRR from the IPO)",
		detailOf(t, g.Act("A buy_shares shares=PRR_2,PRR_3")))
}

func TestAFaultCitesTheDataThatCausedIt(t *testing.T) {
	g := stallGame(t,
		`constants: parts: {says: "P.", type: "int", value: 0}`,
		`constants: fees: {says: "F.", type: "map(Company, int)", value: {NYC: 5}}`,
		`constants: goal: {says: "G.", per: "company", type: "Hex"}`,
		`constants: ratio: {says: "R.", per: "company", type: "int", value: 0}`,
		`amend: companies: PRR: {kind: "odd", data: ratio: 0}`,
		`amend: companies: NYC: name: "Central"`,
		`amend: phases: "2": train_limit: {major: 4}`,
		`helpers: "ratio_of(n: int, by: int): int": {says: "S.", value: "n / by"}`,
		`helpers: "twice(): int": {says: "T.", value: "2 + parts"}`,
		`helpers: later: {says: "L.", do: [{let: site: "company('NYC').goal"}, {log: "site.color"}]}`,
		`amend: privates: SV: income: 0`)
	for cel, want := range map[string]string{
		"10 / parts":                             "division by zero; the constant `parts` is 0 (v.cue:2:52)",
		"ratio_of(10, parts)":                    "division by zero; the constant `parts` is 0 (v.cue:2:52)",
		"div_up(10, company('PRR').ratio)":       "division by zero; the `ratio` of PRR is 0 (v.cue:6:51)",
		"10 % company('NYC').ratio":              "by zero; NYC (v.cue:7:19) gives no `ratio`, so that is 0, the default at v.cue:5:68",
		"10 / private('SV').income":              "division by zero; the `income` of SV is 0 (v.cue:12:30)",
		"fees[company('PRR')]":                   "the table has no entry for the Entity PRR; the constant `fees` is a table (v.cue:3:65)",
		"company('PRR').goal.color":              "was given none; PRR (v.cue:6:19) gives no `goal`, so that is none",
		"phase.train_limit(company('PRR').kind)": "\"odd\"; the `kind` of PRR is odd (v.cue:6:31); the phase 2 is written at v.cue:8:16",
		"10 / (twice() - 2)":                     "the test: division by zero",
	} {
		got := g.Value(cel)
		assert.True(t, strings.HasSuffix(got, want), "%s: %s", cel, got)
	}
	assert.ErrorContains(t, g.Call("later", ""), "was given none; NYC (v.cue:7:19) gives no `goal`")
}

func TestAnUnknownNameListsTheScope(t *testing.T) {
	const helper = `helpers: "h(seller: Player, fee: int): int": {says: "H.", value: `
	for entries, want := range map[string]string{
		helper + `"zzzzzz"}`:     "nothing here is named \"zzzzzz\" (in scope are `seller: Entity, fee: int`) [cel]",
		helper + `"seler.cash"}`: "(in scope are `seller: Entity, fee: int`); did you mean \"seller\"?",
		helper + `"hexes.count(a, true) + hexes.sum(h, zzzzzz)"}`:              "(in scope are `seller: Entity, fee: int, h: Hex`)",
		helper + `"hexes.sum(fee, zzzzzz)"}`:                                   "(in scope are `seller: Entity, fee: Hex`)",
		helper + `"company.cash"}`:                                             "); there is a function `company(id",
		`helpers: h: {says: "H.", do: [{each: site: "hexes", log: "zzzzzz"}]}`: "(in scope are `site: Hex`)",
		`helpers: h: {says: "H.", do: [{log: "zzzzzz"}]}`:                      "(the rule has no names of its own here)",
	} {
		_, err := sample.Extend(t, "1830", entries, nil)
		assert.ErrorContains(t, err, want)
	}
}

func TestALimitGivesItsFigures(t *testing.T) {
	steps, spaces := strings.Repeat(`"track", `, 70), strings.Repeat(" ", 10_001)
	for entries, want := range map[string]string{
		`rounds: r: {says: "R.", shown: "'R'", actor: "nobody", steps: [` + steps + `]}`: "has 70 steps; the limit is 64",
		`helpers: "h(): int": {says: "H.", value: "1` + spaces + `"}`:                    "has 10002 bytes; the limit is 10000",
		`variables: v: {says: "V.", type: "int", per: ["hex", "hex", "hex"]}`:            "with the 804357 values of v,",
	} {
		_, err := sample.Extend(t, "1830", entries, nil)
		assert.ErrorContains(t, err, want)
	}
}
