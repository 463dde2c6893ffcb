package bot

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
)

// builder is whose track a lay extends: a private builds for the company that owns it, or is operating.
func (j *decision) builder(actor int) int {
	if j.world.Title.Privates.Has(actor) {
		for _, company := range []int{j.president(actor), j.game.Acting()} {
			if j.world.Title.Companies.Has(company) {
				return company
			}
		}
	}
	return actor
}

// riseWeight is above perRevenue because a stop that is reached pays at once. A station pays most of the builder's trains.
func (s *network) riseWeight(hex int) int {
	const reached, station = 3, 5
	if slices.ContainsFunc(s.stations, func(p track.Place) bool { return p.Hex == hex }) {
		return station
	}
	return reached
}

// onward scores the exits of a hex that the builder's track does not use yet.
func (s *network) onward(hex int, exits track.Edges) int {
	beyond := s.beyond(hex)
	first, second := s.bestTwo(hex, &beyond, exits)
	return first*3/4 + second/4
}

// scoreLay turns down a lay that gains nothing: it would only tangle the map.
func (j *decision) scoreLay(d *candidate) int {
	builder := j.builder(d.actor)
	gain := j.layGain(builder, d.lay)
	if gain <= 0 {
		return unwanted - d.price
	}
	return noise + gain - j.costInPoints(builder, d.price)
}

// layGain counts richer stops, new ones, and exits that lead towards more.
func (j *decision) layGain(builder int, lay *builtin.Lay) int {
	s := j.networkOf(builder)
	reached, stations := s.reached[lay.Hex], uint8(0)
	for _, p := range s.stations {
		if p.Hex == lay.Hex {
			if stop := lay.StopMap()[p.Stop]; stop >= 0 {
				stations |= 1 << stop
			}
		}
	}
	stops, exits := follow(lay.New, s.gauge, s.incoming(lay.Hex), stations, 0)
	if !s.hasStation {
		stops, exits = follow(lay.New, s.gauge, 0, every(lay.New.Tile), 0)
		if carries(lay.New, s.gauge) {
			exits = lay.New.Exits
		}
	}
	if stations == 0 && s.blocked[lay.Hex] != 0 && slots(lay.New.Tile) <= slots(lay.Old.Tile) && len(lay.New.Tile.Stops) == 1 {
		exits = 0
	}
	gain := s.onward(lay.Hex, exits)
	if reached.Stops != 0 && stops != 0 {
		gain += s.riseWeight(lay.Hex) * s.rise(s.meanValue(lay.Old.Tile), s.meanValue(lay.New.Tile))
	}
	for found := bits.OnesCount8(stops) - bits.OnesCount8(reached.Stops); found > 0; found, stops = found-1, stops&(stops-1) {
		gain += s.gain(likelyValue(&lay.New.Tile.Stops[bits.TrailingZeros8(stops)], s.colors))
	}
	return gain
}

func slots(tile *track.Tile) (n int) {
	for i := range tile.Stops {
		n += tile.Stops[i].Slots
	}
	return n
}

// costInPoints converts money to score. Money counts for more if it is a player's own, or is needed for a train.
func (j *decision) costInPoints(payer, cost int) int {
	if cost == 0 {
		return 0
	}
	if !j.world.Title.Companies.Has(payer) {
		return 2 * cost
	}
	return cost/4 + max(0, cost-j.spare(payer))/2 + max(0, cost-j.cash(payer))
}

// scoreToken favours rich cities with many ways out.
func (j *decision) scoreToken(d *candidate) int {
	const perExit, worthwhile = 4, 20
	place, company := j.world.Place(d.city), j.builder(d.actor)
	face := j.world.State.Board.Layout.On(place.Hex)
	if d.price > 0 && j.world.Title.Companies.Has(company) && d.price > j.spare(company) {
		return unwanted
	}
	worth := face.Tile.Stops[place.Stop].ValueIn(j.world.Title.Phases[j.world.State.Phase].Colors)
	worth += perExit * bits.OnesCount8(uint8(face.StopExits[place.Stop]))
	if d.price == 0 {
		return noise + worth
	}
	return worth - worthwhile - d.price/moneyPerPoint
}
