package play

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Acting is the entity that the game waits for. The game must not be over.
func (g *Game) Acting() int { return int(g.top().Acting) }

// Forked reports whether History and the log begin later than the game did.
func (g *Game) Forked() bool { return g.logFrom > 0 }

// LogFrom is the number of the first action that the log has, or 0 if it is whole.
func (g *Game) LogFrom() int { return g.logFrom }

// Decider is the player who decides for an entity, or value.None.
func (g *Game) Decider(entity int) (player int, err error) {
	err = g.Inspect(func() { player = g.Rules.Decider(value.Entity.Of(entity)) })
	return player, err
}

// Progress is interp.Progress.
type Progress struct {
	Round, Turn                int
	StockRound, Trading, Moved bool
}

// Progress says how far the game has got.
func (g *Game) Progress() Progress {
	s := g.World.State
	p := Progress{Round: s.Totals.Rounds, Turn: s.Totals.Turns}
	if len(s.Frames) == 0 || s.Frames[0].Kind != state.RoundTurn {
		return p
	}
	trades := func(step *rules.Step) bool {
		return step.Kind == rules.Once && slices.ContainsFunc(step.Moves, func(m *rules.Move) bool { return m.Action == "buy_shares" })
	}
	turn := s.Frames[0]
	p.StockRound = g.World.Title.Players.Has(int(turn.Entity)) && slices.ContainsFunc(g.Rules.Book.Sequences[turn.Code], trades)
	p.Trading = p.StockRound && len(s.Frames) == 1 && turn.Acting == turn.Entity && trades(g.WaitingStep())
	p.Moved = turn.Actions > 0
	return p
}
