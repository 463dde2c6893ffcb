// Package record holds a game's actions in the form that the engine uses. It knows nothing of any rules.
// Package interp has the documented copies of these types, and reads and writes their JSON.
package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type (
	// ID is the id of a player or a component.
	ID string
	// LooseID is an id or an amount.
	LooseID ID
	// Number is a whole number.
	Number int
)

// Action is one entry of a record. Which fields it has depends on its Type.
type Action struct {
	Type, EntityType, Round                                                      string
	ID                                                                           Number
	Entity, Company, Corporation, Hex, Tile, City, Tokener                       ID
	Kind, Train, Variant, Exchange, Description, Target, Message                 ID
	Percent, Rotation, Slot, ExtraRevenue, Subsidy, Revenue, Price, Cost, Amount *Number
	Shares                                                                       []ID
	SharePrice                                                                   LooseID
	Routes                                                                       []Route
	Choice                                                                       Choice
	Custom                                                                       map[string]json.RawMessage
	AutoActions                                                                  []Action
}

// Source has an action in some form. A game's history can so refer to a record, and need not copy it.
type Source interface{ Load(into *Action) }

// Load implements Source.
func (a *Action) Load(into *Action) { *into = *a }

// Route is what one train runs.
type Route struct {
	Train        ID
	Connections  [][]string
	Hexes, Nodes []string
	Revenue      *Number
	RevenueText  string
}

// Choice is one word, or several under keys.
type Choice struct {
	Word  ID
	Parts map[string]ID
}

// Header is what a record says about how its actions are to be replayed.
type Header struct {
	// Imported says that Trestle did not write the record, and FirstRelease that its first release did.
	Imported, FirstRelease          bool
	ImpliedPasses, UncheckedRevenue bool
}

// IsNote reports whether the action leaves the game alone: chat, a log line or a standing order.
func (a *Action) IsNote() bool {
	return a.Type == "message" || a.Type == "log" || strings.HasPrefix(a.Type, "program_")
}

// Nests reports whether any of the action's automatic actions has some of its own.
func (a *Action) Nests() bool {
	return slices.ContainsFunc(a.AutoActions, func(auto Action) bool { return len(auto.AutoActions) > 0 })
}

// Num returns a pointer to a number, for the optional fields of an Action.
func Num(n int) *Number { return (*Number)(&n) }

// ParseNumber accepts 5, 5.0 and "5".
func ParseNumber(text []byte) (Number, error) {
	const largest = 1 << 40
	f, err := strconv.ParseFloat(string(bytes.Trim(text, `" `)), 64)
	if err != nil || f != float64(int64(f)) || f > largest || f < -largest {
		return 0, fmt.Errorf("expected a whole number, not %.20s", text)
	}
	return Number(f), nil
}
