package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Elaborate gives a fuller form of a Refusal or a Fault. It has the work that failed done again, from the same position,
// with the causes looked for. So work that succeeds pays nothing, however many actions it judges on the way.
// Any other error is returned as it is, and so is one whose work ends differently this time.
func (r *Runtime) Elaborate(err error, again func() error) error {
	_, refused := errors.AsType[*Refusal](err)
	fault, _ := errors.AsType[*Fault](err)
	if !refused && (fault == nil || !fault.misfit) {
		return err
	}
	trace, observer, fired := r.Trace, r.Calc.Observer, r.Calc.Fired
	defer func() { r.Trace, r.Calc.Observer, r.Calc.Fired, r.Elaborating = trace, observer, fired, false }()
	r.Trace, r.Calc.Observer, r.Calc.Fired, r.Elaborating = nil, nil, slices.Clone(fired), refused
	if !refused {
		r.Calc.Observer = &dataReads{book: r.Book}
	}
	fuller := again()
	if _, ok := errors.AsType[*Refusal](fuller); ok && refused {
		return fuller
	}
	if same, ok := errors.AsType[*Fault](fuller); ok && !refused && same.Pos == fault.Pos {
		return fuller
	}
	return err
}

// figures words the comparisons that make a requirement fail, or is empty if none does.
func (r *Runtime) figures(require *Expr, locals []value.Value) string {
	const mostListed = 3
	var all []string
	for _, c := range r.Calc.Figures(&require.Code, locals, false) {
		text := r.quantity(c.Left) + " against " + r.quantity(c.Right)
		switch a, b := c.Left.Value, c.Right.Value; { // the difference of two ints always fits in a uint
		case a > b:
			text += fmt.Sprintf(", which is %d over", uint(a-b))
		case a < b:
			text += fmt.Sprintf(", which is %d under", uint(b-a))
		default:
			text += ", and must be " + c.Tie
		}
		if len(all) < mostListed && !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	if all == nil {
		return ""
	}
	return "it is " + strings.Join(all, "; and ")
}

func (r *Runtime) quantity(f expr.Figure) string {
	switch name := strings.ReplaceAll(f.Name, "_", " "); {
	case name == "":
		return fmt.Sprint(f.Value)
	case f.Of == nil:
		return fmt.Sprintf("%d (%s)", f.Value, name)
	default:
		return fmt.Sprintf("%d (%s of %s)", f.Value, name, r.World.Describe(f.Of))
	}
}

// stopValues lists what a train's stops are worth to a company, as the end of a sentence.
func (r *Runtime) stopValues(company value.Value, run *builtin.Route) string {
	if !r.Elaborating || len(run.Course) == 0 {
		return ""
	}
	var stops []string
	rest := run.Revenue
	for place := range run.Course.Stops {
		worth := r.Consult(r.Book.Points.StopValue, company, value.Train.Of(run.Train), builtin.StopRef(place))
		stops = append(stops, fmt.Sprintf("%d at %s", value.AsInt(worth), r.World.Title.Grid.Hexes[place.Hex].ID))
		rest -= value.AsInt(worth)
	}
	if rest != 0 {
		stops = append(stops, fmt.Sprintf("and its bonuses and other rules make a difference of %d", rest))
	}
	return "; its stops are worth " + strings.Join(stops, ", ")
}

// HeldBy says which rule makes a step of an entity's turn wait.
func (r *Runtime) HeldBy(s *Step, owner value.Value) string {
	c, _ := r.Calc.Decisive(s.Waits.symbol, owner)
	if c == nil {
		return "the step waits while any of its moves but a pass is legal"
	}
	x := r.Book.sites[c.Site-1]
	if x.Rule == s.Rule {
		return fmt.Sprintf("the step is held open by its own `waits` (%s)", x.Text.Pos)
	}
	return fmt.Sprintf("the step is held open by the value %s (%s)", x.Rule.Name, x.Rule.Pos)
}
