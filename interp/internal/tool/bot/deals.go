package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// roundsOfIncome is how much of a private's income the bot wants on top of its face value.
const roundsOfIncome = 4

// Accepts reports whether a legal action is good for a player. It compares what they and their companies have before and after
// it, and so knows no title's deals by name. What they would give up is valued high, and what they would get, low.
func Accepts(g *play.Game, player int, a record.Action) (accepts bool, err error) {
	after, err := g.Outcome(a)
	if err != nil {
		return false, err
	}
	d := deal{decision{game: g, rules: &g.Rules, world: g.World, player: player}, after}
	err = g.Inspect(func() {
		gain := d.trains() + d.privates() + d.certificates()
		for entity, e := range after.Entities {
			if d.controls(int16(entity)) {
				gain += e.Cash - d.cash(entity)
			}
		}
		accepts = gain >= 0
	})
	return accepts, err
}

type deal struct {
	decision
	after *state.State
}

func (d *deal) controls(entity int16) bool { return d.deciderFor(int(entity)) == d.player }

// change is what it is worth to the player that something goes from one holder to another.
func (d *deal) change(from, to int16, bid, asked int) int {
	switch had, has := d.controls(from), d.controls(to); {
	case had && !has:
		return -asked
	case has && !had:
		return bid
	}
	return 0
}

// trains asks the face value, or for a company's last good train, what a new one costs. It bids half, for one that is needed and will last.
func (d *deal) trains() (gain int) {
	for i, t := range d.world.State.Trains {
		to := d.after.Trains[i].Owner
		if to == t.Owner {
			continue
		}
		bid, asked := 0, d.world.Title.Types[t.Side].Price
		if d.fleet(int(t.Owner)).safe <= 1 {
			asked = max(asked, d.nextTrainPrice())
		}
		if d.fleet(int(to)).safe == 0 && d.life(int(t.Card)) > soon {
			bid = d.world.Title.Types[t.Side].Price / 2
		}
		gain += d.change(t.Owner, to, bid, asked)
	}
	return gain
}

// privates leaves out one that closes, as it may when it has done its job.
func (d *deal) privates() (gain int) {
	t := d.world.Title
	for i := t.Privates.From; i < t.Privates.To; i++ {
		if card, now := t.Entities[i], d.after.Entities[i]; !now.Closed {
			gain += d.change(d.world.State.Entities[i].Owner, now.Owner, card.Value/2, card.Value+roundsOfIncome*card.Income)
		}
	}
	return gain
}

func (d *deal) certificates() (gain int) {
	for i, charter := range d.world.State.Charters {
		price, _ := d.world.Price(d.world.Title.Companies.From + i)
		for _, c := range charter.Certificates {
			to := int16(value.None)
			if at := d.after.Charters[i].Find(int(c.Number)); at >= 0 {
				to = d.after.Charters[i].Certificates[at].Holder
			}
			worth := price * int(c.Percent) / max(1, int(charter.Share))
			gain += d.change(c.Holder, to, worth-worth/4, worth+worth/4)
		}
	}
	return gain
}
