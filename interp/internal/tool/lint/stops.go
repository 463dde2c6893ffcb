package lint

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
)

var looseStop = warning("loose-stop")

// checkStops finds track that misses the stop that it was meant for.
func checkStops(p *pass) {
	for i, h := range p.Title.Grid.Hexes {
		if why := unjoined(h.Printed, false); why != "" {
			p.report(looseStop, h.ID, p.inHex(i, `path`), "on %s, %s", h.ID, why)
		} else if t := h.Printed; t.Color >= track.Gray && len(t.Stops) > 0 && len(t.Pieces) == 0 &&
			!t.Stops[0].Hidden && p.meantForTrack(h) {
			p.report(looseStop, h.ID, p.inHex(i, `city|town|offboard`), "no track can reach the %s on %s, which is %s and has no path",
				t.Stops[0].Kind, h.ID, t.Color)
		}
	}
	for _, d := range p.Title.Designs {
		if why := unjoined(d.Tile, d.Color != track.White); why != "" {
			p.report(looseStop, d.Name, p.designAt(d.Name), "on tile %s, %s", d.Name, why)
		}
	}
}

// meantForTrack is false for a stop that only shows a figure: for a rule to read, or for the other hexes of its area.
func (p *pass) meantForTrack(h track.Hex) bool {
	if h.Printed.Stops[0].Kind == track.Offboard && (h.Printed.Color != track.Red || slices.ContainsFunc(h.Printed.Borders, isSeam) ||
		p.usage.names(component.DomainHex, h.ID) || p.inData("Hex", h.ID)) {
		return false
	}
	return slices.ContainsFunc(h.Neighbor[:], func(next int) bool { return next >= 0 })
}

// designAt is where a tile's track is written.
func (p *pass) designAt(name string) Pos { return p.at("tiles", name, "track") }

// unjoined says what is wrong with the way a tile's track meets its stops.
func unjoined(t *track.Tile, laid bool) string {
	if len(t.Pieces) == 0 && !laid {
		return ""
	}
	face := t.Face(0)
	for i, stop := range t.Stops {
		name := "the " + stop.Kind.String() + " _" + itoa(i)
		switch paths := ones(face.At(track.StopPort(i))); {
		case paths == 0:
			return "no path joins " + name + "; one of the paths should probably end there"
		case paths == 1 && stop.Kind == track.Town && laid:
			return "only one path joins " + name + ", so no route can pass through it"
		}
		for j := range i {
			if face.StopExits[i]&face.StopExits[j] != 0 && face.SingleLanes() && laid {
				return "one edge joins both _" + itoa(j) + " and _" + itoa(i)
			}
		}
	}
	bypass := func(p track.Piece) bool { return p.A.IsEdge() && p.B.IsEdge() }
	switch {
	case len(t.Pieces) == 0:
		return "there is no track"
	case laid && t.Count(track.City) > 0 && slices.ContainsFunc(t.Pieces, bypass):
		return "a path runs from edge to edge, past the city; a path to it is written as in b:_0"
	}
	return ""
}
