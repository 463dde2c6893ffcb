package tests

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

func flattened(outcomes []interp.Outcome) (all []interp.Outcome) {
	for _, o := range outcomes {
		all = append(append(all, o), flattened(o.Details)...)
	}
	return all
}

func whyText(why interp.Why) string {
	lines := []string{why.Text}
	for _, o := range flattened(why.Outcomes) {
		lines = append(lines, o.Text)
		for _, c := range o.Because {
			lines = append(lines, "  "+c.Text)
		}
	}
	return strings.Join(lines, "\n")
}

var (
	digits    = regexp.MustCompile(`\d+`)
	lastWord  = regexp.MustCompile(`\S+$`)
	payment   = regexp.MustCompile(`(.+?) pays (.+?\d[^ ,]*)\.( |$)`)
	priceMove = regexp.MustCompile(`(\S+)'s price (rises|falls) from \D*(\d+)\S* to \D*(\d+)|(\S+) is priced at \D*(\d+)`)
	notTalk   = regexp.MustCompile(`\w_\w|\[|%!|\b\w+-\d+\b`)
)

func figure(text string) int {
	n, _ := strconv.Atoi(digits.FindString(text)) // 0 fails the test that asks
	return n
}

// audit holds the sentences of an explanation against the game, which it reads by other means.
type audit struct {
	t             *testing.T
	action        interp.Action
	before, after interp.Position
	outcomes      []interp.Outcome
	text          string
}

func (a audit) about(topic string) []interp.Outcome {
	return slices.DeleteFunc(slices.Clone(a.outcomes), func(o interp.Outcome) bool { return o.Topic != topic })
}

func (a audit) money() {
	cash := map[string]int{}
	for sign, p := range map[int]interp.Position{-1: a.before, 1: a.after} {
		for _, s := range p.Seats {
			cash[lastWord.FindString(s.Name)] += sign * s.Cash
		}
		for _, c := range p.Charters {
			cash[c.ID] += sign * c.Cash
		}
	}
	for _, o := range a.about("payment") {
		for _, sentence := range payment.FindAllStringSubmatch(o.Text, -1) {
			for part := range strings.SplitSeq(strings.ReplaceAll(sentence[2], " and ", ", "), ", ") {
				amount := lastWord.FindString(part)
				cash[lastWord.FindString(strings.TrimSuffix(part, " "+amount))] -= figure(amount)
				cash[lastWord.FindString(sentence[1])] += figure(amount)
			}
		}
	}
	delete(cash, "bank")
	for _, private := range a.before.Privates { // a Position does not have their cash
		if !slices.ContainsFunc(a.before.Charters, func(c interp.Charter) bool { return c.ID == private.ID }) {
			delete(cash, private.ID)
		}
	}
	for who, unexplained := range cash {
		require.Zero(a.t, unexplained, "the cash of %s\n%s", who, a.text)
	}
}

func (a audit) prices() {
	told := map[string]int{}
	for _, o := range a.about("price") {
		for _, m := range priceMove.FindAllStringSubmatch(o.Text, -1) {
			if m[5] != "" {
				told[m[5]] += figure(m[6])
				continue
			}
			told[m[1]] += figure(m[4]) - figure(m[3])
			require.Equal(a.t, m[2] == "rises", figure(m[4]) > figure(m[3]), a.text)
		}
	}
	for _, now := range a.after.Charters {
		if now.Cell == "" { // it may have closed and come back
			continue
		}
		if at := slices.IndexFunc(a.before.Charters, func(c interp.Charter) bool { return c.ID == now.ID }); at >= 0 {
			require.Equal(a.t, now.Price-a.before.Charters[at].Price, told[now.ID], "the price of %s\n%s", now.ID, a.text)
		}
	}
}

func (a audit) revenue() {
	if len(a.action.Routes) == 0 || a.action.Routes[0].Connections == nil {
		return
	}
	run, total := a.outcomes[slices.IndexFunc(a.outcomes, func(o interp.Outcome) bool { return o.Topic == "revenue" })], 0
	require.GreaterOrEqual(a.t, len(run.Details), len(a.action.Routes), a.text)
	for i, route := range run.Details {
		_, earned, _ := strings.Cut(route.Text, " earns ")
		total += figure(earned)
		if i >= len(a.action.Routes) {
			continue
		}
		if recorded := a.action.Routes[i].Revenue; recorded != nil {
			require.Equal(a.t, int(*recorded), figure(earned), a.text)
		}
		_, sum, _ := strings.Cut(earned, ": ")
		left := figure(earned)
		for term := range strings.SplitSeq(sum, " + ") {
			for n, part := range strings.Split(term, " - ") {
				left -= figure(lastWord.FindString(part)) * (1 - 2*min(n, 1))
			}
		}
		require.Zero(a.t, left, a.text)
	}
	_, earned, _ := strings.Cut(run.Text, " earns ")
	require.Equal(a.t, total, figure(earned), a.text)
}

func (a audit) next() {
	at := slices.IndexFunc(a.after.Seats, func(s interp.Seat) bool { return s.ID == a.after.Decider })
	if at >= 0 && !a.action.IsNote() {
		require.NotEmpty(a.t, a.about("next"), a.text)
		require.Regexp(a.t, fmt.Sprintf(`^%s is next\.$|^It is still %[1]s's turn\.$|, and %[1]s decides\.$`, a.after.Seats[at].Name),
			a.about("next")[0].Text, a.text)
	}
}

func (a audit) limits() {
	for _, o := range a.about("limits") {
		bounds, isRange := strings.CutPrefix(o.Text, "The price had to be from ")
		if found := digits.FindAllString(bounds, 2); isRange && a.action.Price != nil && a.action.AutoActions == nil {
			require.True(a.t, figure(found[0]) <= int(*a.action.Price) && int(*a.action.Price) <= figure(found[1]), a.text)
		}
	}
}

// citations holds that each is a rule's own sentence, and that a value rule, a trigger or an exception has in fact applied.
func (a audit) citations(fired []interp.Rule) {
	for _, o := range a.outcomes {
		require.NotRegexp(a.t, notTalk, o.Text, a.text)
		for _, c := range o.Because {
			require.Contains(a.t, c.Text, strings.TrimSuffix(strings.Join(strings.Fields(c.Rule.Says), " "), "."))
			if slices.Contains([]string{"value", "trigger", "exception"}, c.Rule.Kind) && o.Topic != "next" {
				require.Contains(a.t, fired, c.Rule, a.text)
			}
		}
	}
}

func TestWhySaysNothingFalse(t *testing.T) {
	games := []sharedGame{"1830/real-26855", "1824/real-kk-formation", "1858switzerland/real-189232", "18scan/rails-bankruptcy1"}
	if all := sharedGames(t, "r*"); *everyNth > 0 {
		games = all
	}
	for _, game := range games {
		t.Run(string(game), func(t *testing.T) {
			title, r := game.open(t)
			title, r = lettered(t, title, r)
			for seat := range r.Players {
				r.Players[seat].Name += "nn"
			}
			replay, err := title.Replay(r)
			require.NoError(t, err)
			topics := map[string]bool{}
			for n := 0; n < len(r.Actions); n += cmp.Or(*everyNth, 2) {
				require.NoError(t, replay.Through(n))
				why, err := replay.Why()
				require.NoError(t, err)
				a := audit{t: t, action: r.Actions[n], before: laidOut(t, replay.Game), outcomes: flattened(why.Outcomes),
					text: fmt.Sprintf("action %d: %s", n+1, whyText(why))}
				require.NoError(t, replay.Through(n+1))
				a.after = laidOut(t, replay.Game)
				a.money()
				a.prices()
				a.revenue()
				a.next()
				a.limits()
				a.citations(replay.Game.Fired())
				for _, o := range a.outcomes {
					topics[o.Topic] = true
				}
			}
			assert.True(t, topics["payment"] && topics["price"] && topics["next"] || *everyNth > 0, "%v", topics)
		})
	}
}

func whyAt(t *testing.T, title *interp.Title, r *interp.Record, id int) interp.Why {
	t.Helper()
	replay, err := title.ReplayAnyway(r)
	require.NoError(t, err)
	require.NoError(t, replay.Through(slices.IndexFunc(r.Actions, func(a interp.Action) bool { return int(a.ID) == id })))
	why, err := replay.Why()
	require.NoError(t, err)
	return why
}

func TestWhyLeadsWithWhatMattered(t *testing.T) {
	sharedGames(t, "r*")
	for _, c := range []struct {
		game        sharedGame
		id          int
		first       string
		says, never []string
	}{
		{"1830/real-26855", 1, "The price had to be from $165 to $600.",
			[]string{"must raise the highest one", "Bid (Camden & Amboy, Player 1): $165.", "Player 2 is next.",
				"The turn goes round"}, nil},
		{"1830/real-26855", 92, "NYNH's run earns ", []string{"The 2 train earns $"}, nil},
		{"1830/real-26855", 113, "Player 2 is now president of NYC.",
			[]string{"the largest holder is president",
				"NYC's price falls from $67 to $40.\n  A sale drops the price one row for each share."}, nil},
		{"1830/real-26855", 273, "B&M's price rises from $76 to $82.",
			[]string{"one cell right after a payout", "ERIE is next, and Player 1 decides.", "Then the higher price"}, nil},
		{"1830/real-26855", 336, "PRR's price stays at $68, at the edge of the market.", []string{"one row for each share"}, nil},
		{"1830/real-26855", 398, "B&M's price falls from $67 to $65.",
			[]string{"B&M skips buying trains.\n  A company may buy trains, one at a time.\n  A company must be below its train limit"},
			[]string{"price st"}},
		{"18scan/rails-final", 36, "The bank pays Player 3 K16 and DSB K24.",
			[]string{"right if it is at least the price"}, []string{"one cell right after a payout", "Those in the IPO pay nobody"}},
		{"18scan/rails-final", 149, "VR's run earns K180.", []string{"Helsinki K50 + K20.\n+K20: With a Ferry token"}, nil},
		{"1824/real-kk-formation", 19, "EPP's run earns 20G. Its routes also bring a subsidy of 10G.",
			[]string{"A mine's value is not revenue."}, nil},
	} {
		title, r := c.game.open(t)
		why := whyAt(t, title, r, c.id)
		assert.True(t, strings.HasPrefix(why.Outcomes[0].Text, c.first), whyText(why))
		for _, words := range c.says {
			assert.Contains(t, whyText(why), words)
		}
		for _, words := range c.never {
			assert.NotContains(t, whyText(why), words)
		}
	}
}

func TestWhyCitesTheRuleWhoseAnswerStood(t *testing.T) {
	const rules = `titles: Odd: {
		language: 1, extends: "1830"
		values: {
			one:   {says: "Overruled.", point: "dividend_move", value: 5, order: 1}
			two:   {says: "Built on.", point: "dividend_move", value: "kind == 'payout' ? 1 : -1", order: 2}
			three: {says: "Has the last word.", point: "dividend_move", value: "kind == 'payout' ? base * 2 : base", order: 3}
			four:  {says: "Hands it on.", point: "dividend_move", value: "max(base, -1)", order: 4}
			five:  {says: "Does not apply.", point: "dividend_move", when: "company.price > 900", value: 0, order: 5}
		}
	}`
	sharedGames(t, "r*")
	title, r := sharedGame("1830/real-26855").open(t)
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"odd.cue": {Data: []byte(rules)}}}, "odd.cue")
	require.NoError(t, err)
	odd, err := all[0].Title(title.Setup())
	require.NoError(t, err)
	price := whyAt(t, odd, r, 93).Outcomes[0]
	assert.Equal(t, "NYNH's price rises from $67 to $76.", price.Text)
	var cited []string
	for _, c := range price.Because {
		cited = append(cited, c.Text)
	}
	assert.Equal(t, []string{"Has the last word.", "Built on."}, cited)
}

func TestWhyAnActionIsIllegal(t *testing.T) {
	title, err := builtIn(t, "1830").Title(interp.Setup{Players: 2})
	require.NoError(t, err)
	r := &interp.Record{Players: []interp.RecordPlayer{{ID: "1"}, {ID: "2"}},
		Actions: []interp.Action{{ID: 1, Type: "bid", Entity: "1", EntityType: "player", Company: "CS", Price: new(interp.Number(41))}}}
	replay, err := title.ReplayAnyway(r)
	require.NoError(t, err)
	why, err := replay.Why()
	require.ErrorAs(t, err, new(*interp.ActionError))
	assert.Contains(t, whyText(why), "The price must be at least 45, not 41.\n  A bid must raise")
}
