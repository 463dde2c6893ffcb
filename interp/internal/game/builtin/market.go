package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func cellField(signature, doc string, f func(c *component.Cell) value.Value) Query {
	return fixed("Cell."+signature, doc, func(t *component.Title, i int) value.Value { return f(&t.Cells[i]) })
}

// Price is a company's share price, and whether it has one.
func (w *World) Price(company int) (int, bool) {
	cell := w.charter(company).Cell
	if cell == value.None {
		return 0, false
	}
	return w.Title.Cells[cell].Price, true
}

var marketQueries = []Query{
	fixed("par_cells: list(Cell)", "The cells marked par, by rising price.", func(t *component.Title, _ int) value.Value {
		var cells []int
		for i, c := range t.Cells {
			if slices.Contains(c.Marks, "par") {
				cells = append(cells, i)
			}
		}
		slices.SortStableFunc(cells, func(a, b int) int { return t.Cells[a].Price - t.Cells[b].Price })
		return value.MapList(cells, value.Cell.Of)
	}),
	fixed("market_rows: int", "How many rows the market has.", func(t *component.Title, _ int) value.Value { return value.Int(t.Rows) }),
	ask("Company.cell: Cell", "Where a company's marker is, or none.", func(w *World, a []value.Value) value.Value {
		return value.Cell.Of(int(w.charterOf(a[0]).Cell))
	}),
	ask("Company.price: int", "The price of one share, or 0 if it has none.", func(w *World, a []value.Value) value.Value {
		price, _ := w.Price(w.inRole(a[0], component.RoleCompany))
		return value.Int(price)
	}),
	ask("Company.arrival: int", "A number that is lower the longer its marker has been in its cell.",
		func(w *World, a []value.Value) value.Value { return value.Int(int(w.charterOf(a[0]).Arrival)) }),
	ask("Company.marked(mark: string): bool",
		"Whether its marker is in a cell with a mark: 'par', 'yellow', 'orange', 'brown', 'close', 'end' or one of the title's.",
		func(w *World, a []value.Value) value.Value {
			cell := w.charterOf(a[0]).Cell
			return value.Bool(cell != value.None && slices.Contains(w.Title.Cells[cell].Marks, value.AsString(a[1])))
		}).in(DomainMark),
	fixed("cells: list(Cell)", "Every cell of the market, row by row.",
		func(t *component.Title, _ int) value.Value { return span(value.Cell, 0, len(t.Cells)) }).yielding(),
	cellField("marks: list(string)", "The names of its marks.",
		func(c *component.Cell) value.Value { return words(c.Marks) }).in(DomainMark),
	cellField("price: int", "Its price.", func(c *component.Cell) value.Value { return value.Int(c.Price) }),
	cellField("row: int", "Its row, from 0 at the top.", func(c *component.Cell) value.Value { return value.Int(c.Row) }),
	cellField("column: int", "Its column, from 0 at the left.", func(c *component.Cell) value.Value { return value.Int(c.Column) }),
	cellField("left: Cell", "The cell to its left, or none.", func(c *component.Cell) value.Value { return value.Cell.Of(c.Left) }),
	cellField("right: Cell", "The cell to its right, or none.", func(c *component.Cell) value.Value { return value.Cell.Of(c.Right) }),
	cellField("up: Cell", "The cell above it, or none.", func(c *component.Cell) value.Value { return value.Cell.Of(c.Up) }),
	cellField("down: Cell", "The cell below it, or none.", func(c *component.Cell) value.Value { return value.Cell.Of(c.Down) }),
}
