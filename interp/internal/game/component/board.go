package component

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// tile parses track. After a mistake it gives a blank tile, and false.
func (b *builder) tile(name, color string, notation diag.Text) (*track.Tile, bool) {
	key := [3]string{name, color, notation.S}
	if known, ok := b.cache.tiles.Load(key); ok {
		return known.(*track.Tile), true
	}
	t, err := track.Parse(name, track.ColorNamed(color), notation.S)
	var mistake *track.NotationError
	if !errors.As(err, &mistake) {
		b.cache.tiles.Store(key, t)
		return t, true
	}
	for ; mistake != nil; mistake = mistake.Next {
		b.report.Inside(notation, mistake.Offset, "track", "%s: %s", name, mistake.Message)
	}
	t, _ = track.Parse(name, track.ColorNamed(color), "")
	return t, false
}

func (b *builder) hexes() {
	printed := make([]*track.Tile, len(b.spec.Hexes))
	b.Hexes, b.names[DomainHex] = make([]Hex, 0, len(printed)), make(map[string]value.Value, len(printed))
	for i, h := range b.spec.Hexes {
		tile, ok := b.tile(h.Key, h.Color, h.Track)
		printed[i] = tile
		if !ok {
			b.unreadable = append(b.unreadable, i)
		}
		b.Hexes = append(b.Hexes, Hex{Name: h.Name, Printed: cmp.Or(h.Printed, h.Key+"-0"), Data: h.Data})
		if stops := printed[i].Stops; len(stops) > 0 {
			b.Hexes[i].Groups = value.MapList(stops[0].Groups, value.String)
		}
		b.name(DomainHex, h.Key, value.Hex.Of(i))
	}
	pointy, letters := b.spec.Setup.Layout == "pointy", b.spec.Setup.Letters
	b.Grid = track.NewGrid(track.Axes{Pointy: pointy, LetteredRows: letters == "rows" || letters == "" && pointy}, printed)
	at := make(map[[2]int]*def.Hex, len(printed))
	for i, h := range b.Grid.Hexes {
		this := &b.spec.Hexes[i]
		if other, again := at[[2]int{h.X, h.Y}]; again {
			if len(other.Key) > len(this.Key) {
				this, other = other, this
			}
			b.report.Add(this.Pos, "duplicate", "%s is another spelling of the hex %s, which is at %s", this.Key, other.Key, other.Pos)
		}
		at[[2]int{h.X, h.Y}] = this
	}
}

func (b *builder) designs() {
	for _, entry := range b.spec.Supply {
		i := slices.IndexFunc(b.spec.Tiles, func(t def.Tile) bool { return t.Key == entry.Key })
		if i < 0 {
			known := slices.Clone(b.spec.Spare)
			for _, t := range b.spec.Tiles {
				known = append(known, t.Key)
			}
			b.report.Add(entry.Pos, "unknown-name", "%s", diag.NoSuch("tile design", entry.Key, known))
			continue
		}
		spec := b.spec.Tiles[i]
		tile, _ := b.tile(spec.Key, spec.Color, spec.Track)
		b.name(DomainTile, spec.Key, TileRef(len(b.Designs), 0))
		b.Designs = append(b.Designs, Design{Tile: tile, Copies: count(entry.Value, Unlimited), Data: spec.Data})
	}
}

// place resolves a city. A hex with several, and no number, gives the Stop -1.
func (b *builder) place(name diag.Text) (track.Place, bool) {
	id, number, numbered := strings.Cut(name.S, "-")
	hex := b.index(DomainHex, diag.Text{S: id, Pos: name.Pos})
	if hex == value.None || slices.Contains(b.unreadable, hex) {
		return track.Place{}, false
	}
	var cities []int
	var numbers []string
	for i, stop := range b.Grid.Hexes[hex].Printed.Stops {
		if stop.Kind == track.City {
			cities, numbers = append(cities, i), append(numbers, strconv.Itoa(stop.Number))
		}
	}
	switch at := slices.Index(numbers, number); {
	case len(cities) == 0:
		b.report.Inside(name, 0, "place", "%s has no city", id)
	case numbered && at < 0:
		b.report.Inside(name, len(id)+1, "place", "%s has no city numbered %s, only %s", id, number, strings.Join(numbers, " and "))
	case numbered || len(cities) == 1:
		return track.Place{Hex: hex, Stop: cities[max(at, 0)]}, true
	default:
		return track.Place{Hex: hex, Stop: -1}, true
	}
	return track.Place{}, false
}
