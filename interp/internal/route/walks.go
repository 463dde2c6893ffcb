package route

import "slices"

// walks tabulates the best walk on from each arc, for each amount of reach left.
//
// A walk may come back to a rich stop again and again, as a route may not. So each place has a
// deposit, which a walk pays at every visit and gets back once in all. No route loses by that, and
// the deposits are raised wherever the best walk repeats itself.
type walks struct {
	*outlook
	// table is by whether a needed stop is still lacking, the reach left, and arc. An entry for more
	// reach than a route can have left there is never worked out, or read.
	table  []int64
	second [2][longestTable + 1]int64 // the best second arm
	net    []int64                    // each arc's gain less the deposit
	hops   []hop                      // by arc
	// free has the arcs that take no reach and can be followed, each after its followers unless they
	// lead back to it. passes is how often they have to be gone through.
	free   []int32
	passes int

	deposits []int64 // by pivot, then place
	deposit  []int64
	refund   int64 // their total
	visits   []int64
}

// hop is what the table needs to know of an arc.
type hop struct {
	spend int32
	left  int32 // the most reach that can be left before it
	meets bool  // it leads to a needed stop
	ends  bool  // a route may end with it
}

func newWalks(o *outlook, ws *workspace) *walks {
	w := &walks{outlook: o, table: ws.scores.take(2 * (1 + min(1, int(o.needed))) * int(o.reach+1) * len(o.arcs)), net: ws.scores.take(len(o.arcs)),
		hops: ws.hops.take(len(o.arcs)), free: ws.indexes.empty(len(o.arcs)), passes: 1,
		deposits: ws.scores.take(len(o.pivots) * len(o.stops)), visits: ws.scores.take(len(o.stops))}
	for i := range o.arcs {
		a := &o.arcs[i]
		w.hops[i] = hop{spend: a.spend, left: o.stops[a.from].left, meets: o.stops[a.to].tags&o.needed != 0, ends: o.stops[a.to].mayEnd}
	}
	begun, done, cyclic := ws.flags.take(len(o.arcs)), ws.flags.take(len(o.arcs)), false
	for a := range o.arcs {
		cyclic = w.orderFree(int32(a), begun, done) || cyclic
	}
	if cyclic {
		entered := ws.flags.take(len(o.stops))
		for _, a := range w.free {
			if to := o.arcs[a].to; !entered[to] {
				entered[to] = true
				w.passes++
			}
		}
	}
	return w
}

// orderFree adds an arc to the free ones if it is one, and reports whether it found them to form a cycle.
func (w *walks) orderFree(a int32, begun, done []bool) (cyclic bool) {
	if begun[a] || w.hops[a].spend > 0 || len(w.next(a)) == 0 {
		return begun[a] && !done[a]
	}
	begun[a] = true
	for _, b := range w.next(a) {
		cyclic = w.orderFree(b, begun, done) || cyclic
	}
	done[a], w.free = true, append(w.free, a)
	return cyclic
}

// rowAt is where a row of the table starts. It has the best walk that follows each arc, and then the
// best that begins with each.
func (w *walks) rowAt(lacking, left int32) int {
	return 2 * int(lacking*(w.reach+1)+left) * len(w.hops)
}

func (w *walks) row(lacking, left int32) []int64 {
	return w.table[w.rowAt(lacking, left):][:len(w.hops)]
}

func (w *walks) begin(lacking, left int32) []int64 {
	return w.table[w.rowAt(lacking, left)+len(w.hops):][:len(w.hops)]
}

// prepare fills the table for a pivot, adjusting the deposits some number of times to bring its best
// walk below a floor. It returns the work that it took.
func (w *walks) prepare(pivot int32, floor int64, adjustments int) (work int) {
	w.deposit = w.deposits[slices.Index(w.pivots, pivot)*len(w.stops):][:len(w.stops)]
	for try := 0; ; try++ {
		if work += w.tabulate(pivot); try == adjustments {
			return work
		}
		best := w.countVisits(pivot) + w.refund
		var norm int64
		for place := range w.visits {
			if w.visits[place]--; w.visits[place] < 0 && w.deposit[place] == 0 || w.worth[place] <= 0 {
				w.visits[place] = 0
			}
			norm += w.visits[place] * w.visits[place]
		}
		if best < floor || norm == 0 {
			return work
		}
		excess := min(best-floor+unit, max(best, 0)/8)
		for place, extra := range w.visits {
			w.deposit[place] = max(0, w.deposit[place]+excess*extra/norm)
		}
	}
}

func (w *walks) tabulate(pivot int32) (work int) {
	w.refund = total(w.deposit)
	for i := range w.arcs {
		w.net[i] = w.gain[i] - w.deposit[w.place[w.arcs[i].to]]
	}
	s := &w.stops[pivot]
	for left := range w.reach - s.spend + 1 {
		for lacking := range 1 + int32(min(1, w.needed)) {
			work += w.fill(lacking, left)
			second := &w.second[lacking][left]
			if *second = impossible; lacking == 0 && s.mayEnd {
				*second = 0
			}
			if w.through[pivot] {
				*second = max(*second, slices.Max(w.begin(lacking, left)[s.first:s.end]))
			}
		}
	}
	return work / 3
}

// fill works one row out.
func (w *walks) fill(lacking, left int32) (work int) {
	row, begin, hops := w.row(lacking, left), w.begin(lacking, left), w.hops
	for a, h := range hops {
		if h.left < left {
			hops = hops[:a]
			break
		}
		if row[a] = impossible; lacking == 0 && h.ends {
			row[a] = 0
		}
		switch rest := left - h.spend; {
		case rest < 0:
			begin[a] = impossible
		case h.meets:
			begin[a] = max(impossible, w.net[a]+w.table[w.rowAt(0, rest)+a])
		default:
			begin[a] = max(impossible, w.net[a]+w.table[w.rowAt(lacking, rest)+a])
		}
	}
	for pass, rose := 0, true; pass < w.passes && rose; pass++ {
		rose = false
		for _, a := range w.free {
			if int(a) >= len(hops) {
				continue
			}
			if row[a] = bestOf(row[a], w.next(a), begin); w.net[a]+row[a] > max(begin[a], impossible/2) {
				begin[a], rose = w.net[a]+row[a], true
			}
		}
		work += len(w.free)
	}
	for a, h := range hops {
		if h.spend > 0 && h.left-h.spend >= left {
			row[a] = bestOf(row[a], w.next(int32(a)), begin)
		}
	}
	return work + len(hops)
}

func bestOf(best int64, arcs []int32, scores []int64) int64 {
	for _, a := range arcs {
		best = max(best, scores[a])
	}
	return best
}

// countVisits follows the best pair of walks from a pivot, and returns what they gain.
func (w *walks) countVisits(pivot int32) int64 {
	clear(w.visits)
	s := &w.stops[pivot]
	reach, lacking := w.reach-s.spend, int32(min(1, w.needed&^s.tags))
	best, opening, split, here := int64(impossible/2), int32(-1), int32(0), int32(0)
	for a := s.first + s.opening; a < s.end+s.opening; a++ {
		for left := range reach + 1 {
			for l := range lacking + 1 {
				if both := w.begin(l, left)[a] + w.second[lacking-l][reach-left]; both > best {
					best, opening, split, here = both, a, left, l
				}
			}
		}
	}
	if opening < 0 {
		return best
	}
	w.follow(opening, here, split)
	if second := w.second[lacking-here][reach-split]; second != 0 {
		out := w.begin(lacking-here, reach-split)[s.first:s.end]
		w.follow(s.first+int32(slices.Index(out, second)), lacking-here, reach-split)
	}
	return best
}

// follow counts the visits of the best walk that begins with an arc.
func (w *walks) follow(arc, lacking, left int32) {
	for steps := 0; arc >= 0 && steps < len(w.stops); steps++ {
		w.visits[w.place[w.arcs[arc].to]]++
		if left -= w.hops[arc].spend; w.hops[arc].meets {
			lacking = 0
		}
		if lacking == 0 && w.row(0, left)[arc] == 0 {
			return
		}
		choices, best := w.next(arc), int64(impossible/2)
		arc = -1
		for _, a := range choices {
			if walk := w.begin(lacking, left)[a]; walk > best {
				best, arc = walk, a
			}
		}
	}
}

// after is the best that can follow an arc, before refunds. The route's second arm may be yet to come.
func (w *walks) after(arc, lacking, left int32, armToCome bool) int64 {
	if !armToCome {
		return w.table[w.rowAt(lacking, left)+int(arc)]
	}
	best := int64(impossible)
	for here := range lacking + 1 { // either arm may find the needed stop
		at := w.rowAt(here, left) + int(arc)
		for _, second := range w.second[lacking-here][:left+1] {
			best, at = max(best, w.table[at]+second), at-2*len(w.hops)
		}
	}
	return best
}
