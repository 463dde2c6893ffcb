package def

import (
	"reflect"
	"sync"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

func (t *tables) spec() *Spec {
	spare := t.dropSpareTiles()
	all, count := map[string][]*entry{}, 0
	for table, entries := range t.byName {
		all[table], count = t.sorted(table), count+len(entries)
	}
	setup := &Node{Kind: Struct}
	for _, e := range all["setup"] {
		setup.Fields = append(setup.Fields, e.Field)
	}
	s := &Spec{
		Setup:      Decode[Setup](setup),
		Marks:      decodeTable[Mark](all["marks"]),
		Tiles:      decodeTable[Tile](all["tiles"]),
		Trains:     decodeTable[Train](all["trains"]),
		Phases:     decodeTable[Phase](all["phases"]),
		Privates:   decodeTable[Private](all["privates"]),
		Companies:  decodeTable[Company](all["companies"]),
		Constants:  decodeTable[Constant](all["constants"]),
		Variables:  decodeTable[Variable](all["variables"]),
		Points:     decodeTable[Function](all["points"]),
		Helpers:    decodeTable[Function](all["helpers"]),
		Hooks:      decodeTable[Function](all["hooks"]),
		Events:     decodeTable[Function](all["events"]),
		Values:     decodeTable[Value](all["values"]),
		Checks:     decodeTable[Check](all["checks"]),
		Exceptions: decodeTable[Exception](all["exceptions"]),
		Triggers:   decodeTable[Trigger](all["triggers"]),
		Moves:      decodeTable[Move](all["moves"]),
		Spellings:  decodeTable[Spelling](all["spellings"]),
		Invariants: decodeTable[Invariant](all["invariants"]),
		Displays:   decodeTable[Display](all["displays"]),
		Pieces:     decodeTable[Piece](all["pieces"]),
		Advice:     decodeTable[Advice](all["advice"]),
		Steps:      decodeTable[Step](all["steps"]),
		Rounds:     decodeTable[Round](all["rounds"]),
		Routes:     decodeTable[RouteRule](all["routes"]),
		Bonuses:    decodeTable[Bonus](all["bonuses"]),
		Options:    decodeTable[Option](all["options"]),
		Waivers:    decodeTable[Waiver](all["waivers"]),
		Spare:      spare,
		All:        make([]Written, 0, count),
		written:    t.byName,
		Changes:    t.changes,
		Applied:    t.applied,
	}
	for _, h := range decodeTable[Hex](all["hexes"]) {
		if h.Color == "empty" {
			s.Empty = append(s.Empty, h.Key)
		} else {
			s.Hexes = append(s.Hexes, h)
		}
	}
	for _, table := range []string{"options", "variants"} {
		for _, e := range all[table] {
			if e.layer != standardLayer {
				s.Choices = append(s.Choices, Written{e.Field, table, e.layer})
			}
		}
	}
	for _, e := range all["supply"] {
		s.Supply = append(s.Supply, e.Field)
	}
	for _, table := range Tables {
		for _, e := range all[table] {
			s.All = append(s.All, Written{e.Field, table, e.layer})
		}
	}
	return s
}

// dropSpareTiles takes out the standard tiles that are not in the supply, which are most of them, and gives their names.
func (t *tables) dropSpareTiles() []string {
	names := make([]string, 0, len(t.byName["tiles"]))
	for name, tile := range t.byName["tiles"] {
		if _, supplied := t.byName["supply"][name]; !supplied && tile.layer == Catalogue {
			names = append(names, name)
			delete(t.byName["tiles"], name)
		}
	}
	return names
}

// Find gives an entry as it was written. One that is not there has no Value.
func (s *Spec) Find(table, key string) Written {
	e := s.written[table][key]
	return Written{e.Field, table, e.layer}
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

func decodeTable[T any, P keyed[T]](entries []*entry) []T {
	out := make([]T, len(entries))
	for i, e := range entries {
		decode(reflect.ValueOf(&out[i]).Elem(), e.Value)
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
		places := fieldsOf(into.Type())
		for _, f := range n.Fields {
			if place, known := places[f.Key]; known {
				decode(into.FieldByIndex(place), f.Value)
			}
		}
	}
}

// taggedFields keeps what fieldsOf has found, since reading tags is slow.
var taggedFields sync.Map

// fieldsOf finds the fields of a struct, and of those that it embeds, by their `cue` tags.
func fieldsOf(t reflect.Type) map[string][]int {
	if known, ok := taggedFields.Load(t); ok {
		return known.(map[string][]int)
	}
	places := map[string][]int{}
	for _, field := range reflect.VisibleFields(t) {
		if key := field.Tag.Get("cue"); key != "" {
			places[key] = field.Index
		}
	}
	taggedFields.Store(t, places)
	return places
}
