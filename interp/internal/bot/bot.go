// Package bot chooses among a game's legal moves.
//
// It knows what the record's action types mean in any 18xx game, and nothing of a title's own
// rules: it reads only the position and the options that those rules offer.
package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/trestle18xx/trestle/interp/internal/play"
	"github.com/trestle18xx/trestle/interp/internal/record"
	"github.com/trestle18xx/trestle/interp/internal/rules"
)

// ErrStuck is wrapped by the error for an unfinished game that has no legal move.
var ErrStuck = errors.New("dead end")

// searchBudget is the work that the bot gives a search for routes. It proves nearly every run best.
const searchBudget = 300_000

// Bot is a seeded player.
type Bot struct {
	random *rand.Rand
	whim   int
}

// New makes a bot that moves at random in some percentage of its decisions.
func New(seed int64, whim int) *Bot {
	return &Bot{random: rand.New(rand.NewPCG(uint64(seed), 0x18)), whim: whim}
}

// Choose picks an action.
func (b *Bot) Choose(g *play.Game) (record.Action, error) {
	if g.Over() {
		return record.Action{}, play.ErrOver
	}
	g.Search.Budget = searchBudget
	options, err := g.Legal()
	g.Search.Budget = 0
	if err != nil {
		return record.Action{}, err
	}
	if len(options) == 0 {
		return record.Action{}, fmt.Errorf("%w: the game waits for %s in step %s, and no move is legal", ErrStuck, g.Name(g.Acting()), g.WaitingStep().Name)
	}
	var chosen rules.Option
	var amount int
	if b.random.IntN(100) < b.whim {
		chosen, amount = b.atRandom(options)
	} else {
		chosen, amount = b.best(g, options)
	}
	a := g.Write(chosen)
	if chosen.Range != nil {
		a.SetNumber(chosen.Range.Field, amount)
	}
	return a, nil
}

// atRandom picks a move, then one of its options, then an amount, each uniformly.
func (b *Bot) atRandom(options []rules.Option) (rules.Option, int) {
	starts := []int{0}
	for i := 1; i < len(options); i++ {
		if options[i].Move != options[i-1].Move {
			starts = append(starts, i)
		}
	}
	move := b.random.IntN(len(starts))
	starts = append(starts, len(options))
	o := options[starts[move]+b.random.IntN(starts[move+1]-starts[move])]
	if r := o.Range; r != nil {
		return o, r.Min + r.Step*b.random.IntN((r.Max-r.Min)/r.Step+1)
	}
	return o, 0
}

func (b *Bot) best(g *play.Game, options []rules.Option) (chosen rules.Option, amount int) {
	const noise = 10
	j, highest := judge{Game: g}, 0
	for i, o := range options {
		d := j.read(o)
		if score := j.score(&d) + b.random.IntN(noise); i == 0 || score > highest {
			chosen, amount, highest = o, d.price, score
		}
	}
	return chosen, amount
}
