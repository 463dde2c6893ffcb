package playtest

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// randomPercent is the percentage of the bots' decisions that are random. A few try out the rules that a
// sensible player seldom meets, without deciding many games.
const randomPercent = 2

// The names that the family's rule packs give to what a playtest measures.
const (
	stockRound     = "stock"
	operatingRound = "operating"
)

// maxActions is far more than any game takes.
const maxActions = 20_000

// outcome is the measurements of one game. A rate has a reading, of 1, only if the thing happened.
type outcome struct {
	seed     int64
	readings map[metric]int
	fired    []interp.Rule
	err      error
}

func play(ctx context.Context, title *interp.Title, seed int64) outcome {
	o := outcome{seed: seed, readings: map[metric]int{}}
	g, err := title.NewGame(seed)
	if err != nil {
		o.err = err
		return o
	}
	o.err = g.Within(ctx, func() error { return o.playAndMeasure(g) })
	if o.err == nil {
		o.err = o.readEnd(g)
	}
	o.fired = g.Fired()
	return o
}

func (o *outcome) playAndMeasure(g *interp.Game) error {
	bot, actions := interp.NewBot(o.seed, randomPercent), 0
	for ; !g.Over(); actions++ {
		if actions == maxActions {
			return fmt.Errorf("%w in %d actions", interp.ErrEndless, maxActions)
		}
		a, err := bot.Choose(g)
		if err != nil {
			return err
		}
		if err := o.readAction(g, a); err != nil {
			return err
		}
		if err := g.Apply(a); err != nil {
			return fmt.Errorf("the listed move `%s` failed: %w", a, err)
		}
	}
	o.readings[metric{length, actionsRow}] = actions
	return bot.Finish(g) // with nothing left to play, this judges the invariants and the ending
}

// readAction notes what an action that is about to be made says of the game.
func (o *outcome) readAction(g *interp.Game, a interp.Action) error {
	if a.Type == "run_routes" {
		o.readings[metric{floats, string(a.Entity)}] = 1 // a title may forget this of a company that closes
	}
	if a.Type != "buy_train" {
		return nil
	}
	card := string(a.Train[:max(0, strings.LastIndex(string(a.Train), "-"))])
	if o.readings[metric{trainsBought, card}] > 0 {
		return nil
	}
	p, err := g.Position()
	for _, train := range p.Trains {
		if train.ID == string(a.Train) && train.Holder.Role == "bank" {
			o.readings[metric{trainsBought, card}] = 1
			o.readings[metric{trainTimes, card}] = count(g.Rounds(), operatingRound)
		}
	}
	return err
}

func (o *outcome) readEnd(g *interp.Game) error {
	p, err := g.Position()
	if err != nil {
		return err
	}
	s, err := g.State()
	if err != nil {
		return err
	}
	o.readings[metric{length, stockRow}] = count(g.Rounds(), stockRound)
	o.readings[metric{length, operatingRow}] = count(g.Rounds(), operatingRound)
	o.readings[metric{endings, g.EndReason()}] = 1
	o.readings[metric{lastPhases, s.Phase}] = 1
	o.readResult(p, s.Result)
	for _, company := range p.Floated() {
		o.readings[metric{floats, company}] = 1
	}
	for _, c := range p.Charters {
		if c.Cell != "" && o.readings[metric{floats, c.ID}] > 0 {
			o.readings[metric{prices, c.ID}] = c.Price
		}
	}
	for _, laid := range p.Laid {
		o.readings[metric{track, laid.Hex}] = 1
	}
	return nil
}

func (o *outcome) readResult(p interp.Position, result map[string]int) {
	if len(result) == 0 {
		return
	}
	best := slices.Max(slices.Collect(maps.Values(result)))
	for i, seat := range p.Seats {
		if worth, scored := result[seat.ID]; scored {
			o.readings[metric{worths, seatRow(i, seat.Dummy, seat.Name)}] = worth
			if worth == best {
				o.readings[metric{wins, seatRow(i, seat.Dummy, seat.Name)}] = 1
			}
		}
	}
}

func seatRow(seat int, dummy bool, name string) string {
	if dummy {
		return name
	}
	return "Seat " + strconv.Itoa(seat+1)
}

func count(rounds []string, name string) (n int) {
	for _, round := range rounds {
		if round == name {
			n++
		}
	}
	return n
}
