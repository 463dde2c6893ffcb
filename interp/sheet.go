package interp

import "github.com/trestle18xx/trestle/interp/internal/sheet"

// The parts of a title, as plain data.
type (
	// Components is what is in a title's box, for one Setup.
	Components = sheet.Components
	// Hex is a hex of the map.
	Hex = sheet.Hex
	// Tile is a tile design or a printed hex.
	Tile = sheet.Tile
	// Stop is a city, town or off-board area of a Tile.
	Stop = sheet.Stop
	// Revenue is one of a Stop's values.
	Revenue = sheet.Revenue
	// Terrain is a cost of replacing a Tile.
	Terrain = sheet.Terrain
	// Border is a marked edge of a Tile.
	Border = sheet.Border
	// Icon is a marker on a Tile.
	Icon = sheet.Icon
	// Path is a piece of track of a Tile.
	Path = sheet.Path
	// End is one end of a Path.
	End = sheet.End
	// Design is a Tile in the supply.
	Design = sheet.Design
	// Cell is one place on the stock market.
	Cell = sheet.Cell
	// Datum is a component's own value for a constant.
	Datum = sheet.Datum
	// Entry is one entry of a title's tables, after all its layers have been applied.
	Entry = sheet.Entry
	// Field is a field of an Entry.
	Field = sheet.Field
)

// The parts of a game, as plain data.
type (
	// Position is everything on the table, in more detail than a [State].
	Position = sheet.Position
	// Charter is a company in a Position.
	Charter = sheet.Charter
	// Laid is a tile on the map.
	Laid = sheet.Laid
	// Token is a token on the map.
	Token = sheet.Token
	// Node is a stop on the map, with the track that leads from it to each next one.
	Node = sheet.Node
)

// Components lists the title's map, tiles, market, trains, phases, companies and privates.
func (t *Title) Components() Components { return sheet.Describe(t.book.Title, t.spec) }

// Entries lists every component and rule that is in force, with the layer that it came from.
func (t *Title) Entries() []Entry { return sheet.Entries(t.spec) }

// Position describes everything on the table.
func (g *Game) Position() (Position, error) { return sheet.Observe(g.play) }

// Network lists the stops of the map as it stands, from which routes can be put together.
func (g *Game) Network() []Node { return sheet.Network(g.play) }
