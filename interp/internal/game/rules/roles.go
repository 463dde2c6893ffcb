package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
)

// perRole gives the role that a constant or a variable is `per`.
var perRole = map[string]expr.Roles{"player": expr.Player, "company": expr.Company, "private": expr.Private}

// feeds notes that the value of an expression, which may be nil, goes into a Source.
func (x *Expr) feeds(into *expr.Source) *Expr {
	if x != nil {
		x.into = into
	}
	return x
}

// newSource makes the Source of a name that is given the value of an expression, or its items, and nothing else.
func (x *Expr) newSource() *expr.Source {
	into := &expr.Source{}
	x.feeds(into)
	return into
}

// Misread is a place in an expression that fails whenever it is evaluated, since an entity there has the wrong role.
type Misread struct {
	*Expr
	Offset  int
	Message string
}

// Misreads finds those of a title that has compiled. They never keep it from loading, since a stored game may have some.
func (c *Compiler) Misreads() []Misread {
	if c.misreads == nil {
		c.misreads = c.findMisreads()
	}
	return c.misreads
}

func (c *Compiler) findMisreads() []Misread {
	check, tested := &expr.RoleCheck{Env: c.env, Widened: true}, make([][]string, len(c.Book.Rules))
	for _, x := range c.Exprs {
		tested[x.Rule.index] = check.Tested(x.Program, tested[x.Rule.index])
	}
	reads := make([][]expr.RoleRead, len(c.Exprs))
	for check.Widened {
		check.Widened = false
		for i, x := range c.Exprs {
			var result expr.Roles
			result, reads[i] = check.Read(x.Program, x.Scope, tested[x.Rule.index], reads[i][:0])
			check.Put(x.into, result)
			if x.need != nil {
				reads[i] = append(reads[i], *x.need)
				reads[i][len(reads[i])-1].Given = result
			}
		}
	}
	found := []Misread{}
	if !slices.ContainsFunc(slices.Concat(reads...), func(r expr.RoleRead) bool { return r.Mistake() != "" }) {
		return found
	}
	// A check or a trigger is compiled for each of its moves, and is right if it is right for any.
	type place struct {
		text    diag.Text
		at, arg int
	}
	given := map[place]expr.Roles{}
	for i, x := range c.Exprs {
		for _, read := range reads[i] {
			given[place{x.Text, read.At, read.Arg}] |= read.Given
		}
	}
	for i, x := range c.Exprs {
		for _, read := range reads[i] {
			read.Given = given[place{x.Text, read.At, read.Arg}]
			if mistake := read.Mistake(); mistake != "" {
				found = append(found, Misread{x, len(string([]rune(x.Text.S)[:read.At])), mistake})
			}
		}
	}
	return found
}
