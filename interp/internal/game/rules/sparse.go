package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// A sparse variable has one slot, which holds a list with a row for each value that has been set: its owners, and then the value.

func (o owners) madeInPlay() bool {
	return o.kind == value.Train || o.kind == value.Certificate || o.kind == value.Token
}

// row gives the rows, and the position of that for some owners, or -1.
func (v *Variable) row(r *Runtime, keys []value.Value) (rows []value.Value, at int) {
	wanted := make([]int, len(keys))
	for i, o := range v.owners {
		wanted[i] = o.position(r, v.name, keys[i])
	}
	rows = value.Items(r.World.State.Vars[v.first])
	r.Calc.Spend(len(rows) / sizePerStep)
	return rows, slices.IndexFunc(rows, func(row value.Value) bool {
		for i, o := range v.owners {
			if o.position(r, v.name, value.Items(row)[i]) != wanted[i] {
				return false
			}
		}
		return true
	})
}

func (v *Variable) setRow(r *Runtime, keys []value.Value, to value.Value) {
	rows, at := v.row(r, keys)
	rows, row := slices.Clone(rows), value.NewList(append(slices.Clone(keys), to))
	if at >= 0 {
		rows[at] = row
	} else {
		rows = append(rows, row)
		r.World.State.Totals.Held += len(row.Items)
	}
	r.World.State.Vars[v.first] = value.NewList(rows)
}

// Forget gives back their first values to the variables of some certificates, whose numbers may have had another use.
func (r *Runtime) Forget(certificates []value.Value) {
	for _, gone := range certificates {
		for _, v := range r.Book.variables {
			if v.unset != nil {
				slot := &r.World.State.Vars[v.first]
				owned := func(row value.Value) bool { return slices.Contains(value.Items(row)[:len(v.owners)], gone) }
				*slot = value.NewList(slices.DeleteFunc(slices.Clone(value.Items(*slot)), owned))
			}
		}
	}
}
