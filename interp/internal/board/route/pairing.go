package route

// pair tries the runs of two trains whose net scores fall short of the best by no more than a gap
// between them, other than those within a narrower gap that is closed already. top is the bound
// that those multipliers and best scores give.
//
// One route of such a run is within half the gap, and those are far fewer. Each of them is given its
// best partner on the track that it leaves, which is quick because those searches share their no-goods.
func (s *search) pair(multipliers, nets []int64, top, closed, gap int64) {
	for i, e := range s.enumerators {
		e.setMultipliers(multipliers)
		firsts := ranked(e.list(nets[i]-gap/2, false))
		for len(firsts) > 0 && closed >= 0 && firsts[0].net >= nets[i]-closed/2 {
			firsts = firsts[1:]
		}
		partner := s.enumerators[len(s.enumerators)-1-i]
		clear(partner.multipliers)
		if nets[i] <= gap/2 { // standing idle is within the gap too
			s.keepPair(e, nil, partner, partner.list(s.best+unit, true))
		}
		if len(firsts) == 0 {
			continue
		}
		var richest int64
		for j := range firsts {
			richest = max(richest, firsts[j].score)
			s.keepPair(e, &firsts[j], partner, nil)
		}
		partner.floor, partner.improving = s.best+unit-richest, true
		partner.eachPivot(func() {
			for j := 0; j < len(firsts) && !s.settled() && nets[i]-firsts[j].net <= (top-s.best-unit)/2; j++ {
				s.match(e, &firsts[j], partner)
			}
			partner.floor = s.best + unit - richest
		})
	}
}

// match looks, from the partner's present pivot, for a route that makes a better run with another.
func (s *search) match(e *enumerator, first *candidate, partner *enumerator) {
	for _, a := range s.arcsOf(first) {
		take(e.fleet.arcs[a].uses, partner.taken, true)
	}
	partner.floor, s.found = s.best+unit-first.score, s.found[:0]
	partner.fromPivot()
	clear(partner.taken)
	s.spend(int(first.arcs.length))
	s.keepPair(e, first, partner, s.found)
}

// keepPair keeps a run of two trains if it is the best yet. The first is idle if its route is nil, and the
// partner takes the last of some ever better routes.
func (s *search) keepPair(e *enumerator, first *candidate, partner *enumerator, improving []candidate) {
	var score int64
	var second *candidate
	if first != nil {
		score = first.score
	}
	if len(improving) > 0 {
		last := improving[len(improving)-1]
		second = &last
		score += second.score
	}
	if score > s.best {
		s.best, s.run[e.fleet.members[0]], s.run[partner.fleet.members[len(partner.fleet.members)-1]] = score, first, second
	}
}
