// Package component resolves a Spec's components: it parses track and the market, turns every name
// into an index, and reports what does not fit together. A Title is immutable.
package component

import (
	"cmp"
	"maps"
	"strconv"
	"strings"
	"sync"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Limits on a title's components.
const (
	MaxHexes           = 2000
	MaxDesigns         = 512
	MaxEntities        = 500
	MaxCertificates    = 48 // of one company at once
	CertificateNumbers = 256
	MaxCells           = 2000
	MaxTrainTypes      = 100
	maxDummies         = 4
)

// Unlimited is the count of a tile or a train that never runs out.
const Unlimited = -1

// The entities that every game has. Players follow, then companies, then privates.
const (
	Bank = iota
	Pool
	IPO
	Depot
	FirstPlayer
)

// Role is what sort of thing an entity is.
type Role uint8

// The roles. The bank's role covers the pool, the IPO and the depot.
const (
	RoleBank Role = iota
	RolePlayer
	RoleCompany
	RolePrivate
)

// RoleNames gives the name of each Role.
var RoleNames = []string{"bank", "player", "company", "private"}

func (r Role) String() string { return RoleNames[r] }

// Span is a range of indexes.
type Span struct{ From, To int }

// Has reports whether an index is in the range.
func (s Span) Has(i int) bool { return i >= s.From && i < s.To }

// Len is the number of indexes in the range.
func (s Span) Len() int { return s.To - s.From }

// Title is the components of one title, for one player count and set of options.
type Title struct {
	Options  []string // those in force
	Currency string
	// FirstRelease says that its games are played under the rules of the first release.
	FirstRelease bool

	BankCash, StartingCash, CertificateLimit int
	// UnlimitedBank says that the bank never breaks. Its cash starts at 0, and so is minus all the money in play.
	UnlimitedBank bool

	Entities                     []Entity
	Players, Companies, Privates Span
	// People is how many of the Players are not dummies. They come first.
	People int

	Grid    *track.Grid
	Hexes   []Hex
	Designs []Design
	Cells   []Cell
	Rows    int
	Marks   []Mark
	Types   []TrainType
	Phases  []Phase

	names map[string]map[string]value.Value // by domain, then name
}

// Entity is anything that can own or be owned, or take a turn.
type Entity struct {
	ID, Name, Kind string
	Role           Role
	RecordedAs     string
	Says           string
	Color          string
	Value, Income  int
	Tokens         []int
	Shares         []int
	Share          int    // the percentage of one share
	Reserved       uint64 // a bit for each certificate
	Home           int    // a hex, or value.None
	// Reserves lists where a slot is kept for it. A Stop of -1 is the hex as a whole.
	Reserves []track.Place
	Cell     int // or value.None
	Data     *def.Node
}

// Hex is what a hex has besides its geometry.
type Hex struct {
	// Groups is the groups of its first printed stop, boxed once for `Stop.groups`.
	Groups  *value.List
	Name    string
	Printed string // the id of its printed tile in records
	Data    *def.Node
}

// Design is a tile in the supply.
type Design struct {
	*track.Tile
	Copies int // or Unlimited
	Data   *def.Node
}

// Cell is one place on the stock market.
type Cell struct {
	Price, Row, Column    int
	Marks                 []string
	At                    int // its offset in the text of its row
	Left, Right, Up, Down int // or value.None
}

// ID is the cell as records name it.
func (c Cell) ID() string {
	return strconv.Itoa(c.Price) + "," + strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Column)
}

// TrainType is one side of a type of train card. The fields after Sides are those of the card.
type TrainType struct {
	Name       string
	Price      int
	Gauge      track.Gauge
	Multiplier int
	Distance   route.Distance
	Data       []*def.Node // its own, then the card's

	Card        int // the side that starts face up
	Sides       []int
	Copies      int // or Unlimited
	AvailableIn int // a phase, or value.None
	RustsOn     []int
	ObsoleteOn  []int
	TradeIn     map[int]int
}

// Phase is one phase of the game.
type Phase struct {
	Name            string
	On              []int
	TrainLimits     []TrainLimit
	Colors          []track.Color
	OperatingRounds int
	Data            *def.Node
}

// Money writes an amount in the title's currency.
func (t *Title) Money(amount int) string {
	digits, negative := strings.CutPrefix(strconv.Itoa(amount), "-") // the least number cannot be negated
	if negative {
		return "-" + strings.Replace(t.Currency, "#", digits, 1)
	}
	return strings.Replace(t.Currency, "#", digits, 1)
}

// builder resolves one Spec.
type builder struct {
	*Title
	spec    *def.Spec
	cache   *Cache
	report  *diag.Report
	pos     diag.Pos
	players int
	// unreadable lists the hexes whose track has a mistake, so that nothing more is said about them.
	unreadable []int
}

// Cache holds the parsed track that the Titles of one Definition share. The zero value is ready for use.
type Cache struct{ tiles sync.Map }

// Resolve builds a Title. Mistakes go to the report, and pos is where the title is declared.
func (c *Cache) Resolve(spec *def.Spec, players int, options []string, pos diag.Pos, report *diag.Report) *Title {
	return c.Unseated(spec, options, pos, report).Seat(players, report)
}

// Unseated is the part of a Title that is the same for any number of players.
type Unseated struct{ from builder }

// Unseated is the first half of Resolve.
func (c *Cache) Unseated(spec *def.Spec, options []string, pos diag.Pos, report *diag.Report) Unseated {
	t := &Title{Options: options, FirstRelease: spec.FirstRelease, names: map[string]map[string]value.Value{}}
	b := builder{Title: t, cache: c, spec: spec, report: report, pos: pos}
	if b.withinLimits() {
		b.market()
		b.hexes()
		b.designs()
		b.trains()
	}
	return Unseated{b}
}

// Seat is the second half of Resolve.
func (u Unseated) Seat(players int, report *diag.Report) *Title {
	b, t := u.from, *u.from.Title
	b.Title, b.players, b.report, t.names = &t, players, report, maps.Clone(t.names) // entities have domains of their own
	if t.Grid != nil {
		b.setup()
		b.entities()
	}
	return &t
}

func (b *builder) withinLimits() bool {
	before := b.report.Count()
	for _, c := range []struct {
		what        string
		n, min, max int
	}{
		{"hexes", len(b.spec.Hexes), 1, MaxHexes},
		{"tiles in the supply", len(b.spec.Supply), 0, MaxDesigns},
		{"companies and privates", len(b.spec.Companies) + len(b.spec.Privates), 1, MaxEntities},
		{"dummy players", len(b.spec.Setup.DummyPlayers), 0, maxDummies},
		{"trains", len(b.spec.Trains), 1, MaxTrainTypes},
		{"phases", len(b.spec.Phases), 1, MaxTrainTypes},
	} {
		if c.n < c.min {
			b.report.Add(b.pos, "missing", "the title has no %s", c.what)
		} else if c.n > c.max {
			b.report.Add(b.pos, "limit", "the title has %d %s; the limit is %d", c.n, c.what, c.max)
		}
	}
	return b.report.Count() == before
}

func (b *builder) setup() {
	s := b.spec.Setup
	b.UnlimitedBank = s.Bank != nil && s.Bank.Kind == def.String
	if !b.UnlimitedBank {
		b.BankCash = b.byPlayers("bank", s.Bank)
	}
	b.StartingCash = b.byPlayers("cash", s.Cash)
	b.CertificateLimit = b.byPlayers("certificate_limit", s.CertificateLimit)
	b.Currency = cmp.Or(s.Currency, "$#")
	if s.Layout == "" {
		b.report.Add(b.pos, "missing", "setup needs `layout`: \"flat\" or \"pointy\"")
	}
}

func (b *builder) byPlayers(key string, n *def.Node) int {
	if n == nil {
		b.report.Add(b.pos, "missing", "setup needs `%s`", key)
		return 0
	}
	if n.Kind == def.Int {
		return n.AsInt()
	}
	figure := n.Get(strconv.Itoa(b.players))
	if figure == nil {
		b.report.Add(n.Pos, "missing", "%s has no figure for %d players", key, b.players)
	}
	return figure.AsInt()
}

func count(n *def.Node, unlimited int) int {
	if n.Kind == def.Int {
		return n.AsInt()
	}
	return unlimited
}
