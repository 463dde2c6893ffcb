package bot

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/title"
	"github.com/trestle18xx/trestle/interp/internal/track"
	"github.com/trestle18xx/trestle/interp/internal/value"
)

// survey is the map as one builder sees it: what its track reaches, and where there is more to earn.
type survey struct {
	builder int
	grid    *track.Grid
	layout  track.Layout
	colors  []track.Color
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
	s, board := &j.bot.survey, j.State.Board
	if j.surveyed && s.builder == builder {
		return s
	}
	j.surveyed = true
	stations, hexes := j.Stations(builder), board.Layout.Len()
	s.builder, s.grid, s.layout, s.colors, s.rooted = builder, j.Title.Grid, board.Layout, j.Title.Phases[j.State.Phase].Colors, len(stations) > 0
	if len(s.pull) != hexes {
		s.pull, s.reached, s.queued = make([][6]int, hexes), make([]track.Reached, hexes), make([]bool, hexes)
	}
	s.blocked = append(s.blocked[:0], board.Full...)
	for _, p := range stations {
		s.blocked[p.Hex] &^= 1 << p.Stop
	}
	var wanted int
	s.gauge, wanted = j.needs(builder)
	s.tracer.Trace(s.grid, s.layout, track.Walk{Stops: stations, Gauge: s.gauge, Blocked: s.blocked, Watched: value.None}, s.reached)
	s.setFloor(wanted)
	s.spread()
	return s
}

// needs is the gauge of a company's dearest train, and how many stops its trains and its next could use.
func (j *judge) needs(company int) (gauge track.Gauge, stops int) {
	const forNextTrain, longest = 3, 10
	gauge, stops = track.Broad, forNextTrain
	dearest := 0
	for _, t := range j.State.Trains {
		if side := &j.Title.Types[t.Side]; int(t.Owner) == company {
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

// likelyValue is what a stop pays. One with no tile yet will pay something.
func likelyValue(stop *track.Stop, colors []track.Color) int {
	const plainCity, plainTown = 25, 10
	worth := stop.ValueIn(colors)
	switch {
	case worth > 0 || stop.Kind == track.Offboard:
		return worth
	case stop.Kind == track.City:
		return plainCity
	}
	return plainTown
}

// gain is what it is worth to reach a new stop.
func (s *survey) gain(stop *track.Stop) int {
	const anyStop = 10
	worth := likelyValue(stop, s.colors)
	if worth < s.floor {
		return 0
	}
	return perRevenue*(worth-s.floor) + anyStop
}

func (s *survey) upgradable(hex int) bool {
	color := s.layout.On(hex).Tile.Color
	return color < track.Gray && slices.Contains(s.colors, color+1)
}

// beyond is the pull of leaving a hex by an edge.
func (s *survey) beyond(hex, edge int) int {
	if next := s.grid.Hexes[hex].Neighbor[edge]; next >= 0 {
		return s.pull[next][track.Opposite(edge)]
	}
	return 0
}

// spread works the pull out backwards from the stops that are not yet reached. It leaves out the
// hexes at the builder's railheads: those can be built on, so no track need be built round to them.
// A builder without a station has no trains to build for, and looks only one hex ahead.
func (s *survey) spread() {
	clear(s.pull)
	s.queue = s.queue[:0]
	for hex, face := range s.layout.All {
		if s.queued[hex] = s.reached[hex].Open == 0 && s.richest(hex, every(face.Tile)) > 0; s.queued[hex] {
			s.queue = append(s.queue, hex)
		}
	}
	for i := 0; i < len(s.queue); i++ {
		hex := s.queue[i]
		s.queued[hex] = false
		pull := s.entering(hex)
		for edge, next := range s.grid.Hexes[hex].Neighbor {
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
	face := s.layout.On(hex)
	if s.upgradable(hex) {
		trouble, here := layTrouble, s.richest(hex, every(face.Tile))
		for _, terrain := range face.Tile.Terrain {
			trouble += terrain.Cost / moneyPerPoint
		}
		if face.Tile.Color != track.White {
			trouble += upgradeHurdle
		}
		first, second := s.bestTwo(hex, 63)
		for edge := range pull {
			if pull[edge] = max(here, first) - trouble; s.beyond(hex, edge) == first {
				pull[edge] = max(here, second) - trouble
			}
		}
	}
	for edge := range pull {
		if face.Exits.Has(edge) {
			stops, exits := s.follow(face, 1<<edge, 0, s.blocked[hex])
			onward, _ := s.bestTwo(hex, exits)
			pull[edge] = max(pull[edge], max(s.richest(hex, stops), onward)-hexTrouble)
		}
	}
	return pull
}

// every is the set of all a tile's stops.
func every(tile *track.Tile) uint8 { return 1<<len(tile.Stops) - 1 }

// richest is the greatest gain among some stops of a hex.
func (s *survey) richest(hex int, stops uint8) (gain int) {
	for ; stops != 0; stops &= stops - 1 {
		gain = max(gain, s.gain(&s.layout.On(hex).Tile.Stops[bits.TrailingZeros8(stops)]))
	}
	return gain
}

// bestTwo gives the greatest pulls beyond those of some exits that the builder's track does not use yet.
func (s *survey) bestTwo(hex int, exits track.Edges) (first, second int) {
	for ; exits != 0; exits &= exits - 1 {
		edge := bits.TrailingZeros8(uint8(exits))
		if pull := s.beyond(hex, edge); pull > second && s.reached[hex].Pieces&s.layout.On(hex).AtEdge(edge) == 0 {
			first, second = max(first, pull), min(first, pull)
		}
	}
	return first, second
}

// follow finds the stops and the exits of a face that trains get to from some edges and stops.
func (s *survey) follow(face *track.Face, edges track.Edges, from, blocked uint8) (stops uint8, exits track.Edges) {
	var inside uint64 // the ports that trains go on from, other than edges
	for stop := range face.Tile.Stops {
		inside |= uint64(from>>stop&1) << track.StopPort(stop)
	}
	stops = from
	for grew := true; grew; {
		before := inside
		for _, piece := range face.Pieces {
			for _, end := range [2]track.Port{piece.A, piece.B} {
				if piece.Gauge&s.gauge == 0 || inside>>end&1 == 0 && (!end.IsEdge() || !edges.Has(end.Edge())) {
					continue
				}
				to := piece.Other(end)
				if to.IsEdge() {
					exits |= 1 << to.Edge()
					continue
				}
				if to.IsStop() {
					if stops |= 1 << to.Stop(); piece.Terminal || blocked>>to.Stop()&1 != 0 || face.Tile.Stops[to.Stop()].Kind == track.Offboard {
						continue
					}
				}
				inside |= 1 << to
			}
		}
		grew = inside != before
	}
	return stops, exits &^ edges
}

// incoming is the edges by which the builder's trains arrive at a hex.
func (s *survey) incoming(hex int) (edges track.Edges) {
	for edge, next := range s.grid.Hexes[hex].Neighbor {
		if next >= 0 && !s.layout.On(hex).Exits.Has(edge) && s.reached[next].Pieces&s.layout.On(next).AtEdge(track.Opposite(edge)) != 0 {
			edges |= 1 << edge
		}
	}
	return edges | s.reached[hex].Entered
}

func (s *survey) revenue(tile *track.Tile) (total int) {
	for i := range tile.Stops {
		total += tile.Stops[i].ValueIn(s.colors)
	}
	return total
}

// richer is how much more the stops of a hex could pay with a tile of the next colour.
func (s *survey) richer(hex int, designs []title.Design) (most int) {
	old := s.layout.On(hex).Tile
	for _, d := range designs {
		if d.Color == old.Color+1 && len(d.Stops) > 0 && len(d.Stops) <= len(old.Stops) && (d.Stops[0].Kind == old.Stops[0].Kind || len(old.Stops) > 1) &&
			(slices.Equal(d.Labels, old.Labels) || s.grid.Hexes[hex].Printed.FutureLabel != "") {
			most = max(most, s.rise(old, d.Tile))
		}
	}
	return most
}

// rise is what a run gains when one tile replaces another. Of several cities it usually visits one.
func (s *survey) rise(old, next *track.Tile) int {
	before, after := s.revenue(old)/max(1, len(old.Stops)), s.revenue(next)/max(1, len(next.Stops))
	if after < s.floor {
		return 0
	}
	return after - before
}
