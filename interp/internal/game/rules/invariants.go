package rules

import (
	"errors"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func (c *Compiler) compileInvariants() {
	for _, spec := range c.Spec.Invariants {
		c.Book.Invariants = append(c.Book.Invariants, c.Expr(c.ruleOf("invariant", spec.Entry), spec.Holds, nil, value.BoolType))
	}
}

// Verify reports each of the title's own invariants that the position breaks.
func (r *Runtime) Verify() (broken error) {
	for _, x := range r.Book.Invariants {
		if !r.Holds(x, nil) {
			broken = errors.Join(broken, fmt.Errorf("this does not hold: %s (invariant %s, %s)", x.Rule.Says, x.Rule.Name, x.Rule.Pos))
		}
	}
	return broken
}
