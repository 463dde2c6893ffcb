package tests

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func TestEveryQuirkIsListedAndHasScenariosForBothWays(t *testing.T) {
	scenarios := read(t, "testdata/quirks/shipped.scenarios.cue") + read(t, "testdata/quirks/local.scenarios.cue") +
		read(t, "testdata/quirks/packs.scenarios.cue") + read(t, "../defs/1817.scenarios.cue") + read(t, "../defs/1867.scenarios.cue") +
		read(t, "../defs/1822.scenarios.cue") + read(t, "../defs/1846.scenarios.cue")
	paths, err := filepath.Glob("../defs/*.cue")
	require.NoError(t, err)
	packs, err := filepath.Glob("../defs/*/*.cue")
	require.NoError(t, err)
	quirks := 0
	for _, path := range slices.Concat(paths, packs) {
		for _, quirk := range regexp.MustCompile(`(?m)^\s*quirks: (\w+):`).FindAllStringSubmatch(read(t, path), -1) {
			quirks++
			assert.True(t, strings.Contains(scenarios, "_cases: "+quirk[1]+":") || strings.Contains(scenarios, quirk[1]+", on"),
				"%s has no scenarios", quirk[1])
			assert.True(t, strings.Contains(read(t, "../docs/quirks.md"), "`"+quirk[1]+"`"), "docs/quirks.md does not list %s", quirk[1])
		}
	}
	assert.NotZero(t, quirks)
}

func TestSharedScenariosOfThePublishedRules(t *testing.T) {
	paths, err := filepath.Glob("../../shared/cases/rules/*" + interp.ScenarioSuffix)
	require.NoError(t, err)
	if paths == nil {
		unavailable(t, "the cases in ../shared")
	}
	assert.Contains(t, succeed(t, ".", "validate", paths...), "scenario")
}

func TestADesignersTitleHasSiteRulesAndQuirksOfItsOwn(t *testing.T) {
	d := variantOf(t, "18Scan", `quirks: poor: {says: "Less cash.", replace: setup: cash: 777}
		amend: triggers: remember_reach: says: "A title may change a rule that only a quirk has."`)
	require.Contains(t, d.Info().Options,
		interp.Option{ID: "site_rules", Says: "Follow 18xx.games where it departs from the published rules."})
	for record, cash := range map[string]int{``: 777, `"trestle": {"format": 2.0},`: 900, `"trestle": {"format": 1},`: 900} {
		g, err := d.Replay(parsed(t, `{"title": "Variant", `+record+` "players": [{"id": 1}, {"id": 2}]}`))
		require.NoError(t, err)
		state, err := g.State()
		require.NoError(t, err)
		assert.Equal(t, cash, state.Players["1"].Cash, record)
	}
	_, err := variantOf(t, "18Scan", `quirks: odd: {says: "Odd.", of: ["site_rule"]}`).Title(interp.Setup{Players: 2})
	assert.ErrorContains(t, err, `did you mean "site_rules"?`)
}

func TestAGameOfPassesEnds(t *testing.T) {
	titles := map[string]*interp.Definition{
		"a right to buy that goes on": variantOf(t, "18Scan",
			`amend: constants: later_unbid_ends_round: value: false, amend: constants: first_unbid_ends_round: value: false`),
		"a price that never comes down": variantOf(t, "1830", `amend: constants: unsold_discount: value: 0`),
	}
	for _, name := range (interp.Library{}).Names() {
		titles[name] = builtIn(t, name)
	}
	for name, d := range titles {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, s := range d.Setups() {
				if s.Players > d.Info().MinPlayers {
					break
				}
				title, err := d.Title(s)
				require.NoError(t, err)
				g, err := title.NewGame(1)
				require.NoError(t, err)
				for actions := 0; !g.Over(); actions++ {
					require.Less(t, actions, 5000, s)
					moves, err := g.Moves()
					require.NoError(t, err)
					pass := slices.IndexFunc(moves, func(m interp.Move) bool { return m.Action.Type == "pass" })
					require.NoError(t, g.Apply(moves[max(pass, 0)].Action))
				}
			}
		})
	}
}
