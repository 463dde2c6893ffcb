package builtin

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Deed words an action of a standard type from what it did, so that it is true whatever the title's move does.
type Deed struct {
	World  *World
	Actor  int
	Action *record.Action
	// Entries has those of its own effects. Wording it takes out those that the sentence covers.
	Entries []Entry
}

// deeds gives the words that follow the actor's name, or none if the action did not do what its type suggests.
var deeds = map[string]func(*Deed) string{
	"bid":           (*Deed).bid,
	"buy_company":   (*Deed).buyPrivate,
	"par":           (*Deed).par,
	"buy_shares":    (*Deed).buyShares,
	"sell_shares":   (*Deed).sellShares,
	"lay_tile":      (*Deed).lay,
	"place_token":   (*Deed).token,
	"run_routes":    (*Deed).run,
	"dividend":      (*Deed).dividend,
	"buy_train":     (*Deed).buyTrain,
	"discard_train": func(d *Deed) string { return d.loseTrain("discards ") },
	"scrap_train":   func(d *Deed) string { return d.loseTrain("scraps ") },
	"bankrupt":      func(*Deed) string { return "declares bankruptcy" },
	"convert":       func(*Deed) string { return "converts" },
	"pass":          func(*Deed) string { return "passes" },
	"end_game":      func(*Deed) string { return "ends the game" },
}

// IsStandard reports whether a Deed has words for a type of action.
func IsStandard(action string) bool { return deeds[action] != nil }

// Words is the sentence, less the actor's name. It is empty if there are no standard words.
func (d *Deed) Words() string {
	if word := deeds[d.Action.Type]; word != nil {
		return word(d)
	}
	return ""
}

// take removes the first entry of a verb that fits a condition, which may be nil.
func (d *Deed) take(verb Verb, fits func(Entry) bool) (Entry, bool) {
	at := slices.IndexFunc(d.Entries, func(e Entry) bool { return e.Verb == verb && (fits == nil || fits(e)) })
	if at < 0 {
		return Entry{}, false
	}
	e := d.Entries[at]
	d.Entries = slices.Delete(d.Entries, at, at+1)
	return e, true
}

// payment takes the first payment from one entity to another, and gives its amount.
func (d *Deed) payment(from, to int) int {
	e, _ := d.take(paid, func(e Entry) bool { return int(e.From) == cashHolder(from) && int(e.To) == cashHolder(to) })
	return e.Amount
}

// cost is what was paid to an entity before the first entry that a purchase makes. The payments stay as details unless only the buyer paid.
func (d *Deed) cost(buyer, payee int, purchase func(Entry) bool) (sum int) {
	shared := false
	for _, e := range d.Entries[:slices.IndexFunc(d.Entries, purchase)] {
		if e.Verb == paid && int(e.To) == cashHolder(payee) {
			sum, shared = sum+e.Amount, shared || sum > 0 || int(e.From) != buyer
		}
	}
	if sum > 0 && !shared {
		d.payment(buyer, payee)
	}
	return sum
}

// find gives the first entry that fits a condition.
func (d *Deed) find(fits func(Entry) bool) (Entry, bool) {
	if at := slices.IndexFunc(d.Entries, fits); at >= 0 {
		return d.Entries[at], true
	}
	return Entry{}, false
}

// purchase takes the first entry that fits a condition, and words its cost.
func (d *Deed) purchase(payee int, fits func(Entry) bool) string {
	e, _ := d.find(fits)
	price := d.cost(d.Actor, payee, fits)
	d.take(e.Verb, fits)
	return d.World.For(price)
}

func (d *Deed) bid() string {
	if bought := d.buyPrivate(); bought != "" {
		return bought
	}
	w, a := d.World, d.Action
	if a.Price == nil {
		return "bids"
	}
	text := "bids " + w.Title.Money(int(*a.Price))
	if lot, known := w.Title.Lookup(component.DomainPrivate, string(a.Company)); known {
		return text + " for " + w.InFull(value.Index(lot))
	}
	if lot, known := w.Title.Lookup(component.DomainCompany, string(a.Corporation)); known {
		return text + " for " + w.Words(lot)
	}
	return text
}

func (d *Deed) buyPrivate() string {
	w := d.World
	bought := func(e Entry) bool {
		return e.Verb == gave && e.What.Kind() == value.Entity && int(e.To) == d.Actor && w.ID(e.What.Index()) == string(d.Action.Company)
	}
	e, found := d.find(bought)
	if !found {
		return ""
	}
	price := d.purchase(int(e.From), bought)
	switch {
	case price == "":
		return "takes " + w.thing(e) + " from " + w.Called(int(e.From))
	case e.From == component.Bank:
		return "buys " + w.thing(e) + price
	}
	return "buys " + w.thing(e) + " from " + w.Called(int(e.From)) + price
}

func (d *Deed) par() string {
	w := d.World
	company, known := w.Title.Lookup(component.DomainCompany, string(d.Action.Corporation))
	if !known {
		return ""
	}
	of := value.Index(company)
	text := "starts " + w.Called(of)
	if e, found := d.take(priced, func(e Entry) bool { return int(e.To) == of }); found {
		text += " at " + w.Title.Money(e.Amount)
	}
	d.take(elected, func(e Entry) bool { return int(e.From) == of && int(e.To) == d.Actor })
	e, found := d.take(gave, func(e Entry) bool { return isCertificate(e) && companyOf(e) == of && int(e.To) == d.Actor })
	if !found {
		return text
	}
	if payment, bought := d.take(paid, func(e Entry) bool { return int(e.From) == d.Actor }); bought {
		return fmt.Sprintf("%s, and buys %d%%%s", text, e.Amount, w.For(payment.Amount))
	}
	return fmt.Sprintf("%s, and takes %d%%", text, e.Amount)
}

// block takes the first certificates that go from one holder to another together, and gives one entry for them all.
func (d *Deed) block(fits func(Entry) bool) (all Entry, found bool) {
	from := slices.IndexFunc(d.Entries, func(e Entry) bool { return isCertificate(e) && e.To != value.None && fits(e) })
	if from < 0 {
		return all, false
	}
	all, to := d.Entries[from], from+1
	for ; to < len(d.Entries); to++ {
		e := d.Entries[to]
		if !isCertificate(e) || e.From != all.From || e.To != all.To || companyOf(e) != companyOf(all) {
			break
		}
		all.Amount += e.Amount
	}
	d.Entries = slices.Delete(d.Entries, from, to)
	return all, true
}

func (d *Deed) buyShares() string {
	w := d.World
	byPrivate := w.Title.Privates.Has(d.Actor)
	e, found := d.block(func(e Entry) bool { return byPrivate || int(e.To) == d.Actor })
	switch {
	case !found:
		return ""
	case byPrivate:
		d.take(closed, func(e Entry) bool { return int(e.To) == d.Actor })
		return fmt.Sprintf("is exchanged by %s for %d%% of %s", w.Called(int(e.To)), e.Amount, w.Called(companyOf(e)))
	}
	return fmt.Sprintf("buys %d%% of %s from %s%s", e.Amount, w.Called(companyOf(e)), w.Source(int(e.From), companyOf(e)),
		w.For(d.payment(d.Actor, int(e.From))))
}

// Source names the holder from which a company's shares come.
func (w *World) Source(holder, company int) string {
	if holder == company {
		return "its treasury"
	}
	return w.Called(holder)
}

func (d *Deed) sellShares() string {
	e, found := d.block(func(e Entry) bool { return int(e.From) == d.Actor })
	if !found {
		return ""
	}
	if part := d.Action.Percent; part != nil && int(*part) < e.Amount { // the rest of a president's certificate comes back
		d.Entries = slices.Insert(d.Entries, 0, e)
		d.Entries[0].What, e.Amount = component.CertificateRef(companyOf(e), 1).(value.Ref), int(*part)
	}
	return fmt.Sprintf("sells %d%% of %s%s", e.Amount, d.World.Called(companyOf(e)), d.World.For(d.payment(component.Bank, d.Actor)))
}

func (d *Deed) lay() string {
	w, isLay := d.World, func(e Entry) bool { return e.Verb == laid }
	e, found := d.find(isLay)
	if !found {
		return ""
	}
	return "lays tile " + w.Title.Designs[e.From].Name + " on " + w.hexName(e.What) + d.purchase(component.Bank, isLay)
}

func (d *Deed) token() string {
	w, isToken := d.World, func(e Entry) bool { return e.Verb == placed }
	e, found := d.find(isToken)
	if !found {
		return ""
	}
	token := "a token"
	if int(e.To) != d.Actor {
		token += " of " + w.Called(int(e.To))
	}
	return "places " + token + " on " + w.hexName(e.What) + d.purchase(component.Bank, isToken)
}

func (d *Deed) run() string {
	e, found := d.find(func(e Entry) bool { return e.Verb == Ran })
	if !found {
		return ""
	}
	return "runs " + d.World.RunWords(d.World.ValuesOf(e)[0].(*Run))
}

// RunWords says how many trains run, and for what.
func (w *World) RunWords(run *Run) string {
	revenue := "for " + w.Title.Money(run.Total().Revenue)
	if subsidy := run.Total().Subsidy; subsidy != 0 {
		revenue += ", and " + w.Title.Money(subsidy) + " for its treasury"
	}
	switch n := len(run.Routes); {
	case n == 0 && run.Extra == 0:
		return "no train"
	case n == 0:
		return revenue
	case n == 1:
		return "a train " + revenue
	default:
		return fmt.Sprintf("%d trains %s", n, revenue)
	}
}

// Routes gives a line for each route of a Ran entry.
func (w *World) Routes(e Entry) (lines []string) {
	values := w.ValuesOf(e)
	run := values[0].(*Run)
	for i := range run.Routes {
		line := w.ATrain(value.Index(values[i+1])) + " earns " + w.Title.Money(run.Routes[i].Revenue)
		if stops := w.stops(&run.Routes[i]); stops != "" {
			line += ": " + stops
		}
		lines = append(lines, line)
	}
	return lines
}

func (d *Deed) dividend() string {
	switch kind := string(d.Action.Kind); kind {
	case "payout":
		return "pays out"
	case "half":
		return "pays out half"
	case "withhold":
		return "withholds"
	case "":
		return "declares a dividend"
	default:
		return "declares a dividend: " + Spaced(kind)
	}
}

func isTrain(e Entry) bool { return e.Verb == gave && e.What.Kind() == value.Train }

func (d *Deed) buyTrain() string {
	w := d.World
	bought := func(e Entry) bool { return isTrain(e) && w.Title.Companies.Has(int(e.To)) }
	e, found := d.find(bought)
	if !found {
		return ""
	}
	text := w.thing(e) + " from " + w.Seller(int(e.From))
	if int(e.To) != d.Actor {
		text += " on behalf of " + w.Called(int(e.To))
	}
	if old, _ := d.find(isTrain); d.Action.Exchange != "" && old.From == e.To {
		d.take(gave, isTrain)
		return "buys " + text + d.purchase(int(e.From), bought) + ", trading in " + w.thing(old)
	}
	if price := d.purchase(int(e.From), bought); price != "" {
		return "buys " + text + price
	}
	return "takes " + text
}

func (d *Deed) loseTrain(verb string) string {
	e, found := d.take(gave, func(e Entry) bool { return isTrain(e) && int(e.From) == d.Actor })
	if !found {
		return ""
	}
	return verb + d.World.thing(e)
}
