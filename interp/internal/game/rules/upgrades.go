package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Upgrades has, for each design, those that can replace it. It builds every series of tiles on the map, one hex at a time, by the
// title's own moves and checks. A check that depends on more than that hex, such as on the phase or on money, is taken to pass.
func (f *Force) Upgrades() [][]int {
	b := f.u.Book
	s := &upgradeSearch{unplayed: newUnplayed(f.book), next: make([][]int, len(b.Title.Designs)), laid: map[int]bool{}}
	s.start = s.World.State.Clone()
	s.start.Board = s.start.Board.WithReservations(nil)
	s.revealHex(f.book)
	for _, m := range b.Moves {
		lay := slices.IndexFunc(m.Terms, func(t Term) bool { return t.Type == value.LayType })
		if lay >= 0 && f.offers(m) {
			s.layers = append(s.layers, layer{m, lay + 1, s.actors(m)})
		}
	}
	sites := f.sites()
	for _, hex := range sites {
		s.build(hex, placed{design: value.None})
	}
	// A tile that no move lays may be put there by an effect.
	for design := range b.Title.Designs {
		if !s.laid[design] && len(sites) > 0 {
			s.build(sites[0], placed{design: design})
		}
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

// sites lists the hexes to build on, the most open first. Of hexes that are printed alike and that no rule or data names,
// one that is open on all of another's sides stands for both.
func (f *Force) sites() (hexes []int) {
	t, named, printed := f.book.Title, map[string]bool{}, map[string]string{}
	for _, x := range f.book.sites {
		for i := 0; x.Program != nil && i < len(x.Literals); i++ {
			named[x.Literals[i].Text] = true
		}
	}
	for _, e := range f.book.written {
		noteWords(e.Value.Get("data"), named)
		switch e.Table {
		case "constants":
			noteWords(e.Value.Get("value"), named)
		case "hexes":
			printed[e.Key] = e.Value.Without("name").String()
		}
	}
	open := make([]track.Edges, len(t.Hexes))
	all := make([]int, len(t.Hexes))
	for i, h := range t.Grid.Hexes {
		for edge, next := range h.Neighbor {
			if next >= 0 {
				open[i] |= 1 << edge
			}
		}
		all[i] = i
	}
	slices.SortStableFunc(all, func(a, b int) int { return int(open[b]) - int(open[a]) })
	isNamed := func(i int) bool { return named[t.Grid.Hexes[i].ID] || t.Hexes[i].Name != "" && named[t.Hexes[i].Name] }
	for _, i := range all {
		if isNamed(i) || !slices.ContainsFunc(hexes, func(j int) bool {
			return !isNamed(j) && open[i]&^open[j] == 0 && printed[t.Grid.Hexes[i].ID] == printed[t.Grid.Hexes[j].ID]
		}) {
			hexes = append(hexes, i)
		}
	}
	return hexes
}

func noteWords(n *def.Node, into map[string]bool) {
	if n == nil {
		return
	}
	into[n.Text] = true
	for _, item := range n.Items {
		noteWords(item, into)
	}
	for _, f := range n.Fields {
		into[f.Key] = true
		noteWords(f.Value, into)
	}
}

// placed is a design in a rotation, or with no design, the hex as it is printed.
type placed struct{ design, rotation int }

// A layer is a move that lays a tile, with the slot of its Lay and the entities to try it with.
type layer struct {
	move   *Move
	slot   int
	actors []value.Value
}

type upgradeSearch struct {
	*unplayed
	layers []layer
	start  *state.State
	next   [][]int
	laid   map[int]bool

	hex   int
	on    placed
	queue []placed
}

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

// actors has a company of each kind, and if the move says who may make it, every private.
func (s *upgradeSearch) actors(m *Move) (actors []value.Value) {
	t, kinds := s.Book.Title, map[string]bool{}
	for i, e := range t.Entities {
		if t.Companies.Has(i) && !kinds[e.Kind] || t.Privates.Has(i) && m.By != nil {
			actors = append(actors, value.Entity.Of(i))
		}
		kinds[e.Kind] = kinds[e.Kind] || t.Companies.Has(i)
	}
	return actors
}

// build is a breadth-first search of what can come to lie on a hex.
func (s *upgradeSearch) build(hex int, first placed) {
	s.hex, s.queue = hex, []placed{first}
	for i := 0; i < len(s.queue); i++ {
		s.on = s.queue[i]
		s.World.Restore(s.start)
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
	switch {
	case slices.ContainsFunc(l.move.checks[slot], func(k check) bool { return s.refuses(k, locals) }):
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
	if !s.surely(true, code(k.when), locals) {
		return false
	}
	met, faulty := s.eval(&k.require.Code, locals)
	return (faulty || met != nil && !value.AsBool(met)) &&
		!slices.ContainsFunc(k.exceptions, func(x *Expr) bool {
			lifted, faulty := s.eval(&x.Code, locals)
			return !faulty && (lifted == nil || value.AsBool(lifted))
		})
}

// options has the values to try for a term. One that is nil is unknown.
func (s *upgradeSearch) options(t *Term, locals []value.Value) (options []value.Value) {
	var v value.Value
	if t.Kind == Named || t.Kind == Listed {
		v, _ = s.eval(&t.source.Code, locals)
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
