package why

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// halt is a move of a marker that came to nothing, as at the edge of the market. The log has no entry for it.
type halt struct {
	company, cell int
	later         bool
	because       []Citation
}

func (w *witness) noteHalt(op *rules.Op, locals []value.Value, because []Citation) {
	if op.Code != rules.OpEffect || op.Effect.Name != "set_price" {
		return
	}
	args := w.game.Rules.Asides(op.Args, locals)
	if args == nil || !value.Some(args[0]) || !value.Some(args[1]) {
		return
	}
	h := halt{value.Index(args[0]), value.Index(args[1]), w.advanced, because}
	if isIn(w.game.World, h) && !slices.ContainsFunc(w.halts, func(o halt) bool { return o.company == h.company && o.cell == h.cell }) {
		w.halts = append(w.halts, h)
	}
}

func isIn(w *builtin.World, h halt) bool {
	companies := w.Title.Companies
	return companies.Has(h.company) && int(w.State.Charters[h.company-companies.From].Cell) == h.cell
}

// atEdge reports whether a cell lacks a neighbour. In a market of one row, only its ends do.
func atEdge(cells []component.Cell, cell component.Cell) bool {
	rows := cells[0].Row != cells[len(cells)-1].Row
	return cell.Left == value.None || cell.Right == value.None || rows && (cell.Up == value.None || cell.Down == value.None)
}

// halted has a reason for each price that moved less far than a rule asked, or not at all.
func (t teller) halted() (reasons []Reason) {
	for _, h := range t.halts {
		if !isIn(t.world, h) {
			continue
		}
		verb := "stops"
		if isIn(t.before.World, h) {
			verb = "stays"
		}
		cells := t.world.Title.Cells
		text := fmt.Sprintf("%s's price %s at %s", t.world.Called(h.company), verb, t.world.Title.Money(cells[h.cell].Price))
		if atEdge(cells, cells[h.cell]) {
			text += ", at the edge of the market"
		}
		reasons = append(reasons, Reason{Topic: builtin.Pricing, Text: t.world.Capital(sentence(text)), Because: h.because, later: h.later})
	}
	return reasons
}
