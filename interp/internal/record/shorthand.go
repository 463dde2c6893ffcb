package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The shorthand writes an action on one line: its entity, its type, then `field=value` pairs.
//
//	X lay_tile hex=G14 tile=5-0 rotation=2
//	X run_routes route=2-0:G14-F13,F13-G12-F11
//
// A route is a train and its legs. A value with spaces goes in single quotes, inside which an apostrophe is written twice.

func quoted[T ~string](s T) string {
	if strings.ContainsFunc(string(s), unicode.IsSpace) || strings.Contains(string(s), "'") {
		return "'" + strings.ReplaceAll(string(s), "'", "''") + "'"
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
	for i, text := range a.texts() {
		if *text != "" && !a.followsFromOthers(textNames[i]) {
			pairs = append(pairs, textNames[i]+"="+quoted(*text))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(a.Choice.Parts)) {
		pairs = append(pairs, "choice."+quoted(key)+"="+quoted(a.Choice.Parts[key]))
	}
	for i, n := range a.numbers() {
		if *n != nil && !a.followsFromOthers(numberNames[i]) {
			pairs = append(pairs, numberNames[i]+"="+strconv.Itoa(int(**n)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.Custom)) {
		if text := CustomText(a.Custom[name]); text != "" {
			pairs = append(pairs, quoted(name)+"="+quoted(text))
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

// followsFromOthers reports whether the shorthand leaves out a field that records add to a token or a run.
func (a *Action) followsFromOthers(name string) bool {
	return a.City != "" && (name == "slot" || name == "tokener") || a.Routes != nil && (name == "extra_revenue" || name == "subsidy")
}

var (
	shorthandWord = regexp.MustCompile(`(?:'[^']*'|\S)+`)
	quotation     = regexp.MustCompile(`'(?:[^']|'')*'|'`)
)

func unquoted(quoted string) string {
	return strings.ReplaceAll(strings.TrimSuffix(quoted[1:], "'"), "''", "'")
}

// ParseShorthand reads an action in shorthand. The entity may have its type in front, as in
// `company:1`; otherwise EntityType is left empty.
func ParseShorthand(line string) (Action, error) {
	words := shorthandWord.FindAllString(line, -1)
	for i := range words {
		words[i] = quotation.ReplaceAllStringFunc(words[i], unquoted)
	}
	if len(words) < 2 {
		return Action{}, fmt.Errorf("an action is an entity, a type and then any `field=value` pairs, as in \"A bid price=5\"")
	}
	a := Action{Entity: ID(words[0]), Type: words[1]}
	if kind, id, typed := strings.Cut(words[0], ":"); typed {
		a.EntityType, a.Entity = kind, ID(id)
	}
	for _, word := range words[2:] {
		name, text, paired := strings.Cut(word, "=")
		if !paired {
			return a, fmt.Errorf("%q is not of the form `field=value`", word)
		}
		if err := a.set(name, text); err != nil {
			return a, err
		}
	}
	return a, nil
}

func (a *Action) set(name, text string) error {
	asText, asNumber := slices.Index(textNames[:], name), slices.Index(numberNames[:], name)
	part, isPart := strings.CutPrefix(name, "choice.")
	switch {
	case asText >= 0:
		*a.texts()[asText] = ID(text)
	case asNumber >= 0:
		n, err := ParseNumber([]byte(cmp.Or(text, `""`)))
		*a.numbers()[asNumber] = &n
		return err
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
	case IsCustom(name) && text == "false":
		a.SetCustom(name, json.RawMessage(text))
	case IsCustom(name):
		a.SetCustom(name, Quote(text))
	default:
		return fmt.Errorf("%q cannot be a field of an action in shorthand", name)
	}
	return nil
}
