// Package builtin is what rules can ask about a game and do to it.
//
// Each query, effect and event is declared once here, with its type and a sentence. Queries only
// read. Effects are the only code that moves money, certificates, trains, tiles or tokens, so
// they are where those are conserved. Nothing here decides when or whether: that is for rules.
package builtin

import (
	"fmt"
	"slices"

	"github.com/google/cel-go/common/types"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Player is a player as a record names them.
type Player struct {
	ID, Name string
}

// World is one game's position, with its log and working space.
type World struct {
	Title   *component.Title
	State   *state.State
	Players []Player
	Log     []Entry
	// Texts holds the words of the entries that have their own.
	Texts []string
	// Raised holds the events of the last effect, until the game runs their triggers.
	Raised []Raised
	// changed is the parts of the state that the effect in hand has changed.
	changed expr.Parts

	// Retrace forbids short cuts in judging a lay, so that tests can hold those against the long way.
	Retrace bool

	desk        *desk
	networks    [2]*Network // the latest that were asked for, by gauge
	fleets      []int32     // see fleetChain; empty while it is out of date
	scratch     []value.Value
	lists       value.Lists
	bundleLists bundleLists
}

// Query is something that CEL can read.
type Query struct {
	expr.Decl
	// Ask answers it from the game. The receiver, if it has one, is the first argument.
	Ask Asker
	// Reads is the parts of the state that Ask depends on.
	Reads expr.Parts
	// OfAssets says that it also reads the Assets of its receiver.
	OfAssets bool
	// Every says that it lists every component of a kind, or for tiles, every design.
	Every bool
	// Costly says that its answers are worth remembering.
	Costly bool
	// Whole says that they are remembered by what its receiver was made from, since that is no component.
	Whole bool
	// Local says that it reads only the phase, its arguments, and what lies on a hex among them.
	Local bool
	// Fixed answers it from the title alone, for the component with an index. It gives nil for a
	// component that has no such field. Ask, if there is one too, answers for those and for none.
	Fixed func(t *component.Title, i int) value.Value
}

// Asker answers a query.
type Asker func(w *World, a []value.Value) value.Value

// Queries lists everything that CEL can read from a World.
func Queries() []Query {
	all := slices.Concat(gameQueries, entityQueries, reading(partCharters, shareQueries), marketQueries,
		reading(partSides, trainQueries), phaseQueries, reading(partTiles, hexQueries), reading(partTiles|partTokens, stopQueries), reading(partTokens, tokenQueries),
		reading(partTiles, layQueries), reading(partTiles|partTokens, networkQueries), runQueries)
	for i, q := range all {
		all[i].Costly = q.Ask != nil && q.Result.Kind() == types.ListKind && (q.Of == nil || q.Of == value.Entity.Type())
		all[i].Whole = q.Of == value.NetworkType && len(q.Params) == 0
	}
	return all
}

func ask(signature, doc string, f Asker) Query {
	return Query{Decl: expr.Declare(signature, doc), Ask: f}
}

func fixed(signature, doc string, f func(t *component.Title, i int) value.Value) Query {
	return Query{Decl: expr.Declare(signature, doc), Fixed: f}
}

func (q Query) in(domain string) Query {
	q.Domain = domain
	return q
}

func (q Query) orElse(f Asker) Query {
	q.Ask = f
	return q
}

func (q Query) ofAssets() Query {
	q.OfAssets = true
	return q
}

func (q Query) and(parts expr.Parts) Query {
	q.Reads |= parts
	return q
}

func (q Query) every() Query {
	q.Every = true
	return q
}

func (q Query) local() Query {
	q.Local = true
	return q
}

// givenNone is a fault that is worded only when it is reported, so that the test for it can be inlined.
type givenNone struct{ wanted value.Value }

func (g givenNone) Fault() string {
	return "this needs a " + g.wanted.Type().TypeName() + ", and was given none"
}

// Index unboxes a component, which must not be none.
func Index(v value.Value) int {
	i := value.Index(v)
	if i == value.None {
		panic(givenNone{v})
	}
	return i
}

// object unboxes a Bundle, Lay, Network or Run, which must not be none.
func object[T value.Value](v value.Value) T {
	o, ok := v.(T)
	if !ok {
		panic(givenNone{o})
	}
	return o
}

// wrongRole is such a fault too.
type wrongRole struct {
	*World
	given value.Value
	role  component.Role
}

func (f wrongRole) Fault() string {
	return fmt.Sprintf("this needs a %s, and was given %s", f.role, f.Describe(f.given))
}

// inRole unboxes an entity that must have a role.
func (w *World) inRole(v value.Value, role component.Role) int {
	i := value.Index(v)
	if i == value.None || w.Title.Entities[i].Role != role {
		panic(wrongRole{w, v, role})
	}
	return i
}

func (w *World) charter(company int) *state.Charter {
	return &w.State.Charters[company-w.Title.Companies.From]
}

func (w *World) charterOf(v value.Value) *state.Charter {
	i, all := value.Index(v)-w.Title.Companies.From, w.State.Charters
	if uint(i) >= uint(len(all)) {
		panic(wrongRole{w, v, component.RoleCompany})
	}
	return &all[i]
}

// Lists makes the game's lists.
func (w *World) Lists() *value.Lists { return &w.lists }

func (w *World) add(v value.Value) { w.scratch = append(w.scratch, v) }

// gathered returns what has been added since the last call.
func (w *World) gathered() *value.List {
	list := w.lists.Of(w.scratch)
	w.scratch = w.scratch[:0]
	return list
}

// Reset drops working state that a fault may have left behind.
func (w *World) Reset() { w.scratch, w.Raised, w.fleets = w.scratch[:0], w.Raised[:0], w.fleets[:0] }

func span(kind value.Kind, from, to int) *value.List {
	items := make([]value.Value, 0, to-from)
	for i := from; i < to; i++ {
		items = append(items, kind.Of(i))
	}
	return value.NewList(items)
}

func words(all []string) value.Value { return value.MapList(all, value.String) }

func boxed(all []string) []value.Value { return value.MapList(all, value.String).Items }
