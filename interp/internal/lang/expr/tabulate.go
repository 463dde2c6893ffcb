package expr

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// tabulate works a term out beforehand for every component, if all that varies in it is printed facts
// about one component. So `x.role == 'company'` costs no more than `x.role`. It returns nil if it cannot.
func (l *Linker) tabulate(t *term) *term {
	var owner *term
	var shape Table
	tables := make([]*Table, len(t.args))
	for i, arg := range t.args {
		if arg.form == constant && t.isLogic() {
			return nil // the constant decides, even if the component cannot be found
		}
		if arg.form == constant {
			continue
		}
		tables[i] = l.factsOf(arg)
		if tables[i] == nil || owner != nil && (!sameTerm(owner, arg.args[0]) || tables[i].From != shape.From || tables[i].Count != shape.Count) {
			return nil
		}
		owner, shape = arg.args[0], *tables[i]
	}
	if owner == nil || !sameTerm(owner, owner) { // it is planned twice, so it must be simple
		return nil
	}
	// The term is planned once with its arguments in slots, and run for each component.
	args := firstSlots(len(t.args))
	e, root := l.trial(t.with(args...))
	e.slots, shape.Values = make([]value.Value, len(args)), make([]value.Value, shape.Count)
	for at := range shape.Values {
		for i, arg := range t.args {
			if e.slots[i] = arg.value; tables[i] != nil {
				e.slots[i] = tables[i].Values[at]
			}
		}
		if !slices.Contains(e.slots, nil) {
			shape.Values[at] = e.try(root)
		}
	}
	return &term{form: tabulated, site: t.site, table: &shape, args: []*term{owner, t}}
}

// factsOf returns the table that a term reads, if that is constant and has a component as its key.
func (l *Linker) factsOf(t *term) *Table {
	if t.form == tabulated {
		return t.table
	}
	if t.form == named && len(t.args) == 1 && l.Bindings[t.symbol].Table.Values != nil {
		return &l.Bindings[t.symbol].Table
	}
	return nil
}

// sameTerm reports whether two terms are one name, or the same fields of one.
func sameTerm(a, b *term) bool {
	return a.form == b.form && (a.form == slotted && a.slot == b.slot || a.form == named && a.symbol == b.symbol && slices.EqualFunc(a.args, b.args, sameTerm))
}
