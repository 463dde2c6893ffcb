package draw

import (
	"math"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp"
)

const (
	trackWidth = 9
	casing     = 13 // the width of track with its white edges
	laneGap    = 22
	spikeSize  = 34
	townRadius = 10
	townBar    = 16 // half its length
)

// A tileLayout is where the stops and track of a tile lie.
type tileLayout struct {
	tile    interp.Tile
	bearing bearing
	// slot is the radius of a city's slots.
	slot  float64
	stops []point
}

func layoutOf(tile interp.Tile, b bearing) *tileLayout {
	p := &tileLayout{tile: tile, bearing: b, stops: make([]point, len(tile.Stops))}
	slots := 0
	for _, s := range tile.Stops {
		slots += s.Slots
	}
	switch {
	case slots > 6:
		p.slot = 15
	case slots > 4:
		p.slot = 19
	case slots == 4 || slots > 1 && len(tile.Stops) > 2 || slots == 3 && len(tile.Stops) > 1:
		p.slot = 22
	default:
		p.slot = 25
	}
	p.placeStops()
	return p
}

// entry is where track meets an edge, and the direction in which it enters.
func (p *tileLayout) entry(e interp.End) (at, inwards point) {
	out := p.bearing.towards(float64(e.Index), 1)
	shift := (float64(max(e.Lanes, 1)-1)/2 - float64(e.Lane)) * laneGap
	return out.times(apothem).plus(out.across().times(shift)), out.times(-1)
}

func isEdge(e interp.End) bool { return e.Kind == "edge" }

func isStop(e interp.End, stop int) bool { return e.Kind == "stop" && e.Index == stop }

// edgeFirst gives a path's ends, with an edge first if it has one.
func edgeFirst(path interp.Path) (a, b interp.End) {
	if isEdge(path.B) && !isEdge(path.A) {
		return path.B, path.A
	}
	return path.A, path.B
}

func (p *tileLayout) inner(e interp.End) point {
	if e.Kind == "stop" {
		return p.stops[e.Index]
	}
	return point{}
}

// spike says that a path is drawn as a short point, because no train runs through it.
func (p *tileLayout) spike(path interp.Path) bool {
	a, b := edgeFirst(path)
	return isEdge(a) && (path.Terminal || b.Kind == "stop" && p.tile.Stops[b.Index].Kind == "offboard")
}

func (p *tileLayout) course(path interp.Path) curve {
	a, b := edgeFirst(path)
	if !isEdge(a) {
		return line(p.inner(a), p.inner(b))
	}
	from, inwards := p.entry(a)
	switch {
	case p.spike(path):
		return line(from, from.plus(inwards.times(spikeSize)))
	case isEdge(b):
		to, back := p.entry(b)
		return bend(from, inwards, to, back)
	}
	return arc(from, inwards, p.inner(b))
}

func (p *tileLayout) pathsAt(stop int) (all []interp.Path) {
	for _, path := range p.tile.Paths {
		if isStop(path.A, stop) || isStop(path.B, stop) {
			all = append(all, path)
		}
	}
	return all
}

// slots has the centre of each of a city's slots.
func (p *tileLayout) slots(stop int) (all []point) {
	at, n := p.stops[stop], p.tile.Stops[stop].Slots
	if n <= 1 {
		return []point{at}
	}
	first := 0.0 // level, which leaves most room for a name
	if at.length() > 1 {
		first = at.angle() + 90
	} else if i := slices.IndexFunc(p.stops, func(q point) bool { return q.length() > 1 }); i >= 0 {
		first = p.stops[i].angle() + 90
	}
	if n > 2 {
		first += 90 + 180/float64(n)*float64(1-n%2)
	}
	for i := range n {
		all = append(all, at.plus(polar(first+360*float64(i)/float64(n), p.slot/math.Sin(math.Pi/float64(n)))))
	}
	return all
}

// bar is the stroke across the track that marks a town. A town with no track, or on a junction, is a dot instead.
func (p *tileLayout) bar(stop int) (curve, bool) {
	paths := p.pathsAt(stop)
	if len(paths) == 0 || len(paths) > 2 || p.spike(paths[0]) {
		return curve{}, false
	}
	c := p.course(paths[0])
	across := c[3].minus(c[2]).unit().across().times(townBar)
	return line(p.stops[stop].minus(across), p.stops[stop].plus(across)), true
}

// footprint is the space that a stop takes.
func (p *tileLayout) footprint(stop int) (all []hitbox) {
	switch s := p.tile.Stops[stop]; {
	case s.Kind == "offboard":
		return nil
	case s.Kind == "town" || s.Slots == 0:
		if bar, ok := p.bar(stop); ok {
			return bar.discs(6)
		}
		return []hitbox{disc(p.stops[stop], townRadius+2)}
	}
	slots := p.slots(stop)
	for i, at := range slots {
		all = append(all, disc(at, p.slot+2))
		if len(slots) > 1 {
			all = append(all, disc(at.plus(slots[(i+1)%len(slots)]).times(0.5), p.slot+2))
		}
	}
	return all
}

// A candidate is a place where a stop might go, with what it and its track would cover there.
type candidate struct {
	at          point
	cost        float64
	body, track []hitbox
}

// candidates lists the places for a stop, each with a cost for how far it is from the customary one.
func (p *tileLayout) candidates(stop int) (all []candidate) {
	s, alone := p.tile.Stops[stop], len(p.tile.Stops) == 1
	offer := func(at point, cost float64) { all = append(all, candidate{at: at, cost: cost}) }
	var exits []interp.End
	var pull point
	for _, path := range p.pathsAt(stop) {
		if a, _ := edgeFirst(path); isEdge(a) {
			exits, pull = append(exits, a), pull.plus(p.bearing.towards(float64(a.Index), 1))
		}
	}
	edge, err := strconv.ParseFloat(s.Towards, 64)
	directed := err == nil && edge >= 0 && edge <= 6
	ideal := pull.unit().times(48)
	switch {
	case directed:
		ideal = p.bearing.towards(edge, 50)
	case s.Towards == "center" || alone && (s.Kind != "town" || len(exits) != 2):
		return []candidate{{}}
	case len(exits) == 0:
		ideal = polar(180+360*float64(stop)/float64(len(p.tile.Stops)), 38)
	case pull.length() < 0.1:
		ideal = point{}
	}
	if len(exits) == 2 && !directed && s.Slots < 2 {
		through := p.course(interp.Path{A: exits[0], B: exits[1]})
		for _, t := range []float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78} {
			offer(through.at(t), 10*math.Abs(t-0.5))
		}
	}
	offer(ideal, 4)
	offer(ideal.times(1.15), 5)
	offer(ideal.times(0.8), 5)
	offer(point{}, 6+ideal.length()/5)
	for half := range 12 {
		for _, distance := range []float64{40, 55} {
			at := p.bearing.towards(float64(half)/2, distance)
			offer(at, 6+at.to(ideal)/5)
		}
	}
	return all
}

// overlap is how deep two sets of patches come within some clearance of each other.
func overlap(these, those []hitbox, clearance float64) (depth float64) {
	for _, a := range these {
		for _, b := range those {
			depth = max(depth, clearance-a.gap(b))
		}
	}
	return depth
}

// measureCandidates works out what a stop would cover at each of its candidate places.
func (p *tileLayout) measureCandidates(stop int) []candidate {
	var through []hitbox
	for _, path := range p.tile.Paths {
		if isEdge(path.A) && isEdge(path.B) {
			through = append(through, p.course(path).discs(casing/2)...)
		}
	}
	candidates := p.candidates(stop)
	for i := range candidates {
		s := &candidates[i]
		p.stops[stop] = s.at
		s.body = p.footprint(stop)
		for _, path := range p.pathsAt(stop) {
			if a, _ := edgeFirst(path); isEdge(a) {
				s.track = append(s.track, p.course(path).discs(casing/2)...)
			}
		}
		outside := 0.0
		for _, part := range s.body {
			outside = max(outside, 2-part.margin(p.bearing.normals()))
		}
		s.cost += 8*outside + 2*overlap(s.body, through, 2)
	}
	p.stops[stop] = point{}
	return candidates
}

func (s candidate) collisionCost(other candidate) float64 {
	return 6*overlap(s.body, other.body, 5) + 2*overlap(s.body, other.track, 3) + 2*overlap(other.body, s.track, 3)
}

// placeStops starts with each stop at its best candidate, and moves two at a time while that lowers the cost (2-opt local search).
func (p *tileLayout) placeStops() {
	n := len(p.stops)
	candidates, chosen := make([][]candidate, n), make([]candidate, n)
	for i := range n {
		candidates[i] = p.measureCandidates(i)
		slices.SortStableFunc(candidates[i], func(a, b candidate) int { return int(math.Round(100 * (a.cost - b.cost))) })
		chosen[i] = candidates[i][0]
	}
	for range 3 {
		for i := range n {
			for j := range i {
				chosen[i], chosen[j] = bestPair(candidates, chosen, i, j)
			}
		}
	}
	for i, s := range chosen {
		p.stops[i] = s.at
	}
}

func bestPair(candidates [][]candidate, chosen []candidate, i, j int) (first, second candidate) {
	amongOthers := func(s candidate) float64 {
		cost := s.cost
		for k, other := range chosen {
			if k != i && k != j {
				cost += s.collisionCost(other)
			}
		}
		return cost
	}
	first, second = chosen[i], chosen[j]
	least := amongOthers(first) + amongOthers(second) + first.collisionCost(second) - 0.01
	for _, a := range candidates[i] {
		if a.cost+candidates[j][0].cost >= least {
			break
		}
		costOfA := amongOthers(a)
		for _, b := range candidates[j] {
			if costOfA+b.cost >= least {
				break
			}
			if cost := costOfA + amongOthers(b) + a.collisionCost(b); cost < least {
				first, second, least = a, b, cost-0.01
			}
		}
	}
	return first, second
}
