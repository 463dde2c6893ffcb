package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// floatShares is how many shares a founder should be able to afford, to float a corporation alone.
const floatShares = 6

func (j *decision) scorePrivate(d *candidate) int {
	if d.private == value.None {
		return 5 - d.price/2 // a bid for a right
	}
	private := &j.world.Title.Entities[d.private]
	switch owner := j.president(d.private); {
	case j.world.Title.Companies.Has(d.actor):
		// The president takes out what the company can spare.
		d.setAmount(j.spare(d.actor))
		if owner != j.world.Controller(d.actor) || d.price > j.spare(d.actor) || d.price < private.Value || j.fleet(d.actor).all == 0 {
			return never
		}
		return good
	case owner >= component.FirstPlayer:
		return never
	case d.Range != nil && j.cash(d.actor)-d.price < j.world.Title.StartingCash/4:
		return rarely
	}
	return 15 + min(10, private.Value-d.price)
}

// backing is the corporation that a player has started and has yet to float, or value.None.
func (j *decision) backing(player int) int {
	for company := range j.presidencies(player) {
		if j.unlaunched(company) {
			return company
		}
	}
	return value.None
}

// corporations counts those of which a player is president.
func (j *decision) corporations(player int) (n int) {
	for company := range j.presidencies(player) {
		if len(j.charter(company).Certificates) > 0 {
			n++
		}
	}
	return n
}

// site rates a company's home by what a first run from it could earn, so that good homes go first.
func (j *decision) site(company int) int {
	home := j.world.Title.Entities[company].Home
	if home == value.None {
		return 0
	}
	nearby := 0
	for _, next := range j.world.Title.Grid.Hexes[home].Neighbor {
		if next >= 0 {
			nearby = max(nearby, j.earlyValue(next))
		}
	}
	if nearby == 0 {
		return j.earlyValue(home) / 6
	}
	return (j.earlyValue(home) + nearby) / 3
}

// earlyValue is what the best stop of a hex pays, or will once it has a tile that the phase allows.
func (j *decision) earlyValue(hex int) int {
	tile, colors := j.world.State.Board.Layout.On(hex).Tile, j.world.Title.Phases[j.world.State.Phase].Colors
	if len(tile.Pieces) == 0 && !slices.Contains(colors, tile.Color+1) {
		return 0
	}
	return max(0, richest(tile, every(tile), colors))
}

func (j *decision) scorePar(d *candidate) int {
	price := j.world.Title.Cells[d.cell].Price
	if !j.world.Title.Players.Has(d.actor) {
		return price / 2
	}
	funds, site := j.spendable()+j.saleValue, 0
	if j.world.Title.Companies.Has(d.company) {
		c := j.charter(d.company)
		funds, site = funds+price*(100-c.Percent(component.IPO))/int(c.Share), j.site(d.company)
	}
	switch {
	case d.price == 0 && funds < floatShares*price: // the president's certificate came free
		return -price / 2
	case d.price == 0:
		return price / 2
	case j.backing(d.actor) != value.None || j.endIsNear():
		return never
	case funds >= floatShares*price:
		return good + price/2 + site
	case j.corporations(d.actor) == 0 && funds >= floatShares/2*price:
		return acceptable + (funds-floatShares*price)/20 + site/2 // others may help
	}
	return unwanted
}

func (j *decision) scorePurchase(d *candidate) int {
	switch {
	case j.world.Title.Companies.Has(d.actor):
		return rarely
	case j.world.Title.Privates.Has(d.actor):
		return j.scoreExchange(d)
	}
	own, mine := j.fleet(d.company), j.president(d.company) == d.actor
	held := j.charter(d.company).Percent(d.actor) + d.bundle.Percent
	funding := mine && d.bundle.Holder == d.company
	switch {
	case j.unlaunched(d.company) && mine:
		return urgent
	case d.price > j.spendable() && !funding:
		return unwanted
	case j.unlaunched(d.company) && j.backed(d.company):
		return rarely + acceptable
	case j.unlaunched(d.company):
		return rarely
	case !mine && held > int(j.charter(d.company).Share) && own.lasting == 0 && j.cash(d.company) < j.nextTrainPrice():
		return unwanted // its president could leave this player to pay for a train
	case own.all == 0 && j.shortfall(d.company) > 0 && !funding:
		return rarely
	}
	score := acceptable + j.shareScore(d.company)
	if mine {
		score += acceptable
	}
	return score
}

// backed reports whether a corporation looks like floating: half of it is sold, or its president
// has bought more than they had to, or has run out of cash.
func (j *decision) backed(company int) bool {
	c, president := j.charter(company), j.president(company)
	price, _ := j.world.Price(company)
	return president == value.None || c.Percent(component.IPO) <= 50 || c.Percent(president) > 2*int(c.Share) ||
		j.cash(president) < price && j.corporations(j.player) == 0
}

// shareScore ranks corporations by what a share is likely to bring.
func (j *decision) shareScore(company int) int {
	own := j.fleet(company)
	return j.lastRevenue(company)*int(j.charter(company).Share)/100 + 4*own.safe + 8*own.lasting
}

// scoreExchange judges giving up a private for a certificate.
func (j *decision) scoreExchange(d *candidate) int {
	switch owner := j.world.Controller(d.actor); {
	case owner == value.None:
		return unknown
	case d.bundle.President && j.corporations(owner) == 0:
		return good + j.world.Title.Entities[d.actor].Value/4
	case d.bundle.President && j.spendable() >= 2*j.nextTrainPrice():
		return good
	case d.bundle.President:
		return rarely
	case owner == j.president(d.company):
		return acceptable
	}
	return rarely
}

// mightSell reports whether a player could want cash to float a corporation, or holds a failing one.
func (j *decision) mightSell(player int) bool {
	if j.game.Acting() != player {
		return false
	}
	for company := j.world.Title.Companies.From; company < j.world.Title.Companies.To; company++ {
		c := j.charter(company)
		if len(c.Certificates) > 0 && !j.world.State.Entities[company].Closed && (c.Cell == value.None && !j.endIsNear() ||
			j.president(company) == player && j.unlaunched(company) || j.failing(company, player)) {
			return true
		}
	}
	return false
}

// failing reports whether a player holds enough of another's trainless corporation to be left with it.
func (j *decision) failing(company, player int) bool {
	c := j.charter(company)
	return j.president(company) != player && c.Percent(player) > int(c.Share) && j.hasStation(company) &&
		j.fleet(company).all == 0 && j.shortfall(company) > 0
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
	price, _ := j.world.Price(d.company)
	return price * d.bundle.Percent / int(j.charter(d.company).Share)
}

func (j *decision) scoreSale(d *candidate) int {
	if j.world.Title.Companies.Has(d.actor) { // an issue
		own, lack := j.fleet(d.actor), j.nextTrainPrice()-j.cash(d.actor)
		if lack > 0 && !j.endIsNear() && (own.safe == 0 || own.lasting == 0 && own.all < 3 && j.proceeds(d) >= lack) {
			return good + noise - max(lack-j.proceeds(d), j.proceeds(d)-lack)/20
		}
		return never
	}
	if j.president(d.company) == d.actor {
		if d.bundle.President {
			return -2*urgent - d.bundle.Percent
		}
		return -urgent - d.bundle.Percent
	}
	if j.game.Acting() == d.actor {
		if j.failing(d.company, d.actor) {
			return good + d.bundle.Percent
		}
		if started := j.backing(d.actor); started != value.None {
			if price, _ := j.world.Price(started); j.cash(d.actor) < price && j.cash(d.actor)+j.saleValue >= price {
				return urgent - d.bundle.Percent - j.shareScore(d.company)
			}
		}
	}
	return -good - d.bundle.Percent - j.shareScore(d.company)
}
