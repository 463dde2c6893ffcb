package route

import "math"

// leaving is the place of the basic variable that is furthest out of bounds, or -1.
func (p *program) leaving() int32 {
	worst, most := -1, 0.0
	for at, v := range p.heads {
		if excess := p.excess(v); excess != 0 && excess*excess > most*p.weight[v] {
			worst, most = at, excess*excess/p.weight[v]
		}
	}
	return int32(worst)
}

// findLine works out how much the basic variable at a place falls as each other variable rises.
func (p *program) findLine(at int32) {
	clear(p.line)
	p.ray, p.entries = p.zeros(p.ray), p.entries[:0]
	p.ray[at] = 1
	p.solveLeft(p.ray)
	operations := 4 * len(p.gains)
	for i, row := range p.active {
		if by := p.ray[i]; math.Abs(by) > negligible {
			subtract(p.line, -by, p.terms(row))
			p.line[row], p.entries, operations = -by, append(p.entries, row), operations+12+2*len(p.terms(row))
		}
	}
	for v, cell := range p.line[:len(p.gains)] {
		if !p.basic[v] && cell != 0 {
			p.entries = append(p.entries, int32(v))
		}
	}
	p.spend(operations + 16*len(p.entries))
}

// helper is a nonbasic variable that can bring a basic one towards its bounds: by its cell for each unit that it
// moves, and at a loss of its ratio for each unit that the basic one does.
type helper struct {
	of          int32
	cell, ratio float64
}

// entering is the variable that can get rid of the excess of the line's at the least loss, or -1. It passes over cheaper
// ones that cannot do it alone, which are to go to their other bounds: the long-step rule. Of those that are nearly as good
// it takes the largest cell, which keeps errors small: Harris's ratio test.
func (p *program) entering(excess float64) (enters int32, passed []helper) {
	const leeway = 1e-9
	helpers := p.helpers[:0]
	for _, v := range p.entries {
		if cell := p.line[v]; math.Abs(cell) > tolerance && (cell > 0 == (excess > 0)) == (p.value[v] == p.low[v]) &&
			p.low[v] < p.high[v] && !p.basic[v] {
			helpers = append(helpers, helper{v, math.Abs(cell), math.Abs(p.reduced[v] / cell)})
		}
	}
	p.helpers, excess = helpers, math.Abs(excess)
	for n := range helpers {
		least, best := math.Inf(1), -1
		for _, h := range helpers[n:] {
			if h.ratio < least {
				least = min(least, h.ratio+leeway/h.cell)
			}
		}
		for i := n; i < len(helpers); i++ {
			if helpers[i].ratio <= least && (best < 0 || helpers[i].cell > helpers[best].cell) {
				best = i
			}
		}
		if best < 0 {
			break
		}
		h := helpers[best]
		if excess -= float64(h.cell * (p.high[h.of] - p.low[h.of])); excess < tolerance {
			return h.of, helpers[:n]
		}
		helpers[n], helpers[best] = h, helpers[n]
	}
	return -1, nil
}

// flip moves some nonbasic variables to their other bounds.
func (p *program) flip(flipped []helper) {
	if len(flipped) == 0 {
		return
	}
	p.column = p.zeros(p.column)
	for _, h := range flipped {
		to := p.low[h.of] + p.high[h.of] - p.value[h.of]
		p.addColumn(p.column, h.of, to-p.value[h.of])
		p.value[h.of] = to
	}
	p.solveRight(p.column)
	for at, v := range p.heads {
		p.value[v] -= p.column[at]
	}
	p.spend(10*len(p.heads) + len(p.cells) + 2*len(flipped)*len(p.helpers))
}

// pivot moves the basic variable at a place to its bound, and makes another basic.
func (p *program) pivot(at, enters int32) {
	leaves, cell := p.heads[at], p.line[enters]
	loss := p.reduced[enters] / cell
	for _, v := range p.entries {
		p.reduced[v] -= float64(loss * p.line[v])
	}
	p.reduced[leaves], p.reduced[enters] = -loss, 0

	weight := 0.0
	for _, by := range p.ray {
		weight += float64(by * by)
	}
	p.solveRight(p.ray)
	p.column = p.zeros(p.column)
	p.addColumn(p.column, enters, 1)
	p.solveRight(p.column)
	bound := min(max(p.value[leaves], p.low[leaves]), p.high[leaves])
	step, over := (p.value[leaves]-bound)/cell, 1/cell
	for i, by := range p.column {
		if v, ratio := p.heads[i], by*over; by != 0 {
			p.value[v] -= float64(by * step)
			if p.weight[v] += float64(ratio * (float64(ratio*weight) - float64(2*p.ray[i]))); p.weight[v] < 1e-4 {
				p.weight[v] = 1e-4
			}
		}
	}
	p.value[leaves], p.value[enters], p.weight[enters] = bound, p.value[enters]+step, max(1e-4, weight*over*over)
	p.basic[leaves], p.basic[enters] = false, true
	p.replace(at, enters, cell)
}
