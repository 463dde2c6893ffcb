package bot

import (
	"math/bits"

	"github.com/trestle18xx/trestle/interp/internal/title"
	"github.com/trestle18xx/trestle/interp/internal/track"
	"github.com/trestle18xx/trestle/interp/internal/value"
)

// pullOf rates each hex by the best stop at or near it that the builder's track does not yet reach.
func (j *judge) pullOf(builder int) []int {
	const perHex, unbuiltCity = 12, 30
	if j.pull != nil {
		return j.pull
	}
	board, colors := j.State.Board, j.Title.Phases[j.State.Phase].Colors
	reached := j.Reached(builder)
	j.pull = make([]int, len(board.Layout))
	for hex, face := range board.Layout {
		for i := range face.Tile.Stops {
			if stop := &face.Tile.Stops[i]; reached[hex].Stops>>i&1 == 0 {
				worth := max(stop.ValueIn(colors), 10)
				if stop.Kind == track.City {
					worth = max(worth, unbuiltCity)
				}
				j.pull[hex] = max(j.pull[hex], worth+perHex)
			}
		}
	}
	for range 3 {
		for hex := range j.pull {
			for _, next := range j.Title.Grid.Hexes[hex].Neighbor {
				if next >= 0 {
					j.pull[hex] = max(j.pull[hex], j.pull[next]-perHex)
				}
			}
		}
	}
	return j.pull
}

func (j *judge) worthOf(face *track.Face) (total int) {
	for i := range face.Tile.Stops {
		total += face.Tile.Stops[i].ValueIn(j.Title.Phases[j.State.Phase].Colors)
	}
	return total
}

// scoreLay favours richer stops, track that meets track, and exits that lead towards new stops.
func (j *judge) scoreLay(d *deal) int {
	lay, pull := d.lay, j.pullOf(d.actor)
	added := lay.New.Exits &^ lay.Old.Exits
	ahead, joins := 0, 0
	for edge, next := range j.Title.Grid.Hexes[lay.Hex].Neighbor {
		if next < 0 || !added.Has(edge) {
			continue
		}
		face := j.State.Board.Layout[next]
		if face.Exits.Has(track.Opposite(edge)) {
			ahead, joins = max(ahead, pull[next]), joins+1
		} else if face.Tile.Color == track.White {
			ahead = max(ahead, pull[next]*2/3)
		}
	}
	score := 10 + 2*(j.worthOf(lay.New)-j.worthOf(lay.Old)) + ahead + 12*joins + bits.OnesCount8(uint8(added)) - d.price/4
	if trains, _ := j.fleet(d.actor); d.price > 0 && trains == 0 && j.cash(d.actor)-d.price < j.nextTrainPrice() {
		score -= d.price / 2
	}
	return score + j.gaugeFit(d)
}

// gaugeFit marks down track that none of the builder's trains, or the usual broad ones, could use.
func (j *judge) gaugeFit(d *deal) int {
	var used track.Gauge
	for _, t := range j.State.Trains {
		if int(t.Owner) == d.actor {
			used |= j.Title.Types[t.Side].Gauge
		}
	}
	if used == 0 {
		used = track.Broad
	}
	for _, piece := range d.lay.New.Pieces {
		if piece.Gauge&used == 0 {
			return -gladly
		}
	}
	return 0
}

func (j *judge) scoreToken(d *deal) int {
	stop := j.State.Board.Stop(j.Place(d.city))
	if trains, _ := j.fleet(d.actor); d.price > 0 && trains == 0 && j.cash(d.actor)-d.price < j.nextTrainPrice() {
		return never
	}
	return 10 + stop.ValueIn(j.Title.Phases[j.State.Phase].Colors) - d.price/3
}

// scoreDividend pays out, unless the company is close to a train that it needs.
func (j *judge) scoreDividend(d *deal) int {
	if d.word == "payout" {
		return 5
	}
	_, lasting := j.fleet(d.actor)
	if short := j.nextTrainPrice() - j.cash(d.actor); lasting == 0 && short > 0 && j.State.Phase > 0 {
		return 2
	}
	return never
}

func (j *judge) scoreTrain(d *deal) int {
	trains, lasting := j.fleet(d.actor)
	train, side := j.State.Trains[d.train], &j.Title.Types[d.side]
	if seller := int(train.Owner); seller >= title.FirstPlayer {
		if spare, _ := j.fleet(seller); trains > 0 || spare < 2 || j.president(seller) != j.president(d.actor) {
			return never / 2
		}
		return gladly
	}
	score := side.Price/20 + j.sideFit(d.actor, side)
	switch {
	case d.price > j.cash(d.actor):
		return gladly - (d.price-j.cash(d.actor))/10
	case trains == 0:
		return urgent + score
	case d.old != value.None && len(j.Title.Types[j.State.Trains[d.old].Card].RustsOn) == 0:
		return rarely
	case lasting >= 2:
		return unknown
	}
	return score + 15 - 6*trains
}

// sideFit marks down a train whose gauge does not leave any of the company's stations.
func (j *judge) sideFit(company int, side *title.TrainType) int {
	for _, t := range j.State.Board.Tokens {
		if int(t.Company) == company && t.Hex != value.None {
			for _, piece := range j.State.Board.Layout[t.Hex].Pieces {
				if piece.Gauge&side.Gauge != 0 {
					return 0
				}
			}
		}
	}
	return -gladly
}
