package interp

import (
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// RunAccount is how a run's revenue adds up. Extra is earned apart from any route.
type RunAccount struct {
	Routes  []RouteAccount `json:"routes"`
	Extra   int            `json:"extra"`
	Revenue int            `json:"revenue"`
}

// RouteAccount is one route of a run. Its Stops, at their values, and its Bonuses, which may be below 0, add up to its Revenue.
type RouteAccount struct {
	Train   string   `json:"train"`
	Stops   []Amount `json:"stops"`
	Bonuses []Amount `json:"bonuses"`
	Revenue int      `json:"revenue"`
	Subsidy int      `json:"subsidy"`
}

// Amount is a stop with its name, or a bonus with its sentence.
type Amount struct {
	Name   string `json:"name"`
	Amount int    `json:"amount"`
}

// Account itemises a legal action that runs routes. For any other it is nil.
func (v *View) Account(a Action) (*RunAccount, error) {
	if err := v.MayJudge(a); err != nil || a.Routes == nil {
		return nil, err
	}
	run, accounts, err := v.game.play.Accounts(internalAction(a))
	if err != nil || run == nil {
		return nil, v.Redact(publicError(err))
	}
	account := &RunAccount{Routes: []RouteAccount{}, Extra: run.Extra, Revenue: run.Total().Revenue}
	public := func(a rules.Amount) Amount { return Amount(a) }
	for i, items := range accounts {
		r := run.Routes[i]
		account.Routes = append(account.Routes, RouteAccount{v.game.play.World.Describe(value.Train.Of(r.Train)),
			each(items.Stops, public), each(items.Bonuses, public), r.Revenue, r.Subsidy})
	}
	return account, nil
}
