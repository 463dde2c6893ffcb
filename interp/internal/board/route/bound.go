package route

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// impossible is the bound on a route that cannot be completed. Sums of a few do not overflow.
const impossible = math.MinInt64 / 8

// unbounded is the bound where nothing is known.
const unbounded = -impossible

// longestTable is the greatest reach for which bounder tabulates walks.
const longestTable = 40

// bounder bounds what a partial route can still gain. It takes the lesser of two estimates: the
// best walk that the train's reach allows, which may repeat stops; and the best stops left on the
// map, wherever they are.
type bounder struct {
	fleet     *fleet
	followers []int32 // the arcs that can follow each arc, one list after another
	starts    []int32 // where each of those lists starts
	through   []bool  // for each stop, whether any route can pass it
	worth     []int64 // the most that each stop scores
	extra     int64   // the most that bonuses add, besides their shares in that
	enRoute   []int64 // the most that each arc scores between its stops, or nil if the fleet is not intricate
	allHexes  int64   // the most that a route scores in that way
	place     []int32 // for each stop, one of those that it shares a word with, the same for all
	walks     *walks  // nil if the reach is too long to tabulate

	gain      []int64 // each arc's worth less its multipliers, or impossible
	priority  []int64 // by arc
	best      []int64 // each stop's best gain
	ranked    []int32 // the stops that have one above 0, best first
	freeGains int     // how many of those take no reach

	unseen []bool // for each stop, whether the last flood fill missed it
	queue  []int32
}

func newBounder(f *fleet, s *search) *bounder {
	stops, arcs := len(f.stops), len(f.arcs)
	o := &bounder{
		fleet:    f,
		through:  make([]bool, stops),
		worth:    make([]int64, stops),
		place:    make([]int32, stops),
		gain:     make([]int64, arcs),
		priority: make([]int64, arcs),
		best:     make([]int64, stops),
		ranked:   make([]int32, 0, stops),
		unseen:   make([]bool, stops),
		queue:    make([]int32, 0, stops+2),
	}
	for i := range f.stops {
		stop := &f.stops[i]
		o.place[i] = int32(i)
		if len(stop.words) > 0 {
			sameWord := func(other stopState) bool { return len(other.words) > 0 && other.words[0] == stop.words[0] }
			o.place[i] = int32(slices.IndexFunc(f.stops, sameWord))
		}
		o.worth[i] = s.most(stop.value, f.train.Percent, stop.subsidy)
		if f.choosesStops {
			o.worth[i] = max(o.worth[i], s.most(0, 0, stop.subsidy))
		}
	}
	for _, p := range f.bonuses {
		o.share(p.needs, s.score(Earnings{Revenue: max(0, p.amount)}))
	}
	if f.intricate {
		o.enRoute = make([]int64, arcs)
		o.weigh(s, nil)
	}
	o.link()
	if f.reach <= longestTable {
		o.walks = newWalks(o)
	}
	return o
}

// share allows for a bonus. If a route has to visit some stops to earn it, it is split among the scarcest of those,
// so that routes which go nowhere near them are not credited with it.
func (o *bounder) share(needs uint64, score int64) {
	if needs &^= o.fleet.graph.enRoute; needs == 0 {
		o.extra += score
		return
	}
	needs = o.fleet.scarcest(needs)
	lists := int64(bits.OnesCount64(needs))
	for i := range o.fleet.stops {
		o.worth[i] += (score + lists - 1) / lists * int64(bits.OnesCount64(o.fleet.stops[i].touches&needs))
	}
}

// scarcest keeps those of some bonus lists that have fewest stops.
func (f *fleet) scarcest(lists uint64) (kept uint64) {
	for fewest := len(f.stops); lists != 0; lists &= lists - 1 {
		list, stops := lists&-lists, 0
		for i := range f.stops {
			stops += int(min(1, f.stops[i].touches&list))
		}
		if stops < fewest {
			fewest, kept = stops, 0
		}
		if stops == fewest {
			kept |= list
		}
	}
	return kept
}

// link finds which arcs can follow which.
func (o *bounder) link() {
	o.followers, o.starts = make([]int32, 0, 6*len(o.fleet.arcs)), make([]int32, len(o.fleet.arcs)+1)
	taken := make([]bool, o.fleet.graph.resources)
	for i := range o.fleet.arcs {
		a := &o.fleet.arcs[i]
		if to := &o.fleet.stops[a.to]; to.passable && !a.terminal[1] {
			take(a.uses, taken, true)
			for j, left := to.first, o.fleet.stops[a.from].left-a.spend; j < to.end; j++ {
				if b := &o.fleet.arcs[j]; !b.terminal[0] && b.to != a.from && free(b.uses, taken) {
					o.through[a.to] = true
					if b.spend <= left {
						o.followers = append(o.followers, j)
					}
				}
			}
			take(a.uses, taken, false)
		}
		o.starts[i+1] = int32(len(o.followers))
	}
	// A route passes its pivot by two arcs out of it, and the fleet may have no arc that leads in.
	for _, pivot := range o.fleet.pivots {
		s := &o.fleet.stops[pivot]
		o.through[pivot] = s.passable && s.end-s.first > 1
	}
}

func (o *bounder) next(arc int32) []int32 { return o.followers[o.starts[arc]:o.starts[arc+1]] }

// prepare works the gains out for routes from a pivot, and returns the work that it took.
func (o *bounder) prepare(pivot int32, multipliers []int64, busy *occupancy) int {
	clear(o.best)
	for i := range o.fleet.arcs {
		a := &o.fleet.arcs[i]
		o.gain[i] = impossible
		if o.place[a.to] != o.place[pivot] && !busy.closed[a.to] && free(a.uses, busy.taken) {
			o.gain[i] = o.worth[a.to] - multipliers[i]
			if o.enRoute != nil {
				o.gain[i] += o.enRoute[i]
			}
			o.best[a.to] = max(o.best[a.to], o.gain[i])
		}
	}
	o.ranked, o.freeGains = o.ranked[:0], 0
	for stop, best := range o.best {
		if best > 0 {
			o.ranked = append(o.ranked, int32(stop))
			if o.fleet.stops[stop].spend == 0 {
				o.freeGains++
			}
		}
	}
	sortByScore(o.ranked, o.best)
	return len(o.fleet.arcs)/2 + 1
}

// sort puts the most promising arcs of each stop first.
func (o *bounder) sort(order []int32) {
	for i := range o.fleet.stops {
		s := &o.fleet.stops[i]
		for a := s.first; a < s.end; a++ {
			o.priority[a] = o.gain[a]
			if o.walks != nil {
				o.priority[a] = o.walks.begin(0, min(s.left, max(o.fleet.reach/2, o.fleet.arcs[a].spend)))[a]
			}
		}
		sortByScore(order[s.first:s.end], o.priority)
	}
}

// sortByScore puts the highest first.
func sortByScore(list []int32, scores []int64) {
	slices.SortStableFunc(list, func(a, b int32) int { return cmp.Compare(scores[b], scores[a]) })
}

// boundSecondArm bounds a route's second arm, given the arc that opens it and those that the arm may choose
// from. It returns the work that it took.
func (o *bounder) boundSecondArm(opening *arc, choices []int32) (work int) {
	if o.walks == nil {
		return 0
	}
	arms := o.queue
	if o.fleet.stops[opening.from].passable && !opening.terminal[0] {
		for _, choice := range choices {
			if a := &o.fleet.arcs[choice]; !a.terminal[0] && a.to != opening.to && !a.clashes(opening) {
				arms = append(arms, choice)
			}
		}
	}
	o.walks.boundSecondArm(opening.from, arms)
	return len(choices)
}

// fromWalks is the first estimate, for a route that goes on by an arc.
func (o *bounder) fromWalks(arc int32, before *totals) int64 {
	switch a, gain := &o.fleet.arcs[arc], o.gain[arc]; {
	case gain == impossible:
		return 2 * impossible // below any floor
	case o.walks == nil:
		return unbounded
	default:
		lacking := min(1, before.unmet&o.fleet.needed&^o.fleet.stops[a.to].tags)
		return gain + o.walks.after(arc, int32(lacking), before.left-a.spend, !before.secondArm)
	}
}

// richest is the second estimate, from the stops that are not barred. It notes those that it misses.
// A stop that cannot be passed takes up one of the route's open ends.
func (o *bounder) richest(left int32, ends int, barred []bool, in *obstacles) (sum int64) {
	for _, stop := range o.ranked {
		if left <= 0 && o.freeGains == 0 {
			break
		}
		spends := o.fleet.stops[stop].spend > 0
		isEnd := !o.through[stop] && (spends || !o.fleet.byStops)
		if spends && left <= 0 || isEnd && ends == 0 {
			continue
		}
		if barred[stop] {
			in.add(stop)
			continue
		}
		sum += o.best[stop]
		if spends {
			left--
		}
		if isEnd {
			ends--
		}
	}
	return sum
}

// floodFill finds the stops that a route from the pivot could reach, given the gains that prepare has
// worked out. It returns the work that it took.
func (o *bounder) floodFill(pivot int32) (work int) {
	for i := range o.unseen {
		o.unseen[i] = true
	}
	queue := o.queue
	queue = append(queue, pivot)
	for i := 0; i < len(queue); i++ {
		s := &o.fleet.stops[queue[i]]
		for j := s.first; j < s.end; j++ {
			to := o.fleet.arcs[j].to
			if !o.unseen[to] || o.gain[j] == impossible {
				continue
			}
			o.unseen[to] = false
			if o.through[to] {
				queue = append(queue, to)
			}
		}
	}
	return len(queue)
}
