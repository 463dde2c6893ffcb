package record

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The names in records of what texts and numbers give.
var (
	textNames = [...]string{"company", "corporation", "share_price", "hex", "tile", "city", "kind", "train", "variant", "exchange",
		"description", "target", "choice", "tokener"}
	numberNames = [...]string{"percent", "rotation", "price", "cost", "amount", "revenue", "slot", "extra_revenue", "subsidy"}
)

func (a *Action) texts() [len(textNames)]*ID {
	return [...]*ID{&a.Company, &a.Corporation, (*ID)(&a.SharePrice), &a.Hex, &a.Tile, &a.City, &a.Kind, &a.Train, &a.Variant, &a.Exchange,
		&a.Description, &a.Target, &a.Choice.Word, &a.Tokener}
}

func (a *Action) numbers() [len(numberNames)]**Number {
	return [...]**Number{&a.Percent, &a.Rotation, &a.Price, &a.Cost, &a.Amount, &a.Revenue, &a.Slot, &a.ExtraRevenue, &a.Subsidy}
}

// Envelope lists the keys of an action that say who made it and when, and not what it does.
var Envelope = []string{"type", "entity", "entity_type", "id", "round", "message", "auto_actions",
	"user", "created_at", "updated_at", "original_id", "skip"}

// IsCustom reports whether a key of an action belongs in Custom. Like encoding/json, it ignores case.
func IsCustom(key string) bool {
	key = strings.ToLower(key)
	return key != "shares" && key != "routes" &&
		!slices.Contains(Envelope, key) && !slices.Contains(textNames[:], key) && !slices.Contains(numberNames[:], key)
}

// Present yields the name of each field that the action has, outside its Envelope.
func (a *Action) Present(yield func(string) bool) {
	if len(a.Shares) > 0 && !yield("shares") || len(a.Routes) > 0 && !yield("routes") {
		return
	}
	for i, text := range a.texts() {
		if *text != "" && !yield(textNames[i]) {
			return
		}
	}
	for i, n := range a.numbers() {
		if *n != nil && !yield(numberNames[i]) {
			return
		}
	}
	if len(a.Choice.Parts)+len(a.Custom) == 0 {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(a.Choice.Parts)) {
		if a.Choice.Parts[key] != "" && !yield("choice."+key) {
			return
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.Custom)) {
		if CustomText(a.Custom[name]) != "" && !yield(name) {
			return
		}
	}
}

// CustomText is a custom field as text, with the items of a list joined by commas. It is empty for null, false and [].
func CustomText(raw json.RawMessage) string {
	var word string
	var items []json.RawMessage
	raw = bytes.TrimSpace(raw)
	switch n, notNumber := ParseNumber(raw); {
	case len(raw) == 0, string(raw) == "false", json.Unmarshal(raw, &word) == nil:
		return word
	case notNumber == nil:
		return strconv.Itoa(int(n))
	case json.Unmarshal(raw, &items) != nil:
		return string(raw)
	}
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = CustomText(item)
	}
	return strings.Join(words, ",")
}

// SetCustom sets a custom field to some JSON. It leaves the old map alone, since copies of an Action share it.
func (a *Action) SetCustom(name string, raw json.RawMessage) {
	all := map[string]json.RawMessage{}
	maps.Copy(all, a.Custom)
	all[name], a.Custom = raw, all
}

// Quote writes a string as JSON.
func Quote(text string) json.RawMessage {
	raw, _ := json.Marshal(text) // a string cannot fail
	return raw
}

// SetNumber sets a numeric or a custom field by its name in records.
func (a *Action) SetNumber(name string, n int) {
	if i := slices.Index(numberNames[:], name); i >= 0 {
		*a.numbers()[i] = Num(n)
	} else if IsCustom(name) {
		a.SetCustom(name, json.RawMessage(strconv.Itoa(n)))
	}
}
