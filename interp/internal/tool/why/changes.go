package why

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
)

// change is an entry of the log, joined with any that go on from it.
type change struct {
	builtin.Entry
	at int
	cause
}

func (w *witness) causeOf(at int) cause {
	for _, c := range slices.Backward(w.causes) {
		if c.from <= at {
			return c
		}
	}
	return cause{}
}

// changes gives a reason for each event, with its effects as details, and for each other effect.
func (t teller) changes() []Reason {
	var all []change
	for at, e := range t.world.Log {
		if e.Topic() == "" || e.Verb == builtin.Told && t.game.Rules.Book.Numbered(e.Rule).Kind == "bonus" { // the revenue has those
			continue
		}
		if last := len(all) - 1; last >= 0 && e.Verb != builtin.Told {
			if both, joins := builtin.Joined(all[last].Entry, e); joins {
				all[last].Entry, all[last].because = both, slices.Concat(all[last].because, t.causeOf(at).because)
				continue
			}
		}
		c := change{e, at, t.causeOf(at)}
		if e.Topic() == builtin.News && e.Verb != builtin.Told && at > c.from { // the engine's remark on an effect, as when the bank breaks
			c.because = nil
		}
		all = append(all, c)
	}
	return t.told(all, true)
}

func (t teller) told(all []change, outermost bool) (reasons []Reason) {
	for len(all) > 0 {
		c, taken := all[0], 1
		r := Reason{Topic: c.Topic(), Because: c.because, later: c.later}
		switch {
		case c.Verb == builtin.Told:
			for taken < len(all) && all[taken].at <= c.at+int(c.To) {
				taken++
			}
			r.Text = t.game.Rules.Book.Sentences[c.Amount].Fill(t.world, t.world.ValuesOf(c.Entry))
			r.Details = t.told(all[1:taken], false)
		case r.Topic == builtin.Payment:
			r.Text, r.Because, taken = t.payments(all)
		default:
			r.Text = t.world.News(c.Entry)
		}
		r.Text, all = sentence(r.Text), all[taken:]
		if last := len(reasons) - 1; outermost && last >= 0 && c.Verb != builtin.Told && alike(reasons[last], r) {
			reasons[last].Text += " " + r.Text
		} else {
			reasons = append(reasons, r)
		}
	}
	return reasons
}

// alike reports whether two effects can be told as one.
func alike(a, b Reason) bool {
	return a.Topic == b.Topic && a.Topic != builtin.News && a.later == b.later &&
		slices.EqualFunc(a.Because, b.Because, func(x, y Citation) bool { return x.Text == y.Text })
}

// payments words the first payment, with those that the same payer makes next by the same rule.
func (t teller) payments(all []change) (text string, because []Citation, taken int) {
	var payees []int16
	sums := map[int16]int{}
	for _, c := range all {
		if c.Verb != all[0].Verb || c.From != all[0].From || c.Rule != all[0].Rule || c.later != all[0].later {
			break
		}
		if sums[c.To] == 0 {
			payees = append(payees, c.To)
		}
		sums[c.To] += c.Amount
		because, taken = append(because, c.because...), taken+1
	}
	paid := make([]string, len(payees))
	for i, payee := range payees {
		paid[i] = t.world.Called(int(payee)) + " " + t.world.Title.Money(sums[payee])
	}
	return t.world.Capital(t.world.Called(int(all[0].From)) + " pays " + builtin.Series(paid)), because, taken
}
