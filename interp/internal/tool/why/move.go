package why

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// judged gives the reasons that lie in a move itself: what its run earns, what its amount could be, and what allowed it.
func (w *witness) judged(o rules.Option, terms rules.Terms) (reasons []Reason) {
	for _, v := range o.Values {
		if run, isRun := v.(*builtin.Run); isRun {
			reasons = append(reasons, w.run(o, run))
		}
	}
	if l := terms.Limit; l != nil && l.Checks != nil {
		reasons = append(reasons, Reason{Topic: limits, Text: w.bounds(l), Because: w.citeGrounds(l.Checks, l.Grounds)})
	}
	if terms.Lifted != nil {
		reasons = append(reasons, Reason{Topic: limits, Text: "An exception allows it.", Because: cite(terms.Lifted...)})
	}
	return reasons
}

func (w *witness) bounds(l *rules.Limit) string {
	amount := strconv.Itoa
	if l.Money {
		amount = w.game.World.Title.Money
	}
	text := "The " + builtin.Spaced(l.Field) + " had to be "
	switch {
	case l.Min == l.Max:
		return text + amount(l.Min) + "."
	case l.Bounded:
		text += fmt.Sprintf("from %s to %s", amount(l.Min), amount(l.Max))
	default:
		text += "at least " + amount(l.Min)
	}
	if l.Step > 1 {
		text += ", in steps of " + amount(l.Step)
	}
	var refused []string
	for _, n := range slices.Compact(l.Except) {
		refused = append(refused, amount(n))
	}
	if refused != nil {
		text += ", other than " + builtin.Series(refused)
	}
	return text + "."
}

func (w *witness) run(o rules.Option, run *builtin.Run) Reason {
	r, world, company := &w.game.Rules, w.game.World, o.Values[0]
	money, total := world.Title.Money, run.Total()
	reason := Reason{Topic: revenue, Text: fmt.Sprintf("%s's run earns %s", world.Capital(w.words(company)), money(total.Revenue))}
	var accounts []rules.Account
	r.Inquire(func() {
		if a := r.Write(o); !run.Unchecked {
			accounts = r.Accounts(o.Move.Rule, company, run, &a)
		}
	})
	var parts []string
	for i, account := range accounts {
		parts = append(parts, money(run.Routes[i].Revenue))
		reason.Details = append(reason.Details, w.route(company, &run.Routes[i], account))
	}
	if run.Extra != 0 && !run.Unchecked {
		parts = append(parts, money(run.Extra))
		reason.Details = append(reason.Details, Reason{Topic: revenue, Because: cite(r.ExtraBonuses(run)...),
			Text: fmt.Sprintf("The run as a whole earns %s more.", money(run.Extra))})
	}
	switch {
	case run.Unchecked:
		reason.Text += ", as the record has it. It does not say by which routes"
	case len(parts) > 1:
		reason.Text += ": " + strings.Join(parts, " + ")
	}
	reason.Text += "."
	if total.Subsidy != 0 {
		reason.Text += fmt.Sprintf(" Its routes also bring a subsidy of %s.", money(total.Subsidy))
	}
	return reason
}

func (w *witness) route(company value.Value, route *builtin.Route, account rules.Account) Reason {
	r, world, train := &w.game.Rules, w.game.World, value.Train.Of(route.Train)
	var sum []string
	for _, stop := range account.Stops {
		sum = append(sum, stop.Name+" "+world.Title.Money(stop.Amount))
	}
	text, reason := strings.Join(sum, " + "), Reason{Topic: revenue}
	for _, bonus := range account.Bonuses {
		sign, amount := "+", bonus.Amount
		if amount < 0 {
			sign, amount = "-", -amount
		}
		money := world.Title.Money(amount)
		text += " " + sign + " " + money
		reason.Details = append(reason.Details, Reason{Topic: revenue, Text: sign + money + ": " + bonus.Name})
	}
	reason.Text = fmt.Sprintf("The %s train earns %s: %s.", w.words(train), world.Title.Money(route.Revenue), text)
	reason.Because = w.citeGrounds(nil, slices.DeleteFunc(r.Inquire(func() {
		for stop := range route.Course.Stops {
			r.Consult(r.Book.Points.StopValue, company, train, builtin.StopRef(stop))
			r.Consult(r.Book.Points.StopSubsidy, company, train, builtin.StopRef(stop))
		}
		r.Consult(r.Book.Points.RoutePercent, company, train)
	}).Grounds, func(g rules.Ground) bool { return g.Rule.Kind != "value" }))
	return reason
}

// stakes is for a move that changes nothing on the table, such as a bid. It gives what the title shows beside a decision, where
// that has changed, or else the variables that the move set.
func (t teller) stakes() (reasons []Reason) {
	const most = 4
	if t.made == nil || slices.ContainsFunc(t.world.Log, func(e builtin.Entry) bool { return e.Topic() != "" && !e.Apart }) {
		return nil
	}
	if t.world.State.Totals.Rounds == t.before.World.State.Totals.Rounds && !t.game.Over() {
		for _, d := range t.game.Rules.Book.Displays {
			if d.Place == "decision" {
				reasons = append(reasons, t.redisplayed(d)...)
			}
		}
	}
	if len(reasons) > most { // a new question is being put
		reasons = nil
	}
	if reasons != nil || t.made[0].reasons != nil {
		return reasons
	}
	for _, note := range t.notes {
		if c, worded := t.figure(note); worded && len(reasons) < most {
			reasons = append(reasons, Reason{Topic: stakes, Text: c.Text})
		}
	}
	return reasons
}

func (t teller) redisplayed(d *rules.Display) (changes []Reason) {
	var before, after []rules.Shown
	if t.before.Inspect(func() { before = t.before.Rules.Show(d) }) != nil {
		return nil
	}
	now := t.game.Fork(0) // a fault in a display must not spoil the rest
	if now.Inspect(func() { after = now.Rules.Show(d) }) != nil {
		return nil
	}
	for _, shown := range after {
		at := slices.IndexFunc(before, func(s rules.Shown) bool { return slices.Equal(s.Owners, shown.Owners) })
		if shown.Value == nil || at >= 0 && value.Same(before[at].Value, shown.Value) {
			continue
		}
		text := fmt.Sprintf("%s%s: %s", d.Label, t.owners(shown.Owners), t.displayed(d, shown.Value))
		if at >= 0 {
			text += ", where it was " + t.displayed(d, before[at].Value)
		}
		changes = append(changes, Reason{Topic: stakes, Text: sentence(text), Because: cite(d.Rule)})
	}
	return changes
}

func (t teller) displayed(d *rules.Display, v value.Value) string {
	switch d.As {
	case "money":
		return t.world.Title.Money(value.AsInt(v))
	case "percent":
		return t.words(v) + "%"
	}
	return t.words(v)
}
