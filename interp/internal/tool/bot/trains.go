package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// estimateRun is about what one side of a train would earn a company by itself. The title's own route
// rules decide, so the bot need not know what the train is for.
func (j *decision) estimateRun(company, train, side int) int {
	const budget = 2_000
	revenue, known := j.estimates[side]
	if !known {
		problem := j.rules.Problem(value.Entity.Of(company), []value.Value{value.Train.Of(train)})
		problem.Budget, problem.Trains[0].Gauge, problem.Trains[0].Distance = budget,
			j.world.Title.Types[side].Gauge, j.world.Title.Types[side].Distance
		problem.Trains[0].Bonuses = slices.DeleteFunc(problem.Trains[0].Bonuses, route.Bonus.IsPenalty) // another train may bear those
		revenue = j.rules.Solve(problem).Revenue
		if j.estimates == nil {
			j.estimates = map[int]int{}
		}
		j.estimates[side] = revenue
	}
	return revenue
}

// earnings is what a train would bring. A search is spared where its answer would change nothing.
func (j *decision) earnings(d *candidate) int {
	const fair = 100
	if !j.fits(d.actor, d.side) {
		return 0
	}
	if !j.choiceOfTrains && j.inQueue(j.world.Title.Types[d.side].Card) {
		return fair
	}
	return j.estimateRun(d.actor, d.train, d.side)
}

// fits reports whether a company has a station on a hex with track of a train's gauge.
func (j *decision) fits(company, side int) bool {
	return slices.ContainsFunc(j.world.Stations(company), func(p track.Place) bool {
		return carries(j.world.State.Board.Layout.On(p.Hex), j.world.Title.Types[side].Gauge)
	})
}

func carries(face *track.Face, gauge track.Gauge) bool { return face.InGauge(gauge) != 0 }

// severalTrains reports whether some options offer more than one side of a train that could leave a station.
func (j *decision) severalTrains(options []rules.Option) bool {
	first := value.None
	for _, o := range options {
		if o.Move.Action != "buy_train" || o.Range != nil {
			continue
		}
		if d := j.read(o); d.side != value.None && d.side != first && j.fits(d.actor, d.side) {
			if first != value.None {
				return true
			}
			first = d.side
		}
	}
	return false
}

// ways counts the tracks that lead from a company's stations to other track. Each train needs one.
func (j *decision) ways(company int) (n int) {
	layout := j.world.State.Board.Layout
	for _, p := range j.world.Stations(company) {
		for edge, next := range j.world.Title.Grid.Hexes[p.Hex].Neighbor {
			if next >= 0 && layout.On(p.Hex).StopExits[p.Stop].Has(edge) && layout.On(next).Exits.Has(track.Opposite(edge)) {
				n++
			}
		}
	}
	return n
}

// scoreTrain spends the treasury on trains, since it counts for nothing at the end.
func (j *decision) scoreTrain(d *candidate) int {
	train := j.world.State.Trains[d.train]
	if d.side == value.None {
		d.side = int(train.Side)
	}
	if !j.world.Title.Companies.Has(d.actor) {
		return unknown
	}
	if int(train.Owner) >= component.FirstPlayer {
		return j.scoreUsedTrain(d)
	}
	own, life, lack := j.fleet(d.actor), j.life(int(train.Card)), d.price-j.cash(d.actor)
	if own.all > 0 && (lack > 0 || life <= soon && own.all > 1) {
		return unwanted
	}
	if own.all > 0 && j.world.Title.Types[train.Card].Price <= own.dearest && own.all >= j.ways(d.actor) {
		return rarely // it would stand idle
	}
	earns := j.earnings(d)
	score := min(earns/4, 3*good) + min(life, 2*soon)*2
	if earns == 0 {
		score -= good
		if d.side != int(train.Card) || !j.inQueue(int(train.Card)) {
			score -= good
		}
	}
	switch {
	case lack > 0 && j.player != value.None && lack > j.cash(j.player):
		return score/4 - urgent - lack/10 // only a loan could pay for it
	case lack > 0 && j.endIsNear():
		return unwanted - lack/10
	case lack > 0:
		return good + score/2 - lack/10
	case own.all == 0:
		return good + noise + score
	}
	return score + acceptable - 6*own.all
}

// needsUsedTrain reports whether a company has no train, and cannot pay for a new one.
func (j *decision) needsUsedTrain(company int) bool {
	return !j.world.Title.Companies.Has(company) || j.fleet(company).all == 0 && j.cash(company) < j.nextTrainPrice()
}

// scoreUsedTrain moves a spare train between a president's companies. The rules let a company name
// its price for anyone's train, and trust that the seller has agreed. The bot cannot ask, so from
// another player it only buys back what was taken from it, for no more than was paid.
func (j *decision) scoreUsedTrain(d *candidate) int {
	seller := int(j.world.State.Trains[d.train].Owner)
	if j.president(seller) != j.president(d.actor) {
		paid, taken := j.takenFor(d.train)
		d.setAmount(min(paid, j.cash(d.actor)))
		if !taken || !j.needsUsedTrain(d.actor) || d.price > max(1, j.cash(d.actor)) {
			return 3 * never
		}
		return urgent + min(j.life(int(j.world.State.Trains[d.train].Card)), good)
	}
	d.setAmount(j.cash(d.actor))
	switch {
	case !j.needsUsedTrain(d.actor):
		return never
	case j.fleet(seller).all < 2:
		return never / 2
	}
	return urgent - j.world.Title.Types[d.side].Price/20
}

// takenFor is what was paid when a train last passed from the player's companies to another's.
func (j *decision) takenFor(train int) (paid int, taken bool) {
	id, held := record.ID(j.world.Describe(value.Train.Of(train))), false
	for at := range j.game.History {
		a := j.game.Played(at)
		if a.Type != "buy_train" || a.Train != id {
			continue
		}
		buyer, err := codec.ReadActor(j.world, a)
		ours := err == nil && j.world.Controller(buyer) == j.player
		if held && !ours && a.Price != nil {
			paid, taken = int(*a.Price), true
		}
		held = ours
	}
	return paid, taken
}

func (j *decision) scoreDiscard(d *candidate) int {
	return -j.world.Title.Types[j.world.State.Trains[d.train].Card].Price / 4
}

// scoreScrap makes room for a train that the company can pay for.
func (j *decision) scoreScrap(d *candidate) int {
	if price := j.nextTrainPrice(); price > 0 && price <= j.cash(d.actor) {
		return acceptable
	}
	return unwanted
}

// scoreDividend pays out, unless withholding soon buys a train that the company needs.
func (j *decision) scoreDividend(d *candidate) int {
	if d.word == "payout" {
		return good
	}
	if d.word != "withhold" && d.word != "half" {
		return good + unknown
	}
	own, revenue, price := j.fleet(d.actor), j.lastRevenue(d.actor), j.nextTrainPrice()
	lack := price - j.cash(d.actor)
	if d.word == "half" {
		revenue /= 2
	}
	switch {
	case lack <= 0 || own.lasting > 0 || j.endIsNear():
		return 0
	case own.safe == 0 && d.word == "half" && lack <= revenue:
		return good + 2*noise
	case own.safe == 0 && d.word == "withhold", lack <= revenue && own.all < 3:
		return good + noise
	}
	return 0
}
