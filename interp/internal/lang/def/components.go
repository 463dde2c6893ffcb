package def

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// Spec is a title's tables for one player count and set of options. Each table is sorted by
// `order`, then layer, then key. The schema documents the fields.
type Spec struct {
	// FirstRelease says that its games are played under the rules of the first release.
	FirstRelease bool

	Setup      Setup
	Marks      []Mark
	Hexes      []Hex
	Empty      []string // the coordinates that are said to be no part of the map
	Tiles      []Tile
	Spare      []string // the names of the standard tiles that are not in the supply, and so in no table
	Supply     []Field
	Trains     []Train
	Phases     []Phase
	Privates   []Private
	Companies  []Company
	Constants  []Constant
	Variables  []Variable
	Points     []Function
	Helpers    []Function
	Hooks      []Function
	Events     []Function
	Values     []Value
	Checks     []Check
	Exceptions []Exception
	Triggers   []Trigger
	Moves      []Move
	Spellings  []Spelling
	Displays   []Display
	Invariants []Invariant
	Advice     []Advice
	Pieces     []Piece
	Steps      []Step
	Rounds     []Round
	Routes     []RouteRule
	Bonuses    []Bonus
	Options    []Option

	// All has every entry of every table, as it was written.
	All []Written
	// Choices has the options and variants as they were written, whether or not they are in force.
	Choices []Written
	// Changes lists what layers have replaced or amended, in order.
	Changes []Change
	Waivers []Waiver
	// Applied names the layers in force, in order.
	Applied []string

	written map[string]map[string]entry
}

// Change is one entry under `replace` or `amend`.
type Change struct {
	Written
	Verb string
	Old  *Node
}

// Written is an entry of a table, with the last layer to touch it.
type Written struct {
	Field
	Table, Layer string
}

// Entry is what every entry of a table has.
type Entry struct {
	Key   string
	Pos   diag.Pos
	Layer string
	Says  string `cue:"says"`
}

// ID returns the entry's key.
func (e Entry) ID() string { return e.Key }

// Option is schema.#Option, without its layer.
type Option struct {
	Entry
	Players  []int       `cue:"players"`
	Excludes []diag.Text `cue:"excludes"`
	OnImport bool        `cue:"on_import"`
}

// Suits reports whether the option can be chosen at a player count.
func (o Option) Suits(players int) bool { return suits(o.Players, players) }

func suits(counts []int, players int) bool {
	return len(counts) == 0 || slices.Contains(counts, players)
}

// Variant is schema.#Variant, without its layer.
type Variant struct {
	Players []int       `cue:"players"`
	Needs   []diag.Text `cue:"needs"`
}

// Setup is schema.#Setup.
type Setup struct {
	Bank             *Node         `cue:"bank"`
	Cash             *Node         `cue:"cash"`
	CertificateLimit *Node         `cue:"certificate_limit"`
	Currency         string        `cue:"currency"`
	Layout           string        `cue:"layout"`
	Letters          string        `cue:"letters"`
	Market           []diag.Text   `cue:"market"`
	DummyPlayers     []DummyPlayer `cue:"dummy_players"`
	FirstRound       diag.Text     `cue:"first_round"`
}

// DummyPlayer is an entry of `dummy_players`.
type DummyPlayer struct {
	ID   string `cue:"id"`
	Name string `cue:"name"`
}

// Mark is schema.#Mark.
type Mark struct {
	Entry
	Letter diag.Text `cue:"letter"`
	Color  string    `cue:"color"`
}

// Hex is schema.#Hex.
type Hex struct {
	Entry
	Name    string    `cue:"name"`
	Color   string    `cue:"color"`
	Track   diag.Text `cue:"track"`
	Printed string    `cue:"printed"`
	Data    *Node     `cue:"data"`
}

// Tile is schema.#Tile.
type Tile struct {
	Entry
	Color string    `cue:"color"`
	Track diag.Text `cue:"track"`
	Data  *Node     `cue:"data"`
}

// Train is schema.#Train.
type Train struct {
	Entry
	Side
	Count       *Node       `cue:"count"`
	AvailableIn diag.Text   `cue:"available_in"`
	RustsOn     []diag.Text `cue:"rusts_on"`
	ObsoleteOn  []diag.Text `cue:"obsolete_on"`
	TradeIn     *Node       `cue:"trade_in"`
	Sides       *Node       `cue:"sides"`
}

// Side is schema.#Side.
type Side struct {
	Price      int    `cue:"price"`
	Distance   *Node  `cue:"distance"`
	Counts     string `cue:"counts"`
	Gauge      string `cue:"gauge"`
	Multiplier int    `cue:"multiplier"`
	Data       *Node  `cue:"data"`
}

// Phase is schema.#Phase.
type Phase struct {
	Entry
	On              []diag.Text `cue:"on"`
	TrainLimit      *Node       `cue:"train_limit"`
	Tiles           []string    `cue:"tiles"`
	OperatingRounds int         `cue:"operating_rounds"`
	Data            *Node       `cue:"data"`
}

// Private is schema.#Private.
type Private struct {
	Entry
	Name       string      `cue:"name"`
	Kind       string      `cue:"kind"`
	Value      int         `cue:"value"`
	Income     int         `cue:"income"`
	Reserves   []diag.Text `cue:"reserves"`
	RecordedAs string      `cue:"recorded_as"`
	Data       *Node       `cue:"data"`
}

// Company is schema.#Company.
type Company struct {
	Entry
	Name       string    `cue:"name"`
	Kind       string    `cue:"kind"`
	Color      string    `cue:"color"`
	Tokens     []int     `cue:"tokens"`
	Home       diag.Text `cue:"home"`
	Shares     *Node     `cue:"shares"`
	Share      int       `cue:"share"`
	Reserved   []*Node   `cue:"reserved"`
	Cell       diag.Text `cue:"cell"`
	RecordedAs string    `cue:"recorded_as"`
	Data       *Node     `cue:"data"`
}

// Piece is schema.#Piece.
type Piece struct {
	Entry
	Count int         `cue:"count"`
	Shape string      `cue:"shape"`
	Label string      `cue:"label"`
	Kinds []diag.Text `cue:"kinds"`
}
