package route

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/track"
)

// fleet is the trains of a run that are alike, with what the graph means to them.
type fleet struct {
	*graph
	train   *Train
	members []int // their places in the run
	stops   []stopState
	prizes  []prize
	room    capacity
	choosy  bool
	counted uint32 // the Count rules
	words   int
	// pivots has the stops of the scarcest sort that a route must visit. Routes are grown from them,
	// so the rest of the map is never looked at. needed is the rule of the next scarcest sort, as a bit.
	pivots []int32
	needed uint32
}

// stopState is what one stop means to a fleet.
type stopState struct {
	visit
	cost, pays      int
	words           []int32
	passable        bool
	mayEnd          bool
	barred, onRoute bool
}

// fleetsOf sorts trains into fleets.
func fleetsOf(g *graph, trains []*Train) (fleets []*fleet) {
	for i, t := range trains {
		f := newFleet(g, t)
		if twin := slices.IndexFunc(fleets, f.alike); twin >= 0 {
			f = fleets[twin]
		} else {
			fleets = append(fleets, f)
		}
		f.members = append(f.members, i)
	}
	return fleets
}

func newFleet(g *graph, t *Train) *fleet {
	f := &fleet{graph: g, train: t, stops: make([]stopState, len(g.stops)), prizes: g.prizes(t.Bonuses),
		room: t.Distance.capacity(false), choosy: t.Distance.choosesStops()}
	for i, rule := range t.Rules {
		if rule.Kind == Count {
			f.counted |= 1 << i
		}
	}
	var words []Word
	for i, n := range g.stops {
		s := &f.stops[i]
		f.learn(s, n.place)
		for _, w := range s.Words {
			if !slices.Contains(words, w) {
				words = append(words, w)
			}
			s.words = append(s.words, int32(slices.Index(words, w)))
		}
	}
	f.words = len(words)
	f.choosePivots()
	return f
}

func (f *fleet) learn(s *stopState, place track.Place) {
	stop, t := f.stop(place), f.train
	*s = stopState{visit: visit{t.Terms(place), stop.Kind}, mayEnd: true, cost: t.Distance.cost(stop), passable: stop.Kind != track.Offboard}
	if t.Distance.room(1<<stop.Kind, true) > 0 {
		s.pays = 1
	}
	s.barred = s.cost > f.room[1<<stop.Kind]
	for i, rule := range t.Rules {
		tagged := s.Tags>>i&1 != 0
		s.mayEnd = s.mayEnd && (rule.Kind != Ends || tagged)
		s.passable = s.passable && (rule.Kind != OnlyEnds || !tagged)
		s.barred = s.barred || rule.Kind == Count && rule.Max == 0 && tagged
	}
}

func (f *fleet) choosePivots() {
	tagged := func(rule uint32) (ids []int32) {
		for i, s := range f.stops {
			if !s.barred && s.Tags&rule == rule {
				ids = append(ids, int32(i))
			}
		}
		return ids
	}
	f.pivots = tagged(0)
	pivotRule, runnerUp := uint32(0), len(f.pivots)
	for i, rule := range f.train.Rules {
		if rule.Kind != Count || rule.Min == 0 {
			continue
		}
		if ids := tagged(1 << i); len(ids) < len(f.pivots) {
			f.needed, runnerUp, pivotRule, f.pivots = pivotRule, len(f.pivots), 1<<i, ids
		} else if len(ids) < runnerUp {
			f.needed, runnerUp = 1<<i, len(ids)
		}
	}
	// The richest first: once its routes are done with, the others need not consider it.
	slices.SortStableFunc(f.pivots, func(a, b int32) int { return f.stops[b].Value - f.stops[a].Value })
}

func (f *fleet) alike(other *fleet) bool {
	a, b := f.train, other.train
	return a.Gauge == b.Gauge && a.Percent == b.Percent && slices.Equal(a.Rules, b.Rules) && slices.Equal(f.prizes, other.prizes) &&
		a.Distance.Hexes == b.Distance.Hexes && a.Distance.ByCost == b.Distance.ByCost && slices.Equal(a.Distance.Allowances, b.Distance.Allowances) &&
		slices.EqualFunc(f.stops, other.stops, func(x, y stopState) bool {
			return x.Value == y.Value && x.Subsidy == y.Subsidy && x.Tags == y.Tags && slices.Equal(x.Words, y.Words)
		})
}

// scale turns earnings into a score, in which any difference of revenue outweighs subsidies. The
// scores of two runs are equal, or at least a unit apart.
type scale struct {
	revenueStep, subsidyStep int // what every revenue, and every subsidy, is a multiple of
	revenueWeight            int64
}

// unit is large enough for tolls to be fine, and divides by 100 for percentages.
const unit = 1600

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func scaleOf(fleets []*fleet, runPrizes []prize) (s scale) {
	subsidies := 0
	for _, f := range fleets {
		step := 0
		for _, stop := range f.stops {
			step, s.subsidyStep = gcd(step, stop.Value*stop.pays), gcd(s.subsidyStep, stop.Subsidy)
			subsidies += stop.Subsidy * len(f.members)
		}
		if step *= f.train.Percent; step%100 != 0 {
			step = 100
		}
		s.revenueStep = gcd(s.revenueStep, step/100)
		for _, p := range slices.Concat(f.prizes, runPrizes) {
			s.revenueStep = gcd(s.revenueStep, p.amount)
		}
	}
	s.revenueStep, s.subsidyStep = max(s.revenueStep, 1), max(s.subsidyStep, 1)
	s.revenueWeight = int64(min(subsidies/s.subsidyStep, 1<<16)+1) * unit
	return s
}

func (s scale) score(e Earnings) int64 {
	return int64(e.Revenue/s.revenueStep)*s.revenueWeight + int64(e.Subsidy/s.subsidyStep)*unit
}

// most is the score of a stop that pays a percentage of its value, rounded up.
func (s scale) most(value, percent, subsidy int) int64 {
	return (int64(value*percent)*(s.revenueWeight/100)+int64(s.revenueStep)-1)/int64(s.revenueStep) + s.score(Earnings{Subsidy: subsidy})
}

func (s scale) revenue(score int64) int { return int(score/s.revenueWeight) * s.revenueStep }
