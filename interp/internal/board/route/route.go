package route

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Unlimited is a limit that no route can reach.
const Unlimited = 1 << 20

// MaxRules is the most rules that one train can have, and MaxBonuses the most lists of hexes
// that the bonuses of one run can have between them.
const (
	MaxRules   = 24
	MaxBonuses = 64
)

// Map is the track that routes run on.
type Map struct {
	Grid   *track.Grid
	Layout track.Layout
}

func (m Map) stop(p track.Place) *track.Stop { return &m.Layout.On(p.Hex).Tile.Stops[p.Stop] }

// Distance is how far one side of a train card runs.
type Distance struct {
	Hexes      int // the most edges crossed
	Allowances []Allowance
	ByCost     bool // stops count their visit cost, and not 1
}

// Allowance lets a route visit some stops of certain kinds.
type Allowance struct {
	Kinds      uint8 // a bit for each track.StopKind
	Visit, Pay int
}

// RuleKind is the form of a route rule.
type RuleKind uint8

// The forms of route rule. Each is about the stops that it tags.
const (
	Count    RuleKind = iota // a route visits between Min and Max of them
	Ends                     // both ends of a route are among them
	OnlyEnds                 // a route does not pass through them
	Distinct                 // no two stops of a route share a word
)

// Rule is a declared condition on routes.
type Rule struct {
	Kind     RuleKind
	Min, Max int
}

// Terms is what one stop means to one train.
type Terms struct {
	Value, Subsidy int
	Station        bool   // the company has a token here
	Tags           uint32 // a bit for each rule that tags the stop
	Words          []Word
}

// Word is a word that a Distinct rule gives a stop.
type Word struct {
	Rule int
	Text string
}

// Bonus is earned by a route that includes a hex of each list.
type Bonus struct {
	Touches [][]int
	Amount  int
}

// Train is everything that decides where a train may run and what it earns.
type Train struct {
	Gauge    track.Gauge
	Distance Distance
	Rules    []Rule
	Terms    func(track.Place) Terms
	Percent  int // of its stops' value that it earns, rounded down
	Bonuses  []Bonus
}

// Path is a line of legs from one stop to another. A path of one stop has no legs.
type Path struct {
	Stops []track.Place
	Legs  []*Leg
}

// Earnings is what a route occupies.
type Earnings struct {
	Revenue, Subsidy int
}

// Earned reports whether a path qualifies for a bonus.
func (b Bonus) Earned(p Path) bool {
	for _, hexes := range b.Touches {
		touched := slices.Contains(hexes, p.Stops[0].Hex)
		for _, leg := range p.Legs {
			touched = touched || slices.ContainsFunc(leg.Hexes, func(h int) bool { return slices.Contains(hexes, h) })
		}
		if !touched {
			return false
		}
	}
	return true
}

// room is the most stops, from a set of kinds, that the allowances cover between them.
func (d Distance) room(kinds uint8, paying bool) (n int) {
	for _, a := range d.Allowances {
		switch {
		case a.Kinds&kinds == 0:
		case paying:
			n += a.Pay
		default:
			n += a.Visit
		}
	}
	return n
}

// capacity holds room for every set of kinds. By Hall's theorem, stops can be shared out among
// the allowances exactly when no set of kinds is over its room.
type capacity [8]int

func (d Distance) capacity(paying bool) (c capacity) {
	for kinds := range c {
		c[kinds] = d.room(uint8(kinds), paying)
	}
	return c
}

func (c *capacity) holds(n [3]int) bool {
	return n[0] <= c[1] && n[1] <= c[2] && n[2] <= c[4] &&
		n[0]+n[1] <= c[3] && n[0]+n[2] <= c[5] && n[1]+n[2] <= c[6] && n[0]+n[1]+n[2] <= c[7]
}

func (d Distance) cost(s *track.Stop) int {
	if d.ByCost {
		return s.VisitCost
	}
	return 1
}

// choosesStops reports whether a route can visit more stops of a paying kind than it is paid for.
func (d Distance) choosesStops() bool {
	for _, a := range d.Allowances {
		if a.Pay < a.Visit && d.room(a.Kinds, true) > 0 {
			return true
		}
	}
	return false
}

// visit is a stop of a route, with its terms.
type visit struct {
	Terms
	kind track.StopKind
}

// paid sums the paying stops of a route.
func (d Distance) paid(visits []visit) (sum Earnings) {
	if !d.choosesStops() {
		for _, v := range visits {
			if d.room(1<<v.kind, true) > 0 {
				sum.Revenue, sum.Subsidy = sum.Revenue+v.Value, sum.Subsidy+v.Subsidy
			}
		}
		return sum
	}
	// The sets that fit form a matroid, so taking the richest stops first gives the largest and
	// richest set. It must hold a station, so each is tried as the first pick.
	richest := append(make([]visit, 0, 12), visits...)
	slices.SortStableFunc(richest, func(a, b visit) int { return b.Value - a.Value })
	room := d.capacity(true)
	hasStation := slices.ContainsFunc(richest, func(v visit) bool { return v.Station })
	for first, v := range richest {
		if v.Station || !hasStation && first == 0 {
			if total := fill(richest, first, &room); total.Revenue >= sum.Revenue {
				sum = total
			}
		}
	}
	return sum
}

func fill(richest []visit, first int, room *capacity) (sum Earnings) {
	var taken [3]int
	take := func(v visit) {
		taken[v.kind]++
		if room.holds(taken) {
			sum.Revenue, sum.Subsidy = sum.Revenue+v.Value, sum.Subsidy+v.Subsidy
		} else {
			taken[v.kind]--
		}
	}
	take(richest[first])
	for i, v := range richest {
		if i != first {
			take(v)
		}
	}
	return sum
}

func eachBit(set uint32, f func(int)) {
	for ; set != 0; set &= set - 1 {
		f(bits.TrailingZeros32(set))
	}
}

// Most is how many stops of a kind the distance allows.
func (d Distance) Most(kind track.StopKind) int { return d.room(1<<kind, false) }
