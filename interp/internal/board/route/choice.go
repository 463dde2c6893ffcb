package route

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// choice finds the stops that a train is paid for, where bonuses or PaidFirst rules bear on that.
//
// A paid set must hold a station, and earns a bonus by holding a stop of each of its lists. Once those few
// stops are fixed the rest is a matroid, which is filled greedily. So it tries each way to fix them.
type choice struct {
	train  *Train
	path   Path
	room   capacity
	stops  []option // in the order of the map, so that a route's direction cannot break a tie
	ranked []option
	paid   []track.Place
	best   tally
	tries  int
}

// option is a stop that could be paid.
type option struct {
	Earnings
	place   track.Place
	kind    track.StopKind
	station bool
	first   int // 1 if it is paid before others
	weight  int // in hundredths, with the bonuses that the fixed stops earn
}

// tally sums a set of paid stops.
type tally struct {
	Earnings
	kinds   [3]int
	firsts  int
	station bool
}

func (t *Train) choose(p Path, visits []visit) (best Earnings, tries int) {
	n, first := len(visits), t.rulesOf(PaidFirst)
	options := make([]option, 2*n)
	c := choice{train: t, path: p, room: t.Distance.capacity(true), best: tally{firsts: -1},
		stops: options[:0:n], ranked: options[n:], paid: make([]track.Place, 0, n)}
	for i := range visits {
		if v := &visits[i]; c.room[1<<v.kind] > 0 {
			c.stops = append(c.stops, option{Earnings: Earnings{v.Value, v.Subsidy}, place: p.Stops[i], kind: v.kind,
				station: v.Station, first: int(min(1, v.Tags&first))})
		}
	}
	slices.SortFunc(c.stops, func(a, b option) int { return cmp.Or(a.place.Hex-b.place.Hex, a.place.Stop-b.place.Stop) })
	c.fix(0, tally{station: !slices.ContainsFunc(c.stops, func(o option) bool { return o.station })})
	return c.best.Earnings, c.tries
}

// fix completes the stops fixed so far, and then tries each later one that meets a need.
func (c *choice) fix(from int, fixed tally) {
	n := len(c.paid)
	if fixed.station {
		c.complete(fixed)
	}
	for i := from; i < len(c.stops); i++ {
		c.paid = c.paid[:n]
		if o, more := &c.stops[i], fixed; (o.station && !fixed.station || c.meetsList(o.place)) && c.take(&more, o) {
			c.fix(i+1, more)
		}
	}
}

// meetsList reports whether a stop is in a list of a Paid bonus that has no paid stop yet.
func (c *choice) meetsList(stop track.Place) bool {
	for i := range c.train.Bonuses {
		b := &c.train.Bonuses[i]
		if b.Paid && slices.ContainsFunc(b.Touches, func(list []track.Place) bool {
			return Path{Stops: []track.Place{stop}}.includes(list) && !Path{Stops: c.paid}.includes(list)
		}) {
			return true
		}
	}
	return false
}

// take pays a stop if there is room for it.
func (c *choice) take(t *tally, o *option) bool {
	t.kinds[o.kind]++
	if !c.room.holds(t.kinds) {
		t.kinds[o.kind]--
		return false
	}
	t.Revenue, t.Subsidy, t.firsts, t.station = t.Revenue+o.Revenue, t.Subsidy+o.Subsidy, t.firsts+o.first, t.station || o.station
	c.paid = append(c.paid, o.place)
	return true
}

// complete adds the best of the other stops, and keeps the result if it is the best yet.
func (c *choice) complete(t tally) {
	c.tries++
	c.ranked = c.ranked[:0]
	for _, o := range c.stops {
		if !slices.Contains(c.paid, o.place) {
			o.weight = o.Revenue * c.train.Percent
			c.ranked = append(c.ranked, o)
		}
	}
	for i := range c.train.Bonuses {
		if b := &c.train.Bonuses[i]; b.Paid && b.Each != nil && b.Met(Path{Stops: c.paid}) {
			for j := range c.ranked {
				c.ranked[j].weight += 100 * b.Each(c.ranked[j].place)
			}
		}
	}
	slices.SortStableFunc(c.ranked, func(a, b option) int { return cmp.Or(b.first-a.first, b.weight-a.weight, b.Subsidy-a.Subsidy) })
	for i := range c.ranked {
		c.take(&t, &c.ranked[i])
	}
	t.Revenue = c.train.revenue(t.Revenue, c.path, c.paid)
	if cmp.Or(t.firsts-c.best.firsts, t.Revenue-c.best.Revenue, t.Subsidy-c.best.Subsidy) > 0 {
		c.best = t
	}
}
