package codec

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

var customName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// custom is a free-form field that a title has named.
func custom(name string) Field {
	return Field{
		Custom: true,
		Read: func(_ *builtin.World, a *record.Action) (value.Value, error) {
			if text := record.CustomText(a.Custom[name]); text != "" {
				return value.String(text), nil
			}
			return nil, nil
		},
		Write: func(w *builtin.World, a *record.Action, v value.Value) {
			if raw := customJSON(w, v); record.CustomText(raw) != "" {
				a.SetCustom(name, raw)
			}
		},
	}
}

// AsAmount makes a custom field hold any whole number.
func (f Field) AsAmount() *Field {
	readText := f.Read
	f.Type = value.IntType
	f.Read = func(w *builtin.World, a *record.Action) (value.Value, error) {
		text, _ := readText(w, a) // any JSON has a text
		if text == nil {
			return nil, nil
		}
		n, err := record.ParseNumber([]byte(value.AsString(text)))
		if err != nil {
			return nil, fmt.Errorf("`%s`: %w", f.Name, err)
		}
		return value.Int(int(n)), nil
	}
	return &f
}

// customJSON writes numbers, truth values and lists as themselves, none as null, and anything else as its id.
func customJSON(w *builtin.World, v value.Value) json.RawMessage {
	switch v := v.(type) {
	case types.Int, types.Bool:
		return json.RawMessage(w.Describe(v))
	case *value.List:
		items := make([][]byte, len(v.Items))
		for i, item := range v.Items {
			items[i] = customJSON(w, item)
		}
		return fmt.Appendf(nil, "[%s]", bytes.Join(items, []byte(",")))
	case value.Ref:
		if !value.Some(v) {
			return json.RawMessage("null")
		}
		if v.Kind() == value.Token { // its description names only its company
			return record.Quote(fmt.Sprintf("token-%d", v.Index()))
		}
	}
	return record.Quote(text(w, v))
}
