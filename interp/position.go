package interp

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Position is everything on the table, in more detail than a [State]. Things are named by their ids in records.
type Position struct {
	// Step is where the game waits, StepSays its description, and Decider the player who must act. All are empty at the end.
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
	Trains []Owned `json:"trains"`
	// Laid has the tiles laid in play, and Supply those that are left.
	Laid         []Laid        `json:"laid"`
	Supply       []Stock       `json:"supply"`
	Tokens       []Token       `json:"tokens"`
	Reservations []Reservation `json:"reservations"`
	// AddedSlots has the slots that rules have added to cities.
	AddedSlots []AddedSlot `json:"added_slots,omitempty"`
	// PrintedMoney is what rules have brought in from outside the game.
	PrintedMoney int `json:"printed_money,omitempty"`
	// Notes has the title's variables that have been set, such as standing bids.
	Notes []Note `json:"notes"`
}

// Seat is a player in a Position. Worth is what they would score if the game ended now. A Dummy is played by the rules.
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

// Charter is a company in a Position.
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

// Certificate is a share certificate. Percent is below 0 for a short. A Reserved one is kept back from ordinary sale.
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

// AddedSlot is a slot that a city has besides its printed ones. Stop is as in a Token.
type AddedSlot struct {
	Hex  string `json:"hex"`
	Stop int    `json:"stop"`
}

// Reservation keeps a slot For a company or a private. A Stop of -1 is any city of the hex.
type Reservation struct {
	For  string `json:"for"`
	Hex  string `json:"hex"`
	Stop int    `json:"stop"`
}

// Note is a variable of the title that no longer has its initial value. Says is its description.
type Note struct {
	Name string `json:"name"`
	Says string `json:"says"`
	// Of has the components that it belongs to, as the log names them.
	Of    []string `json:"of"`
	Value string   `json:"value"`
	Pos   Pos      `json:"pos"`
}

// Floated lists the companies that have floated, as the standard packs note it.
func (p Position) Floated() (companies []string) {
	for _, n := range p.Notes {
		if n.Name == "floated" && len(n.Of) == 1 && n.Value == "true" {
			companies = append(companies, n.Of[0])
		}
	}
	return companies
}

// Position describes everything on the table.
func (g *Game) Position() (Position, error) { return g.position(play.Referee) }

func (g *Game) position(viewer play.Viewer) (Position, error) {
	w, r := g.play.World, &g.play.Rules
	p := Position{EndReason: w.State.Ended, Charters: []Charter{}, Privates: []Owned{}, Trains: g.trains(), Notes: []Note{}}
	p.PrintedMoney = w.State.Printed
	g.describeBoard(&p)
	for i, e := range w.State.Entities {
		if w.Title.Companies.Has(i) && !e.Closed {
			p.Charters = append(p.Charters, g.charter(i))
		} else if w.Title.Privates.Has(i) && !e.Closed {
			p.Privates = append(p.Privates, Owned{w.ID(i), w.Title.Entities[i].Name, g.holder(e.Owner)})
		}
	}
	err := g.play.Inspect(func() {
		for _, n := range g.play.Notes(viewer) {
			p.Notes = append(p.Notes, Note{n.Name, n.Says, each(n.Owners, w.Describe), w.Describe(n.Value), Pos(n.Pos)})
		}
		for i := w.Title.Players.From; i < w.Title.Players.To; i++ {
			e, worth := w.State.Entities[i], value.AsInt(r.Consult(r.Book.Points.Worth, value.Entity.Of(i)))
			p.Seats = append(p.Seats, Seat{w.ID(i), w.Name(i), e.Cash, worth, i >= component.FirstPlayer+w.Title.People, e.Closed})
		}
		if !g.Over() {
			p.Step, p.StepSays = g.play.WaitingStep().Name, g.play.WaitingStep().Says
			p.Decider = g.holder(int16(r.Decider(value.Entity.Of(g.play.Acting())))).ID
		}
	})
	return p, publicError(err)
}

func (g *Game) holder(entity int16) Holder {
	if entity == value.None {
		return Holder{}
	}
	return Holder{g.play.World.Title.Entities[entity].Role.String(), g.play.World.ID(int(entity))}
}

func (g *Game) charter(company int) Charter {
	w := g.play.World
	s, e := &w.State.Charters[company-w.Title.Companies.From], w.State.Entities[company]
	c := Charter{ID: w.ID(company), Cash: e.Cash, President: g.holder(e.Owner).ID, Arrival: int(s.Arrival), Tokens: []int{},
		Certificates: each(s.Certificates, func(cert state.Certificate) Certificate {
			id := w.Describe(component.CertificateRef(company, int(cert.Number)))
			return Certificate{id, int(cert.Percent), g.holder(cert.Holder), cert.Reserved}
		})}
	if s.Cell != value.None {
		c.Cell, c.Price = w.Title.Cells[s.Cell].ID(), w.Title.Cells[s.Cell].Price
	}
	for _, t := range w.State.Board.Tokens {
		if int(t.Company) == company && t.Hex == value.None {
			c.Tokens = append(c.Tokens, int(t.Price))
		}
	}
	return c
}

func (g *Game) trains() []Owned {
	w, trains := g.play.World, g.play.World.State.Trains
	var inPlay []int
	for i, t := range trains {
		if t.Owner != value.None {
			inPlay = append(inPlay, i)
		}
	}
	rank := func(i int) []int32 {
		if trains[i].Owner == component.Depot {
			return []int32{0, min(trains[i].Arrival, 0)}
		}
		return []int32{1, trains[i].Arrival}
	}
	slices.SortStableFunc(inPlay, func(a, b int) int {
		return cmp.Or(slices.Compare(rank(a), rank(b)), cmp.Compare(trains[a].Card, trains[b].Card))
	})
	return each(inPlay, func(i int) Owned {
		return Owned{w.Describe(value.Train.Of(i)), w.Title.Types[trains[i].Side].Name, g.holder(trains[i].Owner)}
	})
}

func (g *Game) describeBoard(p *Position) {
	w := g.play.World
	board, hexes := w.State.Board, w.Title.Grid.Hexes
	p.Laid, p.Supply, p.Tokens = []Laid{}, []Stock{}, []Token{}
	for hex, laid := range w.State.Laid {
		if laid.Design != value.None {
			face, id := board.Layout.On(hex), w.Describe(component.TileRef(int(laid.Design), int(laid.Copy)))
			p.Laid = append(p.Laid, Laid{hexes[hex].ID, face.Tile.Name, id, face.Rotation})
		}
	}
	for i, d := range w.Title.Designs {
		p.Supply = append(p.Supply, Stock{d.Name, len(w.State.Supply[i].Left)})
		if d.Copies == component.Unlimited {
			p.Supply[i].Left = -1
		}
	}
	for _, t := range board.Tokens {
		if t.Hex != value.None {
			p.Tokens = append(p.Tokens, Token{g.holder(t.Company).ID, hexes[t.Hex].ID, int(t.Stop), int(t.Slot), t.Extra})
		}
	}
	for _, city := range board.Added {
		p.AddedSlots = append(p.AddedSlots, AddedSlot{hexes[city.Hex].ID, city.Stop})
	}
	p.Reservations = each(board.Reservations, func(r state.Reservation) Reservation {
		return Reservation{w.ID(r.By), hexes[r.Hex].ID, r.Stop}
	})
}
