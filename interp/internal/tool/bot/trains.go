package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// estimateRun is about what one side of a train would earn a company by itself. The title's own route
// rules decide, so the bot need not know what the train is for.
func (j *decision) estimateRun(company, train, side int) int {
	const budget = 2_000
	return j.known.estimates.get(side, func() int {
		problem := j.rules.Problem(value.Entity.Of(company), []value.Value{value.Train.Of(train)})
		problem.Budget, problem.Trains[0].Gauge, problem.Trains[0].Distance = budget,
			j.world.Title.Types[side].Gauge, j.world.Title.Types[side].Distance
		problem.Trains[0].Bonuses = slices.DeleteFunc(problem.Trains[0].Bonuses, route.Bonus.IsPenalty) // another train may bear those
		return j.rules.Solve(problem).Revenue
	})
}

// earnings is what a train would bring. A search is spared where its answer would change nothing.
func (j *decision) earnings(d *candidate) int {
	const fair = 100
	if !j.fits(d.actor, d.side) {
		return 0
	}
	switch {
	case !j.inQueue(j.world.Title.Types[d.side].Card):
		return j.estimateRun(d.actor, d.train, d.side)
	case j.choiceOfTrains:
		return j.guessRun(d.actor, d.side)
	}
	return fair
}

// guessRun is what an ordinary train would earn from the middling stops that a company reaches in its gauge.
func (j *decision) guessRun(company, side int) int {
	kind, s := &j.world.Title.Types[side], &j.bot.network
	j.traced = false
	s.trace(j.world, company, kind.Gauge)
	values := s.stopValues()
	if len(values) < 2 {
		return 0
	}
	total := 0
	for _, v := range values {
		total += v
	}
	return total * min(len(values), stopsOf(kind)) / len(values)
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
	if own.all == 0 && j.isExtra(train) {
		return unwanted
	}
	if own.all > 0 && (lack > 0 || life <= soon && own.all > 2) {
		return unwanted
	}
	if own.all > 0 && j.world.Title.Types[train.Card].Price <= own.dearest && own.all > j.ways(d.actor) {
		return rarely // it would stand idle, even after one more tile
	}
	score := j.trainMerit(d)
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

// trainMerit ranks the trains on offer by what they would earn, and for how long.
func (j *decision) trainMerit(d *candidate) int {
	card, earns := int(j.world.State.Trains[d.train].Card), j.earnings(d)
	score := min(earns/4, 3*good) + min(j.life(card), 2*soon)*2
	if d.side != card {
		score -= noise // the map is built for the usual side
	}
	if earns == 0 {
		score -= good
		if d.side != card || !j.inQueue(card) {
			score -= good
		}
	}
	return score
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
