package route

// walks tabulates the best walk on from each arc, for each amount of reach left.
// Unlike a route, a walk may come back to a stop, though not by its very next arc.
type walks struct {
	fleet   *fleet
	bounder *bounder
	// table is by whether a needed stop is still lacking, the reach left, and arc. An entry for more
	// reach than a route can have left there is not worked out.
	table  []int64
	second [2][longestTable + 1]int64 // the best second arm
	hops   []hop                      // by arc
	// free has the arcs that take no reach and can be followed, each after its followers unless they
	// lead back to it. passes is how often they have to be gone through.
	free   []int32
	passes int
	cyclic bool
}

// hop is what the table needs to know of an arc.
type hop struct {
	spend int32
	left  int32 // the most reach that can be left before it
	meets bool  // it leads to a needed stop
	ends  bool  // a route may end with it
}

func newWalks(o *bounder) *walks {
	w := &walks{
		fleet:   o.fleet,
		bounder: o,
		table:   make([]int64, 2*(1+min(1, int(o.fleet.needed)))*int(o.fleet.reach+1)*len(o.fleet.arcs)),
		hops:    make([]hop, len(o.fleet.arcs)),
		free:    make([]int32, 0, len(o.fleet.arcs)),
		passes:  1,
	}
	for i := range o.fleet.arcs {
		a := &o.fleet.arcs[i]
		to := &o.fleet.stops[a.to]
		w.hops[i] = hop{spend: a.spend, left: o.fleet.stops[a.from].left, meets: to.tags&o.fleet.needed != 0, ends: to.mayEnd}
	}
	begun, done := make([]bool, len(o.fleet.arcs)), make([]bool, len(o.fleet.arcs))
	for a := range o.fleet.arcs {
		w.orderFree(int32(a), begun, done)
	}
	if w.cyclic {
		entered := make([]bool, len(o.fleet.stops))
		for _, a := range w.free {
			if to := o.fleet.arcs[a].to; !entered[to] {
				entered[to] = true
				w.passes++
			}
		}
	}
	return w
}

// orderFree adds an arc to the free ones if it is one, and notes whether they form a cycle.
func (w *walks) orderFree(a int32, begun, done []bool) {
	if begun[a] || w.hops[a].spend > 0 || len(w.bounder.next(a)) == 0 {
		w.cyclic = w.cyclic || begun[a] && !done[a]
		return
	}
	begun[a] = true
	for _, b := range w.bounder.next(a) {
		w.orderFree(b, begun, done)
	}
	done[a], w.free = true, append(w.free, a)
}

// rowAt is where a row of the table starts. It has the best walk that follows each arc, and then the
// best that begins with each.
func (w *walks) rowAt(lacking, left int32) int {
	return 2 * int(lacking*(w.fleet.reach+1)+left) * len(w.hops)
}

func (w *walks) row(lacking, left int32) []int64 {
	return w.table[w.rowAt(lacking, left):][:len(w.hops)]
}

func (w *walks) begin(lacking, left int32) []int64 {
	return w.table[w.rowAt(lacking, left)+len(w.hops):][:len(w.hops)]
}

// tabulate fills the table for a pivot, and returns the work that it took.
func (w *walks) tabulate(pivot int32) (work int) {
	s := &w.fleet.stops[pivot]
	for left := range w.fleet.reach - s.spend + 1 {
		for lacking := range 1 + int32(min(1, w.fleet.needed)) {
			work += w.fill(lacking, left)
		}
	}
	return work / 3
}

// boundSecondArm finds the best second arm that begins with one of some arcs.
func (w *walks) boundSecondArm(pivot int32, arcs []int32) {
	s := &w.fleet.stops[pivot]
	for lacking := range 1 + int32(min(1, w.fleet.needed)) {
		none := int64(impossible)
		if lacking == 0 && s.mayEnd {
			none = 0
		}
		for left := range w.fleet.reach - s.spend + 1 {
			w.second[lacking][left] = bestOf(none, arcs, w.begin(lacking, left))
		}
	}
}

// fill works one row out.
func (w *walks) fill(lacking, left int32) (work int) {
	row, begin, hops := w.row(lacking, left), w.begin(lacking, left), w.hops
	for a, h := range hops {
		if h.left < left {
			hops = hops[:a]
			break
		}
		row[a] = impossible
		if lacking == 0 && h.ends {
			row[a] = 0
		}
		switch rest := left - h.spend; {
		case rest < 0:
			begin[a] = impossible
		case h.meets:
			begin[a] = max(impossible, w.bounder.gain[a]+w.table[w.rowAt(0, rest)+a])
		default:
			begin[a] = max(impossible, w.bounder.gain[a]+w.table[w.rowAt(lacking, rest)+a])
		}
	}
	for pass, rose := 0, true; pass < w.passes && rose; pass++ {
		rose = false
		for _, a := range w.free {
			if int(a) >= len(hops) {
				continue
			}
			row[a] = bestOf(row[a], w.bounder.next(a), begin)
			if w.bounder.gain[a]+row[a] > max(begin[a], impossible/2) {
				begin[a], rose = w.bounder.gain[a]+row[a], true
			}
		}
		work += len(w.free)
	}
	for a, h := range hops {
		if h.spend > 0 && h.left-h.spend >= left {
			row[a] = bestOf(row[a], w.bounder.next(int32(a)), begin)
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

// after is the best that can follow an arc. The route's second arm may be yet to come.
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
