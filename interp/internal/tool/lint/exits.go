package lint

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
)

var blindExit = declare(code{"blind-exit", diag.Error, true})

// checkExits finds printed track that nothing can ever meet.
func checkExits(p *pass) {
	for i, h := range p.Title.Grid.Hexes {
		for edge := range 6 {
			pattern := fmt.Sprintf(`\b(a|b)\s*:\s*%d\b`, edge)
			if slices.Contains(h.Printed.Stubs, edge) {
				pattern = fmt.Sprintf(`stub\s*=\s*edge\s*:\s*%d`, edge)
			} else if !leadsOut(h.Printed, edge) {
				continue
			}
			if why := p.obstacle(h, edge); why != "" {
				p.report(blindExit, h.ID, p.inHex(i, pattern), "the track of %s on edge %d %s%s", h.ID, edge, why, p.openEdges(h))
			}
		}
	}
}

// leadsOut is false for a path from an edge to itself, which only lets other track point here.
func leadsOut(t *track.Tile, edge int) bool {
	on := func(p track.Port) bool { return p.IsEdge() && p.Edge() == edge }
	return slices.ContainsFunc(t.Pieces, func(p track.Piece) bool { return on(p.A) || on(p.B) })
}

func (p *pass) obstacle(h track.Hex, edge int) string {
	if h.Adjacent[edge] < 0 {
		return "runs off the map"
	}
	next := p.Title.Grid.Hexes[h.Adjacent[edge]]
	impassable := func(b track.Border) bool { return b.Type == "impassable" }
	switch {
	case h.Neighbor[edge] >= 0:
		return ""
	case slices.ContainsFunc(append(bordersOn(h, edge), bordersOn(next, track.Opposite(edge))...), impassable):
		return "runs into the impassable border with " + next.ID
	}
	return fmt.Sprintf("meets a blank side of the %s hex %s", next.Printed.Color, next.ID)
}

func (p *pass) openEdges(h track.Hex) string {
	var open []string
	for edge, next := range h.Neighbor {
		if next >= 0 && !h.Printed.Face(0).Exits.Has(edge) {
			open = append(open, strconv.Itoa(edge)+" ("+p.Title.Grid.Hexes[next].ID+")")
		}
	}
	if open == nil {
		return ""
	}
	return "; it could use edge " + list(open, "or")
}
