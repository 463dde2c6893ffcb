package builtin

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Called is what players call an entity. That is its Name, unless that is a bare number.
func (w *World) Called(entity int) string {
	name := w.Name(entity)
	switch {
	case strings.Trim(name, "0123456789") != "" || w.Title.Players.Has(entity):
		return name
	case w.Title.Privates.Has(entity):
		return w.Title.Entities[entity].Name
	}
	return w.Title.Entities[entity].Kind + " " + name
}

// InFull is Called, but gives a private its full name.
func (w *World) InFull(entity int) string {
	if w.Title.Privates.Has(entity) {
		return w.Title.Entities[entity].Name
	}
	return w.Called(entity)
}

// Seller is Called, but the depot is the bank.
func (w *World) Seller(entity int) string {
	if entity == component.Depot {
		entity = component.Bank
	}
	return w.Called(entity)
}

// ATrain is "a 2 train", given a side.
func (w *World) ATrain(side int) string { return Append("a ", w.Title.Types[side].Name) + " train" }

// spelledWithVowel matches one or two capitals that are read as letters, the first with a vowel: an E, an LP.
var spelledWithVowel = regexp.MustCompile(`^[AEFHILMNORSX][A-Z]?$`)

// Append joins two pieces of a sentence, and turns "a" into "an" before a number or a lone letter that needs it.
func Append(text, word string) string {
	number := word[:len(word)-len(strings.TrimLeft(word, "0123456789"))]
	last := text[strings.LastIndex(strings.TrimSuffix(text, " "), " ")+1:]
	vowel := strings.HasPrefix(number, "8") || number == "11" || number == "18" || spelledWithVowel.MatchString(word)
	if strings.EqualFold(last, "a ") && vowel {
		return strings.TrimSuffix(text, " ") + "n " + word
	}
	return text + word
}

// Capital gives a text a capital letter, unless it begins with a name.
func (w *World) Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	for entity := component.FirstPlayer; entity < len(w.Title.Entities); entity++ {
		if rest, named := strings.CutPrefix(text, w.Name(entity)); named && strings.IndexAny(rest+" ", " ',:") == 0 {
			return text
		}
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Spaced turns the name of a rule into words.
func Spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

// Series is "A, B and C".
func Series(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// Snapshot gives a value whose Words are those that a value has now, whatever happens later.
func (w *World) Snapshot(v value.Value) value.Value {
	switch v := v.(type) {
	case value.Ref:
		switch kind := v.Kind(); {
		case v.Index() == value.None:
		case kind == value.Train:
			return value.TrainType.Of(int(w.State.Trains[v.Index()].Side))
		case kind == value.Certificate:
			return value.String(w.thing(Entry{What: v, Amount: int(w.certificate(v).Percent)}))
		case kind == value.Token:
			return value.String(w.Describe(v))
		}
	case *value.List:
		return value.MapList(v.Items, w.Snapshot)
	case *Network:
		return value.String("a network")
	}
	return v
}

// Words writes a Snapshot as a player would say it.
func (w *World) Words(v value.Value) string {
	switch v := v.(type) {
	case value.Ref:
		switch kind := v.Kind(); {
		case v.Index() == value.None:
		case kind == value.Entity:
			return w.Called(v.Index())
		case kind == value.Hex:
			return w.hexName(v)
		case kind == value.Stop:
			return w.Words(value.Hex.Of(placeOf(v).Hex))
		case kind == value.Tile:
			design, _ := component.SplitTile(v.Index())
			return w.Title.Designs[design].Name
		case kind == value.Cell:
			return w.Title.Money(w.Title.Cells[v.Index()].Price)
		}
	case *value.List:
		words := make([]string, len(v.Items))
		for i, item := range v.Items {
			words[i] = w.Words(item)
		}
		if len(words) == 0 {
			return "none"
		}
		return Series(words)
	case *Bundle:
		return fmt.Sprintf("%d%% of %s", v.Percent, w.Called(v.Company))
	case *Lay:
		return "tile " + v.New.Tile.Name + " on " + w.Words(value.Hex.Of(v.Hex))
	}
	return w.Describe(v)
}

// For ends a sentence with a price, unless there is none.
func (w *World) For(price int) string {
	if price == 0 {
		return ""
	}
	return " for " + w.Title.Money(price)
}

// stops names those of a route, by their places where they have any.
func (w *World) stops(r *Route) string {
	var names []string
	for stop := range r.Course.Stops {
		name := w.Title.Hexes[stop.Hex].Name
		if name == "" {
			name = w.Title.Grid.Hexes[stop.Hex].ID
		}
		names = append(names, name)
	}
	return strings.Join(names, " - ")
}
