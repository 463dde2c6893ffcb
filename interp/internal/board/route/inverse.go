package route

import (
	"math"
	"slices"
)

// inverse is that of a program's basis, in product form: a list of eliminations, each of one column.
type inverse struct {
	heads   []int32 // the basic variable at each place
	etas    []eta
	cells   []term // those of all the etas
	updates int    // how many have been added since the basis was inverted
}

// eta divides one place of a vector by a pivot, and takes multiples of the result from other places.
type eta struct {
	at, from, to int32
	over         float64 // 1 over the pivot
}

const negligible = 1e-11

// solveRight multiplies a column by the inverse.
func (n *inverse) solveRight(x []float64) {
	for _, e := range n.etas {
		if by := x[e.at]; by > negligible || by < -negligible {
			by *= e.over
			for _, t := range n.cells[e.from:e.to] {
				x[t.of] -= float64(t.by * by)
			}
			x[e.at] = by
		} else {
			x[e.at] = 0
		}
	}
}

// solveLeft multiplies a row by it.
func (n *inverse) solveLeft(y []float64) {
	for i := len(n.etas) - 1; i >= 0; i-- {
		e := &n.etas[i]
		sum := y[e.at]
		for _, t := range n.cells[e.from:e.to] {
			sum -= float64(t.by * y[t.of])
		}
		y[e.at] = sum * e.over
	}
}

// replace puts a variable in a place of the basis, given its column times the inverse.
func (n *inverse) replace(at int, v int32, column []float64) {
	from := len(n.cells)
	for i, by := range column {
		if (by > negligible || by < -negligible) && i != at {
			n.cells = append(n.cells, term{int32(i), by})
		}
	}
	n.heads[at], n.etas = v, append(n.etas, eta{int32(at), int32(from), int32(len(n.cells)), 1 / column[at]})
}

func (p *program) solveColumn(v int32) {
	clear(p.column)
	for _, t := range p.columns[v] {
		p.column[t.of] += t.by
	}
	p.solveRight(p.column)
}

// listColumns writes the rows that are awake by columns.
func (p *program) listColumns() (cells int) {
	for v := range p.gains {
		p.columns[v] = p.columns[v][:0]
	}
	for at, row := range p.active {
		p.columns[row] = append(p.columns[row][:0], term{int32(at), -1})
		for _, t := range p.terms(row) {
			p.columns[t.of] = append(p.columns[t.of], term{int32(at), t.by})
		}
		cells += len(p.terms(row))
	}
	for _, buffer := range []*[]float64{&p.ray, &p.column, &p.edge} {
		*buffer = append((*buffer)[:0], make([]float64, len(p.active))...)
	}
	return cells
}

// invert works the inverse out afresh. Most of a basis is triangular, and its columns are their own etas.
// Where a row has several columns left, all but one are put off as spikes, and only those fill in.
func (p *program) invert() {
	p.spend(6*p.listColumns() + 30*len(p.active))
	p.heads, p.etas, p.cells = append(p.heads[:0], slices.Repeat([]int32{-1}, len(p.active))...), p.etas[:0], p.cells[:0]
	p.stale, p.updates = false, 0
	o := ordering{program: p, left: make([]int32, len(p.active)), open: make([]int32, len(p.low))}
	last := o.takeSingleColumns()
	for _, v := range o.takeSingleRows() {
		p.solveColumn(v)
		best, largest := -1, tolerance
		for at, by := range p.column {
			if p.heads[at] < 0 && math.Abs(by) > largest {
				best, largest = at, math.Abs(by)
			}
		}
		if p.basic[v] = best >= 0; p.basic[v] {
			p.replace(best, v, p.column)
		}
		p.spend(4*len(p.column) + len(p.cells)/2)
	}
	for at, v := range p.heads {
		if v < 0 { // rounding has left the basis singular
			p.basic[p.active[at]] = true
			p.eliminate(int32(at), p.active[at])
		}
	}
	for _, at := range slices.Backward(last) {
		p.eliminate(at, p.heads[at])
	}
}

// ordering finds the order in which to eliminate the columns of a basis.
type ordering struct {
	*program
	left []int32 // by place, how many columns of its row are yet to be dealt with
	open []int32 // by variable, how many rows of its column are
}

func (o *ordering) drop(v int32) {
	o.open[v] = 0
	for _, t := range o.columns[v] {
		o.left[t.of]--
	}
}

// takeSingleColumns gives places to the columns that have one open row, which can come after all the others.
func (o *ordering) takeSingleColumns() (places []int32) {
	var singles []int32
	note := func(v int32) {
		if o.basic[v] = o.open[v] > 0; o.open[v] == 1 {
			singles = append(singles, v)
		}
	}
	for v, basic := range o.basic {
		if basic {
			for _, t := range o.columns[v] {
				o.left[t.of]++
			}
			o.open[v] = int32(len(o.columns[v]))
			note(int32(v))
		}
	}
	shut := func(v int32) {
		if o.open[v] > 0 {
			o.open[v]--
			note(v)
		}
	}
	for len(singles) > 0 {
		v := singles[len(singles)-1]
		if singles = singles[:len(singles)-1]; o.open[v] != 1 {
			continue
		}
		at := o.columns[v][slices.IndexFunc(o.columns[v], func(t term) bool { return o.heads[t.of] < 0 })].of
		o.drop(v)
		o.heads[at], places = v, append(places, at)
		shut(o.active[at])
		for _, t := range o.terms(o.active[at]) {
			shut(t.of)
		}
	}
	return places
}

// takeSingleRows eliminates by the rows that have one column left, and returns the spikes that it put off to make them so.
func (o *ordering) takeSingleRows() (spikes []int32) {
	var rest []int32
	for at, v := range o.heads {
		if v < 0 {
			rest = append(rest, int32(at))
		}
	}
	for operations := 0; ; {
		best := int32(-1)
		rest = slices.DeleteFunc(rest, func(at int32) bool { return o.left[at] <= 0 })
		for i := 0; i < len(rest) && (best < 0 || o.left[best] > 1); i++ {
			if operations += 3; best < 0 || o.left[rest[i]] < o.left[best] {
				best = rest[i]
			}
		}
		if best < 0 {
			o.spend(operations)
			return spikes
		}
		longest := slices.MaxFunc(o.terms(o.active[best]), func(a, b term) int { return int(o.open[a.of] - o.open[b.of]) }).of
		if o.left[best] == 1 {
			o.eliminate(best, longest)
		} else {
			spikes = append(spikes, longest)
		}
		o.drop(longest)
	}
}

// eliminate puts a variable in a place, where no earlier eta changes its column.
func (p *program) eliminate(at, v int32) {
	e := eta{at: at, from: int32(len(p.cells))}
	for _, t := range p.columns[v] {
		if t.of == at {
			e.over = 1 / t.by
		} else {
			p.cells = append(p.cells, t)
		}
	}
	e.to = int32(len(p.cells))
	p.heads[at], p.etas = v, append(p.etas, e)
}
