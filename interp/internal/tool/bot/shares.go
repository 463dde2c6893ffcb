package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// These add to the merit of a share.
const (
	controlPercent = 15 // of its gain, if the player is president and so decides what it pays
	fundingMerit   = 50 // if its price goes to the player's own corporation
)

// bestPurchase keeps the best share below the start of a corporation.
const bestPurchase = 85

func (j *decision) scorePurchase(d *candidate) int {
	switch {
	case j.world.Title.Companies.Has(d.actor):
		return rarely
	case j.world.Title.Privates.Has(d.actor):
		return j.scoreExchange(d)
	}
	mine, unlaunched := j.president(d.company) == d.actor, j.unlaunched(d.company)
	funding := mine && d.bundle.Holder == d.company
	switch {
	case unlaunched && mine:
		return urgent
	case d.price > j.spendable() && !funding, j.exposed(d.company, d.bundle.Percent):
		return unwanted
	case unlaunched && !j.backed(d.company):
		return rarely
	}
	merit := j.purchaseMerit(d)
	if funding {
		merit += fundingMerit
	}
	if merit <= 0 {
		return rarely
	}
	return min(acceptable+merit/2, bestPurchase)
}

// exposed reports whether a president could leave the player to pay for a train, if the player held some percentage more.
func (j *decision) exposed(company, more int) bool {
	c := j.charter(company)
	return j.president(company) != j.player && c.Percent(j.player)+more > int(c.Share) && !j.unlaunched(company) && j.shortfall(company) > 0
}

// merit is the percentage that a share at some price should return. A rich player runs out of certificates before cash,
// and so counts a cheap share as taking up a whole certificate's part of their means.
func (j *decision) merit(company, price int) int {
	const dearShare = 200 // beyond which more means buy nothing better
	gain := j.prospect(company) + j.price(company) - price
	if j.president(company) == j.player {
		gain += gain * controlPercent / 100
	}
	return 100 * gain / max(1, price, min(j.means()/max(1, j.world.Title.CertificateLimit), dearShare))
}

func (j *decision) purchaseMerit(d *candidate) int {
	return j.merit(d.company, d.price*int(j.charter(d.company).Share)/max(1, d.bundle.Percent))
}

func (j *decision) holdingMerit(company int) int { return j.merit(company, j.price(company)) }

// means is the player's cash, and their shares at market price.
func (j *decision) means() int {
	if j.player == value.None {
		return 0
	}
	return j.known.means.get(func() int {
		sum := j.cash(j.player)
		for company := range j.quoted {
			sum += j.price(company) * j.charter(company).Percent(j.player) / int(j.charter(company).Share)
		}
		return sum
	})
}

// onSale reports whether the bank or a company itself holds any of its shares that are not reserved.
func (j *decision) onSale(company int) bool {
	return slices.ContainsFunc(j.charter(company).Certificates, func(c state.Certificate) bool {
		return c.Holder != value.None && !j.world.Title.Players.Has(int(c.Holder)) && !c.Reserved && c.Percent > 0
	})
}
