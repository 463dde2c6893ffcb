package rules

import (
	"slices"
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Blank is something that a referee fills in. Its Sort is int, bool, string or one of codec.Sorts.
type Blank struct {
	Name, Sort string
	List       bool
}

// blankOf fails for a type whose values a person could not name, such as a Run.
func blankOf(name string, t *value.Type, source *expr.Source) (Blank, bool) {
	b := Blank{Name: name, List: t.Kind() == types.ListKind}
	if b.List {
		t = t.Parameters()[0]
	}
	b.Sort = strings.Replace(strings.ToLower(t.TypeName()), "traintype", "train_type", 1)
	for word, role := range perRole {
		if source != nil && source.Declared == role && b.Sort == "entity" {
			b.Sort = word
		}
	}
	_, isThing := codec.Sorts[b.Sort]
	return b, isThing || b.Sort == "int" || b.Sort == "bool" || b.Sort == "string"
}

// Settable is a variable that a referee can set.
type Settable struct {
	Variable   *Variable
	Name, Says string
	Of         []Blank
	Value      Blank
}

// Settables lists those whose values can be named.
func (b *Book) Settables() (all []Settable) {
	for _, v := range b.variables {
		s := Settable{Variable: v, Name: v.name, Says: v.says}
		for _, per := range v.per {
			s.Of = append(s.Of, Blank{Name: per, Sort: per})
		}
		var ok bool
		if s.Value, ok = blankOf("value", v.typ, b.decls[v.symbol].Source); ok {
			all = append(all, s)
		}
	}
	return all
}

// procedure is a helper that has effects.
type procedure struct {
	rule    *Rule
	params  []expr.Var
	routine *Routine
}

// Procedure is a helper with effects, which a referee can run.
type Procedure struct {
	Rule    *Rule
	Of      []Blank
	Routine *Routine
}

// Procedures lists those whose arguments are single things that can be named.
func (b *Book) Procedures() (all []Procedure) {
	for _, helper := range b.procedures {
		p := Procedure{Rule: helper.rule, Routine: helper.routine}
		for _, param := range helper.params {
			if blank, ok := blankOf(param.Name, param.Type, param.Source); ok && !blank.List {
				p.Of = append(p.Of, blank)
			}
		}
		if len(p.Of) == len(helper.params) {
			all = append(all, p)
		}
	}
	return all
}

// Helper finds the effects of a helper that has a name and takes some arguments. It is nil if the title has none such.
func (b *Book) Helper(name string, args []value.Value) *Routine {
	takes := func(param expr.Var, arg value.Value) bool { return param.Type.TypeName() == arg.Type().TypeName() }
	for _, p := range b.procedures {
		if p.rule.Name == name && slices.EqualFunc(p.params, args, takes) {
			return p.routine
		}
	}
	return nil
}

// BuiltinEffect finds an effect by its name.
func BuiltinEffect(name string) *builtin.Effect { return builtinEffects()[name] }
