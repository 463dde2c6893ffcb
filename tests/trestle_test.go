package tests

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// opening is a game of 18Scan in which VR is started with 20% and the next stock turn is B's.
const opening = `{"title": "18scan", "players": [{"id": 1, "name": "A"}, {"id": 2, "name": "B"}], "actions": [
	{"id": 1, "type": "pass", "entity": 1, "entity_type": "player"},
	{"id": 2, "type": "pass", "entity": 2, "entity_type": "player"},
	{"id": 3, "type": "buy_company", "entity": 1, "entity_type": "player", "company": "Mine", "price": 150},
	{"id": 4, "type": "pass", "entity": 2, "entity_type": "player"},
	{"id": 5, "type": "par", "entity": 1, "entity_type": "player", "corporation": "NSB", "share_price": "100,2,4"}]}`

func TestEditedCopyChangesTheGame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "game.json", opening)
	original := read(t, "../defs/18scan.cue")
	edited := strings.Replace(original, "phase.name == '2' ? 20", "phase.name == '2' ? 30", 1)
	require.NotEqual(t, original, edited)
	write(t, dir, "mine/18scan.cue", edited)

	assert.Contains(t, run(t, dir, "trestle", "replay", "game.json", "--log").stdout, "NSB floats")
	for _, flags := range [][]string{{"--defs", "mine"}, {"--title", "mine/18scan.cue"}} {
		got := run(t, dir, "trestle", append([]string{"replay", "game.json", "--log"}, flags...)...)
		assert.Contains(t, got.stdout, "starts NSB")
		assert.NotContains(t, got.stdout, "NSB floats")
		assert.Zero(t, got.status, got.stderr)
	}
	assert.Contains(t, run(t, dir, "trestle", "diff", "18Scan", "mine/18scan.cue").stdout, "~ values float_by_phase\n")
}

func TestCommands(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "game.json", opening)
	write(t, dir, "illegal.json", strings.Replace(opening, `"100,2,4"`, `"82,0,0"`, 1))
	write(t, dir, "unknown.json", strings.Replace(opening, "18scan", "18Scam", 1))
	write(t, dir, "1858.cue", read(t, "../defs/1858.cue"))
	played := run(t, dir, "trestle", "selfplay", "18 SCAN", "--players", "2", "--seed", "4", "--option", "two_player_share_limit")
	require.Zero(t, played.status, played.stderr)
	write(t, dir, "played.json", played.stdout)
	write(t, dir, "disputed.json", strings.Replace(played.stdout, `"result":{"1":`, `"result":{"1":1`, 1))
	write(t, dir, "older.json", strings.Replace(played.stdout, `sha256:`, `sha256:0`, 1))

	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"replay game.json", 0, "unfinished after 5 actions, in SR 2 of phase 2, waiting for B", ""},
		{"replay game.json --trace", 0, `{"id":5,"state":{"phase":"2","round":"SR 2","acting":"2"`, ""},
		{"replay played.json", 0, "18Scan: finished after", ""},
		{"replay illegal.json", 1, "", "action 5 (1 par corporation=NSB share_price=82,0,0): A player starts a corporation"},
		{"replay disputed.json", 1, "finished", "the result differs"},
		{"replay older.json", 1, "finished", "played on another version of 18Scan"},
		{"moves older.json --at 0", 0, "bid", "warning: the record was played on another version of 18Scan"},
		{"replay unknown.json", 2, "", `did you mean "18Scan"?`},
		{"replay unknown.json", 2, "", "add --title FILE or --defs DIR"},
		{"moves game.json --at -1", 2, "", "no action -1"},
		{"explain game.json --rule float_by_phas", 2, "", `no rule "float_by_phas"`},
		{"replay absent.json", 2, "", "absent.json"},
		{"replay game.json --option open_token_sale", 2, "", `did you mean "open_token_sales"?`},
		{"replay", 2, "", "RECORD is missing"},
		{"moves game.json --at 0", 0, "1 bid price=0  (price from 0 to 780, in steps of 5)", ""},
		{"moves game.json --json", 0, `"name":"buy_shares"`, ""},
		{"moves game.json --at 9", 2, "", "no action 9"},
		{"selfplay 18Scan --players 5", 2, "", "2 to 4 players, not 5"},
		{"titles", 0, "1858 Switzerland\n", ""},
		{"show 1858.cue", 2, "", `name one, as in "1858.cue:1858"`},
		{"show 1858.cue:1858switzerland --players 2 --option robot", 0, "[other_human, option robot]", ""},
		{"show 18Scan", 0, "The president helps only a corporation that can afford no train", ""},
		{"diff 1830 1830 --option optional_6_train", 0, "~ trains 6: count 2 -> 3\n", ""},
		{"diff 18Scan 18Scan --option two_player_share_limit", 0, "~ constants holding_percent: value 60 -> 70\n", ""},
		{"diff 18Scan 18Scan --players-a 2 --players-b 3", 0, "~ setup cash: 900 -> 600\n", ""},
		{"diff 1830 1830", 0, "", "they do not differ"},
		{"explain game.json --at 5 --rule float_by_phase", 0, "-> 20  (built-in/18scan.cue:", ""},
		{"explain game.json --at 3", 0, "does pay: A pays the bank K150", ""},
		{"explain game.json --at 3 --brief", 0, "\n- A pays the bank K150.\n", ""},
		{"explain game.json --at 3 --brief --json", 0, `"topic":"payment"`, ""},
		{"scenario game.json --at 3 --name kept", 0, `scenarios: "kept": {`, ""},
		{"explain illegal.json --at 5", 1, "par_choices(company) ->", "action 5"},
		{"routes played.json --all", 0, "runs fell short", ""},
		{"routes game.json", 2, "", "not waiting for a run"},
	} {
		t.Run(c.args, func(t *testing.T) {
			t.Parallel()
			got := run(t, dir, "trestle", strings.Fields(c.args)...)
			assert.Equal(t, c.status, got.status)
			for _, stream := range [][2]string{{got.stdout, c.stdout}, {got.stderr, c.stderr}} {
				assert.Contains(t, stream[0], stream[1])
				if stream[1] == "" {
					assert.Empty(t, stream[0])
				}
			}
		})
	}
}

func TestRoutesAuditsAGame(t *testing.T) {
	t.Parallel()
	game := sharedGames(t, "rails-final")[0]
	best := map[int]int{}
	for _, line := range linesOf[traceLine](t, game, "trace") {
		if line.Best != nil {
			best[int(line.ID)] = *line.Best
		}
	}
	got := run(t, ".", "trestle", "routes", game.path(), "--all", "--json")
	require.Zero(t, got.status, got.stderr)
	var short []int
	for line := range strings.Lines(got.stdout) {
		var run struct {
			ID, Recorded, Best int
			Company            interp.ID
			Optimal            bool
		}
		require.NoError(t, json.Unmarshal([]byte(line), &run))
		assert.True(t, run.Optimal && run.Company != "" && run.Best == best[run.ID], line)
		if run.Recorded < run.Best {
			short = append(short, run.ID)
		}
	}
	assert.Equal(t, []int{96, 125, 149, 155, 158, 176, 196, 205, 215, 226, 241}, short)
}
