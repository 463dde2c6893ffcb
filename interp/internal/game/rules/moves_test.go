package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// A round in which A may bid for some privates, or take one at half its value.
const bazaar = `
rounds: bazaar: {says: "R.", shown: "'Bazaar'", actor: "players[0]", steps: ["haggle"]}
steps: haggle: {says: "S.", moves: ["offer", "grab"]}
variables: paid: {says: "P.", type: "int"}
moves: offer: {
	says: "O.", action: "bid"
	with: [{choose: "company", from: "privates.take(4)"}, {choose: "price"}]
	do: [{set: paid: "price"}]
}
moves: grab: {
	says: "G.", action: "buy_company", when: "paid == 0"
	with: [{choose: "company", from: "privates.take(2)", default: "privates[1]"}, {let: "price", field: "price", be: "company.value / 2"}]
	do: [{set: paid: "price"}]
}
checks: cheap: {says: "C.", moves: ["offer"], require: "company.value < 50"}
exceptions: but_mohawk: {says: "E.", checks: ["cheap"], when: "company.id == 'MH'"}
checks: floor: {says: "F.", moves: ["offer"], limit: "price", min: "company.value", step: "10"}
checks: ceiling: {says: "C.", moves: ["offer"], when: "company.id != 'MH'", limit: "price", max: "55"}
checks: unlucky: {says: "U.", moves: ["offer"], when: "company.id == 'MH'", limit: "price", except: "[140, 5, 110, 135, 140, 150]"}
helpers: nothing: {says: "N.", do: [{set: paid: "0"}]}
`

func bazaarGame(t *testing.T) sample.Variant {
	g, err := sample.Extend(t, "1830", bazaar, nil)
	require.NoError(t, err)
	require.NoError(t, g.Call("nothing", "bazaar"))
	return g
}

func TestJudging(t *testing.T) {
	start := bazaarGame(t)
	for _, c := range []struct{ action, paid, rule, detail string }{
		{action: "A bid company=SV price=20", paid: "20"},
		{action: "A bid company=CS price=50", paid: "50"},
		{action: "A bid company=MH price=500", paid: "500"},
		{action: "A bid company=SV price=19", rule: "floor", detail: "at least 20, not 19"},
		{action: "A bid company=SV price=25", rule: "floor", detail: "20 plus a multiple of 10"},
		{action: "A bid company=SV price=60", rule: "ceiling", detail: "at most 50, not 60"},
		{action: "A bid company=MH price=140", rule: "unlucky", detail: "cannot be 140"},
		{action: "A bid company=DH price=70", rule: "cheap"},
		{action: "A bid company=BO price=220", rule: "offer", detail: "the choices are SV, CS, DH, MH"},
		{action: "A bid company=SV", rule: "offer", detail: "no `price`"},
		{action: "B bid company=SV price=20", rule: "haggle", detail: "waiting here for A"},
		{action: "A buy_company company=SV price=10", paid: "10"},
		{action: "A buy_company", paid: "20"},
		{action: "A buy_company company=SV price=11", rule: "grab", detail: "the price is 10, not 11"},
	} {
		t.Run(c.action, func(t *testing.T) {
			g := start.Copy(t)
			err := g.Act(c.action)
			if c.rule == "" {
				require.NoError(t, err)
				assert.Equal(t, c.paid, g.Value("paid"))
				return
			}
			var refusal *rules.Refusal
			require.ErrorAs(t, err, &refusal)
			assert.Equal(t, c.rule, refusal.Rule.Name)
			assert.Contains(t, refusal.Detail, c.detail)
		})
	}
}

func TestListing(t *testing.T) {
	g := bazaarGame(t)
	listed := func() (all []string) {
		options, err := g.Legal()
		require.NoError(t, err)
		for _, o := range options {
			line := g.Rules.Write(o).String()
			if o.Range != nil {
				line += fmt.Sprintf(" to %d by %d", o.Range.Max, o.Range.Step)
			}
			all = append(all, line)
		}
		return all
	}
	bids := []string{
		"A bid company=SV price=20 to 50 by 10", "A bid company=CS price=40 to 50 by 10",
		"A bid company=MH price=120 to 130 by 10", "A bid company=MH price=160 to 1000000 by 10",
	}
	assert.Equal(t, append(bids, "A buy_company company=SV price=10", "A buy_company company=CS price=20"), listed())
	assert.Equal(t, "[SV, CS, MH]", g.Value("privates.filter(p, can.offer(players[0], p))"))
	require.NoError(t, g.Act("A buy_company"))
	assert.Equal(t, bids, listed())
	assert.Equal(t, "false", g.Value("can.grab(players[0])"))
}

func TestATitlesOwnInvariantIsVerified(t *testing.T) {
	g, err := sample.Extend(t, "1830", bazaar+`invariants: thrift: {says: "Nobody pays over 30.", holds: "paid <= 30"}`, nil)
	require.NoError(t, err)
	require.NoError(t, g.Call("nothing", "bazaar"))
	require.NoError(t, g.Act("A bid company=SV price=30"))
	require.NoError(t, g.Verify())
	require.NoError(t, g.Act("A bid company=SV price=40"))
	assert.ErrorContains(t, g.Verify(), "Nobody pays over 30. (invariant thrift")
}

func TestMistakesInRules(t *testing.T) {
	for _, c := range []struct{ entries, want string }{
		{`checks: x: {says: "X.", moves: ["offer"], require: "price > 5"}`, "a check cannot read an open amount"},
		{`checks: x: {says: "X.", moves: ["grab"], limit: "price", min: "5"}`, `move grab has no open amount "price"`},
		{`checks: x: {says: "X.", moves: ["ofer"], require: "true"}`, "offer"},
		{`moves: x: {says: "X.", like: "x"}`, "move x is like itself"},
		{`helpers: x: {says: "X.", gives: "int", value: "x() + 1"}`, "[cycle]"},
		{`values: x: {says: "X.", point: "worth", value: "base > 1"}`, "int"},
		{`triggers: x: {says: "X.", after: "closed", do: []}`, "closed is an event, and not a move"},
		{`helpers: x: {says: "X.", gives: "bool", value: "phase.name == 'nine'"}`, "nine"},
		{`helpers: x: {says: "X.", gives: "bool", value: "phase.name in players.map(p, p.name != 'someone', 'nine')"}`, "nine"},
	} {
		_, err := sample.Extend(t, "1830", bazaar+c.entries, nil)
		assert.ErrorContains(t, err, c.want, c.entries)
	}
}

func TestListingDropsWhatIsNotWanted(t *testing.T) {
	g := bazaarGame(t)
	var shown, listed []string
	require.NoError(t, g.Inspect(func() {
		for move, owner := range g.Open {
			wanted := func(v value.Value) bool {
				shown = append(shown, g.World.Describe(v))
				return g.World.Describe(v) != "SV"
			}
			if move.Name == "grab" {
				for _, o := range g.Rules.OptionsWhere(move, []value.Value{owner}, wanted, nil) {
					listed = append(listed, g.World.Describe(o.Values[1]))
				}
			}
		}
	}))
	assert.Equal(t, []string{"A", "SV", "CS", "20"}, shown)
	assert.Equal(t, []string{"CS"}, listed)
}
