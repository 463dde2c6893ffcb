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
		for _, b := range offers {
			if b.Paid && b.Each != nil {
				o.worth[i] += most(b.Each(f.place(int32(i))), 100, 0)
			}
		}
	}
	if f.paysFew() {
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
		case !b.Paid:
			for i := range f.stops {
				o.worth[i] += score(b.Each(f.place(int32(i))))
			}
		}
	}
	return (1 + len(offers)) * len(f.stops) / 4
}

// paysFew reports whether its train is paid for a limited number of the stops that it visits.
func (f *fleet) paysFew() bool {
	return f.intricate && f.choosesStops && f.train.Distance.room(everyKind, true) < len(f.stops)
}

// roams reports whether, besides, it may run any distance.
func (f *fleet) roams() bool { return f.paysFew() && f.reach > longestTable }

// keepBest tightens the bound of a train that is paid for n stops. For any threshold, the best n are worth no more than
// n thresholds and what each stop has above it. The threshold is set so that going out of its way gains a route nothing.
func (o *bounder) keepBest() {
	f, n, threshold := o.fleet, o.fleet.train.Distance.room(everyKind, true), int64(0)
	if f.roams() {
		var station int64
		threshold, station = o.nthBest(n)
		o.extra -= max(0, threshold-station)
	} else if f.byStops {
		for i := range f.stops {
			if f.stops[i].spend == 0 {
				threshold = max(threshold, o.worth[i])
			}
		}
	}
	o.extra += int64(n) * threshold
	for i := range o.worth {
		o.worth[i] = max(0, o.worth[i]-threshold)
	}
}

// nthBest is the least worth of the n best stops that one route could be paid for. If one of those must be a
// station, it leaves that one out, and gives the most that it is worth.
func (o *bounder) nthBest(n int) (least, station int64) {
	f := o.fleet
	stops := make([]int32, len(f.stops))
	for i := range stops {
		stops[i] = int32(i)
	}
	sortByScore(stops, o.worth)
	station, taken, ends := unbounded, 0, 0
	if i := slices.IndexFunc(stops, func(stop int32) bool { return f.terms[f.stops[stop].node].Station }); i >= 0 && f.stationed {
		station, taken = o.worth[stops[i]], 1
		stops = slices.Delete(stops, i, i+1)
	}
	for _, stop := range stops {
		if !f.stops[stop].passable {
			ends++
		}
		if taken < n && (f.stops[stop].passable || ends <= 2) {
			taken, least = taken+1, o.worth[stop]
		}
	}
	return least, station
}

func percentUp(score int64, percent int) int64 { return (score*int64(max(0, percent)) + 99) / 100 }

// weighHexes allows for what a bonus pays for the hexes between stops.
func (o *bounder) weighHexes(amounts []int, score func(int) int64) {
	scores := make([]int64, len(amounts))
	for hex, amount := range amounts {
		if amount > 0 {
			scores[hex] = score(amount)
			o.allHexes += scores[hex]
		}
	}
	for i := range o.fleet.arcs {
		for hexes, at := o.fleet.leg(&o.fleet.arcs[i]).Hexes, 1; at < len(hexes)-1; at++ {
			o.enRoute[i] += scores[hexes[at]]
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
