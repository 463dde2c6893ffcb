package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var (
	badHome = mistake("home")
	noHome  = declare(code{"no-home", diag.Error, true})
)

// checkHomes expects a slot of its own for each company.
func checkHomes(p *pass) {
	all := p.companies()
	hasHome := func(e component.Entity) bool { return e.Home != value.None }
	claims := map[track.Place][]string{}
	for _, e := range all {
		pos := p.at("companies", e.ID, "home")
		peers := filter(all, func(o component.Entity) bool { return o.Kind == e.Kind && o.ID != e.ID })
		if !hasHome(e) {
			byRule := p.usage.names(component.DomainCompany, e.ID) && len(peers) == 0 ||
				p.usage.names(builtin.DomainKind, e.Kind) && !slices.ContainsFunc(peers, hasHome)
			if !byRule && (slices.ContainsFunc(peers, hasHome) || len(peers) == 0 && slices.ContainsFunc(all, hasHome)) {
				p.report(noHome, e.ID, pos, "%s has no `home`, though the companies like it do, so it has nowhere to build from", e.ID)
			}
			continue
		}
		place := e.Reserves[0]
		h := p.Title.Grid.Hexes[place.Hex]
		claims[place] = append(claims[place], e.ID)
		switch {
		case len(e.Tokens) == 0:
			p.report(badHome, e.ID, pos, "%s has a home, and no `tokens` to put there", e.ID)
		case place.Stop < 0 && len(h.Printed.Pieces) > 0:
			p.ambiguous(e.ID, pos, h)
		case slotsAt(h.Printed, place.Stop) < len(claims[place]), p.crowded(claims, place.Hex):
			p.report(badHome, e.ID, pos, "%s has no slot left for %s%s", h.ID, e.ID, rivals(claims, place, e.ID))
		}
	}
	for n, v := range p.Spec.Privates {
		e := p.Title.Entities[p.Title.Privates.From+n]
		for i, place := range e.Reserves {
			if h := p.Title.Grid.Hexes[place.Hex]; place.Stop < 0 && len(h.Printed.Pieces) > 0 {
				p.ambiguous(e.ID, v.Reserves[i].Pos, h)
			}
		}
	}
}

func (p *pass) ambiguous(id string, pos Pos, h track.Hex) {
	cities := filter(h.Printed.Stops, isCity)
	p.report(noHome, id, pos, "%s has several cities with track, so %s must say which it has: %s", h.ID, id,
		list(mapped(cities, func(s track.Stop) string { return h.ID + "-" + itoa(s.Number) }), "or"))
}

// slotsAt counts the slots of a stop, or for -1 those of the whole tile.
func slotsAt(t *track.Tile, stop int) (n int) {
	for i, s := range t.Stops {
		if stop < 0 || i == stop {
			n += s.Slots
		}
	}
	return n
}

func (p *pass) crowded(claims map[track.Place][]string, hex int) bool {
	t, n := p.Title.Grid.Hexes[hex].Printed, 0
	for stop := -1; stop < len(t.Stops); stop++ {
		n += len(claims[track.Place{Hex: hex, Stop: stop}])
	}
	return n > slotsAt(t, -1)
}

func rivals(claims map[track.Place][]string, place track.Place, id string) string {
	others := filter(claims[place], func(o string) bool { return o != id })
	if others == nil {
		return ""
	}
	return ", as it is also the home of " + list(others, "and") + "; correct the home, or give the city more `slots`"
}
