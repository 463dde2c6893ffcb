package bot

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Once in thoroughEvery decisions the rules are asked about every tile, so that a title's unusual upgrades are made too.
// They always are if there is advice, which may prefer any.
const thoroughEvery = 10

// choosesHex reports whether a move is a company's lay that can be listed a hex at a time.
func (j *decision) choosesHex(move *rules.Move, actor int) bool {
	first := slices.IndexFunc(move.Terms, func(t rules.Term) bool { return t.Kind == rules.Listed })
	return move.Action == "lay_tile" && first >= 0 && move.Terms[first].Type == value.Hex.Type() && j.hasStation(actor)
}

// keepBestLay lists the lays of the most promising hexes first, until no other could do better.
func (j *decision) keepBestLay(move *rules.Move, actor int) {
	type site struct{ hex, upperBound int }
	s := j.networkOf(actor)
	var sites []site
	for hex, r := range s.reached {
		if r.Open != 0 && s.hexes[hex].upgradable {
			if upperBound := s.upperBound(hex); upperBound > 0 {
				sites = append(sites, site{hex, upperBound})
			}
		}
	}
	slices.SortStableFunc(sites, func(a, b site) int { return b.upperBound - a.upperBound })
	thorough := move.IsAdvised() || j.bot.random.IntN(thoroughEvery) == 0
	for _, site := range sites {
		if j.chosen.Move != nil && j.highest >= site.upperBound+noise {
			return
		}
		if thorough || !j.keepUsualLay(move, actor, site.hex) {
			j.keepLays(move, actor, site.hex, j.laySieve(move, actor))
		}
	}
}

// keepUsualLay asks the rules only about the best of the lays that most titles would allow on a hex. It reports whether that
// settles the hex, as it does if the lay is legal or is not worth making.
func (j *decision) keepUsualLay(move *rules.Move, actor, hex int) bool {
	s := j.networkOf(actor)
	var best successor
	most, ties := 0, 0
	for _, next := range s.successors(hex) {
		if len(j.world.State.Supply[next.design].Left) == 0 {
			continue
		}
		gain := j.layGain(actor, &builtin.Lay{Hex: hex, Upgrade: track.Upgrade{Old: s.layout.On(hex), New: next.face}})
		if gain > most {
			most, ties = gain, 0
		}
		if gain == most {
			if ties++; j.bot.random.IntN(ties) == 0 {
				best = next
			}
		}
	}
	if !j.mightWin(most) {
		return true
	}
	return j.keepLays(move, actor, hex, best.admits)
}

// keepLays scores the legal lays on a hex that are wanted, and reports whether there were any.
func (j *decision) keepLays(move *rules.Move, actor, hex int, wanted func(value.Value) bool) bool {
	j.bot.lays = j.rules.OptionsWhere(move, []value.Value{value.Entity.Of(actor), value.Hex.Of(hex)}, wanted, j.bot.lays[:0])
	j.keepBest(j.bot.lays)
	return len(j.bot.lays) > 0
}

// upperBound estimates the most that a lay on a hex can score.
func (s *network) upperBound(hex int) int {
	tile, reached := s.layout.On(hex).Tile, s.reached[hex]
	gain := 0
	for i := range tile.Stops {
		if reached.Stops>>i&1 == 0 {
			gain += s.gain(likelyValue(&tile.Stops[i], s.colors))
		}
	}
	if len(tile.Stops) > 0 {
		gain += s.riseWeight(hex) * s.rise(s.meanValue(tile), s.improved(hex))
	}
	if len(tile.Stops) == 1 && s.blocked[hex] != 0 {
		return gain
	}
	return gain + s.onward(hex, 63)
}

// laySieve drops the lays that would take track away, and those that cannot beat the best option so far.
// It is much cheaper than the rules' checks, which have the last word on the rest.
func (j *decision) laySieve(move *rules.Move, actor int) func(value.Value) bool {
	t, hex := j.world.Title, value.None
	return func(v value.Value) bool {
		switch v := v.(type) {
		case value.Ref:
			switch {
			case !value.Some(v):
			case v.Kind() == value.Hex:
				hex = v.Index()
			case v.Kind() == value.Tile && hex != value.None:
				design, _ := component.SplitTile(v.Index())
				return mightReplace(j.world.State.Board.Layout.On(hex), t.Designs[design].Tile, t.Phases[j.world.State.Phase].Colors)
			}
		case *builtin.Lay:
			return v.Old.Exits&^v.New.Exits == 0 && (move.IsAdvised() || j.mightWin(j.layGain(j.builder(actor), v)))
		}
		return true
	}
}

// mightWin reports whether a lay with some gain could beat the best option so far.
func (j *decision) mightWin(gain int) bool {
	return gain > 0 && (j.chosen.Move == nil || gain+2*noise > j.highest)
}
