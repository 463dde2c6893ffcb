package lint

import (
	"maps"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/title"
	"github.com/trestle18xx/trestle/interp/internal/track"
)

var (
	badLabel    = warning("label")
	deadEnd     = warning("dead-end")
	unusedTile  = warning("unused-tile")
	upgradeLoss = warning("upgrade-loss")
)

// upgrades follows every hex through its tiles, to the last colour.
var upgrades = check{run: func(p *pass) {
	l := newLays(p)
	barren := l.survey()
	explained := l.labels()
	for _, i := range barren {
		if h := p.Title.Grid.Hexes[i]; l.allowed(h.Printed.Color+1) && !explained[wanted(h.Printed, h.Printed, h.Printed.Color+1)] {
			p.report(deadEnd, h.ID, p.Spec.Hexes[i].Pos, "no %s tile in the supply fits on %s, which has %s", h.Printed.Color+1, h.ID, family(h.Printed))
		}
	}
	for i, d := range p.Title.Designs {
		if explained[label(d.Tile)] || !l.allowed(d.Color) && !l.reached[i] {
			continue
		}
		p.expect(l.reached[i], unusedTile, d.Name, p.tileAt(d.Name), "tile %s can never be laid: %s", d.Name, l.whyUnused(d.Tile))
		if l.reached[i] && !l.upgraded[i] && l.shouldGoOn(d.Tile) {
			p.report(deadEnd, d.Name, p.tileAt(d.Name), "tile %s leads nowhere: no %s tile in the supply has %s and keeps its track", d.Name, d.Color+1, family(d.Tile))
		}
	}
	l.losses()
	for _, t := range p.Spec.Tiles {
		if p.entry("supply", t.Key).Value != nil {
			p.cleared = append(p.cleared, topic{unusedTile, t.Key + " supply"})
		} else if !inLibrary(t.Pos) && isOwn(p.def, t.Pos) {
			p.expect(false, unusedTile, t.Key+" supply", t.Pos, "tile %s is designed, and left out of `supply`", t.Key)
		}
	}
}}

func (p *pass) allowed(color track.Color) bool {
	return slices.ContainsFunc(p.Title.Phases, func(phase title.Phase) bool { return slices.Contains(phase.Colors, color) })
}

// shouldGoOn reports whether a tile would be expected to have an upgrade. Most go on to brown. Gray
// is for a few, and two towns seldom go on at all.
func (l *lays) shouldGoOn(t *track.Tile) bool {
	later := filter(l.Title.Designs, func(d title.Design) bool { return d.Color > t.Color && family(d.Tile) == family(t) })
	switch {
	case t.Color >= track.Gray || !l.allowed(t.Color+1) || t.Count(track.Offboard) > 0:
		return false
	case later != nil:
		return slices.ContainsFunc(later, func(d title.Design) bool { return gauges(t)&^gauges(d.Tile) == 0 })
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

func (l *lays) whyUnused(t *track.Tile) string {
	like := func(o *track.Tile) bool { return o.Color+1 == t.Color && family(o) == family(t) }
	onMap := slices.ContainsFunc(l.Title.Grid.Hexes, func(h track.Hex) bool { return like(h.Printed) })
	for i, d := range l.Title.Designs {
		onMap = onMap || l.reached[i] && like(d.Tile)
	}
	switch {
	case t.Color == track.White || t.Color > track.Gray:
		return "it is " + t.Color.String() + ", and no rule lays it"
	case onMap:
		return "its track fits over no " + (t.Color - 1).String() + " hex or tile that has " + family(t) + "; is an exit on the wrong edge?"
	}
	return "no hex is ever " + (t.Color - 1).String() + " with " + family(t)
}

// labels holds the labels of hexes against those of tiles. It returns those that it has reported.
func (l *lays) labels() map[string]bool {
	hexes, tiles, explained := map[string][]int{}, map[string][]title.Design{}, map[string]bool{}
	for i, h := range l.Title.Grid.Hexes {
		for _, name := range slices.Compact([]string{label(h.Printed), h.Printed.FutureLabel}) {
			if name != "" && h.Printed.Color < track.Gray {
				hexes[name] = append(hexes[name], i)
			}
		}
	}
	laid := map[string]bool{}
	for i, d := range l.Title.Designs {
		if name := label(d.Tile); name != "" {
			tiles[name], laid[name] = append(tiles[name], d), laid[name] || l.reached[i]
		}
	}
	for _, name := range slices.Sorted(maps.Keys(hexes)) {
		if first := hexes[name][0]; tiles[name] == nil && !slices.ContainsFunc(l.lifted, func(m map[string]bool) bool { return m["same_label"] }) {
			explained[name] = true
			l.report(badLabel, name, l.inHex(first, `(future_)?label`), "%s has the label %s, which no tile in the supply has%s",
				l.Title.Grid.Hexes[first].ID, name, diag.Suggest(name, slices.Collect(maps.Keys(tiles))))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tiles)) {
		names := mapped(tiles[name], func(d title.Design) string { return d.Name })
		orphan := hexes[name] == nil && !laid[name]
		explained[name] = orphan
		l.expect(!orphan, badLabel, name, l.tileAt(names[0]), "the label %s is on tile %s, and on no hex; is it missing from one?%s",
			name, list(names, "and"), l.unlabelled(tiles[name]))
		for _, d := range tiles[name] {
			if n := len(hexes[name]); n > 0 && d.Copies > n {
				l.expect(false, badLabel, d.Name, l.entry("supply", d.Name).Pos, "there are %d copies of tile %s, and only %s has its label %s; is the label missing from a hex?",
					d.Copies, d.Name, list(mapped(hexes[name], func(i int) string { return l.Title.Grid.Hexes[i].ID }), "or"), name)
				break
			}
		}
	}
	return explained
}

// unlabelled names the hexes on which some tiles would fit, if there are only a few.
func (l *lays) unlabelled(tiles []title.Design) string {
	first := slices.MinFunc(tiles, func(a, b title.Design) int { return int(a.Color) - int(b.Color) })
	fit := filter(l.Title.Grid.Hexes, func(h track.Hex) bool {
		t := h.Printed
		return len(t.Labels) == 0 && t.Color+1 == first.Color && t.Count(track.City) == first.Count(track.City) && t.Count(track.Town) == first.Count(track.Town)
	})
	if len(fit) == 0 || len(fit) > 3 {
		return ""
	}
	return " It would suit " + list(mapped(fit, func(h track.Hex) string { return h.ID }), "or")
}

// losses finds upgrades that take slots or revenue away.
func (l *lays) losses() {
	slots := func(t *track.Tile) (n int) {
		for _, s := range t.Stops {
			n += s.Slots
		}
		return n
	}
	revenue := func(t *track.Tile) (n int) {
		for _, s := range t.Stops {
			n = max(n, s.ValueIn(nil))
		}
		return n
	}
	done := map[string]bool{}
	compare := func(old *track.Tile, oldName string, d title.Design) {
		culprit := d.Name
		if inLibrary(l.designAt(d.Name)) && l.entry("tiles", old.Name).Value != nil && !inLibrary(l.designAt(old.Name)) {
			culprit = old.Name
		}
		switch {
		case done[culprit]:
			return
		case slots(d.Tile) < slots(old):
			l.report(upgradeLoss, culprit, l.tileAt(culprit), "tile %s has fewer slots than %s, which it replaces: %d against %d", d.Name, oldName, slots(d.Tile), slots(old))
		case revenue(d.Tile) < revenue(old):
			l.report(upgradeLoss, culprit, l.tileAt(culprit), "tile %s pays less than %s, which it replaces: %d against %d", d.Name, oldName, revenue(d.Tile), revenue(old))
		default:
			return
		}
		done[culprit] = true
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
