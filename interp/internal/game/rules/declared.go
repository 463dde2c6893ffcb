package rules

import (
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Variables lists the title's variables.
func (b *Book) Variables() []*Variable { return b.variables }

// Name is what CEL calls the variable.
func (v *Variable) Name() string { return v.name }

// Type is that of its values.
func (v *Variable) Type() *value.Type { return v.typ }

// Owners lists the kinds of component that it has a value for.
func (v *Variable) Owners() []value.Kind {
	kinds := make([]value.Kind, len(v.owners))
	for i, o := range v.owners {
		kinds[i] = o.kind
	}
	return kinds
}

// Cells yields the variable's values, each with its first one. Of a sparse variable, it yields those that have been set.
// The list of owners is reused.
func (v *Variable) Cells(r *Runtime, yield func(owners []value.Value, now, first value.Value)) {
	v.cells(r, yield)
}
