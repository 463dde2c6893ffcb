package play

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// Acting is the entity that the game waits for. The game must not be over.
func (g *Game) Acting() int { return int(g.top().Acting) }

// Forked reports whether History and the log begin later than the game did.
func (g *Game) Forked() bool { return g.forked }

// Decider is the player who decides for an entity, or value.None.
func (g *Game) Decider(entity int) (player int, err error) {
	err = g.Inspect(func() { player = value.Index(g.Rules.Consult(g.Rules.Book.Points.Decider, value.Entity.Of(entity))) })
	return player, err
}
