package play_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

// A round of one turn for each player, in which `A choose choice=N` runs the effects of case N.
// Whatever happens is told in the variable `story`.
const drill = `
variables: story: {says: "S.", type: "string"}
variables: per_turn: {says: "T.", type: "int", resets: "turn"}
helpers: tell: {says: "T.", takes: "word: string", do: [{set: story: "story + ' ' + word"}]}
helpers: begin: {says: "B.", do: [{set: story: "''"}]}
rounds: drill: {
	says: "R.", shown: "'Drill'", steps: ["aside", "first", "empty", "last"]
	actor: "players.after(previous).first()"
	next: [{when: "false", round: "interlude"}, {round: "stock"}]
}
rounds: interlude: {says: "I.", shown: "'Interlude'", actor: "nobody", steps: ["last"]}
triggers: tell_round: {says: "T.", on: "round_started", do: [{call: "tell(round)"}]}
steps: aside: {says: "A.", kind: "side", moves: ["whisper"]}
steps: first: {says: "F.", moves: ["try", "done"], end: [{call: "tell('ended')"}]}
steps: empty: {says: "E.", waits: "false", moves: ["done"], skip: [{call: "tell('skipped')"}]}
steps: last: {says: "L.", waits: "true", moves: ["done"]}
steps: eager: {says: "E.", waits: "true", moves: ["done"], auto: move: "done"}
triggers: last_word: {says: "L.", on: "game_ending", when: "per_turn > 0", do: [
	{call: "tell('ending')"}, {if: "per_turn == 2", end_game: "'again'"}, {if: "per_turn == 3", ask: {who: "current", steps: ["last"]}},
]}
moves: done: {says: "D.", action: "pass", finishes: true}
moves: whisper: {says: "W.", action: "bid", by: "players", do: [{call: "tell('whisper')"}]}
moves: try: {says: "T.", action: "choose", with: [{choose: "choice", type: "int", from: "range(99)"}], do: [%s]}
`

var drills = []struct {
	name, do string
	then     []string
	// story is what is told, and waiting is whose step waits at the end.
	story, waiting, fault string
}{
	{name: "a step waits until it is finished", waiting: "A first"},
	{name: "a step with nothing to wait for is skipped", then: []string{"A pass"}, story: "ended skipped", waiting: "A last"},
	{name: "the next player follows", then: []string{"A pass", "A pass"}, story: "ended skipped", waiting: "B first"},
	{name: "a side step stays open", then: []string{"A pass", "C bid"}, story: "ended skipped whisper", waiting: "A last"},
	{name: "conditions and loops",
		do:    `{each: i: "range(3)", do: [{if: "i == 1", call: "tell('one')", else: [{let: j: "2 * i"}, {call: "tell(string(j))"}]}]}`,
		story: "0 one 4", waiting: "A first"},
	{name: "one set reads the old values", do: `{set: {per_turn: "1", story: "string(per_turn)"}}`, story: "0", waiting: "A first"},
	{name: "ask suspends its list",
		do:   `{each: p: "players.without(actor)", do: [{ask: {who: "p", steps: ["last"]}}, {call: "tell(p.name)"}]}`,
		then: []string{"B pass"}, story: "B", waiting: "C last"},
	{name: "a nested turn has its own variables",
		do:   `{set: per_turn: "7"}, {turn: {who: "players[1]", steps: ["first"]}}, {call: "tell(string(per_turn))"}`,
		then: []string{"B choose choice=8", "B pass"}, story: "0 ended 7", waiting: "A first"},
	{name: "a turn's variables start afresh", do: `{call: "tell(string(per_turn))"}, {set: per_turn: "3"}`,
		then: []string{"A pass", "A pass", "B choose choice=8"}, story: "0 ended skipped 0", waiting: "B first"},
	{name: "an automatic move", do: `{ask: {who: "players[1]", steps: ["eager"]}}, {call: "tell('back')"}`,
		story: "back", waiting: "A first"},
	{name: "finishing a step", do: `{finish: "first"}`, story: "ended skipped", waiting: "A last"},
	{name: "finishing the turn", do: `{finish: "turn"}`, waiting: "B first"},
	{name: "an inserted round", do: `{insert_round: "interlude"}, {finish: "round"}`, story: "interlude stock", waiting: "A trading"},
	{name: "a turn ends when its entity closes", do: `{close: "actor"}`, waiting: "B first"},
	{name: "ending the game", do: `{end_game: "'bored'"}, {call: "tell('after')"}`, waiting: "bored"},
	{name: "effects as it ends", do: `{set: per_turn: "1"}, {end_game: "'bored'"}`, story: "ending", waiting: "bored"},
	{name: "ending it as it ends", do: `{set: per_turn: "2"}, {end_game: "'bored'"}`, story: "ending", waiting: "again"},
	{name: "asking as it ends", do: `{set: per_turn: "3"}, {end_game: "'bored'"}`, fault: "cannot wait for anyone"},
	{name: "a fault undoes the action", do: `{pay: {from: "bank", to: "actor", amount: "1"}}, {call: "tell(string(1 / per_turn))"}`,
		fault: "move try: division by zero"},
	{name: "nothing to draw", do: `{draw: x: "range(per_turn)"}`, fault: "nothing to draw"},
}

func drillGame(t *testing.T) sample.Variant {
	var effects strings.Builder
	for i, c := range drills {
		fmt.Fprintf(&effects, "{if: \"choice == %d\", do: [%s]},\n", i, c.do)
	}
	g, err := sample.Extend(t, "1830", fmt.Sprintf(drill, effects.String()), nil)
	require.NoError(t, err)
	require.NoError(t, g.Call("begin", "drill"))
	require.NoError(t, g.Call("begin", ""))
	return g
}

func waiting(g *play.Game) string {
	if g.Over() {
		return g.World.State.Ended
	}
	return g.World.Name(g.Acting()) + " " + g.WaitingStep().Name
}

func TestTurnsAndEffectLists(t *testing.T) {
	start := drillGame(t)
	for i, c := range drills {
		t.Run(c.name, func(t *testing.T) {
			g := start.Copy(t)
			err := g.Act(fmt.Sprint("A choose choice=", i))
			if c.fault != "" {
				require.ErrorContains(t, err, c.fault)
				requireSameGame(t, start.Game, g.Game)
				return
			}
			require.NoError(t, err)
			for _, action := range c.then {
				require.NoError(t, g.Act(action))
			}
			assert.Equal(t, c.story, strings.TrimSpace(g.Value("story")))
			assert.Equal(t, c.waiting, waiting(g.Game))
		})
	}
}

func requireSameGame(t *testing.T, want, got *play.Game) {
	require.True(t, assert.ObjectsAreEqual(want.World.State, got.World.State), "the state has changed")
	require.Equal(t, want.Lines(play.Referee), got.Lines(play.Referee))
	require.Len(t, got.History, len(want.History))
}

func TestAnUnknownInstructionIsABug(t *testing.T) {
	start := drillGame(t)
	g := start.Copy(t)
	for _, m := range g.Rules.Book.Moves {
		if m.Name == "whisper" {
			m.Do.Ops[0].Code = 200
		}
	}
	var bug *rules.Bug
	require.ErrorAs(t, g.Act("A bid"), &bug)
	assert.Equal(t, "unknown instruction 200", bug.Cause)
	requireSameGame(t, start.Game, g.Game)
}

func TestAnEndedContextChangesNothing(t *testing.T) {
	start := drillGame(t)
	g := start.Copy(t)
	ctx, cancel := context.WithCancel(t.Context())
	g.Rules.Context = ctx
	cancel()
	require.ErrorIs(t, g.Act("A pass"), context.Canceled)
	requireSameGame(t, start.Game, g.Game)
}
