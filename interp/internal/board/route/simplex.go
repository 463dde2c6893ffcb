package route

import (
	"math"
	"slices"
)

// program is a linear program: to maximise a gain over bounded variables, subject to rows.
//
// It is solved by the revised dual simplex method. The sum of a row is a bounded variable too, so any basis is dual
// feasible once each nonbasic variable is at the right bound. The work can therefore go on from where it was after any
// change of bounds or rows. A row is dormant, and costs nothing, until a solution breaks it.
//
// Nothing is proved by the pivots, which round: see dualBound. Each product is converted before it is added, which
// forbids a fused multiply-add, so every machine takes the same steps.
type program struct {
	gains []float64 // by variable
	// nudges are added to those while pivoting. They are tiny losses, and break ties.
	nudges []float64
	rows   [][]term
	// These are by variable, and then by row.
	low, high, value []float64
	reduced          []float64 // the reduced gain, which for a row is its dual
	weight           []float64 // of a basic variable, for steepest-edge pricing
	basic, awake     []bool

	active  []int32  // the variables of the rows that are awake
	columns [][]term // by variable, and then by row: its multiples in those rows, by their places in `active`
	inverse
	stale bool // the rows or the basis have changed since it was worked out

	ray, column, edge []float64 // buffers, by place in `active`
	line              []float64 // by variable and row: the line of the tableau that is being pivoted on
	entries           []int32   // where that is not 0
	margins           []float64 // by variable: its reduced gain in the last dualBound
	spend             func(operations int) (more bool)
}

// term is a multiple of a variable.
type term struct {
	of int32
	by float64
}

const tolerance = 1e-6

// variable adds one from 0 to a limit. All variables come before the first row.
func (p *program) variable(limit float64) int32 {
	p.gains, p.margins = append(p.gains, 0), append(p.margins, 0)
	p.nudges = append(p.nudges, -1e-4-float64(1e-7*float64(len(p.gains)*7919%1009)))
	return p.bounded(0, limit)
}

// constrain adds a dormant row.
func (p *program) constrain(terms []term, low, high float64) {
	slices.SortFunc(terms, func(a, b term) int { return int(a.of - b.of) })
	merged := terms[:0]
	for _, t := range terms {
		if last := len(merged) - 1; last >= 0 && merged[last].of == t.of {
			merged[last].by += t.by
		} else {
			merged = append(merged, t)
		}
	}
	p.rows = append(p.rows, slices.DeleteFunc(merged, func(t term) bool { return t.by == 0 }))
	p.bounded(low, high)
}

func (p *program) bounded(low, high float64) int32 {
	p.low, p.high, p.value, p.reduced = append(p.low, low), append(p.high, high), append(p.value, 0), append(p.reduced, 0)
	p.weight, p.basic, p.awake = append(p.weight, 1), append(p.basic, false), append(p.awake, false)
	p.columns, p.line, p.stale = append(p.columns, nil), append(p.line, 0), true
	return int32(len(p.low) - 1)
}

func (p *program) terms(row int32) []term { return p.rows[int(row)-len(p.gains)] }

// wakeBroken wakes the equations, and the rows that the solution breaks, and reports whether there were any.
func (p *program) wakeBroken() (woke bool) {
	operations := 0
	for row := int32(len(p.gains)); int(row) < len(p.low); row++ {
		if p.awake[row] {
			continue
		}
		sum := 0.0
		for _, t := range p.terms(row) {
			sum += float64(t.by * p.value[t.of])
		}
		p.value[row], operations = sum, operations+4+len(p.terms(row))
		if p.excess(row) != 0 || p.low[row] == p.high[row] {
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
		if p.basic[row] && p.value[row] < p.high[row]-tolerance && p.low[row] < p.high[row] {
			p.awake[row], p.basic[row], p.stale = false, false, true
		}
		return !p.awake[row]
	})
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

// refresh inverts the basis if it has to, and works out the duals and the solution from it.
func (p *program) refresh() {
	if p.stale {
		p.invert()
	}
	clear(p.ray)
	for at, v := range p.heads {
		if int(v) < len(p.gains) {
			p.ray[at] = p.gains[v] + p.nudges[v]
		}
	}
	p.solveLeft(p.ray)
	clear(p.column)
	settle := func(v int32, gain float64) {
		if p.reduced[v] = 0; p.basic[v] {
			return
		}
		for _, t := range p.columns[v] {
			gain -= float64(t.by * p.ray[t.of])
		}
		if gain > 1e-7 || gain > -1e-7 && p.value[v] >= p.high[v] {
			p.value[v] = p.high[v]
		} else {
			p.value[v] = p.low[v]
		}
		p.reduced[v] = gain
		for i := 0; i < len(p.columns[v]) && p.value[v] != 0; i++ {
			p.column[p.columns[v][i].of] -= float64(p.columns[v][i].by * p.value[v])
		}
	}
	for v, gain := range p.gains {
		settle(int32(v), gain+p.nudges[v])
	}
	for _, row := range p.active {
		settle(row, 0)
	}
	p.solveRight(p.column)
	for at, v := range p.heads {
		p.value[v] = p.column[at]
	}
	p.spend(20*len(p.gains) + 2*len(p.cells))
}

// optimise pivots until the rows that are awake hold, the gain is shown to be below a floor, or the work runs out.
// It returns a bound on the gain.
func (p *program) optimise(floor float64) float64 {
	const mostUpdates = 40
	p.refresh()
	for pivots := 1; p.spend(12*len(p.active) + 2*len(p.cells)); pivots++ {
		at := p.leaving()
		if at < 0 {
			break
		}
		p.findLine(at)
		enters := p.entering(p.excess(p.heads[at]) > 0)
		if enters < 0 && p.refutes(p.heads[at]) {
			return math.Inf(-1)
		} else if enters < 0 {
			break
		}
		p.pivot(at, enters)
		if p.updates >= mostUpdates {
			p.stale = true
			p.refresh()
		}
		if pivots%8 == 0 && p.gain() < floor && p.bound() < floor {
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

// leaving is the place of the basic variable that is furthest out of bounds, or -1.
func (p *program) leaving() int {
	worst, most := -1, 0.0
	for at, v := range p.heads {
		if excess := p.excess(v); excess != 0 && excess*excess > most*p.weight[v] {
			worst, most = at, excess*excess/p.weight[v]
		}
	}
	return worst
}

// findLine works out how much the basic variable at a place falls as each other variable rises.
func (p *program) findLine(at int) {
	for _, v := range p.entries {
		p.line[v] = 0
	}
	clear(p.ray)
	p.ray[at], p.entries = 1, p.entries[:0]
	p.solveLeft(p.ray)
	operations := 2 * len(p.gains)
	for i, by := range p.ray {
		if math.Abs(by) > negligible {
			row := p.active[i]
			for _, t := range p.terms(row) {
				p.line[t.of] += float64(by * t.by)
			}
			p.line[row], p.entries, operations = -by, append(p.entries, row), operations+12+2*len(p.terms(row))
		}
	}
	for v, cell := range p.line[:len(p.gains)] {
		if cell != 0 {
			p.entries = append(p.entries, int32(v))
		}
	}
	p.spend(operations + 8*len(p.entries))
}

// entering is the variable that can bring the line's into bounds at the least loss, or -1. Of those that are nearly as
// good it takes the largest cell, which keeps errors small: this is Harris's ratio test.
func (p *program) entering(tooHigh bool) int32 {
	const leeway = 1e-9
	helps := func(v int32) bool {
		return !p.basic[v] && p.low[v] < p.high[v] && math.Abs(p.line[v]) > tolerance &&
			(p.line[v] > 0 == tooHigh) == (p.value[v] == p.low[v])
	}
	least, best, largest := math.Inf(1), int32(-1), 0.0
	for _, v := range p.entries {
		if helps(v) {
			least = min(least, (math.Abs(p.reduced[v])+leeway)/math.Abs(p.line[v]))
		}
	}
	for _, v := range p.entries {
		if cell := math.Abs(p.line[v]); cell > largest && math.Abs(p.reduced[v])/cell <= least && helps(v) {
			best, largest = v, cell
		}
	}
	return best
}

// pivot moves the basic variable at a place to its bound, and gives that place to another.
func (p *program) pivot(at int, enters int32) {
	leaves, cell := p.heads[at], p.line[enters]
	loss := p.reduced[enters] / cell
	for _, v := range p.entries {
		if !p.basic[v] {
			p.reduced[v] -= float64(loss * p.line[v])
		}
	}
	p.reduced[leaves], p.reduced[enters] = -loss, 0

	p.solveColumn(enters)
	weight := 0.0
	for i, by := range p.ray {
		p.edge[i], weight = by, weight+float64(by*by)
	}
	p.solveRight(p.edge)
	bound := min(max(p.value[leaves], p.low[leaves]), p.high[leaves])
	step := (p.value[leaves] - bound) / cell
	for i, by := range p.column {
		if v, ratio := p.heads[i], by/cell; by != 0 {
			p.value[v] -= float64(by * step)
			p.weight[v] = max(1e-4, p.weight[v]+float64(ratio*(float64(ratio*weight)-float64(2*p.edge[i]))))
		}
	}
	p.value[leaves], p.value[enters], p.weight[enters] = bound, p.value[enters]+step, max(1e-4, weight/(cell*cell))
	p.basic[leaves], p.basic[enters] = false, true
	p.replace(at, enters, p.column)
	p.updates++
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
			for _, t := range p.terms(row) {
				p.margins[t.of] -= float64(dual * t.by)
			}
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
