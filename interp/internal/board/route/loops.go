package route

import "slices"

// cutLoops adds rows against the loops of the present solution.
//
// A tour that has a prize within some set of points enters and leaves that set, by links or by its ends. And unless
// it visits a pivot there, it takes a link to reach one.
func (r *routeModel) cutLoops() {
	pivots := make([]int32, len(r.ends))
	for _, at := range r.fleet.pivots {
		pivots[at] = r.visits[at]
	}
	r.cutOff(r.ends, 2)
	r.cutOff(pivots, 1)
}

// cutOff requires a flow of some times each prize to the depot, which each stop is joined to by one of some variables.
// Where the maximum flow is less, the minimum cut gives a row.
func (r *routeModel) cutOff(exits []int32, times float64) {
	const worthCutting = 0.3
	flow := newFlow(r, exits)
	for _, p := range r.prizes {
		if r.value[p.of] < worthCutting {
			continue
		}
		inside := flow.cut(p.points, float64(times*r.value[p.of])-worthCutting)
		if inside == nil {
			continue
		}
		terms := []term{{p.of, times}}
		for i, l := range r.links {
			if inside[l.points[0]] != inside[l.points[1]] {
				terms = append(terms, term{r.takes[i], -1})
			}
		}
		for at, exit := range exits {
			if inside[at] {
				terms = append(terms, term{exit, -1})
			}
		}
		r.spend(4 * len(r.links))
		r.constrain(merged(terms), 0, false)
	}
	r.spend(8*len(r.links) + 8*flow.work)
}

// flow is a network with the sizes that a solution gives its links, and the depot as its last point.
type flow struct {
	pipes   []pipe  // each is next to its reverse
	first   []int32 // by point, the first of its pipes, or -1
	reached []bool
	by      []int32 // the pipe by which each point was reached, or -1
	queue   []int32
	work    int
}

type pipe struct {
	to, next   int32
	size, room float64
}

// creep is added to the size of every link, so that of the cuts that are nearly least, one with few links is found.
// Otherwise a loop escapes each cut by spreading to the next hex.
const creep = 0.01

func newFlow(r *routeModel, exits []int32) *flow {
	depot := len(r.points)
	f := &flow{first: slices.Repeat([]int32{-1}, depot+1), reached: make([]bool, depot+1), by: make([]int32, depot+1)}
	add := func(points [2]int, size float64) {
		for end := 0; end < 2 && size > tolerance; end++ {
			f.pipes = append(f.pipes, pipe{to: int32(points[1-end]), next: f.first[points[end]], size: size})
			f.first[points[end]] = int32(len(f.pipes) - 1)
		}
	}
	for i, v := range r.takes {
		add(r.links[i].points, r.value[v]+creep)
	}
	for at, v := range exits {
		add([2]int{at, depot}, r.value[v])
	}
	return f
}

// cut returns the near side of a cut between some points and the depot that is smaller than an amount, or nil.
func (f *flow) cut(sources []int, amount float64) []bool {
	for i := range f.pipes {
		f.pipes[i].room = f.pipes[i].size
	}
	depot := len(f.first) - 1
	for amount > tolerance {
		if f.explore(sources); !f.reached[depot] {
			return f.reached
		}
		more := amount
		for i := f.by[depot]; i >= 0; i = f.by[f.pipes[i^1].to] {
			more = min(more, f.pipes[i].room)
		}
		for i := f.by[depot]; i >= 0; i = f.by[f.pipes[i^1].to] {
			f.pipes[i].room, f.pipes[i^1].room = f.pipes[i].room-more, f.pipes[i^1].room+more
		}
		amount -= more
	}
	return nil
}

// explore searches breadth first, along pipes that have room, until it finds the depot.
func (f *flow) explore(sources []int) {
	clear(f.reached)
	f.queue = f.queue[:0]
	for _, at := range sources {
		f.reached[at], f.by[at], f.queue = true, -1, append(f.queue, int32(at))
	}
	for n := 0; n < len(f.queue) && !f.reached[len(f.first)-1]; n++ {
		for i := f.first[f.queue[n]]; i >= 0; i = f.pipes[i].next {
			if p := &f.pipes[i]; p.room > tolerance && !f.reached[p.to] {
				f.reached[p.to], f.by[p.to], f.queue = true, i, append(f.queue, p.to)
			}
		}
	}
	f.work += len(f.queue)
}
