package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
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

// fleet counts a company's trains: all of them, those that are not about to rust, and those that never do.
type fleet struct {
	all, safe, lasting int
	dearest            int // the highest price among their cards
}

func (j *decision) fleet(company int) (f fleet) {
	for _, t := range j.world.State.Trains {
		if int(t.Owner) != company {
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

// The life of a train is counted in purchases.
const (
	soon    = 2
	forEver = 1 << 20
)

// life is how many more trains can leave the depot before a type rusts or becomes obsolete.
func (j *decision) life(card int) int {
	life, kind := forEver, &j.world.Title.Types[card]
	for _, list := range [][]int{kind.RustsOn, kind.ObsoleteOn} {
		for _, fatal := range list {
			ahead := 0
			for _, t := range j.world.State.Trains {
				if t.Owner == component.Depot && int(t.Card) < fatal && j.inQueue(int(t.Card)) {
					ahead++
				}
			}
			life = min(life, ahead)
		}
	}
	return life
}

// inQueue reports whether a type is sold in its turn, and not from a phase on.
func (j *decision) inQueue(card int) bool { return j.world.Title.Types[card].AvailableIn == value.None }

// depotPrice is the price of the first train in the depot that passes a test, or 0.
func (j *decision) depotPrice(wanted func(card int) bool) int {
	first := len(j.world.Title.Types)
	for _, t := range j.world.State.Trains {
		if card := int(t.Card); t.Owner == component.Depot && card < first && wanted(card) {
			first = card
		}
	}
	if first == len(j.world.Title.Types) {
		return 0
	}
	return j.world.Title.Types[first].Price
}

func (j *decision) nextTrainPrice() int { return j.depotPrice(func(int) bool { return true }) }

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

// spendable is the deciding player's cash, less what their corporations may need of them for trains.
func (j *decision) spendable() int {
	if j.player == value.None {
		return 0
	}
	if j.reserve == nil {
		j.reserve = new(int)
		for company := range j.presidencies(j.player) {
			if c := j.charter(company); len(c.Certificates) > 0 && !j.unlaunched(company) {
				price, _ := j.world.Price(company)
				*j.reserve += max(0, j.shortfall(company)-price*c.Percent(company)/int(c.Share))
			}
		}
	}
	return j.cash(j.player) - *j.reserve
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

// lastRevenue is what a company's routes earned, if it has run lately.
func (j *decision) lastRevenue(company int) (revenue int) {
	const lately = 120 // actions
	id := record.ID(j.world.ID(company))
	for at := len(j.game.History) - 1; at >= max(0, len(j.game.History)-lately); at-- {
		if a := j.game.Played(at); a.Routes != nil && a.Entity == id {
			for _, r := range a.Routes {
				if r.Revenue != nil {
					revenue += int(*r.Revenue)
				}
			}
			break
		}
	}
	return revenue
}

// endIsNear reports whether the bank is too low for an investment in trains to pay.
func (j *decision) endIsNear() bool {
	return j.world.State.Broken || !j.world.Title.UnlimitedBank && j.cash(component.Bank) < j.world.Title.BankCash/8
}
