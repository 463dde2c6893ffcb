package describe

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
	Currency         string `json:"currency"`
	Bank             int    `json:"bank"`
	StartingCash     int    `json:"starting_cash"`
	CertificateLimit int    `json:"certificate_limit"`
	// Pointy says that the hexes have a corner at the top, and not a side.
	Pointy    bool      `json:"pointy"`
	Hexes     []Hex     `json:"hexes"`
	Tiles     []Design  `json:"tiles"`
	Market    []Cell    `json:"market"`
	Trains    []Train   `json:"trains"`
	Phases    []Phase   `json:"phases"`
	Companies []Company `json:"companies"`
	Privates  []Private `json:"privates"`
}

// Money writes an amount in the title's currency.
func (c *Components) Money(amount int) string {
	return (&component.Title{Currency: c.Currency}).Money(amount)
}

// Hex is a hex of the map. X rises to the right and Y downwards; neighbours in a row of a pointy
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
	// Count is -1 if it never runs out.
	Count int `json:"count"`
	// Upgrades has the tiles that can replace it under the family's usual rules.
	Upgrades []string `json:"upgrades"`
	Data     []Datum  `json:"data"`
}

// Cell is one place on the stock market.
type Cell struct {
	ID     string   `json:"id"`
	Price  int      `json:"price"`
	Row    int      `json:"row"`
	Column int      `json:"column"`
	Marks  []string `json:"marks"`
}

// Train is one side of a type of train card. The fields after Card are those of the card.
type Train struct {
	Name  string `json:"name"`
	Price int    `json:"price"`
	// Distance says in words how far it runs.
	Distance string `json:"distance"`
	Gauge    string `json:"gauge"`
	Card     string `json:"card"`
	// Count is -1 if it never runs out.
	Count       int       `json:"count"`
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

// Phase is one phase of the game.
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

// Company is a corporation or a minor. Tokens are prices, and Shares percentages.
type Company struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Kind   string  `json:"kind"`
	Color  string  `json:"color,omitempty"`
	Tokens []int   `json:"tokens"`
	Shares []int   `json:"shares"`
	Home   string  `json:"home,omitempty"`
	Data   []Datum `json:"data"`
}

// Private is a private.
type Private struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Kind   string  `json:"kind,omitempty"`
	Value  int     `json:"value"`
	Income int     `json:"income"`
	Data   []Datum `json:"data"`
}

// Datum is a component's own value for a constant.
type Datum struct {
	Name  string `json:"name"`
	Says  string `json:"says"`
	Value string `json:"value"`
	// Hexes has the hexes that the value names.
	Hexes []string `json:"hexes,omitempty"`
}

type describer struct {
	*component.Title
	spec *def.Spec
}

// Describe lists a title's components.
func Describe(t *component.Title, spec *def.Spec) Components {
	d := describer{t, spec}
	c := Components{Currency: t.Currency, Bank: t.BankCash, StartingCash: t.StartingCash, CertificateLimit: t.CertificateLimit, Pointy: t.Grid.Pointy,
		Tiles: each(t.Designs, func(x component.Design) Design {
			return Design{tileOf(x.Tile), x.Copies, upgrades(t, x.Tile), d.data(x.Data)}
		}),
		Market: each(t.Cells, func(x component.Cell) Cell { return Cell{x.ID(), x.Price, x.Row, x.Column, each(x.Marks, same)} }),
		Trains: each(t.Types, d.train), Phases: each(t.Phases, d.phase),
		Companies: each(t.Entities[t.Companies.From:t.Companies.To], d.company),
		Privates: each(t.Entities[t.Privates.From:t.Privates.To], func(e component.Entity) Private {
			return Private{e.ID, e.Name, e.Kind, e.Value, e.Income, d.data(e.Data)}
		}),
	}
	for i, h := range t.Grid.Hexes {
		c.Hexes = append(c.Hexes, Hex{h.ID, t.Hexes[i].Name, h.X, h.Y, tileOf(h.Printed), d.data(t.Hexes[i].Data)})
	}
	return c
}

func (d describer) data(n *def.Node) []Datum {
	return each(n.Entries(), func(f def.Field) Datum {
		datum := Datum{Name: f.Key, Value: strings.ReplaceAll(f.Value.String(), `"`, "")}
		if i := slices.IndexFunc(d.spec.Constants, func(k def.Constant) bool { return k.Key == f.Key }); i >= 0 {
			datum.Says = d.spec.Constants[i].Says
			if typ := strings.ReplaceAll(d.spec.Constants[i].Type.S, "list", ""); strings.Trim(typ, "( )") == "Hex" {
				datum.Hexes = each((&def.Node{Items: []*def.Node{f.Value}}).Flattened(), func(hex *def.Node) string { return hex.Text })
			}
		}
		return datum
	})
}

func (d describer) typeName(i int) string { return d.Types[i].Name }

func (d describer) train(t component.TrainType) Train {
	out := Train{Name: t.Name, Price: t.Price, Distance: distance(t), Gauge: t.Gauge.String(), Card: d.typeName(t.Card), Count: t.Copies,
		RustsOn: each(t.RustsOn, d.typeName), ObsoleteOn: each(t.ObsoleteOn, d.typeName), Data: d.data(t.Data[0]),
		TradeIns: each(slices.Sorted(maps.Keys(t.TradeIn)), func(old int) TradeIn { return TradeIn{d.typeName(old), t.TradeIn[old]} })}
	if t.AvailableIn != value.None {
		out.AvailableIn = d.Phases[t.AvailableIn].Name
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

func (d describer) phase(p component.Phase) Phase {
	return Phase{p.Name, each(p.On, d.typeName),
		each(slices.Sorted(maps.Keys(p.TrainLimits)), func(kind string) TrainLimit { return TrainLimit{kind, p.TrainLimits[kind]} }),
		each(p.Colors, track.Color.String), p.OperatingRounds, d.data(p.Data)}
}

func (d describer) company(e component.Entity) Company {
	c := Company{ID: e.ID, Name: e.Name, Kind: e.Kind, Color: e.Color, Tokens: each(e.Tokens, same), Shares: each(e.Shares, same), Data: d.data(e.Data)}
	if e.Home != value.None {
		c.Home = d.Grid.Hexes[e.Home].ID
	}
	return c
}
