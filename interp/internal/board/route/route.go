package route

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

// Unlimited is a limit that no route can reach.
const Unlimited = 1 << 20

// The limits of a run. The last two bound work that grows exponentially with them.
const (
	MaxRules      = 24 // for one train
	MaxRunBonuses = 32 // a Problem's Bonuses
	MaxRunLists   = 64 // in the Touches of those, between them
	MaxPaidLists  = 10 // in the Touches of the Paid bonuses of one train
	MaxAwards     = 4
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

const everyKind = 1<<track.City | 1<<track.Town | 1<<track.Offboard

// Allowance lets a route visit some stops of certain kinds.
type Allowance struct {
	Kinds      uint8 // a bit for each track.StopKind
	Visit, Pay int
	Multiplier int // of the value of those stops. 0 stands for 1
}

// RuleKind is the form of a route rule.
type RuleKind uint8

// The forms of route rule. Each is about the stops that it tags.
const (
	Count         RuleKind = iota // a route visits between Min and Max of them
	Ends                          // both ends of a route are among them
	OnlyEnds                      // a route does not pass through them
	Distinct                      // no two stops of a route share a word
	PaidFirst                     // a train that chooses its paid stops takes as many of them as it can
	Exclusive                     // no two routes that have the rule visit the same one
	SeparateTrack                 // it tags none. The train competes for track only with others that have the rule
	OneRoute                      // it tags none. Only one of the routes that have the rule meets its Touches
)

// Rule is a declared condition on routes.
type Rule struct {
	Kind     RuleKind
	ID       uint8 // tells it from the other rules of any train. It is below MaxRules
	Min, Max int
	// Touches limits a rule of the first four kinds to some routes. A OneRoute rule needs it.
	Touches
}

func (r Rule) conditional() bool { return len(r.Touches) > 0 }

// binds reports whether it is of a kind, and holds of every route.
func (r Rule) binds(kind RuleKind) bool { return r.Kind == kind && !r.conditional() }

func (r Rule) equal(other Rule) bool {
	return r.Kind == other.Kind && r.ID == other.ID && r.Min == other.Min && r.Max == other.Max &&
		slices.EqualFunc(r.Touches, other.Touches, slices.Equal)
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

// Train is everything that decides where a train may run and what it earns.
type Train struct {
	ID       int // the caller's number for it
	Gauge    track.Gauge
	Distance Distance
	Rules    []Rule
	Terms    func(track.Place) Terms
	// Counts, if it is not nil, says whether a Count rule tags a stop, as Terms does but more cheaply.
	Counts  func(rule int, stop track.Place) bool
	Percent int // of its stops' value that it earns, rounded down
	Bonuses []Bonus
}

// Path is a line of legs from one stop to another. A path of one stop has no legs.
type Path struct {
	Stops []track.Place
	Legs  []*Leg
}

// Earnings is what a route earns.
type Earnings struct {
	Revenue, Subsidy int
}

// rulesOf has a bit for each of its rules of a kind.
func (t *Train) rulesOf(kind RuleKind) (rules uint32) {
	for i := range t.Rules {
		if t.Rules[i].Kind == kind {
			rules |= 1 << i
		}
	}
	return rules
}

// terms is what a stop means to a train, with the multiplier of its allowance.
func (m Map) terms(t *Train, p track.Place) Terms {
	terms := t.Terms(p)
	terms.Value *= t.Distance.Multiplier(m.stop(p).Kind)
	return terms
}

// Worth is what a stop pays a train that is paid for it.
func (m Map) Worth(t *Train, p track.Place) int { return m.terms(t, p).Value }

// Multiplier is that of the first allowance that pays for a kind of stop.
func (d Distance) Multiplier(kind track.StopKind) int {
	for _, a := range d.Allowances {
		if a.Kinds>>kind&1 != 0 && a.Pay > 0 {
			return max(1, a.Multiplier)
		}
	}
	return 1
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
