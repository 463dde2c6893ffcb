package route

import (
	"cmp"
	"math/bits"
	"slices"
)

// pool is some candidates of one fleet, best net score first, indexed by what they use.
type pool struct {
	*fleet
	candidates []candidate
	top        int64 // the best score among them
	// blocks has, for each 64 candidates and each thing, a bit for each candidate that uses it.
	blocks [][]uint64
}

func (w *workspace) newPool(f *fleet, candidates []candidate) *pool {
	p := &pool{fleet: f, candidates: w.ranked(candidates), blocks: make([][]uint64, len(candidates)/64+1)}
	for i := range candidates {
		p.top = max(p.top, candidates[i].score)
	}
	return p
}

// netFrom is the best net score from a candidate on. An idle train's is 0.
func (p *pool) netFrom(i int) int64 {
	if i >= len(p.candidates) {
		return 0
	}
	return max(0, p.candidates[i].net)
}

// compatible returns the candidates of a block that use none of the given things.
func (p *pool) compatible(w *workspace, block int, used []int32) uint64 {
	members := p.candidates[block*64 : min(block*64+64, len(p.candidates))]
	free := ^uint64(0) >> (64 - len(members))
	if len(used) > 0 && p.blocks[block] == nil {
		p.blocks[block] = w.masks.take(p.graph.things)
		for i := range members {
			for _, a := range w.arcsOf(&members[i]) {
				for _, u := range p.arcs[a].uses {
					p.blocks[block][u] |= 1 << i
				}
			}
		}
	}
	for _, u := range used {
		if free &^= p.blocks[block][u]; free == 0 {
			break
		}
	}
	return free
}

// seat is one train in a packing.
type seat struct {
	*pool
	train  int
	chosen *candidate
	twins  int64 // how many of the later seats share its pool
	// restNet is the most that the other later seats add to the net score, and restTop the most that
	// all the later seats add to the score.
	restNet, restTop int64
}

// packing chooses one candidate for each train by branch and bound. A run scores no more than its
// routes' net scores and all the tolls.
type packing struct {
	*search
	seats []seat
	slack int64
	used  []int32
}

// pack improves the search's best run from a pool for each fleet. tolls is their total.
func (s *search) pack(pools []*pool, tolls int64) {
	slices.SortStableFunc(pools, func(a, b *pool) int { return cmp.Compare(b.top, a.top) })
	p := packing{search: s, slack: tolls + s.winnable, seats: make([]seat, 0, len(s.run)), used: s.indexes.empty(s.graph.things)}
	for _, pool := range pools {
		for _, train := range pool.members {
			p.seats = append(p.seats, seat{pool: pool, train: train})
		}
	}
	for i := range p.seats {
		seat := &p.seats[i]
		for _, later := range p.seats[i+1:] {
			if seat.restTop += later.top; later.pool == seat.pool {
				seat.twins++
			} else {
				seat.restNet += later.netFrom(0)
			}
		}
	}
	p.choose(0, 0, 0, 0, 0)
}

// choose tries the candidates of one seat from an index on. Twins take theirs in rising order.
func (p *packing) choose(at, from int, score, net int64, wins uint32) {
	if at == len(p.seats) {
		if score += p.winnings(wins); score > p.best {
			p.best = score
			for _, seat := range p.seats {
				p.run[seat.train] = seat.chosen
			}
		}
		return
	}
	seat := &p.seats[at]
	hopeless := func(i int) bool {
		return p.work <= 0 || net+seat.candidates[i].net+seat.twins*seat.netFrom(i)+seat.restNet+p.slack < p.best+unit
	}
	for i := from; i < len(seat.candidates) && !hopeless(i); i = i&^63 + 64 {
		p.spend(1)
		for free := seat.compatible(p.workspace, i/64, p.used) >> (i % 64) << (i % 64); free != 0; free &= free - 1 {
			pick := i&^63 + bits.TrailingZeros64(free)
			if hopeless(pick) {
				break
			}
			c, mark := &seat.candidates[pick], len(p.used)
			if score+c.score+seat.restTop+p.winnable <= p.best {
				continue
			}
			p.spend(2)
			for _, a := range p.arcsOf(c) {
				p.used = append(p.used, seat.arcs[a].uses...)
			}
			seat.chosen = c
			p.choose(at+1, seat.twinFrom(pick), score+c.score, net+c.net, wins|c.wins)
			p.used = p.used[:mark]
		}
	}
	seat.chosen = nil
	p.choose(at+1, seat.twinFrom(len(seat.candidates)), score, net, wins)
}

// twinFrom is where the next seat starts, after this one has taken a candidate.
func (s *seat) twinFrom(pick int) int {
	if s.twins == 0 {
		return 0
	}
	return pick
}
