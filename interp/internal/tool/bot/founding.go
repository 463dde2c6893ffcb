package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

const (
	// floatShares is how many shares a founder should be able to afford, to float a corporation alone.
	floatShares = 6
	// trainShares is how many shares of a second corporation must pay for the next train, to leave some for track.
	trainShares = 8
	// A founder counts on selling one part in soldToFound of their other shares. Selling all would leave nothing for an emergency.
	soldToFound = 2
)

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
	funds, site := j.spendable()+j.saleValue/soldToFound, 0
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
	case j.corporations(d.actor) > 0 && trainShares*price < j.nextTrainPrice():
		return unwanted
	case funds >= floatShares*price:
		return good + price/2 + site
	case j.corporations(d.actor) == 0 && funds >= floatShares/2*price && !j.othersAwaitHelp():
		return acceptable + (funds-floatShares*price)/20 + site/2 // others may help
	}
	return unwanted
}

// mightFound reports whether some corporation has yet to be started, and sales might let the player start it in time for it to pay.
func (j *decision) mightFound() bool {
	return j.known.mightFound.get(func() bool {
		funds, waiting := j.spendable(), false
		for company := j.world.Title.Companies.From; company < j.world.Title.Companies.To; company++ {
			switch c := j.charter(company); {
			case len(c.Certificates) == 0 || j.world.State.Entities[company].Closed:
			case c.Cell == value.None:
				waiting = true
			case j.president(company) != j.player:
				funds += j.price(company) * c.Percent(j.player) / int(c.Share) / soldToFound
			}
		}
		return waiting && !j.endIsNear() && (j.corporations(j.player) == 0 || funds >= floatShares*j.lowestPar())
	})
}

func (j *decision) lowestPar() (lowest int) {
	for i := range j.world.Title.Cells {
		if c := &j.world.Title.Cells[i]; (lowest == 0 || c.Price < lowest) && slices.Contains(c.Marks, "par") {
			lowest = c.Price
		}
	}
	return lowest
}

// othersAwaitHelp reports whether a corporation has been started that its president cannot float alone. A second would split the help.
func (j *decision) othersAwaitHelp() bool {
	for company := range j.quoted {
		if president := j.president(company); president != value.None && j.unlaunched(company) {
			c := j.charter(company)
			if sold := (100 - c.Percent(component.IPO)) / int(c.Share); j.cash(president) < (floatShares-1-sold)*j.price(company) {
				return true
			}
		}
	}
	return false
}

// backed reports whether a corporation looks like floating: half of it is sold, or its president
// has bought more than they had to, or has run out of cash.
func (j *decision) backed(company int) bool {
	c, president := j.charter(company), j.president(company)
	return president == value.None || c.Percent(component.IPO) <= 50 || c.Percent(president) > 2*int(c.Share) ||
		j.cash(president) < j.price(company) && j.corporations(j.player) == 0
}
