// Package record reads and writes games in the format of 18xx.games.
//
// It knows the format and nothing of any rules: an Action here is only what was written.
package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// ID is an id that records write as a number or as a string.
type ID string

// UnmarshalJSON accepts a string or a number. 5.0 is 5, and false is absent.
func (id *ID) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		if text := data[1 : len(data)-1]; bytes.IndexByte(text, '\\') < 0 && utf8.Valid(text) {
			*id = ID(text) // most are so, and need no second decoder
			return nil
		}
		return json.Unmarshal(data, (*string)(id))
	case '{', '[', 't':
		return fmt.Errorf("an id must be a string or a number, not %.20s", data)
	case 'n', 'f':
	default:
		*id = ID(data)
		if bytes.ContainsAny(data, ".eE") {
			if f, err := strconv.ParseFloat(string(data), 64); err == nil && math.Abs(f) < 1<<53 {
				*id = ID(strconv.FormatFloat(f, 'f', -1, 64))
			}
		}
	}
	return nil
}

// LooseID is an ID that is written as a number where it is one.
type LooseID ID

// UnmarshalJSON accepts a string or a number.
func (id *LooseID) UnmarshalJSON(data []byte) error { return (*ID)(id).UnmarshalJSON(data) }

// MarshalJSON writes a number where it can.
func (id LooseID) MarshalJSON() ([]byte, error) {
	if n, err := strconv.ParseInt(string(id), 10, 53); err == nil && strconv.FormatInt(n, 10) == string(id) {
		return []byte(id), nil
	}
	return marshal(string(id))
}

// Number is a whole number, which some records write as a string or with a decimal point.
type Number int

// UnmarshalJSON accepts 5, 5.0 and "5".
func (n *Number) UnmarshalJSON(data []byte) error {
	const largest = 1 << 40
	if data[0] == 'n' || data[0] == 'f' {
		return nil
	}
	f, err := strconv.ParseFloat(string(bytes.Trim(data, `" `)), 64)
	if err != nil || f != float64(int64(f)) || f > largest || f < -largest {
		return fmt.Errorf("expected a whole number, not %.20s", data)
	}
	*n = Number(f)
	return nil
}

// Action is one entry of a record. Which fields it has depends on its Type. In records, `company`
// means a private.
type Action struct {
	Type       string `json:"type"`
	Entity     ID     `json:"entity"`
	EntityType string `json:"entity_type"`
	ID         Number `json:"id,omitempty"`
	// Round is the label of the action's round, in records with implied passes.
	Round string `json:"round,omitempty"`

	Company     ID      `json:"company,omitempty"`
	Corporation ID      `json:"corporation,omitempty"`
	Shares      []ID    `json:"shares,omitempty"`
	Percent     *Number `json:"percent,omitempty"`
	// SharePrice is a market cell in a `par`, and an amount in a `buy_shares`.
	SharePrice LooseID `json:"share_price,omitempty"`

	Hex      ID      `json:"hex,omitempty"`
	Tile     ID      `json:"tile,omitempty"`
	Rotation *Number `json:"rotation,omitempty"`
	City     ID      `json:"city,omitempty"`
	Slot     *Number `json:"slot,omitempty"`
	Tokener  ID      `json:"tokener,omitempty"`

	Routes       []Route `json:"routes,omitzero"`
	ExtraRevenue *Number `json:"extra_revenue,omitempty"`
	Subsidy      *Number `json:"subsidy,omitempty"`
	// Revenue, in place of Routes, declares what a run earned.
	Revenue *Number `json:"revenue,omitempty"`
	Kind    ID      `json:"kind,omitempty"`

	Train    ID      `json:"train,omitempty"`
	Price    *Number `json:"price,omitempty"`
	Variant  ID      `json:"variant,omitempty"`
	Exchange ID      `json:"exchange,omitempty"`

	Description ID      `json:"description,omitempty"`
	Cost        *Number `json:"cost,omitempty"`
	Amount      *Number `json:"amount,omitempty"`
	Target      ID      `json:"target,omitempty"`
	Choice      Choice  `json:"choice,omitzero"`
	Message     ID      `json:"message,omitempty"`

	AutoActions []Action `json:"auto_actions,omitempty"`
}

// Nests reports whether any of the action's automatic actions has some of its own.
func (a *Action) Nests() bool {
	return slices.ContainsFunc(a.AutoActions, func(auto Action) bool { return len(auto.AutoActions) > 0 })
}

// Route is what one train runs.
type Route struct {
	Train ID `json:"train"`
	// Connections has a leg for each pair of consecutive stops, as the hexes passed.
	Connections [][]string `json:"connections,omitempty"`
	Hexes       []string   `json:"hexes,omitempty"`
	Revenue     *Number    `json:"revenue,omitempty"`
	RevenueText string     `json:"revenue_str,omitempty"`
	Nodes       []string   `json:"nodes,omitempty"`
}

// Choice is the free-form field of a `choose`: one word, or several under keys.
type Choice struct {
	Word  ID
	Parts map[string]ID
}

// IsZero reports whether the field is absent.
func (c Choice) IsZero() bool { return c.Word == "" && c.Parts == nil }

// UnmarshalJSON accepts a string, a number or an object of them.
func (c *Choice) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		return json.Unmarshal(data, &c.Parts)
	}
	return c.Word.UnmarshalJSON(data)
}

// MarshalJSON writes the word or the object.
func (c Choice) MarshalJSON() ([]byte, error) {
	if c.Parts != nil {
		return marshal(c.Parts)
	}
	return marshal(c.Word)
}

// MarshalJSON writes a player's id as a number, as 18xx.games does.
func (a Action) MarshalJSON() ([]byte, error) {
	type fields Action
	if a.EntityType != "player" {
		return marshal(fields(a))
	}
	return marshal(struct {
		Type   string  `json:"type"`
		Entity LooseID `json:"entity"`
		fields
	}{a.Type, LooseID(a.Entity), fields(a)})
}

// marshal leaves an ampersand in a name readable.
func marshal[T any](v T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSpace(out.Bytes()), err
}

// Num returns a pointer to a number, for the optional fields of an Action.
func Num(n int) *Number { return (*Number)(&n) }
