package bot

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// What money in a treasury is worth to the president, as a percentage, while it goes towards a train that they would have to pay for.
const (
	savedForUrgentTrain  = 75
	savedForLastingTrain = 25
)

// extraRuns is for how many rounds a train is reckoned to be brought forward, by money that makes it affordable now.
const extraRuns = 4

// scoreDividend pays out, unless the money does the president more good in the treasury than it costs them in income and in price.
func (j *decision) scoreDividend(d *candidate) int {
	switch {
	case d.word == "payout":
		return good
	case d.word != "withhold" && d.word != "half":
		return good + unknown
	case !j.world.Title.Companies.Has(d.actor) || j.roundsLeft() <= tooLate:
		return 0
	}
	c, revenue := j.charter(d.actor), j.lastRevenue(d.actor)
	keptAnyway := revenue * c.Percent(d.actor) / 100
	kept, cellsLost := revenue, 2 // one that it falls, and one that it would have risen
	if d.word == "half" {
		kept, cellsLost = (revenue+keptAnyway)/2, 1
	}
	cost := kept - keptAnyway + j.priceRise(d.actor, cellsLost)*100/max(1, int(c.Share))
	gain := j.useOfCash(d.actor, kept) - j.useOfCash(d.actor, keptAnyway) - cost*j.stake(d.actor)/100
	if gain <= 0 {
		return 0
	}
	return good + noise + min(gain/moneyPerPoint, 2*noise)
}

// useOfCash is what more money in a treasury is worth to the president: it spares their own purse, or brings a train forward.
func (j *decision) useOfCash(company, more int) (worth int) {
	next := j.nextTrain()
	if next == value.None {
		return 0
	}
	own, cash := j.fleet(company), j.cash(company)
	lack := j.priceOf(next) - cash
	switch {
	case own.safe == 0:
		worth = min(more, max(0, lack)) * savedForUrgentTrain / 100
	case own.lasting == 0:
		worth = min(more, max(0, j.lastingPrice()-cash)) * savedForLastingTrain / 100
	}
	if lack > 0 && more >= lack && j.hasRoom(company) {
		worth += j.addedRun(next, own.all) * min(j.roundsLeft()-1, extraRuns) * j.stake(company) / 100
	}
	return worth
}
