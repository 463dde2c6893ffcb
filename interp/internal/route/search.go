package route

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// Best is the result of a search.
type Best struct {
	// Paths has a route for each train. An idle train's has no stops.
	Paths   []Path
	Revenue int
	// Proved reports that no run earns more. It is false only if the work ran out.
	Proved bool
}

// Search finds the run that earns most, and among those the largest subsidy. Trains that are alike
// should be the same pointer. runBonuses are earned once, by any route that qualifies. The budget
// counts steps of work, so the answer is the same on every machine.
func (m Map) Search(trains []*Train, runBonuses []Bonus, budget int) Best {
	listingWork := budget / 16 // a step of listing costs memory, and a step of choosing does not
	g := &graph{Map: m, stopAt: map[track.Place]int32{}, usedAt: map[int32]int32{}, work: &listingWork}
	s := &search{prizes: g.prizes(runBonuses), work: budget}
	var pools []*pool
	for i, t := range trains {
		first := slices.Index(trains, t)
		if first == i {
			pools = append(pools, &pool{listing: &listing{graph: g, train: t, prizes: g.prizes(t.Bonuses), runPrizes: s.prizes}})
			s.seats = append(s.seats, seat{train: i, pool: pools[len(pools)-1], rank: i})
		} else {
			s.seats = append(s.seats, seat{train: i, pool: s.seats[first].pool, rank: first})
		}
	}
	complete := true
	for _, p := range pools {
		listingWork = budget / 16 / len(pools)
		p.list()
		complete = complete && listingWork > 0
	}
	s.run(len(g.usedAt))
	best := Best{Paths: make([]Path, len(trains)), Revenue: int(s.best / subsidyScale), Proved: complete && s.work > 0}
	for _, seat := range s.seats {
		if seat.best >= 0 {
			best.Paths[seat.train] = seat.path(seat.candidates[seat.best])
		}
	}
	return best
}

// pool is the candidates of one sort of train, indexed by what they use.
type pool struct {
	*listing
	// blocks has, for each 64 candidates and each thing, a bit for each candidate that uses it.
	blocks [][]uint64
}

func (p *pool) top() int64 {
	if len(p.candidates) == 0 {
		return 0
	}
	return p.candidates[0].score
}

// compatible returns the candidates of a block that use none of the given things.
func (p *pool) compatible(block int, used []int32) uint64 {
	members := p.candidates[block*64 : min(block*64+64, len(p.candidates))]
	for len(p.blocks) <= block {
		p.blocks = append(p.blocks, nil)
	}
	if p.blocks[block] == nil {
		users := make([]uint64, len(p.usedAt))
		for i, c := range members {
			p.eachUse(c, func(u int32) { users[u] |= 1 << i })
		}
		p.blocks[block] = users
	}
	free, users := ^uint64(0)>>(64-len(members)), p.blocks[block]
	for _, u := range used {
		if free &^= users[u]; free == 0 {
			break
		}
	}
	return free
}

// seat is one train in the search.
type seat struct {
	*pool
	train, rank  int
	chosen, best int   // indexes of candidates, or -1 for idle
	rest         int64 // the most that the seats after it could add
	twins        int64 // how many of those share its pool
}

// search chooses one candidate for each train by branch and bound.
type search struct {
	seats    []seat
	prizes   []prize
	winnable int64
	used     []int32
	best     int64
	work     int
}

func (s *search) run(things int) {
	slices.SortStableFunc(s.seats, func(a, b seat) int {
		if a.top() != b.top() {
			return int(b.top() - a.top())
		}
		return a.rank - b.rank
	})
	var winnable uint32
	for i := range s.seats {
		seat := &s.seats[i]
		seat.best = -1
		for _, later := range s.seats[i+1:] {
			if later.pool == seat.pool {
				seat.twins++
			} else {
				seat.rest += later.top()
			}
		}
		for _, c := range seat.candidates {
			winnable |= c.wins
		}
	}
	s.winnable, s.used = max(0, s.winnings(winnable)), make([]int32, 0, things)
	s.choose(0, 0, 0, 0)
}

func (s *search) winnings(wins uint32) (score int64) {
	eachBit(wins, func(i int) { score += int64(s.prizes[i].amount) * subsidyScale })
	return score
}

// choose tries the candidates of one seat from an index on. Twins take theirs in rising order.
func (s *search) choose(at, from int, score int64, wins uint32) {
	if at == len(s.seats) {
		if score += s.winnings(wins); score > s.best {
			s.best = score
			for i := range s.seats {
				s.seats[i].best = s.seats[i].chosen
			}
		}
		return
	}
	seat := &s.seats[at]
	hopeless := func(i int) bool {
		return s.work <= 0 || score+seat.candidates[i].score*(1+seat.twins)+seat.rest+s.winnable <= s.best
	}
	for i := from; i < len(seat.candidates) && !hopeless(i); i = i&^63 + 64 {
		s.work--
		for free := seat.compatible(i/64, s.used) >> (i % 64) << (i % 64); free != 0; free &= free - 1 {
			pick := i&^63 + bits.TrailingZeros64(free)
			if hopeless(pick) {
				break
			}
			s.work -= 8
			c, mark := seat.candidates[pick], len(s.used)
			seat.chosen = pick
			seat.eachUse(c, func(u int32) { s.used = append(s.used, u) })
			s.choose(at+1, seat.twinFrom(pick), score+c.score, wins|c.wins)
			s.used = s.used[:mark]
		}
	}
	seat.chosen = -1
	s.choose(at+1, seat.twinFrom(len(seat.candidates)), score, wins)
}

// twinFrom is where the next seat starts, after this one has taken a candidate.
func (s *seat) twinFrom(pick int) int {
	if s.twins == 0 {
		return 0
	}
	return pick
}
