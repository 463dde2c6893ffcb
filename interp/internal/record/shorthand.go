package record

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// The shorthand writes an action on one line: its entity, its type, then `field=value` pairs.
//
//	X lay_tile hex=G14 tile=5-0 rotation=2
//	X run_routes route=2-0:G14-F13,F13-G12-F11
//
// A route is a train and its legs. A value with spaces goes in single quotes.

type textField struct {
	name string
	at   *ID
}

type numberField struct {
	name string
	at   **Number
}

func (a *Action) textFields() []textField {
	return []textField{{"company", &a.Company}, {"corporation", &a.Corporation}, {"share_price", (*ID)(&a.SharePrice)},
		{"hex", &a.Hex}, {"tile", &a.Tile}, {"city", &a.City}, {"kind", &a.Kind}, {"train", &a.Train}, {"variant", &a.Variant},
		{"exchange", &a.Exchange}, {"description", &a.Description}, {"target", &a.Target}, {"choice", &a.Choice.Word}}
}

func (a *Action) numberFields() []numberField {
	return []numberField{{"percent", &a.Percent}, {"rotation", &a.Rotation}, {"price", &a.Price}, {"cost", &a.Cost},
		{"amount", &a.Amount}, {"revenue", &a.Revenue}}
}

func quoted[T ~string](s T) string {
	if strings.ContainsFunc(string(s), unicode.IsSpace) {
		return "'" + string(s) + "'"
	}
	return string(s)
}

// String gives the action in shorthand.
func (a Action) String() string {
	return strings.TrimSpace(quoted(a.Entity) + " " + a.Type + " " + a.Fields())
}

// Fields gives the action's `field=value` pairs.
func (a *Action) Fields() string {
	var pairs []string
	if len(a.Shares) > 0 {
		ids := make([]string, len(a.Shares))
		for i, id := range a.Shares {
			ids[i] = string(id)
		}
		pairs = append(pairs, "shares="+quoted(strings.Join(ids, ",")))
	}
	for _, f := range a.textFields() {
		if *f.at != "" {
			pairs = append(pairs, f.name+"="+quoted(*f.at))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(a.Choice.Parts)) {
		pairs = append(pairs, "choice."+quoted(key)+"="+quoted(a.Choice.Parts[key]))
	}
	for _, f := range a.numberFields() {
		if *f.at != nil {
			pairs = append(pairs, f.name+"="+strconv.Itoa(int(**f.at)))
		}
	}
	for _, r := range a.Routes {
		var legs []string
		for _, leg := range r.Connections {
			legs = append(legs, strings.Join(leg, "-"))
		}
		pairs = append(pairs, "route="+quoted(string(r.Train)+":"+strings.Join(legs, ",")))
	}
	return strings.Join(pairs, " ")
}

var shorthandWord = regexp.MustCompile(`(?:'[^']*'|\S)+`)

// ParseShorthand reads an action in shorthand. The entity may have its type in front, as in
// `company:1`; otherwise EntityType is left empty.
func ParseShorthand(line string) (Action, error) {
	words := shorthandWord.FindAllString(line, -1)
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "'", "")
	}
	if len(words) < 2 {
		return Action{}, fmt.Errorf("an action is an entity, a type and then any `field=value` pairs, as in \"A bid price=5\"")
	}
	a := Action{Entity: ID(words[0]), Type: words[1]}
	if kind, id, typed := strings.Cut(words[0], ":"); typed {
		a.EntityType, a.Entity = kind, ID(id)
	}
	for _, word := range words[2:] {
		name, text, _ := strings.Cut(word, "=")
		if err := a.set(name, text); err != nil {
			return a, err
		}
	}
	return a, nil
}

func (a *Action) set(name, text string) error {
	known := []string{"shares", "route"}
	for _, f := range a.textFields() {
		known = append(known, f.name)
		if f.name == name {
			*f.at = ID(text)
			return nil
		}
	}
	for _, f := range a.numberFields() {
		known = append(known, f.name)
		if f.name == name {
			n, err := ParseNumber([]byte(cmp.Or(text, `""`)))
			*f.at = &n
			return err
		}
	}
	part, isPart := strings.CutPrefix(name, "choice.")
	switch {
	case isPart:
		if a.Choice.Parts == nil {
			a.Choice.Parts = map[string]ID{}
		}
		a.Choice.Parts[part] = ID(text)
	case name == "shares":
		for id := range strings.SplitSeq(text, ",") {
			a.Shares = append(a.Shares, ID(id))
		}
	case name == "route":
		train, legs, _ := strings.Cut(text, ":")
		r := Route{Train: ID(train)}
		for leg := range strings.SplitSeq(legs, ",") {
			r.Connections = append(r.Connections, strings.Split(leg, "-"))
		}
		a.Routes = append(a.Routes, r)
	default:
		return errors.New(diag.NoSuch("field", name, known))
	}
	return nil
}

// SetNumber sets a numeric field by its name in records.
func (a *Action) SetNumber(name string, n int) {
	for _, f := range a.numberFields() {
		if f.name == name {
			*f.at = Num(n)
		}
	}
}
