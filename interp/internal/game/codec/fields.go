// Package codec converts between the fields of a recorded action and the values that rules read.
package codec

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Field is a place in an action that holds one value.
type Field struct {
	Name string
	// Type is nil for a free-form field, which holds the id of whatever a move offers in it.
	Type *value.Type
	// Read gives nil if the action lacks the field. A free-form field gives its text.
	Read  func(w *builtin.World, a *record.Action) (value.Value, error)
	Write func(w *builtin.World, a *record.Action, v value.Value)
	// Custom says that only some titles have it.
	Custom bool
	// Covers lists the fields that records add to this one, and that say nothing more.
	Covers []string
}

// Names lists the standard fields. `choice` can also have parts, named as in `choice.from`.
func Names() []string { return slices.Sorted(maps.Keys(fields)) }

// Named finds a standard field, or makes a custom one. It gives false for a name that no field can have.
func Named(name string) (*Field, bool) {
	f, ok := fields[name]
	if part, isPart := strings.CutPrefix(name, "choice."); isPart {
		f, ok = choicePart(part), true
	} else if !ok {
		f, ok = custom(name), customName.MatchString(name) && record.IsCustom(name) && name != "route"
	}
	f.Name = name
	return &f, ok
}

// Text is how the field holds a value, if it is free-form. Two values are the same to any field if their texts are.
func (f *Field) Text(w *builtin.World, v value.Value) string {
	if f.Custom {
		return record.CustomText(customJSON(w, v))
	}
	return text(w, v)
}

// Holds lists the fields of an action that it accounts for.
func (f *Field) Holds() []string { return append([]string{f.Name}, f.Covers...) }

func (f Field) covering(others ...string) Field {
	f.Covers = others
	return f
}

// Unread returns the first field of an action that is not among some, or "".
// A `variant` that names the side which is up says nothing, and the site gives one with every train.
func Unread(w *builtin.World, a *record.Action, read []string) string {
	for name := range a.Present {
		if !slices.Contains(read, name) && (name != "variant" || !isFaceUp(w, a)) {
			return name
		}
	}
	return ""
}

func isFaceUp(w *builtin.World, a *record.Action) bool {
	train, err := ReadTrain(w, string(a.Train))
	return err == nil && w.Title.Types[w.State.Trains[value.Index(train)].Side].Name == string(a.Variant)
}

func text(w *builtin.World, v value.Value) string {
	if r, ok := v.(value.Ref); ok && r.Kind() == value.Entity && r.Index() != value.None {
		return w.ID(r.Index())
	}
	return w.Describe(v)
}

type slot func(a *record.Action) *record.ID

func word(t *value.Type, at slot, parse func(w *builtin.World, text string) (value.Value, error)) Field {
	return Field{
		Type: t,
		Read: func(w *builtin.World, a *record.Action) (value.Value, error) {
			if *at(a) == "" {
				return nil, nil
			}
			return parse(w, string(*at(a)))
		},
		Write: func(w *builtin.World, a *record.Action, v value.Value) { *at(a) = record.ID(text(w, v)) },
	}
}

func asText(_ *builtin.World, text string) (value.Value, error) { return value.String(text), nil }

// UnknownName is the error for an id that names nothing in the game.
type UnknownName string

func (e UnknownName) Error() string { return string(e) }

func lookup(t *component.Title, domain, name string) (value.Value, error) {
	v, ok := t.Lookup(domain, name)
	if !ok {
		return nil, UnknownName(diag.NoSuch(domain, name, t.Names(domain)))
	}
	return v, nil
}

func named(kind value.Kind, domain string, at slot) Field {
	return word(kind.Type(), at, func(w *builtin.World, text string) (value.Value, error) { return lookup(w.Title, domain, text) })
}

// entity is a field for one sort of entity, which takes the other sort too, since a choice's name may have led to it.
func entity(domain string, at slot) Field {
	return word(value.Entity.Type(), at, func(w *builtin.World, id string) (value.Value, error) {
		v, err := lookup(w.Title, domain, id)
		if err != nil {
			if other, ok := w.Title.Lookup(component.DomainEntity, id); ok {
				return other, nil
			}
		}
		return v, err
	})
}

func number(at func(a *record.Action) **record.Number) Field {
	return Field{
		Type: value.IntType,
		Read: func(_ *builtin.World, a *record.Action) (value.Value, error) {
			if *at(a) == nil {
				return nil, nil
			}
			return value.Int(int(**at(a))), nil
		},
		Write: func(_ *builtin.World, a *record.Action, v value.Value) { *at(a) = record.Num(value.AsInt(v)) },
	}
}

func choicePart(key string) Field {
	return Field{
		Read: func(_ *builtin.World, a *record.Action) (value.Value, error) {
			if text, ok := a.Choice.Parts[key]; ok {
				return value.String(string(text)), nil
			}
			return nil, nil
		},
		Write: func(w *builtin.World, a *record.Action, v value.Value) {
			if a.Choice.Parts == nil {
				a.Choice.Parts = map[string]record.ID{}
			}
			a.Choice.Parts[key] = record.ID(text(w, v))
		},
	}
}

// implied is a field that only repeats a part of `shares`.
func implied(part func(b builtin.Bundle) int) Field {
	return Field{
		Type: value.Entity.Type(),
		Read: func(w *builtin.World, a *record.Action) (value.Value, error) {
			b, err := namedBundle(w, a)
			if err != nil || len(a.Shares) == 0 {
				return nil, err
			}
			return value.Entity.Of(part(b)), nil
		},
		Write: func(*builtin.World, *record.Action, value.Value) {},
	}
}

var fields = map[string]Field{
	"company":     entity(component.DomainPrivate, func(a *record.Action) *record.ID { return &a.Company }),
	"corporation": entity(component.DomainCompany, func(a *record.Action) *record.ID { return &a.Corporation }),
	"tokener":     entity(component.DomainCompany, func(a *record.Action) *record.ID { return &a.Tokener }),
	"share_price": named(value.Cell, component.DomainCell, func(a *record.Action) *record.ID { return (*record.ID)(&a.SharePrice) }),
	"hex":         named(value.Hex, component.DomainHex, func(a *record.Action) *record.ID { return &a.Hex }),
	"variant":     named(value.TrainType, component.DomainTrain, func(a *record.Action) *record.ID { return &a.Variant }),
	"tile":        word(value.Tile.Type(), func(a *record.Action) *record.ID { return &a.Tile }, readTile),
	"train":       word(value.Train.Type(), func(a *record.Action) *record.ID { return &a.Train }, ReadTrain),
	"exchange":    word(value.Train.Type(), func(a *record.Action) *record.ID { return &a.Exchange }, ReadTrain),
	"kind":        word(nil, func(a *record.Action) *record.ID { return &a.Kind }, asText),
	"description": word(nil, func(a *record.Action) *record.ID { return &a.Description }, asText),
	"target":      word(nil, func(a *record.Action) *record.ID { return &a.Target }, asText).covering("target_type"),
	"choice":      word(nil, func(a *record.Action) *record.ID { return &a.Choice.Word }, asText),
	"price":       number(func(a *record.Action) **record.Number { return &a.Price }),
	"rotation":    number(func(a *record.Action) **record.Number { return &a.Rotation }),
	"cost":        number(func(a *record.Action) **record.Number { return &a.Cost }),
	"amount":      number(func(a *record.Action) **record.Number { return &a.Amount }),
	"slot":        number(func(a *record.Action) **record.Number { return &a.Slot }),
	"percent":     number(func(a *record.Action) **record.Number { return &a.Percent }),
	"city":        {Type: value.Stop.Type(), Read: readCity, Write: writeCity, Covers: []string{"slot", "tokener", "cost"}},
	"shares":      {Type: value.BundleType, Read: readBundle, Write: writeBundle, Covers: []string{"percent"}},

	"shares.company": implied(func(b builtin.Bundle) int { return b.Company }),
	"shares.holder":  implied(func(b builtin.Bundle) int { return b.Holder }),
	"shares.price": {
		Type:   value.IntType,
		Covers: []string{"share_price"},
		Read: func(_ *builtin.World, a *record.Action) (value.Value, error) {
			if a.SharePrice == "" {
				return nil, nil
			}
			price, err := strconv.Atoi(string(a.SharePrice))
			if err != nil {
				return nil, fmt.Errorf("the share_price must be a whole number, not %q", a.SharePrice)
			}
			return value.Int(price), nil
		},
		Write: func(w *builtin.World, a *record.Action, v value.Value) { a.SharePrice = record.LooseID(text(w, v)) },
	},
	// Reading a run takes the rules, so package rules does it.
	"routes": {Type: value.RunType, Write: writeRun, Covers: []string{"revenue", "extra_revenue", "subsidy"}},
}
