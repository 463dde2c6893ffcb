// Package track is the geometry of the map: tiles, hexes, upgrades and what track reaches.
//
// It knows nothing of money, companies or CEL. A Tile is a design. A Face is a tile in one
// rotation, with its track indexed by port. A Layout is a Face for each hex of a Grid.
package track

import "slices"

// Color is a tile's colour. The colours from White to Gray are in upgrade order.
type Color uint8

// The colours of tiles and printed hexes.
const (
	White Color = iota
	Yellow
	Green
	Brown
	Gray
	Red
	Blue
)

// ColorNames gives the name of each Color.
var ColorNames = []string{"white", "yellow", "green", "brown", "gray", "red", "blue"}

func (c Color) String() string { return ColorNames[c] }

// ColorNamed finds a colour by name. An unknown name gives White.
func ColorNamed(name string) Color { return Color(max(0, slices.Index(ColorNames, name))) }

// Gauge is the set of train gauges that can use a piece of track.
type Gauge uint8

// The gauges of track.
const (
	Broad Gauge = 1 << iota
	Narrow
	Dual = Broad | Narrow
)

// GaugeNames gives the name of each Gauge.
var GaugeNames = []string{"", "broad", "narrow", "dual"}

func (g Gauge) String() string { return GaugeNames[g] }

// StopKind tells cities, towns and off-board areas apart.
type StopKind uint8

// The kinds of stop.
const (
	City StopKind = iota
	Town
	Offboard
)

// StopKindNames gives the name of each StopKind.
var StopKindNames = []string{"city", "town", "offboard"}

func (k StopKind) String() string { return StopKindNames[k] }

// Limits on one tile.
const (
	MaxStops  = 8
	maxLanes  = 4
	maxPieces = 32
)

// Stop is a city, town or off-board area.
type Stop struct {
	Number    int // as records name it
	Kind      StopKind
	Slots     int
	Revenue   []Revenue
	Groups    []string
	VisitCost int
	Optional  bool   // it does not oblige a company to own a train
	Never     bool   // it does not count towards having a route
	Format    string // how its value is drawn, with %d for the number
	Hidden    bool   // its value is not drawn
	Towards   string // the edge or corner that it is drawn towards
}

// Revenue is one of a stop's values. When is a colour, "diesel", or empty for a fixed value.
type Revenue struct {
	When   string
	Amount int
	color  int // the Color that When names, or -1
}

// Value returns the stop's value under one heading.
func (s *Stop) Value(when string) (int, bool) {
	for _, r := range s.Revenue {
		if r.When == when {
			return r.Amount, true
		}
	}
	return 0, false
}

// ValueIn returns the stop's value while the given tile colours are allowed.
func (s *Stop) ValueIn(colors []Color) int {
	if len(s.Revenue) == 1 && s.Revenue[0].When == "" {
		return s.Revenue[0].Amount
	}
	for _, color := range slices.Backward(colors) {
		for i := range s.Revenue {
			if r := &s.Revenue[i]; r.color == int(color) {
				return r.Amount
			}
		}
	}
	return 0
}

// Port is one end of a piece: a lane of an edge, a stop or the junction.
type Port uint8

const (
	firstStopPort Port = 6 * maxLanes
	junctionPort       = firstStopPort + MaxStops
	// Ports is the number of ports that a hex has.
	Ports = int(junctionPort) + 1
)

func edgePort(edge, lane int) Port { return Port(edge*maxLanes + lane) }

// StopPort is the port of the tile's i-th stop.
func StopPort(i int) Port { return firstStopPort + Port(i) }

// IsEdge reports whether the port is on an edge.
func (p Port) IsEdge() bool { return p < firstStopPort }

// IsStop reports whether the port is a stop.
func (p Port) IsStop() bool { return p >= firstStopPort && p < junctionPort }

// Edge is the edge of an edge port.
func (p Port) Edge() int { return int(p) / maxLanes }

// Stop is the index of a stop port among the tile's stops.
func (p Port) Stop() int { return int(p - firstStopPort) }

// Lane is the lane of an edge port.
func (p Port) Lane() int { return int(p) % maxLanes }

// Piece is one stretch of track inside a hex.
type Piece struct {
	A, B     Port
	Gauge    Gauge
	Terminal bool // it can only begin or end a route
	Ignored  bool // it is not followed out of its stop when working out what is reached
}

// Other returns the far end of the piece.
func (p Piece) Other(end Port) Port { return p.A + p.B - end }

// Terrain is a cost of replacing a tile.
type Terrain struct {
	Cost  int
	Types []string
}

// BorderTypes lists the types of Border.
var BorderTypes = []string{"impassable", "water", "mountain", "province", "divider"}

// Border is a marked edge.
type Border struct {
	Edge  int
	Type  string
	Cost  int
	Color string
}

// Icon is a marker on a hex or tile.
type Icon struct {
	Name      string
	Sticky    bool
	BlocksLay bool
}

// Tile is a tile design or a printed hex.
type Tile struct {
	Name        string
	Color       Color
	Stops       []Stop
	Pieces      []Piece
	Labels      []string
	FutureLabel string
	FutureColor Color // White if it has no future label. An empty label is one too: its tile of that colour has none
	Terrain     []Terrain
	Borders     []Border
	Stubs       []int
	Icons       []Icon

	lanes [6]uint8
	exits Edges
	faces [6]Face
}

// Count returns how many stops of a kind the tile has.
func (t *Tile) Count(kind StopKind) (n int) {
	for i := range t.Stops {
		if t.Stops[i].Kind == kind {
			n++
		}
	}
	return n
}

// StopNumbered returns the index of the stop that records know by a number, or -1.
func (t *Tile) StopNumbered(number int) int {
	return slices.IndexFunc(t.Stops, func(s Stop) bool { return s.Number == number })
}

// Edges is a set of edges, a bit for each.
type Edges uint8

// Has reports whether an edge is in the set.
func (e Edges) Has(edge int) bool { return e>>edge&1 != 0 }

func (e Edges) rotated(by int) Edges { return (e<<by | e>>(6-by)) & 63 }
