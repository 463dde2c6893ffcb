package expr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/cel-go/common/operators"
)

// Roles is a set of the sorts of entity that a value may be or hold. To CEL they are all one type.
type Roles uint8

// The roles. The bank's covers the pool, the IPO and the depot.
const (
	Bank Roles = 1 << iota
	Player
	Company
	Private
	unknown
)

// RoleOf gives the role that a type names for its value or its items, as in `list(Player)`, or 0.
func RoleOf(typeText string) Roles {
	for i, word := range []string{"Player", "Company", "Private"} {
		if strings.HasSuffix(strings.TrimRight(typeText, " )"), word) {
			return Player << i
		}
	}
	return 0
}

func (r Roles) String() string {
	var words []string
	for i, word := range []string{"the bank", "a player", "a company", "a private"} {
		if r>>i&1 != 0 {
			words = append(words, word)
		}
	}
	return strings.Join(words, " or ")
}

// Source stands for all the values of one parameter, result, variable or named value. Those of a nil Source are unknown.
type Source struct {
	// Declared is the role that its type names. If it is 0, its roles are just those of the values that it is given.
	Declared Roles
}

// SourceOf is the Source of something that has a written type.
func SourceOf(typeText string) *Source {
	if role := RoleOf(typeText); role != 0 {
		return &Source{role}
	}
	return nil
}

// RoleCheck infers roles by a flow-insensitive data-flow analysis. Each Source has the roles of all that is put into it.
// Titles pass a private as a Company where that does no harm, so a declared role is only the least that a Source has.
// It does stand in for values whose role is unknown, such as an `actor`.
type RoleCheck struct {
	Env *Env
	// Widened says that a Source has gained a role, so that what has been read must be read again.
	Widened bool
	given   map[*Source]Roles
}

// RoleRead is a use of a symbol or an effect that needs one of its arguments to have a role.
type RoleRead struct {
	// At counts the characters before it in its expression.
	At, Arg int
	Name    string
	// Receiver says that the argument is what Name is a field or a method of.
	Receiver     bool
	Needs, Given Roles
}

// Mistake says why the read can only fail, or is empty if it may not.
func (r RoleRead) Mistake() string {
	if r.Given == 0 || r.Given&(r.Needs|unknown) != 0 {
		return ""
	}
	if r.Receiver {
		return fmt.Sprintf("only %s has `%s`, and this is %s", r.Needs, r.Name, r.Given)
	}
	return fmt.Sprintf("`%s` needs %s, and is given %s", r.Name, r.Needs, r.Given)
}

func (c *RoleCheck) roles(s *Source) Roles {
	if s == nil {
		return unknown
	}
	return s.Declared | c.given[s]
}

// Put notes that values of some roles go into a Source, which may be nil.
func (c *RoleCheck) Put(into *Source, r Roles) {
	if into != nil && into.Declared != 0 {
		r &^= unknown
	}
	if into == nil || r&^c.roles(into) == 0 {
		return
	}
	if c.given == nil {
		c.given = map[*Source]Roles{}
	}
	c.given[into], c.Widened = c.given[into]|r, true
}

// Tested adds to a list the names whose role a program may be finding out: it compares them, or reads what tells entities apart.
func (c *RoleCheck) Tested(p *Program, names []string) []string { return c.tested(p.whole, names) }

var roleTests = []string{operators.Equals, operators.NotEquals, operators.In, "role", "kind", "id"}

func (c *RoleCheck) tested(p *part, names []string) []string {
	for i, arg := range p.args {
		if arg.form != formSlot {
			names = c.tested(arg, names)
		} else if arg.entities && (slices.Contains(roleTests, p.name) || p.form == formUse && c.Env.decls[p.symbol].takesAnyEntity(i)) {
			names = append(names, arg.name)
		}
	}
	return names
}

// takesAnyEntity reports whether a declaration is a question about an argument of any role, such as `is_line(entity)`.
func (d *Decl) takesAnyEntity(arg int) bool {
	return d.Of == nil && d.Params[arg].Source == nil && d.Result.TypeName() == "bool"
}

// Read gives the roles of a program's value, and adds to a list its reads that need a role.
// Nothing is assumed of the names in scope that its rule has tested.
func (c *RoleCheck) Read(p *Program, scope []Var, tested []string, reads []RoleRead) (Roles, []RoleRead) {
	slots := make([]Roles, len(scope)+p.loops)
	for i, v := range scope {
		if !p.reads(i) {
			continue
		}
		slots[i] = c.roles(v.Source)
		if slices.Contains(tested, v.Name) {
			slots[i] |= unknown
		}
	}
	result := c.infer(p.whole, slots, &reads)
	return result, reads
}

func (c *RoleCheck) infer(p *part, slots []Roles, reads *[]RoleRead) (result Roles) {
	var d *Decl
	switch p.form {
	case formSlot:
		result = slots[p.slot]
	case formUse:
		d = &c.Env.decls[p.symbol]
		result = c.roles(d.Source)
	}
	for i, arg := range p.args {
		given := c.infer(arg, slots, reads)
		switch {
		case p.form == formUse && i < len(d.Needs) && d.Needs[i] != 0:
			*reads = append(*reads, RoleRead{int(p.at), i, d.Name, d.Of != nil && i == 0, d.Needs[i], given})
		case p.form == formUse && d.Of == nil:
			c.Put(d.Params[i].Source, given)
		case p.form == formUse:
		case p.form == formLoop && i == 0:
			slots[p.slot], result = given, given
		case p.form == formLoop && (p.name == "map" || p.name == "flat_map" || p.name == bind):
			result = given
		case i == 0 || p.name != "after" && p.name != "without":
			result |= given // an operator gives no entity that is not among its operands
		}
	}
	if !p.entities {
		return 0
	}
	return result
}
