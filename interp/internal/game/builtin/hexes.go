package builtin

import (
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var (
	colorNames  = boxed(track.ColorNames)
	emptyString = value.String("")
)

func (w *World) face(hex value.Value) *track.Face { return w.State.Board.Layout.On(Index(hex)) }

// future is the tile whose future label holds on a hex. In the first release that was always the printed one.
func (w *World) future(hex value.Value) *track.Tile {
	if laid := w.face(hex).Tile; laid.FutureColor != track.White && !w.Title.FirstRelease {
		return laid
	}
	return w.Title.Grid.Hexes[Index(hex)].Printed
}

func onHex(signature, doc string, f func(t *track.Tile) value.Value) Query {
	return ask("Hex."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w.face(a[0]).Tile) })
}

func asPrinted(signature, doc string, f func(h *track.Hex) value.Value) Query {
	return fixed("Hex."+signature, doc, func(t *component.Title, i int) value.Value { return f(&t.Grid.Hexes[i]) })
}

func tileField(signature, doc string, f func(t *track.Tile) value.Value) Query {
	return fixed("Tile."+signature, doc, func(t *component.Title, design int) value.Value { return f(t.Designs[design].Tile) })
}

func labelOf(t *track.Tile) value.Value {
	if len(t.Labels) == 0 {
		return emptyString
	}
	return value.String(strings.Join(t.Labels, "+"))
}

// edgeLists has the list for each set of edges.
var edgeLists = func() (all [64]value.Value) {
	for set := range all {
		edges := slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5}, func(edge int) bool { return !track.Edges(set).Has(edge) })
		all[set] = value.MapList(edges, value.Int)
	}
	return all
}()

func edgeList(edges track.Edges) value.Value { return edgeLists[edges] }

// nextCopy is the copy of a design that would be laid next. If none is left, it is copy 0.
func (w *World) nextCopy(design int) value.Value {
	if supply := w.State.Supply[design].Left; len(supply) > 0 {
		return component.TileRef(design, int(supply[0]))
	}
	return component.TileRef(design, 0)
}

func (w *World) stopsOf(hex int, citiesOnly bool) value.Value {
	list := w.newList()
	for i, stop := range w.State.Board.Layout.On(hex).Tile.Stops {
		if !citiesOnly || stop.Kind == track.City {
			list.Add(StopRef(track.Place{Hex: hex, Stop: i}))
		}
	}
	return list.List()
}

var hexQueries = []Query{
	fixed("hexes: list(Hex)", "Every hex of the map.",
		func(t *component.Title, _ int) value.Value { return span(value.Hex, 0, len(t.Hexes)) }),
	asPrinted("id: string", "Its coordinate.", func(h *track.Hex) value.Value { return value.String(h.ID) }).in(component.DomainHex),
	fixed("Hex.name: string", "Its place name, or empty.",
		func(t *component.Title, i int) value.Value { return value.String(t.Hexes[i].Name) }).in(DomainPlace),
	ask("Hex.future_label: string", "The label that its tile of `future_color` must have, as what lies on it says, or else as printed.",
		func(w *World, a []value.Value) value.Value { return value.String(w.future(a[0]).FutureLabel) }).in(DomainLabel),
	ask("Hex.future_color: string", "The colour at which it takes its future label, or 'white'.",
		func(w *World, a []value.Value) value.Value { return colorNames[w.future(a[0]).FutureColor] }).in(DomainColor),
	asPrinted("stubs: list(int)", "The edges that are printed with a stub.", func(h *track.Hex) value.Value {
		return value.MapList(h.Printed.Stubs, value.Int)
	}),
	asPrinted("neighbors: list(Hex)", "The hex beyond each of its six edges, or none where track may not cross.",
		func(h *track.Hex) value.Value { return value.MapList(h.Neighbor[:], value.Hex.Of) }),
	ask("Hex.distance(other: Hex): int", "How many hexes away another is, counted straight across the map, whatever lies between.",
		func(w *World, a []value.Value) value.Value {
			return value.Int(w.Title.Grid.Distance(Index(a[0]), Index(a[1])))
		}).yielding(),
	onHex("color: string", "The colour of what lies on it.",
		func(t *track.Tile) value.Value { return colorNames[t.Color] }).in(DomainColor),
	onHex("next_color: string", "The colour that follows that one, or empty.", func(t *track.Tile) value.Value {
		if t.Color >= track.Gray {
			return emptyString
		}
		return colorNames[t.Color+1]
	}).in(DomainColor),
	onHex("label: string", "The label of what lies on it. Several are joined by '+'.", labelOf).in(DomainLabel),
	onHex("has_track: bool", "Whether it has any track.", func(t *track.Tile) value.Value { return value.Bool(len(t.Pieces) > 0) }),
	onHex("city_count: int", "How many cities it has.", func(t *track.Tile) value.Value { return value.Int(t.Count(track.City)) }),
	onHex("town_count: int", "How many towns it has.", func(t *track.Tile) value.Value { return value.Int(t.Count(track.Town)) }),
	onHex("terrain_cost: int", "What it costs to replace what lies on it.", func(t *track.Tile) value.Value {
		cost := 0
		for _, terrain := range t.Terrain {
			cost += terrain.Cost
		}
		return value.Int(cost)
	}),
	onHex("terrain: list(string)", "The types of terrain that the cost is for.", func(t *track.Tile) value.Value {
		var all []string
		for _, terrain := range t.Terrain {
			all = append(all, terrain.Types...)
		}
		return words(all)
	}).in(DomainTerrain),
	ask("Hex.icons: list(string)", "The icons of what lies on it, and its lasting printed ones.",
		func(w *World, a []value.Value) value.Value {
			printed, laid := w.Title.Grid.Hexes[Index(a[0])].Printed, w.face(a[0]).Tile
			list := w.newList()
			for _, icon := range laid.Icons {
				list.Add(value.String(icon.Name))
			}
			for _, icon := range printed.Icons {
				if icon.Sticky && laid != printed {
					list.Add(value.String(icon.Name))
				}
			}
			return list.List()
		}).in(DomainIcon),
	ask("Hex.tile: Tile", "The tile laid on it, or none while it is as printed.", func(w *World, a []value.Value) value.Value {
		if laid := w.State.Laid[Index(a[0])]; laid.Design != value.None {
			return component.TileRef(int(laid.Design), int(laid.Copy))
		}
		return value.Tile.Of(value.None)
	}),
	ask("Hex.exits: list(int)", "The edges that its track uses.",
		func(w *World, a []value.Value) value.Value { return edgeList(w.face(a[0]).Exits) }),
	ask("Hex.stops: list(Stop)", "Its stops.", func(w *World, a []value.Value) value.Value { return w.stopsOf(Index(a[0]), false) }),
	ask("Hex.cities: list(Stop)", "Its cities.", func(w *World, a []value.Value) value.Value { return w.stopsOf(Index(a[0]), true) }),
	fixed("designs: list(Tile)", "Copy 0 of each design in the game.",
		func(t *component.Title, _ int) value.Value { return span(value.Tile, 0, len(t.Designs)) }),
	ask("tiles: list(Tile)", "The next copy of each design in the game, whether or not one is left.",
		func(w *World, _ []value.Value) value.Value {
			list := w.newList()
			for design := range w.State.Supply {
				list.Add(w.nextCopy(design))
			}
			return list.List()
		}),
	ask("Tile.available: bool", "Whether this copy is in the supply.", func(w *World, a []value.Value) value.Value {
		design, number := component.SplitTile(Index(a[0]))
		return value.Bool(slices.Contains(w.State.Supply[design].Left, int16(number)))
	}),
	ask("Tile.next_copy: Tile", "The copy of its design that would be laid next.", func(w *World, a []value.Value) value.Value {
		design, _ := component.SplitTile(Index(a[0]))
		return w.nextCopy(design)
	}),
	fixed("Tile.count: int", "How many copies of its design the game has, or -1 if they never run out.",
		func(t *component.Title, design int) value.Value { return value.Int(t.Designs[design].Copies) }),
	lookup("tile(name: string): Tile", "Copy 0 of a design.", component.DomainTile),
	tileField("name: string", "The name of its design.",
		func(t *track.Tile) value.Value { return value.String(t.Name) }).in(component.DomainTile),
	tileField("color: string", "Its colour.", func(t *track.Tile) value.Value { return colorNames[t.Color] }).in(DomainColor),
	tileField("label: string", "Its label. Several are joined by '+'.", labelOf).in(DomainLabel),
	tileField("city_count: int", "How many cities it has.", func(t *track.Tile) value.Value { return value.Int(t.Count(track.City)) }),
	tileField("town_count: int", "How many towns it has.", func(t *track.Tile) value.Value { return value.Int(t.Count(track.Town)) }),
	tileField("exit_count: int", "How many edges it uses.", func(t *track.Tile) value.Value {
		return value.Int(len(value.Items(edgeList(t.Face(0).Exits))))
	}),
	tileField("gauges: list(string)", "The gauge of each piece of its track.", func(t *track.Tile) value.Value {
		return value.MapList(t.Pieces, func(p track.Piece) value.Value { return gaugeNames[p.Gauge] })
	}).in(DomainGauge),
	tileField("blocks_lay: bool", "Whether an icon keeps it from ordinary lays.", func(t *track.Tile) value.Value {
		return value.Bool(slices.ContainsFunc(t.Icons, func(i track.Icon) bool { return i.BlocksLay }))
	}),
}
