package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

var badLabel = warning("label")

// labels compares the labels of hexes with those of tiles. It returns the labels and hexes that its findings explain.
func (l *lays) labels() map[string]bool {
	hexes, tiles, explained := map[string][]int{}, map[string][]component.Design{}, map[string]bool{}
	for i, h := range l.Title.Grid.Hexes {
		for _, name := range slices.Compact([]string{label(h.Printed), h.Printed.FutureLabel}) {
			if name != "" && h.Printed.Color < track.Gray {
				hexes[name] = append(hexes[name], i)
			}
		}
	}
	laid, foretold := map[string]bool{}, map[string]bool{}
	for i, d := range l.Title.Designs {
		foretold[d.FutureLabel] = true
		if name := label(d.Tile); name != "" {
			tiles[name], laid[name] = append(tiles[name], d), laid[name] || l.reached[i]
		}
	}
	for _, name := range sortedKeys(hexes) {
		if first := hexes[name][0]; tiles[name] == nil &&
			!slices.ContainsFunc(l.lifted, func(m map[string]bool) bool { return m["same_label"] }) {
			explained[name] = true
			l.report(badLabel, name, l.inHex(first, `(future_)?label`), "%s has the label %s, which no tile in the supply has%s",
				l.Title.Grid.Hexes[first].ID, name, diag.Suggest(name, sortedKeys(tiles)))
		}
	}
	for _, name := range sortedKeys(tiles) {
		names := mapped(tiles[name], func(d component.Design) string { return d.Name })
		orphan := hexes[name] == nil && !laid[name] && !foretold[name]
		suited := l.suited(tiles[name])
		hint := ""
		explained[name] = orphan
		if orphan && suited != nil {
			hint = " It would suit " + list(suited, "or")
			for _, id := range suited {
				explained["hex "+id] = true
			}
		}
		l.expect(!orphan, badLabel, name, l.tileAt(names[0]), "the label %s is on no hex, only on tiles (%s); is it missing from one?%s",
			name, list(names, "and"), hint)
		for _, d := range tiles[name] {
			if n := len(hexes[name]); n > 0 && d.Copies > n && !foretold[name] {
				l.expect(false, badLabel, d.Name, l.entry("supply", d.Name).Pos,
					"there are %d copies of tile %s, and only %s has its label %s; is the label missing from a hex?",
					d.Copies, d.Name, list(mapped(hexes[name], func(i int) string { return l.Title.Grid.Hexes[i].ID }), "or"), name)
				break
			}
		}
	}
	return explained
}

// suited lists the hexes without a label on which some tiles would fit, if there are only a few.
func (l *lays) suited(tiles []component.Design) []string {
	first := slices.MinFunc(tiles, func(a, b component.Design) int { return int(a.Color) - int(b.Color) })
	fit := filter(l.Title.Grid.Hexes, func(h track.Hex) bool {
		t := h.Printed
		return len(t.Labels) == 0 && t.Color+1 == first.Color && t.Count(track.City) == first.Count(track.City) &&
			t.Count(track.Town) == first.Count(track.Town)
	})
	if len(fit) == 0 || len(fit) > 3 {
		return nil
	}
	return mapped(fit, func(h track.Hex) string { return h.ID })
}
