package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// needsUsedTrain reports whether a company has no train, and cannot pay for a new one.
func (j *decision) needsUsedTrain(company int) bool {
	return !j.world.Title.Companies.Has(company) || j.fleet(company).all == 0 && j.cash(company) < j.nextTrainPrice()
}

// poolsWith reports whether two companies can pay for a new train only together, and the second has an old one to spare.
// The first then gives all its cash for that one.
func (j *decision) poolsWith(buyer, seller int) bool {
	price := j.nextTrainPrice()
	return max(j.cash(buyer), j.cash(seller)) < price && j.cash(buyer)+j.cash(seller) >= price && j.fleet(seller).all > 1 && !j.endIsNear()
}

// mightPool reports whether a company pools with any other of its president's.
func (j *decision) mightPool(company int) bool {
	for other := range j.presidencies(j.president(company)) {
		if other != company && j.poolsWith(company, other) {
			return true
		}
	}
	return false
}

// scoreUsedTrain moves a spare train between a president's companies. The rules let a company name
// its price for anyone's train, and trust that the seller has agreed. The bot cannot ask, so from
// another player it only buys back what was taken from it, for no more than was paid.
func (j *decision) scoreUsedTrain(d *candidate) int {
	seller := int(j.world.State.Trains[d.train].Owner)
	if j.president(seller) != j.president(d.actor) {
		paid, taken := j.takenFor(d.train)
		d.setAmount(min(paid, j.cash(d.actor)))
		if !taken || !j.needsUsedTrain(d.actor) || d.price > max(1, j.cash(d.actor)) {
			return 3 * never
		}
		return urgent + min(j.life(int(j.world.State.Trains[d.train].Card)), good)
	}
	d.setAmount(j.cash(d.actor))
	cheapest := -j.world.Title.Types[d.side].Price / 20
	switch needed := j.needsUsedTrain(d.actor); {
	case needed && j.fleet(seller).all > 1:
		return urgent + cheapest
	case needed:
		return never / 2
	case j.poolsWith(d.actor, seller):
		return good + cheapest
	}
	return never
}

// takenFor is what was paid when a train last passed from the player's companies to another's. Only the first player to have had it
// counts it as taken, or two would buy it back from each other for ever.
func (j *decision) takenFor(train int) (paid int, taken bool) {
	id, first, held := record.ID(j.world.Describe(value.Train.Of(train))), value.None, false
	for at := range j.game.History {
		a := j.game.Played(at)
		if a.Type != "buy_train" || a.Train != id {
			continue
		}
		buyer := value.None
		if company, err := codec.ReadActor(j.world, a); err == nil {
			buyer = j.world.Controller(company)
		}
		if first == value.None {
			first = buyer
		}
		if held && buyer != j.player && a.Price != nil {
			paid, taken = int(*a.Price), first == j.player
		}
		held = buyer == j.player
	}
	return paid, taken
}
