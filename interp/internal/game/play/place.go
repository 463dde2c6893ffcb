package play

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Place puts the game in a position, and plays on to the next wait. Some work sets its variables first.
func (g *Game) Place(s *state.State, setVariables func()) error {
	return g.atomically(func() error {
		g.World.Restore(s)
		setVariables()
		g.World.Apart = true
		g.advance()
		return nil
	})
}

// Recast writes the move that a recorded action makes as it would be if the people had other ids and names.
func (g *Game) Recast(r record.Header, a *record.Action, people []builtin.Player) (written record.Action, err error) {
	var option rules.Option
	err = g.consult(g.actionBudget(), func() error {
		o, locals, refusal := g.judge(a, trusted(r, a))
		if refusal != nil {
			return refusal
		}
		option = rules.Option{Move: o.move, Values: locals}
		return nil
	})
	if err != nil {
		return written, err
	}
	cast := g.Fork(0)
	cast.World.Players = slices.Concat(people, g.World.Players[len(people):])
	return cast.Write(option)
}
