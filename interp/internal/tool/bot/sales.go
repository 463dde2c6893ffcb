package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// ruinousShortfall is what a corporation must lack for a train before its president would rather be rid of it.
const ruinousShortfall = 400

// mightSell reports whether the player could do without shares of a company, or could want their price to float another.
func (j *decision) mightSell(company int) bool {
	if j.president(company) != j.player && (j.backing(j.player) != value.None || j.mightFound()) {
		return true
	}
	return j.failing(company) || j.ruinous(company) || j.outclassed(company)
}

// failing reports whether the player holds enough of another's trainless corporation to be left with it.
func (j *decision) failing(company int) bool {
	return j.exposed(company, 0) && j.fleet(company).all == 0
}

func (j *decision) ruinous(company int) bool {
	return j.president(company) == j.player && !j.unlaunched(company) && j.shortfall(company) > ruinousShortfall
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
