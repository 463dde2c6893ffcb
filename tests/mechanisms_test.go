package tests

import (
	"cmp"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

// The bot plays each title, and the first time that one of the title's own moves is legal, it is made by clicks in a copy of the game.
func TestPageMakesEachTitlesOwnMoves(t *testing.T) {
	t.Parallel()
	b := browse(t)
	for name, wanted := range map[string][]string{
		"18Scan": {"bid_for_right", "use_right", "sjs_lay", "buy_bonus_token", "set_par"},
		"1824":   {"buy_railway", "voluntary_exchange", "exchange_coal_railway", "forced_exchange", "trade_in"},
		"1817NA": {"open_company_auction", "put_in", "stock_loan", "merge", "offer", "bridge"},
		"1858 Switzerland": {"open_auction", "exchange_for_presidency", "exchange_for_share", "convert",
			"closure_exchange", "issue_shares"},
	} {
		t.Run(name, func(t *testing.T) {
			b.t = t
			g, bot := freshGame(t, name, 4), interp.NewBot(1, 0)
			for len(wanted) > 0 {
				require.False(t, g.Over(), "%s never offered %v", name, wanted)
				moves, err := g.Moves()
				require.NoError(t, err)
				i := slices.IndexFunc(moves, func(m interp.Move) bool { return slices.Contains(wanted, m.Name) })
				if i < 0 {
					require.NoError(t, g.Apply(sparing(t, bot, g, moves)))
					continue
				}
				m, amount := moves[i], 0
				if m.Range != nil {
					amount = m.Range.Min
				}
				b.resume(g)
				b.sees("#moves", m.Says)
				b.play(g.Clone(), m, amount)
				wanted = slices.DeleteFunc(wanted, func(name string) bool { return name == m.Name })
			}
		})
	}
}

// sparing is the bot's choice, but it makes no exchange that would spare a player a forced one later.
func sparing(t *testing.T, bot *interp.Bot, g *interp.Game, moves []interp.Move) interp.Action {
	a, err := bot.Choose(g)
	require.NoError(t, err)
	exchanges := func(m interp.Move) bool { return m.Name == "voluntary_exchange" && m.Action.String() == a.String() }
	if pass := slices.IndexFunc(moves, func(m interp.Move) bool { return m.Action.Type == "pass" }); slices.ContainsFunc(moves, exchanges) {
		return moves[pass].Action
	}
	return a
}

var clickedTitles = flag.String("clicks", "1846 2p Variant", "the titles of which to click through a game, with commas between")

var clickedMoves = flag.Int("moves", 40, "how many moves of each to click, at most")

// The bot chooses every move of a game, and each is made by clicks. With -moves 9999 the game is played to its end.
func TestPagePlaysAGameThrough(t *testing.T) {
	t.Parallel()
	b := browse(t)
	for name := range strings.SplitSeq(*clickedTitles, ",") {
		info := builtIn(t, name).Info()
		g, bot, made := freshGame(t, name, min(max(3, info.MinPlayers), info.MaxPlayers)), interp.NewBot(3, 5), 0
		for b.resume(g); !g.Over() && made < *clickedMoves; made++ {
			a, err := bot.Choose(g)
			require.NoError(t, err)
			moves, err := g.Moves()
			require.NoError(t, err)
			amount := int(*cmp.Or(a.Price, a.Amount, new(interp.Number)))
			i := slices.IndexFunc(moves, func(m interp.Move) bool {
				inRange := m.Range == nil || m.Range.Min <= amount && amount <= m.Range.Max
				return inRange && m.At(amount).String() == a.String() || a.Routes != nil && m.Action.Routes != nil
			})
			require.GreaterOrEqual(t, i, 0, "%s is not listed", a)
			b.play(g, moves[i], amount)
		}
		b.await(`$("#log").scrollHeight - $("#log").scrollTop - $("#log").clientHeight < 40`)
		t.Logf("%s: %d moves; the end is %q", name, made, g.EndReason())
	}
}
