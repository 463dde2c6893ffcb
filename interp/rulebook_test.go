package interp_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func rulebookOf(t *testing.T, base, body string) *interp.Rulebook {
	t.Helper()
	return extending(t, base, body).Rulebook()
}

func extending(t *testing.T, base, body string) *interp.Title {
	t.Helper()
	source := fmt.Sprintf("titles: Mine: {\nlanguage: 1\nextends: %q\n%s\n}", base, body)
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"mine.cue": {Data: []byte(source)}}}, "mine.cue")
	require.NoError(t, err)
	title, err := all[0].Title(interp.Setup{Players: 4})
	require.NoError(t, err)
	return title
}

// stated lists, in order, the rules whose sentences a Rulebook gives.
func stated(book *interp.Rulebook) (names []string) {
	var visit func(clauses []interp.Clause)
	visit = func(clauses []interp.Clause) {
		for _, c := range clauses {
			if c.Says != "" {
				names = append(names, c.Table+" "+c.Key)
			}
			visit(c.Under)
		}
	}
	for _, chapter := range book.Chapters() {
		if chapter.Round != nil {
			visit([]interp.Clause{*chapter.Round})
		}
		for _, section := range chapter.Sections {
			visit(section.Clauses)
		}
	}
	return names
}

func TestWhatIsOverriddenIsNotStated(t *testing.T) {
	sixty := []string{"points float_percent", "constants floating_percent"}
	for name, c := range map[string]struct {
		body       string
		has, lacks []string
	}{
		"nothing": {"", sixty, nil},
		"a value": {`values: a: {says: "A.", point: "float_percent", value: 20}`, []string{"values a"}, sixty},
		"a value that reads the base": {`values: a: {says: "A.", point: "float_percent", value: "base - 10"}`,
			append(sixty, "values a"), nil},
		"a value for some phases": {`values: a: {says: "A.", point: "float_percent", when: "from_phase('3')", value: 20}`,
			append(sixty, "values a"), nil},
		"a later value": {`values: {a: {says: "A.", point: "float_percent", value: 20},
			b: {says: "B.", point: "float_percent", value: 30}}`,
			[]string{"values b"}, []string{"values a"}},
		"values that cover every company": {`values: {
			a: {says: "A.", point: "float_percent", when: "company.id == 'PRR'", value: 20}
			b: {says: "B.", point: "float_percent", when: "company.id != 'PRR'", value: 30}}`, []string{"values a", "values b"}, sixty},
		"the point that asks": {`values: a: {says: "A.", point: "floats", value: "some(company.president)"}`, []string{"values a"}, sixty},
		"a branch": {`constants: quick: {says: "Q.", type: "bool", value: true}
			amend: points: float_percent: value: "quick ? 20 : floating_percent"`, []string{"constants quick"}, sixty[1:]},
		"only a display": {`values: a: {says: "A.", point: "float_percent", value: 20}
			displays: d: {says: "D.", label: "D", value: "floating_percent"}`, nil, sixty},
		"an exception": {`exceptions: e: {says: "E.", checks: ["pool_limit"], when: true}`,
			[]string{"exceptions e"}, []string{"checks pool_limit", "constants pool_percent"}},
		"an exception for some": {`exceptions: e: {says: "E.", checks: ["pool_limit"], when: "company.id == 'PRR'"}`,
			[]string{"exceptions e", "checks pool_limit", "constants pool_percent"}, nil},
		"a constant that lifts a check": {`constants: free: {says: "F.", type: "bool", value: true}
			checks: k: {says: "K.", moves: ["lay_tile"], require: "free || hex.id != 'E19'"}`,
			[]string{"constants free"}, []string{"checks k"}},
		"a waiver": {`amend: moves: place_token: waives: ["token_money"]`, nil, []string{"checks token_money"}},
		"a trigger with nothing to run on": {`values: a: {says: "A.", point: "sold_out", value: false}`,
			[]string{"values a"}, []string{"triggers sold_out_rise"}},
		"a step that is left out": {`amend: rounds: operating: steps: ["track", "routes", "dividend", "discard", "trains"]`,
			nil, []string{"steps token", "moves place_token", "points token_cost"}},
		"a bank with no limit": {`replace: setup: bank: "unlimited"`, nil, []string{"points end_reason"}},
		"a route rule":         {`amend: routes: blocked_city: when: false`, nil, []string{"routes blocked_city"}},
	} {
		t.Run(name, func(t *testing.T) {
			names := stated(rulebookOf(t, "1830", c.body))
			assert.Subset(t, names, c.has)
			for _, rule := range c.lacks {
				assert.NotContains(t, names, rule)
			}
		})
	}
}

func TestRulesAreInTheOrderOfPlay(t *testing.T) {
	names := stated(rulebookOf(t, "18Scan", ""))
	want := []string{"triggers deal_cash", "rounds auction", "rounds stock", "moves sell_shares", "checks pool_limit",
		"constants pool_percent", "values float_by_phase", "rounds operating", "steps track", "checks same_towns",
		"exceptions odense_dropped", "steps token", "steps routes", "steps dividend", "points dividend_move", "values move_by_amount",
		"steps trains", "points worth"}
	assert.Equal(t, want, slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(want, name) }))
	assert.Equal(t, []string{"points capital", "values capital_by_phase", "values minor_capital", "values sj_capital"},
		names[slices.Index(names, "points capital"):][:4])
}

func TestASentenceIsNotTrustedPastAnAmendment(t *testing.T) {
	rules := rulebookOf(t, "1830", `amend: points: {sale_drop: value: 1, lay_fee: {says: "It costs 20.", value: 20}}`)
	assert.Equal(t, []interp.Field{{Name: "value", Value: "1"}}, rules.Answer("sale_drop", "").Rules[0].Amended)
	assert.Empty(t, rules.Answer("lay_fee", "").Rules[0].Amended)
}

func TestUpgradesAreTheTitlesOwn(t *testing.T) {
	scan := extending(t, "18Scan", "").Upgrades()
	assert.Equal(t, []string{"121"}, scan["403"], "by exceptions")
	assert.ElementsMatch(t, []string{"15", "622"}, scan["5"], "by a hex's future label")
	assert.ElementsMatch(t, []string{"582", "623"}, scan["622"], "each on its own hex")
	assert.Empty(t, scan["15"])

	barred := extending(t, "18Scan", `checks: k: {says: "K.", moves: ["lay_tile"], require: "tile.name != '623' || hex.id == 'G14'"}`)
	assert.Equal(t, []string{"582"}, barred.Upgrades()["622"], "no hex suits both checks")

	for _, hex := range []string{"E19", "H10", "H14"} { // only the data tells the first two apart
		listed := extending(t, "1830", `constants: odd: {says: "O.", type: "list(Hex)", value: ["`+hex+`"]}
			exceptions: e: {says: "E.", checks: ["color_order"], when: "hex in odd && tile.name == '63'"}`)
		assert.Equal(t, hex != "H14", slices.Contains(listed.Upgrades()["57"], "63"), "%s; only a city takes tile 57", hex)
	}
	for _, special := range []string{"hex.odd", "hex in private('SV').blocks"} {
		guarded := extending(t, "1830", `constants: odd: {says: "O.", type: "bool", per: "hex"}
			amend: {hexes: H10: data: odd: true, privates: SV: data: blocks: ["H10"]}
			exceptions: e: {says: "E.", checks: ["color_order"], when: "tile.name == '63' && `+special+`"}`)
		assert.Contains(t, guarded.Upgrades()["57"], "63", special)
	}
}

var everyTitle = flag.Bool("every-title", false, "hold the rulebook of every title against a long game")

// The analysis must never drop what play does use.
func TestPlayKeepsToTheRulebook(t *testing.T) {
	tables := map[string]string{"bonus": "bonuses", "route rule": "routes"}
	names, actions := []string{"18Scan", "1858", "1846"}, 400
	if *everyTitle {
		names, actions = interp.Library{}.Names(), 700
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, err := interp.Library{}.Find(name)
			require.NoError(t, err)
			title, err := d.Title(interp.Setup{Players: d.Info().MaxPlayers})
			require.NoError(t, err)
			names, upgrades, lying := stated(title.Rulebook()), title.Upgrades(), map[interp.ID]string{}
			g, err := title.NewGame(1)
			require.NoError(t, err)
			for bot, n := interp.NewBot(1, 5), 0; !g.Over() && n < actions; n++ {
				a, err := bot.Choose(g)
				require.NoError(t, err)
				require.NoError(t, g.Apply(a))
				if a.Type == "lay_tile" {
					tile := string(a.Tile[:strings.LastIndex(string(a.Tile), "-")])
					if old := lying[a.Hex]; old != "" {
						assert.Contains(t, upgrades[old], tile, "on %s", a.Hex)
					}
					lying[a.Hex] = tile
				}
			}
			for _, rule := range g.Fired() {
				assert.Contains(t, names, cmp.Or(tables[rule.Kind], rule.Kind+"s")+" "+rule.Name)
			}
		})
	}
}
