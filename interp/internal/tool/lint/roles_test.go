package lint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

func TestAReadThatCanOnlyFailIsFound(t *testing.T) {
	const notPriced = "only a company has `price`, and this is a player"
	value := func(cel string) string {
		return fmt.Sprintf(`helpers: "h#(holder: Entity, owner: Player): int": {says: "H.", value: %q}`, cel)
	}
	effects := func(list string) string { return `helpers: h#: {says: "H.", do: [` + list + `]}` }
	move := func(name, from string) string {
		return `moves: ` + name + `: {says: "M.", action: "assign", with: [{choose: "target", from: "` + from + `"}]}, `
	}
	const priced = `checks: k#: {says: "K.", moves: ["m#"], require: "target.price > 0"}`
	cases := []struct{ entries, want string }{
		{value("players[0].price"), notPriced},
		{value("owner.price"), notPriced},
		{value("players.filter(p, p.cash > 0).sum(p, p.price)"), notPriced},
		{value("companies.map(c, c.president).first().bind(p, p.price)"), notPriced},
		{value("(bank_broken ? owner : private('SV')).price"), "only a company has `price`, and this is a player or a private"},
		{value("bank.income"), "only a private has `income`, and this is the bank"},
		{value("holder.percent(owner)"), "`percent` needs a company, and is given a player"},
		{`constants: k#: {says: "K.", per: "hex", type: "Private"}, ` + value("hexes[0].k#.price"),
			"only a company has `price`, and this is a private"},
		{`constants: fee: {says: "F.", per: "private", type: "int"}, ` + value("owner.fee"),
			"only a private has `fee`, and this is a player"},
		{`variables: stake: {says: "S.", per: ["player", "company"], type: "int"}, ` + value("stake(owner, owner)"),
			"`stake` needs a company, and is given a player"},
		{effects(`{let: first: "seats[0]"}, {each: p: "[first]", log: "string(p.price)"}`), notPriced},
		{move("m#", "players") + priced, notPriced},
		{effects(`{elect: {company: "players[0]", president: "nobody"}}`), "`elect` needs a company, and is given a player"},

		{value("holder.price"), ""},
		{value("(players + companies).last().price"), ""},
		{value("owner.role == 'company' ? owner.price : 0"), ""},
		{value("companies.without(owner).sum(c, c.price)"), ""},
		{value("[owner].sum(owner, companies.sum(owner, owner.price))"), ""},
		{value("owner.price") + `, helpers: "g#(): int": {says: "G.", value: "h#(bank, companies[0])"}`, ""},
		{`helpers: "g#(): Player": {says: "G.", value: "companies[0]"}, ` + value("g#().price"), ""},
		{`variables: v#: {says: "V.", type: "Player"}, ` + effects(`{log: "string(v#.price)"}, {set: v#: "companies[0]"}`), ""},
		{move("m#", "players") + priced + `, moves: n#: {says: "N.", like: "m#", with: [{choose: "target", from: "companies"}]}`, ""},
	}
	lines := make([]string, len(cases))
	for i, c := range cases {
		lines[i] = strings.ReplaceAll(c.entries, "#", fmt.Sprint(i))
	}
	files := variantOf1830(strings.Join(lines, "\n"))
	got := make([]string, len(cases))
	for _, d := range findings(t, files, "example.cue") {
		if d.Severity == interp.SeverityError {
			require.Equal(t, "role", d.Code, d)
			message, _, _ := strings.Cut(d.Message, " (waive")
			got[d.Line-3] += message
		}
	}
	for i, c := range cases {
		assert.Equal(t, c.want, got[i], c.entries)
	}

	titles, err := interp.Library{}.File(interp.Folder{FS: files}, "example.cue")
	require.NoError(t, err)
	_, err = titles[0].Title(interp.Setup{Players: 3})
	assert.NoError(t, err, "a stored game with such rules must open")
}

// The check is sound only if each built-in name that it takes to need a role does fail without it.
func TestBuiltInNamesNeedTheRolesThatTheyDeclare(t *testing.T) {
	g, err := sample.Extend(t, "1830", "", nil)
	require.NoError(t, err)
	samples := map[expr.Roles]string{expr.Bank: "pool", expr.Player: "players[0]",
		expr.Company: "companies[0]", expr.Private: "privates[0]"}
	for _, q := range builtin.Queries() {
		for at, needed := range q.Needs {
			for role, wrong := range samples {
				if needed == 0 || role == needed {
					continue
				}
				args := fittingArgs(q.Needs[:1+len(q.Params)], samples)
				args[at] = wrong
				cel := args[0] + "." + q.Name
				if q.Called {
					cel += "(" + strings.Join(args[1:], ", ") + ")"
				}
				assert.Contains(t, g.Value(cel), "error in the test", cel)
			}
		}
	}
	assert.True(t, slices.ContainsFunc(builtin.Queries(), func(q builtin.Query) bool { return slices.Contains(q.Needs, expr.Private) }))
}

func fittingArgs(needs []expr.Roles, samples map[expr.Roles]string) []string {
	args := []string{"players[0]", "'par'"}[:len(needs)]
	for i, role := range needs {
		if role != 0 {
			args[i] = samples[role]
		}
	}
	return args
}
