package route

// market looks for tolls that make the bound on a run tight.
//
// Give each thing a toll, and let every train take its best route net of tolls, as if it were
// alone. No legal run scores more than those net scores and all the tolls together, because a legal
// run pays each toll at most once. Tolls rise where the trains' choices clash and fall where track
// lies idle, judged on the routes met so far; then the map is searched for routes that beat those.
type market struct {
	*search
	known [][]known // by fleet
	tolls []int64
	// The tolls that have given the least bound, and each fleet's best net score under them.
	bestTolls, bestNets []int64
}

// known is a route that the market has met.
type known struct {
	candidate
	uses []int32
}

func tollOn(uses []int32, tolls []int64) (sum int64) {
	for _, u := range uses {
		sum += tolls[u]
	}
	return sum
}

func total(tolls []int64) (sum int64) {
	for _, toll := range tolls {
		sum += toll
	}
	return sum
}

// survey finds each fleet's best route under the tolls, and reports whether any was new.
func (m *market) survey() (fresh bool) {
	bound, nets := total(m.tolls)+m.winnable, m.scores.take(len(m.listings))
	for i, l := range m.listings {
		l.charge(m.tolls)
		nets[i], _ = m.bestKnown(i)
		if found := l.list(nets[i]+1, true); len(found) > 0 {
			m.learn(i, found)
			nets[i], fresh = found[len(found)-1].net, true
		}
		bound += nets[i] * int64(len(l.members))
	}
	if m.work > 0 && bound < m.bound {
		m.bound, m.bestTolls, m.bestNets = bound, m.scores.clone(m.tolls), nets
	}
	return fresh
}

// learn keeps the last few of some ever better routes, and returns the best.
func (m *market) learn(fleet int, rising []candidate) *known {
	const worthKeeping = 10
	arcs := m.listings[fleet].arcs
	for _, c := range rising[max(0, len(rising)-worthKeeping):] {
		things := 0
		for _, a := range m.arcsOf(&c) {
			things += len(arcs[a].uses)
		}
		uses := m.indexes.empty(things)
		for _, a := range m.arcsOf(&c) {
			uses = append(uses, arcs[a].uses...)
		}
		m.known[fleet] = append(m.known[fleet], known{c, uses})
	}
	return &m.known[fleet][len(m.known[fleet])-1]
}

// bestKnown works out the net scores of a fleet's known routes, and returns the best above 0.
func (m *market) bestKnown(fleet int) (net int64, best *known) {
	for i := range m.known[fleet] {
		c := &m.known[fleet][i]
		if c.net = c.score - tollOn(c.uses, m.tolls); c.net > net {
			net, best = c.net, c
		}
	}
	m.spend(len(m.known[fleet])/2 + 1)
	return net, best
}

// complete makes a run greedily. A train of one fleet takes a given route, and then each other train
// in turn takes its best on the track that is left.
func (m *market) complete(fleet int, first *known) {
	score, waiting := m.winnable+m.occupy(first), len(m.run)-1
	for n := range m.listings {
		i := (fleet + n) % len(m.listings)
		trains := len(m.listings[i].members)
		if n == 0 {
			trains--
		}
		for range trains {
			if waiting--; waiting > 0 {
				score += m.occupy(m.bestLeft(i))
			} else {
				m.finish(i, score)
			}
		}
	}
	for _, l := range m.listings {
		clear(l.taken)
	}
}

// occupy takes the track of a route, if there is one, and returns its score.
func (m *market) occupy(c *known) int64 {
	if c == nil {
		return 0
	}
	for _, l := range m.listings {
		take(c.uses, l.taken, true)
	}
	return c.score
}

// bestLeft finds a fleet's best route, net of tolls, on the track that is not taken.
func (m *market) bestLeft(fleet int) (best *known) {
	l, floor := m.listings[fleet], int64(impossible/2)
	m.bestKnown(fleet)
	for i := range m.known[fleet] {
		if c := &m.known[fleet][i]; c.net >= floor && free(c.uses, l.taken) {
			best, floor = c, c.net+1
		}
	}
	l.charge(m.tolls)
	if found := l.list(floor, true); len(found) > 0 {
		return m.learn(fleet, found)
	}
	return best
}

// finish looks for a last route that makes a better run out of some others' score. It pays no
// tolls, since no train is left to want its track.
func (m *market) finish(fleet int, score int64) {
	l := m.listings[fleet]
	clear(l.tolls)
	if found := l.list(m.best+unit-score, true); len(found) > 0 {
		m.learn(fleet, found)
	}
}

// packKnown makes the best run that it can from the routes met so far.
func (m *market) packKnown() {
	const packingWork = 20_000
	pools := make([]*pool, len(m.listings))
	for i, l := range m.listings {
		m.bestKnown(i)
		m.found = m.found[:0]
		for _, c := range m.known[i] {
			m.found = append(m.found, c.candidate)
		}
		pools[i] = m.newPool(l.fleet, m.found)
	}
	m.within(packingWork, func() { m.packAnyway(pools, total(m.tolls)) })
}

// adjust moves the tolls, by subgradient steps from the best so far, to lower the bound that the
// known routes give. It returns that bound.
func (m *market) adjust() int64 {
	const steps, patience = 60, 4
	copy(m.tolls, m.bestTolls)
	least, leastTolls := m.bound, m.scores.clone(m.tolls)
	demand := m.scores.take(len(m.tolls))
	for step, stalled, caution := 0, 0, int64(1); step < steps && m.work > 0; step++ {
		bound := m.demand(demand)
		if stalled++; bound < least {
			least, stalled = bound, 0
			copy(leastTolls, m.tolls)
		} else if stalled%patience == 0 {
			caution *= 2
		}
		var norm int64
		for u := range demand {
			if demand[u]--; demand[u] < 0 && m.tolls[u] == 0 {
				demand[u] = 0
			}
			norm += demand[u] * demand[u]
		}
		if norm == 0 || bound < m.best+unit/2 {
			break
		}
		for u, excess := range demand {
			m.tolls[u] = max(0, m.tolls[u]+(bound-m.best)*excess/(norm*caution))
		}
	}
	copy(m.tolls, leastTolls)
	return least
}

// demand counts how many trains would use each thing, and returns the bound, on known routes alone.
func (m *market) demand(users []int64) int64 {
	clear(users)
	bound := total(m.tolls) + m.winnable
	for i, l := range m.listings {
		m.spend(len(users) / 8)
		if net, c := m.bestKnown(i); c != nil {
			bound += net * int64(len(l.members))
			for _, u := range c.uses {
				users[u] += int64(len(l.members))
			}
		}
	}
	return bound
}
