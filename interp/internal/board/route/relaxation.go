package route

import "slices"

// relaxation minimises the Lagrangian bound on a run.
//
// A legal run uses each resource at most once, so it scores no more than its fleets' best net scores
// and all the multipliers together. Subgradient steps raise the multipliers where those routes clash and
// lower them where track is unused, over the columns: the routes met so far. Then the map is searched
// for routes that beat the columns, as in column generation.
type relaxation struct {
	search      *search
	columns     [][]column // by fleet
	multipliers []int64
	// The multipliers that have given the least bound, and each fleet's best net score under them.
	bestMultipliers, bestNets []int64
}

// column is a route that has been met, with the resources that it uses.
type column struct {
	candidate
	uses []int32
}

func penalty(uses []int32, multipliers []int64) (sum int64) {
	for _, u := range uses {
		sum += multipliers[u]
	}
	return sum
}

func total(multipliers []int64) (sum int64) {
	for _, multiplier := range multipliers {
		sum += multiplier
	}
	return sum
}

// solveSubproblems finds each fleet's best route under the multipliers, and reports whether any was new.
func (r *relaxation) solveSubproblems() (fresh bool) {
	bound, nets := total(r.multipliers)+r.search.maxBonus, make([]int64, len(r.search.enumerators))
	for i, e := range r.search.enumerators {
		e.setMultipliers(r.multipliers)
		nets[i], _ = r.bestColumn(i)
		if found := e.list(nets[i]+1, true); len(found) > 0 {
			r.addColumns(i, found)
			nets[i], fresh = found[len(found)-1].net, true
		}
		bound += nets[i] * int64(len(e.fleet.members))
	}
	if r.search.work > 0 && bound < r.search.bound {
		r.search.bound, r.bestMultipliers, r.bestNets = bound, slices.Clone(r.multipliers), nets
	}
	return fresh
}

// addColumns keeps the last few of some ever better routes, and returns the best.
func (r *relaxation) addColumns(fleet int, improving []candidate) *column {
	const worthKeeping = 10
	arcs := r.search.enumerators[fleet].fleet.arcs
	for _, c := range improving[max(0, len(improving)-worthKeeping):] {
		resources := 0
		for _, a := range r.search.arcsOf(&c) {
			resources += len(arcs[a].uses)
		}
		uses := make([]int32, 0, resources)
		for _, a := range r.search.arcsOf(&c) {
			uses = append(uses, arcs[a].uses...)
		}
		r.columns[fleet] = append(r.columns[fleet], column{c, uses})
	}
	return &r.columns[fleet][len(r.columns[fleet])-1]
}

// bestColumn works out the net scores of a fleet's known routes, and returns the best above 0.
func (r *relaxation) bestColumn(fleet int) (net int64, best *column) {
	for i := range r.columns[fleet] {
		c := &r.columns[fleet][i]
		c.net = c.score - penalty(c.uses, r.multipliers)
		if c.net > net {
			net, best = c.net, c
		}
	}
	r.search.spend(len(r.columns[fleet])/2 + 1)
	return net, best
}

// complete makes a run greedily. A train of one fleet takes a given route, and then each other train
// in turn takes its best on the track that is left.
func (r *relaxation) complete(fleet int, first *column) {
	score, waiting := r.search.maxBonus+r.occupy(first), len(r.search.run)-1
	for n := range r.search.enumerators {
		i := (fleet + n) % len(r.search.enumerators)
		trains := len(r.search.enumerators[i].fleet.members)
		if n == 0 {
			trains--
		}
		for range trains {
			waiting--
			if waiting > 0 {
				score += r.occupy(r.bestLeft(i))
			} else {
				r.finish(i, score)
			}
		}
	}
	for _, e := range r.search.enumerators {
		clear(e.taken)
	}
}

// warmStart makes a run greedily, on a small part of the budget for each train. On dense track one best route can take
// all of the budget to prove, which would leave the other trains idle. Fleets that roam choose last.
func (r *relaxation) warmStart() {
	s := r.search
	for _, roaming := range []bool{false, true} {
		for i, e := range s.enumerators {
			for n := 0; n < len(e.fleet.members) && e.fleet.roams() == roaming; n++ {
				s.within(s.work/16, func() { r.occupy(r.bestLeft(i)) })
			}
		}
	}
	for _, e := range s.enumerators {
		clear(e.taken)
	}
	r.packColumns()
}

// occupy takes the track of a route, if there is one, and returns its score.
func (r *relaxation) occupy(c *column) int64 {
	if c == nil {
		return 0
	}
	for _, e := range r.search.enumerators {
		take(c.uses, e.taken, true)
	}
	return c.score
}

// bestLeft finds a fleet's best route, net of multipliers, on the track that is not taken.
func (r *relaxation) bestLeft(fleet int) (best *column) {
	e, floor := r.search.enumerators[fleet], int64(impossible/2)
	r.bestColumn(fleet)
	for i := range r.columns[fleet] {
		if c := &r.columns[fleet][i]; c.net >= floor && free(c.uses, e.taken) {
			best, floor = c, c.net+1
		}
	}
	e.setMultipliers(r.multipliers)
	if found := e.list(floor, true); len(found) > 0 {
		return r.addColumns(fleet, found)
	}
	return best
}

// finish looks for a last route that makes a better run out of some others' score. It ignores
// the multipliers, since no train is left to want its track.
func (r *relaxation) finish(fleet int, score int64) {
	e := r.search.enumerators[fleet]
	clear(e.multipliers)
	if found := e.list(r.search.best+unit-score, true); len(found) > 0 {
		r.addColumns(fleet, found)
	}
}

// packColumns makes the best run that it can from the routes met so far.
func (r *relaxation) packColumns() {
	const packingWork = 20_000
	sets := make([]*candidateSet, len(r.search.enumerators))
	for i, e := range r.search.enumerators {
		r.bestColumn(i)
		r.search.found = r.search.found[:0]
		for _, c := range r.columns[i] {
			r.search.found = append(r.search.found, c.candidate)
		}
		sets[i] = newCandidateSet(e.fleet, r.search.found)
	}
	r.search.within(packingWork, func() { r.search.packAnyway(sets, total(r.multipliers)) })
}

// descend moves the multipliers, by subgradient steps from the best so far, to lower the bound that the
// known routes give. It returns that bound.
func (r *relaxation) descend() int64 {
	const steps, patience = 60, 4
	copy(r.multipliers, r.bestMultipliers)
	least, leastMultipliers := r.search.bound, slices.Clone(r.multipliers)
	demand := make([]int64, len(r.multipliers))
	for step, stalled, damping := 0, 0, int64(1); step < steps && r.search.work > 0; step++ {
		bound := r.demand(demand)
		stalled++
		if bound < least {
			least, stalled = bound, 0
			copy(leastMultipliers, r.multipliers)
		} else if stalled%patience == 0 {
			damping *= 2
		}
		var norm int64
		for u := range demand {
			demand[u]--
			if demand[u] < 0 && r.multipliers[u] == 0 {
				demand[u] = 0
			}
			norm += demand[u] * demand[u]
		}
		if norm == 0 || bound < r.search.best+unit/2 {
			break
		}
		for u, excess := range demand {
			r.multipliers[u] = max(0, r.multipliers[u]+(bound-r.search.best)*excess/(norm*damping))
		}
	}
	copy(r.multipliers, leastMultipliers)
	return least
}

// demand counts how many trains would use each resource, and returns the bound, on known routes alone.
func (r *relaxation) demand(users []int64) int64 {
	clear(users)
	bound := total(r.multipliers) + r.search.maxBonus
	for i, e := range r.search.enumerators {
		r.search.spend(len(users) / 8)
		if net, c := r.bestColumn(i); c != nil {
			bound += net * int64(len(e.fleet.members))
			for _, u := range c.uses {
				users[u] += int64(len(e.fleet.members))
			}
		}
	}
	return bound
}
