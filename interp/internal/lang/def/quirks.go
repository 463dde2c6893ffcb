package def

import (
	"cmp"
	"slices"
	"strings"
)

// The options that every title has.
const (
	// SiteRules asks for the ways of 18xx.games.
	SiteRules = "site_rules"
	// FirstRelease asks for the rules under which records of format 1 were played. It is not offered for new games.
	FirstRelease = "first_release"
)

// standardLayer is the layer of a standard option that the title does not declare itself.
const standardLayer = "built-in"

func (t *tables) addStandardOptions() {
	if t.byName["options"] == nil {
		t.byName["options"] = map[string]entry{}
	}
	for key, says := range map[string]string{
		SiteRules:    "Follow 18xx.games where it departs from the published rules.",
		FirstRelease: "Follow the first release of Trestle, as its records need.",
	} {
		if _, declared := t.byName["options"][key]; !declared {
			body := &Node{Kind: Struct, Fields: []Field{{Key: "says", Value: &Node{Kind: String, Text: says}}}}
			t.byName["options"][key] = entry{Field: Field{Key: key, Value: body}, layer: standardLayer, rank: len(t.applied) + 1}
		}
	}
}

// declarations are the tables whose entries do nothing until a rule uses them.
var declarations = []string{"constants", "variables", "helpers"}

// applyQuirks applies those of a layer that has just been applied. They come before any later layer, so
// that what a title says about a pack's rule holds with the quirks and without them.
func (t *tables) applyQuirks(l Layer) {
	quirks := slices.SortedFunc(slices.Values(l.Body.Get("quirks").Entries()), func(a, b Field) int {
		return cmp.Or(cmp.Compare(a.Value.Get("order").AsInt(), b.Value.Get("order").AsInt()), strings.Compare(a.Key, b.Key))
	})
	for _, q := range quirks {
		t.quirks = append(t.quirks, q)
		body := q.Value.AsLayer()
		t.allowAbsent(body)
		if t.inForce(q.Value) {
			t.apply(Layer{Name: "quirk " + q.Key, Body: body})
			continue
		}
		body.Fields = slices.DeleteFunc(body.Fields, func(f Field) bool { return !slices.Contains(declarations, f.Key) })
		t.apply(Layer{Name: l.Name, Body: body})
	}
}

func (t *tables) inForce(quirk *Node) bool {
	of := []string{SiteRules}
	if given := quirk.Get("of"); given != nil {
		of = Decode[[]string](given)
	}
	return slices.ContainsFunc(of, func(option string) bool { return slices.Contains(t.options, option) })
}

// allowAbsent lets later layers change or remove the entries that a quirk adds or removes, even where they are not there.
func (t *tables) allowAbsent(quirk *Node) {
	for _, table := range Tables {
		for _, added := range quirk.Get(table).Entries() {
			t.absent[address{table, added.Key}] = true
		}
		for _, removed := range quirk.Get("remove").Get(table).Elements() {
			if _, exists := t.byName[table][removed.Text]; exists {
				t.absent[address{table, removed.Text}] = true
			}
		}
	}
}
