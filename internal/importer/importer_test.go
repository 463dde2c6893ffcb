package importer

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/trestle18xx/trestle/interp"
)

var (
	update = flag.Bool("update", false, "rewrite testdata/everything.golden")
	spoilt = flag.Int("spoilt", 10, "how many spoilt files to import")
)

func everything(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/everything.json")
	require.NoError(t, err)
	return data
}

// playable imports a file, and has the bot begin a game of the result.
func playable(t *testing.T, data []byte, options Options, actions int) (Title, *interp.Title) {
	t.Helper()
	imported, err := Import(data, options)
	require.NoError(t, err)
	for _, d := range imported.Findings {
		require.Equal(t, interp.SeverityWarning, d.Severity, "%s", d)
	}
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"a.cue": {Data: imported.File.Text}}}, "a.cue")
	require.NoError(t, err)
	title, err := all[0].Title(interp.Setup{Players: all[0].Info().MaxPlayers})
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	require.NoError(t, interp.NewBot(1, 20).Play(g, actions))
	return imported, title
}

func TestEveryPartOfTheFormat(t *testing.T) {
	t.Parallel()
	imported, _ := playable(t, everything(t), Options{}, 300)
	const golden = "testdata/everything.golden"
	if *update {
		require.NoError(t, os.WriteFile(golden, imported.File.Text, 0o666))
	}
	want, err := os.ReadFile(golden)
	require.NoError(t, err)
	assert.Equal(t, string(want), string(imported.File.Text))
}

func TestAnotherMap(t *testing.T) {
	t.Parallel()
	_, title := playable(t, everything(t), Options{Map: "large"}, 0)
	stops := map[string]int{}
	for _, h := range title.Components().Hexes {
		stops[h.ID] = len(h.Printed.Stops)
	}
	assert.Equal(t, map[string]int{"A1": 1, "A3": 1, "A5": 1, "B2": 1, "B4": 0, "C3": 0, "C5": 1, "C7": 1, "D2": 1, "D4": 1}, stops)
	_, err := Import(everything(t), Options{Map: "3"})
	assert.ErrorContains(t, err, "it has 1 (Small), 2 (Large)")
}

func TestAnEmptyGameHasStandIns(t *testing.T) {
	t.Parallel()
	imported, _ := playable(t, []byte(`{"info": {}}`), Options{Untitled: "sketch"}, 150)
	assert.Equal(t, "sketch.cue", imported.File.Path)
	for _, part := range []string{"map", "market", "yellow tiles", "trains", "phases", "companies", "player counts"} {
		assert.Contains(t, said(imported.Report), "The file has no "+part)
	}
}

func TestAbilitiesWhereNoCorporationBuysPrivates(t *testing.T) {
	t.Parallel()
	imported, _ := playable(t, []byte(`{"info": {},
		"privates": [{"abilities": [{"type": "blocks_hexes", "hexes": ["A1"]}]}]}`), Options{}, 10)
	assert.Contains(t, said(imported.Report), "No phase lets corporations buy privates")
}

func TestWhatOlderAndUnfinishedFilesSay(t *testing.T) {
	t.Parallel()
	imported, _ := playable(t, []byte(`{"info": {"currency": "GBP"},
		"players": [{"number": 2, "capital": 600, "certLimit": 18}, {"number": 3}],
		"tiles": {"5": 1, "5|3": 2, "53": 3},
		"trains": [{"name": "2", "price": 80, "info": [{"note": "Rusted by 4"}]},
			{"name": "3", "color": "green", "description": "Rusts on 9"}, {"name": "4", "info": [{"note": "Permanent"}]},
			{"name": "5+5E", "available": "4", "description": "Earns double."}, {"name": "2", "price": 500}],
		"phases": [{"name": "2", "tiles": "yellow"}, {"name": "3", "tiles": "green"}, {"name": "4", "tiles": "green"},
			{"name": "5+5E", "tiles": "brown"}, {"name": "8", "tiles": "brown"}, {"name": "9b", "tiles": "green"}],
		"privates": [{"name": "Duo", "players": "2 Player"}, {"name": "Crowd", "players": "3+"}],
		"companies": [{"abbrev": "AB"}],
		"map": {"hexes": [{"hexes": ["A1"], "cities": [{"companies": ["AB"]}]}, {"hexes": ["B2"], "companies": [{"label": "AB"}]},
			{"hexes": ["A3"], "color": "offboard", "track": [{"side": 1}], "offBoardRevenue": {"revenues": [
				{"color": "white", "cost": 10, "phase": 2}, {"color": "black", "cost": 40, "phase": "5+5E"}]}},
			{"hexes": ["B4"], "color": "offboard", "track": [{"side": 1}], "offBoardRevenue": {"revenues": [
				{"color": "white", "cost": 10, "phase": 2}, {"color": "black", "cost": 40, "phase": 4}]}}]}}`), Options{}, 0)
	for _, want := range []string{`"£#"`, `"3": 400`, `"3": 12`, `"5.3": 2`, `"53": 3`, `rusts_on: ["4"]`, "yellow_10|brown_40",
		`players: [2], remove: privates: ["CROWD"]`, `players: [3], remove: privates: ["DUO"]`} {
		assert.Contains(t, strings.ToUpper(string(imported.File.Text)), strings.ToUpper(want))
	}
	left := said(Report{ToWrite: imported.Report.ToWrite})
	for _, want := range []string{"Train 3: Its card says that it is rusted by 9", "Train 5+5E: Part of its name", "Earns double",
		"- B4: The value for phase 4 holds from the first green", "B2: It is marked for a company", "Phase 9b: No train of its own"} {
		assert.Contains(t, left, want)
	}
	for _, never := range []string{"Permanent", "Rusted by 4", "Train 2.2: Its name", "so the first 3 train starts it"} {
		assert.NotContains(t, left+said(Report{Assumed: imported.Report.Assumed}), never)
	}
}

func TestGrantedTrainsAndAPlainRoundTrack(t *testing.T) {
	t.Parallel()
	imported, _ := playable(t, []byte(`{"info": {},
		"trains": [{"name": "2", "description": "For the minor"}, {"name": "2: Short Line"}, {"name": "2", "price": 80, "quantity": 7},
			{"name": "3/5", "price": 160}, {"name": "4", "price": 180}],
		"phases": [{"name": "I", "train": "2", "tiles": "yellow"}, {"name": "II", "train": "3/5 or 4", "tiles": "brown", "rust": "2"}],
		"rounds": [{"name": "OR2", "color": "gray"}, {"name": "OR1", "color": "gray"}]}`), Options{}, 0)
	text := string(imported.File.Text)
	assert.Contains(t, text, `"2": {order: 1, count: 7, price: 80, distance: 2, rusts_on: ["3/5"]}`)
	assert.Equal(t, 2, strings.Count(text, "operating_rounds: 2"))
	for _, want := range []string{"not in the depot (name 2, description For the minor)", "The 3/5 and 4 trains are sides of one card"} {
		assert.Contains(t, said(imported.Report), want)
	}
}

func TestAGameWithAnEndlessBankEnds(t *testing.T) {
	t.Parallel()
	_, title := playable(t, []byte(`{"info": {}, "bank": "∞", "trains": [{"name": "2", "quantity": 2}, {"name": "3"}]}`), Options{}, 0)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	require.NoError(t, interp.NewBot(1, 0).Finish(g))
	assert.Equal(t, "last_phase", g.EndReason())
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	const odd = `a "b" \(1+1) \n """ // {x} */ #'`
	text, _ := json.Marshal(odd)
	imported, title := playable(t, []byte(strings.ReplaceAll(`{"info": {"title": "../../lib/x.cue\n}", "designer": ODD}, ODD: ODD,
		"companies": [{"abbrev": "lib", "name": ODD}, {"abbrev": "bank", "name": "\u001b[2J\u202e"}],
		"privates": [{"name": ODD, "description": ODD}], "trains": [{"name": ODD}], "tiles": {ODD: {"tile": "9"}},
		"map": {"hexes": [{"hexes": ["A1"], "cities": [{"name": ODD, "groups": [ODD]}], "icons": [ODD], "labels": [ODD]}]}}`,
		"ODD", string(text))), Options{}, 20)
	box := title.Components()
	assert.Equal(t, []string{odd, odd, odd, odd},
		[]string{title.Definition().Info().Designer, box.Companies[0].Name, box.Privates[0].Says, box.Hexes[0].Name})
	assert.Equal(t, "lib-x-cue.cue", imported.File.Path)
	assert.NotContains(t, string(imported.File.Text)+said(imported.Report), "\x1b")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const clean = "{\"info\": {\"title\": \"Zürich\"},\n\"bank\": 900}\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	require.NoError(t, err)
	for _, saved := range []string{"\ufeff" + clean, wide, strings.ReplaceAll(clean, "900", "9.0e2"),
		strings.ReplaceAll(clean, "ü", "u\u0308")} {
		assert.Equal(t, "info title Zürich, bank 900", reading(t, saved).root.String())
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	hexes := func(letter string) string {
		var all []string
		for n := range 900 {
			all = append(all, fmt.Sprintf(`"%s%d"`, letter, n))
		}
		return `{"hexes": [` + strings.Join(all, ",") + `]}`
	}
	for text, want := range map[string]string{
		"":                                      "is empty",
		"<!DOCTYPE html>":                       "web page",
		`{"info": {"title": "A"`:                "cut short",
		"{\n  \"bank\": 1,\n}":                  "line 3, column 1 is not JSON: the comma",
		"{“info”: {}}":                          "curly quotes",
		"{} // to do":                           "no comments",
		`[1, 2]`:                                "not a game of 18xx Maker",
		`null`:                                  "not a game of 18xx Maker",
		`{"actions": [{}]}`:                     "`trestle replay` reads it",
		strings.Repeat(" ", 9e6):                "larger than 8 MB",
		"[" + strings.Repeat("1,", 2000) + "1]": "more than 2000 entries",
		strings.Repeat("[", 99) + strings.Repeat("]", 99):                                "nested",
		`{"map": {"hexes": [` + hexes("A") + "," + hexes("B") + "," + hexes("C") + `]}}`: "2700 hexes",
	} {
		_, err := Import([]byte(text), Options{})
		assert.ErrorContains(t, err, want)
	}
}

// spoil drops some values of a JSON document, and puts in the place of others what does not belong there.
func spoil(value any, r *rand.Rand, odds int) any {
	if r.IntN(odds) == 0 {
		wrong := []any{nil, nil, nil, 0, 1, 2, -5, 2.5, 1e30, true, "", "∞", "3/4", "D", "3", "B2", "SL", "x;y", []any{}, map[string]any{},
			[]any{value, value}}
		return wrong[r.IntN(len(wrong))]
	}
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = spoil(value[i], r, odds)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			value[key] = spoil(value[key], r, odds)
		}
	}
	return value
}

func TestASpoiltFileStillPlays(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*spoilt) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			var game map[string]any
			require.NoError(t, json.Unmarshal(everything(t), &game))
			r := rand.New(rand.NewPCG(seed, 1))
			for _, key := range slices.Sorted(maps.Keys(game)) {
				game[key] = spoil(game[key], r, 6+int(seed%5)*6)
			}
			data, err := json.Marshal(game)
			require.NoError(t, err)
			playable(t, data, Options{}, 80)
		})
	}
}
