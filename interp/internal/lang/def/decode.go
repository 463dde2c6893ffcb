package def

import (
	"reflect"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

func (t *tables) spec() *Spec {
	setup := &Node{Kind: Struct}
	for _, e := range t.sorted("setup") {
		setup.Fields = append(setup.Fields, e.Field)
	}
	s := &Spec{
		Setup:      Decode[Setup](setup),
		Marks:      decodeTable[Mark](t, "marks"),
		Tiles:      decodeTable[Tile](t, "tiles"),
		Trains:     decodeTable[Train](t, "trains"),
		Phases:     decodeTable[Phase](t, "phases"),
		Privates:   decodeTable[Private](t, "privates"),
		Companies:  decodeTable[Company](t, "companies"),
		Constants:  decodeTable[Constant](t, "constants"),
		Variables:  decodeTable[Variable](t, "variables"),
		Points:     decodeTable[Function](t, "points"),
		Helpers:    decodeTable[Function](t, "helpers"),
		Hooks:      decodeTable[Function](t, "hooks"),
		Events:     decodeTable[Function](t, "events"),
		Values:     decodeTable[Value](t, "values"),
		Checks:     decodeTable[Check](t, "checks"),
		Exceptions: decodeTable[Exception](t, "exceptions"),
		Triggers:   decodeTable[Trigger](t, "triggers"),
		Moves:      decodeTable[Move](t, "moves"),
		Spellings:  decodeTable[Spelling](t, "spellings"),
		Invariants: decodeTable[Invariant](t, "invariants"),
		Displays:   decodeTable[Display](t, "displays"),
		Pieces:     decodeTable[Piece](t, "pieces"),
		Advice:     decodeTable[Advice](t, "advice"),
		Steps:      decodeTable[Step](t, "steps"),
		Rounds:     decodeTable[Round](t, "rounds"),
		Routes:     decodeTable[RouteRule](t, "routes"),
		Bonuses:    decodeTable[Bonus](t, "bonuses"),
		Options:    decodeTable[Option](t, "options"),
		Waivers:    decodeTable[Waiver](t, "waivers"),
		Changes:    t.changes,
		Applied:    t.applied,
	}
	for _, h := range decodeTable[Hex](t, "hexes") {
		if h.Color == "empty" {
			s.Empty = append(s.Empty, h.Key)
		} else {
			s.Hexes = append(s.Hexes, h)
		}
	}
	for _, table := range []string{"options", "variants"} {
		for _, e := range t.sorted(table) {
			if e.layer != standardLayer {
				s.Choices = append(s.Choices, Written{e.Field, table, e.layer})
			}
		}
	}
	for _, e := range t.sorted("supply") {
		s.Supply = append(s.Supply, e.Field)
	}
	for _, table := range Tables {
		for _, e := range t.sorted(table) {
			s.All = append(s.All, Written{e.Field, table, e.layer})
		}
	}
	return s
}

// Tables names the tables of a game, components first.
var Tables = []string{"setup", "marks", "trains", "phases", "privates", "companies", "hexes", "tiles", "supply", "constants", "variables",
	"rounds", "steps", "moves", "spellings", "checks", "exceptions", "points", "values", "events", "triggers",
	"routes", "bonuses", "helpers", "hooks", "displays", "advice", "invariants", "pieces"}

// metaTables are the other tables of a layer. They are about the title, and no rule reads them.
var metaTables = []string{"options", "variants", "waivers"}

// keyed is a pointer to a type that embeds Entry.
type keyed[T any] interface {
	*T
	entry() *Entry
}

func (e *Entry) entry() *Entry { return e }

func decodeTable[T any, P keyed[T]](t *tables, table string) []T {
	entries := t.sorted(table)
	out := make([]T, len(entries))
	for i, e := range entries {
		out[i] = Decode[T](e.Value)
		head := P(&out[i]).entry()
		head.Key, head.Pos, head.Layer = e.Key, e.Pos, e.layer
	}
	return out
}

// Decode fills a Go value from a node that the schema has accepted. Struct fields are matched
// by their `cue` tags. A diag.Text takes any scalar, and a *Node takes anything.
func Decode[T any](n *Node) T {
	var out T
	decode(reflect.ValueOf(&out).Elem(), n)
	return out
}

func decode(into reflect.Value, n *Node) {
	if n == nil {
		return
	}
	switch target := into.Addr().Interface().(type) {
	case **Node:
		*target = n
	case *diag.Text:
		*target = n.AsText()
	case *string:
		*target = n.Text
	case *int:
		*target = n.AsInt()
	case *bool:
		*target = n.Text == "true"
	default:
		decodeComposite(into, n)
	}
}

func decodeComposite(into reflect.Value, n *Node) {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		decode(into.Elem(), n)
	case reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), len(n.Items), len(n.Items)))
		for i, item := range n.Items {
			decode(into.Index(i), item)
		}
	default:
		for i := range into.NumField() {
			if field := into.Type().Field(i); field.Anonymous {
				decode(into.Field(i), n)
			} else if key := field.Tag.Get("cue"); key != "" {
				decode(into.Field(i), n.Get(key))
			}
		}
	}
}
