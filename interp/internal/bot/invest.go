package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/title"
	"github.com/trestle18xx/trestle/interp/internal/value"
)

// floatShares is about how many shares a founder should be able to afford.
const floatShares = 5

func (j *judge) scorePrivate(d *deal) int {
	if d.private == value.None {
		return 5 - d.price/2 // a bid for a right
	}
	private := &j.Title.Entities[d.private]
	switch owner := int(j.State.Entities[d.private].Owner); {
	case j.Title.Companies.Has(d.actor):
		if owner != j.Controller(d.actor) || j.cash(d.actor)-d.price < j.nextTrainPrice() {
			return never
		}
		if d.Range != nil {
			d.price = max(d.Range.Min, min(d.Range.Max, j.cash(d.actor)-j.nextTrainPrice()))
		}
		return gladly
	case owner >= title.FirstPlayer:
		return never
	case j.cash(d.actor)-d.price < j.Title.StartingCash/3 && d.Range != nil:
		return rarely
	}
	return 15 + min(10, private.Value-d.price)
}

// backing is whether a player presides over a corporation that has yet to get going.
func (j *judge) backing(player int) bool {
	for company := j.Title.Companies.From; company < j.Title.Companies.To; company++ {
		if j.president(company) == player && j.unlaunched(company) {
			return true
		}
	}
	return false
}

func (j *judge) unlaunched(company int) bool {
	trains, _ := j.fleet(company)
	return j.charter(company).Issued > 0 && j.cash(company) == 0 && trains == 0 && j.stations(company) == 0
}

func (j *judge) scorePar(d *deal) int {
	price := j.Title.Cells[d.cell].Price
	switch {
	case !j.Title.Players.Has(d.actor) || d.price == 0:
		return price / 2
	case j.backing(d.actor):
		return never
	case j.cash(d.actor) < floatShares*price:
		return -price / 10
	}
	return gladly + price/2
}

func (j *judge) scorePurchase(d *deal) int {
	switch {
	case j.Title.Companies.Has(d.actor):
		return rarely
	case j.Title.Privates.Has(d.actor):
		if d.bundle.President {
			return gladly
		}
		if j.Controller(d.actor) == j.president(d.company) {
			return 5
		}
		return unknown
	}
	trains, lasting := j.fleet(d.company)
	mine := j.president(d.company) == d.actor
	switch {
	case j.unlaunched(d.company) && mine:
		return urgent
	case j.unlaunched(d.company):
		return 8
	case trains == 0 && j.cash(d.company) < j.nextTrainPrice() && !mine:
		return rarely
	}
	score := 15 + 6*trains + 10*lasting
	if mine {
		score += 10
	}
	return score
}

func (j *judge) scoreSale(d *deal) int {
	trains, _ := j.fleet(d.company)
	if j.Title.Companies.Has(d.actor) {
		if j.cash(d.actor) < j.nextTrainPrice() && trains < 2 {
			return 15
		}
		return never
	}
	if d.bundle.President || j.president(d.company) == d.actor {
		return -urgent - d.bundle.Percent
	}
	return -gladly - d.bundle.Percent - 10*trains
}
