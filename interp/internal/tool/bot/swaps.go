package bot

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

const (
	// swapMerit is how much better a share must be for another to be sold for it. Forecasts are rough, and each sale lowers a price.
	swapMerit = 15
	// mostSwapped is how many shares are sold at once for better ones, of which there may be few.
	mostSwapped = 3
)

// swap is a sale that is made to buy a better share. With no score, there is none.
type swap struct {
	sold  *builtin.Bundle
	score int
}

// scoreSwap is above 0 for at most one of a decision's sales.
func (j *decision) scoreSwap(d *candidate) int {
	if s := j.known.swap.get(j.bestSwap); s.sold == d.bundle {
		return s.score
	}
	return 0
}

// bestSwap picks the sale of the poorest shares, and tries whether the rules would then let a better one be bought.
// A player who can buy well already does that first.
func (j *decision) bestSwap() swap {
	var poorest candidate
	lowest := 0
	for _, o := range j.bot.options {
		switch d := j.read(o); {
		case d.bundle == nil || d.actor != j.player:
		case o.Move.Action == "buy_shares" && j.scorePurchase(&d) > 2*acceptable:
			return swap{}
		case o.Move.Action == "sell_shares" && j.canSpare(&d):
			if rank := j.holdingMerit(d.company) - d.bundle.Percent/2; poorest.bundle == nil || rank < lowest {
				poorest, lowest = d, rank
			}
		}
	}
	if poorest.bundle == nil {
		return swap{}
	}
	best := 0
	j.try(&poorest, func(after *decision) {
		var options []rules.Option
		better := j.companySieve(func(company int) bool {
			return company != poorest.company && j.worthSwappingFor(company) && j.outclasses(j.holdingMerit(company), poorest.company)
		})
		for _, move := range j.buying {
			options = after.rules.OptionsWhere(move, poorest.Values[:1], better, options)
		}
		for _, o := range options {
			if d := after.read(o); d.bundle != nil && d.price <= after.spendable() {
				best = max(best, j.purchaseMerit(&d))
			}
		}
	})
	if !j.outclasses(best, poorest.company) {
		return swap{}
	}
	return swap{poorest.bundle, 3 * acceptable}
}

// canSpare reports whether a sale is of a few outclassed shares. A president stays one, and first lets the company show what it earns.
func (j *decision) canSpare(d *candidate) bool {
	if j.president(d.company) == d.actor && (d.bundle.President || j.cedes(d) || j.lastRevenue(d.company) == 0) {
		return false
	}
	return d.bundle.Percent <= mostSwapped*int(j.charter(d.company).Share) && j.outclassed(d.company)
}

func (j *decision) outclasses(merit, company int) bool {
	return merit > 0 && merit > j.holdingMerit(company)+swapMerit
}

// outclassed reports whether a clearly better share than a company's seems to be on sale. The rules may not let the player buy it.
func (j *decision) outclassed(company int) bool {
	return j.outclasses(j.known.bestOnSale.get(func() (best int) {
		if j.hasJustBought() {
			return 0
		}
		for other := range j.quoted {
			if j.worthSwappingFor(other) && !j.soldThisRound(other) {
				best = max(best, j.holdingMerit(other))
			}
		}
		return best
	}), company)
}

func (j *decision) worthSwappingFor(company int) bool {
	const usualHolding = 60 // percent
	c := j.charter(company)
	return c.Cell != value.None && j.onSale(company) && c.Percent(j.player) < usualHolding &&
		!j.unlaunched(company) && !j.exposed(company, int(c.Share))
}

// hasJustBought reports whether the last action was the player's purchase, after which a turn seldom allows another.
func (j *decision) hasJustBought() bool {
	last := len(j.game.History) - 1
	return last >= 0 && j.isPlayers(j.game.Played(last)) && j.game.Played(last).Type == "buy_shares"
}

// soldThisRound reports whether the player has sold shares of a company in this round, and so can seldom buy them.
func (j *decision) soldThisRound(company int) bool {
	prefix := j.world.ID(company) + "_"
	for at := max(0, len(j.game.History)-int(j.world.State.Round.Actions)); at < len(j.game.History); at++ {
		if a := j.game.Played(at); a.Type == "sell_shares" && j.isPlayers(a) &&
			slices.ContainsFunc(a.Shares, func(id record.ID) bool { return strings.HasPrefix(string(id), prefix) }) {
			return true
		}
	}
	return false
}

func (j *decision) isPlayers(a *record.Action) bool {
	return j.player != value.None && a.EntityType == "player" && string(a.Entity) == j.world.ID(j.player)
}
