package lint

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

var (
	deadEnd    = warning("dead-end")
	unusedTile = warning("unused-tile")
)

// checkUpgrades follows every hex through its tiles, to the last colour.
func checkUpgrades(p *pass) {
	l := newLays(p)
	unbuildable := l.buildAll()
	explained := l.labels()
	// Where a chain of tiles breaks, the tiles beyond the break are not blamed too.
	broken := map[string]bool{}
	l.unbuildableHexes(unbuildable, explained, broken)
	for color := track.White; color <= track.Blue; color++ {
		for i, d := range p.Title.Designs {
			switch {
			case d.Color != color || explained[label(d.Tile)]:
			case l.reached[i]:
				p.cleared = append(p.cleared, topic{unusedTile, d.Name})
				if !l.upgraded[i] && l.shouldGoOn(d.Tile) {
					broken[chain(d.Tile)] = broken[chain(d.Tile)] || !p.waived(deadEnd, d.Name)
					p.report(deadEnd, d.Name, p.tileAt(d.Name),
						"tile %s leads nowhere: no %s tile in the supply has %s and keeps its track", d.Name, d.Color+1, family(d.Tile))
				}
			case (l.allowed(color) || color == track.White) && (!broken[chain(d.Tile)] || l.hasPredecessor(d.Tile)):
				p.expect(false, unusedTile, d.Name, p.tileAt(d.Name), "tile %s can never be laid: %s", d.Name, l.whyUnused(d.Tile))
			}
		}
	}
	l.losses()
	for _, t := range p.Spec.Tiles {
		if p.entry("supply", t.Key).Value != nil {
			p.cleared = append(p.cleared, topic{unusedTile, t.Key + " supply"})
		} else if p.def.owns(t.Pos) {
			p.expect(false, unusedTile, t.Key+" supply", t.Pos, "tile %s is designed, and left out of `supply`", t.Key)
		}
	}
}

// chain is the same for tiles that follow one another.
func chain(t *track.Tile) string { return cmp.Or(label(t), family(t)) }

// unbuildableHexes reports the hexes on which no tile fits, like ones together.
func (l *lays) unbuildableHexes(unbuildable []int, explained, broken map[string]bool) {
	hexes := l.Title.Grid.Hexes
	unbuildable = filter(unbuildable, func(i int) bool {
		t := hexes[i].Printed
		return l.allowed(t.Color+1) && !explained["hex "+t.Name] && !explained[wanted(t, t, t.Color+1)]
	})
	groups := map[string][]int{}
	for _, i := range unbuildable {
		key := hexes[i].ID // a waiver is for one hex
		if t := hexes[i].Printed; !l.waived(deadEnd, key) {
			key, broken[chain(t)] = t.Color.String()+family(t), true
		}
		groups[key] = append(groups[key], i)
	}
	for _, key := range sortedKeys(groups) {
		first := groups[key][0]
		t := hexes[first].Printed
		l.report(deadEnd, t.Name, l.Spec.Hexes[first].Pos, "no %s tile in the supply fits on %s, with %s",
			t.Color+1, list(mapped(groups[key], func(i int) string { return hexes[i].ID }), "or"), family(t))
	}
}

func (p *pass) allowed(color track.Color) bool {
	return slices.ContainsFunc(p.Title.Phases, func(phase component.Phase) bool { return slices.Contains(phase.Colors, color) })
}

// shouldGoOn reports whether a tile would be expected to have an upgrade. Most go on to brown. Gray
// is for a few, and two towns seldom go on at all.
func (l *lays) shouldGoOn(t *track.Tile) bool {
	later := filter(l.Title.Designs, func(d component.Design) bool { return d.Color > t.Color && family(d.Tile) == family(t) })
	switch {
	case t.Color >= track.Gray || !l.allowed(t.Color+1) || t.Count(track.Offboard) > 0:
		return false
	case later != nil:
		return slices.ContainsFunc(later, func(d component.Design) bool { return gauges(t)&^gauges(d.Tile) == 0 })
	case t.Count(track.Town) > 0 && t.Count(track.City) == 0:
		return t.Count(track.Town) == 1 && t.Color == track.Yellow
	}
	return t.Color < track.Brown
}

func gauges(t *track.Tile) (all track.Gauge) {
	for _, piece := range t.Pieces {
		all |= piece.Gauge
	}
	return all
}

// hasPredecessor reports whether the map can ever show a tile like this one, of the colour before.
func (l *lays) hasPredecessor(t *track.Tile) bool {
	like := func(o *track.Tile) bool { return o.Color+1 == t.Color && family(o) == family(t) }
	onMap := slices.ContainsFunc(l.Title.Grid.Hexes, func(h track.Hex) bool { return like(h.Printed) })
	for i, d := range l.Title.Designs {
		onMap = onMap || l.reached[i] && like(d.Tile)
	}
	return onMap
}

func (l *lays) whyUnused(t *track.Tile) string {
	switch {
	case t.Color == track.White || t.Color > track.Gray:
		return "it is " + t.Color.String() + ", and no rule lays it"
	case l.hasPredecessor(t):
		return "its track fits over no " + (t.Color - 1).String() + " hex or tile that has " + family(t) + "; is an exit on the wrong edge?"
	}
	return "no hex is ever " + (t.Color - 1).String() + " with " + family(t)
}
