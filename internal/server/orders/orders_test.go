package orders

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/interp"
)

func TestAnOrderStopsWhenInDoubt(t *testing.T) {
	unsold, pool := interp.Holder{Role: "bank", ID: "IPO"}, interp.Holder{Role: "bank", ID: "pool"}
	p := interp.Position{StepSays: "Choose a home.", Charters: []interp.Charter{{ID: "SR", Certificates: []interp.Certificate{
		{ID: "SR_1", Percent: 10, Holder: unsold}, {ID: "SR_2", Percent: 20, Holder: unsold}, {ID: "SR_3", Percent: 10, Holder: pool}}}}}
	buy := func(share interp.ID) interp.Move {
		return interp.Move{Action: interp.Action{Type: "buy_shares", Entity: "1", EntityType: "player", Shares: []interp.ID{share}}}
	}
	pass := interp.Move{Action: interp.Action{Type: "pass", Entity: "1", EntityType: "player"}}
	trading, moved := interp.Progress{Trading: true}, interp.Progress{Trading: true, Moved: true}
	for _, c := range []struct {
		order    Order
		progress interp.Progress
		moves    []interp.Move
		want     string
	}{
		{Order{Kind: Pass}, trading, []interp.Move{buy("SR_1"), pass}, "1 pass"},
		{Order{Kind: Pass}, trading, []interp.Move{buy("SR_1")}, "you cannot pass now"},
		{Order{Kind: Pass}, interp.Progress{}, []interp.Move{pass}, "the game has a question for you: Choose a home"},
		{Order{Buy, "SR"}, trading, []interp.Move{pass, buy("SR_3"), buy("SR_1")}, "1 buy_shares shares=SR_1"},
		{Order{Buy, "SR"}, trading, []interp.Move{buy("SR_1"), buy("SR_2")}, "there is more than one way to buy SR"},
		{Order{Buy, "SR"}, trading, []interp.Move{pass, buy("SR_3")}, "you cannot buy a share of SR now"},
		{Order{Buy, "SR"}, moved, []interp.Move{pass}, "1 pass"},
	} {
		a, got := c.order.Next("1", c.progress, p, c.moves)
		if got == "" {
			got = a.String()
		}
		assert.Equal(t, c.want, got)
	}
}
