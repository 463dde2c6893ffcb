package lint_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
	"github.com/trestle18xx/trestle/interp/internal/tool/lint"
)

const manual = "../../../../docs/checks.md"

var (
	update  = flag.Bool("update", false, "write the output of each example into the manual")
	example = regexp.MustCompile("(?s)### `([a-z-]+)`\n\n([^.]+)\\..*?```cue\n(.*?)```\n\n```text\n(.*?)```")
	place   = regexp.MustCompile(`(\.cue):\d+:\d+`)
)

func variantOf1830(body string) fstest.MapFS {
	return fstest.MapFS{"example.cue": {Data: []byte("titles: Example: {\nlanguage: 1, extends: \"1830\", " +
		"players: {min: 2, max: 6}\n" + body + "\n}\n")}}
}

func shown(found interp.Diagnostics) (text string) {
	for _, d := range found {
		text += fmt.Sprintf("%s: %s [%s]\n", d.Severity, place.ReplaceAllString(d.Message, "$1"), d.Code)
	}
	return text
}

func TestManual(t *testing.T) {
	text, err := os.ReadFile(manual)
	require.NoError(t, err)
	page, levels := string(text), lint.Levels()
	for _, m := range example.FindAllStringSubmatch(page, -1) {
		code, level, input, want := m[1], m[2], m[3], m[4]
		got := shown(findings(t, variantOf1830(input), "example.cue"))
		assert.Contains(t, got, "["+code+"]")
		assert.Equal(t, levels[code], level, code)
		if *update {
			page = strings.Replace(page, m[0], strings.TrimSuffix(m[0], want+"```")+got+"```", 1)
		} else {
			assert.Equal(t, want, got, code)
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(manual, []byte(page), 0o644))
	}
	for code := range levels {
		assert.Regexp(t, "(?m)^(### |\\| (`[a-z]+`, )?)`"+code+"`", page)
	}
}

func TestSetupsAndWaivers(t *testing.T) {
	const hole = `remove: hexes: ["H6"]`
	const waiver = `waivers: lake: {code: "hole", about: ["H6"], reason: "It is a lake."}`
	for _, c := range []struct{ name, body, want string }{
		{"a waiver covers its finding", hole + "\n" + waiver, `^$`},
		{"a waiver covers nothing else", `remove: hexes: ["H6", "F14"]` + "\n" + waiver, `^warning: .*the map has no F14.*\n$`},
		{"one setup is enough to use a waiver", `options: lake: {says: "A lake.", ` + hole + "}\n" + waiver, `^$`},
		{"an option's waiver holds only with it", hole + "\n" + `options: lake: {says: "A lake.", ` + waiver + "}",
			`^warning: .*\(with no lake\).*\n$`},
		{"an error cannot be waived", `waivers: b: {code: "border", about: ["B12-B14"], reason: "No."}`, `^error: .*cannot be waived.*\n$`},
		{"a waiver needs a reason", hole + "\n" + `waivers: lake: {code: "hole", about: ["H6"], reason: " "}`,
			`^error: reason .*\[schema\]\n$`},
		{"a finding names its player counts", `variants: lake: {says: "A lake.", players: [2, 4], ` + hole + "}",
			`^warning: .*\(with 2 or 4 players\).*\n$`},
		{"a finding names its options", `variants: lake: {says: "A lake.", needs: ["optional_6_train"], players: [3], ` + hole + "}",
			`^warning: .*\(with the option optional_6_train and 3 players\).*\n$`},
		{"each missing row is reported", `replace: setup: cash: {"2": 1200, "3": 800, "4": 600}`,
			`^.*for 5 players \[missing\]\n.*for 6 players \[missing\]\n$`},
		{"a tile that one option uses is not unused",
			`tiles: X1: {color: "yellow", track: "town=revenue:10;town=revenue:10;town=revenue:10;` +
				`path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_1;path=a:4,b:_2;path=a:5,b:_2"}, supply: X1: 1
			options: towns: {says: "More towns.",
				amend: hexes: H6: {name: "Three", track: "town=revenue:0;town=revenue:0;town=revenue:0"}}`,
			`^$`},
		{"data, track and CEL mistakes show together",
			`amend: privates: SV: data: blocks: ["G16"], amend: hexes: B12: track: "twon=revenue:0"
			values: v: {says: "Free.", point: "token_cost", value: "bse"}`, `^.*\[unknown-name\]\n.*\[track\]\n.*\[cel\]\n$`},
		{"an option excludes only options", `options: a: {says: "A.", excludes: ["optional_6_trains"], replace: setup: bank: 9000}`,
			`did you mean "optional_6_train"`},
		{"a hex has one spelling", `hexes: H06: {}`, `^error: H06 is another spelling of the hex H6.*\n$`},
		{"a nested key is given once", `amend: privates: SV: data: {lay_count: 2, lay_count: 2}`,
			`^error: data has "lay_count" twice.*\n$`},
		{"a table in CEL names phases", `values: v: {says: "By phase.", point: "token_cost", value: "{'2': 10, '33': 20}[phase.name]"}`,
			`^error: there is no phase "33".*\n$`},
		{"a table in CEL has each key once", `values: v: {says: "By phase.", point: "token_cost", value: "{'2': 10, '2': 20}[phase.name]"}`,
			`key 2 twice`},
		{"a mapped list keeps its domain",
			`values: v: {says: "Free.", point: "token_cost", when: "'PRX' in companies.map(c, c.id)", value: 0}`, `did you mean "PRR"`},
		{"a closed word is checked in CEL",
			`values: v: {says: "Free.", point: "token_cost", when: "'anytime' in private('SV').usable", value: 0}`,
			`did you mean "any_time"`},
		{"a misspelt kind is one cause", `amend: companies: PRR: kind: "nationl"
			values: v: {says: "Free.", point: "token_cost", when: "company.kind == 'national'", value: 0}`,
			`^error: PRR is of the kind "nationl".*"national".*\n$`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			assert.Regexp(t, c.want, shown(findings(t, variantOf1830(c.body), "example.cue")))
		})
	}
}

func TestFindingsDoNotStopPlay(t *testing.T) {
	titles, err := interp.Library{}.File(interp.Folder{FS: variantOf1830(`amend: companies: NYC: home: "H12"`)}, "example.cue")
	require.NoError(t, err)
	require.Equal(t, interp.SeverityError, titles[0].Check()[0].Severity)
	title, err := titles[0].Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	_, err = title.NewGame(1)
	assert.NoError(t, err)
}

func TestWaiversLeaveTheDigestAlone(t *testing.T) {
	digest := func(body string) string {
		titles, err := interp.Library{}.File(interp.Folder{FS: variantOf1830(body)}, "example.cue")
		require.NoError(t, err)
		return titles[0].Digest()
	}
	assert.Equal(t, digest(""), digest(`waivers: lake: {code: "hole", about: ["H6"], reason: "It is a lake."}`))
}
