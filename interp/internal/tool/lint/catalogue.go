package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/load"
)

var (
	notStandard = warning("not-standard")
	twinTile    = warning("twin-tile")
)

// aspects are the ways in which two designs can differ. Each is waived by itself.
var aspects = []struct {
	name string
	of   func(*track.Tile) string
}{
	{"colour", func(t *track.Tile) string { return t.Color.String() }},
	{"label", func(t *track.Tile) string { return orNone(label(t)) }},
	{"stops", eachStop(func(s track.Stop) string { return s.Kind.String() })},
	{"slots", eachStop(func(s track.Stop) string { return itoa(s.Slots) })},
	{"revenue", eachStop(amounts)},
	{"track", outline},
}

// checkCatalogue compares numbered tiles with the standard ones, and all tiles with each other.
func checkCatalogue(p *pass) {
	designs := map[string]string{}
	for _, d := range p.Title.Designs {
		var whole string
		standard := p.standard(d.Tile)
		for _, a := range aspects {
			own := a.of(d.Tile)
			whole += own + "\n"
			if standard == nil || own == a.of(standard) {
				continue
			}
			if a.name == "track" {
				p.report(notStandard, d.Name+" track", p.designAt(d.Name),
					"tile %s has other track than the standard tile of that number, in any rotation; that is %q",
					d.Name, load.Catalogue()[d.Name].Track)
			} else {
				p.report(notStandard, d.Name+" "+a.name, p.designAt(d.Name),
					"tile %s has %s %s, and the standard tile of that number has %s", d.Name, a.name, own, a.of(standard))
			}
		}
		whole += fmt.Sprint(d.Icons, d.Terrain, d.Data != nil)
		if twin := designs[whole]; twin != "" && d.Data == nil {
			own, other := d.Name, twin
			if inLibrary(p.designAt(own)) {
				own, other = other, own
			}
			if !inLibrary(p.designAt(own)) {
				p.report(twinTile, own, p.designAt(own),
					"tile %s is tile %s over again, apart from its rotation; is an exit on the wrong edge?", own, other)
			}
		}
		designs[whole] = d.Name
	}
}

// standard is the catalogue's design of a tile's number, if it has one that is written otherwise.
func (p *pass) standard(t *track.Tile) *track.Tile {
	written := p.entry("tiles", t.Name)
	if diag.IsBuiltIn(written.Pos) && inLibrary(written.Pos) {
		return nil
	}
	s, ok := load.Catalogue()[t.Name]
	if !ok || s.Color == t.Color.String() && s.Track == written.Value.Get("track").Text {
		return nil
	}
	standard, _ := track.Parse(t.Name, track.ColorNamed(s.Color), s.Track) // nil for one that cannot be used
	return standard
}

func label(t *track.Tile) string { return strings.Join(t.Labels, "+") }

func orNone(s string) string {
	if s == "" {
		return "none"
	}
	return s
}

func eachStop(f func(track.Stop) string) func(*track.Tile) string {
	return func(t *track.Tile) string {
		return orNone(strings.Join(slices.Sorted(slices.Values(mapped(t.Stops, f))), "+"))
	}
}

// outline is the same for tiles whose track is alike, whatever their rotation and the order of their parts.
func outline(t *track.Tile) string {
	forms := make([]string, 6)
	for rotation := range forms {
		face := t.Face(rotation)
		end := func(p track.Port) int {
			if p.IsStop() {
				return track.Ports + int(face.StopExits[p.Stop()])
			}
			return int(p)
		}
		pieces := mapped(face.Pieces, func(p track.Piece) string {
			return string([]byte{byte(min(end(p.A), end(p.B))), byte(max(end(p.A), end(p.B))), byte(p.Gauge)})
		})
		slices.Sort(pieces)
		forms[rotation] = strings.Join(pieces, "")
	}
	return slices.Min(forms)
}
