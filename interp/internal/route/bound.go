package route

import (
	"cmp"
	"math"
	"slices"
)

// impossible is the outlook of a route that cannot be completed. Sums of a few do not overflow.
const impossible = math.MinInt64 / 8

// longestTable is the greatest reach for which outlook tabulates walks.
const longestTable = 40

// outlook bounds what a partial route can still gain. It takes the lesser of two estimates: the
// best walk that the train's reach allows, which may repeat stops; and the best stops left on the
// map, wherever they are.
type outlook struct {
	*fleet
	// reach is how many hexes or limited stops a route has, or -1 if it is too many to tabulate.
	// spend has what each arc takes of it.
	reach   int
	byHexes bool
	spend   []int
	next    [][]int32 // for each arc, those that can follow it
	through []bool    // for each stop, whether any route can pass it
	worth   []int64   // the most that each stop scores
	extra   int64     // the most that bonuses add

	gain   []int64 // each arc's worth less its toll, or impossible
	walks  []int64 // by arc, whether a needed stop is still lacking, and the reach left
	second [2][longestTable + 1]int64
	best   []int64 // each stop's best gain
	ranked []int32 // the stops that have one above 0, best first

	seen  []int32
	stamp int32
	queue []int32
}

func newOutlook(f *fleet, s scale) *outlook {
	o := &outlook{fleet: f, spend: make([]int, len(f.arcs)), next: make([][]int32, len(f.arcs)), gain: make([]int64, len(f.arcs)),
		through: make([]bool, len(f.stops)), worth: make([]int64, len(f.stops)), best: make([]int64, len(f.stops)), seen: make([]int32, len(f.stops))}
	var limited uint8
	for kind := range 3 {
		if f.room[1<<kind] < Unlimited {
			limited |= 1 << kind
		}
	}
	if o.reach, o.byHexes = f.room[limited], f.train.Distance.Hexes < Unlimited; o.byHexes {
		o.reach = f.train.Distance.Hexes
	}
	if o.reach > longestTable || limited == 0 && !o.byHexes {
		o.reach = -1
	}
	for i, stop := range f.stops {
		if o.worth[i] = s.most(stop.Value*stop.pays, f.train.Percent, stop.Subsidy*stop.pays); f.choosy {
			o.worth[i] = max(o.worth[i], s.most(0, 0, stop.Subsidy))
		}
	}
	for _, p := range f.prizes {
		o.extra += s.score(Earnings{Revenue: max(0, p.amount)})
	}
	for i, a := range f.arcs {
		if o.spend[i] = o.spentAt(a.to); o.byHexes {
			o.spend[i] = len(a.Hexes) - 1
		}
		o.link(int32(i))
	}
	o.walks = make([]int64, len(f.arcs)*2*(o.reach+1))
	return o
}

func (o *outlook) spentAt(stop int32) int {
	if s := &o.stops[stop]; !o.byHexes && o.reach >= 0 && o.room[1<<s.kind] < Unlimited {
		return s.cost
	}
	return 0
}

func (o *outlook) link(i int32) {
	a := &o.arcs[i]
	if a.Gauges&o.train.Gauge == 0 || a.Terminal[1] || !o.stops[a.to].passable {
		return
	}
	for j := o.graph.stops[a.to].first; j < o.graph.stops[a.to].end; j++ {
		b := &o.arcs[j]
		if b.Gauges&o.train.Gauge != 0 && !b.Terminal[0] && b.to != a.from && !slices.ContainsFunc(b.uses, func(u int32) bool { return slices.Contains(a.uses, u) }) {
			o.next[i], o.through[a.to] = append(o.next[i], j), true
		}
	}
}

// prepare works the estimates out for routes from a pivot, and returns the work that it took.
func (o *outlook) prepare(pivot int32, tolls []int64, taken []bool) (work int) {
	clear(o.best)
	for i, a := range o.arcs {
		o.gain[i] = impossible
		if a.Gauges&o.train.Gauge != 0 && a.to != pivot && !o.stops[a.to].barred && free(a.uses, taken) {
			o.gain[i] = o.worth[a.to] - tolls[i]
			o.best[a.to] = max(o.best[a.to], o.gain[i])
		}
	}
	o.ranked = o.ranked[:0]
	for stop, best := range o.best {
		if best > 0 {
			o.ranked = append(o.ranked, int32(stop))
		}
	}
	slices.SortFunc(o.ranked, func(a, b int32) int { return cmp.Or(cmp.Compare(o.best[b], o.best[a]), cmp.Compare(a, b)) })
	for left := 0; left <= o.reach; left++ {
		for lacking := range o.lackStates() {
			work += o.tabulate(lacking, left)
			o.second[lacking][left] = impossible
			if lacking == 0 && o.stops[pivot].mayEnd {
				o.second[0][left] = 0
			}
			for a := o.graph.stops[pivot].first; a < o.graph.stops[pivot].end && o.through[pivot]; a++ {
				o.second[lacking][left] = max(o.second[lacking][left], o.via(a, lacking, left))
			}
		}
	}
	return work + len(o.arcs)
}

func (o *outlook) lackStates() int {
	if o.needed == 0 {
		return 1
	}
	return 2
}

func (o *outlook) row(arc int32, lacking int) []int64 {
	at := (int(arc)*2 + lacking) * (o.reach + 1)
	return o.walks[at : at+o.reach+1]
}

// via is the best walk that begins with an arc.
func (o *outlook) via(arc int32, lacking, left int) int64 {
	if left -= o.spend[arc]; left < 0 || o.gain[arc] == impossible {
		return impossible
	}
	if lacking != 0 && o.stops[o.arcs[arc].to].Tags&o.needed != 0 {
		lacking = 0
	}
	return max(impossible, o.gain[arc]+o.walks[(int(arc)*2+lacking)*(o.reach+1)+left])
}

// tabulate finds the best walk on from each arc. Arcs that take no reach need several passes, and
// no route has more of them in a row than there are stops that they lead to.
func (o *outlook) tabulate(lacking, left int) (work int) {
	passes := 1
	for stop := range o.stops {
		if o.spentAt(int32(stop)) == 0 {
			passes++
		}
	}
	for a := range o.arcs {
		if o.row(int32(a), lacking)[left] = impossible; lacking == 0 && o.stops[o.arcs[a].to].mayEnd {
			o.row(int32(a), 0)[left] = 0
		}
	}
	for pass, again := 0, true; again && pass < passes; pass++ {
		again = false
		for a, followers := range o.next {
			if o.gain[a] == impossible || pass > 0 && !slices.ContainsFunc(followers, func(b int32) bool { return o.spend[b] == 0 }) {
				continue
			}
			cell := &o.row(int32(a), lacking)[left]
			for _, b := range followers {
				if walk := o.via(b, lacking, left); walk > *cell {
					*cell, again = walk, again || o.spend[a] == 0
				}
			}
			work += len(followers)/4 + 1
		}
	}
	return work
}

// walk is the first estimate, for a route that has just taken an arc. Its second arm may be yet to come.
func (o *outlook) walk(arc int32, lacking, left int, armToCome bool) int64 {
	if !armToCome {
		return o.row(arc, lacking)[left]
	}
	best := int64(impossible)
	for here := 0; here <= lacking; here++ { // either arm may find the needed stop
		first, second := o.row(arc, here), &o.second[lacking-here]
		for spent := 0; spent <= left; spent++ {
			best = max(best, first[spent]+second[left-spent])
		}
	}
	return best
}

// richest is the second estimate. A stop that cannot be passed takes up one of the route's open ends.
func (o *outlook) richest(left, ends int, among func(stop int32) bool) (sum int64) {
	for _, stop := range o.ranked {
		if o.stops[stop].onRoute || among != nil && !among(stop) {
			continue
		}
		spends := o.spentAt(stop) > 0
		isEnd := !o.through[stop] && (spends || o.reach < 0)
		if spends && left == 0 || isEnd && ends == 0 {
			continue
		}
		if sum += o.best[stop]; spends {
			left--
		}
		if isEnd {
			ends--
		}
	}
	return sum
}

// flood marks the stops that free track leads to from some others, and returns the work that it took.
func (o *outlook) flood(taken []bool, from ...int32) (work int) {
	o.stamp++
	o.queue = append(o.queue[:0], from...)
	for i := 0; i < len(o.queue); i++ {
		n := &o.graph.stops[o.queue[i]]
		for j := n.first; j < n.end; j++ {
			if a := &o.arcs[j]; o.seen[a.to] != o.stamp && !o.stops[a.to].onRoute && o.gain[j] != impossible && free(a.uses, taken) {
				if o.seen[a.to] = o.stamp; o.through[a.to] {
					o.queue = append(o.queue, a.to)
				}
			}
		}
	}
	return len(o.queue) / 2
}

func (o *outlook) flooded(stop int32) bool { return o.seen[stop] == o.stamp }

func free(uses []int32, taken []bool) bool {
	for _, u := range uses {
		if taken[u] {
			return false
		}
	}
	return true
}
