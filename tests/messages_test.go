package tests

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// beforeRun plays a bot game up to the first run that earns something, and gives that run.
func beforeRun(t *testing.T, d *interp.Definition) (*interp.Game, interp.Action) {
	title, err := d.Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	g, err := title.NewGame(1)
	require.NoError(t, err)
	for bot := interp.NewBot(1, 0); ; {
		a, err := bot.Choose(g)
		require.NoError(t, err)
		if revenueOf(a) > 0 {
			return g, a
		}
		require.NoError(t, g.Apply(a))
	}
}

func TestAWrongRevenueOpensWithTheRevenue(t *testing.T) {
	t.Parallel()
	g, a := beforeRun(t, builtIn(t, "1889"))
	earned := *a.Routes[0].Revenue
	a.Routes[0].Revenue = new(earned + 30)
	var refusal *interp.Refusal
	require.ErrorAs(t, g.Apply(a), &refusal)
	opening := fmt.Sprintf("^Train %s earns %d, not the recorded %d; its stops are worth ", a.Routes[0].Train, earned, earned+30)
	assert.Regexp(t, opening, refusal.Error())
	assert.Contains(t, refusal.Error(), refusal.Rule.Says)
	total := 0
	for _, stop := range regexp.MustCompile(`(\d+) at (\w+)`).FindAllStringSubmatch(refusal.Detail, -1) {
		worth, err := strconv.Atoi(stop[1])
		require.NoError(t, err)
		total += worth
		assert.Contains(t, a.Routes[0].Hexes, stop[2])
	}
	assert.EqualValues(t, earned, total)
}

func TestAWaitIsExplainedWithoutASearchForRoutes(t *testing.T) {
	t.Parallel()
	g, _ := beforeRun(t, builtIn(t, "1889"))
	record, err := g.Record()
	require.NoError(t, err)
	// Any search would value a stop, and so fail.
	d := variantOf(t, "1889", `values: unvalued: {says: "U.", point: "stop_value", value: "base / 0"}`)
	title, err := d.Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	replay, err := title.ReplayAnyway(record)
	require.NoError(t, err)
	require.NoError(t, replay.Through(len(record.Actions)))
	_, err = replay.Game.Moves()
	require.ErrorContains(t, err, "division by zero")

	const causes = "; what is still open is run_routes.*; the step is held open by its own `waits` \\(.*cue:\\d+:\\d+\\)"
	assert.Regexp(t, "takes no pass from Player 1"+causes,
		replay.Game.Apply(interp.Action{Type: "pass", Entity: "1", EntityType: "player"}))
	record.Status = "finished"
	assert.Regexp(t, `the game is not over: it is waiting for \w+ at the step routes of OR \d\.\d`+causes, replay.Game.Disputes(record))
}

func TestImpliedPassesNameTheWaitThatCannotBePassed(t *testing.T) {
	t.Parallel()
	d := variantOf(t, "1830", `replace: setup: first_round: "queue"
		rounds: queue: {says: "R.", shown: "'Queue'", actor: "players[0]", steps: ["dawdle", "decide"], next: [{round: "stock"}]}
		steps: dawdle: {says: "S.", waits: true, moves: ["pass"]}
		steps: decide: {says: "S.", moves: ["nod"]}
		moves: nod: {says: "M.", action: "choose"}`)
	for _, round := range []string{"Queue", "SR 1"} {
		record, err := interp.ReadRecord(strings.NewReader(`{"title": "Variant", "settings": {"implied_passes": true},
			"players": [{"id": 1, "name": "A"}, {"id": 2, "name": "B"}],
			"actions": [{"id": 1, "type": "bid", "entity": 2, "entity_type": "player", "round": "` + round + `"}]}`))
		require.NoError(t, err)
		_, err = d.Replay(record)
		assert.ErrorContains(t, err, "what is still open is nod; the step waits while any of its moves but a pass is legal. (step decide,")
	}
}

func TestReplayAgainstATrace(t *testing.T) {
	t.Parallel()
	game, dir := sharedGames(t, "real-189232")[0], t.TempDir()
	against := func(path string) outcome { return run(t, ".", "trestle", "replay", game.path(), "--against", path) }
	_, record := game.open(t)
	agreed := outcome{stdout: fmt.Sprintf("all %d states agree with the trace\n", len(record.Actions)+1)}
	assert.Equal(t, agreed, against(game.beside("trace")))
	assert.Equal(t, agreed, against(write(t, dir, "own.jsonl", run(t, ".", "trestle", "replay", game.path(), "--trace").stdout)))

	packed, err := gzip.NewReader(strings.NewReader(read(t, game.beside("trace"))))
	require.NoError(t, err)
	text, err := io.ReadAll(packed)
	require.NoError(t, err)
	lines, wrong := strings.Split(string(text), "\n"), record.Actions[9]
	lines[10] = fmt.Sprintf(`{"id": %d, "expect": {"bank": 1, "phase": "\u001b"}}`, wrong.ID)
	got := against(write(t, dir, "wrong.jsonl", strings.Join(lines, "\n")))
	assert.Equal(t, 1, got.status)
	assert.Regexp(t, "^"+regexp.QuoteMeta(fmt.Sprintf("the state after action %d (%s) differs from the trace:\n", wrong.ID, wrong))+
		`  bank is \d+, and the trace has 1\n  phase is "2", and the trace has "\\x1b"\n$`, got.stdout)

	for path, message := range map[string]string{
		write(t, dir, "short.jsonl", strings.Join(lines[:5], "\n")): "has 5 states, and the record needs",
		write(t, dir, "page.jsonl", "<html>"):                       "page.jsonl:1: this is not a whole JSON object",
		"absent.jsonl":                                              "absent.jsonl",
	} {
		got := against(path)
		assert.Equal(t, 2, got.status, path)
		assert.Contains(t, got.stderr, message)
	}
}

func TestMovesPrintsEachOnce(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	title := write(t, dir, "twice.cue", `titles: Twice: {language: 1, extends: "1830", players: {min: 2, max: 2}
		replace: setup: first_round: "queue"
		rounds: queue: {says: "R.", shown: "'Queue'", actor: "players[0]", steps: ["aside", "decide"], next: [{round: "stock"}]}
		steps: aside: {says: "S.", kind: "side", moves: ["nod"]}
		steps: decide: {says: "S.", moves: ["nod", "assent", "pass"]}
		moves: nod: {says: "M.", action: "choose"}
		moves: assent: {says: "M.", action: "choose"}}`)
	record := write(t, dir, "game.json", `{"title": "Twice", "players": [{"id": 1, "name": "A"}, {"id": 2, "name": "B"}]}`)
	assert.Equal(t, outcome{stdout: "1 choose\n1 pass\n"}, run(t, dir, "trestle", "moves", record, "--title", title))
	var moves []interp.Move
	require.NoError(t, json.Unmarshal([]byte(run(t, dir, "trestle", "moves", record, "--title", title, "--json").stdout), &moves))
	assert.True(t, slices.EqualFunc(moves, []string{"nod", "pass"}, func(m interp.Move, name string) bool { return m.Name == name }), moves)
}

func TestANewcomersSlipsSayWhatWasMeant(t *testing.T) {
	t.Parallel()
	value := func(when string) string {
		return `values: x: {says: "X.", point: "token_cost", value: 0, when: "` + when + `"}`
	}
	const tenth = `, phases: "10": {order: 9, train_limit: 2, tiles: [], operating_rounds: 1}`
	for _, c := range []struct{ rules, want string }{
		{value("company == PRR"), "the company is written company('PRR')"},
		{value("company == 'PRR'"), "compare its .id with 'PRR'"},
		{value("phase == 2"), "compare its .name with '2'"},
		{value("phase.name >= '3'") + tenth, "use from_phase"},
		{`bonuses: x: {says: "X.", touches: ["hex('A9')"], amount: 20}`, "put it in [ ] to make a list"},
		{`triggers: x: {says: "X.", on: "set_ended", do: [{end_game: "time"}]}`, "the word itself is written 'time'"},
		{`triggers: x: {says: "X.", on: "floated", do: []}`, `did you mean "company_floated"?`},
		{`amend: privates: SV: data: token_hexes: ["A9"]`, "lib.private_tokens has one"},
		{`constants: x: {says: "X.", type: "int"}, amend: constants: x: value: 1`, `Variant gives "x" in constants itself`},
	} {
		assert.Contains(t, variantOf(t, "1830", c.rules).Check().Error(), c.want)
	}
}
