package record

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Referee is the entity of every correction.
const Referee = "referee"

const correctionType = "correction"

// Correction is interp.Correction.
type Correction struct {
	Kind, Reason, What, From, To, Side string
	Amount, Rotation                   int
	Of, Value                          []string
	Extra, Alone                       bool
}

// IsCorrection reports whether the action is a referee's. A title may have a move of that type, but not of that entity.
func (a *Action) IsCorrection() bool { return a.Type == correctionType && a.Entity == Referee }

// Action writes the correction as records hold it.
func (c Correction) Action() Action {
	a := Action{Type: correctionType, Entity: Referee, EntityType: Referee, Kind: ID(c.Kind)}
	for name, text := range map[string]string{"reason": c.Reason, "what": c.What, "from": c.From, "to": c.To, "side": c.Side} {
		if text != "" {
			a.SetCustom(name, Quote(text))
		}
	}
	for name, n := range map[string]int{"amount": c.Amount, "rotation": c.Rotation} {
		if n != 0 {
			a.SetNumber(name, n)
		}
	}
	for name, items := range map[string][]string{"of": c.Of, "value": c.Value} {
		if raw, _ := json.Marshal(items); CustomText(raw) != "" { // strings cannot fail
			a.SetCustom(name, raw)
		}
	}
	for name, set := range map[string]bool{"extra": c.Extra, "alone": c.Alone} {
		if set {
			a.SetCustom(name, json.RawMessage("true"))
		}
	}
	return a
}

// ReadCorrection undoes Correction.Action. It passes over any other field.
func ReadCorrection(a *Action) (Correction, error) {
	text := func(name string) string { return CustomText(a.Custom[name]) }
	c := Correction{Kind: string(a.Kind), Reason: text("reason"), What: text("what"), From: text("from"), To: text("to"),
		Side: text("side"), Of: customList(a.Custom["of"]), Value: customList(a.Custom["value"]),
		Extra: text("extra") != "", Alone: text("alone") != ""}
	if a.Amount != nil {
		c.Amount = int(*a.Amount)
	}
	if a.Rotation != nil {
		c.Rotation = int(*a.Rotation)
	}
	if word := text("of"); slices.Equal(c.Of, []string{word}) && a.Custom["of"][0] == '"' { // as the shorthand has it
		c.Of = strings.Split(word, ",")
	}
	for _, name := range []string{"extra", "alone"} {
		if word := text(name); word != "" && word != "true" {
			return c, fmt.Errorf("`%s` is true or false, not %.20q", name, word)
		}
	}
	return c, nil
}

// customList gives the items of a custom field. Anything but a list is one item.
func customList(raw json.RawMessage) (words []string) {
	var items []json.RawMessage
	if CustomText(raw) == "" {
		return nil
	} else if json.Unmarshal(raw, &items) != nil {
		return []string{CustomText(raw)}
	}
	for _, item := range items {
		words = append(words, CustomText(item))
	}
	return words
}
