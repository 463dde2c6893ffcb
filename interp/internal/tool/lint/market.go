package lint

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var oddPrice = warning("market-price")

// checkMarket finds prices that are out of line. A row gets one finding, since one typo can shift it all.
func checkMarket(p *pass) {
	m := stockMarket{p, p.Title.Cells, map[int]bool{}}
	for _, look := range []func(component.Cell){m.rises, m.gap, m.step, m.ends, m.column, m.diagonal()} {
		for _, c := range m.cells {
			if !m.reported[c.Row] {
				look(c)
			}
		}
	}
}

type stockMarket struct {
	*pass
	cells    []component.Cell
	reported map[int]bool // by row
}

func (p *pass) cellAt(c component.Cell) Pos {
	return p.def.title.Sources.Locate(p.Spec.Setup.Market[c.Row], c.At)
}

func (m stockMarket) blame(c component.Cell, format string, args ...any) {
	m.reported[c.Row] = true
	m.report(oddPrice, c.ID(), m.cellAt(c), format, args...)
}

// price is that of a cell, or -1 where there is none.
func (m stockMarket) price(i int) int {
	if i == value.None {
		return -1
	}
	return m.cells[i].Price
}

// bounds gives the prices that a cell's neighbours leave for it.
func (m stockMarket) bounds(c component.Cell) (low, high int) {
	low, high = max(m.price(c.Left)+1, m.price(c.Down)), 1<<30
	if c.Right != value.None {
		high = m.price(c.Right) - 1
	}
	if c.Up != value.None {
		high = min(high, m.price(c.Up))
	}
	return low, high
}

// outlier chooses, of two cells that are out of order, the one that a single change would put right.
func (m stockMarket) outlier(a, b component.Cell) (component.Cell, string) {
	strain := func(c component.Cell) int {
		low, high := m.bounds(c)
		if low > high {
			return -1
		}
		return max(low-c.Price, c.Price-high) + min(high-low, c.Price/5)
	}
	if strain(a) > strain(b) {
		b = a
	}
	switch low, high := m.bounds(b); {
	case low > high:
		return b, ""
	case high == 1<<30:
		return b, fmt.Sprintf("; its neighbours need at least %d", low)
	default:
		return b, fmt.Sprintf("; its neighbours leave %d to %d", low, high)
	}
}

func (m stockMarket) rises(c component.Cell) {
	switch left := m.price(c.Left); {
	case left == c.Price:
		m.blame(c, "the price %d comes twice in this row", c.Price)
	case left > c.Price:
		at, hint := m.outlier(m.cells[c.Left], c)
		m.blame(at, "prices should rise to the right, but %d follows %d%s", c.Price, left, hint)
	}
}

func (m stockMarket) gap(c component.Cell) {
	if c.Left == value.None && c.Column > 0 &&
		slices.ContainsFunc(m.cells, func(o component.Cell) bool { return o.Row == c.Row && o.Column < c.Column }) {
		m.blame(c, "this row has a gap before %d, which no marker can cross; is a price missing?", c.Price)
	}
}

// step finds a rise that is far from those on both sides of it.
func (m stockMarket) step(c component.Cell) {
	if c.Left == value.None || c.Right == value.None || m.price(m.cells[c.Left].Left) <= 0 {
		return
	}
	left := m.cells[c.Left]
	before, step, after := left.Price-m.price(left.Left), c.Price-left.Price, m.price(c.Right)-c.Price
	switch {
	case 5*step >= 8*max(before, after) && step >= max(before, after)+3, 4*step >= 7*before && 4*step >= 5*after && step >= after+4:
		m.blame(c, "the step from %d to %d is %d, between steps of %d and %d; is a price mistyped, or a cell missing?",
			left.Price, c.Price, step, before, after)
	case 5*step <= 3*min(before, after) && step+3 <= min(before, after):
		m.blame(c, "the step from %d to %d is only %d, between steps of %d and %d; is a price mistyped?",
			left.Price, c.Price, step, before, after)
	}
}

// ends checks the first and last step of a row, which have a neighbour on only one side.
func (m stockMarket) ends(c component.Cell) {
	if c.Left == value.None || c.Right == value.None || m.price(c.Left) == 0 {
		return
	}
	left, right := m.cells[c.Left], m.cells[c.Right]
	before, after := c.Price-left.Price, right.Price-c.Price
	if right.Right == value.None && left.Left != value.None && after > 2*before+2 ||
		right.Right == value.None && c.Price >= 100 && 3*after+2 < before {
		m.blame(right, "the last step of this row, from %d to %d, is %d, after one of %d; is a price mistyped?",
			c.Price, right.Price, after, before)
	} else if left.Left == value.None && (before > 2*after+2 || 3*before+2 < after) {
		m.blame(left, "the first step of this row, from %d to %d, is %d, before one of %d; is a price mistyped?",
			left.Price, c.Price, before, after)
	}
}

func (m stockMarket) column(c component.Cell) {
	if c.Up == value.None || m.reported[c.Row-1] || m.reported[c.Row+1] {
		return
	}
	row := func(n int) []int {
		return mapped(filter(m.cells, func(o component.Cell) bool { return o.Row == n }),
			func(o component.Cell) int { return o.Price<<10 + o.Column })
	}
	if above := m.cells[c.Up]; above.Price < c.Price {
		at, hint := m.outlier(above, c)
		m.blame(at, "prices should rise upward, but %d is beneath %d%s", c.Price, above.Price, hint)
		m.reported[c.Row] = true
	} else if c.Left == value.None && c.Right != value.None && slices.Equal(row(c.Row), row(c.Row-1)) {
		m.blame(c, "this row repeats the one above it")
	} else if c.Right != value.None && above.Right == value.None {
		m.blame(above, "this row ends at %d, before the one beneath it does; is a cell missing?", above.Price)
	}
}

// diagonal compares each cell with the one above and to its left, in a market where nearly all such pairs are equal.
func (m stockMarket) diagonal() func(component.Cell) {
	before := func(c component.Cell) int {
		if c.Up == value.None {
			return -1
		}
		return m.price(m.cells[c.Up].Left)
	}
	pairs := filter(m.cells, func(c component.Cell) bool { return before(c) >= 0 })
	odd := filter(pairs, func(c component.Cell) bool { return before(c) != c.Price })
	return func(c component.Cell) {
		if 8*len(odd) <= len(pairs) && before(c) >= 0 && before(c) != c.Price && !m.reported[c.Row-1] {
			m.blame(c, "elsewhere in this market a price equals the one above and to the left, but here %d has %d there",
				c.Price, before(c))
		}
	}
}
