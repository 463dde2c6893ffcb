package rules

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Upgrades has, for each design, those that can replace it. It builds every series of tiles on the map, one hex at a time, by the
// title's own moves and checks. A check that depends on more than that hex, such as on the phase or on money, is taken to pass.
func (f *Force) Upgrades() [][]int {
	b := f.u.Book
	s := &upgradeSearch{unplayed: newUnplayed(f.book), next: make([][]int, len(b.Title.Designs)), laid: map[int]bool{},
		tried: map[string]map[placed][]track.Edges{}, answers: map[question]finding{}}
	s.start = s.World.State.Clone()
	s.start.Board = s.start.Board.WithReservations(nil)
	s.revealHex(f.book)
	read := map[Ref]bool{}
	for _, m := range b.Moves {
		lay := slices.IndexFunc(m.Terms, func(t Term) bool { return t.Type == value.LayType })
		if lay >= 0 && f.offers(m) {
			reads := f.readBy(m)
			maps.Copy(read, reads)
			l := layer{move: m, slot: lay + 1, actors: f.actors(m, reads)}
			for _, checks := range m.checks {
				l.checks = append(l.checks, slices.Clone(checks))
			}
			s.layers = append(s.layers, l)
		}
	}
	s.watchConstants(f, read)
	for !s.buildAll(f, read) {
		clear(s.tried)
	}
	for _, designs := range s.next {
		slices.Sort(designs)
	}
	return s.next
}

// offers reports whether a step offers a move, which may otherwise be only for `can` to ask about.
func (f *Force) offers(m *Move) bool {
	for r, parts := range f.Parts {
		if f.Has[r] && slices.Contains(parts, m.ref()) {
			return true
		}
	}
	return false
}

// placed is a design in a rotation, or with no design, the hex as it is printed.
type placed struct{ design, rotation int }

// A layer is a move that lays a tile, with the slot of its Lay and the entities to try it with.
type layer struct {
	move   *Move
	slot   int
	actors []value.Value
	// checks has the move's, with the last to refuse first: it is the likeliest to do so again, and an unknown one costs a panic.
	checks [][]check
}

type upgradeSearch struct {
	*unplayed
	layers []layer
	start  *state.State
	next   [][]int
	laid   map[int]bool
	// tried has, by class of site, the open sides of those on which each tile has been built on.
	tried map[string]map[placed][]track.Edges

	hex   int
	on    placed
	queue []placed
	// answers is a cache, for as long as one tile lies on the hex. Actors and moves differ in little, so most questions come up again.
	answers map[question]finding
}

// question is an expression with the values of the few names that it reads.
type question struct {
	program *expr.Program
	reads   [3]value.Value
}

type finding struct {
	value  value.Value
	faulty bool
}

func (s *upgradeSearch) ask(x *Expr, locals []value.Value) finding {
	q, n := question{program: x.Program}, 0
	for reads := x.Reads; reads != 0; reads, n = reads&(reads-1), n+1 {
		if n == len(q.reads) {
			v, faulty := s.eval(&x.Code, locals)
			return finding{v, faulty}
		}
		q.reads[n] = locals[bits.TrailingZeros64(reads)]
	}
	a, known := s.answers[q]
	if !known {
		a.value, a.faulty = s.eval(&x.Code, locals)
		s.answers[q] = a
	}
	return a
}

func (a finding) is(truth bool) bool { return a.value != nil && value.AsBool(a.value) == truth }

// revealHex lets rules read the tiles, and what lies on the hex that is being tried. Its tokens and its neighbours stay unknown.
func (s *upgradeSearch) revealHex(whole *Book) {
	tiles := value.ListOf(value.Tile.Type())
	for symbol, d := range whole.decls {
		binding := whole.bindings[symbol]
		switch {
		case !binding.Versioned || binding.Table.Values != nil: // not a query, or one that is known already
		case d.Of == value.Tile.Type(), d.Of == value.LayType, d.Of == nil && d.Result.IsExactType(tiles):
			s.Book.bindings[symbol] = binding
		case d.Of == value.Hex.Type() && !d.Result.IsExactType(value.ListOf(value.Token.Type())) &&
			!d.Result.IsExactType(value.ListOf(entityType)):
			s.Book.bindings[symbol].Ask = func(h expr.Host, a []value.Value) value.Value {
				if value.Index(a[0]) != s.hex {
					return unknowable(h, a)
				}
				return binding.Ask(h, a)
			}
		}
	}
}

// watchConstants takes the constants of privates out of a set, and puts each back when it is first read. Many never are, since
// which privates are open is unknown.
func (s *upgradeSearch) watchConstants(f *Force, read map[Ref]bool) {
	for symbol, r := range f.symbols {
		if binding := s.Book.bindings[symbol]; r.Table == "constants" && slices.Contains(s.Book.decls[symbol].Needs, expr.Private) {
			delete(read, r)
			s.Book.bindings[symbol] = expr.Binding{Ask: func(_ expr.Host, a []value.Value) value.Value {
				read[r], s.Book.bindings[symbol] = true, binding
				return s.Calc.Call(expr.Symbol(symbol), s.Calc.At, a...)
			}}
		}
	}
}

// buildAll builds on every site. It gives up as soon as another constant has been read, which may set more hexes apart.
func (s *upgradeSearch) buildAll(f *Force, read map[Ref]bool) (done bool) {
	sites, known := f.sites(read), len(read)
	for i := 0; i < len(sites) && known == len(read); i++ {
		s.build(sites[i], placed{design: value.None})
	}
	// A tile that no move lays may be put there by an effect.
	for design := range s.next {
		if !s.laid[design] && len(sites) > 0 && known == len(read) {
			s.build(sites[0], placed{design: design})
		}
	}
	return known == len(read)
}

// build is a breadth-first search of what can come to lie on a hex. It skips a tile that has been built on at a like site, with more room.
func (s *upgradeSearch) build(at site, first placed) {
	if s.tried[at.class] == nil {
		s.tried[at.class] = map[placed][]track.Edges{}
	}
	hex, tried := at.hex, s.tried[at.class]
	s.hex, s.queue = hex, []placed{first}
	for i := 0; i < len(s.queue); i++ {
		s.on = s.queue[i]
		if i > 0 && slices.ContainsFunc(tried[s.on], func(open track.Edges) bool { return at.open&^open == 0 }) {
			continue
		}
		tried[s.on] = append(tried[s.on], at.open)
		s.World.Restore(s.start)
		clear(s.answers)
		if s.on.design != value.None {
			s.World.State.Lay(s.Book.Title, hex, state.Laid{Design: int16(s.on.design)}, s.on.rotation)
		}
		for _, l := range s.layers {
			locals := make([]value.Value, len(l.move.Terms)+1)
			for _, locals[0] = range l.actors {
				s.from(l, 0, locals)
			}
		}
	}
}

// from goes on from a slot that has just been filled.
func (s *upgradeSearch) from(l layer, slot int, locals []value.Value) {
	var made placed
	if lay, is := locals[l.slot].(*builtin.Lay); is && slot >= l.slot {
		made.design, _ = component.SplitTile(lay.Tile)
		made.rotation = lay.New.Rotation
		known := s.on.design == value.None || slices.Contains(s.next[s.on.design], made.design)
		if lay.Hex != s.hex || known && slices.Contains(s.queue, made) {
			return // there is nothing to learn
		}
	} else if slot >= l.slot {
		return
	}
	checks := l.checks[slot]
	switch i := slices.IndexFunc(checks, func(k check) bool { return s.refuses(k, locals) }); {
	case i >= 0:
		refusing := checks[i]
		copy(checks[1:], checks[:i])
		checks[0] = refusing
	case slot == len(l.move.Terms):
		s.note(made)
	default:
		for _, locals[slot+1] = range s.options(&l.move.Terms[slot], locals) {
			s.from(l, slot+1, locals)
		}
	}
}

func (s *upgradeSearch) note(made placed) {
	s.laid[made.design] = true
	if !slices.Contains(s.queue, made) {
		s.queue = append(s.queue, made)
	}
	if old := s.on.design; old != value.None && !slices.Contains(s.next[old], made.design) {
		s.next[old] = append(s.next[old], made.design)
	}
}

// refuses also holds of a check that goes wrong, which shows that the move is not for this actor.
func (s *upgradeSearch) refuses(k check, locals []value.Value) bool {
	if k.when != nil && !s.ask(k.when, locals).is(true) {
		return false
	}
	met := s.ask(k.require, locals)
	return (met.faulty || met.is(false)) && !slices.ContainsFunc(k.exceptions, func(x *Expr) bool {
		lifted := s.ask(x, locals)
		return !lifted.faulty && !lifted.is(false)
	})
}

// options has the values to try for a term. One that is nil is unknown.
func (s *upgradeSearch) options(t *Term, locals []value.Value) (options []value.Value) {
	var v value.Value
	if t.Kind == Named || t.Kind == Listed {
		v = s.ask(t.source, locals).value
	}
	switch hex := value.Hex.Of(s.hex); {
	case t.Kind != Listed:
	case t.Type == value.Hex.Type() && (v == nil || offered(value.Items(v), hex)):
		v = hex
	case t.Type == value.Hex.Type():
		return nil
	case v != nil:
		return value.Items(v)
	case t.Type == value.Tile.Type():
		for design := range s.next {
			options = append(options, component.TileRef(design, 0))
		}
		return options
	}
	return []value.Value{v}
}
