package bot

import (
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

const (
	// foresight is over how many operating rounds a share is valued: about two sets, after which it can be swapped.
	foresight = 5
	// tooLate is how few operating rounds leave no time for a train to repay what was saved for it.
	tooLate = 2
	// lastingPercent is how much of what a corporation lacks for a lasting train is expected to come out of its dividends.
	lastingPercent = 75
)

// stopsOf is about how many stops a train is paid for.
func stopsOf(side *component.TrainType) int {
	const longest, hexesPerStop = 9, 2
	return min(longest, side.Distance.Most(track.City), 1+side.Distance.Hexes/hexesPerStop) * side.Multiplier
}

// addedRun is what a side of a train would add to the run of a company that has some others. It would do as well, stop for stop,
// as those that are running, but the others take the best track.
func (j *decision) addedRun(side, others int) int {
	const firstStops, crowd = 25, 2
	runs, stops := j.latestRuns(), stopsOf(&j.world.Title.Types[side])
	alone := stops * firstStops
	if runs.stops > 0 {
		alone = stops * runs.total / runs.stops
	}
	return alone * crowd / (crowd + others)
}

// nextRevenue is what a company's trains should earn when it next runs.
func (j *decision) nextRevenue(company int) (revenue int) {
	trains := 0
	for i, t := range j.world.State.Trains {
		if int(t.Owner) != company {
			continue
		}
		earned := j.latestRuns().byTrain[i]
		if earned == 0 && !j.isExtra(t) {
			earned = j.addedRun(int(t.Side), trains)
		}
		revenue, trains = revenue+earned, trains+1
	}
	return revenue
}

// roundsLeft is about how many operating rounds remain, by the bank, or if that cannot break, by the trains on sale.
func (j *decision) roundsLeft() int {
	t := j.world.Title
	set := max(1, t.Phases[j.world.State.Phase].OperatingRounds)
	switch {
	case j.world.State.Broken:
		return set
	case t.UnlimitedBank:
		return set + j.trainsAhead(len(t.Types)-1)*2/3 // three are bought in two rounds
	}
	return 1 + set/2 + j.cash(component.Bank)/max(1, j.latestRuns().total)
}

// endIsNear reports whether the bank is too low for an investment in trains to pay.
func (j *decision) endIsNear() bool {
	return j.world.State.Broken || !j.world.Title.UnlimitedBank && j.cash(component.Bank) < j.world.Title.BankCash/8
}

// prospect is what one share of a corporation should gain over the next few rounds, in dividends and in price.
func (j *decision) prospect(company int) int {
	return j.known.prospects.get(company, func() int {
		rounds := min(j.roundsLeft(), foresight)
		cells := rounds
		if j.fleet(company).all == 0 {
			cells -= 2 // it falls once, when it might have risen
		}
		return j.dividends(company, rounds)*int(j.charter(company).Share)/100 + j.priceRise(company, cells)
	})
}

// dividends is what a corporation should pay in some rounds, with a train that it is about to buy and less what it must save for one.
func (j *decision) dividends(company, rounds int) int {
	paid, next := j.nextRevenue(company)*rounds, j.nextTrain()
	if next == value.None {
		return paid
	}
	own, cash := j.fleet(company), j.cash(company)
	if j.unlaunched(company) {
		cash += j.price(company) * 100 / int(j.charter(company).Share)
	}
	if own.all == 0 || own.all == 1 && cash >= j.priceOf(next) {
		paid += j.addedRun(next, own.all) * (rounds - 1) * 4 / 5 // its track is not yet built for the train
	}
	switch {
	case j.roundsLeft() <= tooLate:
	case own.safe == 0:
		paid -= max(0, j.priceOf(next)-cash)
	case own.lasting == 0:
		paid -= max(0, j.lastingPrice()-cash) * lastingPercent / 100
	}
	return paid
}

// priceRise is what a share price gains by some steps to the right, or up at the end of a row.
func (j *decision) priceRise(company, steps int) int {
	cells, from := j.world.Title.Cells, int(j.charter(company).Cell)
	if from == value.None {
		return 0
	}
	at := from
	for range steps {
		if cells[at].Right != value.None {
			at = cells[at].Right
		} else if cells[at].Up != value.None {
			at = cells[at].Up
		}
	}
	return cells[at].Price - cells[from].Price
}
