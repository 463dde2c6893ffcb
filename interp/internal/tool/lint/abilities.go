package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var oddAbility = warning("ability")

// abilityNeeds pairs a constant of the packs of abilities with one that it does nothing without.
var abilityNeeds = [][2]string{
	{"lays_on", "lays_tiles"}, {"lays_tiles", "lays_on"}, {"lays_tiles", "usable"}, {"lays_together", "lay_count"},
	{"exchanges_for", "usable"}, {"free_terrain", "terrain_discount"}, {"terrain_discount", "free_terrain"},
	{"lays_any_tile", "lays_on"}, {"lays_any_tile", "usable"}, {"lay_discount", "lays_on"}, {"lays_free", "lays_on"},
	{"token_fee", "token_hexes"},
}

// checkAbilities finds a private's ability that is half written, or whose hexes and tiles do not go together.
func checkAbilities(p *pass) {
	// A title that rewrites the packs' rules, or reads their data in its own, may mean something else by them.
	standard := func(key string) bool {
		return inLibrary(p.entry("constants", key).Pos) &&
			!slices.ContainsFunc(p.usage.rules, func(r *reading) bool { return !inLibrary(r.Pos) && r.reads(key) })
	}
	for _, v := range p.Spec.Privates {
		for _, need := range abilityNeeds {
			if need[1] == "lays_tiles" && v.Data.Get("lays_any_tile") != nil {
				continue
			}
			if given := v.Data.Get(need[0]); given != nil && given.Text != "false" && scalars(given) != nil &&
				v.Data.Get(need[1]) == nil && standard(need[0]) && standard(need[1]) {
				p.report(oddAbility, v.Key+" "+need[1], given.Pos, "%s has `%s`, which does nothing without `%s`", v.Key, need[0], need[1])
			}
		}
		if standard("lays_on") && standard("lays_tiles") {
			p.specialLays(v)
		}
	}
}

func (p *pass) specialLays(v def.Private) {
	hexes, tiles, blocked := v.Data.Get("lays_on").Elements(), v.Data.Get("lays_tiles").Elements(), v.Data.Get("blocks").Elements()
	suits := func(hex, tile *def.Node) bool {
		h := slices.IndexFunc(p.Title.Grid.Hexes, func(h track.Hex) bool { return h.ID == hex.Text })
		d := slices.IndexFunc(p.Title.Designs, func(d component.Design) bool { return d.Name == tile.Text })
		if h < 0 || d < 0 {
			return true // the pack's types have been changed
		}
		printed := p.Title.Grid.Hexes[h].Printed
		return printed.Color < track.Gray && (len(printed.Stops) > 0) == (len(p.Title.Designs[d].Stops) > 0) &&
			(printed.Count(track.City) > 0) == (p.Title.Designs[d].Count(track.City) > 0)
	}
	before := len(p.found)
	for _, hex := range hexes {
		if tiles != nil && !slices.ContainsFunc(tiles, func(tile *def.Node) bool { return suits(hex, tile) }) {
			p.report(oddAbility, v.Key+" "+hex.Text, hex.Pos, "none of the tiles that %s lays suits %s; is the hex or a tile wrong?",
				v.Key, hex.Text)
		} else if len(hexes) <= len(blocked) && !has(mapped(blocked, (*def.Node).AsText), hex.Text) {
			p.report(oddAbility, v.Key+" "+hex.Text, hex.Pos,
				"%s lays on %s, but blocks %s; a private usually blocks the hexes that it lays on",
				v.Key, hex.Text, v.Data.Get("blocks"))
		}
	}
	for _, tile := range tiles {
		if len(p.found) == before && hexes != nil && !slices.ContainsFunc(hexes, func(hex *def.Node) bool { return suits(hex, tile) }) {
			p.report(oddAbility, v.Key+" "+tile.Text, tile.Pos, "tile %s suits none of the hexes that %s lays on", tile.Text, v.Key)
		}
	}
}
