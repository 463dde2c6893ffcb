package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Anywhere is the Stop of a place that stands for its whole hex.
const Anywhere = -1

// Crossing is the place that stands for the edge between two hexes. Only a Rule may touch one.
func Crossing(hex, beyond int) track.Place { return track.Place{Hex: hex, Stop: Anywhere - 1 - beyond} }

// Touches is a condition on a route: that it includes a place of each list. It includes a stop by
// visiting it, a whole hex with or without stopping there, and a Crossing in either direction.
type Touches [][]track.Place

// Met reports whether a path meets the condition.
func (t Touches) Met(p Path) bool {
	for _, list := range t {
		if !p.includes(list) {
			return false
		}
	}
	return true
}

func (p Path) includes(list []track.Place) bool {
	for _, place := range list {
		if slices.ContainsFunc(p.Stops, func(stop track.Place) bool { return covers(place, stop) }) ||
			place.Stop < Anywhere && slices.ContainsFunc(p.Legs, func(leg *Leg) bool { return leg.crosses(place) }) ||
			place.Stop == Anywhere && slices.ContainsFunc(p.Legs, func(leg *Leg) bool { return slices.Contains(leg.Hexes, place.Hex) }) {
			return true
		}
	}
	return false
}

func (l *Leg) crosses(edge track.Place) bool {
	for i := 1; i < len(l.Hexes); i++ {
		if a, b := l.Hexes[i-1], l.Hexes[i]; Crossing(a, b) == edge || Crossing(b, a) == edge {
			return true
		}
	}
	return false
}

func covers(place, stop track.Place) bool {
	return place.Hex == stop.Hex && (place.Stop == Anywhere || place.Stop == stop.Stop)
}

// Bonus is earned by a route that meets its Touches. It has one of Amount, Each and Percent.
type Bonus struct {
	Touches
	// ID is the caller's own.
	ID, Amount int
	// Each is what it pays for a stop of the route, or with ByHex for a hex.
	Each func(track.Place) int
	// Percent is a share of the route's revenue, rounded down to a multiple of RoundDown.
	Percent, RoundDown int
	// Award is 0 if every route can earn it. Otherwise it numbers a bonus that only one route of a run gets,
	// and Tie settles which. See Settle.
	Award int
	Tie   string
	ByHex bool
	// Paid says that it sees only the stops that the train is paid for. It is then no award, and not negative.
	Paid bool
}

// IsPenalty reports whether it is an award that a company would rather not have. Such an award has no Touches.
func (b Bonus) IsPenalty() bool { return b.Award != 0 && (b.Amount < 0 || b.Percent < 0) }

// pays is what it adds to the revenue of a path that earns it.
func (b *Bonus) pays(p Path, revenue int) int {
	switch {
	case b.Percent != 0:
		share, step := max(0, revenue)*b.Percent, 100*max(1, b.RoundDown)
		return (share - (share%step+step)%step) / 100
	case b.Each == nil:
		return b.Amount
	}
	sum := 0
	if b.ByHex {
		for _, hex := range p.appendHexes(make([]int, 0, 64)) {
			sum += b.Each(track.Place{Hex: hex, Stop: Anywhere})
		}
		return sum
	}
	for _, stop := range p.Stops {
		sum += b.Each(stop)
	}
	return sum
}

// appendHexes fills an empty list with the hexes of a path, each once.
func (p Path) appendHexes(hexes []int) []int {
	hexes = append(hexes, p.Stops[0].Hex)
	for _, leg := range p.Legs {
		hexes = append(hexes, leg.Hexes...)
	}
	slices.Sort(hexes)
	return slices.Compact(hexes)
}

// earn is what a train earns on a legal path, before any award. It also says how many choices of stops it tried.
func (t *Train) earn(p Path, visits []visit) (sum Earnings, tries int) {
	seesPaid := slices.ContainsFunc(t.Bonuses, func(b Bonus) bool { return b.Paid })
	if (seesPaid || t.rulesOf(PaidFirst) != 0) && t.Distance.choosesStops() {
		return t.choose(p, visits)
	}
	var paid []track.Place
	for i := 0; seesPaid && i < len(visits); i++ {
		if t.Distance.room(1<<visits[i].kind, true) > 0 {
			paid = append(paid, p.Stops[i])
		}
	}
	sum = t.Distance.paid(visits)
	sum.Revenue = t.revenue(sum.Revenue, p, paid)
	return sum, 1
}

// revenue is that of a path whose paid stops have some value. Every share is of the stops and the amounts together.
func (t *Train) revenue(value int, p Path, paid []track.Place) int {
	revenue := value * t.Percent / 100
	for _, shares := range [...]bool{false, true} {
		before := revenue
		for i := range t.Bonuses {
			b, seen := &t.Bonuses[i], p
			if b.Paid {
				seen = Path{Stops: paid}
			}
			if b.Award == 0 && shares == (b.Percent != 0) && b.Met(seen) {
				revenue += b.pays(seen, before)
			}
		}
	}
	return revenue
}
