package route

import (
	"math"
	"slices"
)

// elimination factorises a basis by Gaussian elimination. Markowitz's rule chooses the pivots, so that few cells fill in.
type elimination struct {
	rows    [][]term  // by place, the cells that are left
	holders [][]int32 // by variable, the places that have had a cell of it
	above   [][]term  // by variable, its cells in the rows that are done with
	// How many cells each row and each column has left.
	across, down sizes
	work         []float64 // by variable, the row being pivoted on
	below        []term
}

// sizes is a bucket queue. An entry stays in its old bucket when its size changes, until it is met there.
type sizes struct {
	of      []int32 // 0 for one that is done with
	buckets [12][]int32
}

func (s *sizes) reset(n int) {
	s.of = append(s.of[:0], make([]int32, n)...)
	for i := range s.buckets {
		s.buckets[i] = s.buckets[i][:0]
	}
}

func (s *sizes) bucket(size int32) int { return min(int(size), len(s.buckets)-1) }

func (s *sizes) set(i, size int32) {
	if b := s.bucket(size); b != s.bucket(s.of[i]) {
		s.buckets[b] = append(s.buckets[b], i)
	}
	s.of[i] = size
}

// least is one of the smallest, or -1.
func (s *sizes) least() int32 {
	for b := 1; b < len(s.buckets); b++ {
		for list := &s.buckets[b]; len(*list) > 0; *list = (*list)[:len(*list)-1] {
			if i := (*list)[len(*list)-1]; s.bucket(s.of[i]) == b {
				return i
			}
		}
	}
	return -1
}

// emptied gives some empty lists, which keep the memory of earlier ones.
func emptied[T any](lists [][]T, n int) [][]T {
	lists = slices.Grow(lists[:0], n)[:n]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}

// factorise works the factors out afresh. If rounding has left the basis singular, rows take the places that are left.
func (p *program) factorise() {
	e := &p.elimination
	p.lower, p.updates, p.upper, p.cells = p.lower[:0], p.updates[:0], p.upper[:0], p.cells[:0]
	p.heads, p.stale = append(p.heads[:0], make([]int32, len(p.active))...), false
	e.rows, e.holders, e.above = emptied(e.rows, len(p.active)), emptied(e.holders, len(p.gains)), emptied(e.above, len(p.gains))
	e.work = append(e.work[:0], make([]float64, len(p.gains))...)
	e.across.reset(len(p.active))
	e.down.reset(len(p.gains))
	p.columns = emptied(p.columns, len(p.gains))
	operations := 0
	for i, row := range p.active {
		at := int32(i)
		for _, t := range p.terms(row) {
			p.columns[t.of] = append(p.columns[t.of], term{at, t.by})
			if p.basic[t.of] && p.basic[row] {
				e.above[t.of] = append(e.above[t.of], term{at, t.by})
			} else if p.basic[t.of] {
				e.rows[at], e.holders[t.of] = append(e.rows[at], t), append(e.holders[t.of], at)
			}
		}
		e.across.set(at, int32(len(e.rows[at])))
		if operations += 40 + 12*len(p.terms(row)); p.basic[row] {
			p.heads[at], p.upper = row, p.add(p.upper, at, -1, nil)
		}
	}
	for v, holders := range e.holders {
		e.down.set(int32(v), int32(len(holders)))
	}
	clear(p.basic[:len(p.gains)])
	for e.down.least() >= 0 {
		if at, v := e.choose(); at < 0 {
			e.down.set(v, 0)
		} else {
			over, work := e.eliminate(at, v)
			p.heads[at], p.basic[v], p.upper, operations = v, true, p.add(p.upper, at, over, e.above[v]), operations+work
			if len(e.below) > 0 {
				p.lower = p.add(p.lower, at, 0, e.below)
			}
		}
	}
	for at, v := range p.heads {
		if v == never {
			p.heads[at], p.basic[p.active[at]], p.upper = p.active[at], true, p.add(p.upper, int32(at), -1, nil)
		}
	}
	p.spend(operations)
}

func (e *elimination) cell(at, v int32) float64 {
	for _, t := range e.rows[at] {
		if t.of == v {
			return t.by
		}
	}
	return 0
}

// choose gives a pivot from the shortest column or the shortest row. The place is -1 if the column has only zeros.
func (e *elimination) choose() (at, v int32) {
	const ample = 0.4 // a smaller pivot magnifies errors
	v = e.down.least()
	if row := e.across.least(); row >= 0 && e.across.of[row] < e.down.of[v] {
		shortest := int32(-1)
		for _, t := range e.rows[row] {
			if size := e.down.of[t.of]; size > 0 && (shortest < 0 || size < e.down.of[shortest]) {
				shortest = t.of
			}
		}
		if shortest >= 0 && math.Abs(e.cell(row, shortest)) >= ample {
			return row, shortest
		}
	}
	at, best := -1, 0.0
	for _, row := range e.holders[v] {
		if size := float64(e.across.of[row]); size > 0 {
			if cell := math.Abs(e.cell(row, v)); cell > 1e-8 && min(cell, ample) > best*size {
				at, best = row, min(cell, ample)/size
			}
		}
	}
	return at, v
}

// eliminate takes a variable out of the other rows by multiples of one, which it leaves in `below`.
func (e *elimination) eliminate(at, v int32) (over float64, operations int) {
	over, e.below = 1/e.cell(at, v), e.below[:0]
	pivotal := slices.DeleteFunc(e.rows[at], func(t term) bool { return t.of == v || e.down.of[t.of] == 0 })
	e.across.set(at, 0)
	e.down.set(v, 0)
	for _, other := range e.holders[v] {
		if e.across.of[other] == 0 {
			continue
		}
		row := e.rows[other]
		i := slices.IndexFunc(row, func(t term) bool { return t.of == v })
		times := row[i].by * over
		row[i] = row[len(row)-1]
		row = row[:len(row)-1]
		if math.Abs(times) > negligible {
			e.below = append(e.below, term{other, times})
			row = e.subtract(other, row, times, pivotal)
		}
		e.rows[other], operations = row, operations+30+4*(len(row)+len(pivotal))
		e.across.set(other, int32(len(row)))
	}
	for _, t := range pivotal {
		if math.Abs(t.by) > negligible {
			e.above[t.of] = append(e.above[t.of], term{at, t.by})
		}
		e.down.set(t.of, e.down.of[t.of]-1)
	}
	return over, operations + 100 + 10*len(pivotal)
}

// subtract takes a multiple of the pivot's row from the one at a place.
func (e *elimination) subtract(at int32, row []term, times float64, pivotal []term) []term {
	if len(pivotal) == 0 {
		return row
	}
	for _, t := range pivotal {
		e.work[t.of] = times * t.by
	}
	for i, t := range row {
		row[i].by, e.work[t.of] = t.by-e.work[t.of], 0
	}
	for _, t := range pivotal {
		if by := e.work[t.of]; by != 0 {
			row, e.holders[t.of], e.work[t.of] = append(row, term{t.of, -by}), append(e.holders[t.of], at), 0
			e.down.set(t.of, e.down.of[t.of]+1)
		}
	}
	return row
}
