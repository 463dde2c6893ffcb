package play

import (
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// View is a position as traces show it. Ids are those of records, and lists are sorted.
type View struct {
	Phase string `json:"phase"`
	// Round and Acting are empty once the game is over.
	Round     string                 `json:"round,omitempty"`
	Acting    string                 `json:"acting,omitempty"`
	Bank      int                    `json:"bank"`
	Players   map[string]PlayerView  `json:"players"`
	Companies map[string]CompanyView `json:"companies"`
	// Tiles gives, by hex, each tile laid in play as name/rotation.
	Tiles map[string]string `json:"tiles"`
	// Result gives each player's final worth, once the game is over.
	Result map[string]int `json:"result,omitempty"`
}

// PlayerView is a player in a View. Shares are percentages by company.
type PlayerView struct {
	Cash     int            `json:"cash"`
	Debt     int            `json:"debt,omitempty"`
	Shares   map[string]int `json:"shares"`
	Privates []string       `json:"privates"`
}

// CompanyView is a company in a View. Tokens are hexes, and Pool is a percentage.
type CompanyView struct {
	Cash      int      `json:"cash"`
	Price     *int     `json:"price,omitempty"`
	President string   `json:"president,omitempty"`
	Pool      int      `json:"pool"`
	Trains    []string `json:"trains"`
	Tokens    []string `json:"tokens"`
	Privates  []string `json:"privates,omitempty"`
}

// View describes the position.
func (g *Game) View() (View, error) {
	t, s := g.World.Title, g.World.State
	v := View{Phase: t.Phases[s.Phase].Name, Bank: s.Entities[component.Bank].Cash,
		Players: map[string]PlayerView{}, Companies: map[string]CompanyView{}, Tiles: map[string]string{}}
	for hex, laid := range s.Laid {
		if laid.Design != value.None {
			v.Tiles[t.Grid.Hexes[hex].ID] = t.Designs[laid.Design].Name + "/" + strconv.Itoa(s.Board.Layout.On(hex).Rotation)
		}
	}
	err := g.Rules.Guard(listingFuel, func() error {
		if v.Result = g.result(); !g.Over() {
			v.Round, v.Acting = g.roundLabel(), g.World.ID(int(g.top().Acting))
		}
		for i := t.Players.From; i < t.Players.To; i++ {
			v.Players[g.World.ID(i)] = g.playerView(i)
		}
		for i := t.Companies.From; i < t.Companies.To; i++ {
			if !s.Entities[i].Closed && value.AsBool(g.Rules.Consult(g.Rules.Book.Points.Listed, value.Entity.Of(i))) {
				v.Companies[g.World.ID(i)] = g.companyView(i)
			}
		}
		return nil
	})
	return v, err
}

func (g *Game) privateIDs(owner int) []string {
	ids := []string{}
	for i := g.World.Title.Privates.From; i < g.World.Title.Privates.To; i++ {
		if int(g.World.State.Entities[i].Owner) == owner {
			ids = append(ids, g.World.ID(i))
		}
	}
	slices.Sort(ids)
	return ids
}

func (g *Game) playerView(player int) PlayerView {
	v := PlayerView{Cash: g.World.State.Entities[player].Cash, Shares: map[string]int{}, Privates: g.privateIDs(player),
		Debt: value.AsInt(g.Rules.Consult(g.Rules.Book.Points.Debt, value.Entity.Of(player)))}
	for i := range g.World.State.Charters {
		if percent := g.World.State.Charters[i].Percent(player); percent > 0 {
			v.Shares[g.World.ID(g.World.Title.Companies.From+i)] = percent
		}
	}
	return v
}

func (g *Game) companyView(company int) CompanyView {
	t, s := g.World.Title, g.World.State
	v := CompanyView{Cash: s.Entities[company].Cash, Pool: s.Charters[company-t.Companies.From].Percent(component.Pool),
		Trains: []string{}, Tokens: []string{}, Privates: g.privateIDs(company)}
	if price, priced := g.World.Price(company); priced {
		v.Price = &price
	}
	if president := s.Entities[company].Owner; president != value.None {
		v.President = g.World.ID(int(president))
	}
	for _, train := range s.Trains {
		if int(train.Owner) == company {
			v.Trains = append(v.Trains, t.Types[train.Side].Name)
		}
	}
	for _, token := range s.Board.Tokens {
		if int(token.Company) == company && token.Hex != value.None {
			v.Tokens = append(v.Tokens, t.Grid.Hexes[token.Hex].ID)
		}
	}
	slices.Sort(v.Trains)
	slices.Sort(v.Tokens)
	return v
}

// Acting is the entity that the game waits for. The game must not be over.
func (g *Game) Acting() int { return int(g.top().Acting) }

// Decider is the player who decides for an entity, or value.None.
func (g *Game) Decider(entity int) (player int, err error) {
	err = g.Rules.Guard(listingFuel, func() error {
		player = value.Index(g.Rules.Consult(g.Rules.Book.Points.Decider, value.Entity.Of(entity)))
		return nil
	})
	return player, err
}
