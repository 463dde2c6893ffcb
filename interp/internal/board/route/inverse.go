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
	for _, e := range slices.Backward(n.etas) {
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
	operations := 6 * p.listColumns()
	p.heads, p.etas, p.cells = append(p.heads[:0], slices.Repeat([]int32{-1}, len(p.active))...), p.etas[:0], p.cells[:0]
	p.stale, p.updates = false, 0
	// left counts the columns of each row that are yet to be dealt with, and open the rows of each column.
	left, open := make([]int32, len(p.active)), make([]int32, len(p.low))
	var singles, last []term // columns, each with a place
	var spikes []int32
	for v, basic := range p.basic {
		for i := 0; basic && i < len(p.columns[v]); i++ {
			left[p.columns[v][i].of]++
			open[v]++
		}
		if open[v] == 1 {
			singles = append(singles, term{of: int32(v)})
		} else if open[v] == 0 {
			p.basic[v] = false
		}
	}
	drop := func(v int32) {
		open[v] = 0
		for _, t := range p.columns[v] {
			left[t.of]--
		}
	}
	// A column with one open row can come after all the others.
	for len(singles) > 0 {
		v := singles[len(singles)-1].of
		singles = singles[:len(singles)-1]
		if open[v] != 1 {
			continue
		}
		at := p.columns[v][slices.IndexFunc(p.columns[v], func(t term) bool { return p.heads[t.of] < 0 })].of
		drop(v)
		p.heads[at], last = v, append(last, term{v, float64(at)})
		close := func(other int32) {
			if open[other] > 0 {
				if open[other]--; open[other] == 1 {
					singles = append(singles, term{of: other})
				} else if open[other] == 0 {
					p.basic[other] = false
				}
			}
		}
		close(p.active[at])
		for _, t := range p.terms(p.active[at]) {
			close(t.of)
		}
	}
	var rest []int32
	for at, v := range p.heads {
		if v < 0 {
			rest = append(rest, int32(at))
		}
	}
	for {
		best := int32(-1)
		rest = slices.DeleteFunc(rest, func(at int32) bool { return left[at] <= 0 })
		for _, at := range rest {
			operations += 3
			if best < 0 || left[at] < left[best] {
				if best = at; left[at] == 1 {
					break
				}
			}
		}
		if best < 0 {
			break
		}
		chosen := int32(-1)
		for _, t := range p.terms(p.active[best]) {
			if open[t.of] > 0 && (chosen < 0 || open[t.of] > open[chosen]) {
				chosen = t.of
			}
		}
		if left[best] == 1 {
			p.eliminate(best, chosen)
		} else {
			spikes = append(spikes, chosen)
		}
		drop(chosen)
	}
	for _, v := range spikes {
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
		operations += 4*len(p.column) + len(p.cells)/2
	}
	for at, v := range p.heads {
		if v < 0 { // rounding has left the basis singular
			p.basic[p.active[at]] = true
			p.eliminate(int32(at), p.active[at])
		}
	}
	for _, single := range slices.Backward(last) {
		p.eliminate(int32(single.by), single.of)
	}
	p.spend(operations + 30*len(p.active))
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
