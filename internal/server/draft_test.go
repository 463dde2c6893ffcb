package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
	"github.com/trestle18xx/trestle/interp"
)

const drafters = 5

var draftCards = []interp.ID{"MS", "BIG4", "C&WI", "MAIL", "TBC", "MPC", "SC", "LSL", "MC", "O&I", "BT", "LM", "Pass (1)", "Pass (5)"}

// draft starts a game of 1846, whose creator has the first seat. The last seat picks first.
func (h host) draft(seed int) hostedGame {
	h.t.Helper()
	request := fmt.Sprintf(`{"title": "1846", "seed": %d, "seats": [{"mine": true}, {}, {}, {}, {}]}`, seed)
	return h.gameFrom(h.call("POST /games", "", request))
}

func pick(seat int, card interp.ID) interp.Action {
	a := by(interp.ID(fmt.Sprint(seat+1)), "bid")
	a.Company = card
	return a
}

// hand lists the cards that a token is offered.
func (g hostedGame) hand(token string) (cards []interp.ID) {
	g.t.Helper()
	for _, m := range g.view(token).Moves {
		cards = append(cards, m.Action.Company)
	}
	return cards
}

// toldOfDraft adds to told the answers to guesses at the hand of the seat that is to pick.
func (g hostedGame) toldOfDraft(token string, picker int) map[string]string {
	g.t.Helper()
	told := g.told(token)
	for _, card := range draftCards {
		told[fmt.Sprint("trial of ", card)] = string(g.post("/trial", token, trialRequest{pick(picker, card)}).body)
		if token != g.seats[picker] {
			refusal := g.act(token, pick(picker, card))
			require.GreaterOrEqual(g.t, refusal.status, 400, "only its own seat picks from a hand")
			told[fmt.Sprint("pick of ", card)] = strings.ReplaceAll(string(refusal.body), g.id, "")
		}
	}
	return told
}

// lookAlike demands that two drafts look the same to a stranger, a watcher, the creator and some seats.
func lookAlike(t *testing.T, one, other hostedGame, picker int, seats ...int) {
	t.Helper()
	tokens := func(g hostedGame) []string {
		all := []string{"", g.watcher, g.creator}
		for _, seat := range seats {
			all = append(all, g.seats[seat])
		}
		return all
	}
	for i, token := range tokens(one) {
		assert.Equal(t, one.toldOfDraft(token, picker), other.toldOfDraft(tokens(other)[i], picker), "viewer %d", i)
	}
}

// seedWithSameRemovals finds another seed that gives the public set-up of seed 1.
func seedWithSameRemovals(t *testing.T) int {
	title := must(must(interp.Library{}.Find("1846")).Title(interp.Setup{Players: drafters}))
	opening := func(seed int) []string { return must(title.NewGame(int64(seed))).Log() }
	for seed := 2; seed < 1000; seed++ {
		if assert.ObjectsAreEqual(opening(1), opening(seed)) {
			return seed
		}
	}
	require.FailNow(t, "no seed removes the same privates")
	return 0
}

// Drafts that differ only in what a viewer may not know must look the same to that viewer, through every route.
func TestADraftShowsASeatOnlyItsOwnHand(t *testing.T) {
	h := start(t, storetest.SQLite(t), Config{})
	const first, second, third = 4, 3, 2

	t.Run("the seed and another's hand", func(t *testing.T) {
		one, other := h.draft(1), h.draft(seedWithSameRemovals(t))
		require.Len(t, one.hand(one.seats[first]), drafters+2)
		require.NotEqual(t, one.hand(one.seats[first]), other.hand(other.seats[first]))
		lookAlike(t, one, other, first, second)
		for _, g := range []hostedGame{one, other} {
			as[acted](g.act(g.seats[first], pick(first, g.hand(g.seats[first])[0])))
		}
		lookAlike(t, one, other, second, third)
		for _, token := range one.seats {
			one.readAs(token, "/record").fails(secret, "")
		}
	})

	t.Run("another's pick, and whether it was a blank", func(t *testing.T) {
		one, other := h.draft(1), h.draft(1)
		hand := one.hand(one.seats[first])
		private, blank := hand[0], hand[len(hand)-1]
		require.Contains(t, blank, "Pass")
		as[acted](one.act(one.seats[first], pick(first, private)))
		as[acted](other.act(other.seats[first], pick(first, blank)))
		lookAlike(t, one, other, second, second, third)
		assert.NotEqual(t, one.view(one.seats[first]).Displays, other.view(other.seats[first]).Displays, "a seat sees its own picks")
		assert.Empty(t, one.hand(one.seats[first]))
	})

	t.Run("all is shown when the draft ends, and not at its last card", func(t *testing.T) {
		g, hidden := h.draft(1), func(line string) bool { return strings.Contains(line, "secret choice") }
		picks := 0
		for ; g.view("").State.Round == "draft"; picks++ {
			seat := first - picks%drafters
			g.readAs(g.seats[seat], "/record").fails(secret, "")
			assert.Len(t, slices.DeleteFunc(g.lines(), func(line string) bool { return !hidden(line) }), picks)
			hand := slices.DeleteFunc(g.hand(g.seats[seat]), func(card interp.ID) bool { return card == "" })
			as[acted](g.act(g.seats[seat], pick(seat, hand[len(hand)-1]))) // blanks come last, so a private is left to the end
		}
		assert.Equal(t, 15, picks)
		assert.False(t, slices.ContainsFunc(g.lines(), hidden))
		assert.Len(t, as[interp.Record](g.read("/record")).Actions, picks)
	})
}
