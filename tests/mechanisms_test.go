package tests

import (
	"slices"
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
					require.NoError(t, bot.Play(g, 1))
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
