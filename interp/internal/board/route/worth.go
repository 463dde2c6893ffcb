package route

import "slices"

// weigh gives an intricate fleet a linear bound: a route scores no more than extra, the worth of its stops and what
// its arcs pay en route. It leaves out the bonuses whose gates are closed, and whatever only some routes lose.
// It returns the work that it took.
func (o *bounder) weigh(s *search, closed []bool) (work int) {
	f := o.fleet
	offers, percent, awardPercent := f.inReach(closed), 100, 100
	for _, b := range offers {
		switch {
		case b.Percent < 0 && len(b.Touches) > 0:
		case b.Award == 0:
			percent += b.Percent
		default:
			awardPercent += b.Percent
		}
	}
	// most is the score of a percentage of an amount, with the shares that may be taken of it.
	most := func(amount, of, award int) int64 {
		score := max(0, s.most(amount, of, 0))
		if award == 0 {
			score = percentUp(percentUp(score, percent), awardPercent)
		}
		return score
	}
	o.extra, o.allHexes = 0, 0
	clear(o.enRoute)
	for i := range f.stops {
		o.worth[i] = most(f.stops[i].value, f.train.Percent, 0)
	}
	if f.roams() {
		o.keepBest()
	}
	for i := range f.stops {
		o.worth[i] += s.score(Earnings{Subsidy: f.stops[i].subsidy})
	}
	for _, b := range offers {
		score := func(amount int) int64 { return most(amount, 100, b.Award) }
		switch {
		case b.IsPenalty():
			o.extra += s.score(Earnings{Revenue: b.Amount})
		case b.Each == nil:
			o.share(b.needs, score(b.Amount))
		case b.ByHex:
			o.weighHexes(b.amounts, score)
			fallthrough
		default:
			for i := range f.stops {
				o.worth[i] += score(b.Each(f.place(int32(i))))
			}
		}
	}
	return (1 + len(offers)) * len(f.stops) / 4
}

// roams reports whether its train may visit any number of stops, and is paid for a few of them.
func (f *fleet) roams() bool {
	return f.intricate && f.choosesStops && f.reach > longestTable && f.train.Distance.room(everyKind, true) < len(f.stops)
}

// keepBest tightens the bound of a fleet that roams. For any threshold, the best n stops are worth no more than n thresholds
// and what each stop has above it. It takes the least of the best stops that one route could be paid for.
func (o *bounder) keepBest() {
	f, n := o.fleet, o.fleet.train.Distance.room(everyKind, true)
	stops := make([]int32, len(f.stops))
	for i := range stops {
		stops[i] = int32(i)
	}
	sortByScore(stops, o.worth)
	// Where one of the n is sure to be a station, it counts for no more than the best station.
	station := slices.IndexFunc(stops, func(stop int32) bool { return f.stationed && f.terms[f.stops[stop].node].Station })
	threshold, taken, ends := int64(0), min(1, station+1), 0
	for i, stop := range stops {
		if !f.stops[stop].passable {
			ends++
		}
		if taken < n && i != station && (f.stops[stop].passable || ends <= 2) {
			taken, threshold = taken+1, o.worth[stop]
		}
	}
	o.extra += int64(n) * threshold
	if station >= 0 {
		o.extra -= max(0, threshold-o.worth[stops[station]])
	}
	for i := range o.worth {
		o.worth[i] = max(0, o.worth[i]-threshold)
	}
}

func percentUp(score int64, percent int) int64 { return (score*int64(max(0, percent)) + 99) / 100 }

// weighHexes allows for what a bonus pays for the hexes between stops.
func (o *bounder) weighHexes(amounts []int, score func(int) int64) {
	for _, amount := range amounts {
		o.allHexes += score(amount)
	}
	for i := range o.fleet.arcs {
		for hexes, at := o.fleet.leg(&o.fleet.arcs[i]).Hexes, 1; at < len(hexes)-1; at++ {
			o.enRoute[i] += score(amounts[hexes[at]])
		}
	}
}

// inReach lists the offers that a route could earn without visiting a closed stop.
func (f *fleet) inReach(closed []bool) (offers []*offer) {
	for i := range f.offers {
		b := &f.offers[i]
		open := func(pivot int32) bool { return !closed[pivot] && slices.Contains(b.gate, f.stops[pivot].node) }
		if (b.Award == 0 || slices.Contains(f.awards, b.Award)) && (b.gate == nil || closed == nil || slices.ContainsFunc(f.pivots, open)) {
			offers = append(offers, b)
		}
	}
	return offers
}
