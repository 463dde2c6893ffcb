package interp

import (
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Correction is a change that a referee makes by hand, in a game that [Title.NewRefereedGame] started. It is an action like
// any other: give its [Correction.Action] to [Game.Apply] or [View.Try]. [View.Correctable] lists the ids that it can name.
//
//	Kind         What                     other fields
//	pay                                   From, To and Amount
//	certificate  a certificate            To a player, a company, "pool" or "IPO"
//	train        a train                  To a company, "depot", "pool" or "nobody"; Side
//	private      a private                To a player, a company or "bank"
//	token        a token                  To a city, "charter" or a company; Extra
//	price        a company                To a cell
//	president    a company                To a player
//	close        a company or a private
//	lay          a tile                   To a hex; Rotation
//	lift                                  From a hex
//	phase        a phase
//	variable     a variable               Of and Value
//	rule         a helper with effects    Of
//	end          "step", "turn", "round"
type Correction struct {
	Kind string `json:"kind"`
	// Reason is one line of plain text, which everyone sees. It is required.
	Reason string `json:"reason"`
	What   string `json:"what,omitempty"`
	From   string `json:"from,omitempty"`
	To     string `json:"to,omitempty"`
	// Side is the side of a train card that is to be up.
	Side     string `json:"side,omitempty"`
	Amount   int    `json:"amount,omitempty"`
	Rotation int    `json:"rotation,omitempty"`
	// Of has the owners of a variable, or the arguments of a helper.
	Of []string `json:"of,omitempty"`
	// Value has one item, or those of a list. With none, it is 0, false, empty or nobody.
	Value []string `json:"value,omitempty"`
	// Extra gives a token a slot of its own.
	Extra bool `json:"extra,omitempty"`
	// Alone leaves out what the title would have follow, such as a new president, a float, rusting and triggers.
	Alone bool `json:"alone,omitempty"`
}

// ErrCorrection is wrapped by the error for a [Correction] that is refused. The game is as it was.
var ErrCorrection = play.ErrCorrection

// Action is the correction as a record holds it.
func (c Correction) Action() Action { return publicAction(record.Correction(c).Action()) }

// IsCorrection reports whether the action is that of a [Correction].
func (a *Action) IsCorrection() bool {
	return (&record.Action{Type: a.Type, Entity: record.ID(a.Entity)}).IsCorrection()
}

// NewRefereedGame is NewGame for a game that takes corrections. Its record says so.
func (t *Title) NewRefereedGame(seed int64, players ...Player) (*Game, error) {
	g, err := t.NewGame(seed, players...)
	if err == nil {
		g.play.Refereed = true
	}
	return g, err
}

// Refereed reports whether the game takes corrections.
func (g *Game) Refereed() bool { return g.play.Refereed }

// Correctable is all that a [Correction] can name in a position. It has no variable's value.
type Correctable struct {
	// Pieces has those of each sort: entity, player, company, private, certificate, train, train_type, token, hex, stop, city,
	// tile, cell and phase.
	Pieces map[string][]Piece `json:"pieces"`
	// Variables has those whose values can be named, and Rules the helpers with effects whose arguments can.
	Variables []Form `json:"variables"`
	Rules     []Form `json:"rules"`
}

// Piece is a component, with the ID that a [Correction] gives it and a Label for people. Like ones have one Group.
type Piece struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Group string `json:"group,omitempty"`
	// Gone says that it has closed or left play, or for a tile, that no copy is left.
	Gone bool `json:"gone,omitempty"`
	// Hex and Stop say where a stop or a placed token is.
	Hex  string `json:"hex,omitempty"`
	Stop *int   `json:"stop,omitempty"`
}

// Form is a variable or a helper, with what a [Correction] must give in its Of and, for a variable, in its Value.
type Form struct {
	Name   string  `json:"name"`
	Says   string  `json:"says"`
	Of     []Blank `json:"of"`
	Value  *Blank  `json:"value,omitempty"`
	Secret bool    `json:"secret,omitempty"`
}

// Blank is one thing to fill in, or a List of them. Its Sort is "int", "bool", "string" or a sort of [Piece].
type Blank struct {
	Name string `json:"name"`
	Sort string `json:"sort"`
	List bool   `json:"list,omitempty"`
}

// Correctable lists what a [Correction] can name.
func (v *View) Correctable() Correctable {
	g := v.game.play
	blank := func(b rules.Blank) Blank { return Blank(b) }
	c := Correctable{
		Pieces: map[string][]Piece{},
		Variables: each(g.Rules.Book.Settables(), func(s rules.Settable) Form {
			return Form{s.Name, s.Says, each(s.Of, blank), new(blank(s.Value)), s.Variable.IsSecret()}
		}),
		Rules: each(g.Procedures(), func(p rules.Procedure) Form {
			return Form{Name: p.Rule.Name, Says: p.Rule.Says, Of: each(p.Of, blank)}
		}),
	}
	for sort := range codec.Sorts {
		c.Pieces[sort] = each(codec.Things(g.World, sort), func(t codec.Thing) Piece {
			p := Piece{ID: t.ID, Label: t.Label, Group: t.Group, Gone: t.Gone}
			if t.Place != nil {
				p.Hex, p.Stop = g.World.Describe(value.Hex.Of(t.Place.Hex)), &t.Place.Stop
			}
			return p
		})
	}
	return c
}
