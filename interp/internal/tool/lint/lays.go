package lint

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// lays works out which tiles can follow which, by geometry and the standard checks of a lay. Where
// a title lifts or rewrites one of those checks, it assumes that the check passes.
type lays struct {
	*pass
	lifted   []map[string]bool // by design: the checks that may not apply to it
	anyGauge bool
	next     map[*track.Tile][]placed // what fits over a tile in rotation 0, whatever its label

	reached  []bool // by design
	upgraded []bool // by design: somewhere that it can lie, something can follow it
	// steps has the upgrades that can be made, as designs.
	steps map[[2]int]bool
}

// placed is a design in a rotation.
type placed struct{ design, rotation int }

var layChecks = []string{"color_order", "same_label", "same_towns", "same_cities", "keeps_track",
	"keeps_stops", "no_dead_end", "special_tile"}

// sameColor matches the condition of an exception that is for no upgrade, but for a lay within one colour.
var sameColor = regexp.MustCompile(`^\s*(tile|hex)\.color == (tile|hex)\.color\s*($|&&)`)

func newLays(p *pass) *lays {
	n := len(p.Title.Designs)
	l := &lays{pass: p, next: map[*track.Tile][]placed{}, reached: make([]bool, n), upgraded: make([]bool, n), steps: map[[2]int]bool{}}
	l.anyGauge = p.usage.reads("keeps_layout")
	rewritten := map[string]bool{}
	for _, name := range layChecks {
		written := p.entry("checks", name)
		rewritten[name] = written.Value == nil || !inLibrary(written.Pos) && (name != "keeps_track" || !l.anyGauge)
	}
	l.lifted = mapped(p.Title.Designs, func(component.Design) map[string]bool { return maps.Clone(rewritten) })
	for _, e := range p.Spec.Exceptions {
		r := p.usage.of("exception", e.Key)
		lifts := filter(layChecks, func(name string) bool { return has(e.Checks, name) })
		if lifts == nil || r.reads("keeps_layout") || sameColor.MatchString(e.When.S) {
			continue
		}
		for i, d := range p.Title.Designs {
			for _, name := range lifts {
				l.lifted[i][name] = l.lifted[i][name] || l.concerns(r, d)
			}
		}
	}
	return l
}

// concerns reports whether an exception can apply to a design. One that names tiles, or reads
// their data, is taken to be for those alone.
func (l *lays) concerns(r *reading, d component.Design) bool {
	if names := r.ids[component.DomainTile]; names != nil {
		return slices.Contains(names, d.Name)
	}
	own := filter(l.Spec.Constants, func(k def.Constant) bool { return k.Per == "tile" && r.reads(k.Key) })
	return own == nil || slices.ContainsFunc(own, func(k def.Constant) bool { return d.Data.Get(k.Key) != nil })
}

// over lists what fits over a tile.
func (l *lays) over(old *track.Tile) []placed {
	all, known := l.next[old]
	if known {
		return all
	}
	for i, d := range l.Title.Designs {
		holds := func(check string, ok bool) bool { return ok || l.lifted[i][check] }
		merges := len(old.Labels) > 0 && d.Count(track.City) > 0 && (old.Color != track.White || label(old) != "OO")
		if old.Color >= track.Gray || d.Color <= old.Color || !holds("color_order", d.Color == old.Color+1) ||
			!holds("special_tile", !slices.ContainsFunc(d.Icons, func(i track.Icon) bool { return i.BlocksLay })) ||
			!holds("same_towns", d.Count(track.Town) == old.Count(track.Town)) ||
			!holds("same_cities", d.Count(track.City) == old.Count(track.City) || merges) {
			continue
		}
		for rotation := range 6 {
			u := track.Upgrade{Old: old.Face(0), New: d.Face(rotation)}
			if u.Old.Exits&^u.New.Exits == 0 && holds("keeps_track", u.KeepsTrack(l.anyGauge)) && holds("keeps_stops", u.KeepsStopExits()) {
				all = append(all, placed{i, rotation})
			}
		}
	}
	l.next[old] = all
	return all
}

// wanted is the label that a tile of a colour needs, to follow another on a hex.
func wanted(printed, old *track.Tile, color track.Color) string {
	if old.FutureColor != track.White {
		printed = old
	}
	if printed.FutureColor == color {
		return printed.FutureLabel
	}
	return label(old)
}

// build tries every series of lays on a hex, and reports whether there is any.
func (l *lays) build(printed *track.Tile, open track.Edges) (possible bool) {
	designs := l.Title.Designs
	seen := make([]uint8, len(designs))
	for queue := []placed{{design: -1}}; len(queue) > 0; queue = queue[1:] {
		at, old := queue[0], printed
		if at.design >= 0 {
			old = designs[at.design].Tile
		}
		for _, next := range l.over(old) {
			next.rotation = (next.rotation + at.rotation) % 6
			d := designs[next.design]
			if d.Face(next.rotation).Exits&^open != 0 && !l.lifted[next.design]["no_dead_end"] ||
				label(d.Tile) != wanted(printed, old, d.Color) && !l.lifted[next.design]["same_label"] {
				continue
			}
			if at.design >= 0 {
				l.upgraded[at.design], l.steps[[2]int{at.design, next.design}] = true, true
			} else if d.Color == old.Color+1 {
				possible = true
			}
			if seen[next.design]>>next.rotation&1 == 0 {
				seen[next.design] |= 1 << next.rotation
				l.reached[next.design], queue = true, append(queue, next)
			}
		}
	}
	return possible
}

// buildAll builds on every hex, and lists those on which no tile fits.
func (l *lays) buildAll() (unbuildable []int) {
	type site struct {
		form string
		open track.Edges
	}
	known := map[site]bool{}
	for i, h := range l.Title.Grid.Hexes {
		t := h.Printed
		if t.Color >= track.Gray {
			continue
		}
		s := site{form: h.ID, open: t.Face(0).Exits}
		if len(t.Pieces) == 0 {
			s.form = strings.Join([]string{t.Color.String(), family(t), t.FutureLabel, t.FutureColor.String()}, "\n")
		}
		for edge, next := range h.Neighbor {
			if next >= 0 {
				s.open |= 1 << edge
			}
		}
		if _, tried := known[s]; !tried {
			known[s] = l.build(t, s.open)
		}
		if !known[s] && ones(uint32(s.open)) >= 2 {
			unbuildable = append(unbuildable, i)
		}
	}
	for i, d := range l.Title.Designs {
		if !l.reached[i] && l.special(d) {
			l.reached[i], l.upgraded[i] = true, true
			l.build(d.Tile, 1<<6-1)
		}
	}
	return unbuildable
}

// special reports whether a rule fetches a tile by name, or some data lists it for an ability.
func (l *lays) special(d component.Design) bool {
	for _, r := range l.usage.rules {
		if r.names(component.DomainTile, d.Name) && r.Kind != "check" && r.Kind != "exception" &&
			slices.ContainsFunc(r.exprs, looksUp(d.Name)) {
			return true
		}
	}
	return l.inData("Tile", d.Name)
}

// family describes a tile by its stops and its label.
func family(t *track.Tile) string {
	var parts []string
	for _, kind := range []track.StopKind{track.City, track.Town} {
		if n := t.Count(kind); n == 1 {
			parts = append(parts, "one "+kind.String())
		} else if n > 1 {
			parts = append(parts, itoa(n)+" "+[]string{"cities", "towns"}[kind])
		}
	}
	if parts == nil {
		parts = []string{"no stop"}
	}
	if len(t.Labels) > 0 {
		parts = append(parts, "the label "+label(t))
	}
	return list(parts, "and")
}
