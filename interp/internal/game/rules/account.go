package rules

import (
	"cmp"
	"fmt"

	"github.com/trestle18xx/trestle/interp/internal/board/route"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Amount is one line of an account.
type Amount struct {
	Name   string
	Amount int
}

// Account is how the revenue of one route adds up.
type Account struct {
	Stops, Bonuses []Amount
}

// Accounts itemises the routes of a company's legal run. It asks the judge what each route earns with more and more of the
// rules, so the items add up to what the judge says. It gives nothing for a run that has only a revenue.
func (r *Runtime) Accounts(rule *Rule, company value.Value, run *builtin.Run, a *record.Action) []Account {
	reading := runReading{rules: r, rule: rule, company: company, action: a}
	for i := range a.Routes {
		options, _ := reading.legal(value.Train.Of(run.Routes[i].Train), &a.Routes[i], Rebuilt) // it has been judged
		reading.options = append(reading.options, options)
	}
	if reading.choose() == nil {
		return nil
	}
	accounts := make([]Account, len(reading.chosen))
	for i, judged := range reading.chosen {
		accounts[i] = r.account(judged)
	}
	add := func(to int, b *bonus, amount int) {
		accounts[to].Bonuses = append(accounts[to].Bonuses, Amount{b.Says, amount})
	}
	route.Settle(reading.chosen, func(to, award, amount int) { add(to, &r.Book.bonuses[award-1], amount) })
	r.settleRun(company, reading.chosen, func(first int, b *bonus, amount int) {
		if !b.extra {
			add(first, b, amount)
		}
	})
	return accounts
}

func (r *Runtime) account(judged route.Judged) (a Account) {
	m, train, total := codec.Map(r.World), *judged.Train, 0
	for _, place := range judged.Stops {
		name := cmp.Or(r.World.Title.Hexes[place.Hex].Name, r.World.Title.Grid.Hexes[place.Hex].ID)
		worth := m.Worth(&train, place)
		a.Stops, total = append(a.Stops, Amount{name, worth}), total+worth
	}
	step := func(name string) {
		if now, _ := m.Judge(&train, judged.Path); now.Revenue != total {
			a.Bonuses, total = append(a.Bonuses, Amount{name, now.Revenue - total}), now.Revenue
		}
	}
	train.Bonuses, train.Percent = nil, 100
	step("The stops that the train is not paid for come to this much.")
	train.Percent = judged.Train.Percent
	step(fmt.Sprintf("The train earns %d%% of that.", train.Percent))
	for _, shares := range []bool{false, true} {
		for _, b := range judged.Train.Bonuses {
			if shares == (b.Percent != 0) {
				train.Bonuses = append(train.Bonuses, b)
				step(r.Book.bonuses[b.ID].Says)
			}
		}
	}
	return a
}

// ExtraBonuses lists the rules of the bonuses that a run has earned apart from its routes.
func (r *Runtime) ExtraBonuses(run *builtin.Run) (all []*Rule) {
	for _, earned := range run.Bonuses {
		if b := &r.Book.bonuses[earned.ID]; b.extra {
			all = append(all, b.Rule)
		}
	}
	return all
}
