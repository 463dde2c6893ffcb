package interp

import "github.com/trestle18xx/trestle/interp/internal/tool/describe"

// The parts of a title, as plain data.
type (
	// Components is what is in a title's box, for one Setup.
	Components = describe.Components
	// Hex is a hex of the map.
	Hex = describe.Hex
	// Tile is a tile design or a printed hex.
	Tile = describe.Tile
	// Stop is a city, town or off-board area of a Tile.
	Stop = describe.Stop
	// Revenue is one of a Stop's values.
	Revenue = describe.Revenue
	// Terrain is a cost of replacing a Tile.
	Terrain = describe.Terrain
	// Border is a marked edge of a Tile.
	Border = describe.Border
	// Icon is a marker on a Tile.
	Icon = describe.Icon
	// Path is a piece of track of a Tile.
	Path = describe.Path
	// End is one end of a Path.
	End = describe.End
	// Design is a Tile in the supply.
	Design = describe.Design
	// Cell is one place on the stock market.
	Cell = describe.Cell
	// Datum is a component's own value for a constant.
	Datum = describe.Datum
	// Entry is one entry of a title's tables, after all its layers have been applied.
	Entry = describe.Entry
	// Field is a field of an Entry.
	Field = describe.Field
)

// The parts of a game, as plain data.
type (
	// Position is everything on the table, in more detail than a [State].
	Position = describe.Position
	// Charter is a company in a Position.
	Charter = describe.Charter
	// Laid is a tile on the map.
	Laid = describe.Laid
	// Token is a token on the map.
	Token = describe.Token
	// Node is a stop on the map, with the track that leads from it to each next one.
	Node = describe.Node
)

// Components lists the title's map, tiles, market, trains, phases, companies and privates.
func (t *Title) Components() Components { return describe.Describe(t.book.Title, t.spec) }

// Entries lists every component and rule that is in force, with the layer that it came from.
func (t *Title) Entries() []Entry { return describe.Entries(t.spec) }

// Position describes everything on the table.
func (g *Game) Position() (Position, error) { return describe.Observe(g.play) }

// Network lists the stops of the map as it stands, from which routes can be put together.
func (g *Game) Network() []Node { return describe.Network(g.play) }
