package tests

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func copies(n int, fields string) (text string) {
	for i := range n {
		text += fmt.Sprintf("bonuses: b%d: {says: \"B.\", %s}\n", i, fields)
	}
	return text
}

// RED runs a 3 from Ashby to Midway for 30, and then a 2 from the West to Ashby for 50.
func TestWhatEachRouteEarns(t *testing.T) {
	t.Parallel()
	const watch = `
variables: earned: {says: "E.", type: "list(int)"}
variables: routes_seen: {says: "S.", type: "bool"}
triggers: watch: {says: "W.", after: "run_routes", do: [{set: {
	earned: "run.routes.map(r, r.revenue)"
	routes_seen: "run.routes.map(r, r.train.id) == ['3-0', '2-0'] && run.routes[1].stops == hex('B2').stops + hex('B4').stops && " +
		"run.routes[0].hexes == [hex('B4'), hex('B6')] && run.routes[0].subsidy == 0"
}}]}
`
	const one = `bonuses: one: {says: "O.", per: "one_route", `
	for _, c := range []struct{ name, entries, earned, fault string }{
		{name: "a tie goes to the last route", entries: one + `each_stop: true, amount: 10}`, earned: "[30, 70]"},
		{name: "or by its string", entries: one + `each_stop: true, amount: 10, tie: "train.id"}`, earned: "[50, 50]"},
		{name: "the richest route gets a share", entries: one + `percent: 50, round_down: 10}`, earned: "[30, 70]"},
		{name: "a loss is rounded down too", entries: one + `percent: -50, round_down: 10}`, earned: "[10, 50]"},
		{name: "only a liable train bears a loss", entries: one + `percent: -100, when: "train.id == '2-0'"}`, earned: "[30, 0]"},
		{name: "the poorest loses its bonuses", entries: one + "percent: -100}\n" + copies(1, `percent: 10`), earned: "[0, 55]"},
		{name: "a share is of the amounts too", entries: `bonuses: a: {says: "A.", percent: 50}` + "\n" + copies(1, `amount: 10`),
			earned: "[60, 90]"},
		{name: "many bonuses", entries: copies(100, `touches: ["[hex('B6')]"], amount: 1`), earned: "[130, 50]"},
		{name: "many that are not on offer", entries: copies(40, `per: "run", when: false, amount: 1`), earned: "[30, 50]"},
		{name: "a title's own names", earned: "[37, 50]", entries: `
			for n, v in {train: 1, stop: 2, route: 4} {constants: (n): {says: "C.", type: "int", value: v}}
			` + copies(1, `per: "run", amount: "train + stop + route"`)},
		{name: "too many for the run", entries: copies(35, `per: "run", amount: 1`), fault: "which is 3 over the limit of 32"},
		{name: "too many lists", entries: copies(22, `per: "run", touches: ["hexes", "hexes", "hexes"], amount: 1`),
			fault: "which is 2 over the limit of 64"},
		{name: "too many paid lists", entries: copies(11, `paid: true, touches: ["hexes"], amount: 1`), fault: "1 over the limit of 10"},
		{name: "too great a loss", entries: copies(1, `percent: -101`), fault: "must be from -100 to 1000"},
		{name: "a paid loss", entries: copies(1, `paid: true, amount: -1`), fault: "a `paid` bonus cannot be negative"},
		{name: "a loss for some routes", entries: one + `touches: ["hexes"], amount: -1}`, fault: "cannot be negative if it has `touches`"},
	} {
		t.Run(c.name, func(t *testing.T) {
			failures := playRed(t, demoFolder(t, watch+c.entries), `"RED run_routes route=3-0:B4-B6 route=2-0:B2-B4", `+
				`{expect: {routes_seen: true, earned: "`+c.earned+`"}}`)
			if c.fault == "" {
				assert.Empty(t, failures)
			} else {
				assert.Contains(t, failures, c.fault)
			}
		})
	}
}

// playRed gives RED a 2 and a 3 on straight track, and returns what goes wrong with some directions at its run.
func playRed(t *testing.T, files fstest.MapFS, directions string) (failures string) {
	name := "red" + interp.ScenarioSuffix
	positions := read(t, "testdata/cookbook/positions.cue")
	files[name] = &fstest.MapFile{Data: []byte(positions + `scenarios: red: {title: "V", players: 3, script: [
		_open, _red, _line, _train["RED 2"], _train["RED 3"], _operate, _at.routes, ` + directions + `]}`)}
	results, err := interp.Library{}.Scenarios(interp.Folder{FS: files}, name)
	require.NoError(t, err)
	require.Len(t, results, 1)
	for _, failure := range results[0].Failures {
		failures += failure.Message
	}
	return failures
}

func TestAListOfStopsIsNotMetByPassingTheirHex(t *testing.T) {
	t.Parallel()
	for list, revenue := range map[string]int{"hex('C3').stops": 60, "[hex('C3')]": 160} {
		files := demoFolder(t, `amend: hexes: C3: {color: "gray", track: "city=revenue:10;path=a:4,b:_0;path=a:2,b:3"}
			`+copies(1, fmt.Sprintf(`touches: [%q], amount: 100`, list)))
		const run = `{tiles: ["B4 14/0"]}, "RED run_routes route=2-0:B2-C3-B4", {expect: revenue: %d}`
		assert.Empty(t, playRed(t, files, fmt.Sprintf(run, revenue)))
	}
}

// The bot records what the search found, and replay judges it: from its track, and then from its revenue alone.
func TestTheJudgeAcceptsWhatTheSearchFinds(t *testing.T) {
	t.Parallel()
	files := demoFolder(t, `
		amend: trains: "3": distance: [{stops: ["city", "town", "offboard"], visit: 4, pay: 3, multiplier: 2}]
		routes: {
			port: {says: "P.", touches: ["[hex('B12')]"], count: true, min: 3}
			first: {says: "F.", paid_first: "stop.kind == 'offboard'"}
			express: {says: "E.", when: "train.type.name == '4'", separate_track: true}
			local: {says: "L.", when: "train.type.name == '2'", exclusive: "stop.kind == 'town'"}
		}
		bonuses: {
			half: {says: "H.", touches: ["hex('B2').stops"], percent: 50, round_down: 10}
			stations: {says: "S.", paid: true, each_stop: "stop.has_station(company)", amount: 20}
			mines: {says: "M.", each_hex: "hex in [hex('C5'), hex('B10')]", amount: 10}
			mail: {says: "M.", per: "one_route", each_stop: true, amount: 10, tie: "train.id"}
			toll: {says: "T.", per: "one_route", percent: -50}
		}`)
	d, err := interp.Library{Folders: []interp.Folder{{FS: files}}}.Find("V")
	require.NoError(t, err)
	title, err := d.Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	shared := 0
	for seed := range int64(4) {
		g, err := title.NewGame(seed)
		require.NoError(t, err)
		require.NoError(t, interp.NewBot(seed, 10).Finish(g))
		r, err := g.Record()
		require.NoError(t, err)
		_, err = d.Replay(r)
		require.NoError(t, err)
		for _, a := range r.Actions {
			shared += max(0, len(a.Routes)-1)
			for i := range a.Routes {
				a.Routes[i].Connections, a.Routes[i].Nodes = nil, nil
			}
		}
		_, err = d.Replay(r)
		assert.NoError(t, err)
	}
	assert.Positive(t, shared, "some run has several routes")
}
