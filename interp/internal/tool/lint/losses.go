package lint

import (
	"maps"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

var upgradeLoss = warning("upgrade-loss")

// losses finds upgrades that take slots or revenue away.
func (l *lays) losses() {
	slots := func(t *track.Tile) int { return slotsAt(t, -1) }
	revenue := func(t *track.Tile) (n int) {
		for _, s := range t.Stops {
			n = max(n, s.ValueIn(nil))
		}
		return n
	}
	done := map[string]bool{}
	compare := func(old *track.Tile, oldName string, d component.Design) {
		outlier := d.Name
		if inLibrary(l.designAt(d.Name)) && l.entry("tiles", old.Name).Value != nil && !inLibrary(l.designAt(old.Name)) {
			outlier = old.Name
		}
		switch {
		case done[outlier]:
			return
		case slots(d.Tile) < slots(old):
			l.report(upgradeLoss, outlier, l.tileAt(outlier), "tile %s has fewer slots than %s, which it replaces: %d against %d",
				d.Name, oldName, slots(d.Tile), slots(old))
		case revenue(d.Tile) < revenue(old):
			l.report(upgradeLoss, outlier, l.tileAt(outlier), "tile %s pays less than %s, which it replaces: %d against %d",
				d.Name, oldName, revenue(d.Tile), revenue(old))
		default:
			return
		}
		done[outlier] = true
	}
	for _, step := range slices.SortedFunc(maps.Keys(l.steps), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		old := l.Title.Designs[step[0]]
		compare(old.Tile, "tile "+old.Name, l.Title.Designs[step[1]])
	}
	for _, h := range l.Title.Grid.Hexes {
		if len(h.Printed.Stops) == 0 || slots(h.Printed) <= 1 && revenue(h.Printed) == 0 {
			continue
		}
		for _, next := range l.over(h.Printed) {
			if d := l.Title.Designs[next.design]; d.Color == h.Printed.Color+1 && label(d.Tile) == wanted(h.Printed, h.Printed, d.Color) {
				compare(h.Printed, "the hex "+h.ID, d)
			}
		}
	}
}
