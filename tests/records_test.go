package tests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func parsed(t testing.TB, text string) *interp.Record {
	t.Helper()
	r, err := interp.ReadRecord(strings.NewReader(text))
	require.NoError(t, err)
	return r
}

// botRecord is a finished game of 1889 for two, with `site_rules`.
func botRecord(t *testing.T) *interp.Record {
	t.Helper()
	title, err := builtIn(t, "1889").Title(interp.Setup{Players: 2, Options: []string{"site_rules"}})
	require.NoError(t, err)
	g, err := title.NewGame(3)
	require.NoError(t, err)
	require.NoError(t, interp.NewBot(3, 0).Play(g, 5000))
	r, err := g.Record()
	require.NoError(t, err)
	return r
}

func textOf(t testing.TB, r *interp.Record) string {
	t.Helper()
	var text bytes.Buffer
	require.NoError(t, r.Write(&text))
	return text.String()
}

func lastRoute(r *interp.Record) *interp.Route {
	for _, a := range slices.Backward(r.Actions) {
		if len(a.Routes) > 0 {
			return &a.Routes[0]
		}
	}
	return nil
}

func TestWhatDoesNotFitARecordIsSaidByEveryReader(t *testing.T) {
	t.Parallel()
	whole := textOf(t, botRecord(t))
	for says, c := range map[string]struct {
		finding bool
		change  func(*interp.Record)
	}{
		`"9" is no player`:           {true, func(r *interp.Record) { r.Result["9"] = 5 }},
		"and is not in it":           {true, func(r *interp.Record) { delete(r.Result, "2") }},
		"marked finished, but":       {true, func(r *interp.Record) { r.Result, r.Actions = nil, r.Actions[:20] }},
		"says that the game ended":   {true, func(r *interp.Record) { r.Status, r.Result, r.Actions = "", nil, r.Actions[:20] }},
		"not final_train as":         {true, func(r *interp.Record) { r.EndReason = "final_train" }},
		"not manually_ended as":      {true, func(r *interp.Record) { r.EndReason, r.ManuallyEnded = "", true }},
		"marked active, but":         {true, func(r *interp.Record) { r.Status = "active" }},
		"on another version of 1889": {true, func(r *interp.Record) { r.Trestle.Digest, r.Result = "sha256:0", nil }},
		"older version of 18xx":      {false, func(r *interp.Record) { r.Settings.Pin = "abc123" }},
		`no option "retired"`:        {false, func(r *interp.Record) { r.Trestle, r.Settings.Options = nil, []interp.ID{"retired", ""} }},
		"no route that could be rebuilt": {false, func(r *interp.Record) {
			r.Trestle, lastRoute(r).Connections, lastRoute(r).Hexes = nil, nil, nil
		}},
		"could not be earned": {true, func(r *interp.Record) {
			r.Trestle.Format, r.Trestle.UncheckedRevenue, r.Result = 1, true, nil
			lastRoute(r).Connections, *lastRoute(r).Revenue = nil, 9990
		}},
	} {
		t.Run(says, func(t *testing.T) {
			t.Parallel()
			r := parsed(t, whole)
			c.change(r)
			g, err := builtIn(t, "1889").Replay(r)
			require.NoError(t, err)
			remarks := g.Review(r)
			require.Len(t, remarks, 1)
			assert.Contains(t, remarks[0].Says, says)
			assert.Equal(t, c.finding, remarks[0].Finding)

			dir := folderWith(t, "games/g.json", textOf(t, r), "1889.cue", read(t, "../defs/1889.cue"))
			for line, strict := range map[string]bool{"trestle replay games/g.json": true, "validate 1889.cue --records games": true,
				"trestle moves games/g.json": false} {
				o := runLine(t, dir, line)
				assert.Contains(t, o.stdout+o.stderr, says, line)
				assert.Equal(t, c.finding && strict, o.status != 0, line)
			}
		})
	}
}

func TestARevenueWithoutTrackIsRebuiltOrRefused(t *testing.T) {
	t.Parallel()
	d, r := builtIn(t, "1889"), botRecord(t)
	for _, a := range r.Actions {
		for i := range a.Routes {
			a.Routes[i].Connections, a.Routes[i].Nodes = nil, nil
		}
	}
	g, err := d.Replay(r)
	require.NoError(t, err)
	assert.Empty(t, g.Review(r))

	*lastRoute(r).Revenue--
	_, err = d.Replay(r)
	assert.ErrorContains(t, err, "no legal route among its `hexes` earns")
	r.Trestle, *lastRoute(r).Revenue = nil, 9990
	_, err = d.Replay(r)
	assert.ErrorContains(t, err, "not the recorded 9990")
}

func TestRecordsAreTakenAsTheSiteTakesThem(t *testing.T) {
	r := parsed(t, `{"title": "shikoku 1889", "players": {"7": "Zed false", "3.0": {"id": 3.0, "name": "Amy"}}, "result": false,
		"settings": {"seed": 17502.0, "optional_rules": false}, "status": false}`)
	assert.EqualValues(t, 17502, r.Seed())
	g, err := builtIn(t, string(r.Title)).Replay(r)
	require.NoError(t, err)
	assert.Equal(t, []interp.Player{{ID: "7", Name: "Zed false"}, {ID: "3", Name: "Amy"}}, g.Players())
	assert.Equal(t, []string{"site_rules"}, g.Title().Setup().Options)

	a := parsed(t, recordOf(`{"type": "buy_train", "price": false, "exchange": false, "routes": false, "shares": false, `+
		`"auto_actions": false}`)).Actions
	assert.Equal(t, []interp.Action{{Type: "buy_train"}}, a)

	_, err = interp.ReadRecord(strings.NewReader(`{"title": "1830", "status": "archived", "players": [{"id": 1}], "actions": []}`))
	assert.ErrorContains(t, err, "18xx.games has deleted its actions")
}

func TestNothingInARecordIsDroppedInSilence(t *testing.T) {
	const pass = `{"type": "pass", "entity": %d, "entity_type": "player", "auto_actions": [%s]}`
	d, nested := builtIn(t, "1830"), parsed(t, recordOf(fmt.Sprintf(pass, 1, fmt.Sprintf(pass, 2, `{"type": "nonsense"}`))))
	_, err := d.Replay(nested)
	assert.ErrorContains(t, err, "`auto_actions` of its own")
	require.NoError(t, json.Unmarshal([]byte(`{"format": 1}`), &nested.Trestle))
	g, err := d.Replay(nested)
	require.NoError(t, err)
	assert.Contains(t, g.Review(nested)[0].Says, "never played")

	unsuited := parsed(t, `{"title": "1858", "players": [{"id": 1}, {"id": 2}], "settings": {"optional_rules": ["quick_start_a"]}}`)
	g, err = builtIn(t, "1858").Replay(unsuited)
	require.NoError(t, err)
	assert.Contains(t, g.Review(unsuited)[0].Says, "quick_start_a of 1858 is not for 2 players")

	_, err = d.Replay(unsuited)
	assert.ErrorContains(t, err, "the record is of 1858, not of 1830")
	third, err := d.Title(interp.Setup{Players: 2, Options: []string{"optional_6_train"}})
	require.NoError(t, err)
	_, err = third.Replay(parsed(t, recordOf("")))
	assert.ErrorContains(t, err, "set up for 2 players, optional_6_train")
	replay, err := third.ReplayAnyway(parsed(t, recordOf("")))
	require.NoError(t, err)
	assert.Same(t, third, replay.Game.Title())

	plain, err := d.Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	replay, err = plain.Replay(parsed(t, recordOf("")))
	require.NoError(t, err)
	assert.Equal(t, []string{"site_rules"}, replay.Game.Title().Setup().Options)
}

func TestAGameSharesNoMemoryWithItsCaller(t *testing.T) {
	t.Parallel()
	given := botRecord(t)
	want := textOf(t, given)
	spoil := func(a interp.Action) {
		for _, n := range []*interp.Number{a.Price, a.Rotation, a.Percent} {
			if n != nil {
				*n = -1
			}
		}
		clear(a.Shares)
		for _, route := range a.Routes {
			*route.Revenue = -1
			clear(route.Connections[0])
			clear(route.Hexes)
		}
	}
	title, err := builtIn(t, "1889").Title(builtIn(t, "1889").SetupOf(given))
	require.NoError(t, err)
	g, err := title.NewGame(given.Seed())
	require.NoError(t, err)
	for _, a := range given.Actions {
		require.NoError(t, g.ApplyRecorded(a))
		spoil(a)
		spoil(g.Last())
	}
	for range 2 {
		r, err := g.Record()
		require.NoError(t, err)
		require.Equal(t, want, textOf(t, r))
		for _, a := range r.Actions {
			spoil(a)
		}
	}
}

func TestNothingIsAnErrorAndNoPanic(t *testing.T) {
	d := builtIn(t, "1830")
	title, err := d.Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	for _, call := range []func() (any, error){
		func() (any, error) { return interp.ReadRecord(nil) },
		func() (any, error) { return d.Replay(nil) },
		func() (any, error) { return d.Title(d.SetupOf(nil)) },
		func() (any, error) { return title.Replay(nil) },
		func() (any, error) { return title.ReplayAnyway(nil) },
		func() (any, error) { return interp.Library{Folders: []interp.Folder{{}}}.Find("1830") },
		func() (any, error) { return interp.Library{}.File(interp.Folder{}, "1830.cue") },
		func() (any, error) { return interp.Library{}.Scenarios(interp.Folder{}, "a.scenarios.cue") },
	} {
		_, err := call()
		assert.Error(t, err)
	}
	assert.Contains(t, interp.Library{Folders: []interp.Folder{{}}}.Names(), "1830")
}

func TestSharedRecordsThatWereMisread(t *testing.T) {
	const dir = "../../shared/cases/records"
	sharedGames(t, "*") // which skips without them
	for name, want := range map[string]string{
		"1824-kept-slot": "refuse action 252", "1824-third-token": "at F17", "false-revenue": "action 652", "india-works-resold": "",
	} {
		o := run(t, dir, "trestle", "replay", name+".json")
		assert.Contains(t, o.stderr, want)
		assert.Equal(t, want != "", o.status != 0, name)
	}
}

// BenchmarkReadRecord reads records that are costly for their size. The cost of each grows as its size does.
func BenchmarkReadRecord(b *testing.B) {
	list := func(item string, n int) string { return strings.Repeat(item+",", n-1) + item }
	for _, n := range []int{6000, 60_000} {
		for name, actions := range map[string]string{
			"undo": `{"type": "pass", "id": 1},` + list(`{"type": "pass"}`, n) + "," +
				list(`{"type": "undo", "action_id": 1}, {"type": "redo"}`, n),
			"routes": list(`{"type": "run_routes", "routes": [`+list(`{"train": 1}`, 1000)+`]}`, n/100),
			"junk":   list("["+list("0", 6000)+"]", n/100),
		} {
			text := recordOf(actions)
			b.Run(fmt.Sprintf("%s/%dKB", name, len(text)>>10), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _ = interp.ReadRecord(strings.NewReader(text))
				}
			})
		}
	}
}
