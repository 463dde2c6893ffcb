package route

import (
	"cmp"
	"math/bits"
	"slices"
)

// candidateSet is some candidates of one fleet, best net score first, indexed by what they use.
type candidateSet struct {
	fleet      *fleet
	candidates []candidate
	top        int64 // the best score among them
	// blocks has, for each 64 candidates and each resource, a bit for each candidate that uses it.
	blocks [][]uint64
}

func newCandidateSet(f *fleet, candidates []candidate) *candidateSet {
	p := &candidateSet{fleet: f, candidates: ranked(candidates), blocks: make([][]uint64, len(candidates)/64+1)}
	for i := range candidates {
		p.top = max(p.top, candidates[i].score)
	}
	return p
}

// netFrom is the best net score from a candidate on. An idle train's is 0.
func (p *candidateSet) netFrom(i int) int64 {
	if i >= len(p.candidates) {
		return 0
	}
	return max(0, p.candidates[i].net)
}

// compatible returns the candidates of a block that use none of the given resources.
func (p *candidateSet) compatible(s *search, block int, used []int32) uint64 {
	members := p.candidates[block*64 : min(block*64+64, len(p.candidates))]
	free := ^uint64(0) >> (64 - len(members))
	if len(used) > 0 && p.blocks[block] == nil {
		p.blocks[block] = make([]uint64, p.fleet.graph.resources)
		for i := range members {
			for _, a := range s.arcsOf(&members[i]) {
				for _, u := range p.fleet.arcs[a].uses {
					p.blocks[block][u] |= 1 << i
				}
			}
		}
	}
	for _, u := range used {
		free &^= p.blocks[block][u]
		if free == 0 {
			break
		}
	}
	return free
}

// level is one train's level in the search tree of a packing.
type level struct {
	set    *candidateSet
	train  int
	chosen *candidate
	twins  int64 // how many of the later levels share its set
	// restNet is the most that the other later levels add to the net score, and restTop the most that
	// all the later levels add to the score.
	restNet, restTop int64
}

// packing chooses one candidate for each train by branch and bound. A run scores no more than its
// routes' net scores and all the multipliers.
type packing struct {
	search *search
	levels []level
	slack  int64
	used   []int32
	stops  []exclusiveStop
}

// pack improves the search's best run from a set for each fleet. multipliers is their total.
func (s *search) pack(sets []*candidateSet, multipliers int64) {
	slices.SortStableFunc(sets, func(a, b *candidateSet) int { return cmp.Compare(b.top, a.top) })
	p := packing{search: s, slack: multipliers + s.maxBonus, levels: make([]level, 0, len(s.run)),
		used: make([]int32, 0, s.graph.resources)}
	for _, set := range sets {
		for _, train := range set.fleet.members {
			p.levels = append(p.levels, level{set: set, train: train})
		}
	}
	for i := range p.levels {
		level := &p.levels[i]
		for _, later := range p.levels[i+1:] {
			level.restTop += later.set.top
			if later.set == level.set {
				level.twins++
			} else {
				level.restNet += later.set.netFrom(0)
			}
		}
	}
	p.choose(0, 0, 0, 0, 0)
}

// choose tries the candidates of one level from an index on. Twins take theirs in ascending order.
func (p *packing) choose(at, from int, score, net int64, earned uint32) {
	if at == len(p.levels) {
		score += p.search.bonusScore(earned)
		if score > p.search.best {
			p.search.best = score
			for _, level := range p.levels {
				p.search.run[level.train] = level.chosen
			}
		}
		return
	}
	level, stops := &p.levels[at], len(p.stops)
	pruned := func(i int) bool {
		bound := net + level.set.candidates[i].net + level.twins*level.set.netFrom(i) + level.restNet + p.slack
		return p.search.work <= 0 || bound < p.search.best+unit
	}
	for i := from; i < len(level.set.candidates) && !pruned(i); i = i&^63 + 64 {
		p.search.spend(1)
		for free := level.set.compatible(p.search, i/64, p.used) >> (i % 64) << (i % 64); free != 0; free &= free - 1 {
			pick := i&^63 + bits.TrailingZeros64(free)
			if pruned(pick) {
				break
			}
			c, mark := &level.set.candidates[pick], len(p.used)
			if score+c.score+level.restTop+p.search.maxBonus <= p.search.best {
				continue
			}
			p.search.spend(2)
			p.stops = p.stops[:stops]
			if p.search.exclusive && !p.claimStops(level.set.fleet, c) {
				continue
			}
			for _, a := range p.search.arcsOf(c) {
				p.used = append(p.used, level.set.fleet.arcs[a].uses...)
			}
			level.chosen = c
			p.choose(at+1, level.twinFrom(pick), score+c.score, net+c.net, earned|c.earned)
			p.used = p.used[:mark]
		}
	}
	level.chosen, p.stops = nil, p.stops[:stops]
	p.choose(at+1, level.twinFrom(len(level.set.candidates)), score, net, earned)
}

// twinFrom is where the next level starts, after this one has taken a candidate.
func (s *level) twinFrom(pick int) int {
	if s.twins == 0 {
		return 0
	}
	return pick
}
