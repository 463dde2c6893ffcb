package tests

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/starter"
	"github.com/trestle18xx/trestle/interp"
)

// demoFolder holds the starter title, and a variant of it named V with some entries.
func demoFolder(t testing.TB, entries string) fstest.MapFS {
	t.Helper()
	demo, err := starter.Title("18Demo")
	require.NoError(t, err)
	text := "titles: V: {language: 1, extends: \"18Demo\"\n" + entries + "\n}\n"
	if strings.Contains(entries, "lib.") {
		text = `import "` + starter.Module + `/defs/lib", ` + text
	}
	return fstest.MapFS{demo[0].Path: {Data: demo[0].Text}, "v.cue": {Data: []byte(text)}}
}

func demoVariant(t testing.TB, entries string, options ...string) (*interp.Title, error) {
	t.Helper()
	d, err := interp.Library{Folders: []interp.Folder{{FS: demoFolder(t, entries)}}}.Find("V")
	if err != nil {
		return nil, err
	}
	return d.Title(interp.Setup{Players: 3, Options: options})
}

// passesScript runs a scenario's script on a variant of the starter title.
func passesScript(t *testing.T, entries, script string, options ...string) {
	t.Helper()
	files := demoFolder(t, entries)
	listed, err := json.Marshal(append([]string{}, options...))
	require.NoError(t, err)
	files["v.scenarios.cue"] = &fstest.MapFile{Data: fmt.Appendf(nil,
		"%s\nscenarios: s: {title: \"V\", players: 3, options: %s, script: [%s]}",
		read(t, "testdata/cookbook/positions.cue"), listed, script)}
	results, err := interp.Library{}.Scenarios(interp.Folder{FS: files}, "v.scenarios.cue")
	require.NoError(t, err)
	require.Len(t, results, 1)
	assert.Zero(t, len(results[0].Failures), "%v", results[0].Failures)
}

func TestLanguage(t *testing.T) {
	const lanes = `tiles: XG: {color: "green", track: "town=revenue:10;path=a:2,b:_0;path=a:_0,b:5;future_label=label:P,color:brown"}
		tiles: XB: {color: "brown", track: "town=revenue:10;path=a:2,b:_0,a_lane:2.1;path=a:5,b:_0;path=a:2,b:4,a_lane:2.0"}
		supply: {XG: 1, XB: 1}
		amend: companies: RED: shares: [20, 10, 10, 10, 10, 10, 10, 10, 5, 5]`
	const lanesAre = `{tiles: ["B6 XG/0"], expect: {"hex('B6').lay(tile('XB'), 0).keeps_track": %t, "hex('B6').future_label": %q,
		"company('RED').share": %d}}`
	for _, c := range []struct{ name, entries, script, option string }{
		{"lanes, a tile's future label and half shares", lanes, fmt.Sprintf(lanesAre, true, "P", 10), ""},
		{"those in a game of the first release", lanes, fmt.Sprintf(lanesAre, false, "", 5), "first_release"},
		{"twenty shares", `amend: companies: RED: shares: [20, 10, 10, 10, 10, 5, 5, 5, 5, 5, 5, 5, 5]`,
			`{expect: "company('RED').shares": 20}`, ""},
		{"an option with the site's name", `options: LN_home_moved: {says: "S.", amend: companies: RED: home: "A5"}`,
			`{expect: {"option('LN_home_moved')": true, "company('RED').home": "A5"}}`, "LN_home_moved"},
		{"variables of a token, a cell and a pair", `variables: {
				flipped: {says: "S.", type: "bool", per: ["token"], resets: "round"}
				visits: {says: "S.", type: "int", per: ["cell"]}
				lease: {says: "S.", type: "int", per: ["train", "player"], value: 7}}`,
			`{arrange: [{set: {"company('RED').tokens[1].flipped": true, "par_cells[0].visits": 2, "lease(depot.trains[0], B)": 1}}]},
			{expect: {"company('RED').tokens.map(t, t.flipped)": [false, true, false], "par_cells.map(c, c.visits)": [2, 0, 0],
				"players.map(p, lease(depot.trains[0], p))": [7, 1, 7], "lease(depot.trains[1], B)": 7}},
			_open, {expect: "company('RED').tokens[1].flipped": false}`, ""},
		{"a title's own names come before newer built-in ones", `constants: borders: {says: "S.", per: "hex", type: "int", value: 3}
			variables: cells: {says: "S.", type: "int", value: 4}
			helpers: "replace(a: int, b: int, c: int): int": {says: "S.", value: "a + b + c"}`,
			`{expect: {"replace(hex('B4').borders, cells, 1)": 8, "'a-b-c'.replace('-', '+')": "a+b+c"}}`, ""},
		{"a stop that never makes a route", `amend: hexes: B2: track: "offboard=revenue:30,route:never,format:+%d;path=a:4,b:_0"`,
			`_open, _red, {tiles: ["B4 57/1"], expect: "reach(company('RED')).has_route": false},
			{tiles: ["B6 4/1"], expect: "reach(company('RED')).has_route": true}`, ""},
		{"an empty hex, and a border's colour", `hexes: "A1 A11": color: "empty"
			amend: hexes: "A3 C3": track: "border=edge:4,type:province,color:red"`,
			`{expect: {"size(hexes)": 18, "hexes.flat_map(h, h.borders).map(b, b.color)": ["red", "red"]}}`, ""},
		{"steps next to one another", `steps: {
				a: {says: "S.", after: "b", waits: false, skip: [{set: seen: "seen + 'a'"}]}
				b: {says: "S.", before: "track", waits: false, skip: [{set: seen: "seen + 'b'"}]}
				c: {says: "S.", before: "any_time", during: "operating", waits: false, skip: [{set: seen: "seen + 'c'"}]}}
			variables: seen: {says: "S.", type: "string"}`, `_open, _red, _operate, {expect: seen: "cba"}`, ""},
		{"a step that is moved", `amend: steps: privates: before: "track"`,
			`_open, _red, _phase["3"], _operate, {expect: step: "privates"}`, ""},
		{"a step that is removed", `without: ["abilities", "corporations_buy_privates"]
			packs: [lib.corporations_buy_privates]
			remove: steps: ["privates"]
			amend: moves: buy_players_private: in: ["own_turn"]`, `_open, _red, _operate, {expect: "unfinished('track')": true}`, ""},
		{"a pack that the title has already", `packs: [lib.abilities, lib.cheap_private_lays]`, `_open`, ""},
		{"a choice named company that is a corporation", `moves: pick: {says: "S.", in: ["bidding"]
			with: [{choose: "company", from: "companies"}], do: [{set: "company.operated": true}]}`,
			`"A pick company=BLUE", {expect: "company('BLUE').operated": true}`, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			passesScript(t, c.entries, c.script, strings.Fields(c.option)...)
		})
	}
}

func TestMistakesInTheLanguage(t *testing.T) {
	for _, c := range []struct{ entries, message string }{
		{`without: ["waterfall"]`, `v.cue:2:12: error: there is no pack or table "waterfall"`},
		{`points: "f(a: Compny): int": {says: "S.", value: 1}`, `v.cue:2:12: error: there is no type "Compny"`},
		{`points: "f(a: int)": {says: "S.", value: 1}`, `f needs the type of its value`},
		{`points: "f(): int": {says: "S.", gives: "int", value: 1}`, "f cannot have `gives` as well"},
		{`points: {"f(): int": {says: "S.", value: 1}, "f(a: int): int": {says: "S.", value: 1}}`, `points already has "f"`},
		{`hexes: "E5 B4": {}`, `v.cue:2:12: error: hexes already has "B4"`},
		{`steps: s: {says: "S.", after: "trak"}`, `there is no step "trak"; did you mean "track"?`},
		{`steps: s: {says: "S.", after: "track", during: "stock"}`, `the round stock has no step "track"`},
		{`steps: s: {says: "S.", after: "track", before: "token"}`, "one of `before` and `after`"},
		{`steps: {s: {says: "S.", after: "u"}, u: {says: "S.", after: "s"}}`, `no round has the step "u"`},
		{`replace: setup: market: ["60p 70x"]`, "v.cue:2:33: error: no mark has the letter x"},
		{`marks: {a: {says: "S.", letter: "x"}, b: {says: "S.", letter: "x"}}`, "the marks a and b both have the letter x"},
		{`values: v: {says: "S.", point: "operates", value: "company.marked('convert')"}`, `no market mark "convert"`},
		{`spellings: pas: action: "skip"`, `there is no move "pas"; did you mean`},
		{`moves: m: {says: "S.", with: [{choose: "type", from: "['a']"}]}`, `"type" cannot be a field of a move`},
		{`spellings: place_bid: fields: cost: "price * 2"`, "cannot be worked out from an open amount"},
		{`spellings: par: fields: hex: "cell"`, "must be of type"},
		{`amend: hexes: A3: track: "town=revenue:10,format:x"`, "a format has %d where the value goes"},
		{`amend: hexes: A3: track: "border=edge:1,type:water,color:url(x)"`, "a colour is a word"},
	} {
		t.Run(c.entries, func(t *testing.T) {
			t.Parallel()
			_, err := demoVariant(t, c.entries)
			assert.ErrorContains(t, err, c.message)
		})
	}
}

func TestShortFormsAreTheSameTitle(t *testing.T) {
	digest := func(entries string) string {
		title, err := demoVariant(t, entries)
		require.NoError(t, err)
		return title.Definition().Digest()
	}
	assert.Equal(t,
		digest(`players: {min: 2, max: 4}, hexes: {E5: {}, E7: {}}
			helpers: f: {says: "S.", takes: "a: map(int, int)", gives: "int", value: 1}`),
		digest(`hexes: "E5 E7": {}, helpers: "f(a: map(int, int)): int": {says: "S.", value: 1}`))
}

// The cases guess at syntax. Three guessed wrongly, and are put right here.
func TestTheLanguageCasesWork(t *testing.T) {
	paths, err := filepath.Glob("../../shared/cases/language/*.cue")
	require.NoError(t, err)
	if paths == nil {
		unavailable(t, "the cases in ../shared")
	}
	dir, respell := t.TempDir(), strings.NewReplacer(
		`when: "route.stops.exists(s, s.hex == hex('B12'))"`, `touches: ["hex('B12').stops"]`,
		`amount: "route.revenue / 20 * 10"`, `percent: 50, round_down: 10`,
		`"[hex('B10')]"], amount: 20`, `"[hex('B10')]"], each_stop: "stop.hex == hex('B10') && stop.has_station(company)", amount: 20`)
	for _, path := range paths {
		write(t, dir, filepath.Base(path), respell.Replace(read(t, path)))
	}
	result := run(t, dir, "validate", ".")
	assert.Zero(t, result.status, "%v", result)
}

func TestFeaturesThatMeet(t *testing.T) {
	const started = `{arrange: [{call: "start_company(company('RED'), cell('80,1,3'), A)"}, {set: set_number: 2}, %s], round: %q},`
	passesScript(t, `amend: companies: RED: shares: [20, 10, 10, 10, 10, 10, 10, 20]`,
		fmt.Sprintf(started, `{give: {what: "certificate('RED_7')", to: "B"}}`, "stock")+
			`{refuse: "A sell_shares shares=RED_0 percent=10", by: "change_for_presidency"}, "A sell_shares shares=RED_0"`)
	passesScript(t, `packs: [lib.cheap_private_lays, lib.two_lays]
		amend: constants: second_lay_fee: value: 20
		amend: privates: Ferry: data: {lays_on: ["C5", "B4"], lays_any_tile: true, usable: ["track_step"], lays_as_turn: true}`,
		fmt.Sprintf(started, `{call: "float(company('RED'))"}, {give: {what: "private('Ferry')", to: "company('RED')"}}`, "operating")+
			`"RED lay_tile hex=B4 tile=57-0 rotation=2", {arrange: [{start_phase: "phase('3')"}]},
			{refuse: "Ferry lay_tile hex=B4 tile=15-0 rotation=2", by: "second_lay_elsewhere"},
			"Ferry lay_tile hex=C5 tile=9-0 rotation=2", {expect: "company('RED').cash": 750}`)

	title, err := demoVariant(t, `moves: gift: {says: "S.", in: ["trading"], with: [{choose: "tip"}], finishes: true}
		checks: tip: {says: "S.", moves: ["gift"], limit: "tip", min: 5, max: 9}`)
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	assert.NoError(t, interp.NewBot(1, 0).Play(g, 200), "the bot fills in an open amount of any name")
}

func TestLeavingOutAPackKeepsWhatItsOptionOnlyChanged(t *testing.T) {
	const file = `
		_rich: {pack: "rich", says: "S.", options: rich: {says: "S.", replace: setup: bank: 20000}}
		titles: Rich: {language: 1, extends: "1889", packs: [_rich], replace: setup: bank: 8000}
		titles: Plain: {language: 1, extends: "Rich", without: ["rich"]}`
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"a.cue": {Data: []byte(file)}}}, "a.cue")
	require.NoError(t, err)
	title, err := all[1].Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	assert.Equal(t, 8000, title.Components().Bank)
}
