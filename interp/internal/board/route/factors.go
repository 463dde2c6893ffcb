package route

import (
	"math"
	"slices"
)

// factors is a sparse LU factorisation of a basis, which Forrest–Tomlin updates keep up with the pivots.
//
// Vectors are by place. Each row starts with one, which it shares with the basic variable that it eliminates. An update
// abandons a place and adds a new one, so nothing has to be deleted from the upper factor.
type factors struct {
	heads   []int32 // by place, the basic variable, or `never` if it has been abandoned
	lower   []eta
	updates []eta // each makes a new place from the sum of some others
	upper   []eta // by columns, in the order of elimination
	cells   []term
	// What the last solveRight and solveLeft had between the factors, which is what an update needs.
	spike, partial []float64
}

// eta is a column or a row of a factor, apart from its cell on the diagonal.
type eta struct {
	at, from, to int32   // its place, and its range of the cells
	over         float64 // 1 over that cell
}

const negligible = 1e-11

func (f *factors) add(etas []eta, at int32, over float64, cells []term) []eta {
	f.cells = append(f.cells, cells...)
	return append(etas, eta{at, int32(len(f.cells) - len(cells)), int32(len(f.cells)), over})
}

func dot(terms []term, x []float64) (sum float64) {
	for _, t := range terms {
		sum += float64(t.by * x[t.of])
	}
	return sum
}

// subtract takes a multiple of some terms from a vector.
func subtract(x []float64, times float64, terms []term) {
	for _, t := range terms {
		x[t.of] -= float64(times * t.by)
	}
}

// solveRight multiplies a column by the inverse of the basis.
func (f *factors) solveRight(x []float64) {
	cells := f.cells
	for _, e := range f.lower {
		if by := x[e.at]; by != 0 {
			subtract(x, by, cells[e.from:e.to])
		}
	}
	for i, e := range f.updates {
		x[len(x)-len(f.updates)+i], x[e.at] = dot(cells[e.from:e.to], x), 0
	}
	f.spike = append(f.spike[:0], x...)
	for i := len(f.upper) - 1; i >= 0; i-- {
		e := &f.upper[i]
		if by := x[e.at]; math.Abs(by) > negligible {
			by *= e.over
			x[e.at] = by
			subtract(x, by, cells[e.from:e.to])
		} else {
			x[e.at] = 0
		}
	}
	for _, e := range f.updates {
		x[e.at] = 0
	}
}

// solveLeft multiplies a row by it.
func (f *factors) solveLeft(y []float64) {
	cells := f.cells
	first := slices.IndexFunc(f.upper, func(e eta) bool { return y[e.at] != 0 })
	for _, e := range f.upper[max(0, first):] {
		y[e.at] = (y[e.at] - dot(cells[e.from:e.to], y)) * e.over
	}
	f.partial = append(f.partial[:0], y...)
	for i, e := range slices.Backward(f.updates) {
		at := len(y) - len(f.updates) + i
		if by := y[at]; by != 0 {
			y[at] = 0
			subtract(y, -by, cells[e.from:e.to])
		}
	}
	for i := len(f.lower) - 1; i >= 0; i-- {
		e := &f.lower[i]
		y[e.at] -= dot(cells[e.from:e.to], y)
	}
}

// replace swaps the basic variable at a place for another, which gets a new place. The last solveLeft must have been of
// the old one's place alone, and the last solveRight of the new one's column, which had some cell at that place.
func (f *factors) replace(at, v int32, cell float64) {
	sparse := func(x []float64, place int32, over float64) eta {
		from := len(f.cells)
		for i, by := range x {
			if math.Abs(by) > negligible {
				f.cells = append(f.cells, term{int32(i), by})
			}
		}
		return eta{place, int32(from), int32(len(f.cells)), over}
	}
	f.updates, f.spike[at] = append(f.updates, sparse(f.partial, at, 0)), 0
	f.upper = slices.DeleteFunc(f.upper, func(e eta) bool { return e.at == at })
	f.upper = append(f.upper, sparse(f.spike, int32(len(f.heads)), 1/cell))
	f.heads[at] = never
	f.heads = append(f.heads, v)
}
