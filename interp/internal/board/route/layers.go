package route

import "slices"

// byLayers searches the trains of each layer of track by themselves, which adds their work up where a joint search
// multiplies it. That leaves out the rules that bind routes of different layers, so it bounds the run, and finds the best
// one unless the routes break such a rule. An award goes in turn to each layer whose best run would take it.
//
// It finds nothing if there is one layer, or more to share out than one award.
func (s *search) byLayers(work int) Best {
	p, awards, result := s.problem, awardsOf(s.fleets), nothing(s.problem)
	var layers []uint32
	for _, t := range p.Trains {
		if !slices.Contains(layers, t.layer()) {
			layers = append(layers, t.layer())
		}
	}
	if len(layers) < 2 || len(awards) > 1 || len(p.Bonuses) > 0 {
		return result
	}
	solve := func(layer uint32, awarded bool) (best Best, claims bool) {
		best, claims = s.byLayer(layer, awarded, (work-result.Steps)/4*3)
		result.Steps += best.Steps
		return best, claims
	}
	with := make([]Best, len(layers))
	var holders []int
	for i, layer := range layers {
		var claims bool
		if with[i], claims = solve(layer, true); claims {
			holders = append(holders, i)
		}
	}
	without := slices.Clone(with)
	for i := 0; len(holders) > 1 && i < len(holders); i++ {
		without[holders[i]], _ = solve(layers[holders[i]], false)
	}
	if holders == nil {
		holders = []int{0}
	}
	var most Earnings
	result.Bound = 0
	doubted := -1 // the greatest bound of a case whose best run is not known
	for _, holder := range holders {
		parts, bound, proved := slices.Clone(without), 0, true
		parts[holder] = with[holder]
		for _, part := range parts {
			bound, proved = bound+part.Bound, proved && part.proved
		}
		paths := make([]Path, len(p.Trains))
		for i, t := range p.Trains {
			part := &parts[slices.Index(layers, t.layer())]
			paths[i], part.Paths = part.Paths[0], part.Paths[1:]
		}
		sum, legal := s.graph.earningsOf(p, paths)
		if legal && s.score(sum) > s.score(most) {
			most, result.Paths, result.Revenue = sum, paths, sum.Revenue
		}
		if !legal || !proved {
			doubted = max(doubted, bound)
		}
		result.Bound = max(result.Bound, bound)
	}
	result.proved = doubted < result.Revenue
	return result
}

// byLayer searches the trains of one layer, with or without the award. It also reports whether their best run may take it.
func (s *search) byLayer(layer uint32, awarded bool, work int) (best Best, claims bool) {
	part := Problem{Stations: s.problem.Stations, Budget: work}
	for _, t := range s.problem.Trains {
		if own := *t; t.layer() == layer {
			own.Bonuses = slices.DeleteFunc(slices.Clone(t.Bonuses), func(b Bonus) bool { return b.Award != 0 && !awarded })
			part.Trains = append(part.Trains, &own)
		}
	}
	best = s.graph.Search(s.ctx, part)
	for i, t := range part.Trains {
		takes := func(b Bonus) bool { return b.Award != 0 && (!best.proved || b.Met(best.Paths[i])) }
		claims = claims || slices.ContainsFunc(t.Bonuses, takes)
	}
	return best, claims
}
