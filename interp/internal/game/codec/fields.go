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
}

// Names lists the fields. `choice` can also have parts, named as in `choice.from`.
func Names() []string { return slices.Sorted(maps.Keys(fields)) }

// Named finds a field.
func Named(name string) (*Field, bool) {
	f, ok := fields[name]
	if part, isPart := strings.CutPrefix(name, "choice."); isPart {
		f, ok = choicePart(part), true
	}
	f.Name = name
	return &f, ok
}

// Text is how a free-form field holds a value.
func Text(w *builtin.World, v value.Value) string {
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
		Write: func(w *builtin.World, a *record.Action, v value.Value) { *at(a) = record.ID(Text(w, v)) },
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
			a.Choice.Parts[key] = record.ID(Text(w, v))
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
	"company":     named(value.Entity, component.DomainPrivate, func(a *record.Action) *record.ID { return &a.Company }),
	"corporation": named(value.Entity, component.DomainCompany, func(a *record.Action) *record.ID { return &a.Corporation }),
	"tokener":     named(value.Entity, component.DomainCompany, func(a *record.Action) *record.ID { return &a.Tokener }),
	"share_price": named(value.Cell, component.DomainCell, func(a *record.Action) *record.ID { return (*record.ID)(&a.SharePrice) }),
	"hex":         named(value.Hex, component.DomainHex, func(a *record.Action) *record.ID { return &a.Hex }),
	"variant":     named(value.TrainType, component.DomainTrain, func(a *record.Action) *record.ID { return &a.Variant }),
	"tile":        word(value.Tile.Type(), func(a *record.Action) *record.ID { return &a.Tile }, readTile),
	"train":       word(value.Train.Type(), func(a *record.Action) *record.ID { return &a.Train }, ReadTrain),
	"exchange":    word(value.Train.Type(), func(a *record.Action) *record.ID { return &a.Exchange }, ReadTrain),
	"kind":        word(nil, func(a *record.Action) *record.ID { return &a.Kind }, asText),
	"description": word(nil, func(a *record.Action) *record.ID { return &a.Description }, asText),
	"target":      word(nil, func(a *record.Action) *record.ID { return &a.Target }, asText),
	"choice":      word(nil, func(a *record.Action) *record.ID { return &a.Choice.Word }, asText),
	"price":       number(func(a *record.Action) **record.Number { return &a.Price }),
	"rotation":    number(func(a *record.Action) **record.Number { return &a.Rotation }),
	"cost":        number(func(a *record.Action) **record.Number { return &a.Cost }),
	"amount":      number(func(a *record.Action) **record.Number { return &a.Amount }),
	"city":        {Type: value.Stop.Type(), Read: readCity, Write: writeCity},
	"shares":      {Type: value.BundleType, Read: readBundle, Write: writeBundle},

	"shares.company": implied(func(b builtin.Bundle) int { return b.Company }),
	"shares.holder":  implied(func(b builtin.Bundle) int { return b.Holder }),
	"shares.price": {
		Type: value.IntType,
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
		Write: func(w *builtin.World, a *record.Action, v value.Value) { a.SharePrice = record.LooseID(Text(w, v)) },
	},
	"routes": {Type: value.RunType, Write: writeRun}, // reading a run takes the rules, so package rules does it
}
