package route

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// impossible is the outlook of a route that cannot be completed. Sums of a few do not overflow.
const impossible = math.MinInt64 / 8

// unbounded is the outlook where nothing is known.
const unbounded = -impossible

// longestTable is the greatest reach for which outlook tabulates walks.
const longestTable = 40

// outlook bounds what a partial route can still gain. It takes the lesser of two estimates: the
// best walk that the train's reach allows, which may repeat stops; and the best stops left on the
// map, wherever they are.
type outlook struct {
	*fleet
	followers []int32 // the arcs that can follow each arc, one list after another
	starts    []int32 // where each of those lists starts
	through   []bool  // for each stop, whether any route can pass it
	worth     []int64 // the most that each stop scores
	extra     int64   // the most that bonuses add, besides their shares in that
	place     []int32 // for each stop, one of those that it shares a word with, the same for all
	walks     *walks  // nil if the reach is too long to tabulate

	gain      []int64 // each arc's worth less its toll, or impossible
	promise   []int64 // by arc
	best      []int64 // each stop's best gain
	ranked    []int32 // the stops that have one above 0, best first
	freeGains int     // how many of those take no reach

	unseen []bool // for each stop, whether the last flood missed it
	queue  []int32
}

func newOutlook(f *fleet, s *search) *outlook {
	stops, arcs := len(f.stops), len(f.arcs)
	o := &outlook{fleet: f, through: s.flags.take(stops), worth: s.scores.take(stops), place: s.indexes.take(stops),
		gain: s.scores.take(arcs), promise: s.scores.take(arcs), best: s.scores.take(stops), ranked: s.indexes.empty(stops),
		unseen: s.flags.take(stops), queue: s.indexes.empty(stops + 2)}
	for i := range f.stops {
		stop := &f.stops[i]
		if o.place[i] = int32(i); len(stop.words) > 0 {
			o.place[i] = int32(slices.IndexFunc(f.stops, func(other stopState) bool { return len(other.words) > 0 && other.words[0] == stop.words[0] }))
		}
		if o.worth[i] = s.most(stop.value, f.train.Percent, stop.subsidy); f.choosy {
			o.worth[i] = max(o.worth[i], s.most(0, 0, stop.subsidy))
		}
	}
	for _, p := range f.prizes {
		o.share(p, s.score(Earnings{Revenue: max(0, p.amount)}))
	}
	o.link(s.workspace)
	if f.reach <= longestTable {
		o.walks = newWalks(o, s.workspace)
	}
	return o
}

// share allows for a bonus. One that is earned only by visiting stops is split among those stops,
// so that routes which go nowhere near them are not credited with it.
func (o *outlook) share(p prize, score int64) {
	if p.needs == 0 || o.graph.partial || slices.ContainsFunc(o.arcs, func(a arc) bool {
		return a.touches&p.needs&^(o.stops[a.from].touches|o.stops[a.to].touches) != 0
	}) {
		o.extra += score
		return
	}
	lists := int64(bits.OnesCount64(p.needs))
	for i := range o.stops {
		o.worth[i] += (score + lists - 1) / lists * int64(bits.OnesCount64(o.stops[i].touches&p.needs))
	}
}

// link finds which arcs can follow which.
func (o *outlook) link(w *workspace) {
	o.followers, o.starts = w.indexes.empty(6*len(o.arcs)), w.indexes.take(len(o.arcs)+1)
	taken := w.flags.take(o.graph.things)
	for i := range o.arcs {
		a := &o.arcs[i]
		if to := &o.stops[a.to]; to.passable && !a.terminal[1] {
			take(a.uses, taken, true)
			for j, left := to.first, o.stops[a.from].left-a.spend; j < to.end; j++ {
				if b := &o.arcs[j]; !b.terminal[0] && b.to != a.from && free(b.uses, taken) {
					if o.through[a.to] = true; b.spend <= left {
						o.followers = append(o.followers, j)
					}
				}
			}
			take(a.uses, taken, false)
		}
		o.starts[i+1] = int32(len(o.followers))
	}
	// A route passes its pivot by two arcs out of it, and the fleet may have no arc that leads in.
	for _, pivot := range o.pivots {
		s := &o.stops[pivot]
		o.through[pivot] = s.passable && s.end-s.first > 1
	}
}

func (o *outlook) next(arc int32) []int32 { return o.followers[o.starts[arc]:o.starts[arc+1]] }

// prepare works the gains out for routes from a pivot, and returns the work that it took.
func (o *outlook) prepare(pivot int32, tolls []int64, busy *occupancy) int {
	clear(o.best)
	for i := range o.arcs {
		a := &o.arcs[i]
		o.gain[i] = impossible
		if o.place[a.to] != o.place[pivot] && !busy.closed[a.to] && free(a.uses, busy.taken) {
			o.gain[i] = o.worth[a.to] - tolls[i]
			o.best[a.to] = max(o.best[a.to], o.gain[i])
		}
	}
	o.ranked, o.freeGains = o.ranked[:0], 0
	for stop, best := range o.best {
		if best > 0 {
			if o.ranked = append(o.ranked, int32(stop)); o.stops[stop].spend == 0 {
				o.freeGains++
			}
		}
	}
	sortByScore(o.ranked, o.best)
	return len(o.arcs)/2 + 1
}

// sort puts the most promising arcs of each stop first.
func (o *outlook) sort(order []int32) {
	for i := range o.stops {
		s := &o.stops[i]
		for a := s.first; a < s.end; a++ {
			if o.promise[a] = o.gain[a]; o.walks != nil {
				o.promise[a] = o.walks.begin(0, min(s.left, max(o.reach/2, o.arcs[a].spend)))[a]
			}
		}
		sortByScore(order[s.first:s.end], o.promise)
	}
}

// sortByScore puts the highest first.
func sortByScore(list []int32, scores []int64) {
	slices.SortStableFunc(list, func(a, b int32) int { return cmp.Compare(scores[b], scores[a]) })
}

// foresee bounds a route's second arm, given the arc that opens it and those that the arm may choose
// from. It returns the work that it took.
func (o *outlook) foresee(opening *arc, choices []int32) (work int) {
	if o.walks == nil {
		return 0
	}
	arms := o.queue
	if o.stops[opening.from].passable && !opening.terminal[0] {
		for _, choice := range choices {
			if a := &o.arcs[choice]; !a.terminal[0] && a.to != opening.to && !a.clashes(opening) {
				arms = append(arms, choice)
			}
		}
	}
	o.walks.foresee(opening.from, arms)
	return len(choices)
}

// fromWalks is the first estimate, for a route that goes on by an arc.
func (o *outlook) fromWalks(arc int32, before *tally) int64 {
	switch a, gain := &o.arcs[arc], o.gain[arc]; {
	case gain == impossible:
		return 2 * impossible // below any floor
	case o.walks == nil:
		return unbounded
	default:
		lacking := min(1, before.wanting&o.needed&^o.stops[a.to].tags)
		return gain + o.walks.after(arc, int32(lacking), before.left-a.spend, !before.secondArm)
	}
}

// richest is the second estimate, from the stops that are not barred. It notes those that it misses.
// A stop that cannot be passed takes up one of the route's open ends.
func (o *outlook) richest(left int32, ends int, barred []bool, in *obstacles) (sum int64) {
	for _, stop := range o.ranked {
		if left <= 0 && o.freeGains == 0 {
			break
		}
		spends := o.stops[stop].spend > 0
		isEnd := !o.through[stop] && (spends || !o.byStops)
		if spends && left <= 0 || isEnd && ends == 0 {
			continue
		}
		if barred[stop] {
			in.add(stop)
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

// flood finds the stops that free track leads to from some others, and notes what is in the way of
// the rest. It returns the work that it took.
func (o *outlook) flood(busy *occupancy, in *obstacles, from ...int32) (work int) {
	for i := range o.unseen {
		o.unseen[i] = true
	}
	queue := o.queue
	queue = append(queue, from...)
	for i := 0; i < len(queue); i++ {
		s := &o.stops[queue[i]]
		for j := s.first; j < s.end; j++ {
			a := &o.arcs[j]
			if !o.unseen[a.to] || o.gain[j] == impossible {
				continue
			}
			if busy.closed[a.to] {
				in.add(a.to)
			} else if u := firstTaken(a.uses, busy.taken); u >= 0 {
				in.add(busy.thing(u))
			} else if o.unseen[a.to] = false; o.through[a.to] {
				queue = append(queue, a.to)
			}
		}
	}
	return len(queue)
}
