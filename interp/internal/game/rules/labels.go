package rules

import (
	"cmp"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/expr"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var headings = map[string]string{
	Pass: "Pass", "bid": "Bid", "buy_company": "Buy a private", "par": "Start a company", "buy_shares": "Buy shares",
	"sell_shares": "Sell shares", "lay_tile": "Lay track", "place_token": "Place a token", "run_routes": "Run trains",
	"dividend": "Pay or withhold", "buy_train": "Buy a train", "discard_train": "Discard a train", "scrap_train": "Scrap a train",
	"bankrupt": "Declare bankruptcy",
}

// activities says what is given up by passing in a step, by the action of its first move.
var activities = map[string]string{
	"lay_tile": "laying track", "place_token": "placing a token", "buy_train": "buying trains", "buy_company": "buying privates",
	"sell_shares": "issuing shares",
}

// Activity is what a company gives up by passing in the step, or is empty.
func (s *Step) Activity() string {
	if at := slices.IndexFunc(s.Moves, func(m *Move) bool { return m.Action != Pass }); at >= 0 {
		return activities[s.Moves[at].Action]
	}
	return ""
}

func (c *Compiler) compileWords(m *moveDraft, scope []expr.Var) {
	m.Caution = m.spec.Caution != nil && *m.spec.Caution
	m.heading = cmp.Or(m.spec.Heading, headings[m.Action], builtin.Spaced(m.Name))
	m.label = c.wording(m.Rule, m.spec.Label, diag.Text{}, scope, false)
	m.Tells = c.wording(m.Rule, m.spec.Tells, diag.Text{}, scope, m.Caution)
	if m.Tells != nil || builtin.IsStandard(m.Action) {
		return
	}
	s, name, joint := c.newSentence(m.Rule, m.Caution), m.Name, ": "
	if c.Book.HasSecrets() { // which move an action makes can turn on one
		name = m.Action
	}
	s.leave(hole{})
	s.write(" chooses " + builtin.Spaced(name))
	for i, t := range m.Terms {
		if t.Kind != Named && c.Book.isPlain(&t) && len(s.holes) < maxHoles {
			s.write(joint)
			s.leave(hole{slot: i + 1, money: t.isPrice()})
			joint = ", "
		}
	}
	m.Tells = &Wording{forms: []*Sentence{s}}
}

// isPlain reports whether a term's value gives away nothing that its action does not.
func (b *Book) isPlain(t *Term) bool {
	return !b.HasSecrets() || t.Field != nil && !t.implied
}

func (t *Term) isPrice() bool {
	name := t.Name
	if t.Field != nil && t.Field.Type == value.IntType {
		name = t.Field.Name
	}
	return t.Type == value.IntType && (name == "price" || name == "cost")
}

// Heading is a few words for all the options of a move.
func (r *Runtime) Heading(m *Move) string { return r.World.Capital(m.heading) }

// Label says what an option does and costs, while the game waits at a step. Unless the game is open, which is to
// say that nothing is now secret, it has only what the action gives away.
func (r *Runtime) Label(o Option, waiting *Step, open bool) string {
	if o.Move.label != nil {
		var values []value.Value
		if s, _ := r.choose(o.Move.label, o.Values, &values); s != nil {
			return s.Fill(r.World, values)
		}
	}
	l := labeller{r, o, open}
	if text := l.standard(waiting); text != "" {
		return text
	}
	text, joint := r.Heading(o.Move), ": "
	for i, t := range o.Move.Terms {
		if t.Kind == Listed && !t.isPrice() && l.shows(&t) {
			text, joint = text+joint+r.World.Words(r.World.Snapshot(o.Values[i+1])), ", "
		}
	}
	return text + l.price()
}

// labeller finds the parts of a standard action among the terms of an option, by their types.
type labeller struct {
	rules *Runtime
	Option
	open bool
}

func (l labeller) shows(t *Term) bool { return l.open || l.rules.Book.isPlain(t) }

// all lists the values of the terms of a type.
func (l labeller) all(of *value.Type) (values []value.Value) {
	for i := range l.Move.Terms {
		t := &l.Move.Terms[i]
		if t.Type.IsExactType(of) && (t.Kind != Named || of != entityType) && l.shows(t) && value.Some(l.Values[i+1]) {
			values = append(values, l.Values[i+1])
		}
	}
	return values
}

// with words the first term of a type. It is empty if there is none.
func (l labeller) with(of *value.Type, word func(value.Value) string) string {
	if values := l.all(of); values != nil {
		return word(values[0])
	}
	return ""
}

func (l labeller) price() string {
	for i := range l.Move.Terms {
		if t := &l.Move.Terms[i]; t.isPrice() && !t.unsettled && l.shows(t) {
			return l.rules.World.For(value.AsInt(l.Values[i+1]))
		}
	}
	return ""
}

func (l labeller) standard(waiting *Step) string {
	w := l.rules.World
	switch l.Move.Action {
	case Pass:
		if activity := waiting.Activity(); activity != "" && !w.Title.Players.Has(value.Index(l.Values[0])) {
			return "Pass on " + activity
		}
	case "bid":
		return l.with(entityType, func(lot value.Value) string { return "Bid on " + w.InFull(value.Index(lot)) + l.price() })
	case "buy_company":
		return l.with(entityType, func(lot value.Value) string { return "Buy " + w.InFull(value.Index(lot)) + l.from(lot) + l.price() })
	case "par":
		at := l.with(value.Cell.Type(), func(cell value.Value) string { return " at " + w.Words(cell) })
		if at != "" && l.price() != "" {
			at += " a share,"
		}
		return l.with(entityType, func(company value.Value) string { return "Start " + w.Words(company) + at + l.price() })
	case "buy_shares":
		return l.with(value.BundleType, l.buyShares)
	case "sell_shares":
		return l.with(value.BundleType, func(b value.Value) string { return "Sell " + w.Words(b) + l.price() })
	case "lay_tile":
		return l.with(value.LayType, func(lay value.Value) string { return "Lay " + w.Words(lay) + l.through() + l.price() })
	case "place_token":
		return l.with(value.Stop.Type(), func(city value.Value) string {
			return "Place a token on " + w.Words(city) + l.through() + l.price()
		})
	case "run_routes":
		return l.with(value.RunType, func(run value.Value) string { return "Run " + w.RunWords(run.(*builtin.Run)) })
	case "dividend":
		return l.with(value.StringType, func(kind value.Value) string {
			return map[string]string{"payout": "Pay out", "half": "Pay out half", "withhold": "Withhold"}[value.AsString(kind)]
		})
	case "buy_train":
		return l.with(value.Train.Type(), l.buyTrain)
	case "discard_train":
		return l.with(value.Train.Type(), func(train value.Value) string { return "Discard " + l.aTrain(train) })
	case "scrap_train":
		return l.with(value.Train.Type(), func(train value.Value) string { return "Scrap " + l.aTrain(train) })
	}
	return ""
}

func (l labeller) aTrain(v value.Value) string {
	return l.rules.World.ATrain(value.Index(l.rules.World.Snapshot(v)))
}

// through names the private whose power it is, if it is one's.
func (l labeller) through() string {
	if w, actor := l.rules.World, value.Index(l.Values[0]); l.Move.By != nil && w.Title.Privates.Has(actor) {
		return " with " + w.Called(actor)
	}
	return ""
}

// from names the holder of something, unless it comes new from the bank.
func (l labeller) from(v value.Value) string {
	w := l.rules.World
	if holder := l.rules.holder(v); holder != value.None && w.Seller(holder) != w.Seller(component.Bank) {
		return " from " + w.Called(holder)
	}
	return ""
}

func (l labeller) buyShares(v value.Value) string {
	w, b := l.rules.World, v.(*builtin.Bundle)
	shares := w.Words(b) + " from " + w.Source(b.Holder, b.Company)
	if actor := value.Index(l.Values[0]); w.Title.Privates.Has(actor) {
		return "Exchange " + w.Called(actor) + " for " + shares
	}
	return "Buy " + shares + l.price()
}

func (l labeller) buyTrain(train value.Value) string {
	text := "Buy " + cmp.Or(l.with(value.TrainType.Type(), l.aTrain), l.aTrain(train)) + l.from(train) + l.through() + l.price()
	if trains := l.all(value.Train.Type()); len(trains) > 1 {
		text += ", trading in " + l.aTrain(trains[1])
	}
	return text
}
