package tests

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/check"
)

func TestNamesReachTheTerminalAsPlainText(t *testing.T) {
	t.Parallel()
	const odd = `X\u001b[2J\u009b\u202e\nforged` // as both CUE and JSON write it
	rules := `designer: "` + odd + `", amend: privates: SV: name: "` + odd + `"
	triggers: t: {says: "` + odd + `", on: "private_bought", do: [{log: "private.name"}]}
	values: v: {says: "` + odd + `", point: "token_cost", when: "false", value: 1}`
	title := strings.Replace(houseRules(rules), "House", `"`+odd+`"`, 1)
	game := `{"title": "` + odd + `", "players": [{"id": 1, "name": "` + odd + `"}, {"id": 2}, {"id": 3}], "actions": [
		{"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "company": "SV", "price": 20}]}`
	dir := folderWith(t, "house.cue", title, "g.json", game, "bad.json", strings.Replace(game, `"SV"`, `"`+odd+`"`, 1),
		"other/x.cue", strings.Replace(title, "designer", "\"X\u009b\u202e\\nforged\"", 1))
	succeed(t, dir, "validate", "house.cue")
	for _, line := range []string{
		"trestle replay g.json --log --defs=.", "trestle replay bad.json --defs=.", "trestle explain g.json --defs=.",
		"trestle explain g.json --json --defs=.", "trestle titles --defs=.", "trestle show house.cue", "trestle show house.cue --json",
		"trestle scenario g.json --defs=.",
		"trestle diff 1830 house.cue", "trestle playtest house.cue --games=1", "trestle selfplay house.cue", "trestle replay g.json",
		"trestle show other/x.cue", "validate . --records=.", "validate house.cue --playouts=1 --format=github",
		"validate other --format=sarif", "validate other --format=json",
	} {
		o := runLine(t, dir, line)
		text := o.stdout + o.stderr
		assert.Contains(t, text, "forged", line)
		assert.NotRegexp(t, "[\x1b\u009b\u202e]|(\n|%0A) *forged", text, line)
	}
}

func TestAnnotationsPointAtTheUsersFile(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", "\n"+houseRules(""), "games/g.json", lowBid)
	inPack := findingsOf(t, check.Error, dir, "house.cue", "--records=games")[0]
	require.Contains(t, inPack.File, "built-in/")
	annotations := runLine(t, dir, "validate . --records=games --format=github").stdout
	assert.Regexp(t, `^(::error file=house.cue,line=2,col=9,.*\(at built-in/lib/.*\n)+$`, annotations)

	var log struct {
		Runs []struct {
			Tool struct {
				Driver struct {
					Rules []struct{ ShortDescription, FullDescription, Help struct{ Text string } }
				}
			}
			Results []struct{ Locations json.RawMessage }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(runLine(t, dir, "validate . --records=games --format=sarif").stdout), &log))
	rule := log.Runs[0].Tool.Driver.Rules[0]
	assert.NotContains(t, []string{rule.ShortDescription.Text, rule.FullDescription.Text, rule.Help.Text}, "")
	assert.JSONEq(t, `[{"physicalLocation": {"artifactLocation": {"uri": "house.cue"},
		"region": {"startLine": 2, "startColumn": 9, "endLine": 2, "endColumn": 14}}}]`, string(log.Runs[0].Results[0].Locations))
}

func TestOnlyTheUsersRulesGetNotices(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "house.cue", houseRules(`values: v: {says: "V.", point: "token_cost", when: "false", value: 1}`))
	notices := succeed(t, dir, "validate", "--strict", "--playouts", "1", "--format", "github", ".")
	assert.Regexp(t, `^::notice file=house.cue,line=3,.* v never fired\n$`, notices)
}
