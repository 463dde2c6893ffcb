package tests

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/internal/importer"
	"github.com/trestle18xx/trestle/interp"
)

// sharedFile reads a file of ../shared in place.
func sharedFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(conformanceDir, "..", name))
	if err != nil {
		unavailable(t, name+" in ../shared")
	}
	return data
}

func importedSample(t testing.TB, name string) *interp.Title {
	t.Helper()
	imported, err := importer.Import(sharedFile(t, "maker/"+name+".json"), importer.Options{})
	require.NoError(t, err)
	for _, d := range imported.Findings {
		require.Equal(t, interp.SeverityWarning, d.Severity, "%s", d)
	}
	all, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{"a.cue": {Data: imported.File.Text}}}, "a.cue")
	require.NoError(t, err)
	title, err := all[0].Title(interp.Setup{Players: 4})
	require.NoError(t, err)
	return title
}

// factFace is a hex or a tile of the facts.
type factFace struct {
	ID, Name, Color string
	Stops           []struct {
		ID, Slots int
		Kind      string
		Revenue   json.RawMessage
		Groups    []string
	}
	Paths       [][]json.RawMessage
	Labels      []string
	FutureLabel struct{ Label, Color string } `json:"future_label"`
	Terrain     []interp.Terrain
	Borders     []interp.Border
	Stubs       []struct{ Edge int }
}

func (f factFace) tile(t *testing.T) interp.Tile {
	tile := interp.Tile{Color: f.Color, Labels: f.Labels, FutureLabel: f.FutureLabel.Label, FutureColor: f.FutureLabel.Color,
		Terrain: f.Terrain, Borders: f.Borders}
	ends := map[string]interp.End{`"j"`: {Kind: "junction"}}
	for edge := range 6 {
		ends[strconv.Itoa(edge)] = interp.End{Kind: "edge", Index: edge}
	}
	for i, s := range f.Stops {
		ends[fmt.Sprintf(`"s%d"`, s.ID)] = interp.End{Kind: "stop", Index: i}
		stop, amounts := interp.Stop{Kind: s.Kind, Slots: s.Slots, Groups: s.Groups}, map[string]int{}
		if amount, err := strconv.Atoi(string(s.Revenue)); err == nil {
			amounts[""] = amount
		} else {
			require.NoError(t, json.Unmarshal(s.Revenue, &amounts))
		}
		for when, amount := range amounts {
			stop.Revenue = append(stop.Revenue, interp.Revenue{When: when, Amount: amount})
		}
		tile.Stops = append(tile.Stops, stop)
	}
	for _, p := range f.Paths {
		var path interp.Path
		if len(p) > 2 {
			require.NoError(t, json.Unmarshal(p[2], &path))
		}
		path.A, path.B, path.Gauge = ends[string(p[0])], ends[string(p[1])], cmp.Or(path.Gauge, "broad")
		tile.Paths = append(tile.Paths, path)
	}
	for _, stub := range f.Stubs {
		tile.Stubs = append(tile.Stubs, stub.Edge)
	}
	for i, b := range tile.Borders {
		tile.Borders[i].Type = strings.TrimSuffix(b.Type, "seam")
	}
	return tile
}

func inAnyOrder[T any](items []T, describe func(T) string) string {
	var all []string
	for _, item := range items {
		all = append(all, describe(item))
	}
	slices.Sort(all)
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), "; ")
}

func printed[T any](item T) string { return fmt.Sprint(item) }

// trackOf describes a tile's stops and paths, however they are numbered, after turning it.
func trackOf(tile interp.Tile, turn int) string {
	hubs := make([][]string, len(tile.Stops)+1)
	var parts []string
	for _, p := range tile.Paths {
		if p.A.Kind != "edge" {
			p.A, p.B = p.B, p.A
		}
		from := fmt.Sprint(p.A.Kind, (p.A.Index+turn)%6, p.Gauge, p.Terminal)
		switch p.B.Kind {
		case "edge":
			parts = append(parts, inAnyOrder([]string{from, fmt.Sprint(p.B.Kind, (p.B.Index+turn)%6, p.Gauge, p.Terminal)}, printed))
		case "stop":
			hubs[p.B.Index] = append(hubs[p.B.Index], from)
		default:
			hubs[len(tile.Stops)] = append(hubs[len(tile.Stops)], from)
		}
	}
	for i, s := range tile.Stops {
		parts = append(parts, fmt.Sprintf("%s of %d pays %s: %s",
			s.Kind, s.Slots, inAnyOrder(s.Revenue, printed), inAnyOrder(hubs[i], printed)))
	}
	return inAnyOrder(append(parts, inAnyOrder(hubs[len(tile.Stops)], printed)), printed)
}

// aspects describes all that play depends on in a hex, and its name.
func aspects(name string, tile interp.Tile, homes []string) map[string]string {
	borders := func(kinds ...string) string {
		return inAnyOrder(tile.Borders, func(b interp.Border) string {
			if !slices.Contains(kinds, b.Type) {
				return ""
			}
			return fmt.Sprint(b.Edge, b.Type, b.Cost)
		})
	}
	return map[string]string{
		"name": name, "colour": tile.Color, "track": trackOf(tile, 0), "homes": inAnyOrder(homes, printed),
		"groups":    inAnyOrder(tile.Stops, func(s interp.Stop) string { return strings.Join(s.Groups, "|") }),
		"labels":    fmt.Sprint(tile.Labels, tile.FutureLabel, tile.FutureColor),
		"terrain":   inAnyOrder(tile.Terrain, func(x interp.Terrain) string { return fmt.Sprint(x.Cost, inAnyOrder(x.Types, printed)) }),
		"stubs":     inAnyOrder(tile.Stubs, printed),
		"barriers":  borders("impassable", "water", "mountain"),
		"provinces": borders("province"), "seams": borders(""),
	}
}

// difference is one way in which some hexes differ from the facts. In each, the import has what the Maker file draws.
type difference struct{ aspect, hexes, cause string }

// TestImportAgreesWithTheFacts holds imported maps against an independent source. With -v it prints each difference.
func TestImportAgreesWithTheFacts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		title        string
		hexes, agree int
		differences  []difference
	}{
		{"1889", 52, 51, []difference{{"terrain", "F9", "the file draws a river beside the cost, and the facts give no type"}}},
		{"1867", 94, 88, []difference{
			{"barriers", "D18 E19 H14 H16", "the file draws no border between these ports and the coast"},
			{"homes", "F16", "the file prints the national's token, which the facts keep in a table"},
			{"name", "D2", "the facts put a rule in the name"},
		}},
		{"1858", 127, 117, []difference{
			{"colour", "A16 J1", "the file draws the ports gray, and the facts blue"},
			{"provinces", "D1 E2", "the file draws no border between these two"},
			{"groups", "H11", "the file does not say that Madrid's cities are one place"},
			{"name", "H15 H17", "the file misspells one, and has the other's two towns in another order"},
			{"seams", "K20 L17 L19", "the file does not hide the lines between these gray hexes"},
		}},
	} {
		t.Run(c.title, func(t *testing.T) {
			t.Parallel()
			var facts struct {
				Hexes        []factFace
				Corporations []struct {
					ID   string
					Home []struct{ Hex string }
				}
			}
			require.NoError(t, json.Unmarshal(sharedFile(t, "facts/"+c.title+".json"), &facts))
			box := importedSample(t, c.title).Components()
			ours, theirs := map[string]map[string]string{}, map[string]map[string]string{}
			homes, theirHomes := map[string][]string{}, map[string][]string{}
			for _, company := range box.Companies {
				homes[company.Home] = append(homes[company.Home], company.ID)
			}
			for _, company := range facts.Corporations {
				for _, home := range company.Home {
					theirHomes[home.Hex] = append(theirHomes[home.Hex], company.ID)
				}
			}
			for _, h := range box.Hexes {
				ours[h.ID] = aspects(h.Name, h.Printed, homes[h.ID])
			}
			for _, h := range facts.Hexes {
				theirs[h.ID] = aspects(h.Name, h.tile(t), theirHomes[h.ID])
			}
			all := maps.Clone(theirs)
			maps.Copy(all, ours)
			got, want, agree := map[string][]string{}, map[string][]string{}, 0
			for _, id := range slices.Sorted(maps.Keys(all)) {
				switch {
				case maps.Equal(ours[id], theirs[id]):
					agree++
				case ours[id] == nil || theirs[id] == nil:
					got["presence"] = append(got["presence"], id)
					t.Logf("%s is imported: %t", id, ours[id] != nil)
				default:
					for aspect, value := range ours[id] {
						if value != theirs[id][aspect] {
							got[aspect] = append(got[aspect], id)
							t.Logf("%s %s: %q, and in the facts %q", id, aspect, value, theirs[id][aspect])
						}
					}
				}
			}
			for _, d := range c.differences {
				want[d.aspect] = slices.Sorted(slices.Values(append(want[d.aspect], strings.Fields(d.hexes)...)))
				t.Logf("%s of %s: %s", d.aspect, d.hexes, d.cause)
			}
			assert.Equal(t, want, got)
			assert.Equal(t, [2]int{c.agree, c.hexes}, [2]int{agree, len(all)})
		})
	}
}

// TestImportedTilesAgreeWithTheFacts finds each tile of the Maker files among those of the facts, whatever it is called there.
func TestImportedTilesAgreeWithTheFacts(t *testing.T) {
	t.Parallel()
	var standard struct{ Tiles []factFace }
	require.NoError(t, json.Unmarshal(sharedFile(t, "facts/tiles.json"), &standard))
	for _, title := range []string{"1867", "1858"} {
		var facts struct{ Tiles []factFace }
		require.NoError(t, json.Unmarshal(sharedFile(t, "facts/"+title+".json"), &facts))
		known := map[string]bool{}
		describe := func(tile interp.Tile, turn int) string {
			return fmt.Sprint(tile.Color, tile.Labels, trackOf(tile, turn))
		}
		for _, f := range slices.Concat(facts.Tiles, standard.Tiles) {
			for turn := range 6 {
				known[describe(f.tile(t), turn)] = true
			}
		}
		for _, d := range importedSample(t, title).Components().Tiles {
			assert.True(t, known[describe(d.Tile, 0)], "%s of %s is %s", d.Name, title, describe(d.Tile, 0))
		}
	}
}
