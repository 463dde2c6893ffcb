package bot

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// network is what one company's track reaches, with a potential field that rises towards the stops that it lacks.
type network struct {
	hexCache
	builder int
	gauge   track.Gauge
	// hasStation says that the builder has a station. One without may build wherever its rules let it.
	hasStation bool
	stations   []track.Place
	reached    []track.Reached
	blocked    []uint8
	// floor is the value below which a stop would not get into the builder's run. It is 0 while its
	// trains could use more stops than it reaches.
	floor int
	// potential is, by hex and edge, what track that enters there can lead to, less the cost of building.
	potential [][6]int

	tracer track.Tracer
	queue  []int
	queued []bool
}

// What the things that track can gain or cost count for, in points of score.
const (
	perRevenue    = 2  // for each unit that a stop adds to a run
	layCost       = 14 // for each further tile
	upgradeCost   = 10 // more, where that must be an upgrade
	hexCost       = 3  // for each hex of track that is already there
	moneyPerPoint = 5
)

func (j *decision) networkOf(builder int) *network {
	s := &j.bot.network
	if j.traced && s.builder == builder {
		return s
	}
	j.traced = true
	gauge, wanted := j.needs(builder)
	s.trace(j.world, builder, gauge)
	s.setFloor(wanted)
	s.propagate()
	return s
}

// trace finds what a company's stations reach in a gauge. It leaves the floor out of date, and no potential.
func (s *network) trace(w *builtin.World, builder int, gauge track.Gauge) {
	board := w.State.Board
	s.builder, s.gauge, s.stations = builder, gauge, w.Stations(builder)
	s.hasStation = len(s.stations) > 0
	s.update(w.Title, w.State.Phase, board.Layout)
	if hexes := board.Layout.Len(); len(s.potential) != hexes {
		s.potential, s.reached, s.queued = make([][6]int, hexes), make([]track.Reached, hexes), make([]bool, hexes)
	}
	clear(s.potential)
	s.blocked = append(s.blocked[:0], board.Full...)
	for _, p := range s.stations {
		s.blocked[p.Hex] &^= 1 << p.Stop
	}
	s.tracer.Trace(s.title.Grid, s.layout, track.Walk{Stops: s.stations, Gauge: gauge, Blocked: s.blocked, Watched: value.None}, s.reached)
}

// needs is the gauge of a company's dearest train, and how many stops its trains and its next could use.
func (j *decision) needs(company int) (gauge track.Gauge, stops int) {
	const forNextTrain, longest = 6, 10
	gauge, stops = track.Broad, forNextTrain
	dearest := 0
	for _, t := range j.world.State.Trains {
		if side := &j.world.Title.Types[t.Side]; int(t.Owner) == company && !j.isExtra(t) {
			stops += min(longest, side.Distance.Hexes, side.Distance.Most(track.City))
			if side.Price > dearest {
				gauge, dearest = side.Gauge, side.Price
			}
		}
	}
	return gauge, stops
}

// stopValues lists what each stop that is reached pays. The list is good until the network is next used.
func (s *network) stopValues() []int {
	values := s.queue[:0]
	for hex, r := range s.reached {
		for stops := r.Stops; stops != 0; stops &= stops - 1 {
			values = append(values, s.layout.On(hex).Tile.Stops[bits.TrailingZeros8(stops)].ValueIn(s.colors))
		}
	}
	s.queue = values
	return values
}

func (s *network) setFloor(wanted int) {
	values := s.stopValues()
	slices.Sort(values)
	s.floor = 0
	if len(values) >= wanted {
		s.floor = values[len(values)-wanted]
	}
}

// gain is what it is worth to reach a new stop of some likely value.
func (s *network) gain(worth int) int {
	const anyStop = 10
	if worth < s.floor {
		return 0
	}
	return perRevenue*(worth-s.floor) + anyStop
}

// beyond is the potential of leaving a hex by each edge.
func (s *network) beyond(hex int) (potential [6]int) {
	for edge, next := range &s.title.Grid.Hexes[hex].Neighbor {
		if next >= 0 {
			potential[edge] = s.potential[next][track.Opposite(edge)]
		}
	}
	return potential
}

// propagate computes the potential, by Bellman-Ford relaxation backwards from the stops that are not yet reached.
// It leaves out the hexes where the builder's track ends, which can be built on already.
// A builder without a station has no trains to build for, and looks only one hex ahead.
func (s *network) propagate() {
	s.queue = s.queue[:0]
	for hex := range s.hexes {
		s.queued[hex] = s.reached[hex].Open == 0 && s.gain(s.hexes[hex].richest) > 0
		if s.queued[hex] {
			s.queue = append(s.queue, hex)
		}
	}
	for i := 0; i < len(s.queue); i++ {
		hex := s.queue[i]
		s.queued[hex] = false
		potential := s.entering(hex)
		for edge, next := range &s.title.Grid.Hexes[hex].Neighbor {
			if next >= 0 && potential[edge] > s.potential[hex][edge] {
				s.potential[hex][edge] = potential[edge]
				if s.hasStation && !s.queued[next] && s.reached[next].Open == 0 {
					s.queue, s.queued[next] = append(s.queue, next), true
				}
			}
		}
	}
}

// entering gives, for each edge, the better of following the track on a hex and building there.
func (s *network) entering(hex int) (potential [6]int) {
	p, beyond := &s.hexes[hex], s.beyond(hex)
	if p.upgradable {
		here := s.gain(p.richest)
		first, second := s.bestTwo(hex, &beyond, 63)
		for edge := range potential {
			potential[edge] = max(here, first) - p.buildCost
			if beyond[edge] == first {
				potential[edge] = max(here, second) - p.buildCost
			}
		}
	}
	ways := s.waysThrough(hex, s.gauge, s.blocked[hex])
	for exits := p.face.Exits; exits != 0; exits &= exits - 1 {
		edge := bits.TrailingZeros8(uint8(exits))
		onward, _ := s.bestTwo(hex, &beyond, ways[edge].exits)
		potential[edge] = max(potential[edge], max(s.gain(ways[edge].richest), onward)-hexCost)
	}
	return potential
}

// bestTwo gives the greatest potentials beyond those of some exits that the builder's track does not use yet.
func (s *network) bestTwo(hex int, beyond *[6]int, exits track.Edges) (first, second int) {
	for ; exits != 0; exits &= exits - 1 {
		edge := bits.TrailingZeros8(uint8(exits))
		if potential := beyond[edge]; potential > second && s.reached[hex].Pieces&s.hexes[hex].face.AtEdge(edge) == 0 {
			first, second = max(first, potential), min(first, potential)
		}
	}
	return first, second
}

// incoming is the edges by which the builder's trains arrive at a hex.
func (s *network) incoming(hex int) (edges track.Edges) {
	for edge, next := range &s.title.Grid.Hexes[hex].Neighbor {
		if next >= 0 && !s.layout.On(hex).Exits.Has(edge) && s.reached[next].Pieces&s.layout.On(next).AtEdge(track.Opposite(edge)) != 0 {
			edges |= 1 << edge
		}
	}
	return edges | s.reached[hex].Entered
}

// rise is what a run gains when one tile replaces another, given what a stop of each pays.
func (s *network) rise(before, after int) int {
	if after < s.floor {
		return 0
	}
	return after - before
}
