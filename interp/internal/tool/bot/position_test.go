package bot

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// position describes the PRR, in a game of 1830 in which it stands at $100. The first player decides.
type position struct {
	// shares has each player's tenths. The first is president.
	shares [3]int
	cash   int
	// trains has the names of its trains, each of which last earned `earned`.
	trains []string
	earned int
	// next is the first train in the depot, and bank the bank's cash if that is not 0.
	next string
	bank int
}

func find(t *testing.T, g *play.Game, domain, name string) int {
	v, ok := g.World.Title.Lookup(domain, name)
	require.True(t, ok, name)
	return value.Index(v)
}

// on sets the position up on a copy of a new game.
func (p position) on(t *testing.T, start *play.Game) (j *decision, company int) {
	g := start.Clone()
	s, title := g.World.State, g.World.Title
	j = &decision{game: g, rules: &g.Rules, world: g.World, bot: New(0, 0), player: component.FirstPlayer}
	company = find(t, g, component.DomainCompany, "PRR")
	s.Entities[company] = state.Entity{Cash: p.cash, Owner: component.FirstPlayer}
	if p.bank != 0 {
		s.Entities[component.Bank].Cash = p.bank
	}
	c := j.charter(company)
	c.Cell = int16(slices.IndexFunc(title.Cells, func(c component.Cell) bool { return c.Price == 100 }))
	certificates := c.Edit()
	for seat, tenths := range p.shares {
		for ; c.Percent(component.FirstPlayer+seat) < 10*tenths; certificates = certificates[1:] {
			certificates[0].Holder = int16(component.FirstPlayer + seat)
		}
	}
	runs := &ledger{byCompany: make([]int, title.Companies.To), byTrain: make([]int, len(s.Trains))}
	for _, name := range p.trains {
		card := find(t, g, component.DomainTrain, name)
		i := slices.IndexFunc(s.Trains, func(t state.Train) bool { return int(t.Card) == card && t.Owner == component.Depot })
		s.Trains[i].Owner, runs.byTrain[i] = int16(company), p.earned
		runs.byCompany[company] += p.earned
		runs.total += p.earned
		runs.stops += stopsOf(&title.Types[card])
	}
	j.known.ledger = lazy[*ledger]{runs, true}
	for i, train := range s.Trains {
		if p.next != "" && train.Owner == component.Depot && int(train.Card) < find(t, g, component.DomainTrain, p.next) {
			s.Trains[i].Owner = value.None
		}
	}
	s.Board = s.Board.WithToken(state.Token{Company: int16(company), Hex: int16(title.Entities[company].Home)})
	return j, company
}
