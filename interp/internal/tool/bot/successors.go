package bot

import (
	"math/bits"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// successor is a design in one rotation.
type successor struct {
	design int
	face   *track.Face
}

// admits is a sieve that drops every other tile and rotation.
func (s successor) admits(v value.Value) bool {
	switch v := v.(type) {
	case value.Ref:
		design, _ := component.SplitTile(v.Index())
		return v.Kind() != value.Tile || design == s.design
	case *builtin.Lay:
		return v.New == s.face
	}
	return true
}

// successors lists what most titles would allow on a hex.
func (l *hexCache) successors(hex int) []successor {
	p, place := &l.hexes[hex], &l.title.Grid.Hexes[hex]
	return p.successors.get(func() (all []successor) {
		var closed track.Edges
		for edge, next := range &place.Neighbor {
			if next < 0 {
				closed |= 1 << edge
			}
		}
		for design, d := range l.title.Designs {
			if !usuallyFollows(p.face.Tile, d.Tile, place.Printed) {
				continue
			}
			for rotation := range 6 {
				u := track.Upgrade{Old: p.face, New: d.Face(rotation)}
				if u.Old.Exits&^u.New.Exits == 0 && u.New.Exits&closed == 0 && u.KeepsTrack(false) && u.KeepsStopExits() {
					all = append(all, successor{design, u.New})
				}
			}
		}
		return all
	})
}

// usuallyFollows reports whether a tile is of the next colour, and has the label and the stops of an old one. Labelled cities may merge.
func usuallyFollows(old, next, printed *track.Tile) bool {
	if next.Color != old.Color+1 || next.Count(track.Town) != old.Count(track.Town) {
		return false
	}
	cities, labelled := next.Count(track.City), len(next.Labels) > 0
	return (cities == old.Count(track.City) || labelled && cities > 0 && cities < old.Count(track.City)) &&
		(slices.Equal(next.Labels, old.Labels) || labelled && next.Color == printed.FutureColor)
}

// mightReplace reports whether a tile is no step back from the face on a hex, and of the next colour or one that the phase allows.
func mightReplace(old *track.Face, tile *track.Tile, colors []track.Color) bool {
	return tile.Color >= old.Tile.Color && bits.OnesCount8(uint8(tile.Face(0).Exits)) >= bits.OnesCount8(uint8(old.Exits)) &&
		(tile.Color == old.Tile.Color+1 || slices.Contains(colors, tile.Color))
}
