// Package builtin is what rules can ask about a game and do to it.
//
// Each query, effect and event is declared once here, with its type and a sentence. Queries only
// read. Effects are the only code that moves money, certificates, trains, tiles or tokens, so
// they are where those are conserved. Nothing here decides when or whether: that is for rules.
package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Player is a player as a record names them.
type Player struct {
	ID, Name string
}

// World is one game's position, with its log.
type World struct {
	Title   *component.Title
	State   *state.State
	Players []Player
	Log     []Entry
	// Texts holds the words of the entries that have their own.
	Texts []string
	// Values holds those of the entries that have some. Rule and Apart are given to each new entry.
	Values []value.Value
	Rule   int32
	Apart  bool

	// Renewed lists the certificates that the last effect made or retired. Unbalanced says that it may have changed a company's total.
	Renewed    []value.Value
	Unbalanced bool

	raised  []Raised // by the effect in hand
	tracer  track.Tracer
	scratch []track.Reached // for piecesReached alone
	traces  []trace         // the latest, oldest first
	lists   []cachedList    // by query, then receiver
	fleets  fleets
	version uint64
	builder listBuilder
}

// Query is something that CEL can read.
type Query struct {
	expr.Decl
	// Ask answers it from the game. The receiver, if it has one, is the first argument.
	Ask Asker
	// Fixed answers it from the title alone, for the component with an index. It gives nil for a
	// component that has no such field. Ask, if there is one too, answers for those and for none.
	Fixed func(t *component.Title, i int) value.Value
	// Yields says that a title may declare the name itself, and then does not have this query. Every new name that
	// a title could have used must yield, or a stored game of that title would no longer open.
	Yields bool
}

// Asker answers a query.
type Asker func(w *World, a []value.Value) value.Value

// Queries lists everything that CEL can read from a World.
func Queries() []Query {
	all := slices.Concat(gameQueries, entityQueries, shareQueries, marketQueries, trainQueries, phaseQueries,
		hexQueries, stopQueries, tokenQueries, layQueries, borderQueries, networkQueries, runQueries)
	cached := 0
	for i, q := range all {
		if q.cacheable() {
			all[i].Ask = withCache(q.Ask, cached)
			cached++
		}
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

func (q Query) yielding() Query {
	q.Yields = true
	return q
}

func (q Query) orElse(f Asker) Query {
	q.Ask = f
	return q
}

// givenNone is a fault that is worded only when it is reported, so that the test for it can be inlined.
type givenNone struct{ wanted value.Value }

func (g givenNone) Fault() string {
	article := "a "
	if g.wanted.Type() == value.Entity.Type() {
		article = "an "
	}
	return "this needs " + article + g.wanted.Type().TypeName() + ", and was given none"
}

// AsMisfit gives a fault with the value that it lies in, if it lies in one.
func AsMisfit(f value.Fault) value.Misfit {
	if none, ok := f.(givenNone); ok {
		return value.Misfit{Message: f.Fault(), Value: none.wanted}
	}
	m, _ := f.(value.Misfit)
	m.Message = f.Fault()
	return m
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

// inRole unboxes an entity that must have a role.
func (w *World) inRole(v value.Value, role component.Role) int {
	i := value.Index(v)
	if i == value.None || w.Title.Entities[i].Role != role {
		panic(value.Misfit{Message: "this needs a " + role.String() + ", and was given " + w.Describe(v), Value: v})
	}
	return i
}

func (w *World) charter(company int) *state.Charter {
	return &w.State.Charters[company-w.Title.Companies.From]
}

func (w *World) charterOf(v value.Value) *state.Charter {
	return w.charter(w.inRole(v, component.RoleCompany))
}

func span(kind value.Kind, from, to int) *value.List {
	items := make([]value.Value, 0, to-from)
	for i := from; i < to; i++ {
		items = append(items, kind.Of(i))
	}
	return value.NewList(items)
}

func words(all []string) value.Value { return value.MapList(all, value.String) }

func boxed(all []string) []value.Value { return value.MapList(all, value.String).Items }
