package interp

import (
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/tool/bot"
)

// Bot plays any title through its legal moves alone. The same seed gives the same choices.
type Bot struct{ bot *bot.Bot }

// NewBot makes a bot that picks a random legal move in some percentage of its decisions, and
// otherwise the one that it judges best.
func NewBot(seed int64, randomPercent int) *Bot { return &Bot{bot.New(seed, randomPercent)} }

// ErrStuck is wrapped by the error for an unfinished game that has no legal move.
var ErrStuck = bot.ErrStuck

// ErrEndless is wrapped by the error for a playout that did not end by the title's rules.
var ErrEndless = errors.New("the game does not end")

// Choose picks the next action of a game. It is one that the game's Decider may make, if they have any.
func (b *Bot) Choose(g *Game) (Action, error) {
	a, err := b.bot.Choose(g.play)
	return publicAction(a), publicError(err)
}

// Accepts reports whether the bot would agree, for a player, to a legal action that needs their consent.
// It agrees only to a price that is good for them.
func (b *Bot) Accepts(g *Game, player string, a Action) (bool, error) {
	accepts, err := bot.Accepts(g.play, g.playerIndex(player), internalAction(a))
	return accepts, publicError(err)
}

// Limits on a playout.
const (
	maxPlayoutActions = 20_000
	turnLimit         = "turn_limit"
)

// Play makes up to some number of actions for all the seats of a game, and stops at its end.
// It verifies the invariants as it goes.
func (b *Bot) Play(g *Game, actions int) error {
	const verifyEvery = 16
	for i := 0; i < actions && !g.Over(); i++ {
		a, err := b.Choose(g)
		if err != nil {
			return err
		}
		if err := g.Apply(a); err != nil {
			return fmt.Errorf("the listed move `%s` failed: %w", a, err)
		}
		if i%verifyEvery == 0 {
			if err := g.Verify(); err != nil {
				return err
			}
		}
	}
	return g.Verify()
}

// Finish plays a game to its end. Running into a limit on turns or actions is no ending.
func (b *Bot) Finish(g *Game) error {
	switch err := b.Play(g, maxPlayoutActions); {
	case err != nil:
		return err
	case !g.Over():
		return fmt.Errorf("%w in %d actions", ErrEndless, maxPlayoutActions)
	case g.EndReason() == turnLimit:
		return fmt.Errorf("%w before the limit on turns", ErrEndless)
	}
	return nil
}
