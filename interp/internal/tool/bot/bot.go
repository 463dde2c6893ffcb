// Package bot chooses among a game's legal moves.
//
// It knows what the standard action types mean in any 18xx game, and nothing of a title's own
// rules. It gives each option a score, against 0 for a pass, and takes the highest after a little
// noise. A move that it does not know is tried on a copy of the game, and a title's advice has the
// last word. What it keeps between decisions never affects a score, so one bot can play any seats of any games.
//
// Shares and dividends are valued by a forecast of a few operating rounds, made from the runs in the game's history.
// The weights were tuned over many titles at once, by the margin in final worth and by how like people's the games were.
//
// Listing options costs more than scoring them, so it lists only the moves that it might make.
package bot

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// ErrStuck is wrapped by the error for an unfinished game that has no legal move.
var ErrStuck = errors.New("dead end")

// searchBudget is the work that the bot gives a search for its run.
const searchBudget = 300_000

// noise is added to each score, from 0 up to this, so that games differ and no choice repeats for ever.
const noise = 10

// Bot is a seeded player.
type Bot struct {
	random        *rand.Rand
	randomPercent int // how many decisions in a hundred are made at random

	// These are buffers, reused between decisions.
	network       network
	options, lays []rules.Option
	candidate     candidate
}

// New makes a bot that moves at random in some percentage of its decisions.
func New(seed int64, randomPercent int) *Bot {
	return &Bot{random: rand.New(rand.NewPCG(uint64(seed), 0x18)), randomPercent: randomPercent}
}

// Choose picks an action for the player who must decide. It makes another player's move only if
// that one has none.
func (b *Bot) Choose(g *play.Game) (record.Action, error) {
	if g.Over() {
		return record.Action{}, play.ErrOver
	}
	j := decision{game: g, rules: &g.Rules, world: g.World, bot: b}
	g.Rules.Search.Budget = searchBudget
	err := g.Inspect(func() {
		j.player = j.deciderFor(g.Acting())
		if b.random.IntN(100) < b.randomPercent {
			j.atRandom()
		} else {
			j.byScore()
		}
	})
	g.Rules.Search.Budget = 0
	if err != nil {
		return record.Action{}, err
	}
	if j.chosen.Move == nil {
		return record.Action{}, fmt.Errorf("%w: the game waits for %s in step %s, and no move is legal",
			ErrStuck, g.World.Name(g.Acting()), g.WaitingStep().Name)
	}
	a, err := g.Write(j.chosen)
	if j.chosen.Range != nil {
		a.SetNumber(j.chosen.Range.Field, j.amount)
	}
	return a, err
}

// decision holds the state of one call of Choose.
type decision struct {
	game  *play.Game
	rules *rules.Runtime
	world *builtin.World
	bot   *Bot
	// player is who decides, or value.None.
	player int

	chosen          rules.Option
	amount, highest int

	known known
	// traced says that the bot's network is of this position.
	traced bool
	// buying has the open moves by which the player buys shares.
	buying []*rules.Move
	// trials counts the options that have been tried on a copy.
	trials int

	// These are about the options being weighed: what their sales could raise, and whether they offer a choice of trains.
	saleValue      int
	choiceOfTrains bool
}

func (j *decision) deciderFor(entity int) int {
	return j.rules.Decider(value.Entity.Of(entity))
}

func (j *decision) mine(actor int) bool {
	return actor == j.game.Acting() || j.deciderFor(actor) == j.player
}

// everything lists all the player's options, or if there are none, anyone's.
func (j *decision) everything() (all []rules.Option) {
	for move, owner := range j.game.Open {
		all = j.rules.Options(move, owner, all)
	}
	others := func(o rules.Option) bool { return !j.mine(value.Index(o.Values[0])) }
	if own := slices.DeleteFunc(slices.Clone(all), others); len(own) > 0 {
		return own
	}
	return all
}

// atRandom picks a move, then one of its options, then an amount, each uniformly.
func (j *decision) atRandom() {
	options, random := j.everything(), j.bot.random
	if len(options) == 0 {
		return
	}
	starts := []int{0}
	for i := 1; i < len(options); i++ {
		if options[i].Move != options[i-1].Move {
			starts = append(starts, i)
		}
	}
	move := random.IntN(len(starts))
	starts = append(starts, len(options))
	j.chosen = options[starts[move]+random.IntN(starts[move+1]-starts[move])]
	if r := j.chosen.Range; r != nil {
		j.amount = r.Min + r.Step*random.IntN((r.Max-r.Min)/r.Step+1)
	}
}

// byScore scores the options that might be good. If none is, it looks at all the others too.
func (j *decision) byScore() {
	options := j.bot.options[:0]
	for move, owner := range j.game.Open {
		for _, maker := range j.rules.Makers(move, owner) {
			if move.Action == "buy_shares" && value.Index(maker) == j.player {
				j.buying = append(j.buying, move)
			}
			switch actor := value.Index(maker); {
			case !j.mine(actor):
			case j.choosesHex(move, actor):
				j.keepBestLay(move, actor)
			default:
				options = j.promising(move, actor, options)
			}
		}
	}
	j.bot.options = options
	j.keepBest(options)
	if j.chosen.Move == nil || j.highest < 0 {
		j.keepBest(j.everything())
	}
}

func (j *decision) keepBest(options []rules.Option) {
	j.saleValue, j.choiceOfTrains = j.saleable(options), j.severalTrains(options)
	d := &j.bot.candidate
	for _, o := range options {
		*d = j.read(o)
		if score := j.advised(d, j.score(d)) + j.bot.random.IntN(noise); j.chosen.Move == nil || score > j.highest {
			j.chosen, j.amount, j.highest = o, d.price, score
		}
	}
}
