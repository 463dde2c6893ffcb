package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func (j *decision) cash(entity int) int { return j.world.State.Entities[entity].Cash }

// president is also the owner of a private.
func (j *decision) president(company int) int { return int(j.world.State.Entities[company].Owner) }

func (j *decision) charter(company int) *state.Charter {
	return &j.world.State.Charters[company-j.world.Title.Companies.From]
}

// presidencies yields the open companies of which a player is president.
func (j *decision) presidencies(player int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for company := j.world.Title.Companies.From; company < j.world.Title.Companies.To; company++ {
			if j.president(company) == player && !j.world.State.Entities[company].Closed && !yield(company) {
				return
			}
		}
	}
}

// quoted yields the open corporations that have a price.
func (j *decision) quoted(yield func(int) bool) {
	for company := j.world.Title.Companies.From; company < j.world.Title.Companies.To; company++ {
		c := j.charter(company)
		if len(c.Certificates) > 0 && c.Cell != value.None && !j.world.State.Entities[company].Closed && !yield(company) {
			return
		}
	}
}

// price is that of one share, or 0.
func (j *decision) price(company int) int {
	price, _ := j.world.Price(company)
	return price
}

// fleet counts a company's trains, but for extras: all of them, those that are not about to rust, and those that never do.
type fleet struct {
	all, safe, lasting int
	dearest            int // the highest price among their cards
}

// isExtra reports whether a card is no substitute for a train: it is free, or has too little reach to run by itself.
func (j *decision) isExtra(t state.Train) bool {
	side := &j.world.Title.Types[t.Side]
	return side.Price == 0 || len(side.Distance.Allowances) == 1 && side.Distance.Allowances[0].Visit < 2
}

func (j *decision) fleet(company int) (f fleet) {
	for _, t := range j.world.State.Trains {
		if int(t.Owner) != company || j.isExtra(t) {
			continue
		}
		f.all, f.dearest = f.all+1, max(f.dearest, j.world.Title.Types[t.Card].Price)
		left := j.life(int(t.Card))
		if left > soon {
			f.safe++
		}
		if left == forEver {
			f.lasting++
		}
	}
	return f
}

// hasRoom reports whether a company is below the phase's train limit.
func (j *decision) hasRoom(company int) bool {
	limit, limited := j.world.Title.Phases[j.world.State.Phase].LimitFor(j.world.Title.Entities[company].Kind)
	return !limited || j.fleet(company).all < limit
}

// stake is the percentage of a company that the player holds, less the mean of their rivals'. So much of its fortune helps them win.
func (j *decision) stake(company int) int {
	t, c, percent := j.world.Title, j.charter(company), 0
	rivals := max(1, t.People-1)
	for player := t.Players.From; player < t.Players.From+t.People; player++ {
		held := c.Percent(player)
		if len(c.Certificates) == 0 && j.president(company) == player {
			held = 100
		}
		if player == j.player {
			held *= -rivals
		}
		percent -= held
	}
	return percent / rivals
}

// shortfall is what a company lacks for a train that it needs now or soon.
func (j *decision) shortfall(company int) int {
	if j.fleet(company).safe > 0 {
		return 0
	}
	return max(0, j.nextTrainPrice()-j.cash(company))
}

// spare is the cash that a company can spend without putting off a train that it needs.
func (j *decision) spare(company int) int {
	if j.fleet(company).safe > 0 {
		return j.cash(company)
	}
	return max(0, j.cash(company)-j.nextTrainPrice())
}

// spendable is the deciding player's cash, less some of what their corporations may need of them for trains. Sales can raise the rest.
func (j *decision) spendable() int {
	const reservedPercent = 50
	if j.player == value.None {
		return 0
	}
	return j.cash(j.player) - j.known.reserve.get(func() (needed int) {
		for company := range j.presidencies(j.player) {
			if c := j.charter(company); len(c.Certificates) > 0 && !j.unlaunched(company) {
				needed += max(0, j.shortfall(company)-j.price(company)*c.Percent(company)/int(c.Share))
			}
		}
		return needed * reservedPercent / 100
	})
}

func (j *decision) hasStation(company int) bool {
	return slices.ContainsFunc(j.world.State.Board.Tokens, func(t state.Token) bool {
		return int(t.Company) == company && t.Hex != value.None
	})
}

// unlaunched reports whether a corporation has yet to get going. One that others have merged into
// can have assets before then, but most of it is still in the IPO.
func (j *decision) unlaunched(company int) bool {
	c := j.charter(company)
	return len(c.Certificates) > 0 && (c.Percent(component.IPO) > 50 && j.lastRevenue(company) == 0 ||
		j.cash(company) == 0 && !j.hasStation(company) && j.fleet(company).all == 0)
}
