package tests

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

type fix = interp.Correction

// refereed is a game of Ann, Bob and Cy that takes corrections.
type refereed struct {
	*interp.Game
	t *testing.T
}

func startRefereed(t *testing.T, d *interp.Definition) refereed {
	title, err := d.Title(interp.Setup{Players: 3})
	require.NoError(t, err)
	g, err := title.NewRefereedGame(1,
		interp.Player{ID: "1", Name: "Ann"}, interp.Player{ID: "2", Name: "Bob"}, interp.Player{ID: "3", Name: "Cy"})
	require.NoError(t, err)
	return refereed{g, t}
}

func testTitle(t *testing.T, name string) *interp.Definition {
	d, err := interp.Library{Folders: []interp.Folder{{FS: os.DirFS("testdata")}}}.Find(name)
	require.NoError(t, err)
	return d
}

// correct makes some corrections, and gives what the last adds to the log.
func (g refereed) correct(all ...fix) (lines []string) {
	g.t.Helper()
	for _, c := range all {
		c.Reason = "why"
		logged := len(g.Log())
		require.NoError(g.t, g.Apply(c.Action()))
		lines = g.Log()[logged:]
	}
	return lines
}

func (g refereed) refuses(a interp.Action, words string) {
	g.t.Helper()
	before, err := snapshotOf(g.t, g.Game), g.Apply(a)
	assert.ErrorIs(g.t, err, interp.ErrCorrection, words)
	assert.ErrorContains(g.t, err, words)
	assert.Equal(g.t, before, snapshotOf(g.t, g.Game), words)
}

func (g refereed) state() interp.State { return snapshotOf(g.t, g.Game).state }

func (g refereed) waitsFor() string {
	s := snapshotOf(g.t, g.Game)
	return s.state.Round + " " + s.state.Acting + " " + s.position.Step
}

// floats starts a company at $100 for Ann, and gives Bob and Cy enough to float it.
func (g refereed) floats(company string) []string {
	return g.correct(fix{Kind: "certificate", What: company + "_0", To: "1"}, fix{Kind: "price", What: company, To: "100,0,6"},
		fix{Kind: "certificate", What: company + "_2", To: "2"}, fix{Kind: "certificate", What: company + "_3", To: "2"},
		fix{Kind: "certificate", What: company + "_4", To: "3"}, fix{Kind: "certificate", What: company + "_5", To: "3"})
}

var endRound = fix{Kind: "end", What: "round"}

// operating1830 waits for the PRR to lay its first tile.
func operating1830(t *testing.T) refereed {
	g := startRefereed(t, builtIn(t, "1830"))
	g.floats("PRR")
	g.correct(endRound)
	require.Equal(t, "SR 1 1 trading", g.waitsFor(), "Ann has not lost her turn")
	g.correct(endRound)
	require.Equal(t, "OR 1.1 PRR track", g.waitsFor())
	return g
}

func TestTheTitleSaysWhatFollowsACorrection(t *testing.T) {
	g := startRefereed(t, builtIn(t, "1830"))
	assert.Equal(t, []string{"The referee has the bank pay Bob $40: “why”"}, g.correct(fix{Kind: "pay", From: "bank", To: "2", Amount: 40}))
	assert.Equal(t, 840, g.state().Players["2"].Cash)
	assert.Equal(t,
		[]string{"The referee moves 10% of PRR from the IPO to Cy: “why”", "PRR floats with $1000", "  the bank pays PRR $1000"},
		g.floats("PRR"))

	alone := refereed{g.Clone(), t}
	alone.correct(fix{Kind: "certificate", What: "PRR_6", To: "2", Alone: true})
	assert.Equal(t, "1", alone.state().Companies["PRR"].President)
	assert.Contains(t, g.correct(fix{Kind: "certificate", What: "PRR_6", To: "2"}), "Bob is now president of PRR")
	assert.Contains(t, g.correct(fix{Kind: "private", What: "CA", To: "3"}), "Cy receives 10% of PRR with Camden & Amboy")

	assert.Contains(t, g.correct(fix{Kind: "train", What: "2-0", To: "PRR"}, fix{Kind: "train", What: "3-0", To: "PRR"}), "Phase 3 begins")
	alone = refereed{g.Clone(), t}
	alone.correct(fix{Kind: "phase", What: "5", Alone: true})
	assert.Equal(t, []string{"2", "3"}, alone.state().Companies["PRR"].Trains)
	assert.Equal(t, []string{"CA"}, alone.state().Players["3"].Privates)
	assert.Subset(t, g.correct(fix{Kind: "phase", What: "5"}), []string{"The 2 trains rust", "Phase 4 begins", "The privates close"})
	assert.Equal(t, []string{"3"}, g.state().Companies["PRR"].Trains)
	assert.Equal(t, "SR 1 1 trading", g.waitsFor(), "the auction has nothing left to sell")

	g.correct(fix{Kind: "phase", What: "3"}, fix{Kind: "train", What: "2-0", To: "PRR"}, fix{Kind: "private", What: "SV", To: "PRR"})
	assert.Equal(t, "3", g.state().Phase)
	assert.Equal(t, []string{"2", "3"}, g.state().Companies["PRR"].Trains)
	assert.Equal(t, []string{"SV"}, g.state().Companies["PRR"].Privates)
	g.correct(fix{Kind: "variable", What: "priority", Value: []string{"3"}})
	assert.Equal(t, "SR 1 3 trading", g.waitsFor(), "Ann had not yet moved")
	assert.NoError(t, interp.NewBot(1, 0).Play(g.Game, 100))
}

func TestARefereeChangesTheMap(t *testing.T) {
	g := operating1830(t)
	g.correct(fix{Kind: "lay", What: "14", To: "H10", Rotation: 1}, fix{Kind: "token", What: "PRR@charter", To: "H10-0"})
	assert.Equal(t, []string{"H10", "H12"}, g.state().Companies["PRR"].Tokens)
	assert.Equal(t, "OR 1.1 PRR track", g.waitsFor(), "it is not the company's own lay")
	assert.Contains(t, g.correct(fix{Kind: "lay", What: "18", To: "H10"}), "  a token of PRR is lifted from H10 (Pittsburgh)")
	g.correct(fix{Kind: "lay", What: "18", To: "H10", Rotation: 3}) // its only copy
	assert.Equal(t, map[string]string{"H10": "18/3"}, g.state().Tiles)
	g.refuses(fix{Kind: "lay", What: "18", To: "G11", Reason: "x"}.Action(), "every copy of tile 18 is on the map")
	g.correct(fix{Kind: "lift", From: "H10"}, fix{Kind: "token", What: "PRR@H12-0", To: "charter"})
	assert.Empty(t, g.state().Tiles)
	assert.Empty(t, g.state().Companies["PRR"].Tokens)

	g.correct(fix{Kind: "token", What: "B&O@charter", To: "I15-0"})
	g.floats("B&O")
	g.correct(endRound, endRound, fix{Kind: "end", What: "turn"})
	assert.Equal(t, []string{"I15"}, g.state().Companies["B&O"].Tokens, "that was its home token")
}

func TestEndingAStepGetsPastAnInterruptAndASuspendedDecision(t *testing.T) {
	g := operating1830(t)
	for _, train := range []string{"2-0", "2-1", "2-2", "2-3", "2-4"} {
		g.correct(fix{Kind: "train", What: train, To: "NYC"})
	}
	g.correct(fix{Kind: "end", What: "step"})
	require.Equal(t, "OR 1.1 NYC discard", g.waitsFor())
	g.correct(fix{Kind: "end", What: "step"})
	assert.Equal(t, "OR 1.1 PRR trains", g.waitsFor())

	g = operating1830(t)
	g.correct(fix{Kind: "lay", What: "59", To: "E11"}, fix{Kind: "rule", What: "place_home", Of: []string{"ERIE"}})
	require.Equal(t, "OR 1.1 ERIE choose_city", g.waitsFor())
	g.correct(fix{Kind: "pay", From: "PRR", To: "bank", Amount: 5})
	require.Equal(t, "OR 1.1 ERIE choose_city", g.waitsFor())
	g.refuses(fix{Kind: "lay", What: "57", To: "E11", Reason: "x"}.Action(), "a rule would then go wrong")
	g.correct(fix{Kind: "end", What: "step"})
	assert.Equal(t, "OR 1.1 PRR track", g.waitsFor())

	g = startRefereed(t, builtIn(t, "1830"))
	g.correct(fix{Kind: "private", What: "BO", To: "2"})
	require.Equal(t, "auction 2 set_par", g.waitsFor())
	g.refuses(fix{Kind: "private", What: "BO", To: "bank", Reason: "x"}.Action(), "so end the step first")
}

func TestBadCorrectionsAreToldWhyAndChangeNothing(t *testing.T) {
	g := operating1830(t)
	for fields, words := range map[string]string{
		`"kind": "bribe"`: "`kind` is one of pay, certificate",
		`"kind": "end", "what": "step", "reason": " "`:                         "needs a `reason`",
		`"kind": "end", "what": "step", "reason": "a\u001b[2J"`:                "one line of plain text",
		`"kind": "end", "what": "game"`:                                        "the step, the turn or the round",
		`"kind": "end", "what": "step", "price": 5`:                            "has no `price`",
		`"kind": "pay", "from": "bank", "amount": 5`:                           "needs `to`",
		`"kind": "pay", "from": "bank", "to": 1, "amount": -5`:                 "from 1 to",
		`"kind": "pay", "from": 1, "to": 2, "amount": 801`:                     "Ann has $800, and cannot pay $801",
		`"kind": "pay", "from": "bank", "to": "company:PRX", "amount": 5`:      `did you mean "company:PRR"`,
		`"kind": "certificate", "what": "PRR_0", "to": "player:1"`:             "Ann already has the president's 20% of PRR",
		`"kind": "certificate", "what": "PRR_9", "to": 1`:                      `no certificate "PRR_9"`,
		`"kind": "certificate", "what": "PRR_7", "to": 1, "alone": "perhaps"`:  "true or false",
		`"kind": "train", "what": "2-0", "to": 1`:                              "Ann cannot hold a train",
		`"kind": "train", "what": "2-0", "to": "PRR", "side": "3"`:             "has no side 3",
		`"kind": "token", "what": "PRR@charter", "to": "I15-0"`:                "no room left for the home token of B&O",
		`"kind": "token", "what": "NYC@charter", "to": "H12-0"`:                "is full",
		`"kind": "president", "what": "NYC", "to": 1`:                          "Ann has 0% of NYC",
		`"kind": "close", "what": "player:1"`:                                  "only a company or a private",
		`"kind": "lay", "what": "57", "to": "H10", "rotation": 6`:              "from 0 to 5",
		`"kind": "lift", "from": "H10"`:                                        "no tile has been laid",
		`"kind": "phase", "what": "2"`:                                         "already phase 2",
		`"kind": "variable", "what": "revenue", "value": "bank.cash"`:          "a whole number",
		`"kind": "variable", "what": "floated", "value": true`:                 "`of` lists the company",
		`"kind": "variable", "what": "floated", "of": ["player:1"]`:            "no company",
		`"kind": "variable", "what": "lays"`:                                   "no settable variable",
		`"kind": "rule", "what": "move_price", "of": ["PRR", "1", "1", "one"]`: "this one lists 4",
	} {
		var a interp.Action
		require.NoError(t, json.Unmarshal([]byte(`{"type": "correction", "entity": "referee", "reason": "x", `+fields+`}`), &a))
		g.refuses(a, words)
	}
	minors := startRefereed(t, builtIn(t, "18Scan"))
	minors.refuses(fix{Kind: "pay", From: "bank", To: "1", Amount: 5, Reason: "x"}.Action(), `"1" could be player:1 or company:1`)

	plain, err := g.Title().NewGame(1)
	require.NoError(t, err)
	refereed{plain, t}.refuses(fix{Kind: "end", What: "step", Reason: "x"}.Action(), "not started with corrections allowed")
}

func TestACorrectionKeepsTheInvariantsOfItsTitle(t *testing.T) {
	title, err := demoVariant(t, `
		variables: loans: {says: "The loans that are out.", type: "int"}
		invariants: ten_loans: {says: "There are ten loans.", holds: "loans <= 10"}`)
	require.NoError(t, err)
	game, err := title.NewRefereedGame(1)
	require.NoError(t, err)
	g := refereed{game, t}
	g.correct(fix{Kind: "variable", What: "loans", Value: []string{"10"}})
	g.refuses(fix{Kind: "variable", What: "loans", Value: []string{"11"}, Reason: "x"}.Action(), "There are ten loans.")
}

func TestACorrectionNeitherTellsNorUncoversASecret(t *testing.T) {
	told := func(bid string) (all []string) {
		g := startRefereed(t, testTitle(t, "Sealed"))
		g.correct(fix{Kind: "variable", What: "offer", Of: []string{"2", "Pier"}, Value: []string{bid}})
		view := viewOf(t, g.Game, "1")
		position, err := view.Position()
		require.NoError(t, err)
		tried, err := view.Try(fix{Kind: "end", What: "round", Reason: "x"}.Action())
		require.NoError(t, err)
		known, err := json.Marshal([]any{view.Log(), position, view.Correctable(), tried})
		require.NoError(t, err)
		g.refuses(fix{Kind: "private", What: "Pier", To: "1", Reason: "x"}.Action(), "what the rules keep from them")
		g.refuses(fix{Kind: "rule", What: "pay_private_income", Reason: "x"}.Action(), "could tell a secret")
		own, err := viewOf(t, g.Game, "2").Position()
		require.NoError(t, err)
		assert.Equal(t, bid, own.Notes[len(own.Notes)-1].Value)
		return append(all, string(known))
	}
	assert.Equal(t, told("17"), told("23"))
	assert.Contains(t, told("17")[0], "The referee sets “offer” for Bob and Pier Tramway, which is secret: “why”")
}

// The title has a minor, and no rule that starts one.
func TestARefereePlaysTheRulesThatATitleLacks(t *testing.T) {
	g := startRefereed(t, testTitle(t, "Bare"))
	g.correct(fix{Kind: "private", What: "Pier", To: "2"}, fix{Kind: "president", What: "M", To: "2"},
		fix{Kind: "pay", From: "bank", To: "M", Amount: 100}, fix{Kind: "train", What: "2-0", To: "M"}, endRound)
	require.Equal(t, "OR 1.1 M track", g.waitsFor())
	g.correct(fix{Kind: "lay", What: "9", To: "A3", Rotation: 1}, fix{Kind: "end", What: "step"})
	require.Equal(t, "OR 1.1 M routes", g.waitsFor())
	assert.Contains(t, g.correct(fix{Kind: "variable", What: "revenue", Value: []string{"150"}}, fix{Kind: "end", What: "step"}),
		"M splits $150 with Bob")
	g.correct(fix{Kind: "rule", What: "merge", Of: []string{"M", "SR"}})
	assert.Equal(t, "SR 2", g.state().Round)
	require.NoError(t, interp.NewBot(1, 0).Finish(g.Game))

	record, err := g.Record()
	require.NoError(t, err)
	var text bytes.Buffer
	require.NoError(t, record.Write(&text))
	dir := t.TempDir()
	write(t, dir, "bare.cue", read(t, "testdata/bare.cue"))
	write(t, dir, "on.json", text.String())
	write(t, dir, "off.json", strings.Replace(text.String(), `,"corrections":true`, "", 1))
	for command, words := range map[string]string{
		"replay on.json":         "10 of them by the referee (bank)",
		"replay --log on.json":   "The referee makes Bob president of M: “why”",
		"moves --at 5 on.json":   "M lay_tile",
		"explain --at 2 on.json": "float",
		"routes --all on.json":   "SR",
	} {
		done := run(t, dir, "trestle", append(strings.Fields(command), "--defs", ".")...)
		assert.Zero(t, done.status, done.stderr)
		assert.Contains(t, done.stdout, words)
	}
	assert.Contains(t, run(t, dir, "trestle", "replay", "off.json", "--defs", ".").stderr, "not started with corrections allowed")
}
