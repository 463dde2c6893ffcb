package route

import "slices"

// walks tabulates the best walk on from each arc, for each amount of reach left.
//
// A walk may come back to a rich stop again and again, as a route may not. So each place has a
// deposit, which a walk pays at every visit and gets back once in all. No route loses by that, and
// the deposits are raised wherever the best walk repeats itself.
type walks struct {
	*outlook
	width  int
	table  []int64 // by whether a needed stop is still lacking, the reach left, and arc
	second [2][longestTable + 1]int64
	net    []int64 // each arc's gain less the deposit
	meets  []bool  // for each arc, whether it leads to a needed stop
	ends   []bool  // for each arc, whether a route may end with it
	// The arcs that can be followed: those that take no reach, and the others.
	free, costly []int32
	passes       int

	deposits map[int32][]int64 // by pivot, then place
	deposit  []int64
	refund   int64 // their total
	visits   []int64
}

func newWalks(o *outlook) *walks {
	w := &walks{outlook: o, width: len(o.arcs), table: make([]int64, 2*(1+min(1, int(o.needed)))*(o.reach+1)*len(o.arcs)), net: make([]int64, len(o.arcs)),
		meets: make([]bool, len(o.arcs)), deposits: map[int32][]int64{}, visits: make([]int64, len(o.stops))}
	for i, a := range o.arcs {
		w.meets[i] = o.stops[a.to].Tags&o.needed != 0
		switch w.ends = append(w.ends, o.stops[a.to].mayEnd); {
		case len(o.next[i]) == 0:
		case o.spend[i] == 0:
			w.free = append(w.free, int32(i))
		default:
			w.costly = append(w.costly, int32(i))
		}
	}
	w.passes = min(len(w.free), len(o.stops))
	return w
}

// row has the best walk that follows each arc.
func (w *walks) row(lacking, left int) []int64 {
	at := 2 * (lacking*(w.reach+1) + left) * w.width
	return w.table[at : at+w.width]
}

// begin has the best walk that begins with each arc.
func (w *walks) begin(lacking, left int) []int64 {
	at := (2*(lacking*(w.reach+1)+left) + 1) * w.width
	return w.table[at : at+w.width]
}

// prepare fills the table for a pivot, adjusting the deposits to bring its best walk below a
// floor. It returns the work that it took.
func (w *walks) prepare(pivot int32, floor int64) (work int) {
	const adjustments = 3
	if w.deposit = w.deposits[pivot]; w.deposit == nil {
		w.deposit = make([]int64, len(w.stops))
		w.deposits[pivot] = w.deposit
	}
	for try := 0; ; try++ {
		work += w.tabulate(pivot)
		best := w.countVisits(pivot) + w.refund
		var norm int64
		for place := range w.visits {
			if w.visits[place]--; w.visits[place] < 0 && w.deposit[place] == 0 || w.worth[place] <= 0 {
				w.visits[place] = 0
			}
			norm += w.visits[place] * w.visits[place]
		}
		if try == adjustments || best < floor || norm == 0 {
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
	for i, a := range w.arcs {
		w.net[i] = w.gain[i] - w.deposit[w.place[a.to]]
	}
	for left := 0; left <= w.reach; left++ {
		for lacking := 0; lacking <= min(1, int(w.needed)); lacking++ {
			work += w.fill(lacking, left)
			second := &w.second[lacking][left]
			if *second = impossible; lacking == 0 && w.stops[pivot].mayEnd {
				*second = 0
			}
			for a := w.graph.stops[pivot].first; a < w.graph.stops[pivot].end && w.through[pivot]; a++ {
				*second = max(*second, w.begin(lacking, left)[a])
			}
		}
	}
	return work / 8
}

// fill works one row out. Arcs that take no reach need several passes, though no more than a route
// can have of them in succession.
func (w *walks) fill(lacking, left int) (work int) {
	row, begin := w.row(lacking, left), w.begin(lacking, left)
	for a := range row {
		row[a], begin[a] = impossible, impossible
		if lacking == 0 && w.ends[a] {
			row[a] = 0
		}
		if rest := left - w.spend[a]; rest >= 0 && w.meets[a] {
			begin[a] = max(impossible, w.net[a]+w.row(0, rest)[a])
		} else if rest >= 0 {
			begin[a] = max(impossible, w.net[a]+w.row(lacking, rest)[a])
		}
	}
	relax := func(arcs []int32) (rose bool) {
		for _, a := range arcs {
			best := row[a]
			for _, b := range w.next[a] {
				best = max(best, begin[b])
			}
			if row[a] = best; w.spend[a] == 0 && w.net[a]+best > max(begin[a], impossible/2) {
				begin[a], rose = w.net[a]+best, true
			}
		}
		work += len(arcs)
		return rose
	}
	for pass := 0; pass <= w.passes && relax(w.free); pass++ {
		slices.Reverse(w.free)
	}
	relax(w.costly)
	return work
}

// countVisits follows the best pair of walks from a pivot, and returns what they gain.
func (w *walks) countVisits(pivot int32) int64 {
	clear(w.visits)
	n, reach := &w.graph.stops[pivot], w.reach-w.spentAt[pivot]
	lacking := min(1, int(w.needed&^w.stops[pivot].Tags))
	best, opening, split, here := int64(impossible/2), int32(-1), 0, 0
	for a := n.first + n.opening; a < n.end+n.opening; a++ {
		for left := 0; left <= reach; left++ {
			for l := 0; l <= lacking; l++ {
				if both := w.begin(l, left)[a] + w.second[lacking-l][reach-left]; both > best {
					best, opening, split, here = both, a, left, l
				}
			}
		}
	}
	if opening >= 0 {
		w.follow([]int32{opening}, here, split)
		if w.second[lacking-here][reach-split] != 0 {
			out := make([]int32, 0, n.end-n.first)
			for a := n.first; a < n.end; a++ {
				out = append(out, a)
			}
			w.follow(out, lacking-here, reach-split)
		}
	}
	return best
}

func (w *walks) follow(choices []int32, lacking, left int) {
	for range len(w.stops) {
		best, arc := int64(impossible/2), int32(-1)
		for _, a := range choices {
			if walk := w.begin(lacking, left)[a]; walk > best {
				best, arc = walk, a
			}
		}
		if arc < 0 {
			return
		}
		w.visits[w.place[w.arcs[arc].to]]++
		if left -= w.spend[arc]; w.meets[arc] {
			lacking = 0
		}
		if choices = w.next[arc]; lacking == 0 && w.row(0, left)[arc] == 0 {
			return
		}
	}
}

// after is the best that can follow an arc, before refunds. The route's second arm may be yet to come.
func (w *walks) after(arc int32, lacking, left int, armToCome bool) int64 {
	if !armToCome {
		return w.row(lacking, left)[arc]
	}
	best := int64(impossible)
	for here := 0; here <= lacking; here++ { // either arm may find the needed stop
		for spent := 0; spent <= left; spent++ {
			best = max(best, w.row(here, spent)[arc]+w.second[lacking-here][left-spent])
		}
	}
	return best
}
