package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// These read the fields of a correction. Each leaves an id as records write it.

const (
	nobody        = "nobody"
	largestNumber = 1_000_000_000
	mostItems     = 200
)

func (r *referee) thing(sort string, id *string) codec.Thing {
	thing, err := codec.FindThing(r.world, sort, *id)
	if err != nil {
		value.Failf("%v", err)
	}
	*id = thing.ID
	return thing
}

// open reads an entity that has not closed.
func (r *referee) open(sort string, id *string) (v value.Value, index int) {
	thing := r.thing(sort, id)
	if thing.Gone {
		value.Failf("%s has closed", thing.Label)
	}
	return thing.Value, value.Index(thing.Value)
}

// holder reads who is to have something. The choices are roles, the ids of the bank's parts, and nobody.
func (r *referee) holder(id *string, of string, choices ...string) (v value.Value, index int) {
	if *id == nobody && slices.Contains(choices, nobody) {
		return value.Entity.Of(value.None), value.None
	}
	v, index = r.open("entity", id)
	e := r.world.Title.Entities[index]
	word := e.Role.String()
	if e.Role == component.RoleBank {
		word = e.ID
	}
	if !slices.Contains(choices, word) {
		value.Failf("%s cannot hold %s; the choices are %s", r.world.InFull(index), of, builtin.Series(choices))
	}
	return v, index
}

// one reads a single value, and words it.
func (r *referee) one(b rules.Blank, text *string) (v value.Value, words string) {
	switch b.Sort {
	case "int":
		n, err := strconv.Atoi(*text)
		if err != nil || n < -largestNumber || n > largestNumber {
			value.Failf("the %s is a whole number from %d to %d, not %.60q", b.Name, -largestNumber, largestNumber, *text)
		}
		return value.Int(n), strconv.Itoa(n)
	case "bool":
		if *text != "true" && *text != "false" {
			value.Failf("the %s is true or false, not %.60q", b.Name, *text)
		}
		v = value.Bool(*text == "true")
		return v, r.words(v)
	case "string":
		checkWords("the "+b.Name, *text)
		v = value.String(*text)
		return v, r.words(v)
	}
	thing := r.thing(b.Sort, text)
	return thing.Value, thing.Label
}

func (r *referee) words(v value.Value) string {
	switch v := v.(type) {
	case types.Bool:
		return map[types.Bool]string{true: "yes", false: "no"}[v]
	case types.String:
		return "“" + string(v) + "”"
	}
	return r.world.Words(v)
}

// arguments reads `of`: the owners of a variable, or what a helper takes.
func (r *referee) arguments(blanks []rules.Blank) (args []value.Value, words []string) {
	if len(r.Of) != len(blanks) {
		names := []string{"nothing"}
		for i, b := range blanks {
			names = append(names[:i], "the "+b.Name)
		}
		value.Failf("for %s, `of` lists %s; this one lists %d", r.What, builtin.Series(names), len(r.Of))
	}
	for i, b := range blanks {
		v, word := r.one(b, &r.Of[i])
		args, words = append(args, v), append(words, word)
	}
	return args, words
}

// value reads `value`. Without one, it is 0, false, empty or none.
func (r *referee) value(b rules.Blank) (v value.Value, words string) {
	kind, isThing := codec.Sorts[b.Sort]
	switch {
	case b.List:
		return r.items(b)
	case len(r.Value) > 1:
		value.Failf("%s has one value, not %d", r.What, len(r.Value))
	case len(r.Value) == 1:
		return r.one(b, &r.Value[0])
	case isThing:
		return kind.Of(value.None), r.world.Words(kind.Of(value.None))
	}
	return r.one(b, new(map[string]string{"int": "0", "bool": "false"}[b.Sort]))
}

func (r *referee) items(b rules.Blank) (value.Value, string) {
	if len(r.Value) == 1 && b.Sort != "string" {
		r.Value = strings.Split(r.Value[0], ",") // as the shorthand has it
	}
	if len(r.Value) > mostItems {
		value.Failf("a list has at most %d items, not %d", mostItems, len(r.Value))
	}
	items, words := make([]value.Value, len(r.Value)), []string{"none"}
	for i := range r.Value {
		var word string
		items[i], word = r.one(b, &r.Value[i])
		words = append(words[:i], word)
	}
	return value.NewList(items), builtin.Series(words)
}
