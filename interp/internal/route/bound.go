package route

import (
	"cmp"
	"math"
	"math/bits"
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
	reach     int
	byHexes   bool
	spend     []int
	spentAt   []int     // what each stop takes of it
	next      [][]int32 // for each arc, those that can follow it
	followers []int32   // holds those lists
	through   []bool    // for each stop, whether any route can pass it
	worth     []int64   // the most that each stop scores
	extra     int64     // the most that bonuses add, besides their shares in that
	place     []int32   // for each stop, one of those that it shares a word with, the same for all
	walks     *walks

	gain      []int64 // each arc's worth less its toll, or impossible
	best      []int64 // each stop's best gain
	ranked    []int32 // the stops that have one above 0, best first
	freeGains int     // how many of those take no reach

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
		o.place, o.spentAt = append(o.place, int32(i)), append(o.spentAt, 0)
		if !o.byHexes && o.reach >= 0 && f.room[1<<stop.kind] < Unlimited {
			o.spentAt[i] = stop.cost
		}
		if len(stop.words) > 0 {
			o.place[i] = int32(slices.IndexFunc(f.stops, func(other stopState) bool { return len(other.words) > 0 && other.words[0] == stop.words[0] }))
		}
		if o.worth[i] = s.most(stop.Value*stop.pays, f.train.Percent, stop.Subsidy*stop.pays); f.choosy {
			o.worth[i] = max(o.worth[i], s.most(0, 0, stop.Subsidy))
		}
	}
	for _, p := range f.prizes {
		o.share(p, s.score(Earnings{Revenue: max(0, p.amount)}))
	}
	for i, a := range f.arcs {
		if o.spend[i] = o.spentAt[a.to]; o.byHexes {
			o.spend[i] = len(a.Hexes) - 1
		}
		o.link(int32(i))
	}
	o.walks = newWalks(o)
	return o
}

// share allows for a bonus. One that is earned only by visiting stops is split among those stops,
// so that routes which go nowhere near them are not credited with it.
func (o *outlook) share(p prize, score int64) {
	if p.needs == 0 || slices.ContainsFunc(o.arcs, func(a arc) bool {
		return a.touches&p.needs&^(o.graph.stops[a.from].touches|o.graph.stops[a.to].touches) != 0
	}) {
		o.extra += score
		return
	}
	lists := int64(bits.OnesCount64(p.needs))
	for i, n := range o.graph.stops {
		o.worth[i] += (score + lists - 1) / lists * int64(bits.OnesCount64(n.touches&p.needs))
	}
}

func (o *outlook) link(i int32) {
	a := &o.arcs[i]
	if a.Gauges&o.train.Gauge == 0 || a.Terminal[1] || !o.stops[a.to].passable {
		return
	}
	start := len(o.followers)
	for j := o.graph.stops[a.to].first; j < o.graph.stops[a.to].end; j++ {
		b := &o.arcs[j]
		if b.Gauges&o.train.Gauge != 0 && !b.Terminal[0] && b.to != a.from && !slices.ContainsFunc(b.uses, func(u int32) bool { return slices.Contains(a.uses, u) }) {
			o.followers, o.through[a.to] = append(o.followers, j), true
		}
	}
	o.next[i] = o.followers[start:]
}

// prepare works the estimates out for routes from a pivot, and returns the work that it took.
func (o *outlook) prepare(pivot int32, tolls []int64, taken []bool, floor int64) (work int) {
	clear(o.best)
	for i, a := range o.arcs {
		o.gain[i] = impossible
		if a.Gauges&o.train.Gauge != 0 && o.place[a.to] != o.place[pivot] && !o.stops[a.to].barred && free(a.uses, taken) {
			o.gain[i] = o.worth[a.to] - tolls[i]
			o.best[a.to] = max(o.best[a.to], o.gain[i])
		}
	}
	o.ranked, o.freeGains = o.ranked[:0], 0
	for stop, best := range o.best {
		if best > 0 {
			if o.ranked = append(o.ranked, int32(stop)); o.spentAt[stop] == 0 {
				o.freeGains++
			}
		}
	}
	slices.SortFunc(o.ranked, func(a, b int32) int { return cmp.Or(cmp.Compare(o.best[b], o.best[a]), cmp.Compare(a, b)) })
	if o.reach >= 0 {
		work = o.walks.prepare(pivot, floor-o.worth[pivot]-o.extra)
	}
	return work + len(o.arcs)/4
}

// richest is the second estimate. A stop that cannot be passed takes up one of the route's open ends.
func (o *outlook) richest(left, ends int, floodedOnly bool) (sum int64) {
	for _, stop := range o.ranked {
		spends := o.spentAt[stop] > 0
		if spends && left <= 0 && o.freeGains == 0 {
			break
		}
		isEnd := !o.through[stop] && (spends || o.reach < 0)
		if o.stops[stop].onRoute || floodedOnly && o.seen[stop] != o.stamp || spends && left <= 0 || isEnd && ends == 0 {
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
	return len(o.queue)
}

func free(uses []int32, taken []bool) bool {
	for _, u := range uses {
		if taken[u] {
			return false
		}
	}
	return true
}
