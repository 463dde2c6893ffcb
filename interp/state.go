package interp

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// State is a summary of a position, in the form of conformance traces. Ids are those of records, and lists are sorted.
type State struct {
	Phase string `json:"phase"`
	// Round is the round's label, and Acting the entity that the game waits for. Both are empty once the game is over.
	Round     string                  `json:"round,omitempty"`
	Acting    string                  `json:"acting,omitempty"`
	Bank      int                     `json:"bank"`
	Players   map[string]PlayerState  `json:"players"`
	Companies map[string]CompanyState `json:"companies"`
	// Privates has the privates that hold cash or shares of their own.
	Privates map[string]PrivateState `json:"privates,omitempty"`
	// Tiles gives, by hex, each tile laid in play as name/rotation.
	Tiles map[string]string `json:"tiles"`
	// Result gives each player's final worth, once the game is over.
	Result map[string]int `json:"result,omitempty"`
	// UnlimitedBank says that the bank has no limit. Bank is then 0, and is left out of the JSON.
	UnlimitedBank bool `json:"-"`
}

// MarshalJSON implements json.Marshaler.
func (s State) MarshalJSON() ([]byte, error) {
	type fields State
	if !s.UnlimitedBank {
		return json.Marshal(fields(s))
	}
	return json.Marshal(struct {
		fields
		Bank int `json:"bank,omitempty"`
	}{fields: fields(s)})
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *State) UnmarshalJSON(object []byte) error {
	type fields State
	read := struct {
		*fields
		Bank *int `json:"bank"`
	}{fields: (*fields)(s)}
	err := json.Unmarshal(object, &read)
	if s.UnlimitedBank = read.Bank == nil; !s.UnlimitedBank {
		s.Bank = *read.Bank
	}
	return err
}

// PlayerState is a player in a State. Shares are percentages by company.
type PlayerState struct {
	Cash     int            `json:"cash"`
	Debt     int            `json:"debt,omitempty"`
	Shares   map[string]int `json:"shares"`
	Privates []string       `json:"privates"`
	Figures  Figures        `json:"-"`
}

// CompanyState is a company in a State. Trains are names, Tokens are hexes, and Pool is the percentage in the bank pool.
// Price is nil until it has a share price.
type CompanyState struct {
	Cash      int      `json:"cash"`
	Price     *int     `json:"price,omitempty"`
	President string   `json:"president,omitempty"`
	Pool      int      `json:"pool"`
	Trains    []string `json:"trains"`
	Tokens    []string `json:"tokens"`
	Privates  []string `json:"privates,omitempty"`
	Figures   Figures  `json:"-"`
}

// PrivateState is what lies on a private's own charter. Shares are percentages by company.
type PrivateState struct {
	Cash   int            `json:"cash"`
	Shares map[string]int `json:"shares,omitempty"`
}

// State summarises the position. [Game.Position] has more detail.
func (g *Game) State() (State, error) {
	w, r := g.play.World, &g.play.Rules
	t, s := w.Title, w.State
	out := State{Phase: t.Phases[s.Phase].Name, UnlimitedBank: t.UnlimitedBank, Privates: g.privateStates(),
		Players: map[string]PlayerState{}, Companies: map[string]CompanyState{}, Tiles: map[string]string{}}
	if !t.UnlimitedBank {
		out.Bank = s.Entities[component.Bank].Cash
	}
	for hex, laid := range s.Laid {
		if laid.Design != value.None {
			out.Tiles[t.Grid.Hexes[hex].ID] = t.Designs[laid.Design].Name + "/" + strconv.Itoa(s.Board.Layout.On(hex).Rotation)
		}
	}
	err := g.play.Inspect(func() {
		if g.Over() {
			out.Result = g.result()
		} else {
			out.Round, out.Acting = g.play.RoundLabel(), w.ID(g.play.Acting())
		}
		figures := g.figures()
		for i := t.Players.From; i < t.Players.To; i++ {
			out.Players[w.ID(i)] = g.playerState(i, figures[i])
		}
		for i := t.Companies.From; i < t.Companies.To; i++ {
			if !s.Entities[i].Closed && value.AsBool(r.Consult(r.Book.Points.Listed, value.Entity.Of(i))) {
				out.Companies[w.ID(i)] = g.companyState(i, figures[i])
			}
		}
	})
	return out, publicError(err)
}

// result gives the final worth of each player who is scored. The game must be over, and the caller inside Inspect.
func (g *Game) result() map[string]int {
	w, r, result := g.play.World, &g.play.Rules, map[string]int{}
	for seat, worth := range w.State.Result {
		if player := w.Title.Players.From + seat; value.AsBool(r.Consult(r.Book.Points.Scored, value.Entity.Of(player))) {
			result[w.ID(player)] = worth
		}
	}
	return result
}

// privateStates is nil in most games, whose privates hold nothing.
func (g *Game) privateStates() (all map[string]PrivateState) {
	w := g.play.World
	note := func(private int) {
		if all == nil {
			all = map[string]PrivateState{}
		}
		all[w.ID(private)] = PrivateState{Cash: w.State.Entities[private].Cash, Shares: g.sharesOf(private)}
	}
	for i := w.Title.Privates.From; i < w.Title.Privates.To; i++ {
		if w.State.Entities[i].Cash != 0 {
			note(i)
		}
	}
	for i := range w.State.Charters {
		for _, cert := range w.State.Charters[i].Certificates {
			if w.Title.Privates.Has(int(cert.Holder)) {
				note(int(cert.Holder))
			}
		}
	}
	return all
}

func (g *Game) sharesOf(holder int) map[string]int {
	w, shares := g.play.World, map[string]int{}
	for i := range w.State.Charters {
		if percent := w.State.Charters[i].Percent(holder); percent != 0 {
			shares[w.ID(w.Title.Companies.From+i)] = percent
		}
	}
	return shares
}

func (g *Game) privateIDs(owner int) []string {
	w, ids := g.play.World, []string{}
	for i := w.Title.Privates.From; i < w.Title.Privates.To; i++ {
		if int(w.State.Entities[i].Owner) == owner {
			ids = append(ids, w.ID(i))
		}
	}
	slices.Sort(ids)
	return ids
}

func (g *Game) playerState(player int, figures Figures) PlayerState {
	w, r := g.play.World, &g.play.Rules
	return PlayerState{Cash: w.State.Entities[player].Cash, Shares: g.sharesOf(player), Privates: g.privateIDs(player), Figures: figures,
		Debt: value.AsInt(r.Consult(r.Book.Points.Debt, value.Entity.Of(player)))}
}

func (g *Game) companyState(company int, figures Figures) CompanyState {
	t, s := g.play.World.Title, g.play.World.State
	c := CompanyState{Cash: s.Entities[company].Cash, Pool: s.Charters[company-t.Companies.From].Percent(component.Pool),
		President: g.holder(s.Entities[company].Owner).ID, Trains: []string{}, Tokens: []string{}, Privates: g.privateIDs(company),
		Figures: figures}
	if price, priced := g.play.World.Price(company); priced {
		c.Price = &price
	}
	for _, train := range s.Trains {
		if int(train.Owner) == company {
			c.Trains = append(c.Trains, t.Types[train.Side].Name)
		}
	}
	for _, token := range s.Board.Tokens {
		if int(token.Company) == company && token.Hex != value.None {
			c.Tokens = append(c.Tokens, t.Grid.Hexes[token.Hex].ID)
		}
	}
	slices.Sort(c.Trains)
	slices.Sort(c.Tokens)
	return c
}
