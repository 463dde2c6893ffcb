package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

const (
	// bidPercent of the face value is where the bot loses interest. The noise takes a bid some way past it.
	bidPercent = 85
	// keptPercent of the starting cash is not bid.
	keptPercent = 20
	// fixedPrice ranks a private or a minor that needs no auction above starting a corporation: it earns sooner, and is soon gone.
	fixedPrice = 120
)

func (j *decision) scorePrivate(d *candidate) int {
	if d.private == value.None {
		return 5 - d.price/2 // a bid for a right
	}
	switch {
	case j.world.Title.Companies.Has(d.actor):
		return j.scorePrivateForCompany(d)
	case j.president(d.private) >= component.FirstPlayer:
		return never
	case d.Range == nil:
		return fixedPrice + d.price/10
	case j.cash(d.actor)-d.price < j.world.Title.StartingCash*keptPercent/100:
		return rarely
	}
	return 15 + min(10, j.world.Title.Entities[d.private].Value*bidPercent/100-d.price)
}

// scorePrivateForCompany has a president sell their own private for all that the company may pay, once it has a train.
// Cash does more in their hands than in a treasury that others share.
func (j *decision) scorePrivateForCompany(d *candidate) int {
	d.setAmount(j.cash(d.actor))
	if j.president(d.private) != j.world.Controller(d.actor) || j.fleet(d.actor).all == 0 ||
		d.price > j.cash(d.actor) || d.price < j.world.Title.Entities[d.private].Value {
		return never
	}
	return good + d.price/20
}

// scoreExchange judges giving up a private for a certificate.
func (j *decision) scoreExchange(d *candidate) int {
	switch owner := j.world.Controller(d.actor); {
	case owner == value.None:
		return unknown
	case d.bundle.President && j.corporations(owner) == 0:
		return good + j.world.Title.Entities[d.actor].Value/4
	case d.bundle.President && j.spendable() >= j.nextTrainPrice():
		return good
	case d.bundle.President:
		return rarely
	case owner == j.president(d.company):
		return 2 * acceptable
	}
	return acceptable / 2
}
