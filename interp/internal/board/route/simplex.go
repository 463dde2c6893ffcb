package route

import (
	"math"
	"slices"
)

// program is a linear program: to maximise a gain over bounded variables, subject to rows.
//
// It is solved by the revised dual simplex method. The sum of a row is a bounded variable too, so any basis is dual feasible
// once each nonbasic variable is at the right bound. The work can therefore go on from where it was after any
// change of bounds or rows. A row is dormant, and costs nothing, until a solution breaks it.
//
// Nothing is proved by the pivots, which round: see dualBound. Each product is converted before it is added, which
// forbids a fused multiply-add, so every machine takes the same steps.
type program struct {
	gains []float64 // by variable
	// nudges are added to those while pivoting. They are tiny losses, and break ties.
	nudges []float64
	rows   [][]term
	limits []float64 // the upper bounds of the variables, before any branch
	// These are by variable, and then by row.
	low, high, value []float64
	reduced          []float64 // the reduced gain, which for a row is its dual
	weight           []float64 // of a basic variable, for steepest-edge pricing
	basic, awake     []bool

	active  []int32  // the rows that are awake, by place
	columns [][]term // by variable: its multiples in those rows
	factors
	elimination elimination
	stale       bool // the rows or the basis have changed since it was factorised

	ray, column []float64 // buffers, by place
	line        []float64 // by variable and row: the line of the tableau that is being pivoted on
	entries     []int32   // where that is not 0
	helpers     []helper
	margins     []float64 // by variable: its reduced gain in the last dualBound
	spend       func(operations int) (more bool)
}

// term is a multiple of a variable.
type term struct {
	of int32
	by float64
}

const tolerance = 1e-6

// variable adds one from 0 to a limit. All variables come before the first row.
func (p *program) variable(limit float64) int32 {
	p.gains, p.margins, p.limits = append(p.gains, 0), append(p.margins, 0), append(p.limits, limit)
	p.nudges = append(p.nudges, -3e-6-float64(3e-8*float64(len(p.gains)*7919%1009)))
	return p.bounded(0, limit)
}

// constrain adds a dormant row, whose sum is at most a limit, or exactly that.
func (p *program) constrain(terms []term, limit float64, exact bool) {
	low := limit
	if !exact {
		low = -1 // too low ever to bind
		for _, t := range terms {
			low += min(0, t.by*p.limits[t.of])
		}
	}
	p.rows = append(p.rows, terms)
	p.bounded(low, limit)
}

// merged sorts some terms, and leaves one for each variable.
func merged(terms []term) []term {
	slices.SortFunc(terms, func(a, b term) int { return int(a.of - b.of) })
	sums := terms[:0]
	for _, t := range terms {
		if last := len(sums) - 1; last >= 0 && sums[last].of == t.of {
			sums[last].by += t.by
		} else {
			sums = append(sums, t)
		}
	}
	return slices.DeleteFunc(sums, func(t term) bool { return t.by == 0 || t.of == never })
}

func (p *program) bounded(low, high float64) int32 {
	p.low, p.high, p.value = append(p.low, low), append(p.high, high), append(p.value, 0)
	p.reduced, p.weight, p.line = append(p.reduced, 0), append(p.weight, 1), append(p.line, 0)
	p.basic, p.awake = append(p.basic, false), append(p.awake, false)
	return int32(len(p.low) - 1)
}

func (p *program) isRow(v int32) bool { return int(v) >= len(p.gains) }

func (p *program) terms(row int32) []term { return p.rows[int(row)-len(p.gains)] }

// wakeBroken wakes the rows that the solution breaks, and reports whether there were any.
func (p *program) wakeBroken() (woke bool) {
	operations := 0
	for i, terms := range p.rows {
		row := int32(len(p.gains) + i)
		if p.awake[row] {
			continue
		}
		p.value[row], operations = dot(terms, p.value), operations+8+len(terms)
		if p.excess(row) != 0 {
			p.awake[row], p.basic[row], p.weight[row], p.active = true, true, 1, append(p.active, row)
			woke, p.stale = true, true
		}
	}
	p.spend(operations)
	return woke
}

// retire makes the rows that have slack dormant.
func (p *program) retire() {
	p.active = slices.DeleteFunc(p.active, func(row int32) bool {
		if p.basic[row] && p.excess(row) == 0 && p.value[row] < p.high[row]-tolerance {
			p.awake[row], p.basic[row], p.stale = false, false, true
		}
		return !p.awake[row]
	})
}

// basis is what the pivots need in order to go on from a solution.
type basis struct {
	active  []int32
	weights []term // of the basic variables
}

func (p *program) save() basis {
	b := basis{active: slices.Clone(p.active), weights: make([]term, 0, len(p.active))}
	for _, v := range p.heads {
		if p.basic[v] {
			b.weights = append(b.weights, term{v, p.weight[v]})
		}
	}
	return b
}

func (p *program) restore(b basis) {
	clear(p.awake)
	clear(p.basic)
	p.active, p.stale = append(p.active[:0], b.active...), true
	for _, row := range p.active {
		p.awake[row] = true
	}
	for _, t := range b.weights {
		p.basic[t.of], p.weight[t.of] = true, t.by
	}
}

// excess is how far a variable is above its bounds, or if negative, below them.
func (p *program) excess(v int32) float64 {
	if over := p.value[v] - p.high[v]; over > tolerance {
		return over
	}
	if under := p.value[v] - p.low[v]; under < -tolerance {
		return under
	}
	return 0
}

// zeros makes a buffer a vector of zeros.
func (p *program) zeros(buffer []float64) []float64 {
	return append(buffer[:0], make([]float64, len(p.heads))...)
}

// addColumn adds a multiple of a variable's column to a vector.
func (p *program) addColumn(x []float64, v int32, times float64) {
	if p.isRow(v) {
		x[slices.Index(p.active, v)] -= times
	} else {
		subtract(x, -times, p.columns[v])
	}
}

// refresh factorises the basis if it has to, and works out the duals and the solution from it.
func (p *program) refresh() {
	if p.stale {
		p.factorise()
	}
	p.ray, p.column = p.zeros(p.ray), p.zeros(p.column)
	for at, v := range p.heads {
		if v != never && !p.isRow(v) {
			p.ray[at] = p.gains[v] + p.nudges[v]
		}
	}
	p.solveLeft(p.ray)
	settle := func(v int32, gain float64) float64 {
		if gain > 1e-7 || gain > -1e-7 && p.value[v] >= p.high[v] {
			p.value[v] = p.high[v]
		} else {
			p.value[v] = p.low[v]
		}
		p.reduced[v] = gain
		return p.value[v]
	}
	clear(p.reduced)
	for v, gain := range p.gains {
		if !p.basic[v] && settle(int32(v), gain+p.nudges[v]-dot(p.columns[v], p.ray)) != 0 {
			subtract(p.column, p.value[v], p.columns[v])
		}
	}
	for at, row := range p.active {
		if !p.basic[row] {
			p.column[at] += settle(row, p.ray[at])
		}
	}
	p.solveRight(p.column)
	for at, v := range p.heads {
		p.value[v] = p.column[at]
	}
	p.spend(30*len(p.gains) + 4*len(p.cells))
}

// optimise pivots until the rows hold, the gain is shown to be below a floor, or the work runs out.
// It returns a bound on the gain.
func (p *program) optimise(floor float64) float64 {
	const mostUpdates = 25
	p.refresh()
	for pivots := 1; p.spend(40*len(p.active) + 4*len(p.cells)); pivots++ {
		at := p.leaving()
		if at < 0 {
			if !p.wakeBroken() {
				break
			}
			p.refresh()
			continue
		}
		p.findLine(at)
		enters, passed := p.entering(p.excess(p.heads[at]))
		if enters < 0 && p.refutes(p.heads[at]) {
			return math.Inf(-1)
		} else if enters < 0 {
			break
		}
		p.flip(passed)
		p.pivot(at, enters)
		if len(p.updates) >= mostUpdates {
			p.stale = true
			p.retire()
			p.refresh()
		}
		if pivots%4 == 0 && p.gain() < floor && p.bound() < floor {
			break
		}
	}
	return p.bound()
}

func (p *program) gain() (sum float64) {
	for v, gain := range p.gains {
		sum += float64(gain * p.value[v])
	}
	return sum
}

// bound is the most that a solution gains, by the duals of the present basis.
func (p *program) bound() float64 {
	copy(p.margins, p.gains)
	return p.dualBound(p.reduced, 1)
}

// refutes reports whether the line of a variable shows that there is no solution, by Farkas's lemma.
func (p *program) refutes(v int32) bool {
	clear(p.margins)
	return p.dualBound(p.line, math.Copysign(1, p.excess(v))) < 0
}

// dualBound bounds the gains in `margins`, given a multiple of some duals of the rows. It reads only the rows as they
// were stated, and holds for any duals at all. So an error in the pivots can weaken it, but cannot make it wrong.
func (p *program) dualBound(duals []float64, times float64) (bound float64) {
	size, operations := 1.0, 4*len(p.gains)
	for _, row := range p.active {
		if dual := times * duals[row]; dual != 0 {
			bound += max(dual*p.low[row], dual*p.high[row])
			subtract(p.margins, dual, p.terms(row))
			size, operations = size+math.Abs(dual), operations+2*len(p.terms(row))
		}
	}
	for v, margin := range p.margins {
		bound += max(margin*p.low[v], margin*p.high[v])
	}
	p.spend(operations)
	if math.IsNaN(bound) || math.IsInf(size, 0) {
		return math.Inf(1)
	}
	return bound + float64(1e-9*(size+math.Abs(bound))) // far more than this sum's own rounding
}
