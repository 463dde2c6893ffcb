package lint

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

var placeName = warning("place-name")

// checkPlaces finds names, labels and stops that have come apart.
func checkPlaces(p *pass) {
	hexes := p.Title.Grid.Hexes
	nameless := func(kind track.StopKind) (all []int, of int) {
		for i, h := range hexes {
			if h.Printed.Color < track.Gray && h.Printed.Count(kind) > 0 {
				of++
				if p.Title.Hexes[i].Name == "" {
					all = append(all, i)
				}
			}
		}
		return all, of
	}
	var unnamed []int
	for _, kind := range []track.StopKind{track.City, track.Town} {
		if all, of := nameless(kind); 5*len(all) <= of {
			unnamed = append(unnamed, all...)
		}
	}
	named := map[string]string{}
	for i, h := range hexes {
		name, t := p.Title.Hexes[i].Name, h.Printed
		switch {
		case len(t.Stops) > 0:
			if other := named[name]; other != "" && name != "" && t.Color < track.Gray {
				p.report(placeName, h.ID, p.at("hexes", h.ID, "name"), "%s is named %s, and so is %s", h.ID, name, other)
			} else if t.Color < track.Gray {
				named[name] = h.ID
			}
		case len(t.Labels) > 0 || t.FutureLabel != "":
			p.report(placeName, h.ID, p.inHex(i, `(future_)?label`), "%s has a label, and no city or town for it", h.ID)
		case name == strings.ToUpper(name): // none, or that of a region
		case t.Color < track.Gray || len(t.Pieces) == 0 && t.Color != track.Blue:
			hint := "is its stop missing?"
			if n := slices.IndexFunc(unnamed, func(j int) bool { return slices.Contains(h.Adjacent[:], j) }); n >= 0 {
				hint = "does the name belong to " + hexes[unnamed[n]].ID + "?"
				unnamed = slices.Delete(unnamed, n, n+1)
			}
			p.report(placeName, h.ID, p.at("hexes", h.ID, "name"), "%s is named %s, and has no city or town; %s", h.ID, name, hint)
		}
	}
	for _, i := range unnamed {
		p.report(placeName, hexes[i].ID, p.Spec.Hexes[i].Pos, "%s has a %s and no name, unlike the others; is the stop on the wrong hex?",
			hexes[i].ID, hexes[i].Printed.Stops[0].Kind)
	}
}
