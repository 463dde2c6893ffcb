package draw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp"
)

var shipped = sync.OnceValues(func() (titles []*interp.Title, err error) {
	for _, name := range (interp.Library{}).Names() {
		d, err := interp.Library{}.Find(name)
		if err != nil {
			return nil, err
		}
		t, err := d.Title(interp.Setup{Players: d.Info().MaxPlayers})
		if err != nil {
			return nil, err
		}
		titles = append(titles, t)
	}
	return titles, nil
})

func titled(t testing.TB, name string) *interp.Title {
	t.Helper()
	titles, err := shipped()
	require.NoError(t, err)
	return titles[slices.IndexFunc(titles, func(x *interp.Title) bool { return x.Definition().IsNamed(name) })]
}

// collisions measures a face afresh, with its track sampled far more finely than the search does.
func collisions(f *face) (found []string) {
	spots, set, omitted := f.layOut()
	for _, c := range omitted {
		if !c.minor {
			found = append(found, fmt.Sprintf("%q has no place", c.says))
		}
	}
	drawn := map[string][]hitbox{"a token": spots}
	for _, path := range f.tile.Paths {
		for i := range 101 {
			drawn["track"] = append(drawn["track"], disc(f.course(path).at(float64(i)/100), casing/2.0))
		}
	}
	for i := range f.stops {
		body := f.footprint(i)
		for j := range i {
			if overlap(body, f.footprint(j), 0) > 4 { // more than their outlines
				found = append(found, fmt.Sprintf("stops %d and %d overlap", j, i))
			}
		}
		drawn["a stop"] = append(drawn["a stop"], body...)
	}
	for _, s := range set {
		for what, parts := range drawn {
			if slices.ContainsFunc(parts, func(p hitbox) bool { return s.space.gap(p) <= 0 }) {
				found = append(found, fmt.Sprintf("%q touches %s", s.says, what))
			}
		}
		if s.space.margin(f.ground.normals()) <= 0 {
			found = append(found, fmt.Sprintf("%q leaves the hex", s.says))
		}
		drawn["other text"] = append(drawn["other text"], s.space)
	}
	return found
}

func TestTextCollidesWithNothing(t *testing.T) {
	titles, err := shipped()
	require.NoError(t, err)
	for _, title := range titles {
		t.Run(title.Definition().Info().Name, func(t *testing.T) {
			t.Parallel()
			s := OfTitle(title)
			for id, f := range s.faces() {
				assert.Empty(t, collisions(f), "hex %s", id)
			}
			for _, d := range s.box.Tiles {
				for rotation := range 6 {
					assert.Empty(t, collisions(s.loose(d, rotation)), "tile %s in rotation %d", d.Name, rotation)
				}
			}
			g, err := title.NewGame(1)
			require.NoError(t, err)
			require.NoError(t, interp.NewBot(1, 0).Play(g, 500))
			s, err = OfGame(g)
			require.NoError(t, err)
			for id, f := range s.faces() {
				assert.Empty(t, collisions(f), "hex %s in play", id)
			}
		})
	}
}

func TestTrackMeetsAcrossEdges(t *testing.T) {
	for _, pointy := range []bool{false, true} {
		s := &Scene{box: interp.Components{Pointy: pointy}}
		f := s.faceOf(interp.Tile{}, 0)
		for edge, step := range steps(pointy) {
			for lane := range 2 {
				here, _ := f.entry(interp.End{Index: edge, Lane: lane, Lanes: 2})
				there, _ := f.entry(interp.End{Index: (edge + 3) % 6, Lane: 1 - lane, Lanes: 2})
				assert.InDelta(t, 0, here.to(there.plus(s.centre(interp.Hex{X: step[0], Y: step[1]}))), 0.01, "edge %d", edge)
			}
		}
	}
}

// In 1822's F25, lane 0 of edge 1 leads to edge 4 and lane 1 to edge 5, without crossing.
func TestLanesAreNumberedAnticlockwise(t *testing.T) {
	f := (&Scene{}).faceOf(interp.Tile{}, 0)
	first, _ := f.entry(interp.End{Index: 1, Lane: 0, Lanes: 2})
	second, _ := f.entry(interp.End{Index: 1, Lane: 1, Lanes: 2})
	north, _ := f.entry(interp.End{Index: 3})
	assert.Less(t, first.to(north), second.to(north))
}

// elements parses a document, and lists its elements and its text.
func elements(t *testing.T, document []byte) (all []xml.StartElement, text string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(document)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return all, text
		}
		require.NoError(t, err)
		switch v := token.(type) {
		case xml.StartElement:
			all = append(all, v.Copy())
		case xml.CharData:
			text += string(v) + "\n"
		}
	}
}

func marked(all []xml.StartElement, attribute string) (values []string) {
	for _, e := range all {
		for _, a := range e.Attr {
			if a.Name.Local == attribute {
				values = append(values, a.Value)
			}
		}
	}
	return values
}

func TestPicturesShowTheComponents(t *testing.T) {
	s := OfTitle(titled(t, "1830"))
	for what, want := range map[Subject][]string{
		Map:    {"Altoona", "PRR", "$120", "OO", "yellow 30, brown 50", "blocks: "},
		Tiles:  {"#57 ×4", "to 14, 15", "Brown"},
		Market: {"350", "orange zone"},
	} {
		_, text := elements(t, s.SVG(what))
		for _, words := range want {
			assert.Contains(t, text, words, what)
		}
	}
	all, _ := elements(t, s.SVG(Map))
	assert.Len(t, marked(all, "data-hex"), len(s.box.Hexes))
}

func TestNamesStayText(t *testing.T) {
	const name = `"><script>alert(1)</script>`
	s := OfTitle(titled(t, "1830"))
	s.name, s.box.Currency, s.box.Hexes[0].Name, s.box.Tiles[0].Name, s.box.Privates[0].ID = name, name+"#", name, name, name
	s.position.Tokens = []interp.Token{{Company: name, Hex: "H12"}}
	s.position.Charters = []interp.Charter{{ID: name, Cell: s.box.Market[0].ID}}
	for _, what := range []Subject{Map, Tiles, Market} {
		all, text := elements(t, s.SVG(what))
		assert.Contains(t, text, name)
		assert.False(t, slices.ContainsFunc(all, func(e xml.StartElement) bool { return e.Name.Local == "script" }))
	}
}

func TestRoutesThatShareTrackAreBothDrawn(t *testing.T) {
	g, err := titled(t, "1830").NewGame(1)
	require.NoError(t, err)
	s, err := OfGame(g)
	require.NoError(t, err)
	route := interp.Route{Connections: [][]string{{"A19", "B20"}}}
	s.Routes = []interp.Route{route, route}
	runs := s.faces()["A19"].runs
	require.Len(t, runs, 2)
	assert.Equal(t, runs[0].path, runs[1].path)
}

func TestRoutesAreDrawnInEveryHexThatTheyCross(t *testing.T) {
	for _, name := range []string{"18Scan", "1824", "1858"} {
		g, err := titled(t, name).NewGame(2)
		require.NoError(t, err)
		runs := 0
		for bot := interp.NewBot(2, 0); !g.Over() && runs < 15; {
			a, err := bot.Choose(g)
			require.NoError(t, err)
			if len(a.Routes) > 0 {
				runs++
				s, err := OfGame(g)
				require.NoError(t, err)
				s.Routes = a.Routes
				faces := s.faces()
				for n, route := range a.Routes {
					for _, written := range slices.Concat(route.Connections...) {
						if f := faces[strings.Fields(written)[0]]; f != nil && route.Connections[0][0] != "local" {
							assert.True(t, slices.ContainsFunc(f.runs, func(r run) bool { return r.route == n }), "%s: %s of %v",
								name, written, route)
						}
					}
				}
			}
			require.NoError(t, g.Apply(a))
		}
		assert.Positive(t, runs, name)
	}
}

func BenchmarkMap(b *testing.B) {
	g, err := titled(b, "1824").NewGame(1)
	require.NoError(b, err)
	require.NoError(b, interp.NewBot(1, 0).Play(g, 800))
	s, err := OfGame(g)
	require.NoError(b, err)
	for b.Loop() {
		s.SVG(Map)
	}
}
