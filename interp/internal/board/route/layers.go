package route

import "slices"

// byLayers searches the trains of each layer of track by themselves, which adds their work up where a joint search
// multiplies it. That leaves out the rules that bind routes of different layers, so it bounds the run, and finds the best
// one unless the routes break such a rule. An award goes to each layer in turn.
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
	solve := func(layer uint32, awarded bool) Best {
		part := Problem{Stations: p.Stations, Budget: (work - result.Steps) / 2}
		for _, t := range p.Trains {
			if own := *t; t.layer() == layer {
				own.Bonuses = slices.DeleteFunc(slices.Clone(t.Bonuses), func(b Bonus) bool { return b.Award != 0 && !awarded })
				part.Trains = append(part.Trains, &own)
			}
		}
		best := s.graph.Search(s.ctx, part)
		result.Steps += best.Steps
		return best
	}
	without := make([]Best, len(layers))
	for i, layer := range layers {
		without[i] = solve(layer, false)
	}
	var most Earnings
	result.Bound = 0
	doubted := -1 // the greatest bound of a case whose best run is not known
	for holder, layer := range layers {
		parts, bound, proved := slices.Clone(without), 0, true
		if awards != nil {
			parts[holder] = solve(layer, true)
		}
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
