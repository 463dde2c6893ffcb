package interp

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Components is what is in a title's box, for one player count and set of options.
type Components struct {
	// Currency is how an amount is written, with # for the number.
	Currency string `json:"currency"`
	// Bank is the cash in the box, and StartingCash is what each player is given.
	Bank             int `json:"bank"`
	StartingCash     int `json:"starting_cash"`
	CertificateLimit int `json:"certificate_limit"`
	// UnlimitedBank says that the bank never breaks. Bank is then 0.
	UnlimitedBank bool `json:"unlimited_bank,omitempty"`
	// Pointy says that the hexes have a corner at the top, and not a side.
	Pointy bool `json:"pointy"`
	// LetteredRows says that the letters of a coordinate name its row, and not its column.
	LetteredRows bool     `json:"lettered_rows"`
	Hexes        []Hex    `json:"hexes"`
	Tiles        []Design `json:"tiles"`
	Market       []Cell   `json:"market"`
	// Marks are those that the market's cells can have. A cell takes the colour of the first that it has.
	Marks     []Mark    `json:"marks"`
	Trains    []Train   `json:"trains"`
	Phases    []Phase   `json:"phases"`
	Companies []Company `json:"companies"`
	Privates  []Private `json:"privates"`
}

// Money writes an amount in the title's currency.
func (c *Components) Money(amount int) string {
	return (&component.Title{Currency: c.Currency}).Money(amount)
}

// Hex is a hex of the map, as it is printed. X rises to the right and Y downwards; neighbours in a row of a pointy
// map, or in a column of a flat one, are 2 apart. Edge 0 is the south-west of a pointy hex and the
// south of a flat one, and the others follow clockwise.
type Hex struct {
	ID      string  `json:"id"`
	Name    string  `json:"name,omitempty"`
	X       int     `json:"x"`
	Y       int     `json:"y"`
	Printed Tile    `json:"printed"`
	Data    []Datum `json:"data"`
}

// Design is a tile in the supply.
type Design struct {
	Tile
	// Count is the number of copies, or -1 if it never runs out.
	Count int `json:"count"`
	// Upgrades names the tiles that can replace it under the family's usual rules.
	Upgrades []string `json:"upgrades"`
	Data     []Datum  `json:"data"`
}

// Cell is one place on the stock market. Marks are the names that the title gives it, such as "par".
type Cell struct {
	ID     string   `json:"id"`
	Price  int      `json:"price"`
	Row    int      `json:"row"`
	Column int      `json:"column"`
	Marks  []string `json:"marks"`
}

// Mark is something that market cells are marked with. Says is what it means, and Color is as CSS writes it.
type Mark struct {
	Name   string `json:"name"`
	Letter string `json:"letter"`
	Says   string `json:"says"`
	Color  string `json:"color,omitempty"`
}

// Train is one side of a type of train card. The fields after Card are those of the card.
type Train struct {
	Name  string `json:"name"`
	Price int    `json:"price"`
	// Distance says in words how far it runs.
	Distance string `json:"distance"`
	Gauge    string `json:"gauge"`
	// Card names the card's first side.
	Card string `json:"card"`
	// Count is the number of copies, or -1 if it never runs out.
	Count int `json:"count"`
	// AvailableIn names a phase. RustsOn and ObsoleteOn name the trains whose purchase has that effect.
	AvailableIn string    `json:"available_in,omitempty"`
	RustsOn     []string  `json:"rusts_on"`
	ObsoleteOn  []string  `json:"obsolete_on"`
	TradeIns    []TradeIn `json:"trade_ins"`
	Data        []Datum   `json:"data"`
}

// TradeIn is what comes off a price for a train handed in.
type TradeIn struct {
	Train    string `json:"train"`
	Discount int    `json:"discount"`
}

// Phase is one phase of the game. On names the trains whose purchase starts it, and Colors the tiles that it allows.
type Phase struct {
	Name            string       `json:"name"`
	On              []string     `json:"on"`
	TrainLimits     []TrainLimit `json:"train_limits"`
	Colors          []string     `json:"colors"`
	OperatingRounds int          `json:"operating_rounds"`
	Data            []Datum      `json:"data"`
}

// TrainLimit is the limit for a kind of company, or with no kind, for all.
type TrainLimit struct {
	Kind  string `json:"kind,omitempty"`
	Limit int    `json:"limit"`
}

// Company is a corporation or a minor. Tokens has the price of each token, Shares the percentage of each
// certificate, Share that of one share, and Home the id of a hex.
type Company struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Kind   string  `json:"kind"`
	Color  string  `json:"color,omitempty"`
	Tokens []int   `json:"tokens"`
	Shares []int   `json:"shares"`
	Share  int     `json:"share"`
	Home   string  `json:"home,omitempty"`
	Data   []Datum `json:"data"`
}

// Private is a private company. Value is its face value, and Income is what it pays its owner.
type Private struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Kind   string  `json:"kind,omitempty"`
	Value  int     `json:"value"`
	Income int     `json:"income"`
	Data   []Datum `json:"data"`
	// Says is what it does besides paying its income.
	Says string `json:"says,omitempty"`
}

// Datum is a component's own value for one of the title's constants. Says is the constant's description.
type Datum struct {
	Name  string `json:"name"`
	Says  string `json:"says"`
	Value string `json:"value"`
	// Hexes has the hexes that the value names.
	Hexes []string `json:"hexes,omitempty"`
}

// Components lists the title's map, tiles, market, trains, phases, companies and privates.
func (t *Title) Components() Components {
	box := t.book.Title
	c := Components{
		Currency: box.Currency, Bank: box.BankCash, StartingCash: box.StartingCash, CertificateLimit: box.CertificateLimit,
		UnlimitedBank: box.UnlimitedBank,
		Pointy:        box.Grid.Pointy, LetteredRows: box.Grid.LetteredRows,
		Trains: each(box.Types, t.train), Phases: each(box.Phases, t.phase),
		Tiles: each(box.Designs, func(d component.Design) Design {
			return Design{tileOf(d.Tile), d.Copies, upgrades(box, d.Tile), t.data(d.Data)}
		}),
		Market:    each(box.Cells, func(x component.Cell) Cell { return Cell{x.ID(), x.Price, x.Row, x.Column, copyOf(x.Marks)} }),
		Marks:     each(box.Marks, func(m component.Mark) Mark { return Mark(m) }),
		Companies: each(box.Entities[box.Companies.From:box.Companies.To], t.company),
		Privates: each(box.Entities[box.Privates.From:box.Privates.To], func(e component.Entity) Private {
			return Private{e.ID, e.Name, e.Kind, e.Value, e.Income, t.data(e.Data), e.Says}
		}),
	}
	for i, h := range box.Grid.Hexes {
		c.Hexes = append(c.Hexes, Hex{h.ID, box.Hexes[i].Name, h.X, h.Y, tileOf(h.Printed), t.data(box.Hexes[i].Data)})
	}
	return c
}

func (t *Title) data(n *def.Node) []Datum {
	return each(n.Entries(), func(f def.Field) Datum {
		datum := Datum{Name: f.Key, Value: strings.ReplaceAll(f.Value.String(), `"`, "")}
		if i := slices.IndexFunc(t.spec.Constants, func(k def.Constant) bool { return k.Key == f.Key }); i >= 0 {
			datum.Says = t.spec.Constants[i].Says
			if typ := strings.ReplaceAll(t.spec.Constants[i].Type.S, "list", ""); strings.Trim(typ, "( )") == "Hex" {
				datum.Hexes = each((&def.Node{Items: []*def.Node{f.Value}}).Flattened(), func(hex *def.Node) string { return hex.Text })
			}
		}
		return datum
	})
}

func (t *Title) trainName(i int) string { return t.book.Title.Types[i].Name }

func (t *Title) train(x component.TrainType) Train {
	tradeIn := func(old int) TradeIn { return TradeIn{t.trainName(old), x.TradeIn[old]} }
	out := Train{Name: x.Name, Price: x.Price, Distance: distance(x), Gauge: x.Gauge.String(), Card: t.trainName(x.Card), Count: x.Copies,
		RustsOn: each(x.RustsOn, t.trainName), ObsoleteOn: each(x.ObsoleteOn, t.trainName), Data: t.data(x.Data[0]),
		TradeIns: each(slices.Sorted(maps.Keys(x.TradeIn)), tradeIn)}
	if x.AvailableIn != value.None {
		out.AvailableIn = t.book.Title.Phases[x.AvailableIn].Name
	}
	return out
}

func distance(t component.TrainType) string {
	count := func(n int) string {
		if n >= route.Unlimited {
			return "any"
		}
		return strconv.Itoa(n)
	}
	text := strings.Join(each(t.Distance.Allowances, func(a route.Allowance) string {
		var kinds []string
		for kind, name := range [...]string{track.City: "cities", track.Town: "towns", track.Offboard: "off-boards"} {
			if a.Kinds>>kind&1 != 0 {
				kinds = append(kinds, name)
			}
		}
		if len(kinds) == len(track.StopKindNames) {
			kinds = []string{"stops"}
		}
		words := count(a.Visit) + " " + strings.Join(kinds, "/")
		if a.Pay < a.Visit {
			words += fmt.Sprintf(" (%d paid)", a.Pay)
		}
		if a.Multiplier > 1 {
			words += fmt.Sprintf(" (times %d)", a.Multiplier)
		}
		return words
	}), " + ")
	if t.Distance.Hexes < route.Unlimited {
		text = count(t.Distance.Hexes) + " hexes"
	}
	if t.Multiplier > 1 {
		text += fmt.Sprintf(", times %d", t.Multiplier)
	}
	return text
}

func (t *Title) phase(p component.Phase) Phase {
	return Phase{p.Name, each(p.On, t.trainName),
		each(p.TrainLimits, func(l component.TrainLimit) TrainLimit { return TrainLimit(l) }),
		each(p.Colors, track.Color.String), p.OperatingRounds, t.data(p.Data)}
}

func (t *Title) company(e component.Entity) Company {
	c := Company{ID: e.ID, Name: e.Name, Kind: e.Kind, Color: e.Color, Tokens: copyOf(e.Tokens), Shares: copyOf(e.Shares),
		Share: e.Share, Data: t.data(e.Data)}
	if e.Home != value.None {
		c.Home = t.book.Title.Grid.Hexes[e.Home].ID
	}
	return c
}
