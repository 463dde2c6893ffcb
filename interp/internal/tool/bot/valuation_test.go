package bot

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
	"github.com/trestle18xx/trestle/interp/internal/tool/sample"
)

var usual = [3]int{6, 2, 2}

func TestAStakeIsALeadOverRivals(t *testing.T) {
	start := sample.Game(t, "1830")
	for shares, want := range map[[3]int]int{{6, 0, 0}: 60, {6, 2, 2}: 40, {3, 3, 3}: 0, {2, 4, 4}: -20} {
		j, company := position{shares: shares}.on(t, start)
		assert.Equal(t, want, j.stake(company), shares)
	}
}

func TestProspects(t *testing.T) {
	start := sample.Game(t, "1830")
	const rise = 80 // five cells, from $100 to $180
	for name, c := range map[string]struct {
		position
		want int
	}{
		"five runs of a lasting train": {position{usual, 0, []string{"5"}, 200, "6", 0}, 100 + rise},
		"less most of a lasting train": {position{usual, 50, []string{"4"}, 200, "4", 0}, 100 - 30 + rise},
		"less all of the next train":   {position{usual, 30, []string{"3"}, 200, "6", 0}, 100 - 60 + rise},
		"one last round":               {position{usual, 30, []string{"3"}, 200, "6", 100}, 20 + 12},
	} {
		j, company := c.on(t, start)
		assert.Equal(t, c.want, j.prospect(company), name)
	}
}

func TestWithholding(t *testing.T) {
	start := sample.Game(t, "1830")
	for name, c := range map[string]struct {
		position
		want bool
	}{
		"to replace a doomed train":        {position{usual, 400, []string{"3"}, 250, "6", 0}, true},
		"not near the end":                 {position{usual, 400, []string{"3"}, 250, "6", 300}, false},
		"not for a trifle":                 {position{usual, 0, []string{"3"}, 40, "6", 0}, false},
		"not with the money in hand":       {position{usual, 630, []string{"3"}, 250, "6", 0}, false},
		"not with a train that is to last": {position{usual, 0, []string{"5"}, 250, "6", 0}, false},
	} {
		j, company := c.on(t, start)
		withholds := j.scoreDividend(&candidate{actor: company, word: "withhold"})
		assert.Equal(t, c.want, withholds > j.scoreDividend(&candidate{actor: company, word: "payout"}), name)
	}
}

func TestLeavingACorporation(t *testing.T) {
	start := sample.Game(t, "1830")
	for name, c := range map[string]struct {
		position
		percent int
		want    bool
	}{
		"that needs a dear train":    {position{shares: usual, next: "6"}, 50, true},
		"not by too small a sale":    {position{shares: usual, next: "6"}, 40, false},
		"not with nobody to take it": {position{shares: [3]int{6, 1, 1}, next: "6"}, 60, false},
		"not for a cheap train":      {position{shares: usual, next: "3"}, 50, false},
		"before its train rusts":     {position{shares: usual, trains: []string{"3"}, earned: 200, next: "6"}, 50, true},
		"not with a lasting train":   {position{shares: usual, trains: []string{"5"}, earned: 200, next: "6"}, 50, false},
	} {
		j, company := c.on(t, start)
		sale := candidate{actor: j.player, company: company, bundle: &builtin.Bundle{Company: company, Percent: c.percent}}
		assert.Equal(t, c.want, j.scoreFreeSale(&sale, 0) > 0, name)
	}
}

func TestExtrasAreNoTrains(t *testing.T) {
	g := sample.Game(t, "1822")
	j := decision{world: g.World}
	for name, want := range map[string]bool{"P+": true, "2P": true, "L": false, "2": false, "5P": false, "E": false} {
		assert.Equal(t, want, j.isExtra(state.Train{Side: int16(find(t, g, component.DomainTrain, name))}), name)
	}
}

func TestOnlyTheFirstOwnerBuysATrainBack(t *testing.T) {
	j, _ := position{}.on(t, sample.Game(t, "1830"))
	first, second := component.FirstPlayer, component.FirstPlayer+1
	j.world.State.Entities[find(t, j.game, component.DomainCompany, "NYC")].Owner = int16(second)
	for i, buyer := range []record.ID{"PRR", "NYC", "PRR", "NYC"} {
		j.game.History = append(j.game.History,
			&record.Action{Type: "buy_train", Entity: buyer, EntityType: "corporation", Train: "2-0", Price: new(record.Number(10 + i))})
	}
	paid, taken := j.takenFor(0)
	assert.True(t, taken)
	assert.Equal(t, 13, paid)
	j.player = second
	_, taken = j.takenFor(0)
	assert.False(t, taken, "player %d had it first", first)
}

func TestTheBotKeepsALastTrain(t *testing.T) {
	v, err := sample.Extend(t, "1830", `
		replace: setup: first_round: "fair"
		rounds: fair: {says: "S.", shown: "'fair'", actor: "players[0]", steps: ["fair"]}
		steps: fair: {says: "S.", waits: true, moves: ["sell_back", "pass"]}
		moves: sell_back: {says: "S.", with: [{choose: "train", from: "company('PRR').trains"}]
			do: [{give: {what: "train", to: "pool"}}, {pay: {from: "bank", to: "company('PRR')", amount: "train.price / 2"}}]}`, nil)
	require.NoError(t, err)
	j, _ := position{shares: [3]int{3, 3, 3}, trains: []string{"5"}, next: "5"}.on(t, v.Game)
	require.NoError(t, j.game.Inspect(func() {
		options := j.everything()
		require.Equal(t, "sell_back", options[0].Move.Name)
		assert.LessOrEqual(t, j.score(new(j.read(options[0]))), -noise)
	}))
}

func TestSuccessors(t *testing.T) {
	g := sample.Game(t, "1830")
	title := g.World.Title
	var l hexCache
	l.update(title, 0, g.World.State.Board.Layout)
	for hex, want := range map[string][]string{"G5": {"7", "8", "9"}, "H10": {"57"}, "G19": {"54"}, "E5": {"59"}, "H12": nil} {
		names := map[string]bool{}
		for _, next := range l.successors(value.Index(title.Domain(component.DomainHex)[hex])) {
			names[title.Designs[next.design].Name] = true
		}
		assert.ElementsMatch(t, want, slices.Collect(maps.Keys(names)), hex)
	}
}
