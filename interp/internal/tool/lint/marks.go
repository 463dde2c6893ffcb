package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var oddMark = warning("market-mark")

// zones are the marks of the low prices, the deepest last.
var zones = []string{"yellow", "orange", "brown", "close"}

// checkMarks compares the marks of the market with each other, and with the rules that read them.
func checkMarks(p *pass) {
	cells := p.Title.Cells
	for _, declared := range p.Title.Marks {
		mark := declared.Name
		marked := filter(cells, func(c component.Cell) bool { return slices.Contains(c.Marks, mark) })
		read := p.usage.names(builtin.DomainMark, mark) || mark == "par" && p.usage.reads("par_cells")
		if marked != nil {
			p.expect(read, oddMark, mark, p.cellAt(marked[0]), "%d is marked %s (%s), which no rule of this title reads",
				marked[0].Price, declared.Letter, mark)
			p.cleared = append(p.cleared, topic{oddMark, "no " + mark})
			continue
		}
		for _, r := range p.usage.rules {
			// A pack whose name has the mark in it is about nothing else.
			if slices.ContainsFunc(r.exprs, func(x *rules.Expr) bool {
				return (!inLibrary(x.Text.Pos) || r.Layer == mark+"_zone" || r.Layer == mark+"ing_cell") &&
					slices.ContainsFunc(x.Literals, func(l expr.Literal) bool { return l.Domain == builtin.DomainMark && l.Text == mark })
			}) {
				p.expect(false, oddMark, "no "+mark, p.Spec.Setup.Market[0].Pos, "no cell is marked %s (%s), which the %s %s looks for",
					declared.Letter, mark, r.Kind, r.Name)
				break
			}
		}
	}
	p.parCells()
	p.zones()
}

func (p *pass) parCells() {
	par := filter(p.Title.Cells, func(c component.Cell) bool { return slices.Contains(c.Marks, "par") })
	if par == nil && p.usage.reads("par_cells") &&
		slices.ContainsFunc(p.Title.Entities, func(e component.Entity) bool { return e.Shares != nil && e.Cell == value.None }) {
		p.report(oddMark, "no par", p.Spec.Setup.Market[0].Pos, "no cell is marked p (par), so no corporation can be started")
	}
	if len(par) < 2 {
		return
	}
	// Par cells lie together. Those that the middle one does not lead to are astray.
	joined := []component.Cell{par[len(par)/2]}
	for i := 0; i < len(joined); i++ {
		for _, c := range par {
			at := joined[i]
			if max(at.Row-c.Row, c.Row-at.Row, at.Column-c.Column, c.Column-at.Column) == 1 && !slices.ContainsFunc(joined, sameCell(c)) {
				joined = append(joined, c)
			}
		}
	}
	column, inColumn := usual(mapped(par, func(c component.Cell) int { return c.Column }))
	others := len(filter(par, func(c component.Cell) bool { return c.Column != column }))
	for i, c := range par {
		switch {
		case slices.ContainsFunc(joined, sameCell(c)) == (2*len(joined) < len(par)):
			p.report(oddMark, c.ID(), p.cellAt(c),
				"the par cell %d lies apart from the others; is this mark stray, or one between them missing?", c.Price)
		case slices.ContainsFunc(par[:i], func(o component.Cell) bool { return o.Price == c.Price }):
			p.report(oddMark, c.ID(), p.cellAt(c), "two par cells have the price %d", c.Price)
		case inColumn && others == 1 && len(par) > 3 && c.Column != column:
			p.report(oddMark, c.ID(), p.cellAt(c), "the par cell %d is out of the column that the others are in", c.Price)
		default:
			continue
		}
		return
	}
}

func sameCell(c component.Cell) func(component.Cell) bool {
	return func(o component.Cell) bool { return o.Row == c.Row && o.Column == c.Column }
}

// zones expects each zone to hold a range of prices, and the end to be at the highest.
func (p *pass) zones() {
	depth := func(c component.Cell) (deepest int) {
		for _, mark := range c.Marks {
			deepest = max(deepest, slices.Index(zones, mark)+1)
		}
		if slices.Contains(c.Marks, "end") {
			return -1
		}
		return deepest
	}
	name := func(c component.Cell) string {
		return append([]string{"marked end", "in no zone"}, mapped(zones, func(z string) string { return "marked " + z })...)[depth(c)+1]
	}
	cells := slices.Clone(p.Title.Cells)
	for _, c := range cells {
		if len(c.Marks) > 1 && (!slices.Contains(c.Marks, "par") || depth(c) != 1) {
			p.report(oddMark, c.ID(), p.cellAt(c), "%d is marked both %s", c.Price, list(c.Marks, "and"))
		}
	}
	// The cell that clashes with the most others is the likely typo, and is left out of the next count.
	const mostSlips = 5
	for range mostSlips {
		worst, clashes, depths := 0, []component.Cell(nil), mapped(cells, depth)
		for i, c := range cells {
			var against []component.Cell
			for j := range cells {
				if depths[j] > depths[i] && cells[j].Price >= c.Price || depths[j] < depths[i] && cells[j].Price <= c.Price {
					against = append(against, cells[j])
				}
			}
			if len(against) > len(clashes) {
				worst, clashes = i, against
			}
		}
		if clashes == nil {
			return
		}
		c, other := cells[worst], clashes[len(clashes)-1]
		p.report(oddMark, c.ID(), p.cellAt(c), "%d is %s, though %d is %s; zones usually go by price",
			c.Price, name(c), other.Price, name(other))
		cells = slices.Delete(cells, worst, worst+1)
	}
}
