package bot

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// survey is the map as one builder sees it: what its track reaches, and where there is more to earn.
type survey struct {
	land
	builder int
	gauge   track.Gauge
	// rooted says that the builder has a station. One without may build wherever its rules let it.
	rooted  bool
	reached []track.Reached
	blocked []uint8
	// floor is the value below which a stop would not get into the builder's run. It is 0 while its
	// trains could use more stops than it reaches.
	floor int
	// pull is, by hex and edge, what track that enters there can lead to, less the trouble of building.
	pull [][6]int

	tracer track.Tracer
	queue  []int
	queued []bool
}

// What the things that track can gain or cost count for, in points of score.
const (
	perRevenue    = 2  // for each unit that a stop adds to a run
	layTrouble    = 14 // for each further tile
	upgradeHurdle = 10 // more, where that must be an upgrade
	hexTrouble    = 3  // for each hex of track that is already there
	moneyPerPoint = 5
)

func (j *judge) surveyFor(builder int) *survey {
	s, board := &j.bot.survey, j.world.State.Board
	if j.surveyed && s.builder == builder {
		return s
	}
	j.surveyed = true
	stations, hexes := j.world.Stations(builder), board.Layout.Len()
	s.builder, s.rooted = builder, len(stations) > 0
	s.update(j.world.Title, j.world.State.Phase, board.Layout)
	if len(s.pull) != hexes {
		s.pull, s.reached, s.queued = make([][6]int, hexes), make([]track.Reached, hexes), make([]bool, hexes)
	}
	s.blocked = append(s.blocked[:0], board.Full...)
	for _, p := range stations {
		s.blocked[p.Hex] &^= 1 << p.Stop
	}
	var wanted int
	s.gauge, wanted = j.needs(builder)
	s.tracer.Trace(s.title.Grid, s.layout, track.Walk{Stops: stations, Gauge: s.gauge, Blocked: s.blocked, Watched: value.None}, s.reached)
	s.setFloor(wanted)
	s.spread()
	return s
}

// needs is the gauge of a company's dearest train, and how many stops its trains and its next could use.
func (j *judge) needs(company int) (gauge track.Gauge, stops int) {
	const forNextTrain, longest = 3, 10
	gauge, stops = track.Broad, forNextTrain
	dearest := 0
	for _, t := range j.world.State.Trains {
		if side := &j.world.Title.Types[t.Side]; int(t.Owner) == company {
			if stops += min(longest, side.Distance.Hexes, side.Distance.Most(track.City)); side.Price > dearest {
				gauge, dearest = side.Gauge, side.Price
			}
		}
	}
	return gauge, stops
}

func (s *survey) setFloor(wanted int) {
	values := s.queue[:0]
	for hex, r := range s.reached {
		for stops := r.Stops; stops != 0; stops &= stops - 1 {
			values = append(values, s.layout.On(hex).Tile.Stops[bits.TrailingZeros8(stops)].ValueIn(s.colors))
		}
	}
	slices.Sort(values)
	if s.floor, s.queue = 0, values; len(values) >= wanted {
		s.floor = values[len(values)-wanted]
	}
}

// gain is what it is worth to reach a new stop of some likely value.
func (s *survey) gain(worth int) int {
	const anyStop = 10
	if worth < s.floor {
		return 0
	}
	return perRevenue*(worth-s.floor) + anyStop
}

// beyond is the pull of leaving a hex by each edge.
func (s *survey) beyond(hex int) (pull [6]int) {
	for edge, next := range &s.title.Grid.Hexes[hex].Neighbor {
		if next >= 0 {
			pull[edge] = s.pull[next][track.Opposite(edge)]
		}
	}
	return pull
}

// spread works the pull out backwards from the stops that are not yet reached. It leaves out the
// hexes at the builder's railheads: those can be built on, so no track need be built round to them.
// A builder without a station has no trains to build for, and looks only one hex ahead.
func (s *survey) spread() {
	clear(s.pull)
	s.queue = s.queue[:0]
	for hex := range s.plots {
		if s.queued[hex] = s.reached[hex].Open == 0 && s.gain(s.plots[hex].richest) > 0; s.queued[hex] {
			s.queue = append(s.queue, hex)
		}
	}
	for i := 0; i < len(s.queue); i++ {
		hex := s.queue[i]
		s.queued[hex] = false
		pull := s.entering(hex)
		for edge, next := range &s.title.Grid.Hexes[hex].Neighbor {
			if next >= 0 && pull[edge] > s.pull[hex][edge] {
				if s.pull[hex][edge] = pull[edge]; s.rooted && !s.queued[next] && s.reached[next].Open == 0 {
					s.queue, s.queued[next] = append(s.queue, next), true
				}
			}
		}
	}
}

// entering gives, for each edge, the better of following the track on a hex and building there.
func (s *survey) entering(hex int) (pull [6]int) {
	p, beyond := &s.plots[hex], s.beyond(hex)
	if p.upgradable {
		here := s.gain(p.richest)
		first, second := s.bestTwo(hex, &beyond, 63)
		for edge := range pull {
			if pull[edge] = max(here, first) - p.trouble; beyond[edge] == first {
				pull[edge] = max(here, second) - p.trouble
			}
		}
	}
	ways := s.waysThrough(hex, s.gauge, s.blocked[hex])
	for exits := p.face.Exits; exits != 0; exits &= exits - 1 {
		edge := bits.TrailingZeros8(uint8(exits))
		onward, _ := s.bestTwo(hex, &beyond, ways[edge].exits)
		pull[edge] = max(pull[edge], max(s.gain(ways[edge].richest), onward)-hexTrouble)
	}
	return pull
}

// bestTwo gives the greatest pulls beyond those of some exits that the builder's track does not use yet.
func (s *survey) bestTwo(hex int, beyond *[6]int, exits track.Edges) (first, second int) {
	for ; exits != 0; exits &= exits - 1 {
		edge := bits.TrailingZeros8(uint8(exits))
		if pull := beyond[edge]; pull > second && s.reached[hex].Pieces&s.plots[hex].face.AtEdge(edge) == 0 {
			first, second = max(first, pull), min(first, pull)
		}
	}
	return first, second
}

// incoming is the edges by which the builder's trains arrive at a hex.
func (s *survey) incoming(hex int) (edges track.Edges) {
	for edge, next := range &s.title.Grid.Hexes[hex].Neighbor {
		if next >= 0 && !s.layout.On(hex).Exits.Has(edge) && s.reached[next].Pieces&s.layout.On(next).AtEdge(track.Opposite(edge)) != 0 {
			edges |= 1 << edge
		}
	}
	return edges | s.reached[hex].Entered
}

// rise is what a run gains when one tile replaces another, given what a stop of each pays.
func (s *survey) rise(before, after int) int {
	if after < s.floor {
		return 0
	}
	return after - before
}
