package interp

import (
	"bytes"
	"encoding/json"
	"maps"

	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Action is one entry of a [Record]. Which fields it has depends on its Type. [Game.Moves] gives them filled in.
type Action struct {
	// Type is the kind of action, such as "par", "lay_tile" or "pass".
	Type string `json:"type"`
	// Entity is who acts. EntityType is "player", "corporation", "minor", or for a private, "company".
	Entity     ID     `json:"entity"`
	EntityType string `json:"entity_type"`
	// ID numbers the action within its record. [Game.Apply] assigns it.
	ID Number `json:"id,omitempty"`
	// Round is the label of the action's round, in records with implied passes.
	Round string `json:"round,omitempty"`

	// Company is a private, and Corporation is a company.
	Company     ID `json:"company,omitempty"`
	Corporation ID `json:"corporation,omitempty"`
	// Shares names certificates, and Percent is how much of the company changes hands.
	Shares  []ID    `json:"shares,omitempty"`
	Percent *Number `json:"percent,omitempty"`
	// SharePrice is a market cell in a `par`, and an amount in a `buy_shares`.
	SharePrice LooseID `json:"share_price,omitempty"`

	// Hex, Tile and Rotation lay a tile. Tile names one copy, as in "57-0".
	Hex      ID      `json:"hex,omitempty"`
	Tile     ID      `json:"tile,omitempty"`
	Rotation *Number `json:"rotation,omitempty"`
	// City and Slot place a token. Tokener is whose token it is, where the action says.
	City    ID      `json:"city,omitempty"`
	Slot    *Number `json:"slot,omitempty"`
	Tokener ID      `json:"tokener,omitempty"`

	// Routes is a run. ExtraRevenue is earned apart from any one route, and Subsidy goes to the company.
	Routes       []Route `json:"routes,omitzero"`
	ExtraRevenue *Number `json:"extra_revenue,omitempty"`
	Subsidy      *Number `json:"subsidy,omitempty"`
	// Revenue, in place of Routes, declares what a run earned.
	Revenue *Number `json:"revenue,omitempty"`
	// Kind is the kind of dividend, such as "payout" or "withhold".
	Kind ID `json:"kind,omitempty"`

	// Train names one card, as in "2-0". Variant is the side that is bought, and Exchange a train that is traded in.
	Train    ID      `json:"train,omitempty"`
	Price    *Number `json:"price,omitempty"`
	Variant  ID      `json:"variant,omitempty"`
	Exchange ID      `json:"exchange,omitempty"`

	// Description, Cost, Amount, Target and Choice mean what the title's move makes them mean.
	Description ID      `json:"description,omitempty"`
	Cost        *Number `json:"cost,omitempty"`
	Amount      *Number `json:"amount,omitempty"`
	Target      ID      `json:"target,omitempty"`
	Choice      Choice  `json:"choice,omitzero"`
	// Message is the text of a `message` or a `log`.
	Message ID `json:"message,omitempty"`

	// Custom has the fields that only some titles have, such as "token_type", each as its JSON.
	// They stand beside the others in a record.
	Custom map[string]json.RawMessage `json:"-"`

	// AutoActions followed from this action, with no further decision.
	AutoActions []Action `json:"auto_actions,omitempty"`
}

// String gives the action in the shorthand of scenarios, as in "X lay_tile hex=G14 tile=5-0 rotation=2".
func (a Action) String() string { return internalAction(a).String() }

// Fields gives the `field=value` pairs of String.
func (a *Action) Fields() string {
	action := internalAction(*a)
	return action.Fields()
}

// SetNumber sets a field that holds a number, such as "price" or a custom one, by its name in records.
func (a *Action) SetNumber(name string, n int) {
	action := internalAction(*a)
	action.SetNumber(name, n)
	*a = publicAction(action)
}

// Clone returns a copy that shares no memory with the action.
func (a Action) Clone() Action { return publicAction(internalAction(a).Clone()) }

// IsNote reports whether the action leaves the game alone: chat, a log line or a standing order.
func (a *Action) IsNote() bool { return (&record.Action{Type: a.Type}).IsNote() }

// Nests reports whether any of the action's automatic actions has some of its own.
func (a *Action) Nests() bool {
	return (&record.Action{AutoActions: each(a.AutoActions, internalAction)}).Nests()
}

// Route is what one train runs.
type Route struct {
	Train ID `json:"train"`
	// Connections has a leg for each pair of consecutive stops, as the hexes passed.
	Connections [][]string `json:"connections,omitempty"`
	// Hexes has the hexes of its stops.
	Hexes   []string `json:"hexes,omitempty"`
	Revenue *Number  `json:"revenue,omitempty"`
	// RevenueText is the route as it is shown to players.
	RevenueText string `json:"revenue_str,omitempty"`
	// Nodes has the ids of its stops; see [Node].
	Nodes []string `json:"nodes,omitempty"`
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

// MarshalJSON writes the custom fields beside the others, and a player's id as a number, as 18xx.games does.
func (a Action) MarshalJSON() ([]byte, error) {
	standard, err := a.marshalStandard()
	custom := customFields(maps.Clone(a.Custom))
	if err != nil || custom == nil {
		return standard, err
	}
	more, err := marshal(custom)
	if err != nil {
		return nil, err
	}
	return append(append(standard[:len(standard)-1], ','), more[1:]...), nil
}

func (a Action) marshalStandard() ([]byte, error) {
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

// UnmarshalJSON puts the fields that an Action has no place for in Custom. Those of a note are dropped.
func (a *Action) UnmarshalJSON(data []byte) error {
	type fields Action
	if err := json.Unmarshal(data, (*fields)(a)); err != nil || a.IsNote() {
		return err
	}
	err := json.Unmarshal(data, &a.Custom)
	a.Custom = customFields(a.Custom)
	return err
}

// customFields deletes the fields that are standard or hold nothing. It gives nil if none is left.
func customFields(all map[string]json.RawMessage) map[string]json.RawMessage {
	maps.DeleteFunc(all, func(key string, raw json.RawMessage) bool {
		return !record.IsCustom(key) || record.CustomText(raw) == ""
	})
	if len(all) == 0 {
		return nil
	}
	return all
}

// marshal is json.Marshal without HTML escaping, so that an ampersand in a name stays readable.
func marshal[T any](v T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSpace(out.Bytes()), err
}
