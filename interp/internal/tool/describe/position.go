package describe

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Position is everything on the table, in more detail than a trace gives.
type Position struct {
	// Step is where the game waits, and Decider the player who must act. Both are empty at the end.
	Step      string `json:"step,omitempty"`
	StepSays  string `json:"step_says,omitempty"`
	Decider   string `json:"decider,omitempty"`
	EndReason string `json:"end_reason,omitempty"`
	// Seats and Charters are in title order. Charters has every company that has not closed.
	Seats    []Seat    `json:"seats"`
	Charters []Charter `json:"charters"`
	// Privates has those that have not closed.
	Privates []Owned `json:"privates"`
	// Trains has those in play: the depot's, in order, and then the others.
	Trains       []Owned       `json:"trains"`
	Laid         []Laid        `json:"laid"`
	Supply       []Stock       `json:"supply"`
	Tokens       []Token       `json:"tokens"`
	Reservations []Reservation `json:"reservations"`
	// Notes has the title's variables that have been set, such as standing bids.
	Notes []rules.Note `json:"notes"`
}

// Seat is a player. Worth is what they would score if the game ended now.
type Seat struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Cash  int    `json:"cash"`
	Worth int    `json:"worth"`
	Dummy bool   `json:"dummy,omitempty"`
	// Out says that they have left the game.
	Out bool `json:"out,omitempty"`
}

// Holder names who has something. Role is "player", "company", "private" or "bank"; the ids of
// that last role are "bank", "pool", "IPO" and "depot".
type Holder struct {
	Role string `json:"role"`
	ID   string `json:"id"`
}

// Charter is a company.
type Charter struct {
	ID        string `json:"id"`
	Cash      int    `json:"cash"`
	President string `json:"president,omitempty"`
	// Cell is where its marker is, and Arrival is lower the longer it has been there.
	Cell         string        `json:"cell,omitempty"`
	Price        int           `json:"price"`
	Arrival      int           `json:"arrival"`
	Certificates []Certificate `json:"certificates"`
	// Tokens has the prices of those that it has yet to place.
	Tokens []int `json:"tokens"`
}

// Certificate is a part of a company.
type Certificate struct {
	ID       string `json:"id"`
	Percent  int    `json:"percent"`
	Holder   Holder `json:"holder"`
	Reserved bool   `json:"reserved,omitempty"`
}

// Owned is a private or a train. A train's Name is that of the side that is up.
type Owned struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Holder Holder `json:"holder"`
}

// Laid is a tile on the map. ID is that of the copy.
type Laid struct {
	Hex      string `json:"hex"`
	Tile     string `json:"tile"`
	ID       string `json:"id"`
	Rotation int    `json:"rotation"`
}

// Stock is how many copies of a tile are off the map, or -1 if it never runs out.
type Stock struct {
	Tile string `json:"tile"`
	Left int    `json:"left"`
}

// Token is a token on the map. Stop is a place in the Stops of what lies on the hex. An extra
// token sits beside the city's slots. One whose company is "bank" only blocks.
type Token struct {
	Company string `json:"company"`
	Hex     string `json:"hex"`
	Stop    int    `json:"stop"`
	Slot    int    `json:"slot"`
	Extra   bool   `json:"extra,omitempty"`
}

// Reservation keeps a slot. A Stop of -1 is any city of the hex.
type Reservation struct {
	For  string `json:"for"`
	Hex  string `json:"hex"`
	Stop int    `json:"stop"`
}

type observer struct {
	game  *play.Game
	rules *rules.Runtime
	world *builtin.World
}

// Observe describes a game's position.
func Observe(g *play.Game) (p Position, err error) {
	o := observer{g, &g.Rules, g.World}
	p = Position{EndReason: g.World.State.Ended, Charters: []Charter{}, Privates: []Owned{}, Trains: o.trains(), Notes: g.Rules.Notes()}
	o.board(&p)
	for i, e := range g.World.State.Entities {
		if g.World.Title.Companies.Has(i) && !e.Closed {
			p.Charters = append(p.Charters, o.charter(i))
		} else if g.World.Title.Privates.Has(i) && !e.Closed {
			p.Privates = append(p.Privates, Owned{g.World.ID(i), g.World.Title.Entities[i].Name, o.holder(e.Owner)})
		}
	}
	err = g.Inspect(func() {
		for i := g.World.Title.Players.From; i < g.World.Title.Players.To; i++ {
			p.Seats = append(p.Seats, Seat{g.World.ID(i), g.World.Name(i), g.World.State.Entities[i].Cash, value.AsInt(g.Rules.Consult(g.Rules.Book.Points.Worth, value.Entity.Of(i))),
				i >= component.FirstPlayer+g.World.Title.People, g.World.State.Entities[i].Closed})
		}
		if !g.Over() {
			p.Step, p.StepSays = g.WaitingStep().Name, g.WaitingStep().Says
			p.Decider = o.holder(int16(value.Index(g.Rules.Consult(g.Rules.Book.Points.Decider, value.Entity.Of(g.Acting()))))).ID
		}
	})
	return p, err
}

func (o observer) holder(entity int16) Holder {
	if entity == value.None {
		return Holder{}
	}
	return Holder{o.world.Title.Entities[entity].Role.String(), o.world.ID(int(entity))}
}

func (o observer) charter(company int) Charter {
	s, e := &o.world.State.Charters[company-o.world.Title.Companies.From], o.world.State.Entities[company]
	c := Charter{ID: o.world.ID(company), Cash: e.Cash, President: o.holder(e.Owner).ID, Arrival: int(s.Arrival), Tokens: []int{},
		Certificates: each(s.All(), func(cert state.Certificate) Certificate {
			return Certificate{o.world.Describe(component.CertificateRef(company, int(cert.Number))), int(cert.Percent), o.holder(cert.Holder), cert.Reserved}
		})}
	if s.Cell != value.None {
		c.Cell, c.Price = o.world.Title.Cells[s.Cell].ID(), o.world.Title.Cells[s.Cell].Price
	}
	for _, t := range o.world.State.Board.Tokens {
		if int(t.Company) == company && t.Hex == value.None {
			c.Tokens = append(c.Tokens, int(t.Price))
		}
	}
	return c
}

func (o observer) trains() []Owned {
	var cards []int
	for i, t := range o.world.State.Trains {
		if t.Owner != value.None {
			cards = append(cards, i)
		}
	}
	slices.SortStableFunc(cards, func(a, b int) int {
		x, y := o.world.State.Trains[a], o.world.State.Trains[b]
		if x.Arrival != y.Arrival {
			return int(x.Arrival - y.Arrival)
		}
		return int(x.Card - y.Card)
	})
	return each(cards, func(i int) Owned {
		return Owned{o.world.Describe(value.Train.Of(i)), o.world.Title.Types[o.world.State.Trains[i].Side].Name, o.holder(o.world.State.Trains[i].Owner)}
	})
}

func (o observer) board(p *Position) {
	board, hexes := o.world.State.Board, o.world.Title.Grid.Hexes
	p.Laid, p.Supply, p.Tokens = []Laid{}, []Stock{}, []Token{}
	for hex, laid := range o.world.State.Laid {
		if laid.Design != value.None {
			p.Laid = append(p.Laid, Laid{hexes[hex].ID, board.Layout.On(hex).Tile.Name, o.world.Describe(component.TileRef(int(laid.Design), int(laid.Copy))), board.Layout.On(hex).Rotation})
		}
	}
	for i, d := range o.world.Title.Designs {
		if p.Supply = append(p.Supply, Stock{d.Name, len(o.world.State.Supply[i].Left)}); d.Copies == component.Unlimited {
			p.Supply[i].Left = -1
		}
	}
	for _, t := range board.Tokens {
		if t.Hex != value.None {
			p.Tokens = append(p.Tokens, Token{o.holder(t.Company).ID, hexes[t.Hex].ID, int(t.Stop), int(t.Slot), t.Extra})
		}
	}
	p.Reservations = each(board.Reservations, func(r state.Reservation) Reservation { return Reservation{o.world.ID(r.By), hexes[r.Hex].ID, r.Stop} })
}

// Node is a stop on the map, with the track that leads from it to each next one.
type Node struct {
	// ID names it as a route's `nodes` do, and City, if it is one, as `place_token` does.
	ID   string `json:"id"`
	City string `json:"city,omitempty"`
	Hex  string `json:"hex"`
	// Stop is its place in the Stops of what lies on the hex.
	Stop int   `json:"stop"`
	Legs []Leg `json:"legs"`
}

// Leg leads to another stop. Connection is its form in a route's `connections`.
type Leg struct {
	To         string   `json:"to"`
	Connection []string `json:"connection"`
}

// Network lists every stop on the map.
func Network(g *play.Game) (all []Node) {
	for hex, face := range g.World.State.Board.Layout.All {
		for i, stop := range face.Tile.Stops {
			place := track.Place{Hex: hex, Stop: i}
			j := Node{ID: g.World.Describe(builtin.StopRef(place)), Hex: g.World.Title.Grid.Hexes[hex].ID, Stop: i, Legs: []Leg{}}
			if stop.Kind == track.City {
				j.City = g.World.CityID(place)
			}
			for _, leg := range codec.Map(g.World).LegsFrom(place) {
				j.Legs = append(j.Legs, Leg{g.World.Describe(builtin.StopRef(leg.To)), codec.Connection(g.World, &leg)})
			}
			all = append(all, j)
		}
	}
	return all
}
