package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

const (
	// swapMerit is how much better a share must be for another to be sold for it. Forecasts are rough, and each sale lowers a price.
	swapMerit = 12
	// mostSwapped is how many shares are sold at once for better ones, of which there may be few.
	mostSwapped = 3
	// ruinousShortfall is what a corporation must lack for a train before its president would rather be rid of it.
	ruinousShortfall = 400
)

// mightSell reports whether a player could want cash for a corporation that has yet to float, or holds shares that they could do without.
func (j *decision) mightSell(player int) bool {
	if j.game.Acting() != player {
		return false
	}
	if j.backing(player) != value.None || j.mightFound() {
		return true
	}
	for company := range j.quoted {
		if j.charter(company).Percent(player) > 0 && (j.failing(company) || j.ruinous(company) || j.outclassed(company)) {
			return true
		}
	}
	return false
}

// failing reports whether the player holds enough of another's trainless corporation to be left with it.
func (j *decision) failing(company int) bool {
	return j.exposed(company, 0) && j.fleet(company).all == 0
}

func (j *decision) ruinous(company int) bool {
	return j.president(company) == j.player && !j.unlaunched(company) && j.shortfall(company) > ruinousShortfall
}

func (j *decision) outclassed(company int) bool {
	return j.bestOnSale() > j.holdingMerit(company)+swapMerit
}

// saleable is what the player could raise from the corporations of others.
func (j *decision) saleable(options []rules.Option) (total int) {
	company, most := value.None, 0
	for _, o := range options {
		if o.Move.Action != "sell_shares" {
			continue
		}
		if d := j.read(o); d.bundle != nil && d.actor == j.player && j.president(d.company) != d.actor {
			if d.company != company {
				company, total, most = d.company, total+most, 0
			}
			most = max(most, j.proceeds(&d))
		}
	}
	return total + most
}

func (j *decision) proceeds(d *candidate) int {
	return j.price(d.company) * d.bundle.Percent / int(j.charter(d.company).Share)
}

// scoreIssue raises just enough for a train that the corporation needs.
func (j *decision) scoreIssue(d *candidate) int {
	own, lack, raised := j.fleet(d.actor), j.nextTrainPrice()-j.cash(d.actor), j.proceeds(d)
	if lack > 0 && !j.endIsNear() && (own.all == 0 || own.lasting == 0 && raised >= lack && j.hasRoom(d.actor)) {
		return good + noise - max(lack-raised, raised-lack)/20
	}
	return never
}

// scoreSale ranks even the sales that the bot does not want, since the rules may force one.
func (j *decision) scoreSale(d *candidate) int {
	if j.world.Title.Companies.Has(d.actor) {
		return j.scoreIssue(d)
	}
	loss := d.bundle.Percent + max(0, j.holdingMerit(d.company))/2
	if j.game.Acting() == d.actor {
		if score := j.scoreFreeSale(d, loss); score > 0 {
			return score
		}
	}
	switch {
	case j.president(d.company) != d.actor:
		return -good - loss
	case d.bundle.President:
		return -2*urgent - loss
	}
	return -urgent - loss
}

// scoreFreeSale is above 0 for a sale that escapes the cost of a train, floats a corporation or pays for a better share.
func (j *decision) scoreFreeSale(d *candidate, loss int) int {
	mine, started := j.president(d.company) == d.actor, j.backing(d.actor)
	switch {
	case j.ruinous(d.company) && j.cedes(d):
		return urgent + d.bundle.Percent
	case j.failing(d.company):
		return good + d.bundle.Percent
	case mine && (d.bundle.President || j.cedes(d)):
		return 0
	case started == value.None:
		return j.scoreSwap(d)
	case !mine && j.cash(d.actor) < j.price(started) && j.cash(d.actor)+j.saleValue >= j.price(started):
		return max(good, urgent-loss)
	}
	return 0
}

// cedes reports whether a sale would leave another player with more of the corporation than the seller, and enough to preside.
func (j *decision) cedes(d *candidate) bool {
	c := j.charter(d.company)
	for player := j.world.Title.Players.From; player < j.world.Title.Players.To; player++ {
		if held := c.Percent(player); player != d.actor && held > c.Percent(d.actor)-d.bundle.Percent && held > int(c.Share) {
			return true
		}
	}
	return false
}

// scoreSwap is above 0 if the rules would let a better share be bought after a sale. A player who can buy well already does that first.
func (j *decision) scoreSwap(d *candidate) int {
	if d.bundle.Percent > mostSwapped*int(j.charter(d.company).Share) || !j.outclassed(d.company) || j.canBuyWell() {
		return 0
	}
	best := 0
	j.try(d, func(after *decision) {
		for _, o := range after.purchases() {
			if b := after.read(o); b.bundle != nil && b.company != d.company && b.price <= after.spendable() &&
				!j.unlaunched(b.company) && !j.exposed(b.company, b.bundle.Percent) {
				best = max(best, j.purchaseMerit(&b))
			}
		}
	})
	gain := best - j.holdingMerit(d.company) - swapMerit
	if best == 0 || gain <= 0 {
		return 0
	}
	return acceptable + min(gain/4, 4*noise) + d.bundle.Percent/10
}

// purchases lists the player's own ways to buy shares. The game need not be at a wait, so it goes by the moves that were listed before.
func (j *decision) purchases() (options []rules.Option) {
	for _, move := range j.buying {
		options = j.rules.OptionsFrom(move, []value.Value{value.Entity.Of(j.player)}, options)
	}
	return options
}

func (j *decision) canBuyWell() bool {
	return j.known.canBuyWell.get(func() bool {
		return slices.ContainsFunc(j.bot.options, func(o rules.Option) bool {
			if !slices.Contains(j.buying, o.Move) {
				return false
			}
			d := j.read(o)
			return d.bundle != nil && d.actor == j.player && j.scorePurchase(&d) > 2*acceptable
		})
	})
}
