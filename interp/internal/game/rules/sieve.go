package rules

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Listing lays means trying every tile in every rotation on every hex in reach, turn after turn.
// Most fail a local check: one that reads only the hex as it lies, the tile's design, the rotation
// and the phase. A sieve keeps the verdicts of those until the hex or the phase changes.

// layShape has the slots of a move's hex, tile and rotation, and the last slot with a local check.
type layShape struct{ hex, tile, rotation, last int }

// findLayShape marks a move's local checks, if it chooses a hex, a tile and a rotation in turn.
func (c *Compiler) findLayShape(m *Move) {
	slot := func(field string) int {
		return 1 + slices.IndexFunc(m.Terms, func(t Term) bool { return t.Kind == Listed && t.Field.Name == field })
	}
	shape := layShape{hex: slot("hex"), tile: slot("tile"), rotation: slot("rotation")}
	if shape.hex == 0 || shape.tile <= shape.hex || shape.rotation != shape.tile+1 {
		return
	}
	slots := uint64(1<<shape.hex | 1<<shape.tile | 1<<shape.rotation)
	local := func(all ...*Expr) bool {
		return reads(all...)&^slots == 0 && !slices.ContainsFunc(all, func(x *Expr) bool { return x != nil && !c.isLocal(x) })
	}
	for shape.last = shape.rotation; shape.last < len(m.Terms); shape.last++ {
		if t := m.Terms[shape.last]; t.Kind != Named || !local(t.source) {
			break
		}
		slots |= 1 << (shape.last + 1)
	}
	for slot := shape.tile; slot <= shape.last; slot++ {
		for i, k := range m.checks[slot].checks {
			m.checks[slot].Requirements[i].Skippable = local(k.when, k.require) && local(k.exceptions...)
		}
	}
	m.lay = &shape
}

// isLocal reports whether an expression can read nothing that changes, but for the phase and what
// lies on a hex that it is given.
func (c *Compiler) isLocal(x *Expr) bool {
	for _, s := range x.Uses {
		if !c.local[s] {
			return false
		}
	}
	for _, l := range x.Literals {
		if l.Symbol >= 0 && (l.Domain == component.DomainHex || l.Domain == component.DomainTile) {
			return false
		}
	}
	return true
}

// namesPlaces reports whether a value of a type can name a hex or a tile, and so lead away from
// the ones that an expression was given.
func namesPlaces(t *value.Type) bool {
	kind, isRef := value.KindOf(t)
	return isRef && (kind == value.Hex || kind == value.Tile) || slices.ContainsFunc(t.Parameters(), namesPlaces)
}

// sieve has the verdicts for one move on one hex.
type sieve struct {
	face     *track.Face
	phase    int
	verdicts []verdict // by design
}

// verdict has a bit for each rotation, and then one for the tile itself.
type verdict struct{ failed, passed uint8 }

const everyRotation, wholeTile = 1<<6 - 1, 1 << 6

func (r *Runtime) sieve(m *Move, hex int) []verdict {
	r.Calc.Read(builtin.Locals) // on behalf of the checks that are skipped
	if r.sieves[m] == nil {
		if r.sieves == nil {
			r.sieves = map[*Move][]sieve{}
		}
		r.sieves[m] = make([]sieve, len(r.World.Title.Hexes))
	}
	s := &r.sieves[m][hex]
	if face := r.World.State.Board.Layout.On(hex); s.face != face || s.phase != r.World.State.Phase {
		s.face, s.phase, s.verdicts = face, r.World.State.Phase, append(s.verdicts[:0], make([]verdict, len(r.World.Title.Designs))...)
	}
	return s.verdicts
}

// verdict finds the place for the choices up to a slot, or nil if they have none.
func (w *walk) verdict(slot int) (v *verdict, bit uint8) {
	shape := w.move.lay
	if shape == nil || slot < shape.tile || slot > shape.last || w.verdicts == nil || !value.Some(w.locals[shape.tile]) {
		return nil, 0
	}
	design, _ := component.SplitTile(value.Index(w.locals[shape.tile]))
	if slot == shape.tile {
		return &w.verdicts[design], wholeTile
	}
	if rotation := value.AsInt(w.locals[shape.rotation]); rotation >= 0 && rotation < 6 {
		return &w.verdicts[design], 1 << rotation
	}
	return nil, 0
}

// refused makes the checks of a slot that has just been filled.
func (w *walk) refused(slot int) bool {
	if shape := w.move.lay; shape != nil && slot == shape.hex {
		if w.refusing(slot, false) >= 0 {
			return true
		}
		if w.verdicts = nil; value.Some(w.locals[slot]) && w.Calc.Remembers() {
			w.verdicts = w.sieve(w.move, value.Index(w.locals[slot]))
		}
		return false
	}
	v, bit := w.verdict(slot)
	if v == nil {
		return w.refusing(slot, false) >= 0
	}
	if v.failed&bit != 0 || v.failed == everyRotation {
		return true
	}
	at := w.refusing(slot, v.passed&bit != 0)
	if at >= 0 && w.move.checks[slot].Requirements[at].Skippable {
		v.failed |= bit
	} else if at < 0 && (bit == wholeTile || slot == w.move.lay.last) {
		v.passed |= bit
	}
	return at >= 0
}
