package tests

import (
	"bytes"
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

var everyNth = flag.Int("every", 0, "write scenarios and explanations for every `N`th action of all the real games")

// runSaved runs a scenario file as `validate` does, beside some titles of the user's.
func runSaved(t *testing.T, text []byte, folder fstest.MapFS, loaded ...*interp.Definition) interp.ScenarioResult {
	t.Helper()
	files := fstest.MapFS{"saved.scenarios.cue": {Data: text}}
	for name, file := range folder {
		files[name] = file
	}
	results, err := interp.Library{}.Scenarios(interp.Folder{FS: files}, "saved.scenarios.cue", loaded...)
	require.NoError(t, err, "%s", text)
	require.Len(t, results, 1)
	return results[0]
}

// lettered plays a record, and gives it back with the players of a scenario, so that positions can be compared whole.
func lettered(t *testing.T, title *interp.Title, r *interp.Record) (*interp.Title, *interp.Record) {
	t.Helper()
	replay, err := title.Replay(r)
	require.NoError(t, err)
	require.NoError(t, replay.Through(len(r.Actions)))
	r, err = replay.Game.Record()
	require.NoError(t, err)
	letters := map[interp.ID]interp.ID{}
	for seat, p := range r.Players {
		letter := interp.ID(rune('A' + seat))
		letters[interp.ID(p.ID)], r.Players[seat] = letter, interp.RecordPlayer{ID: interp.LooseID(letter), Name: letter}
	}
	var rename func([]interp.Action)
	rename = func(actions []interp.Action) {
		for i, a := range actions {
			if a.EntityType == "player" {
				actions[i].Entity = cmp.Or(letters[a.Entity], a.Entity)
			}
			rename(a.AutoActions)
		}
	}
	rename(r.Actions)
	return replay.Game.Title(), r
}

func byHolder(a, b interp.Holder) int {
	return cmp.Or(cmp.Compare(a.Role, b.Role), cmp.Compare(a.ID, b.ID))
}

// laidOut is all that is on the table. Of the times at which things arrived, only their order with one holder or on the market counts.
func laidOut(t *testing.T, g *interp.Game) interp.Position {
	t.Helper()
	p, err := g.Position()
	require.NoError(t, err)
	slices.SortStableFunc(p.Trains, func(a, b interp.Owned) int { return byHolder(a.Holder, b.Holder) })
	var arrivals []int
	for _, c := range p.Charters {
		if c.Cell != "" {
			arrivals = append(arrivals, c.Arrival)
		}
	}
	slices.Sort(arrivals)
	for i, c := range p.Charters {
		p.Charters[i].Arrival = -1
		if c.Cell != "" {
			p.Charters[i].Arrival = slices.Index(arrivals, c.Arrival)
		}
		slices.SortStableFunc(c.Certificates, func(a, b interp.Certificate) int { return byHolder(a.Holder, b.Holder) })
	}
	return p
}

func TestASavedScenarioIsThePositionOfItsGame(t *testing.T) {
	games := []sharedGame{"1830/real-26855", "1889/bot-3p-beginner_game-6103", "18chesapeake/real-3055", "1824/real-kk-formation",
		"1858/real-193320", "1858switzerland/bot-2p-robot-1102", "18scan/rails-bankruptcy2"}
	if all := sharedGames(t, "r*"); *everyNth > 0 {
		games = all
	}
	for _, game := range games {
		t.Run(string(game), func(t *testing.T) {
			title, r := game.open(t)
			title, r = lettered(t, title, r)
			replay, err := title.Replay(r)
			require.NoError(t, err)
			stops, setOut := []int{0, 5, 9}, 0 // within the opening auction
			for n := 14; n < len(r.Actions); n += cmp.Or(*everyNth, len(r.Actions)/6) {
				stops = append(stops, n)
			}
			for _, n := range append(stops, len(r.Actions)) {
				require.NoError(t, replay.Through(n))
				text, err := replay.Game.Scenario(interp.ScenarioOptions{})
				require.NoError(t, err, "after %d actions", n)
				result := runSaved(t, text, nil, title.Definition())
				require.Empty(t, result.Failures, "%s", text)
				require.Equal(t, laidOut(t, replay.Game), laidOut(t, result.Game), "%s", text)
				if bytes.Contains(text, []byte("{position:")) {
					setOut++
				} else if *everyNth > 0 && n > 9 {
					t.Log("from the start at", n)
				}
				if !r.Trestle.UncheckedRevenue {
					playsOnAlike(t, replay.Game.Fork(), result.Game, r.Actions[n:])
				}
			}
			assert.True(t, setOut >= len(stops)-3 || *everyNth > 0, "scripts should begin with a position")
		})
	}
}

// playsOnAlike finds any difference that the table does not show.
func playsOnAlike(t *testing.T, original, copied *interp.Game, rest []interp.Action) {
	t.Helper()
	for _, a := range rest[:min(len(rest), 150)] {
		require.NoError(t, original.ApplyRecorded(a))
		require.NoError(t, copied.ApplyRecorded(a))
	}
	require.Equal(t, laidOut(t, original), laidOut(t, copied))
}

func scenarioAt(t *testing.T, game sharedGame, id int, options interp.ScenarioOptions) string {
	t.Helper()
	sharedGames(t, "r*")
	title, r := game.open(t)
	replay, err := title.Replay(r)
	require.NoError(t, err)
	require.NoError(t, replay.Through(1+slices.IndexFunc(r.Actions, func(a interp.Action) bool { return int(a.ID) == id })))
	text, err := replay.Game.Scenario(options)
	require.NoError(t, err)
	return string(text)
}

// The variant has less money and another rule for prices, so the game's own actions soon become illegal under it.
const changedRules = `titles: Changed: {
	language: 1, extends: "1830"
	replace: setup: cash: 300
	values: leap: {says: "A payout moves the price two cells.", point: "dividend_move", when: "kind == 'payout'", value: 2}
}`

func TestASavedScenarioOutlivesAChangeOfRules(t *testing.T) {
	folder := fstest.MapFS{"changed.cue": {Data: []byte(changedRules)}}
	failure := func(options interp.ScenarioOptions) string {
		text := scenarioAt(t, "1830/real-26855", 93, options)
		require.Empty(t, runSaved(t, []byte(text), nil, builtIn(t, "1830")).Failures)
		failures := runSaved(t, []byte(strings.Replace(text, `"1830"`, `"Changed"`, 1)), folder).Failures
		require.Len(t, failures, 1)
		return failures[0].Message
	}
	assert.Regexp(t, `expected company\('.*'\).price to be \d+, but it is \d+`, failure(interp.ScenarioOptions{}))
	assert.NotContains(t, failure(interp.ScenarioOptions{From: 1}), "expected", "the whole game is refused long before its last action")
}

func TestAMistakeInAPositionIsNamed(t *testing.T) {
	const turn = `round: name: "stock", turn: of: "A", `
	for position, want := range map[string]string{
		`round: name: "stok", turn: of: "A"`:                                  `round "stok"`,
		`round: name: "stock", turn: of: "nobody"`:                            "a turn must be somebody's",
		`round: name: "stock", turn: {of: "A", finished: ["track"]}`:          `step of this round "track"`,
		turn + `holders: Z: cash: 5`:                                          `"Z"`,
		turn + `holders: pool: cash: 5`:                                       "the bank has whatever the others do not",
		turn + `holders: A: certificates: ["PRR_9"]`:                          "there is no certificate PRR_9",
		turn + `holders: {A: trains: ["2-0"], PRR: trains: ["2-0"]}`:          "2-0 is held twice",
		turn + `holders: PRR: trains: [""]`:                                   "is not an id",
		turn + `holders: PRR: president: "NYC"`:                               "a president must be a player",
		turn + `holders: PRR: shares: [20, 10]`:                               "come to 30%",
		turn + `closed: ["bank"]`:                                             "bank cannot close",
		turn + `market: ["PRR"]`:                                              "market cell",
		turn + `tiles: ["E19 57/1"]`:                                          `"57" is not of the form "57-0"`,
		turn + `tiles: ["E19 57-9/1"]`:                                        "copies of tile 57",
		turn + `tokens: "PRR 9": at: "H12-0"`:                                 `there is no token "PRR 9"`,
		turn + `tokens: "PRR 1": at: "H12-3"`:                                 "the map has no stop H12-3",
		turn + `tokens: {"PRR 1": at: "H12-0", "NYC 1": at: "H12-0"}`:         "more tokens than slots",
		turn + `extra_trains: ["2"]`:                                          "train 2",
		turn + `variables: pases: 1`:                                          `variable "pases"`,
		turn + `variables: passes: "1"`:                                       "must be of type int",
		turn + `variables: floated: true`:                                     "a table by owner",
		turn + `variables: floated: A: true`:                                  "floated",
		turn + `variables: purchases: [{certificates: [], from: "ipo"}]`:      "a bundle needs a certificate",
		turn + `variables: {priority: "A", lays: [{lay: "E19 nothing-0/1"}]}`: `tile "nothing"`,
	} {
		text := `scenarios: s: {title: "1830", players: 3, script: [{position: {` + position + `}}]}`
		failures := runSaved(t, []byte(text), nil, builtIn(t, "1830")).Failures
		if assert.NotEmpty(t, failures, position) {
			assert.Contains(t, failures[0].Message, want, position)
		}
	}
}

func TestCorrectionsAreSavedAndExplained(t *testing.T) {
	title, err := builtIn(t, "1830").Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	g, err := title.NewRefereedGame(7, []interp.Player{{ID: "9", Name: "A"}, {ID: "A", Name: "B"}, {ID: "1", Name: "C"}}...)
	require.NoError(t, err)
	for _, c := range []interp.Correction{
		{Kind: "pay", From: "bank", To: "player:9", Amount: 40},
		{Kind: "variable", What: "bid", Of: []string{"player:A", "CA"}, Value: []string{"200"}},
		{Kind: "variable", What: "traced", Value: []string{"PRR", "NYC"}},
		{Kind: "private", What: "CS", To: "player:1"},
		{Kind: "end", What: "round"},
		{Kind: "rule", What: "start_company", Of: []string{"PRR", "100,0,6", "player:A"}},
		{Kind: "certificate", What: "PRR_3", To: "player:9"},
		{Kind: "train", What: "3-1", To: "PRR"},
		{Kind: "lay", What: "57", To: "E19", Rotation: 1},
		{Kind: "token", What: "PRR@charter", To: "H12-0"},
		{Kind: "price", What: "PRR", To: "112,0,7"},
		{Kind: "close", What: "DH"},
		{Kind: "phase", What: "4"},
		{Kind: "end", What: "step"},
		{Kind: "lift", From: "E19"},
	} {
		c.Reason = `it's "wrong", see p. 3 \ 4`
		require.NoError(t, g.Apply(c.Action()), c.Kind)
		for _, from := range []int{0, 1} {
			text, err := g.Scenario(interp.ScenarioOptions{From: from})
			require.NoError(t, err)
			assert.Regexp(t, `Delete this correction.*\s+"referee correction kind=`+c.Kind, string(text))
			result := runSaved(t, text, nil, title.Definition())
			require.Empty(t, result.Failures, "%s", text)
			assert.Equal(t, g.Log()[len(g.Log())-1], result.Game.Log()[len(result.Game.Log())-1], "%s", text)
		}
		r, err := g.Record()
		require.NoError(t, err)
		why := whyAt(t, title, r, len(r.Actions))
		assert.Contains(t, why.Text, "The referee ")
		assert.Regexp(t, "is next|It is still", whyText(why))
	}
}

// Each effect is made as the game starts, so only a position can carry it into the scenario of a later turn.
func TestAPositionHoldsWhatRarerEffectsLeave(t *testing.T) {
	const rules = `titles: Rare: {
		language: 1, extends: "1830"
		variables: {
			marks: {says: "M.", type: "map(int, list(Hex))"}
			wear: {says: "W.", type: "int", per: ["train"]}
			kept: {says: "K.", type: "Network"}
		}
		triggers: odd: {says: "O.", on: "game_started", do: [
			{let: {prr: "company('PRR')", city: "hex('H12').cities[0]"}},
			{print_money: {to: "prr", amount: 70}},
			{pay: {from: "company('NYC')", to: "bank", amount: 5, overdraw: true}},
			{add_slot: "city"},
			{add_token: {to: "prr", price: 15, first: true}},
			{place_token: {token: "prr.next_token", city: "city"}},
			{reissue: {company: "company('ERIE')", shares: "[20, 10, 10, 10, 10, 10, 10, 10, 5, 5]", to: "pool"}},
			{give: {what: "depot.trains.last()", to: "prr"}},
			{give: {what: "depot.trains[7]", to: "depot", first: true}},
			{draw: lucky: "depot.trains"},
			{set: {marks: "{2: [hex('E19')]}", "lucky.wear": 3}},
			%s
		]}
	}`
	for more, setOut := range map[string]bool{"": true, `{set: kept: "reach(prr)"}`: false} {
		folder := fstest.MapFS{"rare.cue": {Data: fmt.Appendf(nil, rules, more)}}
		all, err := interp.Library{}.File(interp.Folder{FS: folder}, "rare.cue")
		require.NoError(t, err)
		title, err := all[0].Title(interp.Setup{Players: 2})
		require.NoError(t, err)
		g, err := title.NewGame(5, interp.Player{ID: "A", Name: "A"}, interp.Player{ID: "B", Name: "B"})
		require.NoError(t, err)
		for _, player := range []interp.ID{"A", "B"} {
			require.NoError(t, g.Apply(interp.Action{Type: "pass", Entity: player, EntityType: "player"}))
		}
		text, err := g.Scenario(interp.ScenarioOptions{})
		require.NoError(t, err)
		assert.Equal(t, setOut, bytes.Contains(text, []byte("{position:")), "a network has no written form\n%s", text)
		result := runSaved(t, text, folder)
		require.Empty(t, result.Failures, "%s", text)
		assert.Equal(t, laidOut(t, g), laidOut(t, result.Game))
	}
}

func TestScenarioNamesThePositionThatItCanWrite(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "game.json", `{"title": "1830", "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}], "actions": [
		{"id": 2, "type": "pass", "entity": 1, "entity_type": "player"},
		{"id": 5, "type": "bid", "entity": 2, "entity_type": "player", "company": "CS", "price": 41}]}`)
	assert.Contains(t, run(t, dir, "trestle", "scenario", "game.json").stderr, "--at 2 writes the position before it")
	assert.Contains(t, run(t, dir, "trestle", "scenario", "game.json", "--at", "4").stderr, "the last before that is 2")
	assert.Contains(t, succeed(t, dir, "trestle", "scenario", "game.json", "--at", "2"), "after action 2")
}
